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

// View draws one scene.
type View struct {
	scene   *scene.Scene
	game    *game.Game
	palette Palette
	brush   *brush
	grid    grid
	atlas   atlas
	uploads jobs.Runner

	drawn   [3]int // the versions of the game, the scene and the view on the screen
	version int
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
	v := &View{scene: s, game: s.Game, brush: newBrush(shaders[0], glyphs), version: 1}
	v.grid.shader, v.atlas.shader = shaders[1], shaders[2]
	return v, nil
}

// SetPalette changes the colours.
func (v *View) SetPalette(p Palette) {
	v.palette = p
	v.version++
}

// Update sends new mazes and searches to the GPU, a slice at a time.
func (v *View) Update(work time.Duration) {
	v.grid.keep(v.game.Maze, &v.uploads)
	v.atlas.keep(v.game.Puzzle, &v.uploads)
	if v.uploads.Busy() {
		v.uploads.Run(work)
		v.version++
	}
}

// Busy reports whether anything is still on its way to the screen.
func (v *View) Busy() bool { return v.uploads.Busy() || v.drawn != v.versions() }

func (v *View) versions() [3]int { return [3]int{v.game.Version, v.scene.Version, v.version} }

// Draw redraws the screen if anything has changed. The screen must keep its pixels otherwise.
func (v *View) Draw(screen *ebiten.Image) {
	if v.drawn == v.versions() && screen == v.screen {
		return
	}
	v.drawn, v.screen = v.versions(), screen
	screen.Clear()
	slots := &v.scene.Slots
	v.brush.on(screen)
	v.drawBoards()
	v.drawQueue(v.game.Puzzle, slots.PuzzleQueue)
	v.drawQueue(v.game.Maze, slots.MazeQueue)
	if slots.Map.W > 0 && slots.Map.H > 0 {
		v.brush.on(within(screen, slots.Map))
		v.drawMap()
	}
	if slots.Maze.W > 0 && slots.Maze.H > 0 {
		v.brush.on(within(screen, slots.Maze.Inset(-v.px(8))))
		v.drawMaze()
	}
	v.brush.flush()
}

// Picture returns part of the screen as last drawn, on the colour of a card.
func (v *View) Picture(area scene.Rect) image.Image {
	part := within(v.screen, area)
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
