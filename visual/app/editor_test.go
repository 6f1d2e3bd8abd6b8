package app

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"gioui.org/io/pointer"
	"github.com/disintegration/imaging"
	"github.com/stretchr/testify/require"

	"glassbox/engine/spot"
	"glassbox/lessons/script"
	"glassbox/levels"
	"glassbox/visual/scene"
)

// pairOfPictures writes two pictures that differ in two places.
func pairOfPictures(t testing.TB, width, height int) [2]string {
	paths := [2]string{filepath.Join(t.TempDir(), "a.jpg"), filepath.Join(t.TempDir(), "b.JPG")}
	picture, blot := imaging.New(width, height, color.RGBA{120, 180, 230, 255}), imaging.New(min(width, height)/12, min(width, height)/12, color.Black)
	require.NoError(t, imaging.Save(picture, paths[0]))
	require.NoError(t, imaging.Save(imaging.Paste(imaging.Paste(picture, blot, image.Pt(width/5, height/5)), blot, image.Pt(width*3/4, height*3/4)), paths[1]))
	return paths
}

func draftOfSize(t testing.TB, width, height int) *levels.Draft {
	draft, err := levels.Compare(pairOfPictures(t, width, height), 0, func(float64) {})
	require.NoError(t, err)
	return draft
}

func awaitScreen[S screen](r *rig) (s S) {
	r.until(func() (ok bool) { s, ok = r.screen.(S); return ok })
	return s
}

func (r *rig) dragBetween(from, to scene.Point) {
	r.point(pointer.Move, 0, from)
	r.point(pointer.Press, pointer.ButtonPrimary, from)
	r.point(pointer.Move, pointer.ButtonPrimary, to)
	r.point(pointer.Release, 0, to)
	r.draw()
}

func TestEditorMakesALevelThatPlaysAndReplays(t *testing.T) {
	dir := t.TempDir()
	r := newRig(t, Options{LevelsDir: dir})
	r.press("Enter", "Enter", "N")
	r.requireLegible("editor-start", smallest)
	for side, path := range pairOfPictures(t, 600, 500) {
		r.press(fmt.Sprint(side + 1))
		r.write(path)
		r.press("Enter")
		r.until(func() bool { return r.overlay == nil })
	}
	e := awaitScreen[*editorScreen](r)
	require.Len(t, e.draft.Differences, 2)

	r.press("N", "Shift+Right", "Down", "]", "F2")
	r.write("bell")
	r.press("Enter")
	require.Equal(t, spot.Difference{Name: "bell", X: 320, Y: 252, Radius: 26}, e.draft.Differences[2])
	at := func(x, y float32) scene.Point { return r.rect("picture 1").At((x+0.5)/600, (y+0.5)/500) }
	r.dragBetween(at(320, 252), at(300, 300))
	r.dragBetween(at(326, 300), at(340, 300))
	require.Equal(t, spot.Difference{Name: "bell", X: 300, Y: 300, Radius: 40}, e.draft.Differences[2])
	r.press("Delete")
	require.Len(t, e.draft.Differences, 2)
	r.press("Ctrl+Z", "Ctrl+Z", "Ctrl+Z", "Ctrl+Y")
	require.Equal(t, spot.Difference{Name: "bell", X: 300, Y: 300, Radius: 26}, e.draft.Differences[2])

	r.click("Try it")
	r.findAll()
	r.settle()
	r.click("Back to the editor")
	require.Empty(t, r.records.Completed)
	require.Empty(t, r.records.Scores)

	r.press("F3")
	r.write("Our campus")
	r.press("Enter", "4", "U")
	r.click("fantasy is opened by it")
	r.requireLegible("editor-edges", smallest)
	r.click("Done")
	r.requireLegible("editor", smallest)
	r.press("Esc")
	r.click("Save them")
	awaitScreen[*mapScreen](r)
	r.requireLegible("map-6", smallest)
	r.click("level our-campus")
	g := awaitScreen[*spotScreen](r)
	r.findAll()
	r.settle()
	r.requireShown("You have unlocked Fantasy.")
	r.click("Save score")
	r.settle()
	r.requireShown("Next: Fantasy")
	require.Len(t, r.records.scoresOf(g.game.Level.Record()), 1)

	r.start("our-campus", 0)
	g = awaitScreen[*spotScreen](r)
	r.find(2)
	g.openInPlayground()
	replay := script.Run(context.Background(), "replay", []byte(r.playground.doc.Text()+"if game.left != 2 or 'fantasy' not in game.unlocked(): fail()"), script.Options{Dir: r.playground.doc.folder()})
	require.Nil(t, replay.Err)
}

