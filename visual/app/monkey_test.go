package app

import (
	"flag"
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"github.com/stretchr/testify/require"

	"glassbox/visual/scene"
)

var monkeyEvents = flag.Int("monkey", 4000, "how many random events TestRandomInput plays")

var monkeyKeys = strings.Fields(`Left Right Up Down PageUp PageDown Shift+Right Shift+Left Space Home End Tab Tab Shift+Tab Enter Enter
	Esc S H U P G R L O T B ? [ ] F5 F11 Ctrl+Z Ctrl+N Ctrl++ Ctrl+- Ctrl+0 Ctrl+Enter Backspace Delete A 1 2`)

// TestRandomInput plays seeded random clicks, keys and resizes, in runs that each start at the menu. None may panic.
func TestRandomInput(t *testing.T) {
	t.Chdir(t.TempDir()) // whatever gets saved
	const perRun = 400
	for seed := range *monkeyEvents / perRun {
		random, r := rand.New(rand.NewPCG(uint64(seed), 1)), newRig(t, Options{})
		entries := menuScreen{r.app}.entries()
		r.click(entries[seed%len(entries)].title)
		for range perRun {
			r.randomEvent(random)
			require.NotEmpty(t, r.visible())
		}
		r.close()
	}
}

func (r *rig) randomEvent(random *rand.Rand) {
	anywhere := scene.Pt(random.Float32()*float32(r.size.X), random.Float32()*float32(r.size.Y))
	controls := r.window.Last().Controls()
	r.clock = r.clock.Add(time.Duration(random.IntN(300)) * time.Millisecond)
	switch n := random.IntN(100); {
	case r.has("Open it to the local network"): // tests listen on loopback only
		r.click("This computer only")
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
		if g, ok := r.screen.(*gameScreen); ok && r.has("picture 0") && r.has("picture 1") {
			r.find(random.IntN(len(g.game.Puzzle.Differences)))
		}
	default:
		r.press(monkeyKeys[random.IntN(len(monkeyKeys))])
	}
}
