package panel

import (
	"errors"
	"math"
	"strconv"
	"strings"

	"tilemaze/game"
	"tilemaze/solver"
	"tilemaze/solver/format"
	"tilemaze/solver/tiles"
)

// Texts maps a key to its English and its Chinese. In a text, {0} stands for the first value,
// and {0:move|moves} for the word that suits that number.
type Texts map[string][2]string

// t returns a text in the reader's language.
func (p *Panel) t(key string, args ...any) string {
	rest := p.Texts[key][either(p.Language == "zh", 1, 0)]
	if len(args) == 0 {
		return rest
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(rest, "{")
		if out.WriteString(before); !found {
			return out.String()
		}
		var field string
		field, rest, _ = strings.Cut(after, "}")
		arg := args[field[0]-'0']
		if one, many, plural := strings.Cut(field[min(len(field), 2):], "|"); plural {
			out.WriteString(either(arg == 1 || arg == 1.0, one, many))
		} else {
			out.WriteString(p.value(arg))
		}
	}
}

func (p *Panel) value(arg any) string {
	switch arg := arg.(type) {
	case int:
		return grouped(arg)
	case float64:
		return p.count(arg)
	case game.Message:
		return p.say(arg)
	case game.Place:
		return placeName(arg)
	case error:
		if m := (format.Message{}); errors.As(arg, &m) {
			return m.In(p.Language)
		}
		return arg.Error()
	case string:
		return arg
	}
	panic("panel: a text cannot hold this kind of value")
}

func (p *Panel) say(m game.Message) string { return p.t(m.Key, m.Args...) }

func grouped(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// count writes a whole number that may be too large to be exact.
func (p *Panel) count(n float64) string {
	switch {
	case n < 1<<53:
		return grouped(int(n))
	case math.IsInf(n, 1):
		return p.t("count.beyond")
	}
	mantissa, power, _ := strings.Cut(strconv.FormatFloat(n, 'e', 1, 64), "e+")
	return p.t("count.about", mantissa, power)
}

// placeName writes a cell as "(3, 4)" and a board as "234/15_/768".
func placeName(place game.Place) string {
	if !place.IsBoard() {
		return "(" + strconv.Itoa(place.Cell.Row) + ", " + strconv.Itoa(place.Cell.Col) + ")"
	}
	var name strings.Builder
	for cell, tile := range place.Board.Tiles() {
		switch {
		case cell > 0 && cell%place.Board.Cols() == 0:
			name.WriteString("/")
		case cell > 0 && place.Board.Cells() > 10:
			name.WriteString(" ")
		}
		name.WriteString(either(tile == 0, "_", strconv.Itoa(tile)))
	}
	return name.String()
}

// figure shows a place: a small board, or a cell's coordinates.
func figure(place game.Place, class string) Node {
	if !place.IsBoard() {
		return el("span.chip"+class, placeName(place))
	}
	n := el("span.mini"+class, Attr{"role", "img"}, Attr{"aria-label", placeName(place)}, Attr{"style", "--cols:" + strconv.Itoa(place.Board.Cols())})
	for _, tile := range place.Board.Tiles() {
		n.Kids = append(n.Kids, el(either(tile == 0, "i.blank", "i"), when(tile > 0, strconv.Itoa(tile))))
	}
	return n
}

func (p *Panel) way(m solver.Move) string {
	return p.t([...]string{"way.up", "way.right", "way.down", "way.left"}[m])
}

func arrow(m solver.Move) string { return [...]string{"↑", "→", "↓", "←"}[m] }

func (p *Panel) sideName(s *game.Side) string { return p.t(either(s.Grid == nil, "puzzle", "maze")) }

// algorithmTexts are each search's short name, its full name, and what its frontier is.
var algorithmTexts = map[solver.Algorithm]struct{ short, name, frontier, waiting string }{
	solver.BreadthFirst:  {"algo.bfs.short", "algo.bfs", "frontier.queue", "stats.queue"},
	solver.Bidirectional: {"algo.bibfs.short", "algo.bibfs", "frontier.queues", "stats.queues"},
	solver.DepthFirst:    {"algo.dfs.short", "algo.dfs", "frontier.stack", "stats.stack"},
	solver.Greedy:        {"algo.greedy.short", "algo.greedy", "frontier.heap", "stats.heap"},
	solver.AStar:         {"algo.astar", "algo.astar", "frontier.heap", "stats.heap"},
}

var heuristicTexts = map[tiles.Heuristic]string{
	tiles.Manhattan: "heuristic.manhattan", tiles.Misplaced: "heuristic.misplaced", tiles.LinearConflict: "heuristic.conflict",
}

func sizeName(rows, cols int) string { return strconv.Itoa(rows) + " × " + strconv.Itoa(cols) }
