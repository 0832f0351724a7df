package idastar

import (
	"math/bits"
	"slices"

	"tilemaze/solver"
	"tilemaze/solver/tiles"
)

const (
	// An exit is a move of the blank from a cell: four times the cell, plus the move's turn.
	exits = 4 * tiles.MaxCells
	// maxDepth is well above the length of any board's shortest solution.
	maxDepth = 256
)

// search is IDA*: a depth-first search that turns back wherever the moves made plus the estimate
// exceed a bound, repeated with ever higher bounds. It keeps its own stack, so that it can pause
// and because a call is costly in WebAssembly.
type search struct {
	bound uint
	depth uint
	moves [4]solver.Move

	trackers [tiles.MaxCells][maxViews]*tracker // by tile; nil where there is no second view
	to       [exits]uint8                       // where each exit takes the blank
	onward   [exits]uint64                      // the exits from there, but for the way back
	first    uint64                             // the exits from the start
	stack    [maxDepth]frame
	recent   recent
}

// frame is a board on the path being tried.
type frame struct {
	cells    uint64 // the board, four bits a cell
	untried  uint64 // a bit for each exit
	estimate [maxViews]uint
	exit     uint              // the exit that the path takes from here
	undo     [maxViews]pattern // the patterns that taking it replaced
}

// reset starts a search whose first pass has at least the given bound.
func (s *search) reset(tables map[layout]*table, p plan, start, goal tiles.Board, order solver.Order, bound int) {
	*s = search{moves: order.Moves()}
	s.listExits(start)
	root := &s.stack[0]
	root.untried = s.first
	for cell, tile := range start.Tiles() {
		root.cells |= uint64(tile) << (4 * cell)
	}
	for view, groups := range p.views {
		for _, group := range groups {
			tr, members := newTracker(tables[group.home], group.way, start, goal, s.moves)
			root.estimate[view] += tr.at.distance
			for _, tile := range members {
				s.trackers[tile][view] = tr
			}
		}
	}
	s.bound = max(uint(bound), root.estimate[0], root.estimate[1])
}

func (s *search) listExits(start tiles.Board) {
	var open [tiles.MaxCells]uint64
	var back [exits]uint64
	for exit := range 4 * start.Cells() {
		cell, m := exit/4, s.moves[exit%4]
		if to, ok := start.Neighbour(cell, m); ok {
			s.to[exit], open[cell] = uint8(to), open[cell]|1<<exit
			back[exit] = 1 << (4*to + slices.Index(s.moves[:], m.Opposite()))
		}
	}
	for exit, to := range s.to {
		s.onward[exit] = open[to] &^ back[exit]
	}
	s.first = open[start.Blank()]
}

// run generates at most n more boards, and returns how many it did generate. Indices are taken
// modulo their array's length only to spare bounds checks.
func (s *search) run(n int) int {
	const cells = tiles.MaxCells
	if s.found() {
		return 0
	}
	depth, left := s.depth, n
	f := &s.stack[depth%maxDepth]
	for left > 0 {
		for f.untried == 0 {
			if depth == 0 {
				// All paths between two boards have the same parity, and so has the estimate.
				s.bound += 2
				f.untried = s.first
				break
			}
			depth--
			f = &s.stack[depth%maxDepth]
			both := &s.trackers[f.cells>>(4*s.to[f.exit%exits]%64)%cells]
			both[0].at = f.undo[0]
			if both[1] != nil {
				both[1].at = f.undo[1]
			}
		}

		exit := uint(bits.TrailingZeros64(f.untried)) % exits
		f.untried &= f.untried - 1
		left--
		after := func(t *tracker) pattern {
			step := &t.steps[t.at.layout][t.edge[exit]]
			layout, order := uint(step.layout), uint(t.reorder[t.at.order][step.shift%shifts])
			state, farther := order*uint(len(t.steps))+layout, t.at.distance+1
			// One farther if the table's bit agrees with that, and if not one nearer.
			return pattern{layout, order, farther - (farther^uint(t.twos[state/8])>>(state%8)<<1)&2}
		}
		// The child is within the bound if its estimates are below the moves to spare here.
		to := 4 * s.to[exit] % 64
		tile := f.cells >> to % cells
		both, spare, child := &s.trackers[tile], s.bound-depth, &s.stack[(depth+1)%maxDepth]
		next := after(both[0])
		estimate := f.estimate[0] + next.distance - both[0].at.distance
		if estimate >= spare {
			continue
		}
		child.cells = f.cells ^ tile<<to ^ tile<<(exit&^3)
		if s.recent.tried(child.cells, spare) {
			continue
		}
		if other := both[1]; other != nil {
			next := after(other)
			if child.estimate[1] = f.estimate[1] + next.distance - other.at.distance; child.estimate[1] >= spare {
				continue
			}
			f.undo[1], other.at = other.at, next
		}
		f.undo[0], both[0].at = both[0].at, next
		f.exit = exit
		child.estimate[0], child.untried = estimate, s.onward[exit]
		depth, f = depth+1, child
		if estimate == 0 {
			break
		}
	}
	s.depth = depth
	return n - left
}

// found reports whether the path being tried ends at the goal.
func (s *search) found() bool { return s.stack[s.depth].estimate[0] == 0 }

// path returns the moves of the path being tried.
func (s *search) path() []solver.Move {
	path := make([]solver.Move, s.depth)
	for i := range path {
		path[i] = s.moves[s.stack[i].exit%4]
	}
	return path
}
