package ui

import (
	"image/color"

	"glassbox/visual/scene"
)

// ButtonHeight is the usual height of a button, in ems.
const ButtonHeight = 2.4

// Button is a pill with a label.
type Button struct {
	ID      string // the label, if empty
	Label   string
	Do      func()
	Primary bool    // filled: the main thing to do, or a mode that is on
	OnBar   bool    // it stands on the narration bar
	Scale   float32 // of its text, in ems; 0 means 1.05
}

func (f *Frame) buttonStyle(b Button) scene.Style {
	if b.Scale == 0 {
		b.Scale = 1.05
	}
	return f.Style(scene.Bold, b.Scale)
}

// ButtonWidth is the width that a button's label needs.
func (f *Frame) ButtonWidth(b Button) float32 { return f.buttonStyle(b).Width(b.Label) + 1.7*f.Em }

// Button adds a button that fills r.
func (f *Frame) Button(r scene.Rect, b Button) {
	if b.ID == "" {
		b.ID = b.Label
	}
	ink := f.Pill(r, b)
	f.Text(Key(b.ID).With("label"), r.Inset(0.4*f.Em, 0), scene.Centre, f.buttonStyle(b), ink, b.Label)
}

// Pill adds a button without its label, and gives the colour for an icon on it.
func (f *Frame) Pill(r scene.Rect, b Button) (ink color.NRGBA) {
	th := f.Theme
	fill, edge, ink := th.Card, th.Out.Edge, th.Text
	switch hovered := f.Hovered(b.ID); {
	case b.Primary && hovered:
		fill, edge, ink = th.Primary, th.Text, th.OnPrimary
	case b.Primary:
		fill, edge, ink = th.Primary, th.Primary, th.OnPrimary
	case b.OnBar && hovered:
		fill, edge, ink = th.BarButton, th.BarAccent, th.BarText
	case b.OnBar:
		fill, edge, ink = th.BarButton, th.BarButton, th.BarText
	case hovered:
		fill, edge = th.Plain.Fill, th.Primary
	}
	f.Box(Key(b.ID), r, r.H/2, fill, edge, f.Hairline())
	f.Control(Control{ID: b.ID, Rect: r, Click: b.Do})
	return ink
}

// ButtonsWidth is the width of a row of buttons.
func (f *Frame) ButtonsWidth(buttons ...Button) float32 {
	width := float32(0)
	for _, b := range buttons {
		width += f.ButtonWidth(b) + 0.5*f.Em
	}
	return width
}

// Buttons adds a row of buttons at one side of r, and takes their room out of it.
func (f *Frame) Buttons(r *scene.Rect, side scene.Align, buttons ...Button) {
	var row scene.Rect
	if side == scene.Right {
		row = r.CutRight(f.ButtonsWidth(buttons...)).Move(0.5*f.Em, 0)
	} else {
		row = r.CutLeft(f.ButtonsWidth(buttons...))
	}
	for _, b := range buttons {
		at := row.CutLeft(f.ButtonWidth(b))
		f.Button(scene.Around(at.Centre(), at.W, min(at.H, ButtonHeight*f.Em)), b)
		row.CutLeft(0.5 * f.Em)
	}
}
