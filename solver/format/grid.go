package format

import (
	"iter"
	"slices"
	"strings"
	"unicode/utf8"

	"tilemaze/solver/internal/paste"
	"tilemaze/solver/maze"
)

// readGrid reads a maze with one field or one character for each cell.
func (r *reader) readGrid(lines []line) (*plan, error) {
	if len(lines) == 1 {
		lines = cutHeader(lines[0])
	}
	head, header := lines[0], gridHeader(lines)
	if header != nil {
		if err := r.fits(head, header[0], header[1]); err != nil {
			return nil, err
		}
		if lines = lines[1:]; len(lines) == 0 {
			return nil, at(head, errGridHeader.With(header[0], header[1], 0, 0))
		}
	} else if r.judge.name == "acwing844" {
		return nil, at(head, errNoHeader.With())
	}
	if len(lines) == 1 {
		lines = rowsInLine(lines[0], header, r.maxSide())
	}
	digits, delimited := false, false
	for _, l := range lines {
		r.pacer.Proceed(len(l.text) / 4)
		digits = digits || strings.ContainsAny(l.text, "01")
		delimited = delimited || strings.ContainsAny(l.trimmed(), ",;\t")
	}
	read := r.readCharacters
	if digits || delimited {
		read = func(lines []line) (*plan, error) { return r.readFields(lines, digits) }
	}
	p, err := read(lines)
	if err != nil {
		return nil, err
	}
	switch size := []int{p.Rows(), p.Cols()}; {
	case header == nil:
		if digits && p.Rows() == 5 && p.Cols() == 5 && p.start == nil && p.goals == nil {
			r.Format = "poj3984"
		}
	case slices.Equal(header, size):
		if digits && p.start == nil && p.goals == nil {
			r.Format = "acwing844"
		}
	case header[0] == p.Cols() && header[1] == p.Rows() && r.judge.answer == nil:
		r.note(noteWidthFirst.With())
	default:
		return nil, at(head, errGridHeader.With(header[0], header[1], p.Rows(), p.Cols()))
	}
	p.gaps = borderGaps(p.Rows(), p.Cols(), p.Wall)
	return p, nil
}

// cutHeader parts the header from a grid whose line breaks became spaces: "2 3 0 0 0 1 1 0".
func cutHeader(l line) []line {
	_, rest := paste.Field(l.text)
	_, rest = paste.Field(rest)
	head := line{text: l.text[:len(l.text)-len(rest)], number: l.number}
	body := line{text: rest, number: l.number}
	size := numbers(head)
	if len(size) != 2 || rest == "" || slices.Max(size) <= 1 || slices.Max(size) > maze.MaxSide || size[0]*size[1] != countCells(body) {
		return []line{l}
	}
	return []line{head, body}
}

// rowsInLine finds the rows of a grid that is all on one line: by its header, between marks, or
// as the strings of an array. It gives at most limit+1 rows.
func rowsInLine(l line, header []int, limit int) []line {
	var rows []line
	first, rest := paste.Field(l.text)
	second, _ := paste.Field(rest)
	var quoted []string
	if text := strings.TrimLeft(l.text, " \t"); hasAnyPrefix(text, `"`, "'") {
		quoted = strings.SplitN(text, text[:1], 2*limit+3)
	}
	switch {
	case len(quoted) > 3 && len(quoted[1]) > 1 && !hasAnyPrefix(first, "0.", "1."):
		for i := 1; i < len(quoted); i += 2 {
			rows = append(rows, line{text: quoted[i], number: l.number})
		}
	case len(first) > 1 && len(first) == len(second) && strings.Trim(first, "01") == "":
		for _, row := range paste.Fields(l.text, limit+1) {
			rows = append(rows, line{text: row, number: l.number})
		}
	case header != nil && len(first) == 1 && second != "" && countCells(l) == header[0]*header[1] && !strings.Contains(l.text, "/"):
		for text := l.text; len(rows) < header[0]; text = rest {
			rest = text
			for range header[1] {
				_, rest = paste.Field(rest)
			}
			rows = append(rows, line{text: text[:len(text)-len(rest)], number: l.number})
		}
	default:
		return splitRows(l, limit)
	}
	return rows
}

// gridHeader returns the rows and columns that the first line announces, unless it is a row.
func gridHeader(lines []line) []int {
	header := numbers(lines[0])
	if header == nil {
		return nil
	}
	first := lines[0].trimmed()
	cellsOnly := len(header) == 1 && strings.Trim(first, "01") == "" || len(header) == 2 && max(header[0], header[1]) <= 1
	switch {
	case len(header) == 1 && len(first) > 7:
		return nil
	case cellsOnly && (first[0] == '0' || len(lines) == 1 || countCells(lines[0]) == countCells(lines[1])):
		return nil
	case cellsOnly && header[0] != len(lines)-1, len(header) == 1 && first[0] == '0':
		return nil
	}
	return []int{header[0], header[len(header)-1]}
}

// cellsOf yields each cell of a row: its fields or, if it has only one, its characters.
func cellsOf(l line) iter.Seq[string] {
	return func(yield func(string) bool) {
		field, rest := paste.Field(l.text)
		if second, _ := paste.Field(rest); second == "" {
			for field != "" {
				cell := firstRune(field)
				if field = field[len(cell):]; !yield(cell) {
					return
				}
			}
		}
		for field != "" && yield(field) {
			field, rest = paste.Field(rest)
		}
	}
}

func countCells(l line) int {
	count := 0
	for range cellsOf(l) {
		count++
	}
	return count
}

