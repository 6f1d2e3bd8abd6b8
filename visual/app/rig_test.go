package app

import (
	"image"
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/input"
	"gioui.org/io/key"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"gioui.org/unit"
	"github.com/stretchr/testify/require"

	"glassbox/engine/store"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/scenetest"
	"glassbox/visual/scene"
)

// rig is the app without a window: real Gio events go in through a router, and the clock is the test's.
type rig struct {
	*app
	t      testing.TB
	router input.Router
	ops    op.Ops
	size   image.Point
	clock  time.Time
	wakeAt time.Time // when the last frame asked for the next; zero if it didn't
	woken  chan struct{}

	closed, isFullscreen bool
	sideFrame            func(layout.Context) // of the second window, while it is open
}

func (r *rig) SetFullscreen(on bool) { r.isFullscreen = on }
func (r *rig) Close()                { r.closed = true }
func (r *rig) OpenSide(_ string, frame func(layout.Context), _ func()) sideWindow {
	r.sideFrame = frame
	return rigSide{r}
}

type rigSide struct{ *rig }

func (s rigSide) Close() { s.sideFrame = nil }

func (r *rig) Wake() {
	select {
	case r.woken <- struct{}{}:
	default:
	}
}

// newRig opens the app at 1920×1080, on an empty store unless the options have one.
func newRig(t testing.TB, options Options) *rig {
	if options.Store == nil {
		options.Store = store.Memory(store.Saved{})
	}
	r := &rig{t: t, size: image.Pt(1920, 1080), clock: time.Now(), woken: make(chan struct{}, 1)}
	var err error
	r.app, err = newApp(r, options)
	require.NoError(t, err)
	t.Cleanup(r.close)
	r.draw()
	r.draw()
	return r
}

func (r *rig) draw() {
	r.ops.Reset()
	r.frame(layout.Context{Ops: &r.ops, Now: r.clock, Source: r.router.Source(), Constraints: layout.Exact(r.size), Metric: unit.Metric{PxPerDp: 1, PxPerSp: 1}})
	r.router.Frame(&r.ops)
	at, wanted := r.router.WakeupTime()
	if r.wakeAt = (time.Time{}); wanted {
		r.wakeAt = slices.MaxFunc([]time.Time{at, r.clock}, time.Time.Compare)
	}
}

// wait lets time pass, drawing the frames that the app asks for, at most twenty a second. It gives their number.
func (r *rig) wait(d time.Duration) (frames int) {
	end := r.clock.Add(d)
	for !r.wakeAt.IsZero() && !r.wakeAt.After(end) && r.clock.Before(end) {
		r.clock = slices.MinFunc([]time.Time{end, slices.MaxFunc([]time.Time{r.wakeAt, r.clock.Add(50 * time.Millisecond)}, time.Time.Compare)}, time.Time.Compare)
		r.draw()
		frames++
	}
	r.clock = end
	return frames
}

// settle skips to when every animation is over.
func (r *rig) settle() {
	for range 2 {
		r.clock = r.clock.Add(1800 * time.Millisecond)
		r.draw()
	}
}

// until draws frames as background work asks for them, until done.
func (r *rig) until(done func() bool) {
	r.t.Helper()
	for deadline := time.Now().Add(time.Minute); ; {
		if r.draw(); done() {
			return
		}
		require.True(r.t, time.Now().Before(deadline), "still waiting, at %q", r.text())
		select {
		case <-r.woken:
		case <-time.After(20 * time.Millisecond):
			r.clock = r.clock.Add(20 * time.Millisecond)
		}
	}
}

func (r *rig) resize(size image.Point) {
	r.size = size
	r.draw()
}

func (r *rig) point(kind pointer.Kind, buttons pointer.Buttons, p scene.Point) {
	r.router.Queue(pointer.Event{Kind: kind, Source: pointer.Mouse, Buttons: buttons, Position: f32.Point(p)})
}

