package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
)

// The icon is a board whose tiles are shaded by their distance from the blank. Each digit indexes iconColors.
var (
	iconBoard = [3]string{"112", "123", "230"}

	iconColors = color.Palette{
		color.RGBA{0x1b, 0x24, 0x37, 0xff},
		color.RGBA{0x5b, 0x8d, 0xef, 0xff},
		color.RGBA{0xa9, 0xc6, 0xfa, 0xff},
		color.RGBA{0xf5, 0xa5, 0x24, 0xff},
	}
)

// iconPNG draws the icon, size pixels wide and high.
func iconPNG(size int) []byte {
	// In 32nds of the icon: a margin of 2, then three tiles of 8 with gaps of 2.
	const margin, tile, pitch = 2, 8, 10
	unit := size / 32

	icon := image.NewPaletted(image.Rect(0, 0, size, size), iconColors)
	for row, shades := range iconBoard {
		for col, shade := range []byte(shades) {
			top, left := (margin+row*pitch)*unit, (margin+col*pitch)*unit
			for y := range tile * unit {
				for x := range tile * unit {
					icon.SetColorIndex(left+x, top+y, shade-'0')
				}
			}
		}
	}
	var out bytes.Buffer
	if err := png.Encode(&out, icon); err != nil {
		panic(err) // Only an empty image fails to encode into memory.
	}
	return out.Bytes()
}
