package view

// Colour is red, green, blue and alpha from 0 to 1, the first three multiplied by the last.
type Colour [4]float32

func (c Colour) faded(alpha float64) Colour { return Colour{}.towards(c, alpha) }

func (c Colour) towards(other Colour, fraction float64) Colour {
	for i := range c {
		c[i] += (other[i] - c[i]) * float32(fraction)
	}
	return c
}

// Palette holds the canvas's colours.
type Palette struct {
	Card, Ink, Floor, Wall, Ghost Colour
	Tile, TileInk, GoalTile       Colour
	Near, Far, BackNear, BackFar  Colour
	Frontier, Queued, QueuedInk   Colour
	Path, PathInk, Goal, Walker   Colour
}

// NewPalette looks every colour up by the name of its CSS variable.
func NewPalette(lookup func(name string) Colour) Palette {
	return Palette{
		Card: lookup("card"), Ink: lookup("ink"), Floor: lookup("floor"), Wall: lookup("wall"), Ghost: lookup("ghost"),
		Tile: lookup("tile"), TileInk: lookup("tile-ink"), GoalTile: lookup("goal-tile"),
		Near: lookup("near"), Far: lookup("far"), BackNear: lookup("back-near"), BackFar: lookup("back-far"),
		Frontier: lookup("frontier"), Queued: lookup("queued"), QueuedInk: lookup("queued-ink"),
		Path: lookup("path"), PathInk: lookup("path-ink"), Goal: lookup("goal"), Walker: lookup("walker"),
	}
}
