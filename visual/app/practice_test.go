package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"gioui.org/io/pointer"
	"github.com/stretchr/testify/require"

	"glassbox/engine/store"
	"glassbox/lessons/practice"
	"glassbox/visual/internal/scenetest"
	"glassbox/visual/scene"
)

func (r *rig) practise(set practiceSet) (p *practiceScreen, left *bool) {
	left = new(bool)
	r.showPractice(set, func() { *left = true })
	r.draw()
	return r.screen.(*practiceScreen), left
}

// practiceProse is the screen's text with its lines run together.
func (r *rig) practiceProse() string { return strings.Join(scenetest.Texts(r.visible()), " ") }

// requirePracticeWhole checks that, at every window size, nothing is cut short or paged and each option can be picked.
func (r *rig) requirePracticeWhole(p *practiceScreen, texts ...string) {
	r.t.Helper()
	defer r.resize(r.size)
	r.settle()
	for _, size := range scenetest.Windows[:3] {
		r.resize(size)
		for _, text := range append(texts, p.attempt().Rule, p.move().Prompt) {
			require.Contains(r.t, r.practiceProse(), text, size)
		}
		require.NotRegexp(r.t, `…|\| \+ ?\d+( more)? \|`, r.text(), size)
		for _, option := range p.move().Options {
			require.Equal(r.t, p.asking(), r.has(practicePick(option)), "%s at %v", option, size)
			if p.asking() && option != p.move().Answer {
				require.False(r.t, r.rect(practicePick(option)).Contains(r.rect(practicePick(p.move().Answer)).Centre()), size)
			}
		}
	}
}

// typicalPracticeMistake is the wrong answer with the longest diagnosis.
func typicalPracticeMistake(m practice.Move) string {
	wrong := slices.DeleteFunc(slices.Clone(m.Options), func(option string) bool { return option == m.Answer })
	return slices.MaxFunc(wrong, func(a, b string) int { return len(m.Diagnose(a)) - len(m.Diagnose(b)) })
}

func TestPracticeMarksEachKindByClicks(t *testing.T) {
	for _, kind := range practice.Kinds() {
		t.Run(kind.Name, func(t *testing.T) {
			r := newRig(t, Options{})
			p, left := r.practise(practiceSet{kind: kind.Name, count: 2, seed: 7})
			right, done := 0, 0
			for ; !p.summary; done++ {
				m, shot := p.move(), func(string) string { return "" }
				if done == 4 {
					shot = func(name string) string { return "practice-" + kind.Name + "-" + name }
				}
				r.click("Hint")
				r.requirePracticeWhole(p, m.Hint)
				require.Equal(t, m.Shown, p.step)
				require.NotContains(t, r.practiceProse(), m.Reason)
				require.NotContains(t, r.practiceProse(), p.attempt().Timeline.Step(m.Due).Sentence(true))
				r.requireLegible(shot("asked"))
				if done%2 == 0 {
					wrong := typicalPracticeMistake(m)
					r.click(practicePick(wrong))
					r.requirePracticeWhole(p, "Not ", m.Diagnose(wrong), m.Reason, p.attempt().Timeline.Step(m.Due).Sentence(true))
				} else {
					right++
					r.click(practicePick(m.Answer))
					r.wait(10 * time.Second)
					r.requirePracticeWhole(p, "Right: ", m.Reason, p.attempt().Timeline.Step(m.End).Sentence(true))
				}
				r.requireLegible(shot("marked"))
				r.click("Next")
			}
			r.requireLegible("practice-" + kind.Name + "-summary")
			gotRight, gotDone := r.practiceRecord(kind.Name)
			require.Equal(t, []int{right, done}, []int{gotRight, gotDone})
			require.Equal(t, practiceTally{right, done}, p.tally())
			r.press("PageDown")
			require.True(t, *left)
		})
	}
}

func TestPracticeFitsOverManyExercises(t *testing.T) {
	r := newRig(t, Options{})
	for _, kind := range practice.Kinds() {
		p, _ := r.practise(practiceSet{kind: kind.Name, count: 3, seed: 11})
		for !p.summary {
			m := p.move()
			r.click("Hint")
			r.requirePracticeWhole(p, m.Hint)
			r.click(practicePick(typicalPracticeMistake(m)))
			r.requirePracticeWhole(p, m.Reason)
			r.press("Enter")
		}
	}
}

func TestPracticeStaysLegibleZoomedIn(t *testing.T) {
	r := newRig(t, Options{})
	r.setZoom(mostZoom)
	for _, kind := range practice.Kinds() {
		p, _ := r.practise(practiceSet{kind: kind.Name, count: 1, seed: 3})
		for !p.summary {
			r.requireLegible("")
			r.click(practicePick(typicalPracticeMistake(p.move())))
			r.requireLegible("")
			r.click("Next")
		}
		r.requireLegible("")
	}
}

func TestPracticeByKeyboardAndHover(t *testing.T) {
	r := newRig(t, Options{})
	p, left := r.practise(practiceSet{kind: "probing", seed: 7})
	lit := func(option string) bool {
		return slices.ContainsFunc(r.visible(), func(s scene.Shape) bool { return s.Key == practiceKey.With("target").With(option) })
	}
	require.False(t, lit("3"))
	r.point(pointer.Move, 0, r.rect("pick 3").Centre())
	r.draw()
	require.True(t, lit("3"))

	r.press("Tab")
	require.True(t, lit("0"))
	r.press(slices.Repeat([]string{"Down"}, slices.Index(p.move().Options, p.move().Answer))...)
	r.press("Enter")
	r.requireShown("Right: slot", "1 / 1")
	r.press("Enter", "Enter")
	require.True(t, p.asking(), "a spare Enter answers nothing")

	m := p.move()
	r.click(practicePick(typicalPracticeMistake(m)))
	r.click("Step through")
	for step := m.Shown + 1; step <= m.End; step++ {
		r.press("Right")
		r.requireShown(p.attempt().Timeline.Step(step).Sentence(true))
	}
	r.press("Esc")
	require.True(t, *left)
}

func TestPracticeByClickerShowsAnswersWithoutMarking(t *testing.T) {
	r := newRig(t, Options{})
	p, _ := r.practise(practiceSet{kind: "bfs", seed: 1})
	first := p.attempt().Statement
	for range 100 {
		if !p.summary {
			r.press("PageDown")
		}
	}
	r.requireShown("You watched this one")
	r.press(slices.Repeat([]string{"PageUp"}, 60)...)
	r.requireShown("Answer: " + p.attempt().Moves[0].Answer)
	for !p.summary {
		r.press("Enter")
	}
	r.click("Another")
	require.NotEqual(t, first, p.attempt().Statement)
	require.Empty(t, r.records.Settings["practice/bfs"])
}

func TestPracticeAddsToItsStoredRecord(t *testing.T) {
	saved := store.Saved{Settings: map[string]string{"practice/ring": `{"right":3,"done":5}`, "practice/bfs": "damaged"}}
	r := newRig(t, Options{Store: store.Memory(saved)})
	p, _ := r.practise(practiceSet{kind: "ring", seed: 1})
	r.click(practicePick(p.move().Answer))
	require.JSONEq(t, `{"right":4,"done":6}`, r.records.Settings["practice/ring"])
	_, done := r.practiceRecord("bfs")
	require.Zero(t, done)

	r.showPractice(practiceSet{kind: "heap"}, nil)
	r.draw()
	require.Contains(t, r.practiceProse(), `no practice called "heap"`)
}
