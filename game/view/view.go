// Package view draws a scene with Ebitengine: the boards, the state map, the maze and the queues.
// It only reads the game.
package view

import (
	_ "embed"
	"fmt"
	"image"
	"math"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"tilemaze/game"
	"tilemaze/game/internal/jobs"
	"tilemaze/game/internal/scene"
)

var (
	//go:embed shapes.kage
	shapesSource string
	//go:embed search.kage
	searchSource string
	//go:embed maze.kage
	mazeSource string
	//go:embed rings.kage
	ringsSource string
)

// margin is how far, in CSS pixels, markers and outlines may stick out of their slots.
const margin = 8

// View draws one scene.
type View struct {
	scene   *scene.Scene
	game    *game.Game
	palette Palette
	brush   *brush
	grid    grid
	atlas   atlas
	uploads jobs.Runner

	drawn   [2]look
	slots   scene.Slots
	screen  *ebiten.Image
	entries []int
	points  []scene.Point
}

// New compiles the shaders. Glyphs draws the digits.
func New(s *scene.Scene, glyphs Glyphs) (*View, error) {
	var shaders [3]*ebiten.Shader
	for i, source := range []string{shapesSource, mazeSource, ringsSource} {
		if i > 0 {
			source += searchSource
		}
		var err error
		if shaders[i], err = ebiten.NewShader([]byte(source)); err != nil {
			return nil, fmt.Errorf("compiling a shader: %w", err)
		}
	}
	v := &View{scene: s, game: s.Game, brush: newBrush(shaders[0], glyphs)}
	v.grid.shader, v.atlas.shader = shaders[1], shaders[2]
	return v, nil
}

// SetPalette changes the colours.
func (v *View) SetPalette(p Palette) {
	v.palette, v.drawn = p, [2]look{}
}

// Update sends new mazes and searches to the GPU, a slice at a time.
func (v *View) Update(work time.Duration) {
	v.grid.keep(v.game.Maze, &v.uploads)
	v.atlas.keep(v.game.Puzzle, &v.uploads)
	if v.uploads.Busy() {
		v.uploads.Run(work)
	}
}

// Busy reports whether anything is still on its way to the screen.
func (v *View) Busy() bool {
	return v.uploads.Busy() || v.drawn != [2]look{v.lookOf(v.game.Puzzle), v.lookOf(v.game.Maze)}
}

// Draw redraws each side that looks different. The screen must keep its pixels otherwise.
func (v *View) Draw(screen *ebiten.Image) {
	slots := &v.scene.Slots
	if screen != v.screen || *slots != v.slots {
		v.screen, v.slots, v.drawn = screen, *slots, [2]look{}
		screen.Clear()
	}
	for i, s := range v.game.Sides() {
		now := v.lookOf(s)
		if now == v.drawn[i] {
			continue
		}
		if v.drawn[i] = now; v.area(s).Inset(v.px(margin)).W < 1 {
			continue // the page has hidden this side
		}
		area := within(screen, v.area(s))
		area.Clear()
		v.brush.on(area)
		// The big shader comes first, so that all the shapes after it share one call.
		queue := slots.MazeQueue
		if s.Grid != nil {
			v.drawMaze()
			v.brush.on(area)
		} else {
			if queue = slots.PuzzleQueue; v.scene.Map.Free {
				v.brush.on(within(screen, slots.Map))
			}
			v.drawMap()
			v.brush.on(area)
			v.drawBoards()
		}
		v.drawQueue(s, queue)
		v.brush.flush()
	}
}

// area is the part of the screen that a side is drawn in.
func (v *View) area(s *game.Side) scene.Rect {
	slots := &v.scene.Slots
	area, others := slots.Maze, []scene.Rect{slots.MazeQueue}
	if s.Grid == nil {
		area, others = slots.Board, []scene.Rect{slots.Goal, slots.Map, slots.PuzzleQueue}
	}
	for _, r := range others {
		if r.W == 0 {
			continue
		}
		x, y := min(area.X, r.X), min(area.Y, r.Y)
		area = scene.Rect{X: x, Y: y, W: max(area.X+area.W, r.X+r.W) - x, H: max(area.Y+area.H, r.Y+r.H) - y}
	}
	return area.Inset(-v.px(margin))
}

// Picture returns a side as last drawn, on the colour of a card.
func (v *View) Picture(s *game.Side) image.Image {
	part := within(v.screen, v.area(s))
	picture := image.NewRGBA(part.Bounds())
	part.ReadPixels(picture.Pix)
	for i := 0; i < len(picture.Pix); i += 4 {
		uncovered := float32(255 - picture.Pix[i+3])
		for channel, value := range v.palette.Card {
			picture.Pix[i+channel] += uint8(value * uncovered)
		}
	}
	return picture
}

// px turns CSS pixels into device pixels.
func (v *View) px(length float64) float64 { return length * v.scene.Scale }

func within(screen *ebiten.Image, r scene.Rect) *ebiten.Image {
	bounds := image.Rect(int(r.X), int(r.Y), int(math.Ceil(r.X+r.W)), int(math.Ceil(r.Y+r.H)))
	return screen.SubImage(bounds).(*ebiten.Image)
}
