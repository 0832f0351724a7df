package idastar

import (
	"slices"

	"tilemaze/solver"
)

// store builds the tables of one grid and keeps them. A grid has at most six places for the
// goal's blank that are not images of each other, so the store stays small.
type store struct {
	grid   grid
	spaces [maxGroup + 1]*patterns // by the size of the group
	shelf  map[int]*shelf          // by the goal's blank
}

// shelf holds the tables for the goals with the blank in one cell.
type shelf struct {
	blank  int
	tier   tier  // the tier that the work so far has earned
	work   int64 // boards generated since the tier was earned
	tables [large + 1][]*table
}

func (s *store) shelfFor(blank int) *shelf {
	if s.shelf[blank] == nil {
		s.shelf[blank] = &shelf{blank: blank}
	}
	return s.shelf[blank]
}

// tables returns the tables of a tier, building those that are missing. It returns nil if
// carryOn says to stop, and keeps the ones that it finished.
func (s *store) tables(bfs *solver.BFS, sh *shelf, t tier, carryOn func() bool) []*table {
	for _, home := range s.grid.groups(t, sh.blank)[len(sh.tables[t]):] {
		size := home.count()
		if s.spaces[size] == nil {
			s.spaces[size] = newPatterns(s.grid, size)
		}
		built := buildTable(bfs, s.spaces[size], home, sh.blank, carryOn)
		if built == nil {
			return nil
		}
		sh.tables[t] = append(sh.tables[t], built)
	}
	return slices.Clip(sh.tables[t])
}

// price is about how many boards a search generates in the time it takes to build a tier.
func (s *store) price(t tier) int64 {
	total := int64(0)
	for _, home := range s.grid.groups(t, 0) {
		placements := int64(1)
		for i := range home.count() {
			placements *= int64(s.grid.cells() - i)
		}
		total += placements
	}
	return total * 2
}
