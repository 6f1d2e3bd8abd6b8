package app

import (
	"context"
	"encoding/json"
	"flag"
	"image"
	"maps"
	"math/rand/v2"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"gioui.org/f32"
	"gioui.org/io/pointer"
	"gioui.org/layout"
	"gioui.org/op"
	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"glassbox/engine/growth"
	"glassbox/engine/room"
	"glassbox/engine/sketch"
	"glassbox/engine/store"
	"glassbox/engine/tower"
	"glassbox/lessons/course"
	"glassbox/lessons/lesson"
	"glassbox/levels"
	"glassbox/visual/deck"
	"glassbox/visual/internal/webtest"
	"glassbox/visual/plot"
	"glassbox/visual/scene"
)

var (
	monkeyEvents = flag.Int("monkey", 6400, "how many random events TestRandomInput plays")
	monkeySeed   = flag.Int("monkey-seed", 0, "the seed of its first run")
)

var monkeyKeys = strings.Fields(`Left Right Up Down PageUp PageDown Shift+Right Shift+Left Space Home End Tab Tab Shift+Tab Enter Enter
	Esc S H U P G R L O T B ? [ ] F5 F11 Ctrl+Z Ctrl+N Ctrl++ Ctrl+- Ctrl+0 Ctrl+Enter Ctrl+E Ctrl+P Ctrl+S J K N PageDown PageDown Backspace Delete A 1 2`)

// TestRandomInput plays seeded random clicks, keys and resizes, in runs that each start at another screen. None may panic.
func TestRandomInput(t *testing.T) {
	t.Chdir(t.TempDir()) // whatever gets saved
	const perRun = 400
	draft := draftOfSize(t, 300, 250)
	for seed := *monkeySeed; seed < *monkeySeed+*monkeyEvents/perRun; seed++ {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			defer func() {
				if problem := recover(); problem != nil {
					t.Errorf("%v\n%s", problem, debug.Stack())
				}
			}()
			random, r := rand.New(rand.NewPCG(uint64(seed), 1)), newRig(t, Options{LevelsDir: t.TempDir(), Exporter: idleExporter})
			starts := r.starts(random, *draft)
			phones := starts[seed%len(starts)]()
			r.draw()
			for range perRun {
				if len(phones) > 0 && r.class != nil {
					r.randomRequest(random, phones[random.IntN(len(phones))])
				}
				r.randomEvent(random)
				require.NotEmpty(t, r.visible())
			}
		})
	}
}

// starts lists the ways into the screens, those that random input would seldom reach among them. Some bring phones.
func (r *rig) starts(random *rand.Rand, draft levels.Draft) (starts []func() []*webtest.Client) {
	anyLesson := func() { r.openLesson(course.Names()[random.IntN(len(course.Names()))], "") }
	alone := []func(){
		anyLesson, r.showEditor, func() { r.showLearnAt(practiceTab) }, func() { r.start("city", 0) },
		func() {
			r.start("beach", 0)
			r.draw()
			r.findAll()
		},
		func() {
			r.playTower(tower.Options{Layers: 3 + random.IntN(9), Players: 1 + random.IntN(4), Rule: tower.Official, Wobble: true})
			for slot := range random.IntN(3) { // the second topples it
				r.tower.move(tower.Move{From: tower.Place{Layer: 1, Slot: slot}, To: tower.AnySlot})
			}
		},
		func() {
			draft.Details = draft.Clone()
			r.show(newEditorScreen(r.app, &draft, nil))
		},
	}
	for _, entry := range (menuScreen{r.app}).entries() {
		alone = append(alone, entry.open)
	}
	for _, start := range alone {
		starts = append(starts, func() []*webtest.Client { start(); return nil })
	}
	for _, start := range []func(){
		func() { r.class.host.Send("start", room.RaceSetup{Game: "race", Level: "beach"}) },
		func() {
			r.class.openSketch()
			r.class.host.Send("begin", nil)
		},
		func() {
			anyLesson()
			r.until(func() bool { return r.studying().lesson != nil })
			for s := r.studying(); s.vote == nil; {
				r.press("PageDown")
			}
			r.press([]string{"PageDown", "PageUp", "PageDown"}[:random.IntN(4)]...) // on to a histogram, or a second vote
		},
	} {
		starts = append(starts, func() []*webtest.Client {
			defer start()
			return r.fillRoom()
		})
	}
	return starts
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
	case n < 71:
		r.askToClose()
	case n < 75 && r.sideFrame != nil:
		r.sideFrame(layout.Context{Ops: new(op.Ops), Now: r.clock, Constraints: layout.Exact(r.size)})
	default:
		r.press(monkeyKeys[random.IntN(len(monkeyKeys))])
	}
}

// fillRoom hosts a class of three on loopback.
func (r *rig) fillRoom() (phones []*webtest.Client) {
	r.hostHere(false)
	r.until(func() bool { return r.class.code != "" })
	for range 3 {
		phones = append(phones, webtest.Join(r.t, r.class.addresses[0], r.class.code))
	}
	r.until(func() bool { return r.class.present() == len(phones) })
	return phones
}

// randomRequest is anything that a phone's page might send, whether or not it is the moment for it.
func (r *rig) randomRequest(random *rand.Rand, phone *webtest.Client) {
	x, y := random.IntN(550), random.IntN(500)
	requests := []room.Message{
		{Type: "click", Body: room.RaceClick{X: x, Y: y}}, {Type: "pick", Body: x % 3}, {Type: "guess", Body: "cat"},
		{Type: "ink", Body: sketch.Ink{Op: "start", Colour: x % 12, Points: []int{x, y}}},
		{Type: "ink", Body: sketch.Ink{Op: "more", Points: []int{x, y}}}, {Type: "ink", Body: sketch.Ink{Op: []string{"undo", "clear"}[x%2]}},
	}
	for _, id := range slices.Sorted(maps.Keys(r.class.polls)) {
		answer := strconv.Itoa(x % 9)
		if choices := r.class.polls[id].question.Choices; len(choices) > 0 {
			answer = choices[x%len(choices)].Text
		}
		requests = append(requests, room.Message{Type: "vote", Body: room.Ballot{Poll: id, Answer: answer}})
	}
	if x < 10 {
		requests = []room.Message{{Type: "pass"}, {Type: "leave"}}
	}
	data, _ := json.Marshal(requests[y%len(requests)])
	_ = phone.Write(r.t.Context(), websocket.MessageText, data) // it may have left, or been removed
}
