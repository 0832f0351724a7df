package scene

import (
	"math"

	"tilemaze/game"
	"tilemaze/game/internal/rings"
	"tilemaze/solver"
)

const (
	radians   = 2 * math.Pi / rings.Turn // in one unit of a layout
	loopRooms = 12                       // the 2×2 puzzle, which is drawn as the loop that it is
	FewRooms  = 360                      // up to here the whole map is on show from the first
)

// MapCamera looks at the state map. Ring d begins Hole + d×Ring from the Centre.
//
// Outer rooms are slivers: scaled evenly, one wide enough for a board would be thousands of
// pixels long. So rings stop thickening at the height of a board, and zooming on from there
// widens the hole in the middle, which spreads the rooms sideways only.
type MapCamera struct {
	Centre     Point
	Ring, Hole float64
	Free       bool    // the user has taken over from the search
	Visible    float64 // the rings on show

	scene  *Scene
	replay *game.Replay
}

// Frame returns the disc in which the whole map is fitted.
func (c *MapCamera) Frame() (centre Point, radius float64) {
	slot := c.scene.Slots.Map
	centre, radius = slot.Centre(), min(slot.W, slot.H)/2-2*c.scene.Scale
	centre.X += min(slot.W/2-radius, 14*c.scene.Scale) // away from the caption in the corner
	if c.Marooned() {
		return centre.Add(Point{-0.2 * radius, -0.2 * radius}), 0.8 * radius
	}
	return centre, radius
}

// Marooned reports whether the goal is out of reach and so has no room on the map. In a
// bidirectional search it has one all the same.
func (c *MapCamera) Marooned() bool {
	return c.scene.Game.Puzzle.WrongParity() && c.scene.Game.Algorithm != solver.Bidirectional
}

// Island returns the disc that stands for the boards that the start cannot reach.
func (c *MapCamera) Island() (centre Point, radius float64) {
	slot := c.scene.Slots.Map
	half := min(slot.W, slot.H) / 2
	return slot.Centre().Add(Point{0.68 * half, 0.68 * half}), 0.3 * half
}

// Sees reports whether the camera has been set up for a replay.
func (c *MapCamera) Sees(r *game.Replay) bool { return r != nil && c.replay == r && c.Ring > 0 }

// Loop reports whether the map is drawn as a loop of boards, and not as rings.
func (c *MapCamera) Loop() bool {
	r := c.replay
	return r != nil && r.Algorithm == solver.BreadthFirst && r.Origin.Board.Reachable() == loopRooms
}

// LoopRadius is the radius of that loop.
func (c *MapCamera) LoopRadius() float64 { return c.Hole + 0.8*c.Ring*c.Visible }

func (c *MapCamera) wanted() int {
	s, r := c.scene.Game.Puzzle, c.replay
	all := r.Layout.Rings()
	if c.Free || s.Size() <= FewRooms || r.Algorithm == solver.Bidirectional {
		return all
	}
	count := max(r.Deepest(s.Reached())+1, 3)
	if entry := r.Find(s.Here(), s.Cursor()); entry >= 0 {
		count = max(count, r.Layout.Ring(entry)+2)
	}
	return min(count, all)
}

func (c *MapCamera) follow(seconds float64) (moving bool) {
	s := c.scene.Game.Puzzle
	if !s.Ready() {
		return false
	}
	if c.replay != s.Replay || c.Ring == 0 {
		c.replay, c.Free, c.Ring = s.Replay, false, 0
	}
	wanted := float64(c.wanted())
	if c.Free {
		c.Visible = wanted
		return false
	}
	ratio := wanted / c.Visible
	if moving = c.Ring != 0 && !c.scene.Still && math.Abs(ratio-1) > 0.002; moving {
		wanted = c.Visible * math.Pow(ratio, 1-math.Exp(-12*seconds))
	}
	if wanted != c.Visible {
		c.scene.Version++
	}
	centre, radius := c.Frame()
	c.Centre, c.Hole, c.Visible, c.Ring = centre, 0, wanted, radius/wanted
	return moving
}

// Fit hands the camera back to the search.
func (c *MapCamera) Fit() {
	c.Free, c.Ring = false, 0
	c.scene.Version++
}

// Pan moves the map, as far as some of it stays in sight.
func (c *MapCamera) Pan(by Point) {
	if c.replay == nil || c.Ring == 0 {
		return
	}
	c.Free, c.Centre = true, c.Centre.Add(by)
	middle, rim := c.scene.Slots.Map.Centre(), c.Hole+c.Ring*float64(c.replay.Layout.Rings())
	if off := c.Centre.Sub(middle).Length(); off > rim {
		c.Centre = middle.Towards(c.Centre, rim/off)
	}
	c.scene.Version++
}

