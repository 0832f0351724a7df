package squeeze

import (
	"bytes"
	"compress/gzip"
	"io"
	"math/rand/v2"
	"os"
	"testing"
)

func checkRoundTrip(t *testing.T, data []byte) (size int) {
	t.Helper()
	packed := Gzip(data)
	r, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	got, err := io.ReadAll(r)
	if err != nil || !bytes.Equal(got, data) {
		t.Fatalf("%d bytes came back as %d different ones, error %v", len(data), len(got), err)
	}
	return len(packed)
}

func FuzzRoundTrip(f *testing.F) {
	noise := make([]byte, window+1)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	for _, seed := range [][]byte{
		nil,
		[]byte("a"),
		[]byte("abcabcabcab"),
		make([]byte, blockSize),
		make([]byte, blockSize+1),
		bytes.Repeat(noise[:window-1], 3),
		bytes.Repeat(noise[:window], 3),
		bytes.Repeat(noise, 3),
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkRoundTrip(t, data) })
}

func TestBeatsTheStandardLibraryOnAProgram(t *testing.T) {
	path, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	program, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	program = program[:chunkSize+blockSize]

	var standard bytes.Buffer
	w, _ := gzip.NewWriterLevel(&standard, gzip.BestCompression)
	_, _ = w.Write(program)
	_ = w.Close()
	if size := checkRoundTrip(t, program); size > standard.Len()*98/100 {
		t.Errorf("%d bytes, against compress/gzip's %d", size, standard.Len())
	}
}

func TestHuffmanKeepsToItsLimit(t *testing.T) {
	// Fibonacci counts would give words of up to 29 bits.
	counts := []int{1, 1}
	for len(counts) < 30 {
		counts = append(counts, counts[len(counts)-1]+counts[len(counts)-2])
	}
	room := 1 << 15
	for _, length := range newHuffman(counts, 15).lengths {
		if length < 1 || length > 15 {
			t.Fatalf("a word has %d bits", length)
		}
		room -= 1 << (15 - length)
	}
	if room != 0 {
		t.Errorf("the code is not complete: %d words of 15 bits are left", room)
	}
}
