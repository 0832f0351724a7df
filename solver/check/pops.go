package check

import (
	"slices"

	"tilemaze/solver"
)

// fit is how far a list of pops follows a search.
type fit struct {
	order solver.Order
	same  int    // the pops that agree
	next  *place // what the search pops after those, unless its queue is empty
}

func (k *checker) fitBFS(p solver.Problem, list []place) fit {
	return k.fitOrders(p, k.placeOf(p.Space), list)
}

// fitOrders finds the order of neighbours in which a BFS agrees with the list for longest. The
// search has no goal, since a program may go on past it.
func (k *checker) fitOrders(p solver.Problem, placeOf func(solver.State) place, list []place) fit {
	p.Goals = nil
	best := fit{same: -1}
	var search solver.BFS
	for _, p.Order = range solver.Orders() {
		search.Reset(p)
		rec, f := search.Recording(), fit{order: p.Order}
		for ; k.pacer.Proceed(32); f.same++ {
			for f.same == rec.Len() && rec.Status() == solver.Running {
				search.Run(slice / 8)
			}
			if f.same == rec.Len() {
				break
			}
			if next := placeOf(rec.State(f.same)); f.same == len(list) || next != list[f.same] {
				f.next = &next
				break
			}
		}
		if f.same > best.same {
			best = f
		}
		if size, _ := p.Space.Size(); best.same == len(list) || !k.pacer.Proceed(size/64) {
			break
		}
	}
	return best
}

func (k *checker) judgePops(list []place, best fit) Verdict {
	var v Verdict
	switch {
	case best.same == len(list) && (best.next == nil || k.isGoal(*best.next) || slices.ContainsFunc(list, k.isGoal)):
		v = finding(true, sayRightPops.With(len(list), best.order))
	case best.same == len(list):
		v = finding(true, sayRightSoFar.With(len(list), best.order, k.name(*best.next)))
	case best.next == nil:
		v = finding(false, sayPopAfterEnd.With(best.same+1, k.name(list[best.same]), best.order))
	default:
		v = finding(false, sayOtherPop.With(best.same+1, k.name(list[best.same]), best.order, k.name(*best.next)))
	}
	v.IsPopOrder, v.Order, v.Pop = true, best.order, best.same
	if !v.Right {
		k.explainPops(&v, list)
	}
	return v
}

func (k *checker) explainPops(v *Verdict, list []place) {
	p := k.Problem()
	placeOf, space := k.placeOf(p.Space), &unmarked{Space: p.Space, start: p.Start}
	unmarkedPlace := func(s solver.State) place { return placeOf(space.real(s)) }
	switch earlier := slices.Index(list[:v.Pop], list[v.Pop]); {
	case earlier == 0 && k.fitOrders(solver.Problem{Space: space}, unmarkedPlace, list).same == len(list):
		v.add(mistakeUnmarked.With())
	case earlier >= 0:
		v.add(mistakeTwice.With(earlier + 1))
	}
	for _, r := range k.rewritings() {
		if k.fitBFS(p, mapped(list, r.undo)).same == len(list) {
			v.add(r.mistake)
		}
	}
	if k.Maze == nil && k.fitBFS(k.wrappingProblem(), list).same == len(list) {
		v.add(mistakeWraps.With())
	}
	if k.followsStack(p, list) {
		v.add(mistakeStack.With())
	}
}

// followsStack reports whether the list begins a depth-first search, in any order of neighbours.
func (k *checker) followsStack(p solver.Problem, list []place) bool {
	// A few hundred pops are proof enough, and a space of millions is not worth 24 searches.
	const proof, largest = 256, 1 << 20
	if size, _ := p.Space.Size(); size > largest {
		return false
	}
	list, placeOf := list[:min(len(list), proof)], k.placeOf(p.Space)
	p.Goals, p.Budget = nil, 4*len(list)+1
	for _, p.Order = range solver.Orders() {
		rec, same := k.run(solver.New(solver.DepthFirst, p)), 0
		for same < min(len(list), rec.Steps()) && placeOf(rec.State(rec.Popped(same))) == list[same] {
			same++
		}
		if same == len(list) {
			return true
		}
	}
	return false
}
