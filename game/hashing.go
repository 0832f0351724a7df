package game

import (
	"tilemaze/game/internal/chains"
	"tilemaze/game/internal/jobs"
	"tilemaze/solver"
)

const hashJob = "hash"

// hashing is the puzzle's search done over again with a chained hash table as its visited set.
type hashing struct {
	replay  *Replay
	modulus int
	*tally  // nil until worked out
}

type tally struct {
	table       *chains.Table
	nodes       []uint32 // by entry: its state's node
	inserts     []uint32 // by entry: the inserts made once it has been pushed
	comparisons []uint64 // by cursor: the comparisons made so far
}

func (g *Game) keepHashing() {
	s, h := g.Puzzle, &g.hashing
	if g.Tab != "visited" || !s.Ready() {
		g.jobs.Cancel(hashJob)
		*h = hashing{}
	} else if h.replay != s.Replay || h.modulus != g.Modulus {
		*h = hashing{replay: s.Replay, modulus: g.Modulus}
		replay, modulus := s.Replay, g.Modulus
		g.jobs.Start(hashJob, func(task *jobs.Task) func() {
			t := hash(replay, modulus, task)
			return func() { h.tally = t }
		})
	}
}

func hash(r *Replay, modulus int, task *jobs.Task) *tally {
	t := &tally{table: chains.New(modulus, r.Len()), nodes: make([]uint32, 0, r.Len()),
		inserts: make([]uint32, 0, r.Len()), comparisons: make([]uint64, 0, r.Steps()+1)}
	made, inserts := 0, 0
	push := func() {
		entry := len(t.nodes)
		if first, _ := r.Entries(r.State(entry)); first < entry {
			made += t.table.Cost(int(t.nodes[first]))
			t.nodes = append(t.nodes, t.nodes[first])
		} else {
			node, cost := t.table.Insert(chains.Key(r.Place(entry).Board))
			t.nodes, made, inserts = append(t.nodes, uint32(node)), made+cost, node
		}
		t.inserts = append(t.inserts, uint32(inserts))
	}
	for len(t.nodes) < r.Reached(0) {
		push()
	}
	states, doors := make([]solver.State, 1), make([]solver.Doors, solver.MaxDoorRows)
	for k := 0; task.Tick(); k++ {
		if t.comparisons = append(t.comparisons, uint64(made)); k == r.Steps() {
			break
		}
		if r.Expanded(k+1) == r.Expanded(k) {
			continue // A* popped a state that it had expanded already
		}
		states[0] = r.State(r.Popped(k))
		r.question.Space.Neighbours(states, r.question.Order, doors)
		for _, next := range doors[0].To {
			if entry := len(t.nodes); entry < r.Len() && r.State(entry) == next && r.PushedAt(entry) == k+1 {
				push()
			} else if next != states[0] {
				first, _ := r.Entries(next)
				made += t.table.Cost(int(t.nodes[first]))
			}
		}
	}
	return t
}

// Lookup is how the chained hash table answers "have I seen this?" at the cursor.
type Lookup struct {
	Table       *chains.Table
	Inserts     int // made so far, this look-up's included
	Longest     int
	Comparisons int // made by the whole search so far

	Asked    bool // false at a wall, and when the frontier is empty
	Key      uint64
	Node     int  // the key's node
	Inserted bool // the key was new
	Compared int  // nodes compared with the key
}

// Subject returns the place that the visited set is being asked about: the neighbour just
// tried, or else the state being expanded. The side must be Ready.
func (s *Side) Subject() (door Door, ok bool) {
	if tried := s.Tried(); len(tried) > 0 {
		door = tried[len(tried)-1]
		return door, door.Outcome != Wall
	}
	if entry := s.Current(); entry >= 0 {
		return Door{To: s.Replay.Place(entry), Entry: entry, Outcome: Seen}, true
	}
	return Door{}, false
}

// Lookup returns the puzzle's look-up at the cursor, once the Visited set tab has its table.
func (g *Game) Lookup() (Lookup, bool) {
	s, t := g.Puzzle, g.hashing.tally
	if t == nil || g.hashing.replay != s.Replay || !s.Ready() {
		return Lookup{}, false
	}
	l := Lookup{Table: t.table, Inserts: int(t.inserts[s.Replay.Reached(s.Cursor())-1]), Comparisons: int(t.comparisons[s.Cursor()])}
	ask := func(door Door) {
		l.Node = int(t.nodes[door.Entry])
		l.Key, l.Inserted = t.table.Key(l.Node), l.Node > l.Inserts
		l.Compared = t.table.Length(t.table.Head(t.table.Bucket(l.Key), l.Inserts))
		if l.Inserted {
			l.Inserts = l.Node
		} else {
			l.Compared -= t.table.Length(l.Node) - 1
		}
	}
	tried := s.Tried()
	for _, door := range tried {
		if door.Outcome != Wall {
			ask(door)
			l.Comparisons += l.Compared
		}
	}
	subject, asked := s.Subject()
	if l.Asked = asked; asked && len(tried) == 0 {
		ask(subject)
	}
	l.Longest = t.table.Longest(l.Inserts)
	return l, true
}
