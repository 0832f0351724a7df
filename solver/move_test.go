package solver_test

import (
	"strings"
	"testing"
	"unicode"

	"tilemaze/solver"
)

func TestMovesMatchTheirLetters(t *testing.T) {
	for letter, want := range map[rune]solver.Move{'u': solver.Up, 'r': solver.Right, 'd': solver.Down, 'l': solver.Left} {
		for _, typed := range []rune{letter, unicode.ToUpper(letter)} {
			if got, ok := solver.ParseMove(typed); !ok || got != want || got.String() != string(letter) {
				t.Errorf("ParseMove(%q) = %v, %v", typed, got, ok)
			}
		}
		wantRow, wantCol := walk(0, 0, letter)
		row, col := want.Delta()
		backRow, backCol := want.Opposite().Delta()
		if row != wantRow || col != wantCol || backRow != -row || backCol != -col {
			t.Errorf("%v goes by %d,%d and its opposite by %d,%d", want, row, col, backRow, backCol)
		}
	}
	for _, typed := range "x0 上\x00\uFFFD" {
		if m, ok := solver.ParseMove(typed); ok {
			t.Errorf("ParseMove(%q) = %v", typed, m)
		}
	}
}

func TestOrdersAreThe24Permutations(t *testing.T) {
	orders, spelled := solver.Orders(), map[string]bool{}
	for _, order := range orders {
		spelled[order.String()] = true
		if parsed, err := solver.ParseOrder(strings.ToUpper(order.String())); err != nil || parsed != order {
			t.Errorf("%v is read back as %v, %v", order, parsed, err)
		}
	}
	if len(orders) != 24 || len(spelled) != 24 || orders[0] != (solver.Order{}) || orders[0].String() != "urdl" {
		t.Errorf("Orders() = %v", orders)
	}
}

func TestBadOrdersAreRefused(t *testing.T) {
	for _, text := range []string{"", "urd", "urdd", "urdlu", "urdx", "urd l", "上下左右"} {
		if order, err := solver.ParseOrder(text); err == nil {
			t.Errorf("ParseOrder(%q) = %v", text, order)
		}
	}
}