// readFields reads a 0/1 grid, or characters between commas.
func (r *reader) readFields(lines []line, digits bool) (*plan, error) {
	cols := countCells(lines[0])
	if err := r.fits(lines[0], len(lines), cols); err != nil {
		return nil, err
	}
	p := &plan{Maze: maze.New(len(lines), cols), rows: lines}
	var walls wallKinds
	for row, l := range lines {
		if err := checkDelimiters(l); err != nil {
			return nil, err
		}
		col := 0
		for field := range cellsOf(l) {
			s := fieldSymbol(field, digits)
			if s == unknown {
				return nil, badCell(l, col, field)
			}
			if s != open && col < cols {
				walls.see(s, field[0])
				if err := p.put(l, maze.Cell{Row: row, Col: col}, s); err != nil {
					return nil, err
				}
			}
			col++
		}
		if col != cols {
			return nil, at(l, errRaggedMaze.With(col, cols))
		}
		if !r.pacer.Proceed(2 * cols) {
			return nil, errAbandoned.With()
		}
	}
	r.noteWalls(walls)
	return p, nil
}

func fieldSymbol(field string, digits bool) symbol {
	if len(field) > 1 {
		// "01" is two cells run together, not the number one.
		if value, ok := paste.Number(field); ok && value <= 1 && !paste.IsDigit(field[1]) {
			return symbols['0'+value]
		}
		return unknown
	}
	s := symbols[field[0]]
	if digits && s <= wall && !paste.IsDigit(field[0]) {
		return unknown
	}
	return s
}

// checkDelimiters refuses the rows whose cells would shift or double without a trace: one with
// an empty cell, and one with decimal commas.
func checkDelimiters(l line) error {
	text := l.trimmed()
	if strings.Contains(text, ";") && strings.Contains(text, ",") {
		return at(l, errMixedSeparators.With())
	}
	for _, delimiter := range []string{",", ";", "\t"} {
		if !strings.Contains(text, delimiter) {
			continue
		}
		col := 0
		for field := range strings.SplitSeq(text, delimiter) {
			if col++; field == "" || field[0] < '#' && strings.Trim(field, ` "`) == "" {
				return at(l, errEmptyCell.With(col))
			}
		}
		break
	}
	return nil
}

// wallKinds remembers the first two characters used for walls. A second one may really be a
// path that someone drew in.
type wallKinds [2]byte

func (w *wallKinds) see(s symbol, b byte) {
	switch {
	case s != wall || b == w[0]:
	case w[0] == 0:
		w[0] = b
	default:
		w[1] = b
	}
}

func (r *reader) noteWalls(w wallKinds) {
	if w[1] != 0 {
		r.note(noteTwoWalls.With(w[0], w[1]))
	}
}

// dedent strips the indent that all lines share, and what editors leave at their ends.
func dedent(lines []line) (stripped []line, indent, width int) {
	indent = len(lines[0].text)
	for _, l := range lines {
		indent = min(indent, len(l.text)-len(strings.TrimLeft(l.text, " \t\"'")))
	}
	stripped = slices.Clone(lines)
	for i, l := range lines {
		stripped[i].text = strings.TrimRight(l.text[indent:], paste.Separators)
		width = max(width, utf8.RuneCountInString(stripped[i].text))
	}
	return stripped, indent, width
}

// readCharacters reads a maze of characters. Where the floor is drawn with spaces, a row may
// have lost those at its end.
func (r *reader) readCharacters(whole []line) (*plan, error) {
	lines, indent, width := dedent(whole)
	dotted := slices.ContainsFunc(lines, func(l line) bool { return strings.Contains(l.text, ".") })
	pitch := 1
	if width > 2 && r.opt.Reading != asPixels && !slices.ContainsFunc(lines, hasOddColumn) {
		if pitch = 2; !dotted {
			r.note(noteSpaced.With())
			r.offer(asPixels, labelPixels.With())
		}
	}
	if !dotted {
		lines = r.withOpenRows(lines, indent+width)
	}
	cols := (width + pitch - 1) / pitch
	if err := r.fits(lines[0], len(lines), cols); err != nil {
		return nil, err
	}
	p := &plan{Maze: maze.New(len(lines), cols), rows: lines}
	var walls wallKinds
	for row, l := range lines {
		for i := 0; i < len(l.text); i += pitch {
			s := symbols[l.text[i]]
			if s == unknown {
				return nil, badCell(l, i/pitch, firstRune(l.text[i:]))
			}
			walls.see(s, l.text[i])
			if err := p.put(l, maze.Cell{Row: row, Col: i / pitch}, s); err != nil {
				return nil, err
			}
		}
		if dotted && len(l.text) != len(lines[0].text) {
			return nil, at(l, errRaggedMaze.With((len(l.text)+pitch-1)/pitch, (len(lines[0].text)+pitch-1)/pitch))
		}
		if !r.pacer.Proceed(2 * cols) {
			return nil, errAbandoned.With()
		}
	}
	if i := slices.IndexFunc(whole, func(l line) bool { return len(l.text) < indent+width }); i >= 0 {
		r.note(notePadded.With(whole[i].number, cols))
	}
	r.noteWalls(walls)
	return p, nil
}

func hasOddColumn(l line) bool {
	for i := 1; i < len(l.text); i += 2 {
		if l.text[i] != ' ' {
			return true
		}
	}
	return false
}

// withOpenRows puts back the lines of spaces that are as wide as the maze: they are open rows.
func (r *reader) withOpenRows(lines []line, width int) []line {
	var all []line
	noted := false
	for i, l := range lines {
		switch {
		case i > 0 && int(l.spaces) >= width:
			all = append(all, line{number: l.number - 1})
		case i > 0 && l.gap && !noted:
			noted = true
			r.note(noteEmptyLine.With(l.number - 1))
		}
		all = append(all, l)
	}
	return all
}
