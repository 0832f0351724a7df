package idastar

import (
	"tilemaze/solver"
	"tilemaze/solver/tiles"
)

// view is a board as the tables see it through one symmetry: a pattern for each group.
type view struct {
	groupOf  [tiles.MaxCells]*group // by tile
	estimate int                    // the groups' distances at the start, added up
}

// group follows the pattern of one group of tiles during a search. It repeats what it needs of
// its table, to spare the search a pointer.
type group struct {
	at      pattern
	steps   [][maxEdges]step
	reorder []reordering
	twos    []uint8
}

type pattern struct{ layout, order, distance int }

// newView names each tile after the cell where it belongs, which is what lets tables serve every
// goal with the same place for the blank.
func newView(tables []*table, s symmetry, start, goal tiles.Board) view {
	var tileFor [tiles.MaxCells]int
	for cell := range goal.Cells() {
		tileFor[s[cell]] = goal.At(cell)
	}
	var v view
	for _, t := range tables {
		g := &group{steps: t.steps, reorder: t.reorder, twos: t.twos}
		cells := make([]int, 0, maxGroup)
		for home := t.home; home != 0; home = home.rest() {
			tile := tileFor[home.first()]
			v.groupOf[tile], cells = g, append(cells, s[start.Find(tile)])
		}
		state, layouts := t.state(cells, s[start.Blank()]), solver.State(len(t.layouts))
		g.at = pattern{int(state % layouts), int(state / layouts), t.distance(state)}
		v.estimate += g.at.distance
	}
	return v
}
