package slide

import (
	"glassbox/lessons/lesson"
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
