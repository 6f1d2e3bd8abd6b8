package slide

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"glassbox/lessons/lesson"
	"glassbox/lessons/practice"
	"glassbox/visual/scene"
)

// Options is what a column shows beyond its beat.
type Options struct {
	Notes bool
	// Replies has what the student has done, by *lesson.Question and *lesson.Turn. It may be nil.
	Replies map[any]lesson.Reply
	// Controls is the height to leave in the open question, turn or practice. It becomes a [scene.ControlsRole] target.
	Controls float32
}

// Set lays out a beat's text in a width, at the canvas's em.
func Set(c scene.Canvas, l *lesson.Lesson, beat lesson.Beat, width float32, options Options) Column {
	slide, root := &l.Slides[beat.Slide], scene.Key(0).With("slide").N(beat.Slide)
	s := &setter{Canvas: c, Column: Column{lit: -1}, width: width, key: root.With("title")}
	s.prose([]lesson.Span{{Text: slide.Title, Bold: true}}, 1.45, 0, c.Theme.Text, nil)
	for i, part := range slide.Parts[:beat.Parts] {
		if part.Code != nil && part.Code.Setup {
			continue
		}
		if previous := slide.Parts[max(0, i-1)].Text; i > 0 && part.Text != nil && part.Text.Depth > 0 && previous != nil && previous.Depth > 0 {
			s.space(0.25)
		} else {
			s.space(0.55)
		}
		s.key, s.count = root.N(i), 0
		s.part(l, beat, part, options)
	}
	if options.Notes && len(slide.Notes) > 0 {
		s.key, s.count = root.With("notes"), 0
		s.notes(slide.Notes)
	}
	return s.Column
}

// Roomiest is the largest em, from the canvas's own up, at which all of a slide still fits with room to answer, and none of its code wraps.
func Roomiest(c scene.Canvas, l *lesson.Lesson, slide int, area scene.Rect) float32 {
	whole, least := lesson.Beat{Slide: slide, Parts: len(l.Slides[slide].Parts), Printed: len(l.Run.Output)}, c.Em
	var widest, spare float32
	for _, part := range l.Slides[slide].Parts {
		switch {
		case part.Code != nil && !part.Code.Setup:
			for _, line := range part.Code.Lines {
				widest = max(widest, scene.Style{Font: scene.Mono, Size: 1}.Width(line)+1.3)
			}
		case part.Question != nil:
			spare = max(spare, 3+2*float32(len(part.Question.Choices)))
		case part.Turn != nil:
			spare = 11
		}
	}
	for _, scale := range []float32{1.3, 1.15} {
		c.Em = scene.Round(least * scale)
		if area.W >= max(17.5, widest)*c.Em && Set(c, l, whole, area.W, Options{}).Height()+spare*c.Em <= area.H {
			return c.Em
		}
	}
	return least
}

// Notes lays out a slide's notes alone.
func Notes(c scene.Canvas, notes []lesson.Text, width float32) Column {
	s := &setter{Canvas: c, Column: Column{lit: -1}, width: width, key: scene.Key(0).With("notes")}
	for i := range notes {
		s.key, s.count = s.key.N(i), 0
		notes := notes[i]
		if notes.Kind == lesson.Quote {
			notes.Kind = lesson.Paragraph
		}
		s.text(&notes, c.Theme.Text)
		s.space(0.4)
	}
	return s.Column
}

func (s *setter) notes(notes []lesson.Text) {
	for i, note := range notes {
		if i == 0 {
			note.Spans = append([]lesson.Span{{Text: "Note: ", Bold: true}}, note.Spans...)
		}
		s.space(0.55)
		s.key, s.count = s.key.N(i), 0
		s.text(&note, s.Theme.Muted)
	}
}

func (s *setter) part(l *lesson.Lesson, beat lesson.Beat, part *lesson.Part, options Options) {
	current := part == beat.Part
	if !current {
		options.Controls = 0
	}
	switch {
	case part.Text != nil:
		s.text(part.Text, s.Theme.Text)
	case part.Code != nil:
		lit := -1
		if current && beat.Stepped {
			lit = l.Run.Timeline.Step(beat.Step).ScriptLine - part.Code.First
		}
		s.listing(part.Code.Lines, lit, l.Output(part, beat))
		if current && beat.Question != nil {
			s.space(0.55)
			s.key, s.count = s.key.With("question"), 0
			s.question(beat.Question, beat.Phase, options)
		}
	case part.Question != nil && current:
		s.question(part.Question, beat.Phase, options)
	case part.Question != nil:
		s.question(part.Question, lesson.Answered, options)
	case part.Turn != nil:
		s.turn(part.Turn, options)
	default:
		s.practice(part.Practice, options)
	}
}

func (s *setter) controls(height float32) {
	if height > 0 {
		s.space(0.35)
		s.add(height, func(c scene.Canvas, r scene.Rect) { c.Target(r, scene.ControlsRole, 0, "") })
	}
}

