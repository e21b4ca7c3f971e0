package protocol

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v5"

	"github.com/mazo-cards/mazo/bundle"
	"github.com/mazo-cards/mazo/engine"
	"github.com/mazo-cards/mazo/internal/diag"
	"github.com/mazo-cards/mazo/internal/testing/rulestest"
	"github.com/mazo-cards/mazo/schema"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	schemaText    = must(fs.ReadFile(schema.FS, "engine.json"))
	requestSchema = compile("request")
	replySchema   = compile("reply")
)

func compile(def string) *jsonschema.Schema {
	c := jsonschema.NewCompiler()
	must(0, c.AddResource("mem:///engine.json", bytes.NewReader(schemaText)))
	return c.MustCompile("mem:///engine.json#/$defs/" + def)
}

func validate(s *jsonschema.Schema, line []byte) error {
	var value any
	if err := json.Unmarshal(line, &value); err != nil {
		return err
	}
	return s.Validate(value)
}

func released(game string) *bundle.Bundle {
	return must(bundle.ReadFile("../../../cmd/mazo/testdata/format1/" + game + ".zip"))
}

// client holds every reply to the schema, and every request that is not a bad one.
type client struct {
	t *testing.T
	*host
}

func connect(t *testing.T, b *bundle.Bundle) client {
	return client{t, &host{manifest: b.Manifest, game: must(engine.Open(b)), catalog: diag.English()}}
}

func (c client) send(line string) reply {
	c.t.Helper()
	r := c.answer([]byte(line))
	if err := validate(replySchema, must(json.Marshal(r))); err != nil {
		c.t.Fatalf("the reply to %s: %#v", line, err)
	}
	if err := validate(requestSchema, []byte(line)); err != nil && (r.OK || r.Error.Code != "bad-request") {
		c.t.Fatalf("%s is understood, against the schema: %#v", line, err)
	}
	return r
}

// ask sends a request that must succeed. Its values are written as JSON.
func (c client) ask(format string, values ...any) reply {
	c.t.Helper()
	for i, value := range values {
		values[i] = string(must(json.Marshal(value)))
	}
	r := c.send(fmt.Sprintf(format, values...))
	if !r.OK {
		c.t.Fatalf("%s: %s", format, r.Error.Message)
	}
	return r
}

func TestWholeGamesKeepToTheSchema(t *testing.T) {
	for _, game := range []struct {
		bundle  *bundle.Bundle
		variant string
	}{{released("egb"), ""}, {rulestest.EGB(t), ""}, {released("erudito"), ""}, {rulestest.Erudito(t), "family"}, {released("trivia"), "25"}} {
		c := connect(t, game.bundle)
		c.ask(`{"op":"start","players":3,"seed":2,"variant":%s}`, game.variant)
		told := len(c.ask(`{"op":"events"}`).Events)
		for len(c.ask(`{"op":"legal"}`).Legal) > 0 {
			c.ask(`{"op":"view","seat":%v}`, c.ask(`{"op":"view"}`).View.Reader)
			move := c.ask(`{"op":"bot","skill":0.6}`).Move
			c.ask(`{"op":"resume","save":%s}`, c.ask(`{"op":"save"}`).Save)
			if again := c.ask(`{"op":"bot","skill":0.6}`).Move; *again != *move {
				t.Fatalf("the bot plays %v, and %v once the match is resumed", move, again)
			}
			told += len(c.ask(`{"op":"apply","move":%v}`, move).Events)
		}
		v, about := c.ask(`{"op":"view"}`).View, c.ask(`{"op":"about"}`).About
		if all := len(c.ask(`{"op":"events"}`).Events); told != all || !strings.Contains(v.Prompt.Text, v.Seats[v.Winners[0]].Name) {
			t.Errorf("%s ends with %q, and %d events of %d were told", about.Game, v.Prompt.Text, told, all)
		}
		if r := c.send(`{"op":"bot","skill":1}`); r.OK || r.Error.Code != "match-over" {
			t.Errorf("after the end a bot gets %+v", r)
		}
	}
}

