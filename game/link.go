package game

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"tilemaze/game/internal/jobs"
	"tilemaze/solver"
	"tilemaze/solver/format"
	"tilemaze/solver/maze"
	"tilemaze/solver/tiles"
)

// MaxLink is the longest link that is shared or put in the address bar.
const MaxLink = 8000

// storedMaze stands in an address for a maze that the browser keeps beside it.
const storedMaze = "stored"

// sideKeys names the keys of a link that each side has for itself.
type sideKeys struct{ moves, from, step, judge string }

func (s *Side) keys() sideKeys {
	if s.Name == s.game.Maze.Name {
		return sideKeys{"walk", "mfrom", "mstep", "mformat"}
	}
	return sideKeys{"moves", "pfrom", "pstep", "pformat"}
}

// Link returns the part of a link after its #. It is not ready while the maze is being made or
// packed. Short is the same if that is within MaxLink. Otherwise it leaves out the maze's walk and
// starts where the walker stands, or if that is not enough leaves out the maze.
func (g *Game) Link() (whole, short string, ready bool) {
	if g.Maze.code == "" || g.Maze.Loading() {
		return "", "", false
	}
	whole, mazeless := g.link(g.Maze)
	if short = whole; len(short) > MaxLink && len(g.Maze.code) < MaxLink {
		standing := *g.Maze
		standing.Walk = Walk{Places: []Place{g.Maze.Here()}}
		short, _ = g.link(&standing)
	}
	if len(short) > MaxLink {
		short = mazeless
	}
	return whole, short, true
}

// Portable reports whether a link holds its maze, and so opens in any browser.
func Portable(link string) bool { return !strings.HasSuffix(link, "maze="+storedMaze) }

func (g *Game) link(m *Side) (whole, mazeless string) {
	var pairs []string
	put := func(key, value string) {
		if value != "" {
			pairs = append(pairs, key+"="+value)
		}
	}
	put("puzzle", g.Puzzle.Board.String())
	put("goal", g.Puzzle.Goal.String())
	g.Puzzle.writeLink(put)
	// Driving one side alone puts it in focus, unless the link says otherwise.
	defaults := &Game{Settings: defaultSettings(), Transport: Transport{Speed: defaultSpeed}, Puzzle: new(Side), Focus: g.Only}
	for _, o := range options {
		if value := o.get(g); value != o.get(defaults) {
			put(o.key, value)
		}
	}
	mazeless = strings.Join(pairs, "&") + "&maze=" + storedMaze

	put("start", m.Places[0].String())
	var goals []string
	for _, goal := range m.Grid.Goals() {
		goals = append(goals, Place{Cell: goal}.String())
	}
	put("end", strings.Join(goals, "/"))
	m.writeLink(put)
	// The maze goes last, so that a link cut short is caught by the maze's own checks.
	put("maze", m.code)
	return strings.Join(pairs, "&"), mazeless
}

func (s *Side) writeLink(put func(key, value string)) {
	keys := s.keys()
	put(keys.judge, s.Judge)
	put(keys.moves, solver.Spell(s.moves[:s.Moves]))
	if s.pops == 0 && s.Fine == 0 && s.overrun == 0 {
		return
	}
	if s.origin != s.Here() {
		put(keys.from, s.origin.String())
	}
	switch {
	case s.Ended() || s.pops >= toEnd:
		put(keys.step, "end")
	case s.Fine > 0:
		put(keys.step, strconv.Itoa(s.pops)+"."+strconv.Itoa(s.Fine))
	default:
		put(keys.step, strconv.Itoa(s.pops))
	}
}

// Open shows the position in a link: the part after its #. Whatever is damaged is named in the
// Notice and left at its default, and the rest opens.
func (g *Game) Open(link string) {
	g.Lesson = nil
	g.open(link)
	g.reconcile()
}

func (g *Game) open(link string) {
	values := parseLink(link)
	g.Settings, g.Transport, g.Focus = defaultSettings(), Transport{Speed: defaultSpeed}, g.Puzzle
	g.Notice, g.Puzzle.Editing, g.Maze.Editing = Message{}, false, false
	g.Puzzle.load(g.readBoards(values))
	for _, o := range options {
		if value, ok := values[o.key]; ok && !o.set(g, value) {
			g.complain(o.key, say("link.value"))
		}
	}
	g.Puzzle.readLink(values)

	g.Maze.Playback = Playback{origin: g.Maze.Here()}
	g.jobs.Cancel(g.Maze.job("search"))
	g.jobs.Start(g.Maze.job("setup"), func(task *jobs.Task) func() {
		setup, fault := openingMaze(), Message{}
		if code, given := values["maze"]; given {
			setup, fault = decodeMaze(code, task.Pause)
		}
		if fault.Key == "" && setup.Grid != nil && setup.Grid.OpenCells() == 0 {
			fault = say("link.solid")
		}
		return func() {
			if fault.Key != "" {
				g.complain("maze", fault)
				setup, values = openingMaze(), nil
			}
			g.readEnds(setup.Grid, values)
			g.Maze.load(setup)
			g.Maze.readLink(values)
		}
	})
}

