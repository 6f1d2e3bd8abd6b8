package app

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"

	"glassbox/engine/trace"
	"glassbox/lessons/course"
	"glassbox/lessons/lesson"
	"glassbox/lessons/script"
	"glassbox/visual/app/internal/playback"
)

// lessonScreen plays a lesson. Its own cursor moves along the beats, and the stepper follows.
type lessonScreen struct {
	*stepper
	id      string         // a built-in lesson's name, or a file's absolute path
	lesson  *lesson.Lesson // nil until it has opened
	trouble string         // the file's mistakes, if its latest version has any
	beats   *playback.Cursor

	replies map[any]lesson.Reply
	version int // counts changes to replies
	page    lessonPage
	answer  answerInput
	turn    *turnPlay // while the beat is a turn

	vote      *vote // on the question under way, if the class has been asked
	practised bool  // the student has been to the beat's practice, and come back
	notes     bool
	presenter *presenter
	cancel    func() // stops opening
	unwatch   func()
}

// The stored place is "slide beat-within-it slides".
func placeSetting(id string) string { return "place/" + id }
func doneSetting(id string) string  { return "done/" + id }

// openLesson shows a lesson where the student left it or, if question isn't empty, at the one with that ID.
func (a *app) openLesson(id, question string) {
	s := &lessonScreen{id: id, stepper: newStepper(a, new(trace.Timeline)), notes: true, cancel: func() {}}
	a.show(s)
	s.watch()
	s.load(id, func() {
		var slide, offset int
		_, _ = fmt.Sscan(a.records.Settings[placeSetting(id)], &slide, &offset)
		if s.goTo(slide, offset); s.beats.AtEnd() {
			s.goTo(0, 0)
		}
		if i := slices.IndexFunc(s.lesson.Beats, func(b lesson.Beat) bool { return b.Question != nil && b.Question.ID == question }); i >= 0 {
			s.beats.Seek(i + 1)
		}
	})
}

func (s *lessonScreen) watch() {
	if s.unwatch = func() {}; inBrowser || !filepath.IsAbs(s.id) {
		return
	}
	stop, err := s.app.watchFile(s.id, s.reload)
	if err != nil {
		s.app.tell(fileTrouble("watch for changes to", s.id, err))
		return
	}
	s.unwatch = stop
}

// reload keeps the place: the slide of the same title, if there still is one.
func (s *lessonScreen) reload() {
	if s.lesson == nil {
		s.load(s.id, func() { s.goTo(0, 0) })
		return
	}
	slide, offset := s.place()
	title := s.lesson.Slides[slide].Title
	s.load(s.id, func() {
		if slides := s.lesson.Slides; slide >= len(slides) || slides[slide].Title != title {
			if i := slices.IndexFunc(slides, func(other lesson.Slide) bool { return other.Title == title }); i >= 0 {
				slide = i
			}
		}
		s.goTo(slide, offset)
	})
}

// goOn opens the next built-in lesson, if there is one, in this screen, so that the presenter's window stays where it is.
func (s *lessonScreen) goOn() {
	if next := s.nextLesson(); next != "" {
		s.load(next, func() { s.goTo(0, 0) })
	}
}

func readLesson(ctx context.Context, id string) (*lesson.Lesson, error) {
	if source, builtIn := course.Source(id); builtIn {
		return lesson.Open(ctx, id, source, script.Options{})
	}
	text, err := readText(id)
	if err != nil {
		return nil, errors.New(fileTrouble("open", id, err))
	}
	return lesson.Open(ctx, filepath.Base(id), []byte(text), script.Options{Dir: filepath.Dir(id), Guard: true})
}

// load opens the lesson off the frame loop. One with mistakes leaves the last good version in place.
func (s *lessonScreen) load(id string, opened func()) {
	s.cancel()
	ctx, cancel := context.WithCancel(context.Background())
	s.cancel = cancel
	go func() {
		l, err := readLesson(ctx, id)
		s.app.post(func() {
			if ctx.Err() != nil {
				return
			}
			if s.trouble = ""; err != nil {
				s.trouble = err.Error()
				return
			}
			s.endTurn()
			s.endVote()
			s.id, s.lesson, s.replies, s.page = id, l, map[any]lesson.Reply{}, lessonPage{}
			s.beats, s.cursor.Timeline = playback.New(l.Stops, 1), l.Run.Timeline
			opened()
		})
	}()
}

func (s *lessonScreen) beat() lesson.Beat { return s.lesson.Beats[s.beats.Step()-1] }

// place is the slide, and the beat within it.
func (s *lessonScreen) place() (slide, offset int) {
	slide = s.beat().Slide
	return slide, s.beats.Step() - 1 - s.lesson.Slides[slide].First
}

// goTo goes as near to a place as there is.
func (s *lessonScreen) goTo(slide, offset int) {
	slides, end := s.lesson.Slides, len(s.lesson.Beats)
	if slide = max(0, min(slide, len(slides)-1)); slide+1 < len(slides) {
		end = slides[slide+1].First
	}
	s.beats.Seek(min(slides[slide].First+max(0, offset), end-1) + 1)
}

// endsSlide reports whether the beat is its slide's last.
func (s *lessonScreen) endsSlide() bool {
	return s.beats.AtEnd() || s.lesson.Beats[s.beats.Step()].Slide != s.beat().Slide
}

func (s *lessonScreen) savePlace() {
	slide, offset := s.place()
	s.app.records.set(placeSetting(s.id), fmt.Sprint(slide, offset, len(s.lesson.Slides)))
	if s.beats.AtEnd() {
		s.app.records.set(doneSetting(s.id), "yes")
	}
}

func (s *lessonScreen) leave() {
	s.cancel()
	s.unwatch()
	s.endTurn()
	s.endVote()
	s.closePresenter()
	if s.lesson != nil {
		s.savePlace()
	}
}

// resume comes back to the lesson from its practice.
func (s *lessonScreen) resume() {
	s.practised = true
	s.app.show(s)
	s.watch()
}

// presenting is true when an audience may be looking, so that notes are kept off the screen and B blanks it.
func (s *lessonScreen) presenting() bool {
	return s.presenter != nil || s.app.fullscreen || s.app.class != nil
}

func (s *lessonScreen) setReply(to any, reply lesson.Reply) {
	s.replies[to] = reply
	s.version++
}
