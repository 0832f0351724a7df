package view

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"tilemaze/game/internal/scene"
)

// brush gathers smooth shapes and digits, and draws them all in one call. Every shape is a
// rounded rectangle: a dot and a stroke of a line are ones with fully round ends.
type brush struct {
	shader   *ebiten.Shader
	font     font
	target   *ebiten.Image
	bounds   scene.Rect
	vertices []ebiten.Vertex
	indices  []uint32
}

func newBrush(shader *ebiten.Shader, glyphs Glyphs) *brush {
	return &brush{shader: shader, font: font{glyphs: glyphs, sheet: newTexture(sheetWidth, sheetHeight), strips: map[int]strip{}}}
}

// newTexture returns an image that is kept out of Ebitengine's shared atlases, and so can be freed.
func newTexture(w, h int) *ebiten.Image {
	return ebiten.NewImageWithOptions(image.Rect(0, 0, w, h), &ebiten.NewImageOptions{Unmanaged: true})
}

// on makes an image the one that is drawn on, and clipped to.
func (b *brush) on(target *ebiten.Image) {
	if target != b.target {
		b.flush()
	}
	r := target.Bounds()
	b.target, b.bounds = target, scene.Rect{X: float64(r.Min.X), Y: float64(r.Min.Y), W: float64(r.Dx()), H: float64(r.Dy())}
}

func (b *brush) flush() {
	if len(b.vertices) == 0 {
		return
	}
	count := len(b.vertices) / 4 * 6
	for first := uint32(len(b.indices) / 6 * 4); len(b.indices) < count; first += 4 {
		b.indices = append(b.indices, first, first+1, first+2, first+1, first+2, first+3)
	}
	b.target.DrawTrianglesShader32(b.vertices, b.indices[:count], b.shader, &ebiten.DrawTrianglesShaderOptions{Images: [4]*ebiten.Image{b.font.sheet}})
	b.vertices = b.vertices[:0]
}

func (b *brush) quad(c Colour, halfW, halfH, radius, stroke float32) []ebiten.Vertex {
	v := ebiten.Vertex{ColorR: c[0], ColorG: c[1], ColorB: c[2], ColorA: c[3], Custom0: halfW, Custom1: halfH, Custom2: radius, Custom3: stroke}
	b.vertices = append(b.vertices, v, v, v, v)
	return b.vertices[len(b.vertices)-4:]
}

// shape adds a rounded rectangle whose width runs along a unit vector. A stroke above zero
// draws only an outline, inside its edge.
func (b *brush) shape(centre, along scene.Point, halfW, halfH, radius, stroke float64, c Colour) {
	q := b.quad(c, float32(halfW), float32(halfH), float32(min(radius, halfW, halfH)), float32(stroke))
	for corner := range q {
		x, y := (halfW+1)*float64(corner&1*2-1), (halfH+1)*float64(corner&2-1)
		q[corner].DstX, q[corner].DstY = float32(centre.X+x*along.X-y*along.Y), float32(centre.Y+x*along.Y+y*along.X)
		q[corner].SrcX, q[corner].SrcY = float32(x), float32(y)
	}
}

func (b *brush) box(r scene.Rect, radius float64, c Colour) { b.outline(r, radius, 0, c) }

func (b *brush) outline(r scene.Rect, radius, stroke float64, c Colour) {
	if r.W > 0 && r.H > 0 {
		b.shape(r.Centre(), scene.Point{X: 1}, r.W/2, r.H/2, radius, stroke, c)
	}
}

func (b *brush) dot(p scene.Point, radius float64, c Colour) { b.circle(p, radius, 0, c) }

func (b *brush) circle(p scene.Point, radius, stroke float64, c Colour) {
	if b.bounds.Inset(-radius - 1).Contains(p) {
		b.shape(p, scene.Point{X: 1}, radius, radius, radius, stroke, c)
	}
}

// line adds the part of a stroke that is in sight. Far zoomed in, the whole would be too long
// for a shader's floats.
func (b *brush) line(from, to scene.Point, width float64, c Colour) {
	r, d := b.bounds.Inset(-width), to.Sub(from)
	if !r.Contains(from) || !r.Contains(to) {
		enter, leave := 0.0, 1.0
		for _, axis := range [2][4]float64{{from.X, d.X, r.X, r.W}, {from.Y, d.Y, r.Y, r.H}} {
			t0, t1 := (axis[2]-axis[0])/axis[1], (axis[2]+axis[3]-axis[0])/axis[1]
			enter, leave = max(enter, min(t0, t1)), min(leave, max(t0, t1))
		}
		if !(enter < leave) {
			return
		}
		from, to = from.Towards(to, enter), from.Towards(to, leave)
		d = to.Sub(from)
	}
	if length := d.Length(); length > 0 {
		b.shape(from.Towards(to, 0.5), d.Times(1/length), (length+width)/2, width/2, width/2, 0, c)
	}
}

func (b *brush) polyline(points []scene.Point, width float64, c Colour) {
	for i := 1; i < len(points); i++ {
		b.line(points[i-1], points[i], width, c)
	}
}

// chevron adds an arrowhead that points along a unit vector.
func (b *brush) chevron(centre, along scene.Point, size float64, c Colour) {
	tip, across := centre.Add(along.Times(size/4)), scene.Point{X: -along.Y, Y: along.X}.Times(size/2)
	back := tip.Sub(along.Times(size / 2))
	b.polyline([]scene.Point{back.Add(across), tip, back.Sub(across)}, math.Max(size/4, 1.5), c)
}

// fill runs a shader over a rectangle, after whatever has been gathered so far.
func (b *brush) fill(r scene.Rect, shader *ebiten.Shader, images [4]*ebiten.Image, uniforms map[string]any) {
	b.flush()
	var corners [4]ebiten.Vertex
	for i := range corners {
		corners[i].DstX, corners[i].DstY = float32(r.X+r.W*float64(i&1)), float32(r.Y+r.H*float64(i>>1))
		corners[i].Custom0, corners[i].Custom1 = corners[i].DstX, corners[i].DstY
	}
	b.target.DrawTrianglesShader(corners[:], []uint16{0, 1, 2, 1, 2, 3}, shader, &ebiten.DrawTrianglesShaderOptions{Images: images, Uniforms: uniforms})
}
