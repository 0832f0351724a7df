package programs_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"tilemaze/game/internal/programs"
	"tilemaze/solver"
	"tilemaze/solver/maze"
	"tilemaze/solver/random"
	"tilemaze/solver/tiles"
)

// toolchains say how to run each language. The answer alone would not show a wrong tie-break in
// a search that is optimal anyway, so the statement dot is added to count the pops.
var toolchains = map[programs.Language]struct {
	tool, file, dot string
	compile         []string
}{
	programs.CPP:    {"g++", "main.cpp", `cout << '.';`, []string{"-std=c++11", "-pipe", "-Wall", "-Wextra", "-Werror", "-o", "main.exe", "main.cpp"}},
	programs.Go:     {"go", "main.go", `dots = append(dots, '.')`, []string{"build", "-ldflags=-s -w", "-o", "main.exe", "main.go"}},
	programs.Python: {"python3", "main.py", `print(end=".")`, nil},
}

func TestProgramsSearchAsTheSolverDoes(t *testing.T) {
	eachListing(t, []programs.Language{programs.Python, programs.CPP, programs.Go}, func(t *testing.T, l listing) {
		program := build(t, l)
		cases := mazeCases()
		if l.puzzle {
			cases = puzzleCases(t)
		}
		for _, c := range cases {
			rec := solver.Finish(solver.New(l.algorithm, c.problem))
			pops := rec.Steps()
			if rec.Status() == solver.Found && l.algorithm != solver.Bidirectional {
				pops++ // the goal's own
			}

			output := run(t, "", c.input, program...)
			answer := strings.TrimLeft(output, ".")
			if dots := len(output) - len(answer); strings.TrimSpace(answer) != strconv.Itoa(rec.Length()) || dots != pops {
				t.Errorf("printed %q after %d pops, want %d after %d, for\n%s", answer, dots, rec.Length(), pops, c.input)
			}
		}
	})
}

// build returns the command that runs a listing. It takes the Chinese one, which has the same
// code and also shows that the compiler accepts the comments.
func build(t *testing.T, l listing) []string {
	t.Helper()
	chain := toolchains[l.language]
	if _, err := exec.LookPath(chain.tool); err != nil {
		if os.Getenv("CI") == "true" {
			t.Fatal(err)
		}
		t.Skipf("skipped: %v", err)
	}

	lines := l.lines("zh")
	pop := slices.IndexFunc(lines, func(line programs.Line) bool { return line.Phase == programs.Pop })
	indent := strings.TrimSuffix(lines[pop].Text, strings.TrimSpace(lines[pop].Text))
	lines = slices.Insert(lines, pop, programs.Line{Text: indent + chain.dot})
	source, dir := join(lines), t.TempDir()
	if l.language == programs.Go { // its output has no buffer, so the dots wait for the answer
		source = strings.Replace(source, "fmt.Println(solve())", "moves := solve(); fmt.Println(string(dots), moves)", 1) + "var dots []byte\n"
	}
	if err := os.WriteFile(filepath.Join(dir, chain.file), []byte(source), 0o600); err != nil {
		t.Fatal(err)
	}
	if chain.compile == nil {
		// A version manager's wrapper can take longer to start than a case takes to run.
		interpreter := strings.TrimSpace(run(t, "", "", chain.tool, "-c", "import sys; print(sys.executable)"))
		return []string{interpreter, "-I", "-S", filepath.Join(dir, chain.file)}
	}
	run(t, dir, "", append([]string{chain.tool}, chain.compile...)...)
	return []string{filepath.Join(dir, "main.exe")}
}

func run(t *testing.T, dir, input string, command ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), command[0], command[1:]...)
	cmd.Dir, cmd.Stdin = dir, strings.NewReader(input)
	output, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v\n%s", command, err, strings.TrimLeft(string(output), "."))
	}
	return string(output)
}

type testCase struct {
	input   string
	problem solver.Problem
}

func mazeCases() []testCase {
	mazes := []*maze.Maze{
		drawn("01000", "01010", "00000", "01110", "00010"),
		drawn("0"),
		drawn("01", "10"),
		drawn("000", "110"),
		drawn("0000", "0001", "0010"),
		maze.Generate(maze.Loops, 100, 100, 1),
	}
	for seed := range uint64(4) {
		mazes = append(mazes, maze.Generate(maze.Scattered, 19, 30, seed))
	}
	var cases []testCase
	for _, m := range mazes {
		var input strings.Builder
		fmt.Fprintln(&input, m.Rows(), m.Cols())
		for row := range m.Rows() {
			cells := slices.Repeat([]string{"0"}, m.Cols())
			for col := range cells {
				if m.Wall(maze.Cell{Row: row, Col: col}) {
					cells[col] = "1"
				}
			}
			fmt.Fprintln(&input, strings.Join(cells, " "))
		}
		cases = append(cases, testCase{input.String(), m.Problem(m.Start())})
	}
	return cases
}

func drawn(rows ...string) *maze.Maze {
	m := maze.New(len(rows), len(rows[0]))
	for row, text := range rows {
		for col, c := range text {
			m.SetWall(maze.Cell{Row: row, Col: col}, c == '1')
		}
	}
	return m
}

func puzzleCases(t *testing.T) []testCase {
	t.Helper()
	goal, source := tiles.BlankLast(3, 3), random.New(1)
	boards := []tiles.Board{goal, goal.Swap(0, 1), tiles.Shuffle(goal, source)}
	for range 2 {
		b := goal
		for range 40 {
			b, _ = b.Slide(solver.Move(source.Below(4)))
		}
		boards = append(boards, b)
	}
	// The sample, and a board that is two moves nearer if the blank wraps between rows.
	for _, text := range []string{"2,3,4/1,5,0/7,6,8", "1,2,3/5,7,0/4,8,6"} {
		b, err := tiles.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		boards = append(boards, b)
	}
	var cases []testCase
	space := tiles.NewSpace(goal)
	for _, b := range boards {
		problem := tiles.NewProblem(space, b, goal)
		problem.Estimate = tiles.Manhattan.Estimate(space, goal)
		input := strings.NewReplacer(",", " ", "/", " ", "0", "x").Replace(b.String())
		cases = append(cases, testCase{input + "\n", problem})
	}
	return cases
}