func TestSavingANewLevelAgainKeepsARetouchedPicture(t *testing.T) {
	r := newRig(t, Options{LevelsDir: t.TempDir()})
	draft := draftOfSize(t, 300, 250)
	e := newEditorScreen(r.app, draft, nil)
	r.show(e)
	saveAs := func(title string) {
		draft.Title = title
		e.save(func() {})
		r.until(func() bool { return !e.unsaved() })
	}
	saveAs("Quad")
	path := filepath.Join(e.folder.Dir, "right.jpg")
	retouched, err := os.ReadFile(filepath.Join(e.folder.Dir, "left.jpg"))
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(path, retouched, 0o600))

	saveAs("The quad")
	kept, err := os.ReadFile(path)
	require.NoError(t, err)
	require.True(t, slices.Equal(retouched, kept), "the picture was put back as it had been")
}

func TestEditorSurvivesAWindowTooNarrowForOneRing(t *testing.T) {
	r := newRig(t, Options{})
	r.show(newEditorScreen(r.app, draftOfSize(t, 300, 250), nil))
	r.resize(image.Pt(105, 1014))
	require.True(t, r.has("ring 1"))
}

func TestMapWithTwentyMoreLevels(t *testing.T) {
	dir, draft := t.TempDir(), draftOfSize(t, 110, 100)
	for i := range 20 {
		draft.Title, draft.UnlockedBy = fmt.Sprint("Room ", i), []string{fmt.Sprint("room-", i/2-1)}
		if i < 2 {
			draft.UnlockedBy = []string{"beach"}
		} else if i >= 18 {
			draft.UnlockedBy = []string{fmt.Sprint("room-", 37-i)}
		}
		require.NoError(t, draft.Save(levels.FreeFolder(dir, draft.Title), false))
	}
	require.NoError(t, os.Mkdir(filepath.Join(dir, "empty"), 0o700))
	r := newRig(t, Options{LevelsDir: dir})
	r.press("Enter", "Enter")
	r.until(func() bool { return r.has("level room-0") })
	r.requireShown("empty: this folder has no level.yaml", "3 problems", "No way in")
	r.requireLegible("map-25", smallest)
	r.show(newScoresScreen(r.app, "room-19"))
	r.draw()
	r.requireShown("Play Room 19")
	r.requireLegible("scores-25", smallest)
}

func playingPhoto(t testing.TB, width, height int) *rig {
	dir, draft := filepath.Join(t.TempDir(), "photo"), draftOfSize(t, width, height)
	for i := range 13 {
		draft.Differences = append(draft.Differences, spot.Difference{X: width * (i + 1) / 15, Y: height / 2, Radius: 15})
	}
	require.NoError(t, draft.Save(dir, false))
	folder, err := levels.Open(dir)
	require.NoError(t, err)
	r := newRig(t, Options{Folder: folder, StepMode: true})
	awaitScreen[*spotScreen](r)
	for i := range 8 {
		r.find(i)
		r.clickPicture(0, 110, 10)
	}
	return r
}

func TestPhotoLevelsOfAnyShape(t *testing.T) {
	for name, size := range map[string]image.Point{"portrait": {600, 1000}, "landscape": {900, 600}, "panorama": {2000, 400}} {
		r := playingPhoto(t, size.X, size.Y)
		require.Equal(t, 7, r.playing().game.Remaining.Len())
		require.InEpsilon(t, float32(size.X)/float32(size.Y), r.rect("picture 0").W/r.rect("picture 0").H, 0.02)
		r.requireLegible(name)
	}
}

// BenchmarkPhotoFrame has the target of BenchmarkGameFrame.
func BenchmarkPhotoFrame(b *testing.B) {
	r := playingPhoto(b, 4000, 3000)
	r.until(func() bool { return !r.window.Busy() })
	for frame := 0; b.Loop(); frame++ {
		r.animate(frame)
	}
	b.ReportMetric(2e6, "max-ns/op")
}
