package main

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"tilemaze/solver/format"
	"tilemaze/solver/maze"
)

// benchmarkSolve times a whole run of the command: reading, searching and printing.
func benchmarkSolve(b *testing.B, input string, flags ...string) {
	b.ReportAllocs()
	for b.Loop() {
		if status := run(append([]string{"solve"}, flags...), strings.NewReader(input), io.Discard, io.Discard); status != exitAnswered {
			b.Fatalf("status %d", status)
		}
	}
}

func BenchmarkManyCases(b *testing.B) {
	b.Run("one-31-move-board", func(b *testing.B) { benchmarkSolve(b, "8 6 7 2 5 4 3 x 1", "--format", "hdu1043") })
	for _, file := range [][2]string{{"hdu1043", "1000"}, {"hdu3567", "200"}} {
		input, _, _ := tilemaze("", "generate", "--format", file[0], "--count", file[1])
		b.Run(file[1]+"-"+file[0], func(b *testing.B) { benchmarkSolve(b, input, "--format", file[0]) })
	}
}

func BenchmarkLargeMaze(b *testing.B) {
	for _, side := range []int{1024, 2048, 4096} {
		b.Run(fmt.Sprint(side), func(b *testing.B) {
			m := maze.Generate(maze.Loops, side, side, 1)
			input, err := format.Write("acwing844", format.Case{Maze: m, To: m.Goals()})
			if err != nil {
				b.Fatal(err)
			}
			benchmarkSolve(b, input)
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*side*side), "ns/cell")
		})
	}
}
