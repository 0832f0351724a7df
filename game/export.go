package game

import (
	"slices"
	"strconv"

	"tilemaze/game/internal/jobs"
	"tilemaze/solver"
	"tilemaze/solver/format"
)

// MaxWorksheetRows is the most pops that an exported table holds.
const MaxWorksheetRows = 200_000

const (
	worksheetHeader = "step,popped,distance,pushed"
	byteOrderMark   = "\xef\xbb\xbf"
)

// File is something for the user to save.
type File struct {
	Name string
	Data []byte
}

// TakeFile returns the file that an export has made, once.
func (g *Game) TakeFile() *File {
	file := g.file
	g.file = nil
	return file
}

// Writers lists the formats that can hold the position where the player stands.
func (s *Side) Writers() []string { return format.Writers(s.Case(s.Here())) }

// text writes the position where the player stands in one of Writers, or with "" in the last.
func (s *Side) text(name string) (string, error) {
	if writers := s.Writers(); name == "" {
		name = writers[len(writers)-1]
	}
	return format.Write(name, s.Case(s.Here()))
}

func (s *Side) export(name string) bool {
	if name != "" && !slices.Contains(s.Writers(), name) {
		return false
	}
	text, err := s.text(name)
	if err != nil {
		s.game.Notice = say("plain", err)
		return true
	}
	if name == "" || name == "board" || name == "maze" {
		name = s.Name
	}
	s.game.file = &File{"tilemaze-" + name + ".txt", []byte(text)}
	return true
}

// exportWorksheet writes the search on show, or the one from where the player stands, as a table.
func (s *Side) exportWorksheet() {
	g, setup, from := s.game, s.snapshot(), s.Here()
	if s.Shown() {
		from = s.origin
	}
	settings := g.Settings
	g.jobs.Start("worksheet", func(task *jobs.Task) func() {
		r, run := begin(setup, from, settings, false, new(solver.BFS))
		if !r.finish(run, setup, task) {
			return nil
		}
		_, _, met := r.Meeting()
		rows := r.Steps()
		if len(r.Route) > 0 && !met {
			rows++ // the goal's own pop
		}
		table := []byte(worksheetHeader + "\r\n")
		pushed := r.Reached(0)
		for k := 0; k < min(rows, MaxWorksheetRows) && task.Tick(); k++ {
			entry := r.Popped(k)
			table = append(table, strconv.Itoa(k+1)+`,"`+r.Place(entry).String()+`",`+strconv.Itoa(int(r.Depths[entry]))+`,"`...)
			for gap := ""; pushed < r.Len() && r.Parent(pushed) == entry; pushed, gap = pushed+1, " " {
				table = append(table, gap+r.Place(pushed).String()...)
			}
			table = append(table, "\"\r\n"...)
		}
		return func() {
			if g.file = (&File{"tilemaze-" + s.Name + "-search.csv", table}); rows > MaxWorksheetRows {
				g.Notice = say("share.cut", MaxWorksheetRows, rows)
			}
		}
	})
}

// SavePicture offers a PNG of a side as a file, or says why it could not be made.
func (g *Game) SavePicture(s *Side, picture []byte, err error) {
	if err == nil {
		picture, err = format.Annotate(picture, s.Case(s.Here()))
	}
	if err != nil {
		g.Notice = say("plain", err)
		return
	}
	g.file = &File{"tilemaze-" + s.Name + ".png", picture}
}
