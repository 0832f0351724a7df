package tiles_test

import (
	"slices"
	"strings"
	"testing"

	"tilemaze/solver"
	"tilemaze/solver/random"
	"tilemaze/solver/tiles"
)

func board(t *testing.T, text string) tiles.Board {
	t.Helper()
	b, err := tiles.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// everyShape lists the usual goal of every shape.
func everyShape() []tiles.Board {
	var goals []tiles.Board
	for rows := 2; rows <= 8; rows++ {
		for cols := 2; rows*cols <= 16; cols++ {
			goals = append(goals, tiles.BlankLast(rows, cols))
		}
	}
	return goals
}

// rearranged is any arrangement of b's tiles, whether or not b can reach it.
func rearranged(b tiles.Board, source *random.Source) tiles.Board {
	for cell := range b.Cells() {
		b = b.Swap(cell, source.Below(cell+1))
	}
	return b
}

func TestNamedGoals(t *testing.T) {
	for want, got := range map[string]tiles.Board{
		"1,2,3/4,5,0":                           tiles.BlankLast(2, 3),
		"0,1/2,3/4,5":                           tiles.BlankFirst(3, 2),
		"1,2/0,3":                               tiles.Snail(2, 2),
		"1,2/0,3/5,4":                           tiles.Snail(3, 2),
		"1,2,3/8,0,4/7,6,5":                     tiles.Snail(3, 3),
		"1,2,3,4/10,11,0,5/9,8,7,6":             tiles.Snail(3, 4),
		"1,2,3,4/12,13,14,5/11,0,15,6/10,9,8,7": tiles.Snail(4, 4),
	} {
		if got.String() != want || got != board(t, want) {
			t.Errorf("got %v, want %s", got, want)
		}
	}
}

func TestBadBoardsAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"":             "not a tile",
		"1,2/3,x":      "row 2",
		"1,2/3,0/":     "row 3",
		"1,2,3/4,0":    "row 2 does not have 3",
		"1,2,3,0":      "1×4",
		"1/0":          "2×1",
		"1,2/2,0":      "tile 2",
		"1,2/3,4":      "tile 4",
		"1,2/-1,0":     "tile -1",
		"1,2/3,999999": "tile 999999",
	} {
		if b, err := tiles.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) = %v, %v; want an error with %q", text, b, err, want)
		}
	}
	for _, c := range [][3]int{{3, 6, 18}, {2, 2, 3}, {-2, -2, 4}, {1 << 16, 1 << 16, 0}} {
		if b, err := tiles.New(c[0], c[1], make([]int, c[2])); err == nil {
			t.Errorf("New made %v from %d tiles as %d×%d", b, c[2], c[0], c[1])
		}
	}
}

func TestSwapMatchesASliceAndSurvivesText(t *testing.T) {
	source := random.New(1)
	for _, b := range everyShape() {
		want := b.Tiles()
		for range 100 {
			i, j := source.Below(b.Cells()), source.Below(b.Cells())
			b, want[i], want[j] = b.Swap(i, j), want[j], want[i]
			if !slices.Equal(b.Tiles(), want) || b.Blank() != slices.Index(want, 0) || b.Find(want[i]) != i || board(t, b.String()) != b {
				t.Fatalf("%v with its blank in cell %d, want %v", b, b.Blank(), want)
			}
		}
	}
}

func TestTheBlankStopsAtTheEdge(t *testing.T) {
	for text, want := range map[string][4]string{ // up, right, down, left
		"1,2,0/3,4,5": {"", "", "1,2,5/3,4,0", "1,0,2/3,4,5"},
		"1,2,3/0,4,5": {"0,2,3/1,4,5", "1,2,3/4,0,5", "", ""},
	} {
		b := board(t, text)
		for m := range solver.Move(4) {
			if next, ok := b.Slide(m); ok && next.String() != want[m] || !ok && (want[m] != "" || next != b) {
				t.Errorf("%v, %v: %v, %v", b, m, next, ok)
			}
		}
	}
}

func TestParityOnBoardsThatOtherSolversMisjudged(t *testing.T) {
	for _, c := range []struct {
		start, goal string
		want        bool
	}{
		{"1,2,3,7/12,8,15,4/13,10,11,5/9,6,14,0", tiles.BlankLast(4, 4).String(), false},
		{"1,5,9,13/2,6,10,14/3,7,11,15/4,8,12,0", tiles.BlankLast(4, 4).String(), true},
		{"1,2/3,0/5,4", "1,2/3,4/5,0", true},
		{"1,2/3,0/4,5", "1,2/3,4/5,0", false},
		{"1,3,4/8,0,2/7,6,5", "1,2,3/4,5,6/7,8,0", false},
		{"1,3,4/8,0,2/7,6,5", "1,2,3/8,0,4/7,6,5", true},
		{"1,2/3,4/5,0", "1,2,3/4,5,0", false},
	} {
		if got := board(t, c.start).Reaches(board(t, c.goal)); got != c.want {
			t.Errorf("%s reaches %s: %v", c.start, c.goal, got)
		}
	}
}

func TestInversions(t *testing.T) {
	want := [][2]int{{2, 1}, {3, 1}, {4, 1}, {7, 6}}
	if got := board(t, "2,3,4/1,5,0/7,6,8").Inversions(); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// reaches is the rule in another form: the number of swaps between two boards and the distance
// between their blanks must be both even or both odd.
func reaches(b, goal tiles.Board) bool {
	cols := b.Cols()
	count := b.Blank()/cols + b.Blank()%cols + goal.Blank()/cols + goal.Blank()%cols
	for cell := range b.Cells() {
		if b.At(cell) != goal.At(cell) {
			b = b.Swap(cell, b.Find(goal.At(cell)))
			count++
		}
	}
	return count%2 == 0
}

func TestParityAgreesWithCountingSwaps(t *testing.T) {
	source := random.New(2)
	for _, shape := range everyShape() {
		for range 200 {
			if b, goal := rearranged(shape, source), rearranged(shape, source); b.Reaches(goal) != reaches(b, goal) {
				t.Fatalf("%v reaches %v: %v", b, goal, b.Reaches(goal))
			}
		}
	}
}

func TestShufflesAreSolvableAndNotSolved(t *testing.T) {
	source := random.New(3)
	for _, shape := range everyShape() {
		for _, goal := range []tiles.Board{shape, rearranged(shape, source)} {
			different := map[tiles.Board]bool{}
			for range 1000 {
				b := tiles.Shuffle(goal, source)
				if different[b] = true; b == goal || !reaches(b, goal) {
					t.Fatalf("%v is a shuffle of %v", b, goal)
				}
			}
			if len(different) < min(goal.Reachable()-1, 300) {
				t.Errorf("only %d different shuffles of %v", len(different), goal)
			}
		}
	}
}
