package script

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"go.starlark.net/starlark"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
)

// call is one call of a binding. Its methods give the arguments by name, and stop the script at an unsuitable one.
type call struct {
	*session
	signature *signature
	values    []starlark.Value
}

func (c *call) arg(name string) starlark.Value {
	return c.values[slices.Index(c.signature.parameters, name)]
}

func (c *call) given(name string) bool { return c.arg(name) != starlark.None }

func (c *call) refuse(name, wanted string) {
	trace.Fail("%s: %s must be %s, not %s", c.signature.name, name, wanted, brief(c.arg(name)))
}

func (c *call) whole(name string) starlark.Int {
	n, isInt := c.arg(name).(starlark.Int)
	if !isInt {
		c.refuse(name, "a whole number")
	}
	return n
}

func (c *call) int64(name string) int64 {
	value, fits := c.whole(name).Int64()
	if !fits {
		c.refuse(name, "a number that fits in 64 bits")
	}
	return value
}

func (c *call) int(name string) int { return int(c.int64(name)) }

func (c *call) atLeast(name string, least int) int {
	n := c.int(name)
	if n < least {
		c.refuse(name, "at least "+strconv.Itoa(least))
	}
	return n
}

func (c *call) number(name string) float64 {
	x, ok := starlark.AsFloat(c.arg(name))
	if !ok || math.IsNaN(x) {
		c.refuse(name, "a number")
	}
	return x
}

func (c *call) bool(name string) bool {
	b, ok := c.arg(name).(starlark.Bool)
	if !ok {
		c.refuse(name, "True or False")
	}
	return bool(b)
}

func (c *call) string(name string) string {
	text, ok := c.arg(name).(starlark.String)
	if !ok {
		c.refuse(name, "a string")
	}
	return string(text)
}

// list takes anything that a for loop could go through.
func (c *call) list(name string) []starlark.Value {
	sequence, ok := c.arg(name).(starlark.Iterable)
	if !ok {
		c.refuse(name, "a list")
	}
	if starlark.Len(sequence) > ds.MaxSlots {
		trace.Fail("%s: %s has %d values, and a structure can hold at most 10,000,000 slots", c.signature.name, name, starlark.Len(sequence))
	}
	return slices.Collect(starlark.Elements(sequence))
}

// choose gives the option that a string argument names. The message for any other lists them, and then the alternatives.
func choose[T any](c *call, name string, options map[string]T, alternatives ...string) T {
	text, _ := starlark.AsString(c.arg(name))
	option, ok := options[text]
	if !ok {
		all := append(convert(slices.Sorted(maps.Keys(options)), strconv.Quote), alternatives...)
		c.refuse(name, strings.Join(all[:len(all)-1], ", ")+" or "+all[len(all)-1])
	}
	return option
}
