package deck

import (
	"fmt"
	"image"
	"iter"
	"slices"
	"strings"

	"glassbox/engine/trace"
	"glassbox/visual/internal/panel"
	"glassbox/visual/internal/stage"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// Alone is one structure of a deck, in a room that suits all of an order's steps.
type Alone struct {
	deck  Deck
	order Order
	track *trace.Track
	em    float32
	room  scene.Point
	bar   float32 // the height of the narration under it, if it has any
}

// PanelNames lists what an order's Panel can be by a step, up to a number that a person would read.
func (d Deck) PanelNames(step int) (names []string) {
	const most = 24
	view, _ := d.viewAt(step)
	for _, t := range view.Timeline.Tracks() {
		if t.Born() > 0 && t.Born() <= view.Step && (panel.Has(t) || panel.IsBoard(t)) && t.Name != "" && len(names) < most && !slices.Contains(names, t.Name) {
			names = append(names, t.Name)
		}
	}
	return names
}

// Alone finds an order's Panel. Without a Size, it takes no more room than it needs to show what it would on a whole slide.
func (d Deck) Alone(o Order, narrated bool) (*Alone, error) {
	view, _ := d.viewAt(o.To)
	a := &Alone{deck: d, order: o, track: view.Timeline.Named(o.Panel, view.Step), em: 27}
	if a.track == nil || !panel.Has(a.track) && !panel.IsBoard(a.track) {
		return nil, fmt.Errorf("there is no panel called %q by step %d; there are: %s", o.Panel, o.To, strings.Join(d.PanelNames(o.To), ", "))
	}
	const samples = 12
	var states []trace.State
	for step := o.To; step >= o.From; step -= 1 + (o.To-o.From)/samples {
		states = append(states, a.stateAt(step))
	}
	ems := snugRoom(states, scene.Pt(70, 39))
	barEms := float32(0)
	if narrated {
		barEms, ems.X = stage.NarrationHeight+0.6, max(ems.X, 34)
	}
	size := scene.Pt(float32(o.Size.X), float32(o.Size.Y))
	if o.Size != (image.Point{}) {
		a.em = float32(int(max(4, min(size.X/ems.X, size.Y/(ems.Y+barEms)))))
	}
	if a.bar = scene.Round(barEms * a.em); o.Size != (image.Point{}) {
		a.room = size.Sub(scene.Pt(0, a.bar))
	} else {
		a.room = scene.Pt(scene.Round(ems.X*a.em), scene.Round(ems.Y*a.em))
	}
	return a, nil
}

func (a *Alone) stateAt(step int) trace.State {
	view, _ := a.deck.viewAt(step)
	if t := view.Timeline.Named(a.order.Panel, view.Step); t != nil && t.Kind == a.track.Kind {
		return t.At(view.View) // its name may have been given to a new one since
	}
	return a.track.At(view.View)
}

// Page shows the structure at a step.
func (a *Alone) Page(step int) Page {
	c, state, words := scene.Canvas{Scene: new(scene.Scene), Theme: a.order.Theme, Em: a.em}, a.stateAt(step), a.deck.wordsAt(step)
	drawAlone(c, state, scene.R(0, 0, a.room.X, a.room.Y), a.deck.Guides)
	words.describe(state)
	if a.bar > 0 {
		bar := scene.R(0, a.room.Y, a.room.X, a.bar)
		c.Fill(scene.Key(0).With("bar"), bar, 0, c.Theme.Bar)
		stage.Narration(c, bar.Inset(0.8*a.em, 0.3*a.em), words.Sentence)
	}
	return Page{Words: words, Step: step, Size: image.Pt(int(a.room.X), int(a.room.Y+a.bar)), Theme: c.Theme, Shapes: c.Shapes}
}

// Pages gives a page for each of the order's steps.
func (a *Alone) Pages() iter.Seq[Page] {
	return func(yield func(Page) bool) {
		for step := a.order.From; step <= a.order.To; step++ {
			if !yield(a.Page(step)) {
				return
			}
		}
	}
}

func drawAlone(c scene.Canvas, s trace.State, r scene.Rect, guides bool) {
	if panel.IsBoard(s.Track) {
		panel.DrawBoard(c, s, r, panel.BoardOptions{Guides: guides})
	} else {
		panel.Draw(c, s, r, false)
	}
}

// snugRoom is the least room, in ems, in which some states of a structure show as much text as they do in the most.
func snugRoom(states []trace.State, most scene.Point) scene.Point {
	if panel.IsBoard(states[0].Track) {
		aspect := panel.BoardOf(states[0]).Aspect
		return scene.Pt(aspect, 1).Mul(min(most.Y, most.X/aspect))
	}
	const label = 20 // so that "+ 2 more" counts for less than the two
	letters := func(room scene.Point) (count int) {
		for _, s := range states {
			c := scene.Canvas{Scene: new(scene.Scene), Theme: theme.Light, Em: 27}
			panel.Draw(c, s, scene.R(0, 0, room.X*c.Em, room.Y*c.Em), false)
			for i := range c.Shapes {
				if text := c.Shapes[i].Text; text != "" {
					count += label + len(strings.ReplaceAll(text, "…", ""))
				}
			}
		}
		return count
	}
	work := panel.NeedsOf(states[0].Track).Work
	room, all := scene.Pt(most.X, min(work.Y, most.Y)), letters(most)
	for room.Y < most.Y && letters(room) < all {
		room.Y = min(most.Y, room.Y+2)
	}
	for room.X = min(work.X, most.X); room.X < most.X && letters(room) < all; {
		room.X = min(most.X, room.X+3)
	}
	return room
}
