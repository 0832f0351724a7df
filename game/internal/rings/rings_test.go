package rings

import (
	"math"
	"testing"
	"time"

	"tilemaze/game/internal/jobs"
	"tilemaze/solver"
	"tilemaze/solver/tiles"
)

func layOut(t *testing.T, algorithm solver.Algorithm, board string) (*solver.Recording, *Layout) {
	t.Helper()
	b, err := tiles.Parse(board)
	if err != nil {
		t.Fatal(err)
	}
	space, goal := tiles.NewSpace(b), tiles.BlankLast(b.Rows(), b.Cols())
	p := tiles.NewProblem(space, b, goal)
	p.Estimate = tiles.Manhattan.Estimate(space, goal)
	rec := solver.Finish(solver.New(algorithm, p))
	var l *Layout
	var r jobs.Runner
	r.Start("layout", func(task *jobs.Task) func() {
		l = New(rec, task)
		return nil
	})
	r.Run(time.Hour)
	return rec, l
}

func TestLayout(t *testing.T) {
	for _, algorithm := range solver.Algorithms() {
		for _, board := range []string{"1,2/3,0", "1,2/0,3", "0,3/2,1", "2,1,3/4,5,0", "4,5,0/1,2,3", "8,6,7/2,5,4/3,0,1"} {
			t.Run(string(algorithm)+" "+board, func(t *testing.T) {
				rec, l := layOut(t, algorithm, board)
				if len(l.Rooms) != rec.Len() {
					t.Fatalf("%d rooms for %d entries", len(l.Rooms), rec.Len())
				}
				for ring := range l.Rings() {
					checkRing(t, rec, l, ring)
				}
				if l.At(-1, 0) != -1 || l.At(l.Rings(), 0) != -1 {
					t.Error("there are rooms outside the rings")
				}
				if forward, backward, met := rec.Meeting(); met && math.Abs(math.Remainder(l.Middle(forward)-l.Middle(backward), Turn)) > 1 {
					t.Error("the halves meet at different angles")
				}
			})
		}
	}
}

func checkRing(t *testing.T, rec *solver.Recording, l *Layout, ring int) {
	twist, inwards := 0, -1
	if ring >= l.Outer {
		twist, inwards = l.Twist, 1
	}
	free := uint32(0)
	for _, room := range l.Rooms[l.First[ring]:l.First[ring+1]] {
		entry, begin, end := int(room), l.Begin[room], l.End[room]
		if l.Ring(entry) != ring || begin < free || end <= begin || end > Turn {
			t.Fatalf("entry %d, from %d to %d, is empty, overlaps or is in the wrong ring", entry, begin, end)
		}
		if parent := rec.Parent(entry); parent >= 0 && (l.Ring(parent) != ring+inwards || begin < l.Begin[parent] || end > l.End[parent]) {
			t.Fatalf("entry %d is not inside the angle of its parent", entry)
		}
		for _, angle := range []int{int(begin) + twist, int(end) - 1 + twist, int(l.Middle(entry)) - Turn} {
			if got := l.At(ring, angle); got != entry {
				t.Fatalf("the room at %d in ring %d is %d, want %d", angle, ring, got, entry)
			}
		}
		if begin > free && l.At(ring, int(free)+twist) != -1 {
			t.Fatalf("there is a room in the gap before entry %d", entry)
		}
		free = end
	}
}
