package format_test

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"tilemaze/solver/format"
	"tilemaze/solver/tiles"
)

func TestAnAnnotatedPictureGivesItsCaseBack(t *testing.T) {
	var plain bytes.Buffer
	if err := png.Encode(&plain, image.NewGray(image.Rect(0, 0, 5, 5))); err != nil {
		t.Fatal(err)
	}
	want := format.Case{Start: tiles.Snail(3, 4), Goal: tiles.BlankFirst(3, 4)}
	picture, err := format.Annotate(plain.Bytes(), want)
	if err != nil {
		t.Fatal(err)
	}
	if _, err := png.Decode(bytes.NewReader(picture)); err != nil {
		t.Fatalf("it is no longer a PNG: %v", err)
	}
	input, err := format.Read(picture, format.Options{})
	if err != nil || input.Cases[0].Start != want.Start || input.Cases[0].Goal != want.Goal {
		t.Fatalf("read %v, %v", input, err)
	}

	picture[bytes.Index(picture, []byte("Tilemaze"))+10] ^= 1
	if input, err := format.Read(picture, format.Options{}); err == nil {
		t.Fatalf("a damaged annotation was read as %v", input.Cases[0])
	}
}
