package script

import (
	"go.starlark.net/starlark"

	"glassbox/engine/ds"
)

func init() {
	define("Stack(name=None)", func(c *call) starlark.Value {
		return c.named(bindStack(c.session, ds.NewStack[any](c.tl, ""), anyValue))
	})
}

func bindStack[T any](s *session, stack *ds.Stack[T], values codec[T]) *structure {
	st := newStructure(s, stack, stack.Items, values.show)
	st.with(
		does("push(v)", func(c *call) { stack.Push(values.take(c, "v")) }),
		changes("pop()", end(st, stack.Pop, values.show)),
		reads("peek()", end(st, stack.Peek, values.show)),
	)
	return st
}
