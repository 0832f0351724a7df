package idastar

import (
	"math/bits"

	"tilemaze/solver/tiles"
)

// maxEdges is the most pairs of neighbouring cells that a board has, which is on 4×4.
const maxEdges = 24

// grid is a shape stood upright, with no more columns than rows. A shape and its transpose have
// the same grid, and so the same tables.
type grid struct{ rows, cols int }

func gridOf(b tiles.Board) grid { return grid{max(b.Rows(), b.Cols()), min(b.Rows(), b.Cols())} }

func (g grid) cells() int { return g.rows * g.cols }

func (g grid) all() cellSet { return cellSet(1<<g.cells() - 1) }

// edge numbers the pair of two neighbouring cells: first the pairs in a row, then in a column.
func (g grid) edge(a, b int) int {
	low := min(a, b)
	if max(a, b) == low+1 {
		return low - low/g.cols
	}
	return g.cells() - g.rows + low
}

// neighbours returns the cells next to each cell.
func (g grid) neighbours() (next [tiles.MaxCells]cellSet) {
	for cell := range g.cells() {
		if cell%g.cols > 0 {
			next[cell] |= only(cell - 1)
			next[cell-1] |= only(cell)
		}
		if cell >= g.cols {
			next[cell] |= only(cell - g.cols)
			next[cell-g.cols] |= only(cell)
		}
	}
	return next
}

// region returns the cells of free that are joined to one of them.
func (g grid) region(cell int, free cellSet) cellSet {
	var firstCol cellSet
	for row := range g.rows {
		firstCol |= only(row * g.cols)
	}
	for region := only(cell); ; {
		grown := region | free&(region<<g.cols|region>>g.cols|region<<1&^firstCol|region&^firstCol>>1)
		if grown == region {
			return region
		}
		region = grown
	}
}

// colour is 0 or 1, as on a chessboard.
func (g grid) colour(cell int) int { return (cell/g.cols + cell%g.cols) % 2 }

// cellSet has one bit for each cell of a grid.
type cellSet uint16

func only(cell int) cellSet { return 1 << cell }

func (s cellSet) has(cell int) bool { return s&only(cell) != 0 }

func (s cellSet) count() int { return bits.OnesCount16(uint16(s)) }

func (s cellSet) first() int { return bits.TrailingZeros16(uint16(s)) }

// rest is the set without its first cell.
func (s cellSet) rest() cellSet { return s & (s - 1) }

// before counts the cells of the set that come before a cell.
func (s cellSet) before(cell int) int { return (s & (only(cell) - 1)).count() }