// remark sets a line of feedback behind a tick, a cross or nothing.
func (s *setter) remark(opening, text string, ink color.NRGBA, icon func(scene.Canvas, scene.Key, scene.Point, float32, color.NRGBA)) {
	s.space(0.35)
	spans := append([]lesson.Span{{Text: opening + " ", Bold: true}}, lesson.Inline(text)...)
	if icon == nil {
		s.prose(spans, 1, 0, s.Theme.Text, nil)
		return
	}
	s.prose(spans, 1, 1.5, s.Theme.Text, func(c scene.Canvas, key scene.Key, r scene.Rect) { c.Badge(key, r.At(0.37, 0.5), 1.1*c.Em, ink, icon) })
}

func (s *setter) question(q *lesson.Question, phase lesson.Phase, options Options) {
	reply := options.Replies[q]
	open := phase != lesson.Answered && !reply.Closed()
	s.inCard(s.Theme.Card, s.Theme.Primary, func() {
		s.prose(bold(lesson.Inline(q.Prompt)), 1, 0, s.Theme.Text, nil)
		for i, choice := range q.Choices {
			if tried := slices.Contains(reply.Tries, choice.Text); open || choice.Right || tried {
				s.choice(i, choice, tried, open)
			}
		}
		if len(reply.Tries) > 0 && !reply.Right {
			opening := "Not " + reply.Tries[len(reply.Tries)-1] + "."
			if len(q.Choices) > 0 {
				opening = "No."
			}
			if open && reply.Why == "" {
				reply.Why = "Try once more."
			}
			s.remark(opening, reply.Why, s.Theme.Bad.Edge, scene.Canvas.Cross)
		}
		switch {
		case !open && reply.Right:
			s.remark("Right: "+q.Answer+".", q.Why, s.Theme.Good.Edge, scene.Canvas.Tick)
		case !open:
			s.remark("Answer: "+q.Answer+".", q.Why, color.NRGBA{}, nil)
		case q.Hint != "" && (reply.Hinted || len(reply.Tries) > 0):
			s.remark("Hint:", q.Hint, color.NRGBA{}, nil)
		}
		if open && phase == lesson.Asking {
			s.controls(options.Controls)
		}
	})
}

// Letter is the letter of a question's choice, from 0.
func Letter(i int) string { return string(rune('A' + i)) }

func (s *setter) choice(i int, choice lesson.Choice, tried, open bool) {
	tone, em := s.Theme.Plain, s.Em
	var icon func(scene.Canvas, scene.Key, scene.Point, float32, color.NRGBA)
	if choice.Right && !open {
		tone, icon = s.Theme.Good, scene.Canvas.Tick
	} else if tried {
		tone, icon = s.Theme.Bad, scene.Canvas.Cross
	}
	key, lines := s.key.With("choice").N(i), flow(lesson.Inline(choice.Text), em, s.width-3.6*em)
	s.add((float32(len(lines))*leading+0.7)*em, func(c scene.Canvas, r scene.Rect) {
		r.CutTop(0.3 * em)
		c.Box(key, r, 0.4*em, tone.Fill, tone.Edge, c.Hairline())
		if open && !tried {
			c.Target(r, scene.ChoiceRole, 0, strconv.Itoa(i))
		}
		c.Text(key.With("letter"), r.CutLeft(1.9*em), scene.Centre, c.Style(scene.Bold, 1), tone.Ink, Letter(i))
		if mark := r.CutRight(1.7 * em); icon != nil {
			c.Badge(key.With("mark"), mark.Centre(), 1.1*em, tone.Edge, icon)
		}
		r.CutTop(0.2 * em)
		for n, line := range lines {
			drawLine(c, key.N(n), r.CutTop(leading*em), line, c.Theme.Text)
		}
	})
}

func (s *setter) turn(turn *lesson.Turn, options Options) {
	reply := options.Replies[turn]
	s.inCard(s.Theme.Card, s.Theme.Look.Edge, func() {
		s.prose(bold(lesson.Inline(turn.Prompt)), 1, 0, s.Theme.Text, nil)
		s.controls(options.Controls)
		if s.key, s.count = s.key.With("tries"), 0; len(reply.Tries) > 0 {
			s.space(0.3)
		}
		for _, line := range reply.Tries[max(0, len(reply.Tries)-3):] {
			s.codeLine(line, false, s.Theme.Muted)
		}
		switch {
		case reply.Why != "":
			s.remark("That didn't run:", reply.Why, s.Theme.Bad.Edge, scene.Canvas.Cross)
		case reply.Right:
			s.remark("Done!", turn.Why, s.Theme.Good.Edge, scene.Canvas.Tick)
		case reply.Hinted:
			s.remark("Hint:", turn.Hint, color.NRGBA{}, nil)
		}
	})
}

func (s *setter) practice(p *lesson.Practice, options Options) {
	kinds := practice.Kinds()
	kind := kinds[max(0, slices.IndexFunc(kinds, func(k practice.Kind) bool { return k.Name == p.Kind }))]
	s.inCard(s.Theme.Card, s.Theme.Good.Edge, func() {
		s.prose([]lesson.Span{{Text: "Practice: " + kind.Title, Bold: true}, {Text: fmt.Sprintf(" (%d to do)", p.Count)}}, 1, 0, s.Theme.Text, nil)
		s.controls(options.Controls)
	})
}
