package panel

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// sources joins the files under a folder that have an extension, tests left out.
func sources(t *testing.T, folder, extension string) string {
	t.Helper()
	var all strings.Builder
	err := filepath.WalkDir(root+"/"+folder, func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, extension) && !strings.HasSuffix(path, "_test.go") && !strings.Contains(path, "programs") {
			all.WriteString(readFile(t, path))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

func TestNoTextIsMissingOrUnused(t *testing.T) {
	texts, html := readTexts(t), readFile(t, root+"/web/index.html")
	code := sources(t, "game", ".go") + sources(t, "web/src", ".js")
	families := map[string]bool{}
	for key := range texts {
		if family, _, dotted := strings.Cut(key, "."); dotted {
			families[family] = true
		}
		if quoted := `"` + key + `"`; !strings.Contains(code, quoted) && !strings.Contains(html, quoted) {
			t.Errorf("the text %q is never used", key)
		}
	}

	wanted := slices.Concat(matches(`data-(?:text|label|title|placeholder)="([^"]+)"`, html), matches(`(?:\.t|\bsay)\("([^"]+)"`, code),
		matches(`\.t\(either\([^"\n]*"([^"]+)", "[^"]+"\)`, code), matches(`\.t\(either\([^"\n]*"[^"]+", "([^"]+)"\)`, code))
	// Keys also wait in tables, where only their look gives them away.
	for _, literal := range matches(`"([a-z]+(?:\.[a-zA-Z0-9]+)+)"`, code) {
		if family, _, _ := strings.Cut(literal, "."); families[family] && !strings.HasSuffix(literal, ".js") && !strings.HasSuffix(literal, ".wasm") && !strings.Contains(code, `el("`+literal+`"`) {
			wanted = append(wanted, literal)
		}
	}
	for _, key := range wanted {
		if _, ok := texts[key]; !ok {
			t.Errorf("the text %q is missing", key)
		}
	}
}

func TestBothLanguagesSayTheSameValues(t *testing.T) {
	for key, pair := range readTexts(t) {
		var values [2][]string
		for i, text := range pair {
			if strings.TrimSpace(text) == "" {
				t.Errorf("%q is empty in language %d", key, i)
			}
			if fields := matches(`(\{\d(?::[^{}|]*\|[^{}|]*)?\})`, text); len(fields) != strings.Count(text, "{") || len(fields) != strings.Count(text, "}") {
				t.Errorf("%q has a malformed placeholder: %s", key, text)
			}
			// A choice between singular and plural is English's own affair.
			values[i] = slices.Compact(slices.Sorted(slices.Values(matches(`\{(\d)\}`, text))))
		}
		if !slices.Equal(values[0], values[1]) {
			t.Errorf("%q shows the values %v in English and %v in Chinese", key, values[0], values[1])
		}
	}
}

func TestTheGameTakesEveryCommandOfThePage(t *testing.T) {
	// What the controls send whose values are not written in index.html.
	values := map[string][]string{
		"puzzle size": {"2x3"}, "maze size": {"7x9"}, "puzzle shuffle": {"3"}, "set coach": {"0", "1"}, "set order": {"ldru"},
		"set speed": {"0", "100"}, "check": {"19"}, "import format": {"", "pair"}, "puzzle export": {"board"}, "maze export": {"maze"},
	}
	const link = "puzzle=1,2/0,3&maze=00/00"
	w := newWorld(t, link)
	for _, menu := range matches(`(?s)<select([^>]*data-change.*?)</select>`, w.html) {
		command := matches(`data-change="([^"]+)"`, menu)[0]
		values[command] = append(values[command], matches(`<option value="([^"]*)"`, menu)...)
	}
	commands := matches(`data-do="([^"]+)"`, w.html)
	for _, command := range matches(`data-(?:change|input|submit)="([^"]+)"`, w.html) {
		if len(values[command]) == 0 && !strings.HasPrefix(command, "page ") {
			t.Errorf("this test knows no value for %q", command)
		}
		for _, value := range values[command] {
			commands = append(commands, command+" "+value)
		}
	}
	for _, command := range commands {
		w.game.Open(link)
		w.game.Do("import close")
		if strings.HasPrefix(command, "import ") && command != "import open" {
			w.game.Do("import open")
		}
		if !strings.HasPrefix(command, "page ") && !w.game.Do(command) {
			t.Errorf("the game rejects %q", command)
		}
	}
}
