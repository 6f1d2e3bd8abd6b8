package script

import (
	"go.starlark.net/starlark"

	"glassbox/engine/ds"
)

func init() {
	define("Deque(limit=None, name=None)", func(c *call) starlark.Value {
		limit := 0
		if c.given("limit") {
			limit = c.atLeast("limit", 1)
		}
		return c.named(bindDeque(c.session, ds.NewDeque[any](c.tl, "", limit), anyValue))
	})
}

func bindDeque[T any](s *session, deque *ds.Deque[T], values codec[T]) *structure {
	st := newStructure(s, deque, deque.Items, values.show)
	st.with(
		does("push_back(v)", func(c *call) { deque.PushBack(values.take(c, "v")) }),
		does("push_front(v)", func(c *call) { deque.PushFront(values.take(c, "v")) }),
		changes("pop_back()", end(st, deque.PopBack, values.show)),
		changes("pop_front()", end(st, deque.PopFront, values.show)),
	)
	return st
}
