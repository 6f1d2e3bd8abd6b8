package script

import (
	"cmp"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"glassbox/engine/ds"
	"glassbox/engine/trace"
)

func init() { define("Array(values=[], name=None)", newArray) }

// array adds a[i], a[i] = v and a[i:j] to a structure.
type array struct {
	*structure
	inner *ds.Array[any]
}

func newArray(c *call) starlark.Value {
	inner := ds.NewArray(c.tl, "", initialValues(c))
	a := array{c.named(newStructure(c.session, inner, inner.Items, unwrap)), inner}
	a.has = func(v starlark.Value) bool { return inner.LinearSearch(wrap(v), differs) >= 0 }
	a.with(
		does("append(v)", func(c *call) { inner.Append(wrap(c.arg("v"))) }),
		does("swap(i, j)", func(c *call) { inner.Swap(a.index(c, "i"), a.index(c, "j")) }),
		does("shuffle(seed=0)", func(c *call) { inner.Shuffle(uint64(c.int64("seed"))) }),
		reads("linear_search(v)", func(c *call) starlark.Value { return intOf(inner.LinearSearch(wrap(c.arg("v")), differs)) }),
		reads("binary_search(v)", func(c *call) starlark.Value { return intOf(inner.BinarySearch(wrap(c.arg("v")), threeWay)) }),
		changes(`quicksort(pivot="first", reverse=False, seed=0)`, a.quicksort),
		reads("capacity", func(*call) starlark.Value { return intOf(inner.Capacity()) }),
	)
	return a
}

// initialValues takes a string to be its letters.
func initialValues(c *call) []any {
	if text, ok := starlark.AsString(c.arg("values")); ok {
		return convert([]rune(text), func(letter rune) any { return string(letter) })
	}
	return convert(c.list("values"), wrap)
}

var pivots = map[string]ds.Pivot{"first": ds.PivotFirst, "last": ds.PivotLast, "median3": ds.PivotMedian3, "random": ds.PivotRandom}

func (a array) quicksort(c *call) starlark.Value {
	how := ds.Sorting{Pivot: choose(c, "pivot", pivots), Reverse: c.bool("reverse"), Seed: uint64(c.int64("seed"))}
	return starlark.NewList(convert(a.inner.Quicksort(how, threeWay), func(p ds.Partition) starlark.Value {
		return starlark.Tuple{intOf(p.Lo), intOf(p.J), intOf(p.Hi)}
	}))
}

// index counts a negative argument from the end, as a[i] does.
func (a array) index(c *call, name string) int {
	i, n := c.int(name), a.Len()
	if i < -n || i >= n {
		trace.Fail("index %d is out of range: the %s has %s", i, a.called(), trace.Count(n, "value"))
	}
	return (i + n) % n
}

func (a array) Index(i int) starlark.Value {
	a.session.enter()
	return unwrap(a.inner.Get(i))
}

func (a array) SetIndex(i int, v starlark.Value) error {
	a.session.enter()
	a.inner.Set(i, wrap(v))
	return nil
}

// Slice gives a plain list and, like items(), records no step.
func (a array) Slice(start, end, step int) starlark.Value {
	return starlark.NewList(a.values()).Slice(start, end, step)
}

// differs is zero for equal values, which needn't be of a kind that has an order.
func differs(a, b any) int {
	if a == b || compare(syntax.EQL, unwrap(a), unwrap(b)) {
		return 0
	}
	return 1
}

func threeWay(a, b any) int {
	x, firstIsInt := a.(int64)
	y, secondIsInt := b.(int64)
	switch {
	case firstIsInt && secondIsInt:
		return cmp.Compare(x, y)
	case compare(syntax.LT, unwrap(a), unwrap(b)):
		return -1
	}
	return differs(a, b)
}
