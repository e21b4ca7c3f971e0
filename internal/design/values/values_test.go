package values

import (
	"bytes"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/internal/design/scene"
)

func TestSplit(t *testing.T) {
	for template, want := range map[string]string{
		"row-$kind":           "row-<kind>",
		"$form-$media":        "<form>-<media>",
		"$deck-name.":         "<deck-name>.",
		"${stage}-small":      "<stage>-small",
		"$$$amount and $$x":   "$<amount> and $x",
		"$100, US$ and ${} $": "$100, US$ and ${} $",
	} {
		got := ""
		for _, token := range Split(template) {
			if token.Field {
				token.Text = "<" + token.Text + ">"
			}
			got += token.Text
		}
		if got != want {
			t.Errorf("%q splits as %q, want %q", template, got, want)
		}
	}
}

func TestEffectSentences(t *testing.T) {
	g := NewGame(&bundle.Bundle{}, map[string]string{
		"effect-move": "on $amount", "effect-move-one": "on one", "effect-move-minus": "back $amount", "effect-pay": "$$$amount",
	}, Palette{})
	for _, c := range []struct {
		effect string
		amount int
		want   string
	}{{"move", 3, "on 3"}, {"move", 1, "on one"}, {"move", -2, "back 2"}, {"move", -1, "back 1"}, {"pay", -5, "$-5"}, {"dance", 2, "dance 2"}} {
		if got := g.effectText(c.effect, c.amount); got != c.want {
			t.Errorf("%s %d reads %q, want %q", c.effect, c.amount, got, c.want)
		}
	}
}

func column(sets []*Set, name string) string {
	var all []string
	for _, s := range sets {
		v, _ := s.Get(name)
		all = append(all, v.Text)
	}
	return strings.Join(all, " ")
}

func TestAStageKeepsItsSlot(t *testing.T) {
	g := NewGame(&bundle.Bundle{Game: bundle.Game{Stages: []bundle.Label{{ID: "a"}, {ID: "b"}, {ID: "c"}}}}, nil, Palette{})
	card := bundle.Card{Entries: []bundle.Entry{{Kind: "ask", Stage: "c"}}}
	fields, _ := g.Card(&bundle.DeckInfo{OnePer: "stage", Kinds: []bundle.Kind{{ID: "ask"}}}, &card)
	slots, _ := fields.Get("entries")
	if got := column(slots.List, "stage") + ", " + column(slots.List, "kind"); got != "a b c, empty empty ask" {
		t.Errorf("got %q", got)
	}
}

// Two cards that shared a key but not their fields would print as each other.
func TestTheKeyCoversEveryFieldThatShapesACard(t *testing.T) {
	g, deck := NewGame(&bundle.Bundle{}, nil, Palette{}), &bundle.DeckInfo{Kinds: []bundle.Kind{{}}}
	base := bundle.Card{Entries: []bundle.Entry{{Options: []string{"a", "b"}, Effect: "move"}}}
	shaping := 0
	for i := range reflect.TypeFor[bundle.Entry]().NumField() {
		changed := bundle.Card{Entries: slices.Clone(base.Entries)}
		target := reflect.ValueOf(&changed.Entries[0]).Elem().Field(i)
		for _, v := range []any{"x", bundle.FormOpen, 1, new(int), []string{strings.Repeat("x", 99), "y"}} {
			if reflect.TypeOf(v) == target.Type() {
				target.Set(reflect.ValueOf(v))
			}
		}
		before, _ := g.Card(deck, &base)
		if after, _ := g.Card(deck, &changed); reflect.DeepEqual(before, after) {
			continue
		}
		if shaping++; bytes.Equal(AppendKey(nil, &base), AppendKey(nil, &changed)) {
			t.Errorf("the key ignores %s", reflect.TypeFor[bundle.Entry]().Field(i).Name)
		}
	}
	if shaping < 15 {
		t.Errorf("only %d fields shape a card", shaping)
	}
}

func TestBoard(t *testing.T) {
	board := &bundle.Board{Spaces: []bundle.Space{{Stage: "a"}, {Stage: "a", X: 10}, {Stage: "b", X: 10, Y: 10}}}
	for loop, want := range map[bool]string{false: "0 90 90, 0 90", true: "0 90 -135, 0 90 -135"} {
		board.Loop = loop
		all := NewGame(&bundle.Bundle{Game: bundle.Game{Board: board}}, nil, Palette{}).global
		spaces, _ := all.Get("spaces")
		steps, _ := all.Get("steps")
		if got := column(spaces.List, "angle") + ", " + column(steps.List, "angle"); got != want {
			t.Errorf("loop %v: the angles are %q, want %q", loop, got, want)
		}
	}
	if stretch := road(board, "b"); len(stretch) != 2 || stretch[0].P[0] != (scene.Point{X: 10000}) || stretch[1].P[2] != (scene.Point{X: 10000, Y: 10000}) {
		t.Errorf("the road into the second stage is %v", stretch)
	}
}
