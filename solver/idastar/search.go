package idastar

import (
	"math/bits"

	"tilemaze/solver"
	"tilemaze/solver/tiles"
)

// search is IDA*: a depth-first search that turns back wherever the moves made plus the estimate
// exceed a bound, repeated with ever higher bounds. It keeps its own stack, so that it can pause
// and because a call is costly in WebAssembly.
type search struct {
	bound int
	nodes int64

	views    [2]view // the second is the mirror
	mirrored bool
	exits    [tiles.MaxCells][4]exit // by the blank's cell, in the order in which they are tried
	board    [tiles.MaxCells]uint8   // the blank's cell holds rubbish
	depth    uint8
	stack    [256]frame // the hardest board, on 2×8, needs 140 moves
}

// exit is one move of the blank from one cell.
type exit struct {
	move   solver.Move
	to     uint8
	onward uint8    // a bit for each exit from there, except the one that leads back
	edge   [2]uint8 // the edge that is crossed, in each view
}

// frame is a board on the path being tried.
type frame struct {
	blank    uint8
	untried  uint8 // a bit for each exit
	move     solver.Move
	estimate [2]int
	undo     [2]pattern // the patterns that the move from here replaced
}

func newSearch(tables []*table, ways []symmetry, start, goal tiles.Board, order solver.Order, bound int) *search {
	s := &search{mirrored: len(ways) > 1}
	ways, root := ways[:min(len(ways), len(s.views))], &s.stack[0]
	root.blank = uint8(start.Blank())
	for i, way := range ways {
		s.views[i] = newView(tables, way, start, goal)
		root.estimate[i] = s.views[i].estimate
	}
	s.bound = max(bound, root.estimate[0], root.estimate[1])

	g, moves := gridOf(goal), order.Moves()
	for cell := range start.Cells() {
		s.board[cell] = uint8(start.At(cell))
		for i, m := range moves {
			to, ok := start.Neighbour(cell, m)
			if !ok {
				continue
			}
			e := &s.exits[cell][i]
			e.move, e.to = m, uint8(to)
			for j, onward := range moves {
				if _, ok := start.Neighbour(to, onward); ok && onward != m.Opposite() {
					e.onward |= 1 << j
				}
			}
			for v, way := range ways {
				e.edge[v] = uint8(g.edge(way[cell], way[to]))
			}
		}
	}
	s.restart()
	return s
}

// restart begins a pass from the start.
func (s *search) restart() {
	root := &s.stack[0]
	for i, e := range s.exits[root.blank] {
		if e != (exit{}) {
			root.untried |= 1 << i
		}
	}
}

// run generates at most n more boards, and reports whether it has reached the goal.
func (s *search) run(n int) bool {
	const cells = tiles.MaxCells
	depth, left := s.depth, n
	for left > 0 && s.stack[depth].estimate[0] > 0 {
		f := &s.stack[depth]
		if f.untried == 0 {
			if depth == 0 {
				// All paths between two boards have the same parity, and so has the estimate.
				s.bound += 2
				s.restart()
				continue
			}
			depth--
			parent := &s.stack[depth]
			tile := s.board[parent.blank%cells] % cells
			s.board[f.blank%cells] = tile
			s.views[0].groupOf[tile].at = parent.undo[0]
			if s.mirrored {
				s.views[1].groupOf[tile].at = parent.undo[1]
			}
			continue
		}

		e := &s.exits[f.blank%cells][bits.TrailingZeros8(f.untried)%4]
		f.untried &= f.untried - 1
		left--
		tile, room, child := s.board[e.to%cells]%cells, s.bound-int(depth)-1, &s.stack[depth+1]

		after := func(g *group, edge uint8) pattern {
			step := g.steps[g.at.layout][edge]
			layout, order := int(step.layout), int(g.reorder[g.at.order][step.shift%shifts])
			state, farther := uint(order*len(g.steps)+layout), g.at.distance+1
			return pattern{layout, order, farther - (farther^int(g.twos[state/8])>>(state%8)<<1)&2}
		}
		g := s.views[0].groupOf[tile]
		next := after(g, e.edge[0])
		if child.estimate[0] = f.estimate[0] + next.distance - g.at.distance; child.estimate[0] > room {
			continue
		}
		if s.mirrored {
			g := s.views[1].groupOf[tile]
			next := after(g, e.edge[1])
			if child.estimate[1] = f.estimate[1] + next.distance - g.at.distance; child.estimate[1] > room {
				continue
			}
			f.undo[1], g.at = g.at, next
		}
		f.undo[0], g.at = g.at, next
		s.board[f.blank%cells], f.move = tile, e.move
		child.blank, child.untried = e.to, e.onward
		depth++
	}
	s.depth, s.nodes = depth, s.nodes+int64(n-left)
	return s.stack[depth].estimate[0] == 0
}

// moves returns the path being tried.
func (s *search) moves() []solver.Move {
	moves := make([]solver.Move, s.depth)
	for i := range moves {
		moves[i] = s.stack[i].move
	}
	return moves
}
