package app

import (
	"strings"

	"glassbox/engine/highscore"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/scene"
)

// nameEntry asks for the name under which a game's score is saved.
type nameEntry struct {
	*ui.Field
	asked bool // it has been given the focus
}

func newNameEntry(save func()) *nameEntry {
	n := &nameEntry{Field: ui.NewLineField(4*highscore.MaxName, save)}
	n.OnChange = func() { // spaces before the name don't count toward its length
		text := []rune(n.Text())
		if extra := len([]rune(strings.TrimLeft(string(text), " "))) - highscore.MaxName; extra > 0 {
			n.SetText(string(text[:len(text)-extra]))
			n.SetCaret(n.Len(), n.Len())
		}
	}
	return n
}

func (n *nameEntry) build(f *ui.Frame, r scene.Rect) {
	if !n.asked {
		n.asked = true
		f.Focus("name")
	}
	save := r.CutRight(9 * f.Em)
	r.CutRight(0.8 * f.Em)
	f.LineField("name", r, n.Field, f.Style(scene.Regular, min(1.4, max(1, r.W/f.Em/7))), "Your name")
	f.Button(save, ui.Button{Label: "Save score", Scale: 1.25, Primary: true, Do: n.OnSubmit})
}

// buildFigures fills a row with a game's results, each a value and its name.
func buildFigures(f *ui.Frame, r scene.Rect, figures ...[2]string) {
	for i, figure := range figures {
		key, box := ui.Key("figure").N(i), r.Column(i, len(figures), 0.8*f.Em)
		f.Fill(key, box, 0.5*f.Em, f.Theme.Plain.Fill)
		box = box.Inset(0, 0.3*f.Em)
		f.Text(key.With("value"), box.CutTop(2.3*f.Em), scene.Centre, f.Style(scene.Bold, 1.9), f.Theme.Text, figure[0])
		f.Text(key.With("name"), box, scene.Centre, f.Style(scene.Regular, 1), f.Theme.Muted, figure[1])
	}
}
