package programs_test

import (
	"fmt"
	"go/format"
	"slices"
	"strings"
	"testing"
	"unicode"

	"tilemaze/game/internal/programs"
	"tilemaze/solver"
)

type listing struct {
	language  programs.Language
	algorithm solver.Algorithm
	puzzle    bool
}

func (l listing) lines(lang string) []programs.Line {
	return programs.Listing(l.language, l.algorithm, l.puzzle, lang)
}

func eachListing(t *testing.T, languages []programs.Language, test func(*testing.T, listing)) {
	t.Helper()
	for _, language := range languages {
		for _, algorithm := range solver.Algorithms() {
			for i, problem := range []string{"maze", "puzzle"} {
				t.Run(fmt.Sprintf("%s/%s/%s", language, algorithm, problem), func(t *testing.T) {
					t.Parallel()
					test(t, listing{language, algorithm, i == 1})
				})
			}
		}
	}
}

func join(lines []programs.Line) string {
	var text strings.Builder
	for _, line := range lines {
		text.WriteString(line.Text + "\n")
	}
	return text.String()
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

// columns is the width of a line on screen, where Chinese takes two columns and a tab four.
func columns(text string) int {
	width := 0
	for _, r := range strings.ReplaceAll(text, "\t", "    ") {
		if width++; r >= 0x3000 {
			width++
		}
	}
	return width
}

func TestEachPhaseIsOnOneLine(t *testing.T) {
	eachListing(t, programs.Languages(), func(t *testing.T, l listing) {
		for _, lang := range []string{"en", "zh"} {
			count := map[programs.Phase]int{}
			for _, line := range l.lines(lang) {
				count[line.Phase]++
			}
			for phase := programs.Start; phase <= programs.Fail; phase++ {
				if count[phase] != 1 {
					t.Errorf("%s: phase %d is on %d lines", lang, phase, count[phase])
				}
			}
		}
	})
}

func TestLinesAreShortAndFreeOfMarkup(t *testing.T) {
	eachListing(t, programs.Languages(), func(t *testing.T, l listing) {
		for _, line := range append(l.lines("en"), l.lines("zh")...) {
			if columns(line.Text) > 72 || strings.ContainsAny(line.Text, "@«¦»") || strings.HasSuffix(line.Text, " ") {
				t.Errorf("line %q, %d columns wide", line.Text, columns(line.Text))
			}
		}
	})
}

func TestAllProseIsInBothLanguagesAndCodeIsTheSame(t *testing.T) {
	eachListing(t, programs.Languages(), func(t *testing.T, l listing) {
		split := func(text string) (code, prose string) {
			switch l.language {
			case programs.Pseudocode:
				prose = strings.TrimLeft(text, " ")
				code = strings.TrimSuffix(text, prose)
			case programs.Python:
				code, prose, _ = strings.Cut(text, "#")
			case programs.CPP, programs.Go:
				code, prose, _ = strings.Cut(text, "//")
			}
			return code, prose
		}
		chinese := l.lines("zh")
		for i, line := range l.lines("en") {
			code, prose := split(line.Text)
			zhCode, zhProse := split(chinese[i].Text)
			english := strings.ContainsFunc(prose, unicode.IsLetter) && !strings.ContainsFunc(prose, isHan)
			if code != zhCode || prose+zhProse != "" && (!english || !strings.ContainsFunc(zhProse, isHan)) {
				t.Errorf("English %q, Chinese %q", line.Text, chinese[i].Text)
			}
		}
	})
}

func TestPseudocodeIsShortAndSharedByBothProblems(t *testing.T) {
	for _, algorithm := range solver.Algorithms() {
		forMaze := programs.Listing(programs.Pseudocode, algorithm, false, "en")
		forPuzzle := programs.Listing(programs.Pseudocode, algorithm, true, "en")
		if len(forMaze) > 9 || !slices.Equal(forMaze, forPuzzle) {
			t.Errorf("%s:\n%s\n%s", algorithm, join(forMaze), join(forPuzzle))
		}
	}
}

func TestGoProgramsAreFormatted(t *testing.T) {
	eachListing(t, []programs.Language{programs.Go}, func(t *testing.T, l listing) {
		source := join(l.lines("en"))
		if formatted, err := format.Source([]byte(source)); err != nil || string(formatted) != source {
			t.Errorf("error %v; gofmt would write:\n%s", err, formatted)
		}
	})
}

func TestUnknownNamesHaveNoListing(t *testing.T) {
	for _, l := range []listing{{"cobol", solver.BreadthFirst, false}, {programs.Go, "idastar", true}} {
		if lines := l.lines("en"); lines != nil {
			t.Errorf("%v has a listing:\n%s", l, join(lines))
		}
	}
}
