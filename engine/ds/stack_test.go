package ds

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"glassbox/engine/trace"
)

func TestStackMatchesASlice(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, model := NewStack[int](new(trace.Timeline), "s"), []int{}
		check := watch(t, s.Track(), s.Items, func(state trace.State) []int {
			shown, items := StackState{state}, []int{}
			for i := range shown.Len() {
				items = append(items, state.Element(shown.At(i)).(int))
			}
			return items
		})
		expectTop := func(t *rapid.T, got int, ok bool) {
			require.Equal(t, len(model) > 0, ok)
			if ok {
				require.Equal(t, model[len(model)-1], got)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"push": func(t *rapid.T) {
				v := rapid.Int().Draw(t, "v")
				s.Push(v)
				model = append(model, v)
			},
			"pop": func(t *rapid.T) {
				got, ok := s.Pop()
				expectTop(t, got, ok)
				model = model[:max(0, len(model)-1)]
			},
			"peek": func(t *rapid.T) {
				got, ok := s.Peek()
				expectTop(t, got, ok)
			},
			"": func(t *rapid.T) {
				require.Equal(t, model, s.Items())
				require.Equal(t, len(model), s.Len())
			},
		})
		check()
	})
}
