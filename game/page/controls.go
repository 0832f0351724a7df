//go:build js && wasm

package page

import (
	"strconv"
	"strings"
	"syscall/js"
	"time"

	"tilemaze/game"
	"tilemaze/game/internal/scene"
)

// controls is what the page's menus, dialogs and focus are doing.
type controls struct {
	menu       js.Value // the button of the open menu
	shown      string   // the dialog that the browser has open
	active     *game.Side
	scrubbing  bool
	swipedAt   time.Time
	wheeledAt  time.Time
	inspection game.Inspection
	lesson     int // one more than the step on show
	lit        js.Value
	typing     js.Value // the timer that reads the text box
	readTyped  js.Func
}

// closest returns the nearest element at or above an event's target that matches a selector.
func closest(e js.Value, selector string) (js.Value, bool) {
	target := e.Get("target")
	if target.Get("closest").IsUndefined() {
		return js.Null(), false
	}
	found := target.Call("closest", selector)
	return found, found.Truthy()
}

func attribute(element js.Value, name string) string {
	if value := element.Call("getAttribute", name); value.Truthy() {
		return value.String()
	}
	return ""
}

// listenToControls wires every control by its attribute, which holds a command: data-do for a
// click, data-change and data-input with the control's value, data-submit with a form's.
func (p *page) listenToControls() {
	p.listen(p.doc.Value, "click", p.click)
	for _, event := range []string{"change", "input"} {
		p.listen(p.doc.Value, event, func(e js.Value) {
			control, ok := closest(e, "[data-"+event+"]")
			if !ok || event == "change" && !control.Call("reportValidity").Bool() {
				return
			}
			value := control.Get("value").String()
			if control.Get("type").String() == "checkbox" {
				value = map[bool]string{true: "1", false: "0"}[control.Get("checked").Bool()]
			}
			p.doc.forget(control.Get("id").String())
			p.command(attribute(control, "data-"+event) + " " + value)
		})
	}
	p.listen(p.doc.Value, "submit", func(e js.Value) {
		e.Call("preventDefault")
		fields := e.Get("target").Call("querySelectorAll", "[name]")
		var values []string
		for i := range fields.Length() {
			values = append(values, fields.Index(i).Get("value").String())
		}
		p.closeMenu(true)
		if p.panel.Dialog == "size-dialog" {
			p.panel.Dialog = ""
		}
		p.command(attribute(e.Get("target"), "data-submit") + " " + strings.Join(values, "x"))
	})
	for _, id := range []string{"open-dialog", "share-dialog", "keys-dialog", "size-dialog"} {
		dialog := p.doc.byID(id).Value
		p.listen(dialog, "close", func(js.Value) {
			if p.shown == id && !dialog.Get("open").Bool() {
				p.command("page dialog")
			}
		})
	}
	p.listen(p.doc.Value, "focusin", func(e js.Value) {
		p.activate(e)
		if _, inside := closest(e, ".menu"); !inside {
			p.closeMenu(false)
		}
	})
}

// activate sends the arrow keys to the side that was used last.
func (p *page) activate(e js.Value) {
	for _, s := range p.game.Sides() {
		if _, ok := closest(e, "#"+s.Name); ok {
			p.active = s
		}
	}
}

func (p *page) click(e js.Value) {
	if opener, ok := closest(e, "[aria-expanded]"); ok {
		again := opener.Equal(p.menu)
		if p.closeMenu(false); !again {
			p.openMenu(opener)
		}
		return
	}
	control, ok := closest(e, "[data-do]")
	if _, inMenu := closest(e, ".menu"); ok || !inMenu {
		p.closeMenu(inMenu)
	}
	// A drag of the mouse within one tile ends in a click as well.
	_, onBoard := closest(e, "#board")
	if ok && attribute(control, "aria-disabled") == "" && (!onBoard || time.Since(p.swipedAt) > 50*time.Millisecond) {
		p.command(attribute(control, "data-do"))
	}
}

func (p *page) openMenu(opener js.Value) {
	p.menu = opener
	opener.Call("setAttribute", "aria-expanded", "true")
	// It opens towards the left and down, unless the window has no room for it there.
	style := opener.Get("nextElementSibling").Get("style")
	style.Set("translate", "")
	box := opener.Get("nextElementSibling").Call("getBoundingClientRect")
	shift := func(near string) float64 { return max(8-box.Get(near).Float(), 0) }
	style.Set("translate", strconv.Itoa(int(shift("left")))+"px "+strconv.Itoa(int(shift("top")))+"px")
}

func (p *page) closeMenu(refocus bool) {
	if opener := p.menu; opener.Truthy() {
		p.menu = js.Undefined()
		if refocus {
			opener.Call("focus")
		}
		opener.Call("setAttribute", "aria-expanded", "false")
	}
}

// command carries out a control's command: the page's own if it begins with "page", and else
// the game's.
func (p *page) command(line string) {
	switch line {
	case "maze size other":
		line = "page dialog size-dialog"
		p.doc.byID("size-rows").Set("value", p.game.Maze.Grid.Rows())
		p.doc.byID("size-cols").Set("value", p.game.Maze.Grid.Cols())
	case "import load":
		p.offerTyped()
	case "lesson 0":
		p.writeAddress() // the address rests during the lesson
	}
	p.panel.Copied = ""
	own, isOwn := strings.CutPrefix(line, "page ")
	if !isOwn {
		p.do(line)
		return
	}
	switch verb, rest, _ := strings.Cut(own, " "); verb {
	case "dialog":
		p.game.Do("import close")
		if p.panel.Dialog = rest; rest == "share-dialog" {
			p.share()
		}
	case "language":
		p.game.Do("set lang " + map[string]string{"en": "zh", "zh": "en"}[p.panel.Language])
	case "theme":
		p.host.Call("setTheme", rest)
	case "enlarge":
		p.panel.Enlarged = !p.panel.Enlarged
	case "copy":
		p.copy(rest)
	case "picture":
		p.picture = map[string]*game.Side{"puzzle": p.game.Puzzle, "maze": p.game.Maze}[rest]
	case "choose":
		p.doc.byID("open-file").Call("click")
	case "in", "out", "fit":
		p.zoom(scene.Surface(rest), verb)
	}
	p.refresh()
}

func (p *page) zoom(on scene.Surface, how string) {
	camera, slot := p.scene.Camera(on)
	switch how {
	case "in":
		camera.Zoom(slot.Centre(), 1.5)
	case "out":
		camera.Zoom(slot.Centre(), 1/1.5)
	default:
		camera.Fit()
	}
}
