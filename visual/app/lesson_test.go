package app

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/layout"
	"gioui.org/op"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/store"
	"glassbox/visual/internal/scenetest"
)

var projector = image.Pt(1024, 768)

var sampleLesson = strings.ReplaceAll(`# Sample

## Keys

Some *words* and '''code'''.

> Notes: Only for the lecturer.

'''python setup
s = HashSet(capacity=8, hash="mod")
s.add(11)
'''

'''ask
prompt: Where does 21 go?
do: s.add(21)
answer: s.bucket_of(21)
click: bucket
wrong: 1 | That is its last digit.
hint: Divide by 8.
why: 21 is 16 and 5 more.
'''

So it went in five.

## Yours

'''turn
prompt: Add a key that collides with 11.
goal: len(s.buckets()[3]) > 1
'''

## Game

'''python setup panels=game
game = Spot("beach")
'''

'''turn
prompt: Find one.
goal: game.left == 4
'''

'''practice
kind: stack
count: 1
'''
`, "'''", "```")

func saveLesson(t testing.TB, path, text string) string {
	if path == "" {
		path = filepath.Join(t.TempDir(), "mine.md")
	}
	require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
	return path
}

func (r *rig) clickTarget(value string) {
	for _, c := range r.window.Last().Controls() {
		if strings.HasPrefix(c.ID, "target ") && strings.HasSuffix(c.ID, " "+value) {
			r.click(c.ID)
			return
		}
	}
	require.FailNow(r.t, "no such target", value)
}

func TestAStudentAlone(t *testing.T) {
	saved, path := store.Memory(store.Saved{}), saveLesson(t, "", sampleLesson)
	r := openedLesson(t, Options{Lesson: path, Store: saved})
	r.reduceMotion = true
	assert.NotRegexp(t, "five|lecturer|16 and 5|Divide", r.text())
	r.clickTarget("1")
	r.requireShown("That is its last digit.", "Divide by 8.")
	r.write(" Bucket 5 ")
	r.press("Enter")
	r.requireShown("Right: 5.", "21 is 16 and 5 more.")
	r.press("Right", "Right", "Right")
	r.requireShown("So it went in five.", "Only for the lecturer.")

	r.press("Right")
	r.click("turn field 0")
	for _, key := range []string{"4", "19"} {
		assert.NotContains(t, r.text(), "Done!")
		r.write(key)
		r.press("Enter")
		r.until(func() bool { return !r.studying().turn.busy })
	}
	r.requireShown("s.add(19)", "Done!")
	r.press("Right", "Left") // an empty field leaves the arrows to the lesson
	r.settle()
	assert.NotContains(t, r.text(), "19", "a turn is thrown away")
	r.close()

	r = newRig(t, Options{Store: saved})
	r.records.set(lessonFolderSetting, filepath.Dir(path))
	r.click("Learn")
	r.until(func() bool { return r.has("lesson " + path) })
	r.requireShown("Sample", "Go on from slide 2 of 3")
	r.requireLegible("learn", smallest)
	r.click("lesson " + path)
	r.until(func() bool { return r.has("turn Start over") })
	r.press("Esc")
	r.click("tab 2")
	r.requireShown("To revisit (1)", "Where does 21 go?", "You said 1")
	r.click("revisit " + path + "Where does 21 go?")
	r.until(func() bool { return r.has("answer") })
	r.reduceMotion = true
	r.clickTarget("5")
	r.press("Esc")
	r.requireShown("To revisit (0)")
}

func TestAGameTurnAndPractice(t *testing.T) {
	r := openedLesson(t, Options{Lesson: saveLesson(t, "", sampleLesson)})
	r.reduceMotion = true
	r.click("slides")
	r.requireLegible("slides")
	r.click("slide 3")
	for r.studying().turn == nil {
		r.press("PageDown")
	}
	r.clickAt(r.rect("picture 1").At(205.0/550, 62.0/500))
	r.until(func() bool { return !r.studying().turn.busy })
	r.requireShown("Done!", "You found the kite!")
	r.press("PageDown", "Enter")
	require.IsNotType(t, &lessonScreen{}, r.screen)
	r.press("Esc")
	r.requireShown("That is the end of the lesson.")
}

