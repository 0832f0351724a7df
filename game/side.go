package game

import (
	"sort"

	"tilemaze/solver"
	"tilemaze/solver/maze"
)

// slideSeconds is how long a move is animated.
const slideSeconds = 0.13

// Side is the puzzle or the maze: a problem, the player's walk through it, and a search of it.
type Side struct {
	Name string // "puzzle" or "maze"
	Setup
	Walk
	Editor
	Guide
	Playback
	Note Message // said once, until the next change

	// Before is the place that an animation is leaving, after BeforeMoves moves of the walk.
	Before      Place
	BeforeMoves int
	Slid        float64 // how far the animation has come, from 0 to 1

	Changes  int         // grows with every change to the setup
	Revision int         // grows when the whole setup is replaced
	Painted  []maze.Cell // the cells painted or erased since then

	game *Game
}

// Walk is the player's history: a list and a cursor.
type Walk struct {
	Places []Place // the start, then the place after each move, undone ones included
	Moves  int     // moves made and not undone

	moves []solver.Move
	stops []int // the values of Moves at which each gesture began and ended
}

// Here is where the player stands.
func (w *Walk) Here() Place { return w.Places[w.Moves] }

// Solved reports whether the player has walked to the goal.
func (s *Side) Solved() bool { return s.Moves > 0 && s.IsGoal(s.Here()) }

// Loading reports whether a new setup is on its way.
func (s *Side) Loading() bool { return s.game.jobs.Running(s.job("setup")) }

func (s *Side) job(kind string) string { return s.Name + " " + kind }

// load replaces the problem, and with it the walk and the search.
func (s *Side) load(setup Setup) {
	s.game.jobs.Cancel(s.job("setup"))
	s.Editor = Editor{Editing: s.Editing, Caret: setup.Start().Cell}
	s.Playback = Playback{}
	s.game.stopPlaying()
	s.replace(setup)
}

// replace swaps the setup for another and leaves the cursor of the search where it is.
func (s *Side) replace(setup Setup) {
	s.Setup, s.Painted = setup, nil
	s.Revision++
	s.changed(nil)
}

// changed drops everything that was worked out from the setup, and walks the given moves again
// as far as they still go.
func (s *Side) changed(moves []solver.Move) {
	s.animate()
	s.Walk = Walk{Places: []Place{s.Start()}, stops: []int{0}}
	for _, m := range moves {
		if !s.advance(m) {
			break
		}
		s.stops = append(s.stops, s.Moves)
	}
	s.BeforeMoves = s.Moves
	s.Changes++
	s.forgetAnswers()
	s.dropReplay()
	s.origin, s.Note = s.Here(), Message{}
	s.game.jobs.Cancel(s.job("code"))
	s.game.forgetFindings(s)
}

// walk makes moves as one gesture, as far as they are possible. Every kind of input ends here.
func (s *Side) walk(moves ...solver.Move) {
	if len(moves) == 0 {
		return
	}
	if _, ok := s.Step(s.Here(), moves[0]); !ok {
		return
	}
	s.animate()
	s.stops = s.stops[:s.stop()+1]
	for _, m := range moves {
		if !s.advance(m) {
			break
		}
	}
	s.stops = append(s.stops, s.Moves)
}

func (s *Side) advance(m solver.Move) bool {
	from := s.Here()
	next, ok := s.Step(from, m)
	if ok {
		s.Places, s.moves = append(s.Places[:s.Moves+1], next), append(s.moves[:s.Moves], m)
		s.Moves++
		s.carryAnswer(from, m, next)
	}
	return ok
}

// animate finishes any running animation and begins another from where the player stands.
func (s *Side) animate() {
	if len(s.Places) > 0 {
		s.Before, s.BeforeMoves, s.Slid = s.Here(), s.Moves, 0
	}
}

// CanUndo reports whether there is a move, or while editing an edit, to take back.
func (s *Side) CanUndo() bool {
	if s.Editing {
		return len(s.undone[back]) > 0
	}
	return s.Moves > 0
}

// CanRedo reports whether an undo can be taken back.
func (s *Side) CanRedo() bool {
	if s.Editing {
		return len(s.undone[forward]) > 0
	}
	return s.Moves < len(s.moves)
}

func (s *Side) undo() {
	if s.Editing {
		s.revert(back)
	} else if s.CanUndo() {
		s.seek(s.stops[s.stop()-1])
	}
}

func (s *Side) redo() {
	if s.Editing {
		s.revert(forward)
	} else if s.CanRedo() {
		s.seek(s.stops[s.stop()+1])
	}
}

func (s *Side) seek(moves int) {
	s.animate()
	s.Moves = moves
}

func (s *Side) moving() bool { return s.Slid < 1 || s.Want == WantSolve }

func (s *Side) tick(seconds float64) {
	s.Slid = min(s.Slid+seconds/slideSeconds, 1)
	s.playSolution(seconds)
}

func (w *Walk) stop() int { return sort.SearchInts(w.stops, w.Moves) }
