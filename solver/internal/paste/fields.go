package paste

import (
	"math"
	"strconv"
	"strings"
)

// Separators part one field from the next. Quotes count, since no field holds a separator.
const Separators = " \t,;\"'"

func separates(b byte) bool {
	return b == ' ' || b == ',' || b == '\t' || b == ';' || b == '"' || b == '\''
}

// Field returns the first field of text, which is empty if there is none, and what follows it.
func Field(text string) (field, rest string) {
	from := 0
	for from < len(text) && separates(text[from]) {
		from++
	}
	to := from
	for to < len(text) && !separates(text[to]) {
		to++
	}
	return text[from:to], text[to:]
}

// Fields returns the first fields of text, up to a limit, so that a huge line costs nothing.
func Fields(text string, limit int) []string {
	var fields []string
	for field, rest := Field(text); field != "" && len(fields) < limit; field, rest = Field(rest) {
		fields = append(fields, field)
	}
	return fields
}

// Line returns the first line of text, whichever way it ends, and what follows it.
func Line(text string) (line, rest string) {
	end := strings.IndexAny(text, "\r\n")
	switch {
	case end < 0:
		return text, ""
	case strings.HasPrefix(text[end:], "\r\n"):
		return text[:end], text[end+2:]
	}
	return text[:end], text[end+1:]
}

// Number reads a whole number from zero up, also as spreadsheets and NumPy write it: 1.0 or
// 1.00e+00. Numbers too large to matter come back as math.MaxInt32.
func Number(field string) (int, bool) {
	if field == "" || len(field) > 40 || !IsDigit(field[0]) {
		return 0, false
	}
	if len(field) == 1 {
		return int(field[0] - '0'), true
	}
	value, err := strconv.ParseFloat(field, 64)
	if err != nil || value != math.Trunc(value) || strings.ContainsAny(field, "xX_") {
		return 0, false
	}
	return int(min(value, math.MaxInt32)), true
}

// IsDigit reports whether b is one of 0 to 9.
func IsDigit(b byte) bool { return b >= '0' && b <= '9' }
