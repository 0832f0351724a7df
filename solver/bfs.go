package solver

import (
	"math"
	"slices"
)

// batch is how many states are expanded for one call to the space.
const batch = 256

// BFS is the textbook breadth-first search: a state is marked when it is pushed, the start
// included, and the goal is tested when a state is popped.
//
// Popping only moves the head, so the queue is also the parent table and the history: it is
// the Recording. The zero value is ready for Reset.
type BFS struct {
	rec     Recording
	problem Problem
	seen    []uint8 // 1 for every state that has been pushed
	doors   []Doors
	growing bool // the space numbers its states as it meets them
}

// NewBFS prepares a breadth-first search.
func NewBFS(p Problem) *BFS {
	s := new(BFS)
	s.Reset(p)
	return s
}

// Recording returns the search so far.
func (s *BFS) Recording() *Recording { return &s.rec }

// Run expands at most n more states.
func (s *BFS) Run(n int) Status {
	r, p := &s.rec, &s.problem
	for r.status == Running {
		head, tail := r.steps, len(r.states)
		if head == r.layerEnd && head < tail {
			r.layers, r.layerEnd = append(r.layers, uint32(head)), tail
		}
		switch {
		case head == r.goal:
			r.status = Found
		case head == tail:
			r.status = Unreachable
		case tail >= p.Budget:
			r.status = Limit
		case n <= 0:
			return Running
		default:
			// A batch ends with its layer, before the goal, and where the budget might run out.
			count := min(n, batch, r.layerEnd-head, r.goal-head, (p.Budget-tail)>>2+1)
			rows := p.Space.Neighbours(r.states[head:head+count], p.Order, s.doors)
			if s.growing || tail+4*rows >= cap(r.states) {
				s.makeRoom(4 * rows)
			}

			queue, parents, seen := r.states[:cap(r.states)], r.parents[:cap(r.states)], s.seen
			for i := range s.doors[:rows] {
				doors := &s.doors[i]
				parent := uint32(head) + doors.From
				// "If not seen, mark and push", without a branch for the processor to guess:
				// write at the tail in any case, and keep it only if the state is new.
				visit := func(next State) {
					queue[tail], parents[tail] = next, parent
					tail += int(1 - seen[next])
					seen[next] = 1
				}
				visit(doors.To[0])
				visit(doors.To[1])
				visit(doors.To[2])
				visit(doors.To[3])
			}

			firstNew := len(r.states)
			r.states, r.parents, r.steps = r.states[:tail], r.parents[:tail], head+count
			n -= count
			for _, goal := range p.Goals {
				if seen[goal] != 0 {
					s.noteGoal(goal, firstNew)
				}
			}
		}
	}
	return r.status
}

// noteGoal remembers where in the queue a goal was pushed, so that no pop needs a test of its
// own: the search has found the goal when the head gets there.
func (s *BFS) noteGoal(goal State, from int) {
	if r := &s.rec; from < r.goal {
		if i := slices.Index(r.states[from:], goal); i >= 0 {
			r.goal = min(r.goal, from+i)
		}
	}
}

// Reset starts a new search in the memory of the last, whose recording it overwrites.
func (s *BFS) Reset(p Problem) { s.resetFrom(p, []State{p.Start}) }

func (s *BFS) resetFrom(p Problem, roots []State) {
	if p.Budget <= 0 || p.Budget > math.MaxInt32 {
		p.Budget = math.MaxInt32
	}
	size, final := p.Space.Size()
	s.problem, s.growing = p, !final
	s.seen = zeroed(s.seen, size)
	if s.doors == nil {
		s.doors = make([]Doors, batch*MaxDoorRows)
	}

	r := &s.rec
	*r = Recording{states: r.states[:0], parents: r.parents[:0], layers: r.layers[:0], goal: none, twin: none}
	s.reserve(max(min(size, p.Budget), len(roots)) + 4*batch*MaxDoorRows + 1)
	for _, root := range roots {
		if s.seen[root] == 0 {
			s.seen[root] = 1
			r.states, r.parents = append(r.states, root), append(r.parents, 0)
		}
	}
	r.roots = len(r.states)
	for _, goal := range p.Goals {
		s.noteGoal(goal, 0)
	}
}

// makeRoom grows the queue to take more states, and the visited set to the size of the space.
func (s *BFS) makeRoom(more int) {
	if need := len(s.rec.states) + more + 1; need > cap(s.rec.states) {
		s.reserve(max(need, min(4*need, s.problem.Budget+4*batch*MaxDoorRows)))
	}
	size, _ := s.problem.Space.Size()
	s.seen = extended(s.seen, size)
}

func (s *BFS) reserve(capacity int) {
	if r := &s.rec; capacity > cap(r.states) {
		r.states = append(make([]State, 0, capacity), r.states...)
		r.parents = append(make([]uint32, 0, capacity), r.parents...)
	}
}

func (s *BFS) hasSeen(state State) bool { return int(state) < len(s.seen) && s.seen[state] != 0 }

// zeroed returns size zeros, in the memory of old if it is large enough.
func zeroed[T any](old []T, size int) []T {
	if cap(old) < size {
		return make([]T, size)
	}
	clear(old[:size])
	return old[:size]
}

// extended pads list with zeros to at least size.
func extended[T any](list []T, size int) []T {
	if size <= len(list) {
		return list
	}
	return append(list, make([]T, size-len(list))...)
}
