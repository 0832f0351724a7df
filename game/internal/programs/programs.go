// Package programs holds the listings of the Code tab: pseudocode, and complete programs that
// search exactly as package solver does.
//
// A listing is the file parts/LANGUAGE/ALGORITHM.txt, in which three things are replaced:
//
//	@include NAME     the part NAME.txt, where PROBLEM stands for "maze" or "puzzle"
//	«English¦中文»    the text in the reader's language
//	... @pop          nothing; at the end of a line it gives the line's phase
package programs

import (
	"embed"
	"strings"

	"tilemaze/solver"
)

//go:embed parts
var parts embed.FS

// Language is what a listing is written in.
type Language string

// The languages of the listings.
const (
	Pseudocode Language = "pseudo"
	CPP        Language = "cpp"
	Python     Language = "python"
	Go         Language = "go"
)

// Languages lists the languages, pseudocode first.
func Languages() []Language { return []Language{Pseudocode, CPP, Python, Go} }

// Phase is a thing that a search does, and so a line that the page can light.
type Phase uint8

// Each phase but None is on exactly one line of every listing.
const (
	None  Phase = iota
	Start       // the start is pushed
	Pop         // a state leaves the frontier
	Goal        // the search returns at the goal, or where its two halves meet
	Wall        // a move is impossible
	Seen        // a neighbour is skipped because it was reached before
	Push        // a neighbour joins the frontier
	Fail        // the search returns because the frontier ran dry
)

var marks = [...]string{Start: "start", Pop: "pop", Goal: "goal", Wall: "wall", Seen: "seen", Push: "push", Fail: "fail"}

// Line is one line of a listing. Go's are indented by tabs, and the others' by spaces.
type Line struct {
	Text  string
	Phase Phase
}

// Listing returns a search for the maze or the puzzle, with its prose in Chinese if lang is "zh"
// and otherwise in English. It returns nil for an unknown language or algorithm.
func Listing(language Language, algorithm solver.Algorithm, puzzle bool, lang string) []Line {
	problem := "maze"
	if puzzle {
		problem = "puzzle"
	}
	return compose(language, string(algorithm), problem, lang)
}

func compose(language Language, part, problem, lang string) []Line {
	source, err := parts.ReadFile("parts/" + string(language) + "/" + part + ".txt")
	if err != nil {
		return nil
	}
	var lines []Line
	for text := range strings.Lines(string(source)) {
		text = strings.TrimRight(text, "\r\n")
		if name, ok := strings.CutPrefix(text, "@include "); ok {
			lines = append(lines, compose(language, strings.Replace(name, "PROBLEM", problem, 1), problem, lang)...)
			continue
		}
		line := Line{Text: translate(text, lang)}
		for phase := Start; phase <= Fail; phase++ {
			if code, ok := strings.CutSuffix(line.Text, " @"+marks[phase]); ok {
				line = Line{code, phase}
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func translate(text, lang string) string {
	before, rest, _ := strings.Cut(text, "«")
	both, after, _ := strings.Cut(rest, "»")
	english, chinese, _ := strings.Cut(both, "¦")
	if lang == "zh" {
		return before + chinese + after
	}
	return before + english + after
}
