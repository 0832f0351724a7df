package idastar

import (
	"tilemaze/solver"
	"tilemaze/solver/tiles"
)

// tracker follows the pattern of one group of tiles during a search. It repeats what it needs of
// its table, to spare the search a pointer.
type tracker struct {
	at      pattern
	steps   [][maxEdges]step
	reorder []reordering
	twos    []uint8
	edge    [exits]uint8 // the edge of the grid that each exit crosses
}

type pattern struct{ layout, order, distance uint }

// newTracker returns a tracker that stands at the start, and the tiles that it follows. It names
// each tile after the cell where it belongs, which is what lets a table serve many goals.
func newTracker(t *table, way symmetry, start, goal tiles.Board, moves [4]solver.Move) (*tracker, []int) {
	members := make([]int, t.home.count())
	cells := make([]int, len(members))
	tr := &tracker{steps: t.steps, reorder: t.reorder, twos: t.twos}
	for cell := range goal.Cells() {
		if t.home.has(way[cell]) {
			i := t.home.before(way[cell])
			members[i], cells[i] = goal.At(cell), way[start.Find(goal.At(cell))]
		}
		for i, m := range moves {
			if to, ok := goal.Neighbour(cell, m); ok {
				tr.edge[4*cell+i] = uint8(t.grid.edge(way[cell], way[to]))
			}
		}
	}
	state, layouts := t.state(cells, way[start.Blank()]), uint(len(t.layouts))
	tr.at = pattern{uint(state) % layouts, uint(state) / layouts, uint(t.distance(state))}
	return tr, members
}
