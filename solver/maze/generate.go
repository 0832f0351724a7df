package maze

import (
	"bytes"

	"tilemaze/solver"
	"tilemaze/solver/random"
)

// Kind names a generator. Links hold a kind and a seed, so the maze that they give must never
// change: a better generator gets a new name.
type Kind string

// The generators. The first three make perfect mazes, with one way between any two cells.
const (
	Backtracker Kind = "backtracker"
	Prim        Kind = "prim"
	Division    Kind = "division"
	Loops       Kind = "loops"  // a perfect maze with a share of its walls knocked through
	Scattered   Kind = "random" // walls at random; the goal may be out of reach
	Empty       Kind = "empty"
)

// Kinds lists the generators.
func Kinds() []Kind { return []Kind{Loops, Backtracker, Prim, Division, Scattered, Empty} }

// Generate makes a maze from its top left cell to its bottom right one.
func Generate(kind Kind, rows, cols int, seed uint64) *Maze {
	return GenerateInSlices(kind, rows, cols, seed, func() bool { return true })
}

// GenerateInSlices is Generate for callers that must stay responsive. It calls pause after each
// short stretch of work, and gives up with nil if pause returns false.
func GenerateInSlices(kind Kind, rows, cols int, seed uint64, pause func() bool) *Maze {
	g := &generator{rows: rows, cols: cols, source: random.New(seed), pause: pause}
	fill := byte(1)
	if kind == Division || kind == Scattered || kind == Empty {
		fill = 0
	}
	g.wall = bytes.Repeat([]byte{fill}, rows*cols)
	switch kind {
	case Backtracker:
		g.backtrack()
	case Prim:
		g.prim()
	case Division:
		g.divide(0, 0, (rows+1)/2, (cols+1)/2)
	case Loops:
		g.backtrack()
		g.knockThrough()
	case Scattered:
		g.scatter()
	case Empty:
	}
	if kind != Scattered && kind != Empty {
		g.fillMargin()
	}
	m := New(rows, cols)
	for i := 0; i < len(g.wall) && g.proceed(); i++ {
		if g.wall[i] == 1 {
			m.SetWall(m.Cell(solver.State(i)), true)
		}
	}
	if g.stopped {
		return nil
	}
	return m
}

// generator carves rooms, which are the cells with an even row and column, and the doors
// between them.
type generator struct {
	rows, cols int
	wall       []byte
	source     *random.Source
	pause      func() bool
	work       int
	stopped    bool
}

func (g *generator) proceed() bool {
	if g.work++; g.work%4096 == 0 && !g.stopped {
		g.stopped = !g.pause()
	}
	return !g.stopped
}

// doorsTo lists the steps from a room to the doors behind which a room is carved, or is not.
func (g *generator) doorsTo(room int, wall byte) (steps [4]int, count int) {
	row, col := room/g.cols, room%g.cols
	inside := [4]bool{row >= 2, col+2 < g.cols, row+2 < g.rows, col >= 2}
	for i, step := range [4]int{-g.cols, 1, g.cols, -1} {
		if inside[i] && g.wall[room+2*step] == wall {
			steps[count] = step
			count++
		}
	}
	return steps, count
}

func (g *generator) backtrack() {
	g.wall[0] = 0
	for stack := []int32{0}; len(stack) > 0 && g.proceed(); {
		room := int(stack[len(stack)-1])
		steps, count := g.doorsTo(room, 1)
		if count == 0 {
			stack = stack[:len(stack)-1]
			continue
		}
		step := steps[g.source.Below(count)]
		g.wall[room+step], g.wall[room+2*step] = 0, 0
		stack = append(stack, int32(room+2*step))
	}
}

func (g *generator) prim() {
	const listed = 2
	for edge := []int{0}; len(edge) > 0 && g.proceed(); {
		pick := g.source.Below(len(edge))
		room := edge[pick]
		edge[pick], edge = edge[len(edge)-1], edge[:len(edge)-1]
		g.wall[room] = 0
		if steps, count := g.doorsTo(room, 0); count > 0 {
			g.wall[room+steps[g.source.Below(count)]] = 0
		}
		steps, count := g.doorsTo(room, 1)
		for _, step := range steps[:count] {
			g.wall[room+2*step] = listed
			edge = append(edge, room+2*step)
		}
	}
}

// divide splits a chamber, measured in rooms, by a wall with one door.
func (g *generator) divide(top, left, height, width int) {
	if height*width == 1 || !g.proceed() {
		return
	}
	build := func(first, stride, rooms int) {
		for i := range 2*rooms - 1 {
			g.wall[first+i*stride] = 1
		}
		g.wall[first+2*g.source.Below(rooms)*stride] = 0
	}
	if height > width || height == width && g.source.Below(2) == 0 {
		cut := 1 + g.source.Below(height-1)
		build((2*(top+cut)-1)*g.cols+2*left, 1, width)
		g.divide(top, left, cut, width)
		g.divide(top+cut, left, height-cut, width)
	} else {
		cut := 1 + g.source.Below(width-1)
		build(2*top*g.cols+2*(left+cut)-1, g.cols, height)
		g.divide(top, left, height, cut)
		g.divide(top, left+cut, height, width-cut)
	}
}

func (g *generator) knockThrough() {
	const percent = 30
	for row := range g.rows {
		for col := 1 - row%2; col < g.cols && g.proceed(); col += 2 {
			if g.source.Below(100) < percent {
				g.wall[row*g.cols+col] = 0
			}
		}
	}
}

func (g *generator) scatter() {
	const percent = 25
	for i := 0; i < len(g.wall) && g.proceed(); i++ {
		// The cells around the start and the goal stay open, or they would often be shut in.
		steps := i/g.cols + i%g.cols
		if g.source.Below(100) < percent && steps > 2 && steps < g.rows+g.cols-4 {
			g.wall[i] = 1
		}
	}
}

// fillMargin deals with the last row or column of an even side, which holds no rooms: each room
// beside it gets an alcove, and the corner is joined to the last room.
func (g *generator) fillMargin() {
	last := len(g.wall) - 1
	if g.rows%2 == 0 {
		for col := range g.cols {
			g.wall[(g.rows-1)*g.cols+col] = byte(col % 2)
		}
	}
	if g.cols%2 == 0 {
		for row := range g.rows {
			g.wall[row*g.cols+g.cols-1] = byte(row % 2)
		}
	}
	if g.rows%2 == 0 && g.cols%2 == 0 {
		g.wall[last-1] = 1
	}
	g.wall[last] = 0
}
