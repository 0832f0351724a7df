package solver_test

import (
	"fmt"

	"tilemaze/solver"
	"tilemaze/solver/maze"
	"tilemaze/solver/tiles"
)

// One search solves a maze and a sliding puzzle.
func Example() {
	m := maze.New(2, 3)
	m.SetWall(maze.Cell{Row: 1, Col: 0}, true)
	m.SetWall(maze.Cell{Row: 1, Col: 1}, true)

	board, err := tiles.Parse("2,3,4/1,5,0/7,6,8")
	if err != nil {
		panic(err)
	}

	for _, problem := range []solver.Problem{
		m.Problem(m.Start()),
		tiles.NewProblem(tiles.NewSpace(board), board, tiles.BlankLast(3, 3)),
	} {
		rec := solver.Finish(solver.NewBFS(problem))
		fmt.Println(rec.Status(), rec.Length(), solver.Spell(problem.Moves(rec.Path())))
	}
	// Output:
	// found 3 rrd
	// found 19 ullddrurdllurrdlurd
}

// A finished search can show its queue as it was after any number of pops.
func ExampleRecording_Frontier() {
	m := maze.New(2, 3)
	rec := solver.Finish(solver.NewBFS(m.Problem(m.Start())))
	for k := range rec.Steps() + 1 {
		var queue []maze.Cell
		for _, entry := range rec.Frontier(k, 10) {
			queue = append(queue, m.Cell(rec.State(entry)))
		}
		fmt.Println(k, queue)
	}
	// Output:
	// 0 [{0 0}]
	// 1 [{0 1} {1 0}]
	// 2 [{1 0} {0 2} {1 1}]
	// 3 [{0 2} {1 1}]
	// 4 [{1 1} {1 2}]
	// 5 [{1 2}]
}
