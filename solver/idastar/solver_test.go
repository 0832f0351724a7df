package idastar

import (
	"slices"
	"testing"

	"tilemaze/solver"
	"tilemaze/solver/random"
	"tilemaze/solver/tiles"
)

// shapes lists every shape, upright and sideways, whose cells number from least to most.
func shapes(least, most int) []tiles.Board {
	var list []tiles.Board
	for rows := range tiles.MaxCells {
		for cols := range tiles.MaxCells {
			if tiles.ValidShape(rows, cols) && rows*cols >= least && rows*cols <= most {
				list = append(list, tiles.BlankLast(rows, cols))
			}
		}
	}
	return list
}

// scramble makes random moves, none of which undoes the one before.
func scramble(b tiles.Board, moves int, source *random.Source) tiles.Board {
	for before := b; moves > 0; {
		if next, ok := b.Slide(solver.Move(source.Below(4))); ok && next != before {
			before, b, moves = b, next, moves-1
		}
	}
	return b
}

func parse(t *testing.T, text string) tiles.Board {
	t.Helper()
	b, err := tiles.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

func checkPath(t *testing.T, start, goal tiles.Board, r Result, length int) {
	t.Helper()
	if r.Status != solver.Found || len(r.Moves) != length || r.Bound != length {
		t.Fatalf("%v to %v: %v in %d moves with bound %d, want %d", start, goal, r.Status, len(r.Moves), r.Bound, length)
	}
	b := start
	for i, m := range r.Moves {
		var ok bool
		if b, ok = b.Slide(m); !ok {
			t.Fatalf("%v to %v: move %d leaves the board", start, goal, i+1)
		}
	}
	if b != goal {
		t.Fatalf("%v to %v: the moves end on %v", start, goal, b)
	}
}

func checkAgainstBFS(t *testing.T, s *Solver, start, goal tiles.Board, opt Options) {
	t.Helper()
	p := tiles.NewProblem(tiles.NewSpace(start), start, goal)
	p.Order, p.Budget = opt.Order, 2<<20
	want := p.Moves(solver.Finish(solver.NewBFS(p)).Path())
	r := s.Solve(start, goal, opt)
	checkPath(t, start, goal, r, len(want))
	if !slices.Equal(r.Moves, want) {
		t.Fatalf("%v to %v in order %v: %s, but BFS finds %s", start, goal, opt.Order, solver.Spell(r.Moves), solver.Spell(want))
	}
}

func randomOrder(t *testing.T, source *random.Source) solver.Order {
	t.Helper()
	letters := []byte("urdl")
	for i := range letters {
		j := source.Below(i + 1)
		letters[i], letters[j] = letters[j], letters[i]
	}
	order, err := solver.ParseOrder(string(letters))
	if err != nil {
		t.Fatal(err)
	}
	return order
}

func TestSmallShapesGiveTheMovesOfBFS(t *testing.T) {
	s, source := New(), random.New(1)
	for _, shape := range shapes(0, tiles.MaxWholeCells) {
		for blank := range shape.Cells() {
			goal := tiles.Shuffle(shape, source)
			goal = goal.Swap(goal.Blank(), blank)
			start := tiles.Shuffle(goal, source)
			if shape.Cells() == tiles.MaxWholeCells && blank > 0 {
				start = scramble(goal, 30, source) // BFS is slow on the whole space
			}
			checkAgainstBFS(t, s, start, goal, Options{Order: randomOrder(t, source)})
		}
	}
}

func TestLargeShapesGiveTheMovesOfBFS(t *testing.T) {
	s, source := New(), random.New(2)
	for _, shape := range shapes(tiles.MaxWholeCells+1, tiles.MaxCells) {
		for blank := range shape.Cells() {
			goal := tiles.Shuffle(shape, source)
			goal = goal.Swap(goal.Blank(), blank)
			checkAgainstBFS(t, s, scramble(goal, blank, source), goal, Options{Order: randomOrder(t, source)})
		}
	}
}

// BFS cannot go this deep, but the answer must not depend on the tables.
func TestTiersAgreeOnDeepBoards(t *testing.T) {
	forced, source := New(), random.New(3)
	for _, shape := range shapes(tiles.MaxWholeCells+1, tiles.MaxCells) {
		for _, blank := range []int{0, shape.Cols() + 1} {
			goal := tiles.Shuffle(shape, source)
			goal = goal.Swap(goal.Blank(), blank)
			start := scramble(goal, 40, source)
			want, got := New().Solve(start, goal, Options{}), forced.Solve(start, goal, Options{Tables: Small})
			checkPath(t, start, goal, got, len(want.Moves))
			if !slices.Equal(got.Moves, want.Moves) {
				t.Errorf("%v to %v: %s and %s", start, goal, solver.Spell(got.Moves), solver.Spell(want.Moves))
			}
		}
	}
}

func TestUnreachableTakesNoWork(t *testing.T) {
	goal := tiles.BlankLast(4, 4)
	for _, start := range []tiles.Board{parse(t, "1,2,3,7/12,8,15,4/13,10,11,5/9,6,14,0"), tiles.BlankLast(2, 8)} {
		r := New().Solve(start, goal, Options{Tables: Large, Progress: func(Progress) bool { return false }})
		if r.Status != solver.Unreachable || r.Nodes != 0 {
			t.Errorf("%v: %+v", start, r)
		}
	}
}

func TestStoppingGivesALowerBound(t *testing.T) {
	goal := tiles.BlankLast(4, 4)
	start := scramble(goal, 90, random.New(4))
	s, last, stops := New(), 0, map[bool]int{}
	var bounds []int
	for calls := 1; ; calls++ {
		left, building := calls, false
		r := s.Solve(start, goal, Options{Progress: func(p Progress) bool {
			if left == 0 || left < calls && p.Bound < last {
				t.Fatalf("reported %+v after bound %d, with %d calls left", p, last, left)
			}
			left, last, building = left-1, p.Bound, p.Building
			return left > 0
		}})
		if r.Status != solver.Limit {
			checkPath(t, start, goal, r, len(r.Moves))
			if slices.Max(bounds) > len(r.Moves) || slices.Max(bounds) == bounds[0] || len(stops) != 2 {
				t.Errorf("bounds %v for %d moves; stops by building: %v", bounds, len(r.Moves), stops)
			}
			return
		}
		if r.Moves != nil || r.Bound != last {
			t.Fatalf("stopped at bound %d with %+v", last, r)
		}
		bounds = append(bounds, r.Bound)
		stops[building]++
	}
}

func TestTablesAreEarnedAndShared(t *testing.T) {
	s, source, goal := New(), random.New(5), tiles.BlankLast(4, 4)
	has := func(t tier) bool { return len(s.stores[gridOf(goal)].missing(newPlan(goal, t))) == 0 }
	easy := scramble(goal, 30, source)
	s.Solve(easy, goal, Options{})
	if has(small) {
		t.Fatal("one easy board built the small tables")
	}
	for i := 0; !has(small); i++ {
		if s.Solve(easy, goal, Options{}); i == 5000 {
			t.Fatal("work on many boards never built the small tables")
		}
	}
	if has(large) {
		t.Error("easy boards built the large tables")
	}

	first := tiles.BlankFirst(4, 4)
	s.Solve(scramble(first, 30, source), first, Options{Progress: func(p Progress) bool {
		if p.Building {
			t.Fatal("a goal with the blank in another corner needed new tables")
		}
		return true
	}})
}

func TestEasyBoardsDoNotWaitForLargeTables(t *testing.T) {
	s, source, goal := New(), random.New(6), tiles.BlankLast(4, 4)
	s.Solve(goal, goal, Options{Tables: Small})
	hard := parse(t, "0,12,9,13/15,11,10,14/3,7,2,5/4,8,6,1")
	s.stores[gridOf(goal)].work[0] = 1 << 40
	solveEasy := func(goal tiles.Board, after string) {
		s.Solve(scramble(goal, 10, source), goal, Options{})
		if len(s.stores[gridOf(goal)].missing(newPlan(goal, large))) == 0 {
			t.Errorf("an easy board built the large tables after %s", after)
		}
	}
	solveEasy(tiles.Snail(4, 4), "work on another goal")
	s.Solve(hard, goal, Options{Progress: func(p Progress) bool { return !p.Building }})
	solveEasy(goal, "a build was stopped")
}
