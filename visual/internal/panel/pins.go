package panel

import (
	"cmp"
	"slices"

	"glassbox/visual/scene"
)

// pin is the name of a variable, and the point under its target from which it hangs.
type pin struct {
	name string
	at   scene.Point
}

// pins draws a caret at each pin with its name beneath. Names that would touch move apart, within r's width.
func (p pen) pins(pins []pin, r scene.Rect) {
	slices.SortStableFunc(pins, func(a, b pin) int { return cmp.Or(cmp.Compare(a.at.Y, b.at.Y), cmp.Compare(a.at.X, b.at.X)) })
	em, gap := p.Em, 0.3*p.Em
	texts, words := make([]string, len(pins)), make([]scene.Rect, len(pins))
	after := slices.Repeat([]float32{2.5 * gap}, len(pins)) // the space after each name
	for i, pin := range pins {
		if texts[i] = pin.name; i+1 < len(pins) && pins[i+1].at == pin.at {
			texts[i], after[i] = pin.name+",", gap
		}
	}
	for i, pin := range pins {
		group := -gap
		for j, other := range pins {
			if other.at == pin.at {
				group += p.bold().Width(texts[j]) + gap
			}
		}
		words[i] = scene.R(max(r.X, pin.at.X-group/2), pin.at.Y+0.3*em, p.bold().Width(texts[i]), 1.1*em)
		if i > 0 && words[i-1].Y == words[i].Y {
			words[i].X = max(words[i].X, words[i-1].Right()+after[i-1])
		}
	}
	for i, pin := range slices.Backward(pins) {
		limit := r.Right()
		if i+1 < len(pins) && words[i+1].Y == words[i].Y {
			limit = words[i+1].X - after[i]
		}
		words[i].X = min(words[i].X, limit-words[i].W)
		p.Polygon(p.key.With("caret").With(pin.name), p.Theme.Primary, pin.at, pin.at.Add(scene.Pt(0.3*em, 0.36*em)), pin.at.Add(scene.Pt(-0.3*em, 0.36*em)))
		p.Text(p.key.With("marker").With(pin.name), words[i], scene.Left, p.bold(), p.Theme.Primary, texts[i])
		p.Target(words[i], scene.PointerRole, p.Track.ID(), pin.name)
	}
}
