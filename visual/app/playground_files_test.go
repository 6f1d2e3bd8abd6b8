package app

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"glassbox/engine/store"
)

func putFile(t *testing.T, path, text string) {
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
}

func requireFile(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, want, string(got))
}

func (r *rig) untilControl(id string) { r.until(func() bool { return r.has(id) }) }

func TestSaveAndOpen(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("week 1", 0o700))
	putFile(t, "week 1/old.star", "\uFEFFq = Queue()\r\n")
	r := playgroundRig(t, Options{})
	r.do("tile Stack", "Save")
	r.untilControl("entry week 1" + separator)
	r.click("entry week 1" + separator)
	r.untilControl("entry old.star")
	r.click("entry old.star")
	r.requireLegible("playground-save")
	r.click("choose")
	r.untilControl("Replace")
	r.click("Cancel")
	r.click(pathField)
	r.press("Ctrl+A")
	r.write("new")
	r.press("Enter")
	r.until(func() bool { return !r.playground.doc.unsaved() })
	requireFile(t, "week 1/new.star", "stack = Stack()\n")

	r.do("Random", "Open")
	r.write("missing.star")
	r.press("Enter")
	r.until(func() bool { return strings.Contains(r.text(), "Can't open missing.star") })
	r.press("Esc", "Ctrl+O")
	r.untilControl("entry old.star")
	r.click("entry old.star")
	r.untilControl("Save them")
	text := r.script()
	r.do("Save them")
	requireFile(t, "week 1/new.star", text)
	require.Equal(t, "q = Queue()\n", r.script())
}

func TestReloadWhenSavedElsewhere(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.py")
	putFile(t, path, "print(1)")
	r := playgroundRig(t, Options{Script: path})
	require.Zero(t, r.wait(time.Minute), "frames while idle")
	putFile(t, path+"~", "print(6 * 7)")
	require.NoError(t, os.Rename(path+"~", path))
	r.until(func() bool { return r.script() == "print(6 * 7)" })
	r.finish()
	r.requireShown("42")

	r.fill(editorID, " # mine")
	putFile(t, path, "print(3)")
	r.untilControl("Keep my changes")
	r.requireLegible("playground-rival")
	r.click("Keep my changes")
	requireFile(t, path, "print(3)")
	putFile(t, path, "print(4)")
	r.untilControl("Load the file")
	require.Equal(t, "print(6 * 7) # mine", r.script())
	r.do("Load the file")
	require.Equal(t, "print(4)", r.script())

	r.playground.stopWatching() // as on a network drive
	putFile(t, path, "print(5)")
	r.do("Save")
	requireFile(t, path, "print(5)")
	r.do("Replace")
	requireFile(t, path, "print(4)")
}

func TestUnsavedTextSurvivesACrash(t *testing.T) {
	options := Options{Store: store.Memory(store.Saved{})}
	for _, text := range []string{"x = 1", "y = 2"} {
		r := playgroundRig(t, options)
		require.Empty(t, r.script(), "a running copy's draft is its own")
		r.fill(editorID, text)
		r.wait(2 * draftDelay)
		r.finish()
		defer func() { // all that a crash does is let go of the lock
			r.playground.slot.release()
			next := playgroundRig(t, options)
			require.Equal(t, text, next.script())
			next.press("Ctrl+N")
			next.do("Discard them")
			next.close()
			require.Empty(t, playgroundRig(t, options).script())
		}()
	}
}

func TestPickAFolder(t *testing.T) {
	root, picked := t.TempDir(), ""
	require.NoError(t, os.Mkdir(filepath.Join(root, "levels"), 0o700))
	r := newRig(t, Options{})
	r.chooseFile(fileRequest{title: "Pick a folder", purpose: folderToPick, folder: root, chosen: func(path string) { picked = path }})
	r.untilControl("entry levels" + separator)
	r.click("entry levels" + separator)
	r.until(func() bool { return !r.has("entry levels" + separator) })
	r.click("choose")
	r.until(func() bool { return picked != "" })
	require.Equal(t, filepath.Join(root, "levels"), picked)
}

func TestAFileThatGoesAwayLeavesItsTextUnsaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.star")
	putFile(t, path, "print(1)")
	r := playgroundRig(t, Options{Script: path})
	require.NoError(t, os.Remove(path))
	r.until(r.playground.doc.unsaved)
	r.requireShown("Can't reload a.star")
	r.do("Save")
	requireFile(t, path, "print(1)")
}
