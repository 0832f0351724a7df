package scene

import (
	"math"

	"tilemaze/solver/maze"
)

// GridCamera looks at the maze.
type GridCamera struct {
	Origin Point   // the maze's top left corner
	Cell   float64 // the side of a cell

	scene      *Scene
	slot       Rect
	rows, cols int
	watched    maze.Cell
}

func (c *GridCamera) fitted() float64 {
	cell := min(c.slot.W/float64(c.cols), c.slot.H/float64(c.rows), c.largest())
	if cell >= 14 {
		return math.Floor(cell)
	}
	return cell
}

func (c *GridCamera) largest() float64 { return math.Round(88 * c.scene.Scale) }

// Zoomed reports whether the camera is closer than the whole maze.
func (c *GridCamera) Zoomed() bool { return c.Cell > c.fitted() }

// Fit shows the whole maze.
func (c *GridCamera) Fit() {
	c.Cell = c.fitted()
	c.Pan(Point{})
}

// Pan moves the maze, as far as it still fills the slot.
func (c *GridCamera) Pan(by Point) {
	keep := func(at, size, from, room float64) float64 {
		if size <= room {
			return math.Round(from + (room-size)/2)
		}
		return min(max(at, from+room-size), from)
	}
	to := c.Origin.Add(by)
	c.Origin = Point{keep(to.X, c.Cell*float64(c.cols), c.slot.X, c.slot.W), keep(to.Y, c.Cell*float64(c.rows), c.slot.Y, c.slot.H)}
	c.scene.Version++
}

// Zoom scales the maze about a point, and reports whether there was any way to go.
func (c *GridCamera) Zoom(at Point, factor float64) bool {
	cell := min(max(c.Cell*factor, c.fitted()), c.largest())
	if cell == c.Cell {
		return false
	}
	c.Origin, c.Cell = at.Towards(c.Origin, cell/c.Cell), cell
	c.Pan(Point{})
	return true
}

// Centre returns the middle of a cell.
func (c *GridCamera) Centre(cell maze.Cell) Point {
	return Point{c.Origin.X + (float64(cell.Col)+0.5)*c.Cell, c.Origin.Y + (float64(cell.Row)+0.5)*c.Cell}
}

// At returns the cell under a point, whether or not the maze has it.
func (c *GridCamera) At(p Point) maze.Cell {
	return maze.Cell{Row: int(math.Floor((p.Y - c.Origin.Y) / c.Cell)), Col: int(math.Floor((p.X - c.Origin.X) / c.Cell))}
}

// follow refits to a new maze or slot, and keeps the walker or the caret in sight when it moves.
func (c *GridCamera) follow() {
	side, slot := c.scene.Game.Maze, c.scene.Slots.Maze
	if rows, cols := side.Grid.Rows(), side.Grid.Cols(); rows != c.rows || cols != c.cols || slot != c.slot {
		keep := rows == c.rows && cols == c.cols && c.Zoomed()
		if c.rows, c.cols, c.slot = rows, cols, slot; !keep || !c.Zoomed() {
			c.Fit()
		}
		c.Pan(Point{})
	}
	watched := side.Here().Cell
	if side.Editing {
		watched = side.Caret
	}
	if watched != c.watched && !side.Stroking() {
		p, inner := c.Centre(watched), slot.Inset(min(2*c.Cell, slot.H/3))
		c.Pan(Point{min(max(p.X, inner.X), inner.X+inner.W), min(max(p.Y, inner.Y), inner.Y+inner.H)}.Sub(p))
	}
	c.watched = watched
}
