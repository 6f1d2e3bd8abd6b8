package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"glassbox/engine/trace"
)

func init() {
	define("note(text)", note)
	define("ask(prompt, answer)", ask)
	define("expect(actual, wanted)", expect)
}

var (
	noting = trace.Remark("note")
	noted  = &trace.Event{Say: "{0}"}
)

func note(c *call) starlark.Value {
	if c.tl == nil {
		return starlark.None
	}
	if c.notes == nil {
		c.notes = c.tl.NewTrack("Script", "script")
	}
	c.notes.Begin(noting)
	c.notes.Say(noted, trace.Keep(c.notes, trace.Text(plainText(c.arg("text")))))
	return starlark.None
}

func ask(c *call) starlark.Value {
	question := Question{c.result.End(), c.string("prompt"), answerOf(c.arg("answer"))}
	c.result.Questions = append(c.result.Questions, question)
	return starlark.None
}

func expect(c *call) starlark.Value {
	actual, wanted := c.arg("actual"), c.arg("wanted")
	if !compare(syntax.EQL, actual, wanted) {
		trace.Fail("expected %.1000s, but got %.1000s", wanted.String(), actual.String())
	}
	return starlark.None
}
