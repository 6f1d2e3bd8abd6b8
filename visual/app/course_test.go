package app

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/lessons/course"
	"glassbox/lessons/lesson"
	"glassbox/visual/internal/scenetest"
	"glassbox/visual/internal/slide"
	"glassbox/visual/scene"
)

func (r *rig) studying() *lessonScreen { return r.screen.(*lessonScreen) }

func openedLesson(t testing.TB, options Options) *rig {
	r := newRig(t, options)
	r.until(func() bool { return r.studying().lesson != nil || r.studying().trouble != "" })
	return r
}

// answer gives an answer to the open question as a student would: by its letter, on the panel, or typed.
func (r *rig) answer(text string) {
	s := r.studying()
	q := s.openQuestion()
	for s.page.end < s.page.column.Len() {
		r.press("PageDown")
	}
	if i := slices.IndexFunc(q.Choices, func(c lesson.Choice) bool { return c.Text == text }); i >= 0 {
		r.press(slide.Letter(i))
		return
	}
	if q.Click != lesson.NoClick && text == q.Answer {
		for _, c := range r.window.Last().Controls() {
			if parts := strings.SplitN(c.ID, " ", 3); parts[0] == "target" {
				if right, _ := q.Mark(q.Clicked(parts[2])); right {
					r.click(c.ID)
					return
				}
			}
		}
		require.FailNow(r.t, "the answer can't be clicked", q.Prompt)
	}
	r.write(text)
	r.press("Enter")
}

// TestCourse walks each lesson to its end and back with the clicker's keys. Questions are answered right, wrong then right, and wrong twice, by turns.
func TestCourse(t *testing.T) {
	for _, name := range course.Names() {
		t.Run(name, func(t *testing.T) {
			r := openedLesson(t, Options{Lesson: name})
			s := r.studying()
			require.Empty(t, s.trouble)
			r.reduceMotion = true
			r.resize(projector)
			asked, seen := 0, 0
			for presses := 0; ; presses++ {
				require.Less(t, presses, 2*len(s.lesson.Beats))
				if s.beats.Step() > seen {
					seen++
					require.Equal(t, seen, s.beats.Step())
					r.checkBeat(name, &asked)
				}
				if s.beats.AtEnd() && s.page.end == s.page.column.Len() {
					break
				}
				r.press("PageDown")
			}
			require.Equal(t, len(s.lesson.Questions), asked)
			require.Regexp(t, `That is the end of the lesson|Press Enter to start the practice`, r.text())
			for n := seen - 1; n >= 1; n-- {
				r.press("PageUp")
				require.Equal(t, []int{n, s.lesson.Beats[n-1].Step}, []int{s.beats.Step(), min(s.cursor.Step(), s.beat().Step)})
			}
		})
	}
}

func (r *rig) checkBeat(name string, asked *int) {
	s := r.studying()
	beat, q := s.beat(), s.openQuestion()
	shot := ""
	if _, offset := s.place(); os.Getenv("GLASSBOX_SHOTS") != "" && (offset == 0 || !beat.Stepped) {
		shot = fmt.Sprintf("%s-%03d", name, s.beats.Step())
	}
	if !beat.Stepped || s.endsSlide() || s.beats.Step()%3 == 0 {
		r.requireLegible(shot)
	}
	require.Empty(r.t, scenetest.Faults(r.visible(), r.window.Last().Bounds, float32(r.size.Y)/scene.LargeLines))
	if s.turn != nil {
		for !r.has("turn Show me") {
			r.click("more ↓")
		}
		r.click("turn Show me")
		r.until(func() bool { return !s.turn.busy })
		r.requireShown("Done!")
		r.requireLegible("")
	}
	if q == nil {
		return
	}
	require.NotContains(r.t, r.text(), "Answer:")
	wrong := []string{"-12345", "-54321"}
	for _, choice := range q.Choices {
		if !choice.Right {
			wrong = append([]string{choice.Text}, wrong...)
		}
	}
	tries := [][]string{{q.Answer}, {wrong[0], q.Answer}, wrong[:2]}[*asked%3]
	if *asked++; len(q.Choices) == 2 && tries[0] != q.Answer {
		tries[1] = q.Answer
	}
	for _, try := range tries {
		r.answer(try)
		r.requireLegible("")
	}
	require.Nil(r.t, s.openQuestion(), q.Prompt)
	require.Equal(r.t, tries[len(tries)-1] == q.Answer, s.replies[q].Right, q.Prompt)
}

func TestTheClickerGoesOnToTheNextLesson(t *testing.T) {
	r := openedLesson(t, Options{Lesson: "hashing"})
	r.press("Ctrl+P", "End", "PageDown")
	r.untilShown("Collisions and chaining")
	require.NotNil(t, r.sideFrame)
	require.Equal(t, []string{"yes", ""}, []string{r.records.Settings[doneSetting("hashing")], r.records.Settings[doneSetting("chaining")]})
}

func BenchmarkSlideChange(b *testing.B) {
	r := openedLesson(b, Options{Lesson: "tour"})
	s := r.studying()
	for i := 0; b.Loop(); i++ {
		s.goTo(i%len(s.lesson.Slides), 0)
		r.draw()
	}
	b.ReportMetric(16e6, "max-ns/op")
}
