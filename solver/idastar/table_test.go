package idastar

import (
	"testing"

	"tilemaze/solver"
	"tilemaze/solver/tiles"
)

func TestTablesNeverOverestimate(t *testing.T) {
	for _, goal := range []tiles.Board{tiles.BlankLast(3, 3), tiles.BlankFirst(3, 3).Swap(0, 5), tiles.Snail(3, 3)} {
		st, p := newStore(gridOf(goal)), newPlan(goal, tiny)
		st.build(new(solver.BFS), p, func() bool { return true })
		space, manhattan := tiles.NewSpace(goal), tiles.Manhattan.Towards(goal)
		r := solver.Finish(solver.NewBFS(solver.Problem{Space: space, Start: space.State(goal)}))
		if r.Len() != 181440 {
			t.Fatalf("reached %d boards", r.Len())
		}
		for _, groups := range p.views {
			estimate := estimator(st, groups, goal)
			for entry := range r.Len() {
				b, distance := space.Board(r.State(entry)), r.Distance(entry)
				if got := estimate(b); got > distance || got < manhattan(b) || (distance-got)%2 != 0 {
					t.Fatalf("%v to %v: estimate %d, distance %d", b, goal, got, distance)
				}
			}
		}
	}
}

// estimator adds up a view's distances, looking each pattern up only once.
func estimator(st *store, groups []placement, goal tiles.Board) func(tiles.Board) int {
	members, known := make([][]int, len(groups)), map[uint64]int{}
	for i, group := range groups {
		_, members[i] = newTracker(st.tables[group.home], group.way, goal, goal, solver.Order{}.Moves())
	}
	return func(b tiles.Board) int {
		total := 0
		for i, group := range groups {
			key := uint64(b.Blank())
			for _, tile := range members[i] {
				key = key<<4 | uint64(b.Find(tile))
			}
			key = key<<4 | uint64(i)
			if _, ok := known[key]; !ok {
				tr, _ := newTracker(st.tables[group.home], group.way, b, goal, solver.Order{}.Moves())
				known[key] = int(tr.at.distance)
			}
			total += known[key]
		}
		return total
	}
}

func TestEveryPlanCountsEachTileOnce(t *testing.T) {
	for _, shape := range shapes(0, tiles.MaxCells) {
		g := gridOf(shape)
		for blank := range shape.Cells() {
			for _, p := range Auto.plans(shape.Swap(shape.Blank(), blank)) {
				for _, groups := range p.views {
					covered, count := only(blank), 1
					for _, group := range groups {
						covered, count = covered|group.way.undo(g, group.home.taken), count+group.home.taken.count()
					}
					if covered != g.all() || count != g.cells() {
						t.Errorf("%v with the blank in %d, tier %d: %d tiles cover %b", g, blank, p.tier, count, covered)
					}
				}
			}
		}
	}
}

func TestLargestSpace(t *testing.T) {
	largest := 0
	for g, tiers := range partitions {
		for _, partition := range tiers[g.topTier()] {
			for _, cells := range g.groups(partition, 0) {
				largest = max(largest, len(layouts(g, cells.count()))*len(reorderings(cells.count())))
			}
		}
	}
	if largest != largestSpace {
		t.Errorf("the largest space has %d patterns, not %d", largest, largestSpace)
	}
}

func TestRecentTellsBoardsAndMovesApart(t *testing.T) {
	var r recent
	for _, c := range []struct {
		cells uint64
		moves uint
		want  bool
	}{{0x123, 5, false}, {0x123, 5, true}, {0x123, 3, true}, {0x123, 7, false}, {0x123, 7, true}} {
		if got := r.tried(c.cells, c.moves); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
	for cells := uint64(0x124); cells < 1<<20; cells++ {
		if r.tried(cells, 1) {
			t.Fatalf("%x was taken for another board", cells)
		}
	}
}
