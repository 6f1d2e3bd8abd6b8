package stage

import (
	"strings"

	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// Heights in ems.
const (
	HeaderHeight    = 3.6
	NarrationHeight = 3.2
	Margin          = 1.1 // at the sides
)

// Header writes a game's title, stars and figures in a row. Short of room, it drops the stars and then the title.
func Header(c scene.Canvas, r scene.Rect, board panel.Board) {
	key, em := scene.Key(0).With("header"), c.Em
	title, name, value := c.Style(scene.Bold, 1.6), c.Style(scene.Regular, 1.1), c.Style(scene.Bold, 1.6)
	statWidth := func(s panel.Stat) float32 {
		return name.Width(s.Name) + 0.4*em + max(value.Width(s.Widest), value.Width(s.Value))
	}
	need := func() (total float32) {
		for _, s := range board.Stats {
			total += statWidth(s) + 0.7*em
		}
		return total
	}
	if need()+title.Width(board.Title)+em > r.W {
		title, name, value = c.Style(scene.Bold, 1.3), c.Style(scene.Regular, 1), c.Style(scene.Bold, 1.3)
	}
	if room := r.W - need() - em; room > 3*em {
		r.CutLeft(headerTitle(c, key.With("title"), scene.R(r.X, r.Y, room, r.H), title, board.Title) + 0.7*em)
	}
	if board.Stars > 0 && r.W-need() > 8*em {
		r.CutLeft(c.Stars(key.With("stars"), r, 1.25*em, board.Stars))
	}
	spare := max(0, min(2.2*em, (r.W-need())/float32(len(board.Stats)+1)))
	for i, s := range board.Stats {
		if r.CutLeft(spare + 0.7*em); statWidth(s) > r.W+1 {
			return
		}
		at := r.CutLeft(statWidth(s))
		at.CutLeft(c.Text(key.N(i), at.Move(0, 0.1*em), scene.Left, name, c.Theme.Muted, s.Name).W + 0.4*em)
		c.Text(key.N(i).With("value"), at, scene.Left, value, c.Theme.Text, s.Value)
	}
}

// headerTitle writes a title on one line or, if it is too long, on two smaller ones. It returns their width.
func headerTitle(c scene.Canvas, key scene.Key, r scene.Rect, style scene.Style, title string) (width float32) {
	lines := []string{title}
	if small := c.Style(scene.Bold, 1); style.Width(title) > r.W && r.H >= 2.3*small.Size {
		style, lines = small, small.Wrap(title, r.W)
		r = scene.Around(r.Centre(), r.W, 2.3*small.Size)
	}
	if len(lines) > 2 {
		lines = []string{lines[0], strings.Join(lines[1:], " ")}
	}
	for i, line := range lines {
		width = max(width, c.Text(key.N(i), r.Row(i, len(lines), 0), scene.Left, style, c.Theme.Text, line).W)
	}
	return width
}

// Narration writes a step's sentence on the bar: on one line of large text if it can, else on two.
func Narration(c scene.Canvas, r scene.Rect, sentence string) {
	style := c.Style(scene.Regular, 1.5)
	for _, scale := range []float32{1.36, 1.2} {
		if style.Width(sentence) > r.W {
			style = c.Style(scene.Regular, scale)
		}
	}
	if len(style.Wrap(sentence, r.W)) > int(r.H/(style.Size*scene.Leading)) {
		style = c.Style(scene.Regular, 1)
	}
	height := min(r.H, float32(len(style.Wrap(sentence, r.W)))*style.Size*scene.Leading)
	c.Paragraph(scene.Key(0).With("narration"), scene.Around(r.Centre(), r.W, height), scene.Left, style, c.Theme.BarText, sentence)
}
