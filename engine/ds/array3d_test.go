package ds

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/engine/trace"
)

func TestArray3DIsRecordedInRowMajorOrder(t *testing.T) {
	shape := Shape{Rows: 2, Columns: 4}
	a := NewArray3D(new(trace.Timeline), "a", 3, shape, func(c Cell) int { return 100*c.Layer + 10*c.Row + c.Column })
	check := watch(t, a.Track(), func() []int { return slices.Concat(slices.Concat(a.Items()...)...) }, func(s trace.State) (cells []int) {
		for i := range (Array3DState{s}).Len() * 8 {
			cells = append(cells, Array3DState{s}.At(i))
		}
		return cells
	})
	require.Equal(t, []int{213, 23}, []int{a.Get(Cell{2, 1, 3}), a.IndexOf(Cell{2, 1, 3})})
	a.Resize(2)
	a.Set(Cell{1, 0, 2}, 7)
	a.Resize(4)
	require.Zero(t, a.Get(Cell{2, 1, 3}))
	check()
	require.ErrorContains(t, trace.Catch(func() { a.Get(Cell{0, 2, 0}) }), "no row 2")
}