// Zoom scales the map about a point, and reports whether there was any way to go.
func (c *MapCamera) Zoom(at Point, factor float64) bool {
	if c.replay == nil || c.Ring == 0 {
		return false
	}
	_, frame := c.Frame()
	thickest, thinnest := max(92*c.scene.Scale, c.Ring), min(frame/float64(c.replay.Layout.Rings()), c.Ring)
	radius := max(at.Sub(c.Centre).Length(), 1e-6)
	depth := max((radius-c.Hole)/c.Ring, 0)
	// Far enough for the thinnest room to be as wide as a board.
	farthest := max(thickest*float64(c.replay.Atlas.Len())/4, radius)
	switch {
	case c.Hole == 0 && c.Ring*factor <= thickest:
		factor = max(factor, thinnest/c.Ring)
		c.Ring *= factor
	case factor > 1:
		factor = min(factor, farthest/radius)
		if c.Ring = min(c.Ring*factor, thickest); depth < 1 || c.Loop() {
			factor = (c.Hole + depth*c.Ring) / radius // there is nothing to spread
		}
		c.Hole = max(radius*factor-depth*c.Ring, 0)
	case depth == 0:
		c.Hole *= factor
	default:
		if c.Hole = radius*factor - depth*c.Ring; c.Hole < 1 {
			c.Hole, c.Ring = 0, radius*factor/depth
		}
	}
	if math.Abs(factor-1) < 1e-9 {
		return false
	}
	c.Centre = at.Towards(c.Centre, factor)
	c.Pan(Point{})
	return true
}

// Polar returns a point's distance from the centre, and its angle in the units of a layout.
func (c *MapCamera) Polar(p Point) (radius, angle float64) {
	d := p.Sub(c.Centre)
	return d.Length(), math.Atan2(d.X, -d.Y) / radians
}

// Point is the inverse of Polar.
func (c *MapCamera) Point(radius, angle float64) Point {
	sin, cos := math.Sincos(angle * radians)
	return c.Centre.Add(Point{radius * sin, -radius * cos})
}

// Turning returns the shorter way from one angle to another.
func Turning(from, to float64) float64 {
	by := to - from
	return by - rings.Turn*math.Floor(by/rings.Turn+0.5)
}

// Room returns where an entry's board is drawn, and how much room it has there.
func (c *MapCamera) Room(entry int) (radius, angle, size float64) {
	l := c.replay.Layout
	ring, angle := l.Ring(entry), l.Middle(entry)
	if c.Loop() {
		radius = c.LoopRadius()
		return radius, math.Copysign(float64(ring), rings.Turn/2-angle) * rings.Turn / loopRooms, 0.54 * radius
	}
	if ring == 0 {
		return 0, 0, c.Ring * 1.2
	}
	radius = c.Hole + (float64(ring)+0.5)*c.Ring
	if route := c.replay.Route; len(route) > 1 && entry == route[len(route)-1] && c.replay.Backward(entry) {
		angle = l.Middle(route[len(route)-2]) // the goal is the whole rim: mark it where the path arrives
	}
	width := float64(l.End[entry]-l.Begin[entry]) * radians * radius

	// In a room far wider than the view, the board slides along to stay in sight.
	slot := c.scene.Slots.Map
	if half := min(slot.W, slot.H) / 2; width > half && c.Hole > 0 {
		_, looking := c.Polar(slot.Centre())
		off := Turning(angle, looking) * radians * radius
		slide := min(max(math.Abs(off)-0.6*half, 0), (width-half)/2) * min(c.Hole/half, 1)
		angle += math.Copysign(slide, off) / radians / radius
	}
	return radius, angle, min(width, c.Ring)
}

// Locate returns the point of an entry's room.
func (c *MapCamera) Locate(entry int) Point {
	radius, angle, _ := c.Room(entry)
	return c.Point(radius, angle)
}

// At returns the entry whose room is under a point, or -1.
func (c *MapCamera) At(p Point) int {
	if !c.Sees(c.scene.Game.Puzzle.Replay) {
		return -1
	}
	if c.Loop() {
		for entry := range loopRooms {
			if _, _, size := c.Room(entry); c.Locate(entry).Sub(p).Length() < size/2 {
				return entry
			}
		}
		return -1
	}
	radius, angle := c.Polar(p)
	depth := max((radius-c.Hole)/c.Ring, 0)
	if depth >= c.Visible {
		return -1
	}
	return c.replay.Layout.At(int(depth), int(math.Floor(angle)))
}

// Rooms appends the entries in sight whose rooms are at least a given size both ways. Any such
// room covers one of a row of points that far apart, so only those points are looked up.
func (c *MapCamera) Rooms(list []int, size float64) []int {
	l, slot := c.replay.Layout, c.scene.Slots.Map
	if c.Loop() {
		for entry := range loopRooms {
			list = append(list, entry)
		}
		return list
	}
	if c.Ring < size {
		return list
	}
	sight := Point{slot.W, slot.H}.Length()/2 + c.Ring
	distance, looking := c.Polar(slot.Centre())
	window := float64(rings.Turn / 2)
	if distance > sight {
		window = math.Asin(sight/distance) / radians
	}
	outermost := min((distance+sight-c.Hole)/c.Ring, c.Visible-0.5)
	for ring := int(max((distance-sight-c.Hole)/c.Ring, 0)); float64(ring) < outermost; ring++ {
		step := size / (c.Hole + (float64(ring)+0.5)*c.Ring) / radians
		first := len(list)
		for angle := looking - window; angle < looking+window; angle += step {
			entry := l.At(ring, int(math.Floor(angle)))
			if entry < 0 || len(list) > first && (entry == list[first] || entry == list[len(list)-1]) {
				continue
			}
			if _, _, room := c.Room(entry); room >= size {
				list = append(list, entry)
			}
		}
	}
	return list
}

// Show brings an entry's room into sight, if the user has the camera.
func (c *MapCamera) Show(entry int) {
	slot := c.scene.Slots.Map
	if c.Free && entry >= 0 && c.Sees(c.scene.Game.Puzzle.Replay) {
		if p := c.Locate(entry); !slot.Contains(p) {
			c.Pan(slot.Centre().Sub(p))
		}
	}
}
