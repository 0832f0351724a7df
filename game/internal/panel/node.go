package panel

import "strings"

// Document is the page's HTML, by the ids of its elements. It is told everything on every
// render, and changes only what differs.
type Document interface {
	// Set sets an attribute, or removes it if the value is empty. A name that begins with a dot
	// is a property instead.
	Set(id, name, value string)
	// Fill replaces an element's children.
	Fill(id string, nodes ...Node)
}

// Node is an element, or with no Tag a piece of text. Nothing in it is ever parsed as HTML.
type Node struct {
	Tag   string
	Text  string
	Attrs []Attr
	Kids  []Node
}

// Attr is an attribute or a property, as in Document.Set.
type Attr struct{ Name, Value string }

// el makes an element from a selector such as "p.note" and its attributes, texts and children.
func el(selector string, parts ...any) Node {
	tag, classes, _ := strings.Cut(selector, ".")
	n := Node{Tag: tag}
	if classes != "" {
		n.Attrs = []Attr{{"class", strings.ReplaceAll(classes, ".", " ")}}
	}
	for _, part := range parts {
		switch part := part.(type) {
		case Attr:
			n.Attrs = append(n.Attrs, part)
		case string:
			n.Kids = append(n.Kids, text(part))
		case Node:
			n.Kids = append(n.Kids, part)
		case []Node:
			n.Kids = append(n.Kids, part...)
		}
	}
	return n
}

func text(words string) Node { return Node{Text: words} }

// when returns value if the condition holds, and else nothing.
func when(condition bool, value string) string {
	if condition {
		return value
	}
	return ""
}

func either[T any](condition bool, yes, no T) T {
	if condition {
		return yes
	}
	return no
}

func truth(condition bool) string { return either(condition, "true", "false") }

func button(label, command string, parts ...any) Node {
	return el("button", append([]any{Attr{"type", "button"}, Attr{"data-do", command}, label}, parts...)...)
}

func toggle(label, command string, pressed bool) Node {
	return button(label, command, Attr{"aria-pressed", truth(pressed)})
}

func option(label, value string, selected bool) Node {
	return el("option", Attr{".value", value}, Attr{".selected", when(selected, "true")}, label)
}

func row(tag string, cells ...any) Node {
	n := el("tr")
	for _, cell := range cells {
		n.Kids = append(n.Kids, el(tag, cell))
	}
	return n
}

func (p *Panel) show(id string, shown bool) { p.doc.Set(id, "hidden", when(!shown, "hidden")) }

// enable leaves a control focusable, so that the keyboard does not lose its place on it.
func (p *Panel) enable(id string, enabled bool) {
	p.doc.Set(id, "aria-disabled", when(!enabled, "true"))
}

func (p *Panel) write(id, words string) { p.doc.Fill(id, text(words)) }
