package idastar

import (
	"cmp"
	"slices"

	"tilemaze/solver/tiles"
)

// plan divides a goal's tiles into groups, once or twice. Each division is a view of the board
// with an estimate of its own. Where a symmetry leaves the goal's blank in place, the second view
// is the mirror image of the first, and needs no more tables.
type plan struct {
	tier  tier
	blank int // the goal's blank on the grid, which with the tier decides the tables
	views [][]placement
}

const maxViews = 2

// placement is a group laid on the grid. Its table depends only on the home layout, and not on
// the tiles' names, so groups that are images of each other share one, within a goal and between
// goals.
type placement struct {
	way  symmetry
	home layout
}

func newPlan(goal tiles.Board, t tier) plan {
	g, ways, blank := gridOf(goal), symmetries(goal), goal.Blank()
	// The board is turned to bring the blank as near to the partitions' first cell as it can be.
	lowest := slices.MinFunc(ways, func(a, b symmetry) int { return cmp.Compare(a[blank], b[blank]) })[blank]
	p := plan{tier: t, blank: lowest}
	for _, partition := range partitions[g][t] {
		for _, way := range ways {
			if way[blank] != lowest || len(p.views) == maxViews {
				continue
			}
			var groups []placement
			for _, cells := range g.groups(partition, lowest) {
				groups = append(groups, place(g, ways, way.undo(g, cells), blank))
			}
			p.views = append(p.views, groups)
		}
	}
	return p
}

// place lays a group in the way that gives the least layout, which all its images agree on.
func place(g grid, ways []symmetry, cells cellSet, blank int) placement {
	options := make([]placement, len(ways))
	for i, way := range ways {
		taken := way.apply(cells)
		options[i] = placement{way, layout{taken, g.region(way[blank], g.all()&^taken)}}
	}
	return slices.MinFunc(options, func(a, b placement) int {
		return cmp.Or(cmp.Compare(a.home.taken, b.home.taken), cmp.Compare(a.home.region, b.home.region))
	})
}
