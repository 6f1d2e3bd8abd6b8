package app

import (
	"context"
	"flag"
	"image"
	"math/rand/v2"
	"runtime/debug"
	"strconv"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"github.com/stretchr/testify/require"

	"glassbox/engine/growth"
	"glassbox/engine/store"
	"glassbox/lessons/course"
	"glassbox/lessons/lesson"
	"glassbox/visual/deck"
	"glassbox/visual/plot"
	"glassbox/visual/scene"
)

var (
	monkeyEvents = flag.Int("monkey", 4400, "how many random events TestRandomInput plays")
	monkeySeed   = flag.Int("monkey-seed", 0, "the seed of its first run")
)

var monkeyKeys = strings.Fields(`Left Right Up Down PageUp PageDown Shift+Right Shift+Left Space Home End Tab Tab Shift+Tab Enter Enter
	Esc S H U P G R L O T B ? [ ] F5 F11 Ctrl+Z Ctrl+N Ctrl++ Ctrl+- Ctrl+0 Ctrl+Enter Ctrl+E Ctrl+P Ctrl+S J K N PageDown PageDown Backspace Delete A 1 2`)

// TestRandomInput plays seeded random clicks, keys and resizes, in runs that each start at another screen. None may panic.
func TestRandomInput(t *testing.T) {
	t.Chdir(t.TempDir()) // whatever gets saved
	const perRun = 400
	for seed := *monkeySeed; seed < *monkeySeed+*monkeyEvents/perRun; seed++ {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			defer func() {
				if problem := recover(); problem != nil {
					t.Errorf("%v\n%s", problem, debug.Stack())
				}
			}()
			random, r := rand.New(rand.NewPCG(uint64(seed), 1)), newRig(t, Options{LevelsDir: t.TempDir(), Exporter: idleExporter})
			starts := []func(){
				func() { r.start("city", 0) }, r.showEditor, func() { r.showLearnAt(practiceTab) },
				func() { r.openLesson(course.Names()[random.IntN(len(course.Names()))], "") },
			}
			for _, entry := range (menuScreen{r.app}).entries() {
				starts = append(starts, entry.open)
			}
			starts[seed%len(starts)]()
			r.draw()
			for range perRun {
				r.randomEvent(random)
				require.NotEmpty(t, r.visible())
			}
		})
	}
}

var idleExporter = &Exporter{
	Steps: func(context.Context, deck.Deck, deck.Order, func(int, int)) ([]string, error) {
		return nil, context.Canceled
	},
	Plot: func(growth.Result, plot.Options, deck.Order) error { return nil }, Table: func(string, [][]string) error { return nil },
	Scores: func(string, []store.Score) error { return nil }, Results: func(string, []lesson.Record) error { return nil },
}

func (r *rig) randomEvent(random *rand.Rand) {
	anywhere := scene.Pt(random.Float32()*float32(r.size.X), random.Float32()*float32(r.size.Y))
	controls := r.window.Last().Controls()
	r.clock = r.clock.Add(time.Duration(random.IntN(300)) * time.Millisecond)
	switch n := random.IntN(100); {
	case r.has("Open it to the local network"): // tests listen on loopback only
		r.hostHere(false)
		r.draw()
	case r.has(pathField): // and stay in their own folder
		r.write("7")
		r.press([]string{"Enter", "Esc", "Esc"}[n%3])
	case n < 35 && len(controls) > 0:
		r.clickAt(controls[random.IntN(len(controls))].Rect.At(random.Float32(), random.Float32()))
	case n < 45:
		r.clickAt(anywhere)
	case n < 50:
		r.point(pointer.Press, pointer.ButtonPrimary, anywhere)
		r.point(pointer.Move, pointer.ButtonPrimary, anywhere.Mul(2*random.Float32()))
		r.point(pointer.Release, 0, anywhere)
		r.router.Queue(pointer.Event{Kind: pointer.Scroll, Source: pointer.Mouse, Position: f32.Point(anywhere), Scroll: f32.Pt(0, float32(random.IntN(800)-400))})
		r.draw()
	case n < 53:
		r.resize(image.Pt(1+random.IntN(2000), 1+random.IntN(1200)))
	case n < 58:
		r.resize([]image.Point{{1024, 768}, {1280, 720}, smallest}[random.IntN(3)])
	case n < 62:
		r.write([]string{"7", "-1", "é\"", "x = ("}[random.IntN(4)])
	case n < 70:
		if g, ok := r.screen.(*spotScreen); ok && r.has("picture 0") && r.has("picture 1") {
			r.find(random.IntN(len(g.game.Puzzle.Differences)))
		}
	default:
		r.press(monkeyKeys[random.IntN(len(monkeyKeys))])
	}
}
