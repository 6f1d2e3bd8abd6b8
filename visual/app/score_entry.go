package app

import (
	"fmt"
	"strings"

	"glassbox/engine/highscore"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/scene"
)

// scoreEntry is the end of a game: it asks for a name, and enters the score under it once.
type scoreEntry struct {
	stepper  *stepper
	board    string
	finish   func(name string) (score highscore.Entry, rank int, err error)
	fromStep int // at which the game ended
	rank     int // 0 until the score is entered
	name     *ui.Field
	asked    bool // the field has been given the focus
}

// newScoreEntry is for a game that has just ended, whose score is stored under board.
func newScoreEntry(s *stepper, board string, finish func(name string) (highscore.Entry, int, error)) *scoreEntry {
	e := &scoreEntry{stepper: s, board: board, finish: finish, fromStep: s.cursor.Timeline.Len()}
	name := ui.NewLineField(4*highscore.MaxName, e.enter)
	name.OnChange = func() { // spaces before the name don't count toward its length
		text := []rune(name.Text())
		if extra := len([]rune(strings.TrimLeft(string(text), " "))) - highscore.MaxName; extra > 0 {
			name.SetText(string(text[:len(text)-extra]))
			name.SetCaret(name.Len(), name.Len())
		}
	}
	e.name = name
	return e
}

// enter enters the score under the name typed so far. A screen that is left calls it too, so that no score is lost.
func (e *scoreEntry) enter() {
	if e.rank > 0 {
		return
	}
	e.stepper.act(func() {
		if score, rank, err := e.finish(e.name.Text()); err == nil {
			e.rank = rank
			e.stepper.app.records.addScore(e.board, score)
		}
	})
}

// news says how the score did or, while its steps are still to be seen, whatever stepping says.
func (e *scoreEntry) news(stepping, best string) string {
	switch s := e.stepper; {
	case e.rank == 0:
		return "Add your name to the high scores."
	case s.boardStep() < s.cursor.Timeline.Len():
		return stepping
	case e.rank > highscore.Places:
		return "Not in the top ten this time."
	case e.rank == 1:
		return best
	}
	return fmt.Sprintf("That is number %d in the high scores.", e.rank)
}

func (e *scoreEntry) build(f *ui.Frame, r scene.Rect) {
	if !e.asked {
		e.asked = true
		f.Focus("name")
	}
	save := r.CutRight(9 * f.Em)
	r.CutRight(0.8 * f.Em)
	f.LineField("name", r, e.name, f.Style(scene.Regular, min(1.4, max(1, r.W/f.Em/7))), "Your name")
	f.Button(save, ui.Button{Label: "Save score", Scale: 1.25, Primary: true, Do: e.enter})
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
