package app

import (
	"strconv"
	"time"

	"glassbox/engine/trace"
	"glassbox/visual/app/internal/playback"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/internal/stage"
	"glassbox/visual/scene"
)

// layoutTime is how long panels take to change places when no step moves them.
const layoutTime = 300 * time.Millisecond

// stepper shows a timeline: the animated board and panels at a cursor. Every screen with steps has one.
type stepper struct {
	app    *app
	cursor *playback.Cursor
	view   stage.View     // its Timeline, Step and Steady follow the cursor
	only   []*trace.Track // the tracks to show; nil for all

	layout      stage.Layout
	laidOut     layoutKey
	panels      ui.Animation
	board       ui.Animation
	boardDrawn  boardKey
	boardScene  *scene.Scene
	panelScene  *scene.Scene
	actions     []timedAction // the latest, for how long their marks have been up
	marksExpire time.Time
	marksEpoch  int
}

type layoutKey struct {
	view        stage.View
	area        scene.Rect
	em          float32
	only        **trace.Track
	shown, last int
}

type boardKey struct {
	place                               stage.Place
	step, epoch                         int
	live, reveal, guides, covered, idle bool
	turn                                float32
	input                               any
}

type timedAction struct {
	firstStep int
	at        time.Time
}

// newStepper starts at a timeline's newest step.
func newStepper(a *app, tl *trace.Timeline) *stepper {
	s := &stepper{app: a, cursor: playback.New(tl, tl.Len())}
	s.keepUp()
	return s
}

// keepUp goes to the present, and stays there unless step mode is on.
func (s *stepper) keepUp() {
	if last := s.cursor.Timeline.Len(); s.app.stepMode {
		s.cursor.Seek(last)
	} else {
		s.cursor.Follow(s.app.now, last)
	}
}

// act returns to the present and runs an action. In live play the panels then
// catch up by themselves; in step mode its first step is shown, and the rest wait.
func (s *stepper) act(action func()) {
	from := s.cursor.Timeline.Len()
	action()
	const remembered = 32
	s.actions = append(s.actions[max(0, len(s.actions)-remembered):], timedAction{from + 1, s.app.now})
	if s.app.stepMode {
		s.cursor.Seek(from + 1)
	} else {
		s.cursor.Follow(s.app.now, from)
	}
}

// boardStep is the step of the board and the narration: in live play, the newest.
func (s *stepper) boardStep() int {
	if s.cursor.Live() {
		return s.cursor.Timeline.Len()
	}
	return s.cursor.Step()
}

// poseStep is the step that the board is drawn at. In live play, a board with a beat goes through its own steps of the latest action in turn.
func (s *stepper) poseStep(f *ui.Frame) int {
	board, tl := s.layout.Board.Track, s.cursor.Timeline
	if board == nil || !s.cursor.Live() || len(s.actions) == 0 || f.ReduceMotion || panel.BeatOf(board) == 0 {
		return s.boardStep()
	}
	action := s.actions[len(s.actions)-1]
	for n, due := action.firstStep, action.at; n < tl.Len(); n++ {
		if tl.Step(n).Track != board {
			continue
		}
		if due = due.Add(panel.BeatOf(board)); f.Now.Before(due) {
			f.WakeAt(due)
			return n
		}
	}
	return tl.Len()
}

func (s *stepper) sentence() string {
	return s.cursor.Timeline.Step(s.boardStep()).Sentence(s.view.Reveal)
}

// advance moves the cursor on with the clock. Call it before reading the cursor for a frame.
func (s *stepper) advance(f *ui.Frame) {
	s.cursor.Speed = s.app.speed
	if next := s.cursor.Advance(f.Now); !next.IsZero() {
		f.WakeAt(next)
	}
}

// build adds the board and the panels, at the text size of f.
func (s *stepper) build(f *ui.Frame, area scene.Rect, board panel.BoardOptions) {
	s.view.Timeline, s.view.Step, s.view.Steady = s.cursor.Timeline, s.cursor.Step(), s.cursor.Live()
	key := layoutKey{view: s.view, area: area, em: f.Em, shown: len(s.only), last: s.cursor.Timeline.Len()}
	if len(s.only) > 0 {
		key.only = &s.only[0]
	}
	duration := layoutTime
	if key.view.Step != s.laidOut.view.Step {
		duration = s.cursor.MoveTime()
	}
	if key != s.laidOut {
		s.layout, s.laidOut = stage.Arrange(s.view, s.only, area, f.Em, f.LargeEm), key
	}
	s.app.class.showPanel(s.view, s.layout)
	s.buildBoard(f, board)
	s.panelScene = s.panels.Show(f, key, duration, s.layout.DrawPanels)
	for _, target := range s.panelScene.Targets {
		if target.Role == scene.TitleRole {
			track := s.cursor.Timeline.Tracks()[target.Track]
			f.Control(ui.Control{ID: "panel " + strconv.Itoa(target.Track), Rect: target.Rect, Click: func() { s.enlarge(track) }})
		}
	}
}

