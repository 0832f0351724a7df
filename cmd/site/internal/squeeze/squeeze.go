// Package squeeze writes gzip files 4 to 5% smaller than compress/gzip's best.
//
// The saving comes from choosing matches by their cost. A block's positions are states, a literal
// or a match is a move that costs its bits, and the best encoding is a shortest path. The costs
// depend on the path taken, so the search is repeated with the costs that the last one gave.
package squeeze

import (
	"encoding/binary"
	"hash/crc32"
	"math"
	"slices"
	"sync"
)

const (
	blockSize = 32 << 10 // bytes of input that share one pair of Huffman codes
	chunkSize = 2 << 20  // bytes of input that one goroutine works on
	rounds    = 2
)

// A token is a literal byte when distance is 0, and otherwise a copy of earlier bytes.
type token struct {
	value    uint16 // the byte, or the length of the copy
	distance uint16
}

// Gzip compresses data. The same data always gives the same file.
func Gzip(data []byte) []byte {
	chunks := make([][][]token, len(data)/chunkSize+1)
	var group sync.WaitGroup
	for i := range chunks {
		group.Go(func() { chunks[i] = parseChunk(data, i*chunkSize, min((i+1)*chunkSize, len(data))) })
	}
	group.Wait()

	w := bitWriter{out: []byte{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 2, 0xff}} // deflate, no name, no time
	for _, block := range slices.Concat(chunks...) {
		w.writeBlock(block)
	}
	w.finish()
	out := binary.LittleEndian.AppendUint32(w.out, crc32.ChecksumIEEE(data))
	return binary.LittleEndian.AppendUint32(out, uint32(len(data)))
}

// parseChunk turns data[from:to] into blocks of tokens.
func parseChunk(data []byte, from, to int) [][]token {
	finder := newMatchFinder(data, from)
	var blocks [][]token
	var tokens []token
	for ; from < to; from += blockSize {
		block := data[from:min(from+blockSize, to)]
		matches := finder.next(len(block))
		// The first round takes its costs from the block before.
		for range rounds {
			tokens = cheapestPath(block, matches, tokens)
		}
		blocks = append(blocks, tokens)
	}
	return blocks
}

// cheapestPath encodes block in the fewest bits, if symbols are as frequent as they are in sample.
func cheapestPath(block []byte, matches [][]token, sample []token) []token {
	symbolCounts, distanceCounts := countSymbols(sample)
	symbolBits, distanceBits := entropy(symbolCounts), entropy(distanceCounts)
	var lengthBits [maxLength + 1]float32
	for length := minLength; length <= maxLength; length++ {
		s := lengthSymbol(length)
		lengthBits[length] = symbolBits[s.code] + float32(s.extraBits)
	}

	// cost[i] is the fewest bits for block[i:], and first[i] is the token that they begin with.
	cost := make([]float32, len(block)+1)
	first := make([]token, len(block))
	for i := len(block) - 1; i >= 0; i-- {
		best, choice := symbolBits[block[i]]+cost[i+1], token{value: uint16(block[i])}
		length := minLength
		for _, match := range matches[i] {
			s := distanceSymbol(int(match.distance))
			bits := distanceBits[s.code] + float32(s.extraBits)
			for ; length <= min(int(match.value), len(block)-i); length++ {
				if total := bits + lengthBits[length] + cost[i+length]; total < best {
					best, choice = total, token{uint16(length), match.distance}
				}
			}
		}
		cost[i], first[i] = best, choice
	}

	var path []token
	for i := 0; i < len(block); {
		path = append(path, first[i])
		if first[i].distance == 0 {
			i++
		} else {
			i += int(first[i].value)
		}
	}
	return path
}

// entropy estimates each symbol's bits. An unused symbol is dear but possible.
func entropy(counts []int) []float32 {
	total := 0.0
	for _, count := range counts {
		total += float64(count) + 0.5
	}
	bits := make([]float32, len(counts))
	for i, count := range counts {
		bits[i] = float32(math.Log2(total / (float64(count) + 0.5)))
	}
	return bits
}
