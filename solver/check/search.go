package check

import (
	"tilemaze/solver"
	"tilemaze/solver/format"
	"tilemaze/solver/tiles"
)

const (
	// budget lets a bidirectional search of a 4×4 board see about 32 moves, and is more than one
	// of a board of up to tiles.MaxWholeCells needs to meet in the middle.
	budget = 1_000_000
	slice  = 512 // pops between two chances to pause
)

// run finishes a search in slices. If the work is abandoned, the recording is still Running.
func (k *checker) run(s solver.Search) *solver.Recording {
	cost := 4
	if k.Maze == nil {
		cost = 32
	}
	for status := solver.Running; status == solver.Running && k.pacer.Proceed(slice*cost); {
		status = s.Run(slice)
	}
	return s.Recording()
}

// shortest solves the case, with the format's tie-break if BFS can.
func (k *checker) shortest() ([]solver.Move, solver.Status) {
	large := k.Maze == nil && k.Start.Cells() > tiles.MaxWholeCells
	switch {
	case k.Maze == nil && !k.Start.Reaches(k.Goal):
		return nil, solver.Unreachable
	case large && k.opt.Shortest != nil:
		if moves, status := k.opt.Shortest(); status == solver.Found {
			return moves, status
		}
		return nil, solver.Limit
	}
	p, algorithm := k.Problem(), solver.BreadthFirst
	p.Order, _ = format.TieBreak(k.opt.Format)
	if large {
		p.Budget, algorithm = budget, solver.Bidirectional
	}
	rec := k.run(solver.New(algorithm, p))
	if rec.Status() == solver.Running {
		return nil, solver.Limit
	}
	return p.Moves(rec.Path()), rec.Status()
}

// gives reports whether the answer to a problem is n, which is -1 for no solution.
func (k *checker) gives(p solver.Problem, n int) bool {
	algorithm := solver.BreadthFirst
	if k.Maze == nil {
		p.Budget, algorithm = budget/2, solver.Bidirectional
	}
	rec := k.run(solver.New(algorithm, p))
	return (rec.Status() == solver.Found || rec.Status() == solver.Unreachable) && rec.Length() == n
}

// boardsGive is gives for two boards, where parity spares a search.
func (k *checker) boardsGive(start, goal tiles.Board, n int) bool {
	if n < 0 || !start.Reaches(goal) {
		return n < 0 && !start.Reaches(goal)
	}
	// Each move changes the Manhattan distance by one.
	if least := tiles.Manhattan.Towards(goal)(start); n < least || (n-least)%2 == 1 {
		return false
	}
	return k.gives(format.Case{Start: start, Goal: goal}.Problem(), n)
}

// wrapping is the puzzle of a program that keeps its board in one array and checks only that the
// blank's index stays inside it.
type wrapping struct{ tiles.Space }

func slideWrapping(b tiles.Board, m solver.Move) (tiles.Board, bool) {
	dRow, dCol := m.Delta()
	cell := b.Blank() + dRow*b.Cols() + dCol
	if cell < 0 || cell >= b.Cells() {
		return b, false
	}
	return b.Swap(b.Blank(), cell), true
}

func (w wrapping) Neighbours(states []solver.State, order solver.Order, out []solver.Doors) int {
	for i, state := range states {
		b := w.Board(state)
		out[i].From = uint32(i)
		for door, m := range order.Moves() {
			next, _ := slideWrapping(b, m)
			out[i].To[door] = w.State(next)
		}
	}
	return len(states)
}

func (k *checker) wrappingProblem() solver.Problem {
	return tiles.NewProblem(wrapping{tiles.NewSpace(k.Start)}, k.Start, k.Goal)
}

// unmarked is the space of a program that does not mark its start. It begins in state 0, a copy
// of the start that no door leads to, so the real start can be pushed once more. Every other
// state is one higher than it really is.
type unmarked struct {
	solver.Space
	start solver.State
	batch []solver.State
}

func (u *unmarked) real(s solver.State) solver.State {
	if s == 0 {
		return u.start
	}
	return s - 1
}

func (u *unmarked) Size() (int, bool) {
	size, final := u.Space.Size()
	return size + 1, final
}

func (u *unmarked) Neighbours(states []solver.State, order solver.Order, out []solver.Doors) int {
	u.batch = u.batch[:0]
	for _, s := range states {
		u.batch = append(u.batch, u.real(s))
	}
	rows := u.Space.Neighbours(u.batch, order, out)
	for i := range out[:rows] {
		for door, next := range out[i].To {
			out[i].To[door] = next + 1
			if from := out[i].From; next == u.batch[from] {
				out[i].To[door] = states[from] // a wall
			}
		}
	}
	return rows
}
