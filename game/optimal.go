package game

import (
	"time"

	"tilemaze/game/internal/jobs"
	"tilemaze/solver"
	"tilemaze/solver/tiles"
)

// OptimalSolver solves boards that are too large for BFS, somewhere other than in the game's
// own time. After Cancel it calls nothing.
type OptimalSolver interface {
	// Solve reports now and then, and lastly with a status other than Running.
	Solve(start, goal tiles.Board, report func(SolverReport))
	Cancel()
}

// SolverReport is news from an OptimalSolver. A status of Limit means that it failed.
type SolverReport struct {
	Status   solver.Status
	Moves    []solver.Move
	Building bool
	Bound    int
	Nodes    int
	Elapsed  time.Duration
}

// grace is how long a solve that nobody wants any more may run. Ending it throws the solver's
// tables away, which for a short solve costs more than waiting.
const grace = 1500 * time.Millisecond

// optimal shares one solver among the jobs that need it.
type optimal struct {
	solver OptimalSolver
	flight *flight
}

type flight struct {
	SolverReport
	began     time.Time
	abandoned bool
}

// SolverProgress returns how the optimal solver is getting on, while anything waits for it.
func (g *Game) SolverProgress() (SolverReport, bool) {
	f := g.optimal.flight
	if f == nil {
		return SolverReport{}, false
	}
	f.Elapsed = time.Since(f.began)
	return f.SolverReport, !f.abandoned
}

func (o *optimal) solve(start, goal tiles.Board, task *jobs.Task) answer {
	for o.flight != nil {
		if !task.Wait() {
			return answer{}
		}
	}
	f := &flight{began: time.Now()}
	o.flight = f
	o.solver.Solve(start, goal, func(report SolverReport) { f.SolverReport = report })
	for f.Status == solver.Running {
		if !task.Wait() {
			break
		}
	}
	f.abandoned = true
	return answer{status: f.Status, moves: f.Moves}
}

func (o *optimal) tick() {
	switch f := o.flight; {
	case f == nil || !f.abandoned:
	case f.Status != solver.Running:
		o.flight = nil
	case time.Since(f.began) > grace:
		o.cancel()
	}
}

func (o *optimal) cancel() {
	if o.flight != nil {
		o.solver.Cancel()
		o.flight.Status, o.flight = solver.Limit, nil
	}
}

func (g *Game) cancelSolver() {
	g.Puzzle.Want, g.Puzzle.declined = WantNothing, true
	g.jobs.Cancel(g.Puzzle.job("guide"))
	g.jobs.Cancel(checkJob)
	g.optimal.cancel()
}
