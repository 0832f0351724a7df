package game

import (
	"slices"

	"tilemaze/solver"
	"tilemaze/solver/maze"
)

// undoCells bounds the memory that undo may keep for a maze, in cells.
const undoCells = 16 << 20

const back, forward = 0, 1

// Editor is the state of editing a side's setup.
type Editor struct {
	Editing bool
	Picked  *Pick     // the first tile of a swap
	Caret   maze.Cell // the cell that the keyboard draws on

	stroke *stroke
	undone [2][]Setup // setups to go back to, and to go forward to again
}

// Pick is a cell of the start or of the goal.
type Pick struct {
	InGoal bool
	Cell   int
}

// stroke is a drag in the maze: of the start, of a goal, or of a brush.
type stroke struct {
	holdsStart bool
	goal       int // the goal that is held, or -1
	wall       bool
	last       maze.Cell
	saved      bool
}

// Stroking reports whether a drag is under way.
func (e *Editor) Stroking() bool { return e.stroke != nil }

func (s *Side) setEditing(on bool) {
	s.Editing, s.Picked, s.stroke = on, nil, nil
	s.Caret = s.Here().Cell
	if on && s.Grid == nil && s.Moves > 0 {
		// The board on screen is the one that the player expects to edit.
		s.editBoards(Setup{Board: s.Here().Board, Goal: s.Goal})
	}
}

func (s *Side) snapshot() Setup {
	setup := s.Setup
	if setup.Grid != nil {
		setup.Grid = setup.Grid.Clone()
	}
	return setup
}

func (s *Side) remember(setup Setup) {
	keep := 200
	if setup.Grid != nil {
		keep = min(keep, undoCells/(setup.Grid.Rows()*setup.Grid.Cols()))
	}
	earlier := s.undone[back]
	s.undone = [2][]Setup{append(slices.Delete(earlier, 0, max(len(earlier)-keep+1, 0)), setup)}
}

// renew is load for a change that can be undone while editing.
func (s *Side) renew(setup Setup) {
	s.remember(s.Setup)
	undone := s.undone
	s.load(setup)
	s.undone = undone
}

func (s *Side) revert(direction int) {
	list := s.undone[direction]
	if len(list) == 0 {
		return
	}
	setup := list[len(list)-1]
	s.undone[direction], s.undone[1-direction] = slices.Delete(list, len(list)-1, len(list)), append(s.undone[1-direction], s.Setup)
	s.replace(setup)
	s.Picked, s.stroke, s.Caret = nil, nil, s.Here().Cell
}

func (s *Side) editBoards(setup Setup) {
	s.game.jobs.Cancel(s.job("setup"))
	s.remember(s.Setup)
	s.replace(setup)
}

// pick chooses a tile to swap, or swaps it with the one chosen before.
func (s *Side) pick(p Pick) {
	first := s.Picked
	if s.Picked = nil; first == nil || first.InGoal != p.InGoal {
		s.Picked = &p
		return
	}
	if first.Cell == p.Cell {
		return
	}
	setup := Setup{Board: s.Board, Goal: s.Goal}
	if p.InGoal {
		setup.Goal = s.Goal.Swap(first.Cell, p.Cell)
	} else {
		setup.Board = s.Board.Swap(first.Cell, p.Cell)
	}
	s.editBoards(setup)
}

// grabs reports whether a press on a cell takes hold of the start or a goal.
func (s *Side) grabs(c maze.Cell) bool { return c == s.Grid.Start() || s.Grid.IsGoal(c) }

// press begins a drag. The first cell decides whether a brush paints or erases.
func (s *Side) press(c maze.Cell) {
	if s.stroke = nil; !s.Grid.Contains(c) || !s.Editing && !s.grabs(c) {
		return
	}
	s.stroke = &stroke{c == s.Grid.Start(), slices.Index(s.Grid.Goals(), c), !s.Grid.Wall(c), c, false}
	s.drag(c)
}

func (s *Side) drag(to maze.Cell) {
	st := s.stroke
	switch {
	case st == nil:
	case st.holdsStart:
		s.moveStart(to)
	case st.goal >= 0:
		s.moveGoal(st.goal, to)
	default:
		s.paint(line(st.last, to), st.wall)
		st.last = to
	}
}

// line lists the cells from one to another with no diagonal steps, so that a wall has no gaps.
func line(from, to maze.Cell) []maze.Cell {
	vertical, horizontal := solver.Down, solver.Right
	rows, cols := to.Row-from.Row, to.Col-from.Col
	if rows < 0 {
		vertical, rows = solver.Up, -rows
	}
	if cols < 0 {
		horizontal, cols = solver.Left, -cols
	}
	cells := []maze.Cell{from}
	for row, col := 0, 0; row < rows || col < cols; cells = append(cells, from) {
		if (2*col+1)*rows < (2*row+1)*cols {
			from, col = from.Step(horizontal), col+1
		} else {
			from, row = from.Step(vertical), row+1
		}
	}
	return cells
}

// beforeEdit saves the maze for undo, once for each stroke.
func (s *Side) beforeEdit() {
	s.game.jobs.Cancel(s.job("setup"))
	if s.stroke == nil || !s.stroke.saved {
		s.remember(s.snapshot())
	}
	if s.stroke != nil {
		s.stroke.saved = true
	}
}

func (s *Side) paint(cells []maze.Cell, wall bool) {
	cells = slices.DeleteFunc(cells, func(c maze.Cell) bool {
		return !s.Grid.Contains(c) || s.Grid.Wall(c) == wall || s.grabs(c)
	})
	if len(cells) == 0 {
		return
	}
	s.beforeEdit()
	for _, c := range cells {
		s.Grid.SetWall(c, wall)
	}
	s.Painted, s.code = append(s.Painted, cells...), ""
	s.redrawn()
}

// redrawn keeps what an edit leaves standing: the walk, and the start of the search on show.
func (s *Side) redrawn() {
	origin := s.origin
	if s.changed(s.moves[:s.Moves]); s.Shown() && !s.Grid.Wall(origin.Cell) {
		s.origin = origin
	}
}

func (s *Side) free(c maze.Cell) bool { return s.Grid.Contains(c) && !s.Grid.Wall(c) && !s.grabs(c) }

func (s *Side) moveStart(c maze.Cell) {
	if s.free(c) {
		s.beforeEdit()
		s.Grid.SetStart(c)
		s.changed(nil)
	}
}

func (s *Side) moveGoal(which int, c maze.Cell) {
	if s.free(c) {
		s.beforeEdit()
		goals := s.Grid.Goals()
		goals[which] = c
		s.Grid.SetGoals(goals...)
		s.redrawn()
	}
}

// moveCaret moves the keyboard's cell. With carry it makes the new cell like the one it left.
func (s *Side) moveCaret(m solver.Move, carry bool) {
	if next := s.Caret.Step(m); s.Grid.Contains(next) {
		if carry {
			s.paint([]maze.Cell{next}, s.Grid.Wall(s.Caret))
		}
		s.Caret = next
	}
}
