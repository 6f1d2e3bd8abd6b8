package app

import (
	"slices"

	"glassbox/visual/app/internal/ui"
	"glassbox/visual/scene"
)

// confirm asks a question whose answers are buttons. Cancel, or Esc, calls cancelled if it isn't nil.
func (a *app) confirm(text string, cancelled func(), answers ...ui.Button) {
	var buttons []ui.Button
	for _, b := range slices.Concat([]ui.Button{{Label: "Cancel", Do: cancelled}}, answers) {
		do := b.Do
		b.Do = func() {
			if a.closeOverlay(); do != nil {
				do()
			}
		}
		buttons = append(buttons, b)
	}
	a.overlay = func(f *ui.Frame, _ []ui.Command) { question(f, text, buttons[0].Do, buttons...) }
}

// question is a dialogue as tall as its text needs, with buttons under that.
func question(f *ui.Frame, text string, dismiss func(), answers ...ui.Button) {
	em, style := f.Em, f.Style(scene.Regular, 1.3)
	width := min(40*em, f.Bounds.W-2*em)
	height := float32(len(style.Wrap(text, width-2.4*em))) * style.Size * scene.Leading
	r := dialogue(f, scene.Around(f.Bounds.Centre(), width, height+6.2*em), dismiss)
	row := r.CutBottom(3 * em)
	r.CutTop(0.6 * em)
	f.Paragraph(ui.Key("question"), r, scene.Left, style, f.Theme.Text, text)
	f.Buttons(&row, scene.Right, answers...)
}

// confirmUnsaved asks what is to become of the changes to something, and then calls then.
func (a *app) confirmUnsaved(what string, save func(then func()), then func()) {
	a.confirm(what+" has changes that aren't saved.", nil,
		ui.Button{Label: "Discard them", Do: then}, ui.Button{Label: "Save them", Primary: true, Do: func() { save(then) }})
}
