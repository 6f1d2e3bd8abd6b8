package script

import (
	"go.starlark.net/starlark"

	"glassbox/engine/ds"
)

// lend makes one of a game's own structures a read-only attribute of it.
func lend(name string, v starlark.Value) binding {
	st, _ := asStructure(v)
	st.readOnly, st.title, st.track.Alias = true, titledForGood, name
	return reads(name, func(*call) starlark.Value { return v })
}

// lentArray adds a[i] to a game's array.
type lentArray struct {
	*structure
	get func(i int) starlark.Value
}

func (a lentArray) Index(i int) starlark.Value {
	a.session.enter()
	return a.get(i)
}

// lendArray keeps the names of an Array's changing methods, so that each is refused with the reason.
func lendArray[T any](name string, s *session, inner *ds.Array[T], values codec[T]) binding {
	st := newStructure(s, inner, inner.Items, values.show)
	st.with(changes("append()", nil), changes("swap()", nil), changes("shuffle()", nil), changes("quicksort()", nil))
	return lend(name, lentArray{st, func(i int) starlark.Value { return values.show(inner.Get(i)) }})
}
