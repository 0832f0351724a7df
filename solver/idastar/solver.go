// Package idastar finds shortest solutions of boards that are too large for BFS. It runs IDA*
// with additive pattern databases, which it builds with BFS when the work calls for them.
package idastar

import (
	"tilemaze/solver"
	"tilemaze/solver/tiles"
)

// Tables says which pattern databases a solve uses.
type Tables uint8

// Auto starts with tables that take no time to build, and moves to larger ones as the work
// repays them. Small and Large force one size, for measuring.
const (
	Auto Tables = iota
	Small
	Large
)

// Options adjusts a solve. The zero value solves to the end.
type Options struct {
	// Progress is called every few milliseconds. Returning false stops the solve with solver.Limit.
	Progress func(Progress) bool
	Tables   Tables
	// Order breaks ties: the answer is the shortest solution that BFS finds in the same order.
	Order solver.Order
}

// Progress is how far a solve has got.
type Progress struct {
	Building bool  // tables are being built
	Bound    int   // no solution is shorter than this
	Nodes    int64 // boards generated
}

// Result is how a solve ended.
type Result struct {
	Status solver.Status
	Moves  []solver.Move // a shortest solution, if one was found
	Bound  int           // no solution is shorter than this
	Nodes  int64         // boards generated
}

// Solver keeps tables from one solve to the next. One goroutine may use it at a time.
type Solver struct {
	store store
	bfs   solver.BFS
}

// New returns a solver that has no tables yet.
func New() *Solver { return new(Solver) }

// searchSlice is how many boards are generated between two reports of progress.
const searchSlice = 1 << 16

// Solve finds a shortest way from start to goal.
func (s *Solver) Solve(start, goal tiles.Board, opt Options) Result {
	if !start.Reaches(goal) {
		return Result{Status: solver.Unreachable}
	}
	g, ways := gridOf(goal), symmetries(goal)
	if s.store.grid != g {
		s.store = store{grid: g, shelf: map[int]*shelf{}}
	}
	sh := s.store.shelfFor(ways[0][goal.Blank()])
	r := Result{Status: solver.Limit, Bound: tiles.Manhattan.Towards(goal)(start)}
	report := func(building bool) bool {
		return opt.Progress == nil || opt.Progress(Progress{building, r.Bound, r.Nodes})
	}
	for {
		t := sh.tier
		if opt.Tables != Auto {
			t = min(tier(opt.Tables), g.topTier())
		}
		tables := s.store.tables(&s.bfs, sh, t, func() bool { return report(true) })
		if tables == nil {
			return r
		}
		search := newSearch(tables, ways, start, goal, opt.Order, r.Bound)
		for {
			search.nodes = 0
			found := search.run(searchSlice)
			r.Bound, r.Nodes = search.bound, r.Nodes+search.nodes
			sh.work += search.nodes
			if found {
				r.Status, r.Moves = solver.Found, search.moves()
				return r
			}
			if !report(false) {
				return r
			}
			if opt.Tables == Auto && t < g.topTier() && sh.work > s.store.price(t+1) {
				sh.tier, sh.work = t+1, 0
				break
			}
		}
	}
}
