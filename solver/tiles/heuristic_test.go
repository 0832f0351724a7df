package tiles_test

import (
	"testing"

	"tilemaze/solver/tiles"
)

func TestEstimatesOfKnownBoards(t *testing.T) {
	for _, c := range []struct {
		start, goal                    string
		misplaced, manhattan, conflict int
	}{
		{"1,2,3/4,5,6/7,8,0", "1,2,3/4,5,6/7,8,0", 0, 0, 0},
		{"1,0,2/3,4,5/6,7,8", "0,1,2/3,4,5/6,7,8", 1, 1, 1}, // the blank does not count
		{"7,2,4/5,0,6/8,3,1", "0,1,2/3,4,5/6,7,8", 8, 18, 18},
		{"3,2,1/4,5,6/7,8,0", "1,2,3/4,5,6/7,8,0", 2, 4, 8}, // three pairs conflict, but only two tiles must leave
		{"4,2,3/1,5,6/7,8,0", "1,2,3/4,5,6/7,8,0", 2, 2, 4},
		{"8,7,6,5,4,3,2,1/9,10,11,12,13,14,15,0", tiles.BlankLast(2, 8).String(), 8, 32, 46},
	} {
		for h, want := range map[tiles.Heuristic]int{tiles.Misplaced: c.misplaced, tiles.Manhattan: c.manhattan, tiles.LinearConflict: c.conflict} {
			if got := h.Towards(board(t, c.goal))(board(t, c.start)); got != want {
				t.Errorf("%s from %s to %s: %d, want %d", h, c.start, c.goal, got, want)
			}
		}
	}
}

func TestNoHeuristicOverestimates(t *testing.T) {
	t.Parallel()
	// The budget covers every board of the small shapes, and the nearest of the large ones.
	const budget = 200_000
	for _, goal := range []tiles.Board{tiles.BlankLast(3, 3), tiles.Snail(3, 3), tiles.BlankFirst(2, 4), tiles.Snail(4, 2), tiles.Snail(3, 5)} {
		space, rec := flood(goal, budget)
		if rec.Len() < min(goal.Reachable(), budget) {
			t.Fatalf("only %d boards reach %v", rec.Len(), goal)
		}
		misplaced, manhattan, conflict := tiles.Misplaced.Towards(goal), tiles.Manhattan.Towards(goal), tiles.LinearConflict.Towards(goal)
		for entry := range rec.Len() {
			if b := space.Board(rec.State(entry)); misplaced(b) > manhattan(b) || manhattan(b) > conflict(b) || conflict(b) > rec.Distance(entry) {
				t.Fatalf("%v is %d moves from %v, estimated as %d, %d and %d", b, rec.Distance(entry), goal, misplaced(b), manhattan(b), conflict(b))
			}
		}
	}
}
