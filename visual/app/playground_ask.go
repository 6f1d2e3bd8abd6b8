package app

import (
	"glassbox/engine/room"
	"glassbox/lessons/lesson"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// asking is a step that has been turned into a question. The cursor waits just before it.
type asking struct {
	run      *scriptRun
	step     int
	question *lesson.Question
	vote     *vote // nil if there are no phones
}

// askTheClass goes to just before the next step that can be predicted or, from the end, before the last action's first.
func (p *playground) askTheClass() {
	const farthest = 10_000
	tl, from := p.ran.Timeline, p.cursor.Step()
	if p.cursor.AtEnd() {
		from = max(0, tl.ActionStart(from)-1)
	}
	for n := max(2, from+1); n <= min(tl.Len(), from+farthest); n++ {
		prompt, answer, ok := tl.Step(n).Question(p.view.Reveal)
		if !ok {
			continue
		}
		p.endAsking()
		p.cursor.Seek(n - 1)
		p.asking = &asking{run: p.ran, step: n, question: lesson.NewQuestion(prompt, answer)}
		if c := p.app.class; c != nil && len(c.seats) > 0 {
			p.asking.vote = c.ask(p.asking.question)
		}
		return
	}
	p.remark = "No step ahead can be asked about. Step back to before a hash, a pop, a poll or a search."
}

func (p *playground) endAsking() {
	if p.asking != nil {
		p.asking.vote.withdraw()
		p.asking = nil
	}
}

// keepAsking reveals the answer when its step is reached, and drops the question when the cursor goes anywhere else.
func (p *playground) keepAsking() {
	a := p.asking
	switch {
	case a == nil:
	case a.run != p.ran || p.cursor.Step() < a.step-1 || p.cursor.Step() > a.step:
		p.endAsking()
	case p.cursor.Step() == a.step && a.vote != nil && a.vote.phase != room.Revealed:
		a.vote.enter(room.Revealed)
	}
}

// buildAsking takes the script's place, as the script may give the answer away.
func (p *playground) buildAsking(f *ui.Frame, r scene.Rect) {
	a, key, small := p.asking, ui.Key("asking"), f.Em
	r = panel.Card(f.Canvas, key, r, true)
	row := r.CutBottom(3 * f.Em)
	f.Buttons(&row, scene.Right, ui.Button{ID: "stop asking", Label: "Done", Do: p.endAsking})
	f.Em = f.LargeEm
	defer func() { f.Em = small }()
	r.CutTop(0.5 * f.Em)
	r.CutTop(f.Paragraph(key, r, scene.Left, f.Style(scene.Bold, 1.3), f.Theme.Text, a.question.Prompt) + 0.6*f.Em)
	if p.cursor.Step() == a.step {
		f.Text(key.With("answer"), r.CutTop(2.2*f.Em), scene.Left, f.Style(scene.Bold, 1.3), f.Theme.Good.Ink, "Answer: "+a.question.Answer)
	}
	v := a.vote
	if v == nil {
		return
	}
	v.build(f, r.CutTop(v.height()*f.Em))
	if v.phase == room.Open {
		f.Bind("", func() { v.enter(room.Closed) }, "Right", "PageDown")
	} else if v.canRepeat() {
		f.Bind("", v.openRound, "Left", "PageUp")
	}
}

// askingNarration is what the bar says while the question is open, or else "".
func (p *playground) askingNarration() string {
	switch a := p.asking; {
	case a == nil || p.cursor.Step() == a.step:
		return ""
	case a.vote != nil:
		return a.vote.advice()
	}
	return "What do you predict?   → plays the answer out."
}
