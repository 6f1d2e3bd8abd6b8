package app

import (
	"slices"
	"time"

	"glassbox/engine/room"
	"glassbox/engine/trace"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/internal/stage"
	"glassbox/visual/scene"
	"glassbox/visual/svg"
	"glassbox/visual/theme"
)

// follower keeps the phones showing the projector's current panel and its sentence.
type follower struct {
	wanted, sent projected
	notBefore    time.Time
}

type projected struct {
	state    trace.State
	sentence string
}

// followEvery keeps a fast replay from flooding a hall's Wi-Fi.
const followEvery = 250 * time.Millisecond

// showPanel picks the panel at work, or else the first that is open. c may be nil.
func (c *class) showPanel(view stage.View, layout stage.Layout) {
	if c == nil {
		return
	}
	working := view.Timeline.Working(view.Step)
	for _, place := range slices.Backward(layout.Panels) {
		if !place.Folded && (c.follower.wanted.state.Track != working || working == nil) {
			c.follower.wanted.state = place.Track.At(view.View)
		}
	}
}

// showSentence may be called on a nil class.
func (c *class) showSentence(sentence string) {
	if c != nil {
		c.follower.wanted.sentence = sentence
	}
}

// publish is called after each frame is built. c may be nil.
func (c *class) publish(f *ui.Frame) {
	if c == nil {
		return
	}
	p := &c.follower
	wanted := p.wanted
	if p.wanted = (projected{}); c.game != nil {
		wanted = projected{}
	}
	if wanted != p.sent && f.Reached(p.notBefore) {
		p.sent, p.notBefore = wanted, f.Now.Add(followEvery)
		c.host.Set("screen", wanted.forPhones())
	}
}

// forPhones draws the panel about as wide as it can be read on one.
func (p projected) forPhones() room.Screen {
	screen := room.Screen{Sentence: p.sentence}
	if p.state.Track == nil {
		return screen
	}
	const em = 16
	needs, c := panel.NeedsOf(p.state.Track), scene.Canvas{Scene: new(scene.Scene), Theme: theme.Light, Em: em}
	bounds := scene.R(0, 0, max(needs.Min.X, 24)*em, max(needs.Work.Y, 18)*em)
	panel.Draw(c, p.state, bounds, false)
	screen.Description = p.state.Track.Kind + " " + p.state.Track.Name + ": " + panel.Describe(p.state, 40)
	screen.SVG = new(svg.Writer).Document(svg.Page{Bounds: bounds}, c.Shapes)
	return screen
}
