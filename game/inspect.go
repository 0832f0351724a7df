package game

import (
	"slices"

	"tilemaze/solver"
)

// Outcome is what a search finds behind a door.
type Outcome uint8

// The outcomes of trying a neighbour.
const (
	Wall Outcome = iota
	Seen
	Fresh // new, and so pushed, if the state has been expanded
)

// Door is one neighbour of a state.
type Door struct {
	Move    solver.Move
	To      Place
	Entry   int // in the atlas, or -1
	Outcome Outcome
}

// Doors lists a place's neighbours in the search's order: as its expansion found them if that
// has begun, and otherwise as they stand now. The side must be Ready.
func (s *Side) Doors(p Place) [4]Door {
	entry := s.Replay.Find(p, s.Cursor())
	if current := s.Current(); current >= 0 && s.Replay.Place(current) == p {
		entry = current
	}
	return s.Replay.doors(s.Setup, p, entry, s.Cursor(), s.Reached())
}

func (r *Replay) doors(setup Setup, p Place, entry, k, reached int) (doors [4]Door) {
	expanded := entry >= 0 && r.Atlas.PoppedAt(entry) <= min(k, r.Steps()-1)
	for i, m := range r.question.Order.Moves() {
		door := Door{Move: m, Entry: -1}
		if to, ok := setup.Step(p, m); ok {
			first, last := r.entriesOf(to)
			door.To, door.Entry, door.Outcome = to, first, Seen
			if expanded && last >= 0 && r.Atlas.Parent(last) == entry {
				door.Entry = last
			}
			if first < 0 || expanded && r.Atlas.Parent(door.Entry) == entry || !expanded && first >= reached {
				door.Outcome = Fresh
			}
		}
		doors[i] = door
	}
	return doors
}

// Tried lists the neighbours of the current state that fine steps have tried.
func (s *Side) Tried() []Door {
	if s.Fine == 0 || !s.Ready() {
		return nil
	}
	r, k := s.Replay, s.Cursor()
	if r.Expanded(k+1) == r.Expanded(k) {
		return nil // A* popped a state that it had expanded already
	}
	doors := r.doors(s.Setup, r.Place(s.Current()), s.Current(), k, r.Reached(k))
	return doors[:s.Fine]
}

// Reached is the number of entries pushed so far, fine steps included.
func (s *Side) Reached() int {
	reached := s.Replay.Reached(s.Cursor())
	for _, door := range s.Tried() {
		if door.Outcome == Fresh {
			reached++
		}
	}
	return reached
}

// Queue lists the front of the frontier, beginning with the state being expanded.
func (s *Side) Queue(n int) []int {
	if s.Fine == 0 {
		return s.Replay.Frontier(s.Cursor(), n)
	}
	reached := s.Reached()
	rest := slices.DeleteFunc(s.Replay.Frontier(s.Cursor()+1, n+4), func(entry int) bool { return entry >= reached })
	return append([]int{s.Current()}, rest[:min(len(rest), n-1)]...)
}

// Role is what an entry is at the cursor.
type Role uint8

// The roles of an entry, in the order it takes them.
const (
	Unreached Role = iota
	Frontier
	Expanding
	Expanded
)

// Role says what an entry of the atlas is now, given Reached.
func (s *Side) Role(entry, reached int) Role {
	switch {
	case entry < 0 || entry >= reached:
		return Unreached
	case entry == s.Current():
		return Expanding
	case s.Replay.PoppedAt(entry) < s.Cursor():
		return Expanded
	}
	return Frontier
}

// Inspection is the place that the inspector's card is about.
type Inspection struct {
	Side   *Side
	Place  Place
	Pinned bool // by a click; otherwise it follows the pointer

	replay *Replay
}

// Entry returns the inspected place's entry in the atlas, or -1.
func (i *Inspection) Entry() int { return i.replay.Find(i.Place, i.Side.Cursor()) }

// Moves spells the way from the start to an entry of the atlas, or in the backward half of a
// bidirectional search from the goal. Only the last most moves are given.
func (r *Replay) Moves(entry, most int) []solver.Move {
	var path []solver.State
	for ; entry >= 0 && len(path) <= most; entry = r.Atlas.Parent(entry) {
		path = append(path, r.Atlas.State(entry))
	}
	slices.Reverse(path)
	return r.question.Moves(path)
}

func (g *Game) inspect(s *Side, p Place, pin bool) {
	if s.Ready() && (pin || g.Inspection == nil || !g.Inspection.Pinned) {
		g.Inspection = &Inspection{s, p, pin, s.Replay}
	}
}
