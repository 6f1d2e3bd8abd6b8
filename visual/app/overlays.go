package app

import (
	"slices"
	"strings"
	"unicode"

	"glassbox/visual/app/internal/ui"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

func (a *app) closeOverlay() { a.overlay = nil }

// dialogue dims the screen, puts a card at r and returns the room inside it. Esc or a click outside calls dismiss.
func dialogue(f *ui.Frame, r scene.Rect, dismiss func()) scene.Rect {
	f.Fill(ui.Key("scrim"), f.Bounds, 0, theme.Fade(theme.RGB(0x0A0E18), 0.6))
	f.Control(ui.Control{ID: "scrim", Rect: f.Bounds, Press: func(scene.Point) { dismiss() }})
	r = r.Intersect(f.Bounds.Inset(0.5*f.Em, 0.5*f.Em))
	f.Box(ui.Key("dialogue"), r, 0.8*f.Em, f.Theme.Card, f.Theme.Out.Edge, f.Hairline())
	f.Control(ui.Control{ID: "dialogue", Rect: r})
	f.Bind("", dismiss, "Esc")
	return r.Inset(1.2*f.Em, 0.8*f.Em)
}

func (a *app) buildNotice(f *ui.Frame) {
	dismiss := func() { a.notices = a.notices[1:] }
	question(f, a.notices[0], dismiss, ui.Button{ID: "OK", Label: "   OK   ", Primary: true, Do: dismiss})
	f.Bind("", dismiss, "Enter", "Space", "PageDown", "Right")
}

// moreButton opens the menu of a screen's lesser commands and the settings.
func (a *app) moreButton() ui.Button {
	return ui.Button{Label: "More", Do: func() { a.overlay = a.buildMore }}
}

func (a *app) buildMore(f *ui.Frame, commands []ui.Command) {
	commands = slices.DeleteFunc(commands, func(c ui.Command) bool { return !c.Menu })
	em := f.Em
	width, pitch := 23*em, min(2.3*em, (f.Bounds.H-6*em)/float32(len(commands)))
	r := dialogue(f, scene.R(f.Bounds.W-width-em, 3.4*em, width, pitch*float32(len(commands))+1.6*em), a.closeOverlay)
	for _, c := range commands {
		id, row := "menu "+c.Name, r.CutTop(pitch)
		if f.Hovered(id) {
			f.Fill(ui.Key(id), row.Inset(-0.5*em, 0), 0.3*em, f.Theme.Plain.Fill)
		}
		do := func() {
			if c.State == "" && c.Name != "Zoom out" { // a setting stays in view while it is changed
				a.closeOverlay()
			}
			c.Do()
		}
		f.Control(ui.Control{ID: id, Rect: row.Inset(-0.5*em, 0), Click: do})
		f.Bind("", do, c.Keys...)
		f.Text(ui.Key(id).With("keys"), row.CutRight(4.4*em), scene.Right, f.Style(scene.Regular, 1), f.Theme.Muted, keyLabels(c.Keys, 1))
		state := f.Text(ui.Key(id).With("state"), row, scene.Right, f.Style(scene.Bold, 1), f.Theme.Primary, c.State)
		row.CutRight(state.W + 0.3*em)
		f.Text(ui.Key(id).With("name"), row, scene.Left, f.Style(scene.Regular, 1.1), f.Theme.Text, c.Name)
	}
}

var keySigns = strings.NewReplacer("Right", "→", "Left", "←", "Ctrl++", "Ctrl +", "Ctrl+-", "Ctrl −")

func keyLabels(keys []string, most int) string {
	return keySigns.Replace(strings.Join(keys[:min(most, len(keys))], "  or  "))
}

func (a *app) buildKeys(f *ui.Frame, commands []ui.Command) {
	commands = slices.DeleteFunc(commands, func(c ui.Command) bool { return c.Name == "" || len(c.Keys) == 0 })
	commands = append(commands, ui.Command{Name: "Next control", Keys: []string{"Tab"}})
	em, columns := f.Em, 1
	if f.Bounds.W >= 60*em && len(commands) > 12 {
		columns = 2
	}
	rows := (len(commands) + columns - 1) / columns
	pitch := min(2*em, (f.Bounds.H-6*em)/float32(rows))
	r := dialogue(f, scene.Around(f.Bounds.Centre(), float32(columns)*32*em, pitch*float32(rows)+5*em), a.closeOverlay)
	title := r.CutTop(3.2 * em)
	f.Buttons(&title, scene.Right, ui.Button{Label: "Close", Do: a.closeOverlay})
	f.Text(ui.Key("keys"), title, scene.Left, f.Style(scene.Bold, 1.6), f.Theme.Text, "Keys")
	f.Bind("", a.closeOverlay, "?", "F1")
	for i, c := range commands {
		column := r.Column(i/rows, columns, 2*em)
		row := scene.R(column.X, column.Y+pitch*float32(i%rows), column.W, pitch)
		most := 2
		if strings.Contains(c.Keys[0], "+") {
			most = 1
		}
		f.Text(ui.Key("keys").N(2*i), row.CutLeft(10.5*em), scene.Left, f.Style(scene.Bold, 1), f.Theme.Primary, keyLabels(c.Keys, most))
		f.Text(ui.Key("keys").N(2*i+1), row, scene.Left, f.Style(scene.Regular, 1), f.Theme.Text, c.Name)
	}
}

// titledDialogue gives the room under a title and a Close button.
func (a *app) titledDialogue(f *ui.Frame, title string, width, height float32) scene.Rect {
	r := dialogue(f, scene.Around(f.Bounds.Centre(), width*f.Em, height*f.Em), a.closeOverlay)
	row := r.CutTop(3.2 * f.Em)
	f.Buttons(&row, scene.Right, ui.Button{Label: "Close", Do: a.closeOverlay})
	f.Text(ui.Key("dialogue title"), row, scene.Left, f.Style(scene.Bold, 1.6), f.Theme.Text, title)
	return r.Inset(0, 0.4*f.Em)
}

// asSentence gives a cause a capital and a full stop.
func asSentence(cause string) string {
	letters := []rune(cause + ".")
	letters[0] = unicode.ToUpper(letters[0])
	return string(letters)
}

// sentence words an error for a notice.
func sentence(err error) string {
	return "Glassbox " + strings.TrimSuffix(err.Error(), ".") + "."
}
