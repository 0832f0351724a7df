package game

import (
	"slices"

	"tilemaze/game/internal/jobs"
	"tilemaze/solver"
	"tilemaze/solver/check"
	"tilemaze/solver/format"
)

const checkJob = "check"

// Checking is the "Check my answer" tab's finding about one side.
type Checking struct {
	Side    *Side
	Verdict *check.Verdict // nil while it is worked out
}

// Checks reports whether an answer is being checked.
func (g *Game) Checks() bool { return g.jobs.Running(checkJob) }

// check judges an answer to the problem of the side in focus, from its start.
func (g *Game) check(text string) {
	s, setup := g.Focus, g.Focus.Setup
	g.Checking = Checking{Side: s}
	g.jobs.Start(checkJob, func(task *jobs.Task) func() {
		options := check.Options{Format: setup.Judge, Pause: task.Pause}
		if setup.TooLarge() {
			options.Shortest = func() ([]solver.Move, solver.Status) {
				a := g.shortest(setup, setup.Start(), solver.Order{}, false, task)
				return a.moves, a.status
			}
		}
		verdict := check.Answer(setup.Case(setup.Start()), text, options)
		return func() {
			s.jumpTo(verdict)
			g.Checking = Checking{s, &verdict}
		}
	})
}

// jumpTo shows the point at which an answer goes wrong.
func (s *Side) jumpTo(v check.Verdict) {
	g := s.game
	if !v.IsPopOrder && len(v.Moves) == 0 {
		if !v.Right && !v.Unreadable && !v.Undecided && s.Moves > 0 {
			s.Want = WantNothing
			s.seek(0) // Redo gives the player's own walk back
		}
		return
	}
	g.stopPlaying()
	s.setEditing(false)
	s.rewind()
	s.changed(v.Moves)
	if v.IsPopOrder {
		g.Algorithm, g.Order = solver.BreadthFirst, v.Order
		g.searchAgain()
		s.pops, s.Anyway = v.Pop, s.WrongParity()
	}
}

// Judges lists the formats whose rules an answer on this side can be checked by.
func (s *Side) Judges() []string {
	judges := slices.DeleteFunc(format.Writers(s.Case(s.Start())), func(name string) bool { return !slices.Contains(format.Names(), name) })
	if s.Judge != "" && !slices.Contains(judges, s.Judge) {
		judges = append(judges, s.Judge)
	}
	return judges
}
