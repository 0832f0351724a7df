package panel

import (
	"math"
	"slices"
	"strconv"

	"tilemaze/game"
	"tilemaze/solver"
)

const (
	chartWidth, chartHeight = 1000, 100
	mostBars                = 100
	leastShare              = 0.3 // of the width, for the side with fewer layers
)

// chart is the layers of both searches as bars, on one axis. Beside a search of very many layers
// a short one would vanish, so the axis is stretched where both have bars.
type chart struct {
	replays [2]*game.Replay
	short   float64 // layers that both sides have
	long    float64
	share   float64 // of the width that the short ones take
	bars    [2]bars
}

type bars struct {
	path   string
	layers []int // the first layer of each bar
	ends   []int // where each bar ends in path
}

func (c *chart) fraction(clock float64) float64 {
	if clock <= c.short {
		return clock / c.short * c.share
	}
	return c.share + (clock-c.short)/(c.long-c.short)*(1-c.share)
}

// ClockAt returns the point of the searches at a fraction of the chart's width.
func (p *Panel) ClockAt(fraction float64) float64 {
	c, fraction := &p.chart, min(max(fraction, 0), 1)
	if fraction <= c.share {
		return fraction / c.share * c.short
	}
	return c.short + (fraction-c.share)/(1-c.share)*(c.long-c.short)
}

func newChart(replays [2]*game.Replay) chart {
	c := chart{replays: replays, short: math.Inf(1), long: 1}
	for _, r := range replays {
		if r != nil {
			c.short, c.long = min(c.short, float64(r.Layers())), max(c.long, float64(r.Layers()))
		}
	}
	c.short = min(c.short, c.long)
	c.share = max(c.short/c.long, leastShare)
	for i, r := range replays {
		if r != nil {
			c.bars[i] = c.draw(r)
		}
	}
	return c
}

// draw makes a bar of each layer, or of each run of layers too thin to see.
func (c *chart) draw(r *game.Replay) (b bars) {
	var sizes []float64
	for layer := 0; layer < r.Layers(); {
		width := c.fraction(float64(layer+1)) - c.fraction(float64(layer))
		end := min(layer+int(math.Ceil(1/(width*mostBars))), r.Layers())
		from, _ := r.Layer(layer)
		_, to := r.Layer(end - 1)
		size := float64(to-from) / float64(end-layer)
		if !r.Algorithm.Shortest() {
			size = float64(r.Reached(from) - from)
		}
		b.layers, sizes, layer = append(b.layers, layer), append(sizes, math.Log(1+size)), end
	}
	tallest := max(slices.Max(sizes), math.Log(4))
	var path []byte
	for i, layer := range b.layers {
		end := r.Layers()
		if i+1 < len(b.layers) {
			end = b.layers[i+1]
		}
		left, right := c.fraction(float64(layer))*chartWidth, c.fraction(float64(end))*chartWidth
		right -= min((right-left)*0.14, 4)
		top := chartHeight * (1 - max(sizes[i]/tallest, 0.06))
		path = append(path, "M"+decimal(left)+" 100V"+decimal(top)+"H"+decimal(right)+"V100Z"...)
		b.ends = append(b.ends, len(path))
	}
	b.path = string(path)
	return b
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', 2, 64) }

func (p *Panel) renderChart() {
	g, c := p.game, &p.chart
	var replays [2]*game.Replay
	for i, s := range g.Sides() {
		if s.Ready() && !s.Replay.Preview && slices.Contains(g.Driven(), s) {
			replays[i] = s.Replay
		}
	}
	if replays != c.replays || c.long == 0 {
		*c = newChart(replays)
	}
	for i, s := range g.Sides() {
		b, done, now := c.bars[i], 0, 0
		if replays[i] != nil && s.Shown() {
			bar, exact := slices.BinarySearch(b.layers, s.Replay.LayerAt(s.Cursor()))
			bar -= either(exact, 0, 1)
			now, done = b.ends[bar], either(bar > 0, b.ends[max(bar-1, 0)], 0)
			if s.Current() < 0 || s.Ended() && s.Replay.Algorithm != solver.BreadthFirst {
				done = now
			}
		}
		p.doc.Set(s.Name+"-bars", "d", b.path)
		p.doc.Set(s.Name+"-bars-done", "d", b.path[:done])
		p.doc.Set(s.Name+"-bars-now", "d", b.path[done:now])
	}
	p.doc.Set("cursor", "style", "left:"+decimal(100*c.fraction(min(g.Clock(), c.long)))+"%")
}

func (p *Panel) labelChart() {
	g, c := p.game, &p.chart
	caption := map[solver.Algorithm]string{solver.BreadthFirst: "chart.distance", solver.Bidirectional: "chart.turns", solver.AStar: "chart.cost"}[g.Algorithm]
	p.write("chart-caption", p.t(either(caption == "", "chart.frontier", caption)))
	p.doc.Set("chart", "aria-valuemax", strconv.Itoa(int(c.long)-1))
	p.doc.Set("chart", "aria-valuenow", strconv.Itoa(int(min(g.Clock(), c.long-1))))
	var ticks []Node
	switch g.Algorithm {
	case solver.BreadthFirst, solver.Bidirectional:
		ticks = c.ticks()
	case solver.AStar:
		ticks = c.costs()
	case solver.DepthFirst, solver.Greedy:
	}
	p.doc.Fill("ticks", ticks...)
}

// costs labels the bars of A* themselves, since the two sides' costs differ.
func (c *chart) costs() (labels []Node) {
	for i, r := range c.replays {
		last := -1.0
		for _, layer := range c.bars[i].layers {
			if at := c.fraction(float64(layer) + 0.5); at-last > 0.12 && at > 0.04 && at < 0.96 {
				class := either(i == 0, "span.cost.upper", "span.cost")
				labels, last = append(labels, el(class, Attr{"style", "left:" + decimal(100*at) + "%"}, "f "+strconv.Itoa(r.LayerLabel(layer)))), at
			}
		}
	}
	return labels
}

// ticks labels round distances, as many as have room.
func (c *chart) ticks() (ticks []Node) {
	const apart = 0.09
	last := -1.0
	for _, stretch := range [][3]float64{{0, c.short, c.share}, {c.short, c.long, 1 - c.share}} {
		if stretch[1] == stretch[0] {
			continue
		}
		step, least := 1.0, (stretch[1]-stretch[0])/stretch[2]*apart
		for i := 0; step < least; i++ {
			step *= [...]float64{2, 2.5, 2}[i%3]
		}
		for layer := math.Ceil(stretch[0]/step) * step; layer < stretch[1]; layer += step {
			if at := c.fraction(layer + 0.45); at-last > 0.8*apart && at < 0.97 {
				ticks, last = append(ticks, el("span", Attr{"style", "left:" + decimal(100*at) + "%"}, strconv.Itoa(int(layer)))), at
			}
		}
	}
	return ticks
}