func TestALessonReloadsInPlace(t *testing.T) {
	path := saveLesson(t, "", "# Broken\n\n```python\nStack().psuh(1)\n```\n")
	r := openedLesson(t, Options{Lesson: path})
	r.reduceMotion = true
	shows := func(text string) { r.until(func() bool { return strings.Contains(r.text(), text) }) }
	shows("mine.md:4: Stack has no .psuh")
	saveLesson(t, path, sampleLesson)
	shows("Where does 21 go?")
	r.press("Ctrl+PageDown")
	saveLesson(t, path, strings.Replace(sampleLesson, "## Keys", "## New\n\nText.\n\n## Keys", 1))
	shows("Slide 3 of 4")
	r.requireShown("Add a key that collides")
	saveLesson(t, path, strings.Replace(sampleLesson, "prompt: Find", "promt: Find", 1))
	shows("Not reloaded. mine.md:")
	r.requireShown("Add a key that collides")
	r.requireLegible("")
}

func TestThePresenterSeesWhatTheClassDoesNot(t *testing.T) {
	r := openedLesson(t, Options{Lesson: saveLesson(t, "", sampleLesson)})
	r.reduceMotion = true
	r.click("Present")
	var router input.Router
	size := image.Pt(1000, 640)
	side := func() string {
		var ops op.Ops
		r.sideFrame(layout.Context{Ops: &ops, Now: r.clock, Source: router.Source(), Constraints: layout.Exact(size)})
		router.Frame(&ops)
		r.draw()
		f := r.studying().presenter.window.Last()
		require.Empty(t, scenetest.Faults(f.Shapes, f.Bounds, 13))
		return strings.Join(scenetest.Texts(f.Shapes), " | ")
	}
	for _, secret := range []string{"Only for the lecturer.", "21 is 16 and 5 more.", "21 mod 8 = 5", "elapsed"} {
		assert.Contains(t, side(), secret)
		assert.NotContains(t, r.text(), secret)
	}
	scenetest.Save(t, "presenter", size, r.theme, r.studying().presenter.window.Last().Shapes)
	router.Queue(key.Event{Name: key.NamePageDown}, key.Event{Name: key.NamePageDown}, key.Event{Name: key.NamePageDown})
	side()
	r.requireShown("So it went in five.")
	assert.NotContains(t, r.text(), "lecturer")
	router.Queue(key.Event{Name: "B"})
	side()
	assert.True(t, r.has("blank"))
	r.press("B", "Esc")
	assert.Nil(t, r.sideFrame)
}

func TestALongSlideIsPagedByTheClicker(t *testing.T) {
	var text strings.Builder
	for i := range 40 {
		text.WriteString("- item " + string(rune('A'+i)) + " is " + strings.Repeat("long ", i) + strings.Repeat("w", 3*i) + "\n")
	}
	r := openedLesson(t, Options{Lesson: saveLesson(t, "", "## Long\n\n"+text.String()+"\n| a | b |\n|-|-|\n| one | two words |\n\n## Next\n")})
	r.reduceMotion = true
	var seen string
	for !strings.Contains(r.text(), "Slide 2 of 2") {
		require.Less(t, len(seen), 20_000)
		require.Empty(t, scenetest.Faults(r.visible(), r.window.Last().Bounds, 20))
		seen += r.text()
		r.press("PageDown")
	}
	assert.Equal(t, 40, len(uniqueAfter(seen, "item ")))
	assert.Contains(t, seen, "one | two words")
}

func uniqueAfter(text, prefix string) map[byte]bool {
	found := map[byte]bool{}
	for _, rest := range strings.Split(text, prefix)[1:] {
		found[rest[0]] = true
	}
	return found
}
