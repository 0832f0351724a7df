//go:build js && wasm

package page

import (
	"syscall/js"

	"tilemaze/game"
	"tilemaze/solver"
	"tilemaze/solver/tiles"
)

// worker is the optimal solver in its Web Worker, which the loader looks after.
type worker struct {
	page               *page
	report             func(game.SolverReport)
	onProgress, onDone js.Func
}

func (w *worker) Solve(start, goal tiles.Board, report func(game.SolverReport)) {
	if w.report == nil {
		w.onProgress, w.onDone = js.FuncOf(w.progress), js.FuncOf(w.done)
	}
	w.report = report
	w.page.host.Call("solve", start.String(), goal.String(), w.onProgress, w.onDone)
}

func (w *worker) Cancel() { w.page.host.Call("cancelSolve") }

func (w *worker) progress(_ js.Value, args []js.Value) any {
	w.report(game.SolverReport{Building: args[0].Truthy(), Bound: args[1].Int(), Nodes: args[2].Int()})
	return nil
}

func (w *worker) done(_ js.Value, args []js.Value) any {
	report := game.SolverReport{Status: solver.Limit}
	if args[0].Get("status").String() == solver.Found.String() {
		report.Status = solver.Found
		for _, letter := range args[0].Get("moves").String() {
			m, _ := solver.ParseMove(letter)
			report.Moves = append(report.Moves, m)
		}
	}
	w.report(report)
	return nil
}
