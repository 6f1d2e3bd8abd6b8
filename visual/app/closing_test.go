package app

import (
	"context"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/levels"
	"glassbox/visual/internal/webtest"
)

// askToClose is the window's own close button.
func (r *rig) askToClose() bool {
	defer r.draw()
	return r.mayClose()
}

func TestClosingAsksAboutAnUnsavedLevel(t *testing.T) {
	require.True(t, newRig(t, Options{}).askToClose(), "the menu has nothing to lose")

	dir := t.TempDir()
	r := newRig(t, Options{LevelsDir: dir})
	draft := draftOfSize(t, 600, 500)
	draft.Title = "Quad"
	r.show(newEditorScreen(r.app, draft, nil))
	require.False(t, r.askToClose())
	r.click("Cancel")
	require.False(t, r.closed)

	r.click("Try it")
	require.False(t, r.askToClose(), "nor may a trial of it lose it")
	r.click("Save them")
	r.until(func() bool { return r.closed })
	require.True(t, r.mayClose())
	require.Len(t, levels.Scan(dir).Folders, 1)
}

func TestClosingAsksBeforeEndingAClass(t *testing.T) {
	r := hostingRig(t, Options{})
	webtest.Join(t, r.class.addresses[0], r.class.code)
	r.untilShown("1 joined")
	require.False(t, r.askToClose())
	require.False(t, r.closed)
	r.click("End it and close")
	require.True(t, r.closed && r.mayClose())
}

func TestClosingDuringAnExportStillAsks(t *testing.T) {
	r := hostingRig(t, Options{})
	webtest.Join(t, r.class.addresses[0], r.class.code)
	r.untilShown("1 joined")
	r.startExport("slow.pdf", false, func(ctx context.Context, _ string, _ bool, _ func(int, int)) ([]string, error) {
		<-ctx.Done()
		return nil, ctx.Err()
	})
	require.False(t, r.askToClose())
	r.untilShown("The export was cancelled")
	r.press("Enter")
	r.click("End it and close")
	require.True(t, r.closed)
}

func TestClosingIsNotHeldUpByWorkThatAHiddenWindowNeverTookIn(t *testing.T) {
	r := newRig(t, Options{})
	done := 0
	for range 1000 {
		r.inTurn(func() func() {
			done++
			return func() {}
		})
	}
	r.close()
	require.Equal(t, 1000, done)
}
