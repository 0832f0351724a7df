package idastar

import (
	"slices"

	"tilemaze/solver"
	"tilemaze/solver/internal/permutation"
)

// patterns is the state space of a board on which only a group of tiles can be told apart, and
// only their moves count. The blank wanders among the other tiles for free, so all that matters
// about it is which region of free cells it is in.
//
// A pattern is a layout (the group's cells and the blank's region) and an order (which tile is in
// which of those cells). A move changes each of the two without regard to the other, so two small
// tables give every neighbour, and patterns are numbered with no gaps.
type patterns struct {
	grid        grid
	layouts     []layout
	firstLayout []uint16         // by the cells taken
	steps       [][maxEdges]step // by layout, and the edge that a tile crosses
	reorder     []reordering     // by order

	// The same steps packed as rows of doors. A layout's are doors[firstRow[i]:firstRow[i+1]].
	doors    [][4]step
	firstRow []uint32
}

type layout struct{ taken, region cellSet }

// step is what a move does to a pattern: it leads to a layout, and shifts one tile within the order.
type step struct {
	layout uint16
	shift  uint8 // the tile's place before the move times maxGroup, plus its place after
}

const (
	maxGroup = 8
	shifts   = maxGroup * maxGroup
)

// reordering holds the order that each shift leads to.
type reordering [shifts]uint16

func newPatterns(g grid, size int) *patterns {
	p := &patterns{grid: g, layouts: layouts(g, size), reorder: reorderings(size)}
	p.firstLayout = make([]uint16, g.all())
	for i, l := range slices.Backward(p.layouts) {
		p.firstLayout[l.taken] = uint16(i)
	}
	p.steps = make([][maxEdges]step, len(p.layouts))
	p.firstRow = make([]uint32, 1, len(p.layouts)+1)
	next := g.neighbours()
	for i, l := range p.layouts {
		count, wall := 0, step{layout: uint16(i)}
		for rest := l.taken; rest != 0; rest = rest.rest() {
			from := rest.first()
			for free := next[from] & l.region; free != 0; free = free.rest() {
				to := free.first()
				taken := l.taken ^ only(from) ^ only(to)
				s := step{uint16(p.layoutOf(taken, from)), uint8(l.taken.before(from)*maxGroup + taken.before(to))}
				p.steps[i][g.edge(from, to)] = s
				if count%4 == 0 {
					p.doors = append(p.doors, [4]step{wall, wall, wall, wall})
				}
				p.doors[len(p.doors)-1][count%4] = s
				count++
			}
		}
		p.firstRow = append(p.firstRow, uint32(len(p.doors)))
	}
	return p
}

// Size implements solver.Space.
func (p *patterns) Size() (int, bool) { return len(p.reorder) * len(p.layouts), true }

// Neighbours implements solver.Space. Distances are the same in any order, so it ignores the order.
func (p *patterns) Neighbours(states []solver.State, _ solver.Order, out []solver.Doors) int {
	rows, layouts := 0, uint32(len(p.layouts))
	for i, state := range states {
		order := uint32(state) / layouts
		reorder, layout := &p.reorder[order], uint32(state)-order*layouts
		through := func(s *step) solver.State {
			return solver.State(uint32(reorder[s.shift%shifts])*layouts + uint32(s.layout))
		}
		for row, end := p.firstRow[layout], p.firstRow[layout+1]; row < end; row++ {
			steps, doors := &p.doors[row], &out[rows]
			doors.From = uint32(i)
			doors.To[0] = through(&steps[0])
			doors.To[1] = through(&steps[1])
			doors.To[2] = through(&steps[2])
			doors.To[3] = through(&steps[3])
			rows++
		}
	}
	return rows
}

// state numbers the pattern with the group's tiles in the given cells, first tile first.
func (p *patterns) state(cells []int, blank int) solver.State {
	var taken cellSet
	for _, cell := range cells {
		taken |= only(cell)
	}
	order := make([]int, len(cells))
	for tile, cell := range cells {
		order[taken.before(cell)] = tile
	}
	return solver.State(permutation.Rank(order)*len(p.layouts) + p.layoutOf(taken, blank))
}

func (p *patterns) layoutOf(taken cellSet, blank int) int {
	i := int(p.firstLayout[taken])
	for !p.layouts[i].region.has(blank) {
		i++
	}
	return i
}

// layouts lists every layout of a group of this size, those with the same cells taken together.
func layouts(g grid, size int) []layout {
	var list []layout
	all := g.all()
	for taken := range all {
		if taken.count() != size {
			continue
		}
		for free := all &^ taken; free != 0; {
			region := g.region(free.first(), free)
			list, free = append(list, layout{taken, region}), free&^region
		}
	}
	return list
}
