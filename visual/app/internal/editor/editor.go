package editor

import (
	"math"
	"strconv"
	"time"

	"glassbox/visual/app/internal/ui"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// Editor is text being edited, and the part of it that is in view.
type Editor struct {
	buffer
	top    row
	wanted *position // to bring into view at the next frame
	goal   float32   // the offset that Up and Down keep to; negative for none

	typedVersion int // the version that typing last made
	pressedAt    time.Time
	scrolled     float32 // pixels short of a whole row

	area     scene.Rect // of the text
	pitch    float32
	style    scene.Style
	wrapping wrapping
	wraps    map[int]wrapped
}

// Marks is the lines to light, from 1. Zero is none.
type Marks struct{ Running, Wrong int }

// New makes an editor with the caret at the start of its text.
func New(text string) *Editor {
	e := &Editor{goal: -1}
	e.SetText(text)
	return e
}

// Show scrolls a line, from 1, into view.
func (e *Editor) Show(line int) { e.reveal(position{max(0, line-1), 0}) }

func (e *Editor) reveal(p position) { e.wanted = &p }

// Build adds the editor to a frame, as the control id.
func (e *Editor) Build(f *ui.Frame, id string, r scene.Rect, marks Marks) {
	e.style, e.pitch, e.area = f.Style(scene.Mono, 1), scene.Round(1.35*f.Em), r
	e.area.CutLeft(e.style.Width(strconv.Itoa(max(10, len(e.lines)))) + 1.1*f.Em)
	bar := e.area.CutRight(0.6 * f.Em)
	rows := int(r.H / e.pitch)
	if rows < 1 || e.area.W < 2*f.Em {
		return
	}
	e.scroll(rows)
	f.Control(ui.Control{
		ID: id, Rect: r, Type: e.typed, Scroll: e.wheel,
		Key:   func(chord string) bool { return e.key(f, chord) },
		Press: func(at scene.Point) { e.press(f, at) },
		Drag:  func(at scene.Point) { e.caret = e.positionAt(at); e.reveal(e.caret) },
	})
	at, more := e.top, true
	for i := 0; i < rows && more; i++ {
		e.drawRow(f, ui.Key(id).N(i), r.CutTop(e.pitch), at, marks, f.Focused(id))
		next := e.rowFrom(at, 1)
		at, more = next, next != at
	}
	if more || e.top != (row{}) {
		e.scrollbar(f, id+" scrollbar", bar, at.line-e.top.line)
	}
}

// scroll brings what is wanted into view, with a little around it, and leaves no blank rows under a long text.
func (e *Editor) scroll(rows int) {
	e.top = e.rowFrom(e.top, 0)
	if e.wanted != nil {
		at, margin := e.rowOf(e.clamp(*e.wanted)), min(2, (rows-1)/2)
		if highest := e.rowFrom(at, -margin); highest.above(e.top) {
			e.top = highest
		} else if lowest := e.rowFrom(at, margin+1-rows); e.top.above(lowest) {
			e.top = lowest
		}
		e.wanted = nil
	}
	e.top = e.rowFrom(e.rowFrom(e.top, rows-1), 1-rows)
}

func (e *Editor) wheel(by float32) {
	e.scrolled += by
	rows := int(e.scrolled / e.pitch)
	e.top, e.scrolled = e.rowFrom(e.top, rows), e.scrolled-float32(rows)*e.pitch
}

func (e *Editor) positionAt(p scene.Point) position {
	return e.positionIn(e.rowFrom(e.top, int(math.Floor(float64((p.Y-e.area.Y)/e.pitch)))), p.X-e.area.X)
}

func (e *Editor) press(f *ui.Frame, p scene.Point) {
	const doubleClick = 400 * time.Millisecond
	switch at := e.positionAt(p); {
	case f.Shifted():
		e.caret = at
	case at == e.caret && f.Now.Sub(e.pressedAt) < doubleClick:
		e.anchor, e.caret = e.past(at, -1, true), e.past(at, +1, true)
	default:
		e.anchor, e.caret = at, at
	}
	e.pressedAt, e.goal, e.typedVersion = f.Now, -1, 0
}

func (e *Editor) drawRow(f *ui.Frame, key scene.Key, r scene.Rect, at row, marks Marks, focused bool) {
	th := f.Theme
	if n := at.line + 1; n == marks.Running || n == marks.Wrong {
		tone := th.Look
		if n == marks.Wrong {
			tone = th.Bad
		}
		f.Fill(key.With("lit"), r, 0, tone.Fill)
		f.Fill(key.With("edge"), scene.R(r.X, r.Y, 0.25*f.Em, r.H), 0, tone.Edge)
	}
	if at.part == 0 {
		f.Text(key.With("number"), scene.R(r.X, r.Y, e.area.X-r.X-0.6*f.Em, r.H), scene.Right, e.style, th.Muted, strconv.Itoa(at.line+1))
	}
	from, to, last := e.span(at)
	x := func(column int) float32 { return e.area.X + e.offset(at, column) }
	if start, end := e.selection(); start != end && start.compare(position{at.line, to}) <= 0 && end.compare(position{at.line, from}) > 0 {
		left, right := x(from), x(to)
		if start.line == at.line {
			left = x(start.column)
		}
		if end.line == at.line {
			right = x(end.column)
		} else if last {
			right += 0.4 * f.Em
		}
		f.Fill(key.With("selected"), scene.R(left, r.Y, right-left, r.H), 0, theme.Fade(th.Primary, 0.3))
	}
	comment, letters := max(from, min(e.wrap(at.line).comment, to)), e.lines[at.line]
	f.Text(key.With("code"), scene.R(x(from), r.Y, r.Right()-x(from), r.H), scene.Left, e.style, th.Text, shown(letters[from:comment]))
	f.Text(key.With("comment"), scene.R(x(comment), r.Y, r.Right()-x(comment), r.H), scene.Left, e.style, th.Good.Ink, shown(letters[comment:to]))
	if focused && e.rowOf(e.caret) == at {
		f.Fill(key.With("caret"), scene.R(x(e.caret.column)-1, r.Y, max(2, scene.Round(f.Em/9)), r.H), 0, th.Primary)
	}
}

func (e *Editor) scrollbar(f *ui.Frame, id string, r scene.Rect, linesShown int) {
	total := float32(len(e.lines))
	height := min(r.H, max(1.5*f.Em, r.H*float32(linesShown)/total))
	y := r.Y + (r.H-height)*min(1, float32(e.top.line)/max(1, total-float32(linesShown)-1))
	f.Fill(ui.Key(id), scene.R(r.X+0.2*f.Em, y, 0.35*f.Em, height), 0.17*f.Em, f.Theme.Out.Edge)
	seek := func(p scene.Point) { e.top = row{max(0, int((p.Y-r.Y)/r.H*total)-linesShown/2), 0} }
	f.Control(ui.Control{ID: id, Rect: r, Press: seek, Drag: seek})
}
