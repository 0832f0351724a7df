package check

import (
	"slices"
	"strings"

	"tilemaze/solver/format"
	"tilemaze/solver/internal/pace"
	"tilemaze/solver/internal/paste"
)

// Split cuts a program's output into the answers to a number of cases: at each "Case 1:" or
// "(0, 0)", or else a line each, or else at empty lines. If none of these fits, it returns another
// number of answers.
func Split(output string, cases int) []string {
	if cases == 1 {
		return []string{output}
	}
	var lines []string
	for text := paste.Decode([]byte(output), new(pace.Pacer)); text != "" && len(lines) < 10*format.MaxCases; {
		var line string
		line, text = paste.Line(text)
		lines = append(lines, strings.TrimSpace(line))
	}
	isCase := func(line string) bool { return strings.HasPrefix(line, "Case") || strings.HasPrefix(line, "case") }
	isEmpty := func(line string) bool { return line == "" }
	if slices.ContainsFunc(lines, isCase) {
		return cutBefore(lines, isCase)
	}
	if len(lines) > 0 && lines[0] == "(0, 0)" {
		return cutBefore(lines, func(line string) bool { return line == lines[0] })
	}
	// An empty line is the answer to a solved board where answers are moves.
	if len(lines) >= cases && strings.Join(lines[cases:], "") == "" {
		return lines[:cases]
	}
	if blocks := cutBefore(lines, isEmpty); len(blocks) == cases {
		return blocks
	}
	return slices.DeleteFunc(lines, isEmpty)
}

func cutBefore(lines []string, begins func(string) bool) []string {
	var parts []string
	from := 0
	for i := 1; i <= len(lines); i++ {
		if i < len(lines) && !begins(lines[i]) {
			continue
		}
		if part := strings.TrimSpace(strings.Join(lines[from:i], "\n")); part != "" {
			parts = append(parts, part)
		}
		from = i
	}
	return parts
}
