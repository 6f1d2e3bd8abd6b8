package app

import (
	"encoding/json"
	"time"

	"glassbox/lessons/practice"
	"glassbox/visual/app/internal/ui"
)

// practiceSet is a run of exercises from the start of a seed's sequence.
type practiceSet struct {
	kind  string
	count int // 0 for no end
	seed  int64
}

// practiceAttempt is an exercise and the answers so far. An empty answer is a move that was shown, not tried.
type practiceAttempt struct {
	*practice.Exercise
	given []string
}

func (a *practiceAttempt) right(move int) bool { return a.given[move] == a.Moves[move].Answer }

// practiceScreen has the student do an algorithm's part, and marks each move.
type practiceScreen struct {
	app  *app
	set  practiceSet
	back func()

	dealt    int                // how many exercises of the sequence have been started
	attempts []*practiceAttempt // of this set; the last is on show
	at       int                // the move on show
	step     int
	playAt   time.Time // when the next step plays by itself; zero if it doesn't
	hinted   bool
	summary  bool
	panel    ui.Animation
}

// At 1× speed, how long each step of a right move is shown, and how long its animation takes.
const practiceStepTime, practiceMoveTime = 450 * time.Millisecond, 350 * time.Millisecond

// showPractice starts a set of exercises. back is called when the student leaves.
func (a *app) showPractice(set practiceSet, back func()) {
	if p := (&practiceScreen{app: a, set: set, back: back}); p.deal() {
		a.show(p)
	}
}

// practiceTally counts moves. It is stored for each kind.
type practiceTally struct {
	Right int `json:"right"`
	Done  int `json:"done"`
}

const practiceSetting = "practice/"

// practiceRecord gives how many moves of a kind the student has ever got right, and tried.
func (a *app) practiceRecord(kind string) (right, done int) {
	var tally practiceTally
	if json.Unmarshal([]byte(a.records.Settings[practiceSetting+kind]), &tally) != nil {
		return 0, 0
	}
	return tally.Right, tally.Done
}

func (a *app) recordPractice(kind string, wasRight bool) {
	right, done := a.practiceRecord(kind)
	if wasRight {
		right++
	}
	text, _ := json.Marshal(practiceTally{right, done + 1}) // two numbers always encode
	a.records.set(practiceSetting+kind, string(text))
}

// deal starts the sequence's next exercise, or says why it can't.
func (p *practiceScreen) deal() bool {
	e, err := practice.New(p.set.kind, p.set.seed, p.dealt)
	if err != nil {
		p.app.tell("Glassbox can't start this practice: " + err.Error() + ".")
		return false
	}
	p.dealt++
	p.attempts, p.panel = append(p.attempts, &practiceAttempt{Exercise: e}), ui.Animation{}
	p.goTo(0)
	return true
}

// another follows a summary: endless practice keeps its tally, and a set makes way for one as long.
func (p *practiceScreen) another() {
	if p.set.count > 0 {
		p.attempts = nil
	}
	p.deal()
}

func (p *practiceScreen) attempt() *practiceAttempt { return p.attempts[len(p.attempts)-1] }
func (p *practiceScreen) move() practice.Move       { return p.attempt().Moves[p.at] }
func (p *practiceScreen) asking() bool              { return p.at == len(p.attempt().given) }

func (p *practiceScreen) tally() (tally practiceTally) {
	for _, a := range p.attempts {
		for i, given := range a.given {
			if given != "" {
				tally.Done++
			}
			if a.right(i) {
				tally.Right++
			}
		}
	}
	return tally
}

// goTo shows a move from its start.
func (p *practiceScreen) goTo(move int) {
	p.at, p.hinted, p.summary = move, false, false
	p.seek(p.move().Shown)
	if f := p.app.window.Last(); f.Scene != nil {
		f.Focus("")
	}
}

func (p *practiceScreen) seek(step int) { p.step, p.playAt = step, time.Time{} }

// answer marks a move. A right one plays by itself, and a wrong one stops at the step that was due.
func (p *practiceScreen) answer(given string) {
	a, m := p.attempt(), p.move()
	a.given = append(a.given, given)
	p.app.window.Last().Focus("")
	if given != "" {
		p.app.recordPractice(p.set.kind, a.right(p.at))
	}
	if p.seek(m.Due); a.right(p.at) {
		p.step, p.playAt = m.Shown, p.app.now
	}
}

func (p *practiceScreen) paced(d time.Duration) time.Duration {
	return time.Duration(float64(d) / p.app.speed)
}

func (p *practiceScreen) advance(f *ui.Frame) {
	for !p.playAt.IsZero() && !f.Now.Before(p.playAt) {
		if p.step, p.playAt = p.step+1, p.playAt.Add(p.paced(practiceStepTime)); p.step == p.move().End {
			p.seek(p.step)
		}
	}
	if !p.playAt.IsZero() {
		f.WakeAt(p.playAt)
	}
}

// forward is the clicker's key: it shows an answer, then its steps, then what comes next.
func (p *practiceScreen) forward() {
	switch {
	case p.asking():
		p.answer("")
	case !p.playAt.IsZero():
		p.seek(p.move().End)
	case p.step < p.move().End:
		p.seek(p.step + 1)
	default:
		p.next()
	}
}

// backward goes through the exercise's steps in reverse. Marks stand.
func (p *practiceScreen) backward() {
	if p.step > p.move().Shown {
		p.seek(p.step - 1)
	} else if p.at > 0 {
		p.goTo(p.at - 1)
		p.seek(p.move().End)
	}
}

// next leaves a move that has been marked.
func (p *practiceScreen) next() {
	switch {
	case p.at+1 < len(p.attempt().Moves):
		p.goTo(p.at + 1)
	case len(p.attempts) < p.set.count:
		p.deal()
	default:
		p.seek(p.move().End)
		p.summary = true
	}
}
