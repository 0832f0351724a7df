package idastar

import "tilemaze/solver/tiles"

// symmetry lays a board on its grid, turned or flipped: it holds the grid's cell for each of the
// board's.
type symmetry [tiles.MaxCells]int

// symmetries lists the ways to lay a board on its grid: eight for a square, and otherwise four.
func symmetries(b tiles.Board) []symmetry {
	const transpose, flipRows, flipCols = 1, 2, 4
	g := gridOf(b)
	var list []symmetry
	for way := range 8 {
		if way&transpose == 0 && b.Rows() != g.rows || way&transpose != 0 && b.Cols() != g.rows {
			continue
		}
		var s symmetry
		for cell := range g.cells() {
			row, col := cell/b.Cols(), cell%b.Cols()
			if way&transpose != 0 {
				row, col = col, row
			}
			if way&flipRows != 0 {
				row = g.rows - 1 - row
			}
			if way&flipCols != 0 {
				col = g.cols - 1 - col
			}
			s[cell] = row*g.cols + col
		}
		list = append(list, s)
	}
	return list
}

// apply returns the grid's cells for some of the board's.
func (s *symmetry) apply(cells cellSet) cellSet {
	var image cellSet
	for ; cells != 0; cells = cells.rest() {
		image |= only(s[cells.first()])
	}
	return image
}

// undo returns the board's cells for some of the grid's.
func (s *symmetry) undo(g grid, image cellSet) cellSet {
	var cells cellSet
	for cell := range g.cells() {
		if image.has(s[cell]) {
			cells |= only(cell)
		}
	}
	return cells
}
