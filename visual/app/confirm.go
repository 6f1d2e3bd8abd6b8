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

func question(f *ui.Frame, text string, dismiss func(), answers ...ui.Button) {
	r := dialogue(f, scene.Around(f.Bounds.Centre(), 38*f.Em, 10.5*f.Em), dismiss)
	row := r.CutBottom(3 * f.Em)
	r.CutTop(0.6 * f.Em)
	f.Paragraph(ui.Key("question"), r, scene.Left, f.Style(scene.Regular, 1.3), f.Theme.Text, text)
	f.Buttons(&row, scene.Right, answers...)
}

// confirmUnsaved asks what is to become of the changes to something, and then calls then.
func (a *app) confirmUnsaved(what string, save func(then func()), then func()) {
	a.confirm(what+" has changes that aren't saved.", nil,
		ui.Button{Label: "Discard them", Do: then}, ui.Button{Label: "Save them", Primary: true, Do: func() { save(then) }})
}
