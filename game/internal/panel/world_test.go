package panel

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"tilemaze/game"
	"tilemaze/game/internal/scene"
	"tilemaze/solver"
	"tilemaze/solver/tiles"
)

const root = "../../.."

func readFile(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func readTexts(t *testing.T) Texts {
	t.Helper()
	paths, err := filepath.Glob(root + "/web/texts/*.json")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no texts: %v", err)
	}
	texts := Texts{}
	for _, path := range paths {
		var file map[string][]string
		if err := json.Unmarshal([]byte(readFile(t, path)), &file); err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		for key, pair := range file {
			if _, twice := texts[key]; twice || len(pair) != 2 {
				t.Fatalf("%s: %q must be defined once, in two languages", path, key)
			}
			texts[key] = [2]string(pair)
		}
	}
	return texts
}

// matches lists the first group of each match.
func matches(pattern, text string) (groups []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
		groups = append(groups, match[1])
	}
	return groups
}

// fakeDocument keeps what it is told about the elements of index.html, and knows no others.
type fakeDocument struct {
	t     *testing.T
	nodes map[string][]Node
	attrs map[[2]string]string
}

func (d *fakeDocument) need(id string) {
	if _, ok := d.nodes[id]; !ok {
		d.t.Fatalf("index.html has no element with the id %q", id)
	}
}

func (d *fakeDocument) Set(id, name, value string) {
	d.need(id)
	d.attrs[[2]string{id, name}] = value
}

func (d *fakeDocument) Fill(id string, nodes ...Node) {
	d.need(id)
	d.nodes[id] = nodes
}

func visit(nodes []Node, each func(Node)) {
	for _, n := range nodes {
		each(n)
		visit(n.Kids, each)
	}
}

func (d *fakeDocument) words(id string) string {
	var words strings.Builder
	visit(d.nodes[id], func(n Node) { words.WriteString(n.Text) })
	return words.String()
}

// failingSolver gives up on every board at once.
type failingSolver struct{}

func (failingSolver) Solve(_, _ tiles.Board, report func(game.SolverReport)) {
	report(game.SolverReport{Status: solver.Limit})
}

func (failingSolver) Cancel() {}

// world is a page without a browser.
type world struct {
	*Panel
	doc  *fakeDocument
	html string
}

func newWorld(t *testing.T, link string) world {
	t.Helper()
	html := readFile(t, root+"/web/index.html")
	doc := &fakeDocument{t, map[string][]Node{}, map[[2]string]string{}}
	for _, id := range matches(`\sid="([^"]+)"`, html) {
		doc.nodes[id] = nil
	}
	s := scene.New(game.New(1, failingSolver{}))
	s.Place(scene.Slots{
		Board: scene.Rect{X: 10, Y: 10, W: 180, H: 180}, Map: scene.Rect{X: 200, Y: 10, W: 400, H: 400},
		Maze:        scene.Rect{X: 620, Y: 10, W: 600, H: 400},
		PuzzleQueue: scene.Rect{X: 10, Y: 420, W: 500, H: 42}, MazeQueue: scene.Rect{X: 620, Y: 420, W: 500, H: 42},
	}, 1)
	s.Game.Open(link)
	w := world{New(s, doc, readTexts(t)), doc, html}
	w.settle()
	return w
}

// settle finishes all long work and renders.
func (w world) settle() {
	for w.game.Busy() {
		w.game.Tick(0, time.Hour)
	}
	w.scene.Tick(0)
	w.Render()
}
