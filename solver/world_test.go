package solver_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"tilemaze/solver"
	"tilemaze/solver/maze"
	"tilemaze/solver/random"
	"tilemaze/solver/tiles"
)

// world is one problem told twice: by naive rules over states that are strings, which share no
// code with the real spaces, and as a problem for the solver.
type world struct {
	about    string
	start    string
	goals    []string
	step     func(state string, letter rune) (next string, ok bool)
	estimate func(state string) int
	order    solver.Order
	budget   int

	// open returns the problem in a fresh space, and the string for each of its states.
	open func() (solver.Problem, func(solver.State) string)
}

func (w world) String() string {
	return fmt.Sprintf("%s, %d goals, order %v, budget %d", w.about, len(w.goals), w.order, w.budget)
}

func (w world) problem() (solver.Problem, func(solver.State) string) {
	p, name := w.open()
	p.Order, p.Budget, p.Goals = w.order, w.budget, p.Goals[:len(w.goals)]
	return p, name
}

func (w world) with(order solver.Order, budget int) world {
	w.order, w.budget = order, budget
	return w
}

func (w world) withoutGoals() world {
	w.goals = nil
	return w
}

func (w world) neighbours(state string) []string {
	var all []string
	for _, letter := range w.order.String() {
		if next, ok := w.step(state, letter); ok {
			all = append(all, next)
		}
	}
	return all
}

func walk(row, col int, letter rune) (newRow, newCol int) {
	switch letter {
	case 'u':
		return row - 1, col
	case 'd':
		return row + 1, col
	case 'l':
		return row, col - 1
	}
	return row, col + 1
}

func abs(n int) int { return max(n, -n) }

// boardWorld writes a board with one byte a tile.
func boardWorld(start, goal tiles.Board) world {
	rows, cols := start.Rows(), start.Cols()
	name := func(b tiles.Board) string {
		var text []byte
		for _, tile := range b.Tiles() {
			text = append(text, byte(tile))
		}
		return string(text)
	}
	home := name(goal)
	return world{
		about: fmt.Sprintf("board %v to %v", start, goal),
		start: name(start),
		goals: []string{home},
		step: func(state string, letter rune) (string, bool) {
			blank := strings.IndexByte(state, 0)
			row, col := walk(blank/cols, blank%cols, letter)
			if row < 0 || row >= rows || col < 0 || col >= cols {
				return "", false
			}
			next := []byte(state)
			next[blank], next[row*cols+col] = next[row*cols+col], 0
			return string(next), true
		},
		estimate: func(state string) int {
			total := 0
			for cell, tile := range []byte(state) {
				if place := strings.IndexByte(home, tile); tile != 0 {
					total += abs(cell/cols-place/cols) + abs(cell%cols-place%cols)
				}
			}
			return total
		},
		open: func() (solver.Problem, func(solver.State) string) {
			space := tiles.NewSpace(start)
			p := tiles.NewProblem(space, start, goal)
			p.Estimate = tiles.Manhattan.Estimate(space, goal)
			return p, func(s solver.State) string { return name(space.Board(s)) }
		},
	}
}

// randomBoardWorld has any shape and goal. Half the starts are near the goal, and the rest are
// any arrangement, reachable or not.
func randomBoardWorld(source *random.Source) world {
	shapes := [][2]int{{2, 2}, {2, 3}, {3, 2}, {2, 4}, {4, 2}, {3, 3}, {2, 5}, {5, 2}, {3, 4}, {4, 3}, {2, 7}, {3, 5}, {5, 3}, {8, 2}, {4, 4}}
	shape := shapes[source.Below(len(shapes))]
	arrangement := func() tiles.Board {
		b := tiles.BlankLast(shape[0], shape[1])
		for cell := range b.Cells() {
			b = b.Swap(cell, source.Below(cell+1))
		}
		return b
	}
	start, goal := arrangement(), arrangement()
	if source.Below(2) == 0 {
		start = goal
		for range source.Below(50) {
			start, _ = start.Slide(solver.Move(source.Below(4)))
		}
	}
	return boardWorld(start, goal)
}

// plan describes a maze. A fence is listed by the cells on its two sides.
type plan struct {
	rows, cols int
	walls      map[maze.Cell]bool
	fences     map[[2]maze.Cell]bool
	start      maze.Cell
	goals      []maze.Cell
}

// mazeWorld writes a cell as two bytes.
func mazeWorld(p plan) world {
	name := func(c maze.Cell) string { return string([]byte{byte(c.Row), byte(c.Col)}) }
	m := maze.New(p.rows, p.cols)
	m.SetGoals(p.goals...)
	for s := range solver.State(p.rows * p.cols) {
		c := m.Cell(s)
		m.SetWall(c, p.walls[c])
		for side := range solver.Move(4) {
			if p.fences[[2]maze.Cell{c, c.Step(side)}] {
				m.SetFence(c, side, true)
			}
		}
	}
	w := world{
		about: fmt.Sprintf("%d×%d maze from %v to %v", p.rows, p.cols, p.start, p.goals),
		start: name(p.start),
		step: func(state string, letter rune) (string, bool) {
			from := maze.Cell{Row: int(state[0]), Col: int(state[1])}
			row, col := walk(from.Row, from.Col, letter)
			to := maze.Cell{Row: row, Col: col}
			inside := row >= 0 && row < p.rows && col >= 0 && col < p.cols
			return name(to), inside && !p.walls[to] && !p.fences[[2]maze.Cell{from, to}] && !p.fences[[2]maze.Cell{to, from}]
		},
		estimate: func(state string) int {
			least := p.rows + p.cols
			for _, goal := range p.goals {
				least = min(least, abs(int(state[0])-goal.Row)+abs(int(state[1])-goal.Col))
			}
			return least
		},
		open: func() (solver.Problem, func(solver.State) string) {
			return m.Problem(p.start), func(s solver.State) string { return name(m.Cell(s)) }
		},
	}
	for _, goal := range p.goals {
		w.goals = append(w.goals, name(goal))
	}
	return w
}

