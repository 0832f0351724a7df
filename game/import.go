package game

import (
	"bytes"
	"slices"
	"strconv"
	"strings"

	"tilemaze/game/internal/jobs"
	"tilemaze/solver"
	"tilemaze/solver/format"
)

const readJob, answerJob = "read", "answer"

// Import is the "Open or paste" dialog: what was offered, and how it was understood. Nothing
// else changes until it is loaded.
type Import struct {
	Names    []string // the files offered, if any
	Options  format.Options
	Input    *format.Input // nil while reading, and after a fault
	Case     int
	Answer   string  // the chosen case's, in the judge's format
	Answered bool    // Answer has been worked out
	Fault    Message // why there is no Input
	Quiet    bool    // the text is still being typed, so a fault is no news yet
	Link     string  // set instead of Input if the text is a link to this page

	data    []byte
	loading bool // load as soon as the data is read
}

// Offer gives the dialog a text, or a file by its name, opening it if need be.
func (g *Game) Offer(data []byte, name string, typing bool) {
	if g.Import == nil {
		g.Import = new(Import)
	}
	old := g.Import
	next := &Import{data: data, Quiet: typing, Options: format.Options{Format: old.Options.Format}}
	switch {
	case format.IsScenario(data):
		next.data, next.Options.Scenario, next.Names = old.data, data, old.Names[:min(len(old.Names), 1)]
	case len(old.data) == 0:
		next.Options.Scenario, next.Names = old.Options.Scenario, old.Names
	}
	if name != "" {
		next.Names = append(slices.Clone(next.Names), name)
	}
	g.Import = next
	g.read()
	g.reconcile()
}

// Refuse shows why a file could not be offered.
func (g *Game) Refuse(name string, why Message) {
	g.closeImport()
	g.Import = &Import{Names: []string{name}, Fault: why}
	g.reconcile()
}

func (g *Game) read() {
	in := g.Import
	in.Input, in.Fault, in.Link, in.Case = nil, Message{}, linkIn(in.data), 0
	g.jobs.Cancel(answerJob)
	g.jobs.Cancel(readJob)
	switch {
	case in.Link != "":
	case len(in.data) == 0 && in.Options.Scenario != nil:
		in.Fault = say("open.needsMap")
	case bytes.HasPrefix(bytes.TrimPrefix(in.data, []byte(byteOrderMark)), []byte(worksheetHeader)):
		in.Fault = say("open.worksheet")
	default:
		options := in.Options
		g.jobs.Start(readJob, func(task *jobs.Task) func() {
			options.MaxSide, options.Pause = MaxMazeSide, task.Pause
			input, err := format.Read(in.data, options)
			return func() { g.finishReading(input, err) }
		})
	}
}

func linkIn(data []byte) string {
	if len(data) > 2*MaxLink {
		return ""
	}
	_, link, _ := strings.Cut(strings.TrimSpace(string(data)), "#")
	if values := parseLink(link); strings.ContainsAny(link, " \n") || values["puzzle"]+values["maze"] == "" {
		return ""
	}
	return link
}

func (g *Game) finishReading(input *format.Input, err error) {
	in := g.Import
	if err != nil {
		in.Fault, in.loading = say("plain", err), false
		return
	}
	if in.Input = input; in.loading {
		g.loadImport()
	} else {
		g.answerImport()
	}
}

func (g *Game) answerImport() {
	in := g.Import
	in.Answer, in.Answered, in.Fault = "", false, Message{}
	judge, index, c := in.Input.Format, in.Case, in.Input.Cases[in.Case]
	g.jobs.Start(answerJob, func(task *jobs.Task) func() {
		setup := setupOf(c, judge)
		order, _ := format.TieBreak(judge)
		a := g.shortest(setup, setup.Start(), order, false, task)
		return func() {
			in.Answer, in.Answered = format.Answer(judge, index, c, a.status, a.moves), true
			if a.status == solver.Limit {
				in.Fault = say("solver.failed")
			}
		}
	})
}

func (g *Game) loadImport() {
	in := g.Import
	switch in.Quiet = false; {
	case in.Link != "":
		g.closeImport()
		g.Open(in.Link)
	case in.Input != nil:
		g.closeImport()
		g.leaveLesson()
		setup, s := setupOf(in.Input.Cases[in.Case], in.Input.Format), g.Puzzle
		if setup.Grid != nil {
			s = g.Maze
		}
		g.present(s, setup)
	case in.Fault.Key == "":
		if in.loading = true; !g.jobs.Running(readJob) {
			g.read()
		}
	}
}

func (g *Game) closeImport() {
	g.Import = nil
	g.jobs.Cancel(readJob)
	g.jobs.Cancel(answerJob)
}

func (g *Game) doImport(command string) bool {
	verb, rest, _ := strings.Cut(command, " ")
	in := g.Import
	n, err := strconv.Atoi(rest)
	chosen := in != nil && in.Input != nil && err == nil && n >= 0
	switch {
	case verb == "open" && in == nil:
		g.Import = new(Import)
	case verb == "close":
		g.closeImport()
	case verb == "load" && in != nil:
		g.loadImport()
	case verb == "case" && chosen && n >= 1 && n <= len(in.Input.Cases):
		in.Case = n - 1
		g.answerImport()
	case verb == "reading" && chosen && n < len(in.Input.Others):
		in.Options = in.Input.Others[n].Options
		g.read()
	case verb == "format" && in != nil && (rest == "" || slices.Contains(format.Names(), rest)):
		in.Options, in.Quiet = format.Options{Format: rest, Scenario: in.Options.Scenario}, len(in.data) == 0
		g.read()
	default:
		return false
	}
	return true
}

// Empty reports whether nothing has been offered yet.
func (in *Import) Empty() bool { return len(in.data) == 0 && len(in.Names) == 0 }
