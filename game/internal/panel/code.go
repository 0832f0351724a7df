package panel

import (
	"strings"

	"tilemaze/game"
	"tilemaze/game/internal/programs"
	"tilemaze/solver"
)

// listing remembers the program on show.
type listing struct {
	of struct {
		language  programs.Language
		algorithm solver.Algorithm
		puzzle    bool
		lang      string
	}
	lines []programs.Line
}

func (p *Panel) lines() []programs.Line {
	g, l := p.game, &p.listing
	of := l.of
	of.language, of.algorithm, of.puzzle, of.lang = g.Listing, g.Algorithm, g.Focus == g.Puzzle, p.Language
	if of != l.of {
		l.of, l.lines = of, programs.Listing(of.language, of.algorithm, of.puzzle, of.lang)
	}
	return l.lines
}

// Program is the text of the listing on show.
func (p *Panel) Program() string {
	var program strings.Builder
	for _, line := range p.lines() {
		program.WriteString(line.Text + "\n")
	}
	return program.String()
}

func (p *Panel) code() []Node {
	g := p.game
	pseudo := g.Listing == programs.Pseudocode
	lit := map[programs.Phase][]string{}
	var sentences []Node
	for _, s := range g.Driven() {
		phase, sentence := p.narrate(s)
		if pseudo || s == g.Focus {
			if phase != programs.None {
				lit[phase] = append(lit[phase], p.sideName(s))
			}
			sentences = append(sentences, el("p", el("b", p.sideName(s)), " ", sentence))
		}
	}
	if g.AtStart() {
		sentences = []Node{el("p.muted", p.t("code.help"))}
	}
	var lines []Node
	for _, line := range p.lines() {
		sides := strings.Join(lit[line.Phase], " + ")
		lines = append(lines, el(either(sides != "", "div.lit", "div"), el("code", line.Text), either(sides != "", []Node{el("span.tag", sides)}, nil)))
	}

	names := map[programs.Language]string{programs.Pseudocode: p.t("code.pseudo"), programs.CPP: "C++", programs.Python: "Python", programs.Go: "Go"}
	var languages []Node
	for _, language := range programs.Languages() {
		languages = append(languages, option(names[language], string(language), language == g.Listing))
	}
	tools := el("div.row", el("select", Attr{"data-change", "set code"}, Attr{"aria-label", p.t("code.language")}, languages), p.fineSteps())
	if !pseudo {
		tools.Kids = append(tools.Kids, p.sideSwitch(), p.copyButton("program"))
	}
	return []Node{
		el("div.listing", Attr{"id", "listing"}, Attr{"tabindex", "0"}, Attr{"role", "group"}, Attr{"aria-label", names[g.Listing]}, lines),
		el("div.narration", tools, sentences),
	}
}

func (p *Panel) copyButton(what string) Node {
	return button(p.t(either(p.Copied == what, "copied", "copy")), "page copy "+what)
}

// narrate says what a side's search has just done, and which line did it.
func (p *Panel) narrate(s *game.Side) (programs.Phase, string) {
	if !s.Ready() {
		return programs.None, p.t("stats.searching")
	}
	r := s.Replay
	_, _, met := r.Meeting()
	switch {
	case !s.Shown():
		return programs.Start, p.t("said.start")
	case s.Ended() && met:
		return programs.Goal, p.t("said.met", r.Length())
	case s.Ended() && r.Status() == solver.Found:
		return programs.Goal, p.t("said.goal", r.Place(s.Current()), r.Length())
	case s.Ended() && r.Status() == solver.Unreachable:
		return programs.Fail, p.t("said.fail")
	case s.Ended():
		return programs.None, p.t("said.limit")
	case r.Expanded(s.Cursor()+1) == r.Expanded(s.Cursor()):
		return programs.Pop, p.t("said.stale", r.Place(s.Current()))
	case s.Fine == 0:
		return programs.Pop, p.t(either(r.Backward(s.Current()), "said.popBack", "said.pop"), r.Place(s.Current()), r.Distance(s.Current()))
	}
	switch door, _ := s.Subject(); door.Outcome {
	case game.Wall:
		return programs.Wall, p.t(either(s.Grid == nil, "said.edge", "said.wall"), p.way(door.Move))
	case game.Seen:
		return programs.Seen, p.t("said.seen", p.way(door.Move), door.To)
	default:
		return programs.Push, p.t("said.push", p.way(door.Move), door.To, r.Distance(door.Entry))
	}
}