func randomMazeWorld(source *random.Source) world {
	p := plan{rows: 1 + source.Below(30), cols: 1 + source.Below(30), walls: map[maze.Cell]bool{}, fences: map[[2]maze.Cell]bool{}}
	pick := func() maze.Cell { return maze.Cell{Row: source.Below(p.rows), Col: source.Below(p.cols)} }
	for range p.rows * p.cols * source.Below(3) / 5 {
		p.walls[pick()] = true
	}
	for range p.rows * p.cols * source.Below(3) / 4 {
		c := pick()
		p.fences[[2]maze.Cell{c, c.Step(solver.Move(source.Below(4)))}] = true
	}
	p.start = pick()
	delete(p.walls, p.start)
	for range max(1, source.Below(5)) {
		goal := pick()
		p.goals = append(p.goals, goal)
		delete(p.walls, goal)
	}
	return mazeWorld(p)
}

// drawnMaze reads rows of 0 and 1 split by slashes, and goes from corner to corner.
func drawnMaze(text string) world {
	rows := strings.Split(text, "/")
	p := plan{rows: len(rows), cols: len(rows[0]), walls: map[maze.Cell]bool{}}
	p.goals = []maze.Cell{{Row: p.rows - 1, Col: p.cols - 1}}
	for row, line := range rows {
		for col, c := range line {
			p.walls[maze.Cell{Row: row, Col: col}] = c == '1'
		}
	}
	return mazeWorld(p)
}

func typedBoards(t *testing.T, start, goal string) world {
	t.Helper()
	var boards [2]tiles.Board
	for i, text := range []string{start, goal} {
		var err error
		if boards[i], err = tiles.Parse(text); err != nil {
			t.Fatal(err)
		}
	}
	return boardWorld(boards[0], boards[1])
}

// worlds lists the edge cases and then count random ones, none with over about size states.
func worlds(seed uint64, count, size int) []world {
	loop, corner := tiles.BlankLast(2, 2), maze.Cell{Row: 2, Col: 2}
	all := []world{
		drawnMaze("0"),
		drawnMaze("01/10"),
		drawnMaze("0000/0001/0010"),
		drawnMaze("000/010/000").withoutGoals(),
		drawnMaze("0").withoutGoals(),
		mazeWorld(plan{rows: 3, cols: 3, goals: []maze.Cell{corner, {}}}),
		mazeWorld(plan{rows: 3, cols: 3, goals: []maze.Cell{corner, corner}}),
		boardWorld(loop, loop),
		boardWorld(loop.Swap(0, 1), loop),
		boardWorld(loop, loop).withoutGoals(),
	}
	for budget := range 30 {
		goals := []maze.Cell{{Row: 1, Col: 1}, {Row: 7, Col: 7}}
		all = append(all, mazeWorld(plan{rows: 9, cols: 9, start: maze.Cell{Row: 3, Col: 4}, goals: goals}).with(solver.Order{}, budget))
	}
	source, orders := random.New(seed), solver.Orders()
	for i := range count {
		order, budget := orders[source.Below(len(orders))], 1+source.Below(size)
		if i%2 == 0 {
			all = append(all, randomBoardWorld(source).with(order, budget))
		} else {
			all = append(all, randomMazeWorld(source).with(order, budget*source.Below(2)))
		}
	}
	return all
}

// result is what a caller learns from a search.
type result struct {
	status            solver.Status
	distance          int
	moves             string
	expanded, reached int
}

func resultOf(p solver.Problem, rec *solver.Recording) result {
	return result{rec.Status(), rec.Length(), solver.Spell(p.Moves(rec.Path())), rec.Expanded(rec.Steps()), rec.Len()}
}

func (w world) solve(a solver.Algorithm) result {
	p, _ := w.problem()
	return resultOf(p, solver.Finish(solver.New(a, p)))
}

// textbookBFS is the search as a student would write it.
func (w world) textbookBFS() result {
	order := w.order.String()
	queue, movesTo := []string{w.start}, map[string]string{w.start: ""}
	for expanded := 0; ; expanded++ {
		if len(queue) == 0 {
			return result{solver.Unreachable, -1, "", expanded, len(movesTo)}
		}
		state := queue[0]
		queue = queue[1:]
		if slices.Contains(w.goals, state) {
			return result{solver.Found, len(movesTo[state]), movesTo[state], expanded, len(movesTo)}
		}
		if w.budget > 0 && len(movesTo) >= w.budget {
			return result{solver.Limit, -1, "", expanded, len(movesTo)}
		}
		for _, letter := range order {
			next, ok := w.step(state, letter)
			if _, seen := movesTo[next]; ok && !seen {
				movesTo[next] = movesTo[state] + string(letter)
				queue = append(queue, next)
			}
		}
	}
}

// replays reports whether the moves are all possible and end at a goal.
func (w world) replays(moves string) bool {
	state := w.start
	for _, letter := range moves {
		next, ok := w.step(state, letter)
		if !ok {
			return false
		}
		state = next
	}
	return slices.Contains(w.goals, state)
}
