package check

import (
	"slices"

	"tilemaze/solver"
)

// judgeList judges a list of cells or boards. Unless the answer says which it is, a list is a
// path if it can be walked, and a pop order if it follows a BFS across a jump, comes back to
// the start, or jumps often.
func (k *checker) judgeList(list []place, f form) Verdict {
	jumps, firstJump := 0, len(list)
	for i := 1; i < len(list) && k.pacer.Proceed(16); i++ {
		if _, ok := k.between(list[i-1], list[i]); !ok {
			jumps, firstJump = jumps+1, min(firstJump, i)
		}
	}
	if f == pathForm || f == listForm && jumps == 0 {
		return k.judgePath(list)
	}
	best := k.fitBFS(k.Problem(), list)
	followed := best.same == len(list) || jumps > 1 && best.same > firstJump
	returns := list[0] == k.start() && slices.Contains(list[1:], list[0])
	if f == popsForm || followed || (returns || jumps > 1 && 3*jumps >= len(list)) && !k.wraps(list) {
		return k.judgePops(list, best)
	}
	return k.judgePath(list)
}

// walk turns a path into moves, as far as it is unbroken, and tells how many of its places that
// takes. The start itself may be left out.
func (k *checker) walk(list []place) (moves []solver.Move, used int) {
	at := k.start()
	if list[0] == at {
		used = 1
	}
	for ; used < len(list) && k.pacer.Proceed(16); used++ {
		m, ok := k.between(at, list[used])
		if !ok {
			break
		}
		moves, at = append(moves, m), list[used]
	}
	return moves, used
}

func (k *checker) isSolution(list []place) bool {
	moves, used := k.walk(list)
	return used == len(list) && k.solves(moves)
}

// wraps reports whether boards are a solution if the blank may wrap between rows.
func (k *checker) wraps(list []place) bool {
	if k.Maze != nil || list[0] != k.start() || !k.isGoal(list[len(list)-1]) {
		return false
	}
	moves := solver.Order{}.Moves()
	for i := 1; i < len(list); i++ {
		leads := func(m solver.Move) bool {
			next, ok := slideWrapping(list[i-1].board, m)
			return ok && next == list[i].board
		}
		if !slices.ContainsFunc(moves[:], leads) {
			return false
		}
	}
	return true
}

func (k *checker) judgePath(list []place) Verdict {
	moves, used := k.walk(list)
	end, legal := k.replay(moves)
	var v Verdict
	switch {
	case used == len(list) && legal == len(moves) && k.isGoal(end):
		return k.judgeLength(moves)
	case used == len(list) || legal < len(moves):
		v = k.stumble(end, moves, legal)
	case used == 0:
		v = finding(false, sayOtherStart.With(k.name(list[0]), k.name(end)))
	default:
		v = finding(false, sayJump.With(legal+1, k.name(end), k.name(list[used])))
		v.Moves = moves
	}
	for _, r := range k.rewritings() {
		if k.isSolution(mapped(list, r.undo)) {
			v.add(r.mistake)
		}
	}
	if k.isSolution(reversed(list)) {
		v.add(mistakeBackwards.With())
	}
	if k.wraps(list) {
		v.add(mistakeWraps.With())
	}
	if k.Maze == nil && used == len(list) && legal > 0 && slices.Contains(k.otherGoals(), end.board) {
		v.add(mistakeGoal.With(k.name(end)))
	}
	return v
}
