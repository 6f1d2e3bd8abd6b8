package app

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"time"

	"glassbox/engine/trace"
	"glassbox/lessons/script"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/internal/stage"
	"glassbox/visual/scene"
)

// playground is a script, the buttons that write it, and its steps. The app keeps one, so that it outlasts a visit elsewhere.
type playground struct {
	*stepper
	doc     *document
	unwatch func()
	saving  int // writes under way

	slot     *draftSlot
	drafted  int // the version last stored as a draft; -1 to store it afresh
	draftDue time.Time

	ran       *scriptRun
	stop      context.CancelFunc // nil unless a run is under way
	turn      int                // counts runs, to tell a stale result
	startedAt time.Time
	presses   []press // waiting for the run under way
	remark    string  // said on the bar until the next run or step

	asking     *asking // nil unless a step has been put to the class
	moment     moment
	selected   string // the variable that the buttons work
	chosen     int    // where that was last found among the structures
	inputs     map[string]*inputBox
	rewound    float32 // lines by which the output is scrolled back
	passedOver float32 // variables scrolled out of view at the end

	scriptFolded, controlsFolded bool
}

// moment is what is worked out once for each step shown.
type moment struct {
	run       *scriptRun
	step      int
	line      int
	variables []script.Variable
}

// enterPlayground shows the playground, and reports whether this is the first time.
func (a *app) enterPlayground() (first bool) {
	if first = a.playground == nil; first {
		run := emptyRun()
		a.playground = &playground{stepper: newStepper(a, run.Timeline), ran: run, doc: newDocument(untitled, ""), inputs: map[string]*inputBox{}}
	}
	a.show(a.playground)
	a.playground.watch()
	return first
}

func (a *app) showPlayground() {
	if a.enterPlayground() {
		a.playground.recoverDraft()
	}
}

// openInPlayground shows a script that has no file, at its last step.
func (a *app) openInPlayground(name, text string) {
	a.enterPlayground()
	a.playground.offer(newDocument(name, text), atTheEnd)
}

// openScript starts the app at a script's file.
func (a *app) openScript(path string) error {
	path, err := filepath.Abs(path)
	if err != nil {
		return err
	}
	text, err := script.ReadFile(path)
	if err != nil {
		return errors.New(fileTrouble("open", path, err))
	}
	a.enterPlayground()
	a.playground.load(fileDocument(path, text), fromTheTop)
	a.playground.recoverDraft()
	return nil
}

func (p *playground) leave() {
	p.endAsking()
	p.draft()
	p.stopWatching()
	p.abandon()
	p.presses = nil
}

// close lets another copy have the draft. The app calls it once all is saved.
func (p *playground) close() {
	if p != nil {
		p.slot.release()
	}
}

func (p *playground) build(f *ui.Frame) {
	p.draftSoon(f)
	p.advance(f)
	p.keepMoment()
	p.keepAsking()
	header, body, bar := pageAreas(f)
	space := 0.65 * f.Em
	p.buildHeader(f, header)
	if !p.controlsFolded && len(p.ran.structures) > 0 {
		p.buildControls(f, &body)
		body.CutTop(space)
	}
	var side scene.Rect
	if !p.scriptFolded || p.asking != nil {
		side = body.CutLeft(min(body.W*0.5, max(28.5*f.Em, body.W*0.32)))
		body.CutLeft(space)
	} else if p.ran.Timeline.Len() > 0 {
		p.buildRunningLine(f, body.CutBottom(2.2*f.Em))
		body.CutBottom(space)
	}
	if p.ran.Timeline.Len() > 0 {
		p.stepper.build(f, body, panel.BoardOptions{Guides: p.app.stepMode})
	} else {
		p.buildWelcome(f, body)
	}
	p.app.buildBar(f, bar, p.cursor, p.narration())
	if p.askingNarration() != "" {
		p.app.class.showSentence("")
	}
	if p.asking != nil {
		p.buildAsking(f, side)
	} else if !p.scriptFolded {
		p.buildSide(f, side) // last, as the editor keeps Tab for itself
	}
	p.buildCommands(f)
	if p.doc.rival != nil && p.app.overlay == nil && !p.app.interrupted() {
		f.Modal()
		p.buildRival(f)
	}
}