func TestARefusalChangesNothing(t *testing.T) {
	c, other := connect(t, released("egb")), connect(t, released("erudito"))
	if r := c.send(`{"op":"legal"}`); r.OK || r.Error.Code != "no-match" {
		t.Errorf("before a start, legal gets %+v", r)
	}
	other.ask(`{"op":"start","players":2}`)
	c.ask(`{"op":"start","players":2}`)
	c.ask(`{"op":"apply","move":{"kind":"roll"}}`)
	before := c.ask(`{"op":"save"}`).Save
	resume := func(save string) string { return fmt.Sprintf(`{"op":"resume","save":%q}`, save) }
	for line, want := range map[string]string{
		"\n":                          "bad-request: the line is not one JSON object",
		`{"op":"legal"`:               "bad-request: the line is not one JSON object",
		`{"op":"legal"}{"op":"save"}`: "bad-request: the line is not one JSON object",
		"null":                        "bad-request: the line is not one JSON object",
		"{\"op\":\"start\",\"names\":[\"\xf1\"]}": "bad-request: the line is not one JSON object in UTF-8",
		`{"op":"dance"}`:                                     `bad-request: "op" must be about, apply, `,
		`{"op":"legal","id":{}}`:                             `bad-request: "id" has a value`,
		`{"op":"legal","seat":1}`:                            `bad-request: legal takes no field called "seat"`,
		`{"op":"apply"}`:                                     `bad-request: apply needs the field "move"`,
		`{"op":"apply","move":{"king":1}}`:                   `bad-request: "move" has a value`,
		`{"op":"apply","move":{"seat":0.5}}`:                 `bad-request: "move.seat" has a value`,
		`{"op":"start","players":"two"}`:                     `bad-request: "players" has a value`,
		`{"op":"start","players":2,"seed":-1}`:               `bad-request: "seed" has a value`,
		`{"op":"start","players":2,"seed":9007199254740993}`: `bad-request: "seed" must be from 0 to 9007199254740991`,
		`{"op":"bot","skill":60}`:                            `bad-request: "skill" must be from 0 to 1`,
		`{"op":"view","seat":2}`:                             `bad-request: "seat" must be from -1 to 1`,
		`{"op":"events","from":-1}`:                          `bad-request: "from" has a value`,

		`{"op":"start","players":9}`:                     "bad-setup: this game is for 2 to 6 players, not 9",
		`{"op":"apply","move":{"kind":"roll","seat":0}}`: "illegal-move: the rules do not allow",
		`{"op":"apply","move":{"kind":"buy","seat":1}}`:  "illegal-move: the rules do not allow",
		resume(other.ask(`{"op":"save"}`).Save):          "other-bundle: the match was saved with another bundle",
		resume(before[1:]):                               "damaged-save: ",
		resume(`{"format":2}`):                           "newer-save: ",
	} {
		if r := c.send(line); r.OK || !strings.HasPrefix(r.Error.Code+": "+r.Error.Message, want) {
			t.Errorf("%s gets %+v, want %s", line, r.Error, want)
		}
		if c.ask(`{"op":"save"}`).Save != before {
			t.Fatalf("%s changed the match", line)
		}
	}
}

func serve(b *bundle.Bundle, requests string) string {
	var replies strings.Builder
	must(0, Serve(strings.NewReader(requests), &replies, b, must(engine.Open(b)), diag.English()))
	return replies.String()
}

func TestEveryLineGetsOneReply(t *testing.T) {
	// The first comes from .NET, the third from Godot, and the last has no line feed.
	got := serve(released("egb"), "\ufeff"+`{"id":"a","op":"start","players":2,"seed":1}`+"\r\n"+
		strings.Repeat(" ", maxLine)+`{"op":"save"}`+"\n"+
		`{"id":3,"op":"apply","move":{"kind":"roll","seat":0.0}}`+"\n"+
		`{"id":0,"op":"dance"}`)
	want := `^{"id":"a","ok":true,.*\n{"ok":false,.*longer than 16 MiB.*\n{"id":3,"ok":true,.*\n{"id":0,"ok":false,.*\n$`
	if !regexp.MustCompile(want).MatchString(got) {
		t.Errorf("the replies are:\n%s", got)
	}
}

func TestAReplyRepeatsItsIDExactly(t *testing.T) {
	for _, id := range []string{"638712345678901233", "1.0", `""`, `"<a>"`} {
		for _, op := range []string{"about", "dance"} {
			got := serve(released("egb"), fmt.Sprintf(`{"op":%q, "id": %s }`, op, id))
			if !strings.HasPrefix(got, `{"id":`+id+",") {
				t.Errorf("%s with the id %s gets %s", op, id, got)
			}
		}
	}
}

func TestTheManualShowsRealReplies(t *testing.T) {
	var requests, replies string
	for line := range strings.Lines(string(must(os.ReadFile("../../../docs/engine.md")))) {
		if request, ok := strings.CutPrefix(line, "> "); ok {
			requests += request
		} else if reply, ok := strings.CutPrefix(line, "< "); ok {
			replies += reply
		}
	}
	if got := serve(released("erudito"), requests); got != replies || got == "" {
		t.Errorf("docs/engine.md should show:\n%s", got)
	}
}

func FuzzAnswer(f *testing.F) {
	b := released("erudito")
	game := must(engine.Open(b))
	f.Add(`{"op":"apply","move":{"kind":"roll","seat":0}}`)
	f.Add(`{"op":"start","players":2,"seed":1,"variant":"family","names":["a"]}`)
	f.Add(`{"id":1,"op":"view","seat":1}`)
	f.Fuzz(func(t *testing.T, line string) {
		h := &host{b.Manifest, game, diag.English(), must(game.Start(engine.Setup{Players: 2}))}
		if err := validate(replySchema, must(json.Marshal(h.answer([]byte(line))))); err != nil {
			t.Errorf("%#v", err)
		}
	})
}
