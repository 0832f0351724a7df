package idastar

import "tilemaze/solver"

// table is a pattern database: for every pattern of one group, the fewest moves that the group's
// tiles need to get home. No move is counted by two groups, so their distances add up to a lower
// bound for the board.
//
// It stores one bit a pattern, so that it fits in the processor's cache. That is enough because
// a move changes a distance by exactly one, and d-1 and d+1 always differ in the bit worth two.
type table struct {
	*patterns
	home cellSet
	goal solver.State
	twos []uint8 // the bit worth two of each pattern's distance
}

// buildSlice is how many patterns are expanded between two reports of progress.
const buildSlice = 1 << 16

// buildTable searches outwards from the goal. It returns nil if carryOn says to stop.
func buildTable(bfs *solver.BFS, p *patterns, home layout, carryOn func() bool) *table {
	size, _ := p.Size()
	// The goal's order is the first, so its number is that of its layout.
	goal := solver.State(p.layoutOf(home.taken, home.region.first()))
	t := &table{patterns: p, home: home.taken, goal: goal, twos: make([]uint8, size/8+1)}
	bfs.Reset(solver.Problem{Space: roomy{p}, Start: t.goal})
	for r := bfs.Recording(); r.Status() == solver.Running; {
		if !carryOn() {
			return nil
		}
		done := r.Steps()
		bfs.Run(buildSlice)
		t.record(r, done, r.Steps())
	}
	return t
}

// roomy makes every large space ask BFS for the memory of the largest, which BFS then reuses.
// WebAssembly never gives memory back, so queues that grew shape by shape would add up.
type roomy struct{ *patterns }

const (
	largeSpace   = 2 << 20
	largestSpace = 20482 * 720 // the layouts of six tiles on 8×2, times their orders
)

func (r roomy) Size() (int, bool) {
	size, _ := r.patterns.Size()
	if size > largeSpace {
		size = max(size, largestSpace)
	}
	return size, true
}

// record stores the distances of the entries from first up to end.
func (t *table) record(r *solver.Recording, first, end int) {
	twos := t.twos
	for distance := r.LayerAt(first); distance < r.Layers(); distance++ {
		if from, to := r.Layer(distance); distance&2 != 0 {
			for entry := max(from, first); entry < min(to, end); entry++ {
				state := r.State(entry)
				twos[state/8] |= 1 << (state % 8)
			}
		}
	}
}

// fits reports whether a pattern's bit agrees with a distance.
func (t *table) fits(state solver.State, distance int) bool {
	return int(t.twos[state/8]>>(state%8)&1) == distance>>1&1
}

// distance recovers a pattern's whole distance, by walking downhill to the goal.
func (t *table) distance(state solver.State) int {
	// Every move takes a tile to a cell of the other colour, which gives the bit worth one.
	low := 0
	for cells := t.home ^ t.layouts[int(state)%len(t.layouts)].taken; cells != 0; cells = cells.rest() {
		low ^= t.grid.colour(cells.first())
	}
	if !t.fits(state, low) {
		low += 2
	}
	moves := 0
	for ; state != t.goal; moves++ {
		state = t.neighbourAt(state, low-moves-1)
	}
	return moves
}

// neighbourAt returns a neighbour whose distance is the given one, modulo four.
func (t *table) neighbourAt(state solver.State, distance int) solver.State {
	var rows [solver.MaxDoorRows]solver.Doors
	for _, doors := range rows[:t.Neighbours([]solver.State{state}, solver.Order{}, rows[:])] {
		for _, next := range doors.To {
			if next != state && t.fits(next, distance) {
				return next
			}
		}
	}
	panic("idastar: a pattern has no way to the goal")
}
