// Package deck sets a game, script or lesson out as pages: the window's scenes without its controls.
// Every format of export draws these pages.
package deck

import (
	"fmt"
	"image"
	"sort"
	"strconv"
	"strings"

	"glassbox/engine/trace"
	"glassbox/lessons/lesson"
	"glassbox/lessons/script"
	"glassbox/visual/internal/panel"
	"glassbox/visual/internal/slide"
	"glassbox/visual/internal/stage"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// Deck is something with steps. Nothing may write to its timeline while it is read.
type Deck struct {
	Title  string
	View   stage.View                    // the timeline, and how it is laid out
	Only   func(step int) []*trace.Track // the tracks to show; nil, or a nil result, for all
	Guides bool                          // see [panel.BoardOptions]

	Script   *script.Result   // if one made the timeline
	Lesson   *lesson.Lesson   // if set, each of its beats is a step
	Practice *lesson.Practice // exercises for a worksheet, without a lesson
}

// OfScript is the deck of a script that has been run.
func OfScript(title string, run *script.Result) Deck {
	return Deck{Title: title, View: stage.View{Timeline: run.Timeline}, Guides: true, Script: run}
}

// OfLesson is a lesson's deck.
func OfLesson(l *lesson.Lesson) Deck {
	return Deck{Title: l.Title, View: stage.View{Timeline: l.Run.Timeline}, Guides: true, Lesson: l}
}

// Order says what to make of a deck. Only Path is needed.
type Order struct {
	Path     string      // its ending picks the format
	From, To int         // the steps, inclusive; both 0 for the format's own choice
	Size     image.Point // zero for the format's own choice
	Theme    *theme.Theme
	Panel    string // a structure to show alone
	Form     Form
	Letter   bool // the paper is US Letter, not A4
}

// ParseSteps reads "N", "A:B", "A:", ":B" or "all". An open end is last.
func ParseSteps(text string, last int) (from, to int, err error) {
	if strings.EqualFold(strings.TrimSpace(text), "all") {
		return 1, last, nil
	}
	start, end, isRange := strings.Cut(text, ":")
	number := func(digits string, open int) int {
		if digits = strings.TrimSpace(digits); digits == "" && isRange {
			return open
		}
		n, bad := strconv.Atoi(digits)
		if bad != nil || n < 1 {
			err = fmt.Errorf("%q is not a step or a range of steps; they count from 1, as in 7 or 3:12", text)
		}
		return n
	}
	if from = number(start, 1); !isRange {
		return from, from, err
	}
	to = number(end, last)
	return from, to, err
}

// Form is what kind of PDF is wanted.
type Form uint8

// The forms. All but Slides are for paper.
const (
	Slides Form = iota
	Handout
	Worksheet
	Answers
)

// Len is the number of steps.
func (d Deck) Len() int {
	switch {
	case d.Lesson != nil:
		return len(d.Lesson.Beats)
	case d.View.Timeline != nil:
		return d.View.Timeline.Len()
	}
	return 0
}

// viewAt is what the stage shows at a step.
func (d Deck) viewAt(step int) (view stage.View, only []*trace.Track) {
	if d.Lesson != nil {
		beat := d.Lesson.Beats[step-1]
		return slide.View(d.Lesson, beat), beat.Panels
	}
	view = d.View
	if view.Step, view.Steady = step, false; d.Only != nil {
		only = d.Only(step)
	}
	return view, only
}

// Words is a step as text.
type Words struct {
	Title    string
	Figures  string // a game's, such as its score
	Sentence string
	Line     string   // the script's running line, with its number
	Printed  string   // the last thing that it printed
	States   []string // what each structure on show holds
}

// Description is the words under the title, for someone who can't see the page.
func (w Words) Description() string {
	return strings.TrimSpace(strings.Join(append([]string{w.Sentence}, w.States...), "\n"))
}

func (d Deck) wordsAt(step int) Words {
	if l := d.Lesson; l != nil {
		beat := l.Beats[step-1]
		if beat.Phase == lesson.Asking {
			return Words{Title: d.Title, Sentence: "What do you predict?"}
		}
		return Words{Title: d.Title, Sentence: l.Sentence(beat)}
	}
	at := d.View.Timeline.Step(step)
	words := Words{Title: d.Title, Sentence: at.Sentence(d.View.Reveal)}
	if run := d.Script; run != nil {
		if at.ScriptLine >= 1 && at.ScriptLine <= len(run.Lines) {
			words.Line = fmt.Sprintf("%d  %s", at.ScriptLine, clip(run.Lines[at.ScriptLine-1]))
		}
		if n := sort.Search(len(run.Output), func(i int) bool { return run.Output[i].Step > step }); n > 0 {
			words.Printed = clip(run.Output[n-1].Text)
		}
	}
	return words
}

// clip keeps as much of a text's first line as any page has room for.
func clip(text string) string {
	const most = 240
	if len(text) > most {
		text = strings.ToValidUTF8(text[:most], "") + "…"
	}
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	return line
}

func (w *Words) describe(s trace.State) {
	const most = 64
	if !panel.IsBoard(s.Track) {
		w.States = append(w.States, strings.TrimSpace(s.Track.Kind+" "+s.Track.Name)+": "+panel.Describe(s, most))
		return
	}
	var figures []string
	for _, stat := range panel.BoardOf(s).Stats {
		figures = append(figures, stat.Name+" "+stat.Value)
	}
	w.Figures, w.States = strings.Join(figures, " · "), append(w.States, panel.DescribeBoard(s))
}

// Page is one finished scene, with its top left corner at (0, 0).
type Page struct {
	Words
	Step   int
	More   int // how many pages of the same step came before it
	Size   image.Point
	Theme  *theme.Theme
	Shapes []scene.Shape
}

// Bounds is the whole page.
func (p Page) Bounds() scene.Rect { return scene.R(0, 0, float32(p.Size.X), float32(p.Size.Y)) }

// moved is a copy of some shapes, scaled and then shifted.
func moved(shapes []scene.Shape, scale float32, by scene.Point) []scene.Shape {
	all := make([]scene.Shape, len(shapes))
	for i, s := range shapes {
		s.Rect = scene.R(s.Rect.X*scale+by.X, s.Rect.Y*scale+by.Y, s.Rect.W*scale, s.Rect.H*scale)
		s.Radius, s.Width, s.Size, s.Points = s.Radius*scale, s.Width*scale, s.Size*scale, nil
		for _, p := range shapes[i].Points {
			s.Points = append(s.Points, p.Mul(scale).Add(by))
		}
		all[i] = s
	}
	return all
}
