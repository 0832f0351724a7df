package idastar

import (
	"slices"

	"tilemaze/solver"
	"tilemaze/solver/tiles"
)

// store builds and keeps the tables of one grid. Goals differ only by the blank's cell, so there
// are few tables to keep however many goals come.
type store struct {
	grid   grid
	tables map[layout]*table
	spaces [maxGroup + 1]*patterns // by the size of the group

	// work counts the boards generated since tables were last built, by the plan's blank.
	work [tiles.MaxCells]int64
}

func newStore(g grid) *store { return &store{grid: g, tables: map[layout]*table{}} }

// missing lists the tables that a plan needs and the store lacks.
func (s *store) missing(p plan) []layout {
	var homes []layout
	for _, group := range slices.Concat(p.views...) {
		if s.tables[group.home] == nil && !slices.Contains(homes, group.home) {
			homes = append(homes, group.home)
		}
	}
	return homes
}

// build adds the tables that a plan needs. If carryOn says to stop it returns false, and keeps
// those that it finished.
func (s *store) build(bfs *solver.BFS, p plan, carryOn func() bool) bool {
	for _, home := range s.missing(p) {
		// Spent even if the build is stopped, so that the next easy board does not wait for it.
		s.work[p.blank] = 0
		size := home.taken.count()
		if s.spaces[size] == nil {
			s.spaces[size] = newPatterns(s.grid, size)
		}
		t := buildTable(bfs, s.spaces[size], home, carryOn)
		if t == nil {
			return false
		}
		s.tables[home] = t
	}
	return true
}

// earned returns the index of the last plan whose missing tables the work so far has paid for,
// or 0 if there is none.
func (s *store) earned(plans []plan) int {
	i := len(plans) - 1
	for i > 0 && s.price(plans[i]) > s.work[plans[i].blank] {
		i--
	}
	return i
}

// price is the work, in boards generated, at which a plan's missing tables are worth building.
// Once a search has taken about as long as the building would, building at most doubles the wait.
func (s *store) price(p plan) int64 {
	var total int64
	for _, home := range s.missing(p) {
		placings := int64(1)
		for i := range home.taken.count() {
			placings *= int64(s.grid.cells() - i)
		}
		total += 3 * placings
	}
	if p.tier == small {
		// A board that outlasts the tiny tables for a moment would mostly keep them busy for long.
		return total / 16
	}
	return total
}
