package maze_test

import (
	"iter"
	"testing"

	"tilemaze/solver"
	"tilemaze/solver/maze"
	"tilemaze/solver/random"
)

func cells(m *maze.Maze) iter.Seq[maze.Cell] {
	return func(yield func(maze.Cell) bool) {
		for i := range m.Rows() * m.Cols() {
			if !yield(maze.Cell{Row: i / m.Cols(), Col: i % m.Cols()}) {
				return
			}
		}
	}
}

// model is a maze as two sets. Each fence is listed from both of its sides.
type model struct {
	walls  map[maze.Cell]bool
	fences map[[2]maze.Cell]bool
}

func (want model) check(t *testing.T, m *maze.Maze) {
	t.Helper()
	p, open, fenced := m.Problem(m.Start()), 0, false
	for c := range cells(m) {
		if m.Wall(c) != want.walls[c] || m.Cell(m.State(c)) != c {
			t.Fatalf("%v: wall %v, and its state is the cell %v", c, m.Wall(c), m.Cell(m.State(c)))
		}
		if !want.walls[c] {
			open++
		}
		for move := range solver.Move(4) {
			next := c.Step(move)
			inside := next.Row >= 0 && next.Row < m.Rows() && next.Col >= 0 && next.Col < m.Cols()
			fence := inside && want.fences[[2]maze.Cell{c, next}]
			fenced = fenced || fence
			if !inside || fence || want.walls[c] || want.walls[next] {
				next = c
			}
			door := m.Cell(p.Neighbours(m.State(c))[move])
			if m.Fence(c, move) != fence || m.CanGo(c, move) != (next != c) || door != next {
				t.Fatalf("%v, %v: fence %v, can go %v, door to %v; want %v", c, move, m.Fence(c, move), m.CanGo(c, move), door, next)
			}
		}
	}
	if m.OpenCells() != open || m.Fenced() != fenced {
		t.Fatalf("%d open cells and fenced %v, want %d and %v", m.OpenCells(), m.Fenced(), open, fenced)
	}
}

func TestPassagesFollowAnyEdits(t *testing.T) {
	source := random.New(1)
	for range 100 {
		m := maze.New(1+source.Below(5), 1+source.Below(5))
		want := model{map[maze.Cell]bool{}, map[[2]maze.Cell]bool{}}
		for range 100 {
			want.check(t, m)
			c, build := maze.Cell{Row: source.Below(m.Rows()), Col: source.Below(m.Cols())}, source.Below(3) == 0
			if source.Below(2) == 0 {
				m.SetWall(c, build)
				want.walls[c] = build
			} else {
				side := solver.Move(source.Below(4))
				m.SetFence(c, side, build)
				want.fences[[2]maze.Cell{c, c.Step(side)}], want.fences[[2]maze.Cell{c.Step(side), c}] = build, build
			}
		}
	}
}

func TestACloneIsEqualUntilItIsEdited(t *testing.T) {
	middle := maze.Cell{Row: 1, Col: 1}
	for name, edit := range map[string]func(*maze.Maze){
		"wall":  func(m *maze.Maze) { m.SetWall(middle, true) },
		"fence": func(m *maze.Maze) { m.SetFence(middle, solver.Up, true) },
		"start": func(m *maze.Maze) { m.SetStart(middle) },
		"goals": func(m *maze.Maze) { m.SetGoals(middle) },
	} {
		m := maze.New(3, 4)
		clone := m.Clone()
		if !clone.Equal(m) {
			t.Fatal("a fresh clone differs")
		}
		if edit(clone); clone.Equal(m) || !m.Equal(maze.New(3, 4)) {
			t.Errorf("a change of the clone's %s went unseen, or reached the original", name)
		}
	}
}

func TestGoalsAreNotSharedWithTheCaller(t *testing.T) {
	m, goal := maze.New(2, 2), maze.Cell{Row: 1, Col: 0}
	given := []maze.Cell{goal}
	m.SetGoals(given...)
	given[0], m.Goals()[0] = maze.Cell{}, maze.Cell{}
	if !m.IsGoal(goal) || m.IsGoal(maze.Cell{}) {
		t.Errorf("goals %v, want %v", m.Goals(), goal)
	}
}
