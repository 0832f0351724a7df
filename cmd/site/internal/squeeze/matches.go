package squeeze

import (
	"encoding/binary"
	"math/bits"
)

const (
	minLength = 3
	maxLength = 258
	window    = 32 << 10
	maxDepth  = 32 // positions compared in one search
	none      = -window
)

// A matchFinder keeps the last window's positions in binary search trees, one for each hash of
// their first three bytes. A tree is ordered by the bytes that follow, with newer positions nearer
// its root, so the way down meets the nearest match of each length.
type matchFinder struct {
	data     []byte
	position int
	roots    [1 << 16]int32
	children [window][2]int32 // smaller, larger
}

// newMatchFinder returns a finder whose next position is from.
func newMatchFinder(data []byte, from int) *matchFinder {
	f := &matchFinder{data: data, position: max(0, from-window)}
	for i := range f.roots {
		f.roots[i] = none
	}
	f.next(from - f.position)
	return f
}

// next returns the matches at each of the next n positions, each longer and farther than the last.
func (f *matchFinder) next(n int) [][]token {
	matches := make([][]token, n)
	var all []token
	covered := 0
	for i := range matches {
		start := len(all)
		all = f.insert(all)
		f.position++
		// Inside a match of the greatest length, weighing the others takes long and gains little.
		if i < covered {
			all = all[:start]
		} else if len(all) > start && all[len(all)-1].value == maxLength {
			covered = i + maxLength
		}
		matches[i] = all[start:]
	}
	return matches
}

// insert makes the position the root of its tree, and appends the matches that it passes.
func (f *matchFinder) insert(matches []token) []token {
	here := f.data[f.position:min(f.position+maxLength, len(f.data))]
	if len(here) < minLength {
		return matches
	}
	root := &f.roots[(uint32(here[0])|uint32(here[1])<<8|uint32(here[2])<<16)*0x9e3779b1>>16]
	node := int(*root)
	*root = int32(f.position)

	// The old tree is split in two. These are the links that wait for its next smaller and larger node.
	smaller, larger := &f.children[f.position%window][0], &f.children[f.position%window][1]
	longest := minLength - 1
	for depth := 0; depth < maxDepth && f.position-node < window; depth++ {
		children := &f.children[node%window]
		length := commonPrefix(here, f.data[node:])
		if length > longest {
			longest = length
			matches = append(matches, token{uint16(length), uint16(f.position - node)})
		}
		switch {
		case length == len(here):
			*smaller, *larger = children[0], children[1]
			return matches
		case f.data[node+length] < here[length]:
			*smaller, smaller = int32(node), &children[1]
			node = int(*smaller)
		default:
			*larger, larger = int32(node), &children[0]
			node = int(*larger)
		}
	}
	*smaller, *larger = none, none
	return matches
}

// commonPrefix needs b to be at least as long as a.
func commonPrefix(a, b []byte) int {
	n := 0
	for ; n+8 <= len(a); n += 8 {
		if differ := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); differ != 0 {
			return n + bits.TrailingZeros64(differ)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}