func (s *stepper) buildBoard(f *ui.Frame, options panel.BoardOptions) {
	if !s.marksExpire.IsZero() && !f.Now.Before(s.marksExpire) {
		s.marksEpoch++
	}
	key := boardKey{s.layout.Board, s.poseStep(f), s.marksEpoch, s.cursor.Live(), s.view.Reveal, options.Guides, options.Covered, s.view.Idle, options.Turn, options.Input}
	duration := 380 * time.Millisecond
	if board := key.place.Track; board != nil && panel.BeatOf(board) > 0 {
		if duration = panel.BeatOf(board); key.step == s.boardDrawn.step && key.place == s.boardDrawn.place && !s.board.Moving() {
			duration = 0 // only the player's pointing has changed
		}
	}
	if options.Covered || options.Turn != s.boardDrawn.turn {
		duration = 0
	}
	s.boardDrawn = key
	s.boardScene = s.board.Show(f, key, duration, func(c scene.Canvas) {
		if s.marksExpire = (time.Time{}); s.cursor.Live() {
			options.Fresh = s.fresh
		}
		s.layout.DrawBoard(c, key.step, options)
	})
	if !s.marksExpire.IsZero() {
		f.WakeAt(s.marksExpire)
	}
}

// fresh reports whether a step's action was less than life ago, and notes when that will change.
func (s *stepper) fresh(step int, life time.Duration) bool {
	var end time.Time
	for _, action := range s.actions {
		if action.firstStep <= step {
			end = action.at.Add(life)
		}
	}
	if !s.app.now.Before(end) {
		return false
	}
	if s.marksExpire.IsZero() || end.Before(s.marksExpire) {
		s.marksExpire = end
	}
	return true
}

// enlarge shows one structure in the lecture layout or, from there, goes back.
func (s *stepper) enlarge(track *trace.Track) {
	s.view.Lecture, s.view.BigBoard, s.view.Pinned = !s.view.Lecture, false, track
}

// commands adds the keys that change the layout.
func (s *stepper) commands(f *ui.Frame) {
	f.Command(ui.Command{Name: "Lecture layout", Keys: []string{"L"}, State: onOff(s.view.Lecture), Menu: true, Do: func() { s.enlarge(nil) }})
	if s.layout.Board.Track == nil {
		return
	}
	f.Command(ui.Command{Name: "Board only", Keys: []string{"O"}, State: onOff(s.view.BigBoard), Menu: true, Do: func() { s.view.BigBoard = !s.view.BigBoard }})
	f.Command(ui.Command{Name: "Reveal", Keys: []string{"R"}, State: onOff(s.view.Reveal), Menu: true, Do: func() { s.view.Reveal = !s.view.Reveal }})
}

// stepModeButton switches between live play and step mode, as S does.
func (s *stepper) stepModeButton(f *ui.Frame) ui.Button {
	toggle := func() {
		s.app.stepMode = !s.app.stepMode
		if s.app.stepMode {
			s.cursor.Seek(s.boardStep())
		} else {
			s.keepUp()
		}
	}
	f.Bind("Step mode", toggle, "S")
	return ui.Button{ID: "step mode", Label: "Step mode: " + onOff(s.app.stepMode), Primary: s.app.stepMode, Do: toggle}
}

// playHeader fills a game's header: as many of its buttons as there is room for, and then the board's title and figures.
func (s *stepper) playHeader(f *ui.Frame, r scene.Rect, board panel.Board, wide, narrow []ui.Button) {
	step, buttons := s.stepModeButton(f), wide
	if r.W < 78*f.Em {
		step.Label, buttons = "Step", narrow
	}
	if r.W < 48*f.Em {
		buttons = nil
	}
	f.Buttons(&r, scene.Right, append(buttons, step, s.app.moreButton())...)
	stage.Header(f.Canvas, r.Inset(0.4*f.Em, 0), board)
}