// keepMoment catches up with the cursor, and scrolls to the line that it has come to.
func (p *playground) keepMoment() {
	run, step := p.ran, p.cursor.Step()
	if p.moment.run == run && p.moment.step == step {
		return
	}
	if p.moment.run == run && !p.cursor.Live() {
		p.remark = ""
	}
	p.moment, p.only, p.rewound = moment{run: run, step: step, line: run.Timeline.Step(step).ScriptLine}, run.inUse(step), 0
	if p.cursor.AtEnd() {
		step++ // as the script left them
	}
	p.moment.variables = run.Variables(step)
	if p.failed() {
		p.doc.Show(run.Err.Line)
	} else if p.stillAsRun(p.moment.line) && !p.app.window.Last().Focused(editorID) {
		p.doc.Show(p.moment.line)
	}
}

// failed reports whether the cursor has come to where the script stopped with an error.
func (p *playground) failed() bool { return p.ran.Err != nil && p.cursor.AtEnd() }

// stillAsRun reports whether a line reads as it did in the run on show.
func (p *playground) stillAsRun(line int) bool {
	return line >= 1 && line <= len(p.ran.Lines) && p.doc.Holds(line, p.ran.Lines[line-1])
}

func (p *playground) mistake() string {
	if p.ran.Err.Line == 0 {
		return "Stopped: " + p.ran.Err.Cause
	}
	return fmt.Sprintf("Line %d: %s", p.ran.Err.Line, p.ran.Err.Cause)
}

func (p *playground) narration() string {
	switch {
	case p.askingNarration() != "":
		return p.askingNarration()
	case p.remark != "":
		return p.remark
	case p.failed():
		return p.mistake()
	case p.ran.Timeline.Len() == 0:
		return "Pick a structure, try an example, or write a script and press Ctrl+Enter."
	}
	return p.sentence()
}

func (p *playground) buildHeader(f *ui.Frame, r scene.Rect) {
	backTo(f, &r, "Menu", p.app.showMenu)
	step := p.stepModeButton(f)
	if r.W < 78*f.Em {
		step.Label = "Step"
	}
	fold := ui.Button{ID: "fold", Label: "Hide script", Do: p.foldScript}
	if p.scriptFolded {
		fold.Label = "Show script"
	}
	buttons := []ui.Button{{Label: "Open", Do: p.chooseToOpen}, {Label: "Save", Do: func() { p.save(nil) }}, {Label: "Examples", Do: p.showGallery}, fold, step, p.app.moreButton()}
	if p.app.class != nil {
		buttons = append([]ui.Button{buttons[0], buttons[1], {Label: "Ask the class", Primary: true, Do: p.askTheClass}}, buttons[3:]...)
	}
	if r.W < 54*f.Em {
		buttons = buttons[2:]
	}
	f.Buttons(&r, scene.Right, buttons...)
	r = r.Inset(0.4*f.Em, 0)
	if board := p.layout.Board.Track; board != nil && board.Timeline() == p.ran.Timeline {
		stage.Header(f.Canvas, r, panel.BoardOf(board.At(trace.View{Step: p.boardStep()})))
	} else {
		f.Text(ui.Key("playground"), r, scene.Left, f.Style(scene.Bold, 1.6), f.Theme.Text, "Playground")
	}
}

func (p *playground) foldScript() {
	p.scriptFolded = !p.scriptFolded
	p.doc.Show(p.moment.line)
}

func (p *playground) buildCommands(f *ui.Frame) {
	f.Command(ui.Command{Name: "Ask the class", Keys: []string{"A"}, Menu: true, Do: p.askTheClass})
	if f.Typing() {
		f.Bind("", func() { f.Focus("") }, "Esc")
	}
	if p.busy() {
		f.Bind("Stop the script", p.stop, "Esc")
	}
	menu := func(name, state string, do func(), keys ...string) {
		f.Command(ui.Command{Name: name, Keys: keys, State: state, Menu: true, Do: do})
	}
	f.Bind("Run the script", func() { p.run(fromTheTop) }, "Ctrl+Enter")
	f.Bind("Edit the script (Esc leaves it)", func() { p.scriptFolded = false; f.Focus(editorID) }, "F2")
	f.Bind("Undo the last press or edit", func() { p.doc.Undo(); p.run(atTheEnd) }, "Ctrl+Z")
	menu("Add a structure", "", func() { p.showMaker(nil) }, "Ctrl+K")
	menu("New script", "", func() { p.offer(newDocument(untitled, ""), atTheEnd) }, "Ctrl+N")
	menu("Open", "", p.chooseToOpen, "Ctrl+O")
	menu("Save", "", func() { p.save(nil) }, "Ctrl+S")
	menu("Save as", "", func() { p.saveAs(nil) }, "F12", "Ctrl+Shift+S")
	menu("Script", onOff(!p.scriptFolded), p.foldScript, "E")
	menu("Buttons", onOff(!p.controlsFolded), func() { p.controlsFolded = !p.controlsFolded }, "C")
	p.commands(f)
}
