package idastar

// recentBits sizes the memory of recent boards to fit in the processor's cache.
const recentBits = 15

// recent remembers boards that the search has been through, and how many moves it had left there.
// A depth-first search comes to the same board by many paths, most of all on narrow boards.
//
// The hash is one-to-one and a slot's index is its top bits, so the other bits, which the slot
// holds above the moves, tell boards apart exactly.
type recent [1 << recentBits]uint64

// tried reports whether a board was tried before with as many moves left, and if not notes it.
func (r *recent) tried(cells uint64, moves uint) bool {
	hash := (cells ^ cells>>29) * 0x9e3779b97f4a7c15
	slot, entry := &r[hash>>(64-recentBits)], hash<<recentBits|uint64(moves)
	if *slot-entry < maxDepth {
		return true
	}
	*slot = entry
	return false
}
