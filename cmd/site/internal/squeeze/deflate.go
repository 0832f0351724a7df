package squeeze

import (
	"cmp"
	"math/bits"
	"slices"
)

// This file writes tokens in the deflate format, RFC 1951.

const endOfBlock = 256

// A symbol is a Huffman-coded number, followed by some plain bits.
type symbol struct{ code, extra, extraBits int }

func lengthSymbol(length int) symbol {
	if length == maxLength {
		return symbol{code: 285}
	}
	n := length - minLength
	extraBits := max(0, bits.Len(uint(n))-3)
	return symbol{257 + 4*extraBits + n>>extraBits, n & (1<<extraBits - 1), extraBits}
}

func distanceSymbol(distance int) symbol {
	n := distance - 1
	extraBits := max(0, bits.Len(uint(n))-2)
	return symbol{2*extraBits + n>>extraBits, n & (1<<extraBits - 1), extraBits}
}

// countSymbols counts a block's literals and lengths, which share one code, and its distances.
func countSymbols(tokens []token) (symbols, distances []int) {
	symbols, distances = make([]int, 286), make([]int, 30)
	symbols[endOfBlock] = 1
	for _, t := range tokens {
		if t.distance == 0 {
			symbols[t.value]++
		} else {
			symbols[lengthSymbol(int(t.value)).code]++
			distances[distanceSymbol(int(t.distance)).code]++
		}
	}
	return symbols, distances
}

// A huffman holds each symbol's bits, in the order they are written, and how many there are.
type huffman struct{ words, lengths []int }

// newHuffman finds the best code with no word longer than limit, by package-merge.
func newHuffman(counts []int, limit int) huffman {
	type bundle struct {
		weight  int
		symbols []int
	}
	var leaves []bundle
	for s, count := range counts {
		// Decoders want a complete code, which takes two symbols.
		if count > 0 || len(leaves)+len(counts)-s <= 2 {
			leaves = append(leaves, bundle{count, []int{s}})
		}
	}
	var level []bundle
	for range limit {
		next := slices.Clone(leaves)
		for i := 0; i+1 < len(level); i += 2 {
			a, b := level[i], level[i+1]
			next = append(next, bundle{a.weight + b.weight, slices.Concat(a.symbols, b.symbols)})
		}
		slices.SortStableFunc(next, func(a, b bundle) int { return cmp.Compare(a.weight, b.weight) })
		level = next
	}

	h := huffman{make([]int, len(counts)), make([]int, len(counts))}
	for _, b := range level[:2*len(leaves)-2] {
		for _, s := range b.symbols {
			h.lengths[s]++
		}
	}
	word := uint16(0)
	for length := 1; length <= limit; length++ {
		word <<= 1
		for s := range counts {
			if h.lengths[s] == length {
				h.words[s] = int(bits.Reverse16(word) >> (16 - length))
				word++
			}
		}
	}
	return h
}

// runLengths shortens a list of word lengths with the symbols for repeats.
func runLengths(lengths []int) []symbol {
	var symbols []symbol
	for i := 0; i < len(lengths); {
		run := 1
		for run < 138 && i+run < len(lengths) && lengths[i+run] == lengths[i] {
			run++
		}
		var s symbol
		switch {
		case lengths[i] == 0 && run >= 11:
			s = symbol{18, run - 11, 7}
		case lengths[i] == 0 && run >= 3:
			s = symbol{17, run - 3, 3}
		case i > 0 && lengths[i] == lengths[i-1] && run >= 3:
			run = min(run, 6)
			s = symbol{16, run - 3, 2}
		default:
			s, run = symbol{code: lengths[i]}, 1
		}
		symbols = append(symbols, s)
		i += run
	}
	return symbols
}

type bitWriter struct {
	out     []byte
	pending int
	count   int // of pending bits
}

func (w *bitWriter) write(value, count int) {
	w.pending |= value << w.count
	for w.count += count; w.count >= 8; w.count -= 8 {
		w.out = append(w.out, byte(w.pending))
		w.pending >>= 8
	}
}

func (w *bitWriter) writeSymbol(h huffman, s symbol) {
	w.write(h.words[s.code], h.lengths[s.code])
	w.write(s.extra, s.extraBits)
}

func (w *bitWriter) writeBlock(tokens []token) {
	symbolCounts, distanceCounts := countSymbols(tokens)
	symbols, distances := newHuffman(symbolCounts, 15), newHuffman(distanceCounts, 15)
	w.writeHeader(symbols, distances)
	for _, t := range tokens {
		if t.distance == 0 {
			w.writeSymbol(symbols, symbol{code: int(t.value)})
		} else {
			w.writeSymbol(symbols, lengthSymbol(int(t.value)))
			w.writeSymbol(distances, distanceSymbol(int(t.distance)))
		}
	}
	w.writeSymbol(symbols, symbol{code: endOfBlock})
}

// writeHeader describes a block's two codes by their word lengths, which a third code compresses.
func (w *bitWriter) writeHeader(symbols, distances huffman) {
	runs := runLengths(slices.Concat(symbols.lengths, distances.lengths))
	order := []int{16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15}
	counts := make([]int, len(order))
	for _, s := range runs {
		counts[s.code]++
	}
	third := newHuffman(counts, 7)

	w.write(0, 1) // not the last block
	w.write(2, 2) // with codes of its own
	w.write(len(symbols.lengths)-257, 5)
	w.write(len(distances.lengths)-1, 5)
	w.write(len(order)-4, 4)
	for _, code := range order {
		w.write(third.lengths[code], 3)
	}
	for _, s := range runs {
		w.writeSymbol(third, s)
	}
}

// finish ends the stream with an empty block, and fills the last byte.
func (w *bitWriter) finish() {
	w.write(1, 1) // the last block
	w.write(1, 2) // with the fixed codes,
	w.write(0, 7) // in which this ends it
	w.write(0, -w.count&7)
}
