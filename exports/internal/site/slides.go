package site

import (
	"slices"
	"strings"

	"glassbox/lessons/lesson"
	"glassbox/lessons/script"
)

// beat is the Beat of player.js.
type beat struct {
	Slide    int   `json:"slide"`         // its place among those in the file
	Parts    int   `json:"parts"`         // how many have been reached
	Lit      int   `json:"lit,omitempty"` // the running line of the last of them, from 1
	Output   []int `json:"output"`        // of each
	Question int   `json:"question"`      // the one under way, or -1
	Answered bool  `json:"answered,omitempty"`
	Ends     bool  `json:"ends,omitempty"` // its slide
}

// key is the Key of marking.js.
type key struct {
	Shown    string          `json:"shown"`
	Why      string          `json:"why"`
	Hint     string          `json:"hint"`
	Value    script.Answer   `json:"value"`
	Foreseen []lesson.Choice `json:"foreseen"`
}

// shownSlide is a slide as far as the file shows it.
type shownSlide struct {
	*lesson.Slide
	number int
	parts  []shownPart
}

type shownPart struct {
	*lesson.Part
	questions []shownQuestion
}

type shownQuestion struct {
	*lesson.Question
	place int // among the keys
}

// slides gathers the slides and questions that the steps in the file come to.
type slides struct {
	lesson *lesson.Lesson
	texts  *numbered
	shown  []shownSlide
	keys   []key
	places map[*lesson.Question]int
}

func newSlides(l *lesson.Lesson, texts *numbered) *slides {
	return &slides{lesson: l, texts: texts, places: map[*lesson.Question]int{}}
}

// beat is nil without a lesson.
func (s *slides) beat(step int) *beat {
	l := s.lesson
	if l == nil {
		return nil
	}
	at := l.Beats[step-1]
	if len(s.shown) == 0 || s.shown[len(s.shown)-1].number != at.Slide+1 {
		s.shown = append(s.shown, shownSlide{Slide: &l.Slides[at.Slide], number: at.Slide + 1})
	}
	slide := &s.shown[len(s.shown)-1]
	b := &beat{Slide: len(s.shown) - 1, Parts: at.Parts, Question: -1, Answered: at.Phase == lesson.Answered, Output: make([]int, at.Parts)}
	b.Ends = step == len(l.Beats) || l.Beats[step].Slide != at.Slide
	for i, part := range slide.Parts[:at.Parts] {
		if i == len(slide.parts) {
			slide.parts = append(slide.parts, shownPart{Part: part})
			s.ask(&slide.parts[i], part.Question)
		}
		if part.Code != nil && !part.Code.Setup {
			const most = 40
			output := l.Output(part, at)
			b.Output[i] = s.texts.of(strings.Join(output[max(0, len(output)-most):], "\n"))
		}
	}
	if at.Question != nil {
		s.ask(&slide.parts[slices.Index(slide.Parts, at.Part)], at.Question)
		b.Question = s.places[at.Question]
	}
	if at.Stepped && at.Part != nil && at.Part.Code != nil {
		b.Lit = l.Run.Timeline.Step(at.Step).ScriptLine - at.Part.Code.First + 1
	}
	return b
}

func (s *slides) ask(part *shownPart, q *lesson.Question) {
	if _, known := s.places[q]; q == nil || known {
		return
	}
	plain := func(text string) string { return lesson.Plain(lesson.Inline(text)) }
	foreseen := slices.Clone(q.Foreseen())
	for i := range foreseen {
		foreseen[i].Why = plain(foreseen[i].Why)
	}
	s.places[q], part.questions = len(s.keys), append(part.questions, shownQuestion{q, len(s.keys)})
	s.keys = append(s.keys, key{q.Answer, plain(q.Why), plain(q.Hint), q.Value(), foreseen})
}
