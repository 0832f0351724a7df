package check

import (
	"slices"
	"strings"

	"tilemaze/solver"
	"tilemaze/solver/format"
	"tilemaze/solver/internal/message"
	"tilemaze/solver/internal/paste"
	"tilemaze/solver/maze"
	"tilemaze/solver/tiles"
)

// The limits of an answer: enough moves to pass every cell of the largest maze, and enough
// places for every board of tiles.MaxWholeCells.
const (
	maxMoves  = maze.MaxSide * maze.MaxSide
	maxPlaces = 1 << 21
)

type form uint8

const (
	numberForm form = iota
	movesForm
	listForm // a path or a pop order
	pathForm
	popsForm
)

// answer is an answer as it was written.
type answer struct {
	form     form
	number   int  // -1 for "no solution"
	numbered bool // the moves or the list come after their length
	moves    []solver.Move
	list     []place
}

// problem says why an answer cannot be read.
type problem = []format.Message

func (k *checker) parse(raw string) (answer, problem) {
	if len(raw) > format.MaxInput {
		return answer{}, problem{errTooLong.With()}
	}
	text, stated := cutLabels(strings.ToLower(paste.Decode([]byte(raw), k.pacer)))
	a := answer{form: stated}
	if strings.HasPrefix(strings.TrimLeft(text, `"`), "step") {
		text, a.form = poppedColumn(text), popsForm
	}
	switch strings.TrimRight(text, ".!") {
	case "-1", "unsolvable", "this puzzle is not solvable", "no solution", "impossible", "无解":
		return answer{number: -1}, nil
	case "":
		if !k.isGoal(k.start()) || a.form == popsForm {
			return a, problem{errEmpty.With()}
		}
		return answer{form: movesForm}, nil
	}
	head, _ := paste.Line(text)
	first, _ := paste.Field(head)
	if n, ok := paste.Number(first); ok && a.form != popsForm {
		_, rest, _ := strings.Cut(text, first)
		unit := strings.Trim(rest, paste.Separators)
		if slices.Contains([]string{"", "move", "moves", "step", "steps", "步"}, unit) && (k.Maze != nil || len(first) != k.Start.Cells()) {
			return answer{number: n}, nil
		}
		if startsWithMove(rest) || strings.TrimSpace(head) == first && k.isLength(first, rest) {
			a.number, a.numbered = n, true
			text = rest
		}
	}
	var trouble problem
	if startsWithMove(text) && a.form != popsForm {
		a.form = movesForm
		a.moves, trouble = k.parseMoves(text)
	} else {
		a.list, trouble = k.parseList(text)
	}
	return a, trouble
}

// isLength tells the number above a list from a board, or a row of one, without separators.
func (k *checker) isLength(field, rest string) bool {
	next, _ := paste.Line(strings.TrimSpace(rest))
	return k.Maze != nil || len(field) <= 2 && len(field) != len(next)
}

// cutLabels drops code fences and labels such as "Case 1:", and notes "path:" and "pops:".
func cutLabels(text string) (string, form) {
	stated := listForm
	text = strings.TrimSpace(text)
	if strings.HasPrefix(text, "```") {
		_, text = paste.Line(text)
		text = strings.TrimSpace(strings.TrimSuffix(text, "```"))
	}
	for range 3 {
		head, _ := paste.Line(text)
		head, _, _ = strings.Cut(head, ":")
		switch strings.TrimRight(head, " #0123456789") {
		case "path":
			stated = pathForm
		case "pops":
			stated = popsForm
		case "case", "answer", "output", "sample output", "输出", "输出样例", "样例输出":
		default:
			return text, stated
		}
		text = strings.TrimSpace(strings.TrimPrefix(text[len(head):], ":"))
	}
	return text, stated
}

// poppedColumn keeps the second column of a worksheet: step, popped, distance, pushed.
func poppedColumn(text string) string {
	header, text := paste.Line(text)
	delimiter := ","
	if i := strings.IndexAny(header, ",;\t"); i >= 0 {
		delimiter = header[i : i+1]
	}
	var column strings.Builder
	for text != "" {
		var row string
		row, text = paste.Line(text)
		_, row, _ = strings.Cut(row, delimiter)
		end := delimiter
		if row = strings.TrimLeft(row, " "); strings.HasPrefix(row, `"`) {
			row, end = row[1:], `"`
		}
		popped, _, _ := strings.Cut(row, end)
		column.WriteString(popped + "\n")
	}
	return strings.TrimSpace(column.String())
}

