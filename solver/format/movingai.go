package format

import (
	"strings"

	"tilemaze/solver/internal/pace"
	"tilemaze/solver/internal/paste"
	"tilemaze/solver/maze"
)

func isMapHeader(text string) bool {
	fields := paste.Fields(text[:min(len(text), 40)], 3)
	return len(fields) == 2 && (strings.EqualFold(fields[0], "type") || strings.EqualFold(fields[0], "height"))
}

// readMap reads a map of the Moving AI benchmarks.
func (r *reader) readMap(lines []line) (*plan, error) {
	head, rows, cols := lines[0], -1, -1
	for ; len(lines) > 0 && !strings.EqualFold(lines[0].trimmed(), "map"); lines = lines[1:] {
		key, rest := paste.Field(lines[0].text)
		value, _ := paste.Field(rest)
		switch size, ok := paste.Number(value); {
		case ok && strings.EqualFold(key, "height"):
			head, rows = lines[0], size
		case ok && strings.EqualFold(key, "width"):
			cols = size
		case !strings.EqualFold(key, "type"):
			return nil, at(lines[0], errMapHeader.With())
		}
	}
	if rows < 0 || cols < 0 {
		return nil, at(head, errMapHeader.With())
	}
	if err := r.fits(head, rows, cols); err != nil {
		return nil, err
	}
	if lines = lines[min(len(lines), 1):]; len(lines) != rows {
		return nil, at(head, errGridHeader.With(rows, cols, len(lines), cols))
	}
	p := &plan{Maze: maze.New(rows, cols), rows: lines}
	for row, l := range lines {
		text := l.trimmed()
		for col := range min(len(text), cols) {
			switch text[col] {
			case '.', 'G', 'S':
			case '@', 'O', 'T', 'W':
				p.SetWall(maze.Cell{Row: row, Col: col}, true)
			default:
				return nil, badCell(l, col, firstRune(text[col:]))
			}
		}
		if len(text) != cols {
			return nil, at(l, errMapRow.With(len(text), cols))
		}
		if !r.pacer.Proceed(2 * cols) {
			return nil, errAbandoned.With()
		}
	}
	r.Format = "movingai"
	return p, nil
}

// IsScenario reports whether data is a Moving AI .scen file, which belongs in Options.Scenario.
func IsScenario(data []byte) bool {
	text := paste.Decode(data[:min(len(data), 256)], new(pace.Pacer))
	first, rest := paste.Line(strings.TrimSpace(text))
	second, _ := paste.Line(strings.TrimSpace(rest))
	return isVersion(first) && (second == "" || strings.Contains(second, ".map") || strings.Count(second, "\t") == 8)
}

func isVersion(text string) bool {
	fields := paste.Fields(text, 3)
	return len(fields) == 2 && strings.EqualFold(fields[0], "version")
}

// readScenario makes a case of each line: bucket, map, width, height, the start's x and y, the
// goal's x and y, and a length that allows diagonals and so is of no use here.
func (r *reader) readScenario(p *plan) error {
	if r.opt.Start != "" || r.opt.Goal != "" {
		return errEndsTwice.With()
	}
	p.rows = nil
	var l line
	for text := paste.Decode(r.opt.Scenario, r.pacer); text != "" && r.pacer.Proceed(256); {
		l.text, text = paste.Line(text)
		if l.number++; l.number > maxLines || len(r.Cases) > MaxCases {
			return errTooMany.With(MaxCases, r.maxSide())
		}
		if l.trimmed() == "" || isVersion(l.text) {
			continue
		}
		c, err := p.scenarioCase(l.text)
		if err != nil {
			return textInScenario.With(textLine.With(l.number, err))
		}
		r.Cases = append(r.Cases, c)
	}
	if len(r.Cases) == 0 {
		return textInScenario.With(errEmpty.With())
	}
	p.SetStart(r.Cases[0].From)
	p.SetGoals(r.Cases[0].To...)
	return nil
}

func (p *plan) scenarioCase(text string) (Case, error) {
	// The map's name may hold spaces, so the numbers are counted from the end.
	fields := strings.Fields(text[:min(len(text), 1024)])
	if len(fields) < 9 {
		return Case{}, errScenarioLine.With()
	}
	var n [6]int
	for i := range n {
		var ok bool
		if n[i], ok = paste.Number(fields[len(fields)-7+i]); !ok {
			return Case{}, errScenarioLine.With()
		}
	}
	if n[0] != p.Cols() || n[1] != p.Rows() {
		return Case{}, errOtherMap.With(n[1], n[0], p.Rows(), p.Cols())
	}
	c := Case{Maze: p.Maze, From: maze.Cell{Row: n[3], Col: n[2]}, To: []maze.Cell{{Row: n[5], Col: n[4]}}}
	return c, p.admit(c, [2]bool{})
}
