package maze_test

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"tilemaze/solver"
	"tilemaze/solver/maze"
)

func drawing(m *maze.Maze) string {
	var text strings.Builder
	for c := range cells(m) {
		if m.Wall(c) {
			text.WriteByte('#')
		} else {
			text.WriteByte('.')
		}
		if c.Col == m.Cols()-1 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// survey counts the cells that are joined to the start, and the loops among them.
func survey(m *maze.Maze) (joined, loops int) {
	seen, doors := map[maze.Cell]bool{}, 0
	var visit func(maze.Cell)
	visit = func(c maze.Cell) {
		seen[c] = true
		for move := range solver.Move(4) {
			if next := c.Step(move); m.Contains(next) && !m.Wall(next) {
				if doors++; !seen[next] {
					visit(next)
				}
			}
		}
	}
	visit(m.Start())
	return len(seen), doors/2 - (len(seen) - 1)
}

func TestEveryKindKeepsItsPromiseAtEverySize(t *testing.T) {
	sides := []int{1, 2, 3, 4, 5, 6, 7, 20, 21}
	for _, kind := range maze.Kinds() {
		for _, rows := range sides {
			for _, cols := range sides {
				for seed := range uint64(5) {
					m := maze.Generate(kind, rows, cols, seed)
					if fault := brokenPromise(kind, m); fault != "" || m.Rows() != rows || m.Cols() != cols {
						t.Fatalf("%s, %d×%d, seed %d: %s\n%s", kind, rows, cols, seed, fault, drawing(m))
					}
				}
			}
		}
	}
}

func brokenPromise(kind maze.Kind, m *maze.Maze) string {
	corner, area := maze.Cell{Row: m.Rows() - 1, Col: m.Cols() - 1}, m.Rows()*m.Cols()
	perfect, large := kind == maze.Backtracker || kind == maze.Prim || kind == maze.Division, area >= 400
	joined, loops := survey(m)
	switch {
	case m.Start() != (maze.Cell{}) || !m.IsGoal(corner) || m.Wall(m.Start()) || m.Wall(corner):
		return "the start and the goal are not open corners"
	case kind != maze.Scattered && joined != m.OpenCells():
		return "some cells are cut off"
	case perfect && loops > 0:
		return "it has loops"
	case kind == maze.Loops && large && loops < 5:
		return "it has hardly any loops"
	case kind == maze.Empty && m.OpenCells() != area:
		return "it has walls"
	case kind == maze.Scattered && large && (m.OpenCells() < area*65/100 || m.OpenCells() > area*85/100):
		return "its walls are not about a quarter of it"
	}
	for c := range cells(m) {
		if kind != maze.Scattered && c.Row%2 == 0 && c.Col%2 == 0 && m.Wall(c) {
			return "a room was never carved"
		}
	}
	return ""
}

// Links hold a kind and a seed. If this fails, restore the generator and give the new one a new
// name; do not change a hash.
func TestASeedGivesTheSameMazeForEver(t *testing.T) {
	pinned := map[maze.Kind]string{
		maze.Loops:       "8e81b91f7a8edfdf",
		maze.Backtracker: "94392484c294f00e",
		maze.Prim:        "bc67733444f4cf3b",
		maze.Division:    "961e77f09f676b3f",
		maze.Scattered:   "f30dee5afc6876a3",
		maze.Empty:       "79a5cdd3fbea6633",
	}
	for _, kind := range maze.Kinds() {
		all := string(kind)
		for _, size := range [][2]int{{21, 31}, {20, 31}, {21, 30}, {100, 100}, {1, 9}, {2, 2}} {
			all += drawing(maze.Generate(kind, size[0], size[1], 1<<63+12345))
		}
		if got := fmt.Sprintf("%.8x", sha256.Sum256([]byte(all))); got != pinned[kind] {
			t.Errorf("%s: hash %s, want %s", kind, got, pinned[kind])
		}
	}
}

func TestGeneratingInSlices(t *testing.T) {
	const rows, cols, seed = 150, 201, 7
	for _, kind := range maze.Kinds() {
		pauses := 0
		m := maze.GenerateInSlices(kind, rows, cols, seed, func() bool { pauses++; return true })
		if !m.Equal(maze.Generate(kind, rows, cols, seed)) || pauses < 5 {
			t.Errorf("%s: another maze, or too few pauses (%d)", kind, pauses)
		}
		for last := 1; last <= pauses; last++ {
			calls := 0
			if m := maze.GenerateInSlices(kind, rows, cols, seed, func() bool { calls++; return calls < last }); m != nil || calls != last {
				t.Errorf("%s, abandoned at pause %d: paused %d times, gave a maze: %v", kind, last, calls, m != nil)
			}
		}
	}
}
