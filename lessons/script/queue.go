package script

import (
	"go.starlark.net/starlark"

	"glassbox/engine/ds"
)

func init() {
	define("Queue(capacity=8, name=None)", func(c *call) starlark.Value {
		return c.named(bindQueue(c.session, ds.NewQueue[any](c.tl, "", c.atLeast("capacity", 1)), anyValue))
	})
}

func bindQueue[T any](s *session, queue *ds.Queue[T], values codec[T]) *structure {
	st := newStructure(s, queue, queue.Items, values.show)
	st.with(
		does("offer(v)", func(c *call) { queue.Offer(values.take(c, "v")) }),
		changes("poll()", end(st, queue.Poll, values.show)),
		reads("peek()", end(st, queue.Peek, values.show)),
		reads("capacity", func(*call) starlark.Value { return intOf(queue.Capacity()) }),
	)
	return st
}
