//go:build js && wasm

package page

import (
	"syscall/js"

	"tilemaze/game"
	"tilemaze/solver/format"
)

const (
	typingPause = 200     // milliseconds without a key before the text box is read
	mostInBox   = 200_000 // bytes; a text box with more than this makes the whole page slow
)

// listenToFiles takes a problem from a paste anywhere, a drop anywhere, the picker or the text box.
func (p *page) listenToFiles() {
	box, picker := p.doc.byID("open-text").Value, p.doc.byID("open-file").Value
	p.readTyped = js.FuncOf(func(js.Value, []js.Value) any {
		p.handle(func() {
			p.offerTyped()
			p.refresh()
		})
		return nil
	})
	p.listen(box, "input", func(js.Value) {
		p.window.Call("clearTimeout", p.typing)
		p.typing = p.window.Call("setTimeout", p.readTyped, typingPause)
	})
	p.listen(picker, "change", func(js.Value) {
		p.offerFiles(picker.Get("files"))
		picker.Set("value", "")
	})
	p.listen(p.doc.Value, "dragover", func(e js.Value) { e.Call("preventDefault") })
	for event, field := range map[string]string{"drop": "dataTransfer", "paste": "clipboardData"} {
		p.listen(p.doc.Value, event, func(e js.Value) {
			transfer := e.Get(field)
			if !transfer.Truthy() {
				return
			}
			words := transfer.Call("getData", "text/plain").String()
			_, inField := closest(e, "input, textarea")
			_, inBox := closest(e, "#open-text")
			switch files := transfer.Get("files"); {
			// A spreadsheet copies its cells both as text and as a picture.
			case files.Length() > 0 && (event == "drop" || words == ""):
				p.offerFiles(files)
			case words == "" || inField && (!inBox || len(words) <= mostInBox):
				return
			default:
				p.offer([]byte(words), "")
			}
			e.Call("preventDefault")
		})
	}
}

// offerTyped reads the text box, if it has changed or nothing else has been offered.
func (p *page) offerTyped() {
	in := p.game.Import
	if in != nil && (p.typing.Truthy() || in.Empty()) {
		p.game.Offer([]byte(p.doc.byID("open-text").Get("value").String()), "", true)
	}
	p.window.Call("clearTimeout", p.typing)
	p.typing = js.Undefined()
}

func (p *page) offer(data []byte, name string) {
	p.panel.Dialog = ""
	p.window.Call("clearTimeout", p.typing)
	p.typing = js.Undefined()
	if name == "" && len(data) <= mostInBox {
		p.doc.byID("open-text").Set("value", string(data))
	} else if !format.IsScenario(data) {
		p.doc.byID("open-text").Set("value", "")
	}
	p.game.Offer(data, name, false)
	p.refresh()
}

func (p *page) offerFiles(files js.Value) {
	for i := range files.Length() {
		file := files.Index(i)
		name := file.Get("name").String()
		if file.Get("size").Int() > format.MaxInput {
			p.game.Refuse(name, game.Message{Key: "open.tooLarge", Args: []any{format.MaxInput >> 20}})
			p.refresh()
			return
		}
		p.then(file.Call("arrayBuffer"), func(buffer js.Value, ok bool) {
			if !ok {
				p.game.Refuse(name, game.Message{Key: "open.unreadable"})
				p.refresh()
				return
			}
			data := make([]byte, buffer.Get("byteLength").Int())
			js.CopyBytesToGo(data, js.Global().Get("Uint8Array").New(buffer))
			p.offer(data, name)
		})
	}
}

func (p *page) download(name string, data []byte) {
	const keepMilliseconds = 60_000 // the browser reads the blob after the click has returned
	bytes, urls := js.Global().Get("Uint8Array").New(len(data)), p.window.Get("URL")
	js.CopyBytesToJS(bytes, data)
	url := urls.Call("createObjectURL", p.window.Get("Blob").New([]any{bytes}))
	link := p.doc.Call("createElement", "a")
	link.Set("href", url)
	link.Set("download", name)
	link.Call("click")
	p.window.Call("setTimeout", urls.Get("revokeObjectURL").Call("bind", urls, url), keepMilliseconds)
}
