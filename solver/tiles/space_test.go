package tiles_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tilemaze/solver"
	"tilemaze/solver/random"
	"tilemaze/solver/tiles"
)

func flood(start tiles.Board, budget int) (tiles.Space, *solver.Recording) {
	space := tiles.NewSpace(start)
	return space, solver.Finish(solver.NewBFS(solver.Problem{Space: space, Start: space.State(start), Budget: budget}))
}

func layerSizes(rec *solver.Recording) []int {
	sizes := make([]int, rec.Layers())
	for layer := range sizes {
		from, to := rec.Layer(layer)
		sizes[layer] = to - from
	}
	return sizes
}

func TestDoorsLeadWhereTheBlankSlides(t *testing.T) {
	t.Parallel()
	source, orders := random.New(4), solver.Orders()
	for _, shape := range everyShape() {
		space := tiles.NewSpace(shape)
		for i := range 2000 {
			b, p := rearranged(shape, source), solver.Problem{Space: space, Order: orders[i%len(orders)]}
			for door, state := range p.Neighbours(space.State(b)) {
				want, _ := b.Slide(p.Order.Moves()[door])
				number, known := space.Lookup(want)
				if size, _ := space.Size(); space.Board(state) != want || !known || number != state || int(state) >= size {
					t.Fatalf("door %d of %v in order %v leads to %v, want %v", door, b, p.Order, space.Board(state), want)
				}
			}
		}
	}
}

func TestLookupGivesNoNewNumber(t *testing.T) {
	b := tiles.BlankLast(4, 4)
	space := tiles.NewSpace(b)
	_, known := space.Lookup(b)
	if size, final := space.Size(); known || size != 0 || final {
		t.Errorf("known %v, size %d, final %v", known, size, final)
	}
}

func TestWholeSpacesHaveTheirKnownSizeAndDepth(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ rows, cols, boards, depth int }{
		{2, 2, 12, 6},
		{2, 3, 360, 21},
		{3, 2, 360, 21},
		{2, 4, 20160, 36},
		{4, 2, 20160, 36},
		{3, 3, 181440, 31},
		{5, 2, 1814400, 55},
	} {
		goal := tiles.BlankLast(c.rows, c.cols)
		_, rec := flood(goal, 0)
		if rec.Status() != solver.Unreachable || rec.Len() != c.boards || goal.Reachable() != c.boards || rec.Layers()-1 != c.depth {
			t.Errorf("%d×%d: %v with %d boards in %d layers", c.rows, c.cols, rec.Status(), rec.Len(), rec.Layers())
		}
	}
}

func TestLayersMatchThePublishedCounts(t *testing.T) {
	t.Parallel()
	const budget = 2_000_000
	dir := os.Getenv("TILEMAZE_DATA")
	if dir == "" {
		t.Skip("skipped: TILEMAZE_DATA is unset")
	}
	text, err := os.ReadFile(filepath.Join(dir, "depth-counts.txt"))
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(text)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		var sequence string
		var cols, rows, blank int
		if _, err := fmt.Sscan(line, &sequence, &cols, &rows, &blank); err != nil {
			t.Fatal(err)
		}
		start := tiles.BlankFirst(rows, cols).Swap(0, blank)
		_, rec := flood(start, budget)
		var got []string
		for _, size := range layerSizes(rec) {
			got = append(got, strconv.Itoa(size))
		}
		want := strings.Fields(line)[5:]
		if start.Reachable() > budget {
			want = want[:min(max(len(got), 18), len(want))] // the budget holds at least 18 whole layers
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s:\ngot  %v\nwant %v", sequence, got, want)
		}
		checked++
	}
	if checked < 9 {
		t.Errorf("only %d sequences were checked", checked)
	}
}