// moveWords holds the ways to write each move, the longer before its own prefix.
var moveWords = [4][]string{
	solver.Up:    {"up", "u", "上", "↑"},
	solver.Right: {"right", "r", "右", "→"},
	solver.Down:  {"down", "d", "下", "↓"},
	solver.Left:  {"left", "l", "左", "←"},
}

// filler may stand between the items of an answer.
const filler = paste.Separators + "\r\n()[]{}->/|"

func cutMove(text string) (m solver.Move, rest string, ok bool) {
	for m, words := range moveWords {
		for _, word := range words {
			if rest, ok := strings.CutPrefix(text, word); ok {
				return solver.Move(m), rest, true
			}
		}
	}
	return 0, text, false
}

func startsWithMove(text string) bool {
	_, _, ok := cutMove(strings.TrimLeft(text, filler))
	return ok
}

// cutNumber takes the digits from the front of text.
func cutNumber(text string) (digits, rest string) {
	end := 0
	for end < len(text) && paste.IsDigit(text[end]) {
		end++
	}
	return text[:end], text[end:]
}

func unexpected(text string) problem {
	line, _ := paste.Line(text)
	return problem{errUnexpected.With(message.Quote(line))}
}

func (k *checker) parseMoves(text string) ([]solver.Move, problem) {
	var moves []solver.Move
	for text = strings.TrimLeft(text, filler); text != "" && k.pacer.Proceed(8); text = strings.TrimLeft(text, filler) {
		m, rest, ok := cutMove(text)
		digits, rest := cutNumber(rest)
		times := 1
		if digits != "" {
			times, _ = paste.Number(digits)
		}
		switch {
		case !ok || times == 0:
			return nil, unexpected(text)
		case times > maxMoves-len(moves):
			return nil, problem{errTooLong.With()}
		}
		for range times {
			moves = append(moves, m)
		}
		text = rest
	}
	return moves, nil
}

// parseList reads numbers, whatever stands between them, and takes them a place at a time.
func (k *checker) parseList(text string) ([]place, problem) {
	size := 2
	if k.Maze == nil {
		size = k.Start.Cells()
	}
	var list []place
	var values []int
	for text != "" && k.pacer.Proceed(16) {
		digits, _ := cutNumber(text[:min(len(text), 32)])
		rest := text[len(digits):]
		switch {
		case k.Maze == nil && size <= tiles.MaxWholeCells && digits != "":
			// A board kept as a decimal number loses a leading blank.
			if len(values) == 0 && len(digits) == size-1 && !strings.Contains(digits, "0") && (rest == "" || !isBlank(rest[0])) {
				values = append(values, 0)
			}
			values, rest = append(values, int(digits[0]-'0')), text[1:]
		case digits != "":
			value, ok := paste.Number(digits)
			if !ok {
				return nil, unexpected(text)
			}
			values = append(values, value)
		case k.Maze == nil && isBlank(text[0]):
			values, rest = append(values, 0), text[1:]
		case k.Maze != nil && strings.HasPrefix(text, "-1") && (len(text) == 2 || !paste.IsDigit(text[2])):
			values, rest = append(values, -1), text[2:]
		case strings.HasPrefix(text, "→"):
			rest = text[len("→"):]
		case strings.IndexByte(filler, text[0]) >= 0:
			rest = text[1:]
		default:
			return nil, unexpected(text)
		}
		if text = rest; len(values) < size {
			continue
		}
		p, ok := k.placeFrom(values)
		switch {
		case !ok:
			return nil, problem{errNotBoard.With(len(list)+1, k.Start.Rows(), k.Start.Cols())}
		case len(list) == maxPlaces:
			return nil, problem{errTooLong.With()}
		}
		list, values = append(list, p), values[:0]
	}
	if len(values) > 0 || len(list) == 0 {
		return nil, problem{errCutShort.With(len(list)+1, len(values), size)}
	}
	return list, nil
}

func isBlank(b byte) bool { return strings.IndexByte("x_*.", b) >= 0 }

func (k *checker) placeFrom(values []int) (place, bool) {
	if k.Maze != nil {
		return place{cell: maze.Cell{Row: values[0], Col: values[1]}}, true
	}
	for i := range values {
		if values[i] == len(values) { // the highest number may stand for the blank
			values[i] = 0
		}
	}
	b, err := tiles.New(k.Start.Rows(), k.Start.Cols(), values)
	return place{board: b}, err == nil
}
