package panel

import (
	"slices"
	"strings"

	"tilemaze/game"
	"tilemaze/solver"
)

// mostArrows is how much of a path the card spells out.
const mostArrows = 40

var roleClasses = map[game.Role]string{game.Frontier: ".queued", game.Expanding: ".current"}

// renderInspector fills the one card that describes a room, a cell or an entry of a queue.
func (p *Panel) renderInspector() {
	i := p.game.Inspection
	shown := i != nil && i.Side.Ready()
	if p.show("inspector", shown); !shown {
		return
	}
	s, r, entry := i.Side, i.Side.Replay, i.Entry()
	role := s.Role(entry, s.Reached())
	if !s.Shown() && role == game.Expanding {
		role = game.Frontier
	}
	where := "puzzle"
	if slot := p.scene.Slots.Maze; s.Grid != nil {
		where = either(p.scene.Grid.Centre(i.Place.Cell).X < slot.Centre().X, "maze-right", "maze-left")
	}
	p.doc.Set("inspector", "data-over", where)
	p.doc.Set("inspector", "data-pinned", when(i.Pinned, "true"))

	facts := []Node{el("b", p.standing(s, entry, role))}
	var lineage []Node
	if entry >= 0 {
		distance := int(r.Depths[entry])
		facts = append(facts, el("span", p.t(either(r.Backward(entry), "stats.fromGoal", "stats.distance"), distance)))
		if r.Algorithm.Informed() {
			facts[1] = el("span", p.costs(r, entry))
		}
		if parent := r.Atlas.Parent(entry); parent >= 0 {
			var arrows strings.Builder
			for _, m := range r.Moves(entry, mostArrows) {
				arrows.WriteString(arrow(m))
			}
			facts = append(facts, el("span", p.t("inspect.parent", r.Place(parent))))
			lineage = append(lineage, el("p.arrows", p.t(either(r.Backward(entry), "inspect.pathBack", "inspect.path"), when(distance > mostArrows, "…")+arrows.String())))
		}
	}

	var doors []Node
	ways, layout := s.Doors(i.Place), []solver.Move{solver.Up, solver.Down, solver.Left, solver.Right}
	slices.SortFunc(ways[:], func(a, b game.Door) int { return slices.Index(layout, a.Move) - slices.Index(layout, b.Move) })
	for _, door := range ways {
		if door.Outcome == game.Wall {
			doors = append(doors, el("div.door", el("span", arrow(door.Move)+" "+p.t("door.wall"))))
			continue
		}
		label := el("span", arrow(door.Move)+" "+p.t(either(door.Outcome == game.Seen, "door.seen", "door.new")))
		doors = append(doors, el("button.door", Attr{"type", "button"}, Attr{"data-do", s.Name + " pin " + door.To.String()},
			label, figure(door.To, when(door.Outcome == game.Fresh, ".queued"))))
	}
	footer := el("p.muted", p.t(either(s.Grid == nil, "inspect.pin", "inspect.pinCell")))
	if i.Pinned {
		footer = el("div.row", button(p.t("inspect.from"), s.Name+" from "+i.Place.String()), button(p.t("close"), "close"))
	}
	p.doc.Fill("inspector", el("div.subject", figure(i.Place, ".large"+roleClasses[role]), el("div.facts", facts)),
		el("div", lineage), el("div.doors", doors), footer)
}

// standing says where an entry is in its search.
func (p *Panel) standing(s *game.Side, entry int, role game.Role) string {
	const mostSought = 2000 // places in a heap or a stack that are worth counting through
	switch r := s.Replay; role {
	case game.Expanding:
		return p.t(either(s.IsGoal(r.Place(entry)), "inspect.goal", "expanding"))
	case game.Expanded:
		return p.t("inspect.expanded", r.PoppedAt(entry)+1)
	case game.Frontier:
		place := r.PoppedAt(entry) - s.Cursor()
		if r.Algorithm != solver.BreadthFirst {
			place = slices.Index(s.Queue(mostSought), entry)
		}
		return either(place < 0, p.t("inspect.waiting"), p.t("inspect.queued", place+1, s.Reached()-s.Cursor()))
	case game.Unreached:
	}
	return p.t("inspect.unreached")
}
