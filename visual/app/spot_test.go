package app

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"testing"
	"time"

	"gioui.org/io/pointer"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/highscore"
	"glassbox/engine/store"
	"glassbox/levels"
	"glassbox/visual/scene"
)

var smallest = image.Pt(600, 500)

func (r *rig) playing() *spotScreen { return r.screen.(*spotScreen) }

// clickPicture clicks a point, in picture pixels, on the left (0) or right (1) picture.
func (r *rig) clickPicture(side, x, y int) {
	r.t.Helper()
	size := r.playing().game.Puzzle
	r.clickAt(r.rect(fmt.Sprint("picture ", side)).At((float32(x)+0.5)/float32(size.Width), (float32(y)+0.5)/float32(size.Height)))
}

func (r *rig) find(i int) {
	d := r.playing().game.Puzzle.Differences[i]
	r.clickPicture(i%2, d.X, d.Y)
}

func (r *rig) findAll() {
	for i := range r.playing().game.Puzzle.Differences {
		r.find(i)
	}
}

func (r *rig) marksOnBoard() int {
	return len(slices.DeleteFunc(slices.Clone(r.playing().boardScene.Shapes), func(s scene.Shape) bool { return !s.Pop }))
}

func TestPlayingEveryLevelKeepsProgress(t *testing.T) {
	saved := store.Memory(store.Saved{})
	r := newRig(t, Options{Store: saved})
	r.requireLegible("menu", smallest)
	r.click("Play")
	r.click("Spot the Difference")
	r.click("level space")
	r.requireShown("Space is locked. Complete Jungle or City to open it.")
	r.requireLegible("map", smallest)
	for i, level := range levels.Builtin() {
		r.click("level " + level.Name)
		r.requireLegible(level.Name)
		r.findAll()
		r.settle()
		r.requireShown(level.Title + " complete!")
		r.write(fmt.Sprint("  Shrub ", i)) // S, H, R, U and B are also shortcuts
		r.requireLegible("complete")
		r.press("Enter")
		r.requireShown("That is the best score for " + level.Title)
		r.requireLegible("entered")
		r.press("Esc")
	}
	r.close()

	r = newRig(t, Options{Store: saved})
	r.click("Play")
	r.click("Spot the Difference")
	assert.NotContains(t, r.text(), "Locked")
	r.requireShown("Best 994", "Best 1994") // each took the 3 seconds of one requireLegible
	r.requireLegible("map-done", smallest)
	r.press("Esc")
	r.click("High scores")
	r.press("Right", "Right", "Right", "Right")
	r.requireShown("1994 | Shrub 4")
}

func TestLiveBoardAnswersAtOnceAndPanelsWithinASecond(t *testing.T) {
	r := newRig(t, Options{Level: "fantasy"})
	for i := range 6 {
		r.find(i)
		r.requireShown(fmt.Sprintf("Found | %d / 15 | Score | %d", i+1, 100*(i+1)))
		assert.False(t, r.playing().cursor.AtEnd())
	}
	assert.Equal(t, 6*2*2, r.marksOnBoard(), "a ring of two circles on each picture")
	r.wait(time.Second)
	assert.True(t, r.playing().cursor.AtEnd())
}

func TestHintsAndMissesPass(t *testing.T) {
	r := newRig(t, Options{Level: "beach"})
	r.press("H")
	r.clickPicture(0, 5, 250)
	r.requireShown("Score | -25")
	assert.Equal(t, 2*(4+1), r.marksOnBoard())
	r.wait(1900 * time.Millisecond)
	assert.Equal(t, 2*4, r.marksOnBoard(), "the miss has gone, and the hint hasn't")
	r.wait(200 * time.Millisecond)
	assert.Zero(t, r.marksOnBoard())
}