func parseLink(link string) map[string]string {
	values := map[string]string{}
	for pair := range strings.SplitSeq(strings.TrimPrefix(link, "#"), "&") {
		key, value, _ := strings.Cut(pair, "=")
		if plain, err := url.PathUnescape(value); err == nil {
			value = plain
		}
		if value != "" {
			values[key] = value
		}
	}
	return values
}

// complain names the first damaged key of a link.
func (g *Game) complain(key string, cause any) {
	if g.Notice.Key == "" {
		g.Notice = say("link.broken", key, cause)
	}
}

func (g *Game) readBoards(values map[string]string) Setup {
	setup := openingPuzzle()
	if text, given := values["puzzle"]; given {
		b, err := parseBoard(text)
		if err != nil {
			g.complain("puzzle", err)
			dependent := []string{"goal", g.Puzzle.keys().moves, g.Puzzle.keys().from, g.Puzzle.keys().step}
			for _, key := range dependent {
				delete(values, key)
			}
			return setup
		}
		setup = Setup{Board: b, Goal: tiles.BlankLast(b.Rows(), b.Cols())}
	}
	if text, given := values["goal"]; given {
		goal, err := goalFor(setup.Board, text)
		switch {
		case err != nil:
			g.complain("goal", err)
		case !goal.SameShape(setup.Board):
			g.complain("goal", say("link.shape"))
		default:
			setup.Goal = goal
		}
	}
	return setup
}

// parseBoard reads the link's own form first, which no leniency may ever change the meaning of.
func parseBoard(text string) (tiles.Board, error) {
	if b, err := tiles.Parse(text); err == nil {
		return b, nil
	}
	return format.ParseBoard(text)
}

func goalFor(b tiles.Board, text string) (tiles.Board, error) {
	named := map[string]func(rows, cols int) tiles.Board{"last": tiles.BlankLast, "first": tiles.BlankFirst, "snail": tiles.Snail}
	if build, ok := named[text]; ok {
		return build(b.Rows(), b.Cols()), nil
	}
	return parseBoard(text)
}

// readEnds sets the start and the goals, and sees that they are on open cells.
func (g *Game) readEnds(m *maze.Maze, values map[string]string) {
	cells := func(key string, fallback []maze.Cell, most, scanFrom, scanBy int) []maze.Cell {
		list := fallback
		if text, given := values[key]; given {
			list = nil
			for _, field := range strings.SplitN(text, "/", most) {
				c, ok := parseCell(field)
				if !ok || !m.Contains(c) {
					g.complain(key, say("link.cell"))
					list = fallback
					break
				}
				if !slices.Contains(list, c) {
					list = append(list, c)
				}
			}
		}
		if !slices.ContainsFunc(list, m.Wall) {
			return list
		}
		g.complain(key, say("link.wall"))
		for m.Wall(m.Cell(solver.State(scanFrom))) {
			scanFrom += scanBy
		}
		return []maze.Cell{m.Cell(solver.State(scanFrom))}
	}
	m.SetStart(cells("start", []maze.Cell{m.Start()}, 1, 0, 1)[0])
	m.SetGoals(cells("end", m.Goals(), maze.MaxGoals, m.Rows()*m.Cols()-1, -1)...)
}

func (s *Side) readLink(values map[string]string) {
	g, keys := s.game, s.keys()
	if judge := values[keys.judge]; slices.Contains(format.Names(), judge) {
		s.Judge = judge
	}
	var moves []solver.Move
	for _, letter := range values[keys.moves] {
		m, ok := solver.ParseMove(letter)
		if !ok {
			break
		}
		moves = append(moves, m)
	}
	if s.changed(moves); s.Moves < len(values[keys.moves]) {
		g.complain(keys.moves, say("link.move", s.Moves+1))
	}
	s.Slid = 1
	if text, given := values[keys.from]; given {
		if p, ok := s.parsePlace(text); ok && (s.Grid != nil || p.Board.Reaches(s.Board)) {
			s.origin = p
		} else {
			g.complain(keys.from, say("link.value"))
		}
	}
	text, given := values[keys.step]
	whole, part, _ := strings.Cut(text, ".")
	switch pops, fine, ok := parsePair(whole+"."+cmp.Or(part, "0"), "."); {
	case text == "end":
		s.pops = toEnd
	case ok && pops >= 0 && fine >= 0 && fine <= 4:
		s.pops, s.Fine = min(pops, toEnd), fine
	case given:
		g.complain(keys.step, say("link.value"))
	}
}
