package format

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"slices"
)

// A picture that the page exports carries its position as text, in a chunk of this type and
// keyword just after the header.
const (
	annotation = "tEXtTilemaze\x00"
	headerEnd  = 33 // the signature and the IHDR chunk
)

// Annotate puts a case into a PNG of it, so that Read gives the case back whatever the picture shows.
func Annotate(picture []byte, c Case) ([]byte, error) {
	if len(picture) < headerEnd {
		return nil, errPicture.With()
	}
	writers := Writers(c)
	text, err := Write(writers[len(writers)-1], c)
	if err != nil {
		return nil, err
	}
	body := []byte(annotation + text)
	return slices.Concat(picture[:headerEnd], binary.BigEndian.AppendUint32(nil, uint32(len(body)-4)), body,
		binary.BigEndian.AppendUint32(nil, crc32.ChecksumIEEE(body)), picture[headerEnd:]), nil
}

// annotated returns the text that Annotate put into a PNG, if it is there and whole.
func annotated(picture []byte) ([]byte, bool) {
	if len(picture) < headerEnd+4 || !bytes.HasPrefix(picture[headerEnd+4:], []byte(annotation)) {
		return nil, false
	}
	rest := picture[headerEnd+4:]
	end := uint64(binary.BigEndian.Uint32(picture[headerEnd:])) + 4
	if end < uint64(len(annotation)) || end+4 > uint64(len(rest)) || crc32.ChecksumIEEE(rest[:end]) != binary.BigEndian.Uint32(rest[end:]) {
		return nil, false
	}
	return rest[len(annotation):end], true
}