func TestFreeActionsSayWhy(t *testing.T) {
	r := newRig(t, Options{Level: "beach"})
	r.press("Ctrl+Z")
	r.requireShown("no find to undo")
	r.clickAt(r.rect("picture 1").At(1.5, 0.5))
	r.requireShown("outside the pictures")
	r.find(0)
	r.find(0)
	r.requireShown("found the kite already", "Score | 100")
}

func TestFramesAreDrawnOnlyForTheClock(t *testing.T) {
	r := newRig(t, Options{Level: "beach"})
	r.find(0)
	r.wait(3 * time.Second)
	assert.Equal(t, 10, r.wait(10*time.Second))
	r.requireShown("0:13")
	for _, stop := range []string{"P", "S", "B"} {
		r.press(stop)
		r.wait(time.Second)
		assert.Zero(t, r.wait(time.Minute), stop)
		r.press(stop)
		r.requireShown("0:13")
	}
	r.press("Esc")
	r.wait(2 * time.Second)
	assert.Zero(t, r.wait(time.Minute))
	r.click("level beach")
	r.requireShown("Found | 1 / 5", "0:13")
}

func TestPausingCoversThePictures(t *testing.T) {
	r := newRig(t, Options{Level: "beach"})
	r.press("P", "H")
	assert.False(t, slices.ContainsFunc(r.visible(), func(s scene.Shape) bool { return s.Kind == scene.Image }))
	r.requireLegible("paused")
	r.click("resume")
	r.requireShown("Score | 0")
	assert.True(t, r.has("picture 0"))
}

func TestStepModeWaitsForThePresenter(t *testing.T) {
	r := newRig(t, Options{Level: "beach", StepMode: true})
	r.find(3)
	r.wait(time.Minute)
	r.requireShown("3 × 5 + 3 = 18", "Found | 0 / 5 | Score | 0")
	r.press("PageDown", "PageDown", "PageDown")
	r.settle()
	assert.NotContains(t, r.text(), "crab")
	r.press("PageDown")
	r.requireShown("0 px from #4 crab, within its 28 px")
	r.requireLegible("step")
	r.press("Shift+Right")
	r.requireShown("Unlink #4 crab")
	r.press("End")
	r.requireShown("Found | 1 / 5 | Score | 100")
	r.press("Home", "Left", "Left", "Left", "Left", "Left")
	r.requireShown("step 1 of")

	r.press("U") // acting while rewound returns to the present first
	r.requireShown("Pop #4 crab", "Score | 100")
	r.press("Space")
	r.wait(time.Minute)
	r.requireShown("Found | 0 / 5 | Score | 50")
	r.findAll()
	assert.NotContains(t, r.text(), "complete!")
	r.press("End", "Esc", "Esc")
	r.click("High scores")
	r.requireShown("950 | stepped | Anonymous")
}

func TestFoundDifferenceFliesToTheStack(t *testing.T) {
	r := newRig(t, Options{Level: "beach", StepMode: true})
	r.find(0)
	for r.playing().cursor.Timeline.Step(r.playing().cursor.Step()+1).Op.Name != "push" {
		r.press("Right")
	}
	bold := func() scene.Point {
		i := slices.IndexFunc(r.visible(), func(s scene.Shape) bool { return s.Text == "#1 kite" && s.Font == scene.Bold })
		return r.visible()[i].Rect.Centre()
	}
	r.settle()
	from := bold()
	r.press("Right")
	r.wait(200 * time.Millisecond)
	halfWay := bold()
	r.settle()
	assert.Less(t, halfWay.Sub(from.Add(bold()).Mul(0.5)).Len(), from.Sub(bold()).Len()/6)
}

