package deck

import (
	"fmt"
	"sort"
	"strings"

	"glassbox/engine/trace"
	"glassbox/lessons/lesson"
	"glassbox/visual/internal/panel"
)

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
	at := d.view.Timeline.Step(step)
	words := Words{Title: d.Title, Sentence: at.Sentence(d.view.Reveal)}
	if run := d.run; run != nil {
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