func (r *rig) clickAt(p scene.Point) {
	r.point(pointer.Move, 0, p)
	r.point(pointer.Press, pointer.ButtonPrimary, p)
	r.point(pointer.Release, 0, p)
	r.draw()
}

func (r *rig) has(id string) bool {
	return slices.ContainsFunc(r.window.Last().Controls(), func(c ui.Control) bool { return c.ID == id })
}

func (r *rig) rect(id string) scene.Rect {
	r.t.Helper()
	var ids []string
	for _, c := range r.window.Last().Controls() {
		if c.ID == id {
			return c.Rect
		}
		ids = append(ids, c.ID)
	}
	require.FailNow(r.t, "no such control", "%q is not among %q", id, ids)
	return scene.Rect{}
}

// click clicks the middle of the control with an ID, which for most buttons is their label.
func (r *rig) click(id string) {
	r.t.Helper()
	r.clickAt(r.rect(id).Centre())
}

var gioKeys = map[string]key.Name{
	"Left": key.NameLeftArrow, "Right": key.NameRightArrow, "Up": key.NameUpArrow, "Down": key.NameDownArrow,
	"PageUp": key.NamePageUp, "PageDown": key.NamePageDown, "Home": key.NameHome, "End": key.NameEnd,
	"Esc": key.NameEscape, "Enter": key.NameReturn, "Backspace": key.NameDeleteBackward, "Delete": key.NameDeleteForward,
}

// press presses and releases each chord, with a frame after each.
func (r *rig) press(chords ...string) {
	for _, chord := range chords {
		var e key.Event
		if rest, ok := strings.CutPrefix(chord, "Ctrl+"); ok {
			chord, e.Modifiers = rest, key.ModCtrl
		}
		if rest, ok := strings.CutPrefix(chord, "Shift+"); ok {
			chord, e.Modifiers = rest, e.Modifiers|key.ModShift
		}
		if e.Name = gioKeys[chord]; e.Name == "" {
			e.Name = key.Name(chord)
		}
		r.router.Queue(e)
		e.State = key.Release
		r.router.Queue(e)
		r.draw()
	}
}

// write types into the focused field as a keyboard does: each letter is a key press too.
func (r *rig) write(text string) {
	r.draw()
	for _, letter := range text {
		at := r.router.EditorState().Selection.Range
		end := min(at.Start, at.End) + 1
		r.router.Queue(key.Event{Name: key.Name(strings.ToUpper(string(letter)))}, key.EditEvent{Range: at, Text: string(letter)}, key.SelectionEvent{Start: end, End: end})
		r.draw()
	}
}

// visible is the shapes of the last frame, or of its dialogue if it has one.
func (r *rig) visible() []scene.Shape {
	shapes := r.window.Last().Shapes
	return shapes[max(0, slices.IndexFunc(shapes, func(s scene.Shape) bool { return s.Key == ui.Key("scrim") })):]
}

// text is all the text to be seen, joined by " | ".
func (r *rig) text() string { return strings.Join(scenetest.Texts(r.visible()), " | ") }

func (r *rig) requireShown(texts ...string) {
	r.t.Helper()
	for _, text := range texts {
		require.Contains(r.t, r.text(), text)
	}
}

// requireLegible checks the screen, at rest, at every window size and at any others given.
// With GLASSBOX_SHOTS set, and a name, it saves the 1920×1080 and smaller 4:3 ones.
func (r *rig) requireLegible(name string, more ...image.Point) {
	r.t.Helper()
	defer r.resize(r.size)
	r.settle()
	for _, size := range slices.Concat(scenetest.Windows, more) {
		r.resize(size)
		f := r.window.Last()
		if name != "" && (size.X == 1920 || size.X <= 1024) {
			scenetest.Save(r.t, name+"-"+strings.Trim(strings.ReplaceAll(size.String(), ",", "x"), "()"), size, f.Theme, f.Shapes)
		}
		require.Empty(r.t, scenetest.Faults(r.visible(), f.Bounds, float32(size.Y)/scene.NormalLines), "%s at %v", name, size)
	}
}
