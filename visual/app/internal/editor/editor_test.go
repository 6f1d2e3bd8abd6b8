package editor

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"glassbox/visual/scene"
)

func narrow(text string) *Editor {
	e := New(text)
	e.style, e.area = scene.Style{Font: scene.Mono, Size: 10}, scene.R(0, 0, 61, 100)
	return e
}

func TestLongLinesWrapAtSpacesAndHang(t *testing.T) {
	e := narrow("one two abcdefghijklm")
	require.Equal(t, []int{0, 8, 16}, e.wrap(0).starts)
	second := row{0, 1}
	require.Equal(t, e.style.Width("  ab"), e.offset(second, 10))
	require.Equal(t, position{0, 10}, e.positionIn(second, e.offset(second, 10)))
}

func TestUndoAndRedoRetraceAnyEditing(t *testing.T) {
	keys := strings.Fields(`Left Right Up Down Home End Shift+Left Shift+Up Shift+Down Ctrl+Left Ctrl+Shift+Right Ctrl+A
		Enter Tab Shift+Tab Backspace Delete Ctrl+Backspace Ctrl+Delete Ctrl+Z Ctrl+Y x é :`)
	check := rapid.Custom(func(t *rapid.T) []string { return rapid.SliceOfN(rapid.SampledFrom(keys), 40, 40).Draw(t, "keys") })
	const start = "for k in [1, 2, 3]: # é\n\ts.add(k)\n"
	for seed := range 300 {
		e := narrow(start)
		first := e.Version()
		for _, key := range check.Example(seed) {
			if !e.key(nil, key) {
				e.typed(key, 0)
			}
		}
		edited, changes := e.Text(), len(e.undos)
		for range changes {
			e.Undo()
		}
		require.Equal(t, start, e.Text())
		require.Equal(t, first, e.Version())
		for range changes {
			e.redo()
		}
		require.Equal(t, edited, e.Text())
	}
}