func TestEveryStepIsLegible(t *testing.T) {
	var earlier store.Saved
	for i := range highscore.Places {
		earlier.Scores = append(earlier.Scores, store.Score{Board: "fantasy", Name: "A name of 24 letters, ok"[:4+2*i], Points: 2400 - 100*i, Stepped: i%3 == 0})
	}
	r := newRig(t, Options{Level: "fantasy", StepMode: true, Store: store.Memory(earlier)})
	r.find(0)
	r.find(14)
	r.press("H", "H", "U", "U")
	r.clickPicture(0, 110, 110)
	r.findAll()
	r.press("End")
	r.click("Save score")
	r.reduceMotion = true
	for _, keys := range [][]string{nil, {"R"}, {"L"}} {
		r.press(append(keys, "Home")...)
		for step := 1 + len(keys); step <= r.playing().cursor.Timeline.Len(); step += 5 {
			r.playing().cursor.Seek(step)
			r.requireLegible("")
		}
	}
	r.press("End")
	r.requireLegible("lecture")
	for range 8 {
		r.press("Ctrl++", "L")
		r.requireLegible("zoomed")
	}
	r.press("Ctrl+0")
	r.click("High scores")
	r.requireLegible("scores", smallest)
}

func TestPlayingWithoutAMouse(t *testing.T) {
	r := newRig(t, Options{})
	tabTo := func(id string) {
		for presses := 0; !r.window.Last().Focused(id); presses++ {
			require.Less(t, presses, 50, "Tab never reaches %q", id)
			r.press("Tab")
		}
	}
	r.press("Enter", "Enter")
	tabTo("level beach")
	r.press("Enter")
	tabTo("picture 0")
	r.press("Shift+Right", "Shift+Right", "Shift+Down", "Shift+Down", "Shift+Down", "Right", "Enter")
	r.requireShown("You found the crab!")
	r.wait(time.Second)
	last := r.playing().cursor.Step()
	r.press("PageUp")
	assert.Equal(t, last-1, r.playing().cursor.Step())
}

func TestScrubber(t *testing.T) {
	r := newRig(t, Options{Level: "beach"})
	bar, last := r.rect("scrubber"), r.playing().cursor.Step()
	r.point(pointer.Press, pointer.ButtonPrimary, bar.Centre())
	r.draw()
	assert.InDelta(t, last/2, r.playing().cursor.Step(), 1)
	r.point(pointer.Move, pointer.ButtonPrimary, scene.Pt(0, 0))
	r.draw()
	assert.Equal(t, 1, r.playing().cursor.Step())
}

func TestClickersShowButtonNeverLeavesTheGame(t *testing.T) {
	r := newRig(t, Options{Level: "beach"})
	r.press("Shift+F5")
	assert.True(t, r.isFullscreen)
	r.press("Esc")
	assert.False(t, r.isFullscreen)
	assert.True(t, r.has("picture 0"))
}

func TestSettingsAreKept(t *testing.T) {
	saved := store.Memory(store.Saved{})
	r := newRig(t, Options{Store: saved, Level: "city"})
	r.press("]", "Ctrl++")
	r.click("More")
	r.click("menu Theme")
	r.click("menu Reduce motion")
	r.requireLegible("more")
	r.press("Esc", "?")
	r.requireLegible("keys")
	r.close()
	r = newRig(t, Options{Store: saved})
	assert.Equal(t, []any{"dark", float32(1.125), true, 2.0}, []any{r.theme.Name, r.zoom, r.reduceMotion, r.speed})
	r.click("Exit")
	assert.True(t, r.closed)
}

type fullDisk struct{ store.Store }

func (fullDisk) Complete(string) error { return errors.New("can't save: the disk is full") }

func TestThePlayerIsToldWhenNothingCanBeSaved(t *testing.T) {
	r := newRig(t, Options{Level: "beach", Notice: "The folder is read-only.", Store: fullDisk{store.Memory(store.Saved{})}})
	r.requireLegible("notice", smallest)
	r.requireShown("The folder is read-only.")
	r.press("Enter")
	require.Zero(t, r.playing().game.Seconds())
	r.findAll()
	r.until(func() bool { return r.has("OK") })
	r.requireShown("Glassbox can't save: the disk is full.")
}
