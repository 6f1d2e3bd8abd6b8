package app

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"glassbox/engine/trace"
	"glassbox/lessons/controls"
	"glassbox/lessons/lesson"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/scene"
)

// turnPlay is a turn under way. Each move adds a line to a re-run of the lesson, which is thrown away afterwards.
type turnPlay struct {
	*lesson.Turn
	lesson.Subject
	fields  [2]*ui.Field
	input   boardInput
	panels  []*trace.Track // in the latest re-run; nil before the first
	steps   int            // that it has
	waiting [][]string     // moves not yet run
	busy    bool
	ctx     context.Context
	cancel  func()
}

func (s *lessonScreen) beginTurn(turn *lesson.Turn) {
	t := &turnPlay{Turn: turn, Subject: s.lesson.SubjectOf(turn), steps: s.beat().Step}
	t.ctx, t.cancel = context.WithCancel(context.Background())
	for i := range t.fields {
		t.fields[i] = ui.NewLineField(500, s.submitTurn)
		t.fields[i].Passive = true
	}
	s.turn = t
	s.setReply(turn, lesson.Reply{})
}

func (s *lessonScreen) endTurn() {
	if s.turn != nil {
		s.turn.cancel()
		s.turn = nil
	}
}

// move runs some more lines, after any that are still running.
func (s *lessonScreen) move(lines ...string) {
	t := s.turn
	if t.waiting = append(t.waiting, lines); !t.busy {
		s.nextMove()
	}
}

func (s *lessonScreen) nextMove() {
	t, l := s.turn, s.lesson
	if t.busy = len(t.waiting) > 0; !t.busy {
		return
	}
	lines := slices.Concat(s.replies[t.Turn].Tries, t.waiting[0])
	t.waiting = t.waiting[1:]
	go func() {
		attempt := l.Try(t.ctx, t.Turn, lines)
		s.app.post(func() {
			if s.turn == t {
				s.adopt(attempt, lines)
				s.nextMove()
			}
		})
	}()
}

func (s *lessonScreen) adopt(attempt lesson.Attempt, lines []string) {
	t := s.turn
	reply := s.replies[t.Turn]
	if reply.Why = ""; attempt.Err != nil {
		reply.Why = attempt.Err.Cause + "."
		s.setReply(t.Turn, reply)
		return
	}
	reply.Tries, reply.Right = lines, attempt.Met
	s.setReply(t.Turn, reply)
	tl, beat := attempt.Timeline, s.beat()
	t.panels = []*trace.Track{}
	for _, track := range tl.Tracks() { // a re-run makes the same tracks in the same order
		if track.Born() > beat.Step || slices.ContainsFunc(beat.Panels, func(shown *trace.Track) bool { return shown.ID() == track.ID() }) {
			t.panels = append(t.panels, track)
		}
	}
	s.cursor.Timeline, s.view.Pinned = tl, nil
	s.cursor.Follow(s.app.now, min(t.steps, tl.Len()))
	s.actions = append(s.actions[:0], timedAction{t.steps + 1, s.app.now})
	t.steps = tl.Len()
}

// restartTurn starts afresh, and plays some lines.
func (s *lessonScreen) restartTurn(lines ...string) {
	turn := s.turn.Turn
	s.endTurn()
	s.beginTurn(turn)
	s.cursor.Timeline = s.lesson.Run.Timeline
	if s.cursor.Seek(s.beat().Step); len(lines) > 0 {
		s.move(lines...)
	}
}

// submitTurn is Enter in a field: it runs the typed line, or the structure's first operation.
func (s *lessonScreen) submitTurn() {
	switch t := s.turn; {
	case t == nil:
	case t.Structure != nil:
		s.operate(t.Structure.Kind.Operations[0])
	case strings.TrimSpace(t.fields[0].Text()) != "":
		s.move(strings.TrimSpace(t.fields[0].Text()))
		t.fields[0].SetText("")
	}
}

func (s *lessonScreen) operate(op controls.Operation) {
	t, typed, used := s.turn, map[string]string{}, 0
	for _, in := range op.Inputs {
		if typed[in.Name] = in.Default; in.Choices == nil {
			typed[in.Name] = t.fields[used].Text()
			used++
		}
	}
	line, err := t.Structure.Do(op, typed)
	if err != nil {
		reply := s.replies[t.Turn]
		reply.Why = err.Error() + "."
		s.setReply(t.Turn, reply)
		return
	}
	for _, field := range t.fields[:used] {
		field.SetText("")
	}
	s.move(line)
}

// flowItem is a control in a row that wraps. A zero width starts a new row.
type flowItem struct {
	width float32
	build func(r scene.Rect)
}

// flowControls gives the height that items take across r, and with place, builds them.
func flowControls(f *ui.Frame, r scene.Rect, items []flowItem, place bool) float32 {
	gap, height := 0.3*f.Em, controlRow*f.Em
	var at scene.Point
	for _, item := range items {
		width := min(item.width, r.W)
		if at.X > 0 && (width == 0 || at.X+width > r.W+0.5) {
			at = scene.Pt(0, at.Y+height+gap)
		}
		if width > 0 && place {
			item.build(scene.R(r.X+at.X, r.Y+at.Y, width, height))
		}
		if width > 0 {
			at.X += width + gap
		}
	}
	return at.Y + height
}

func (s *lessonScreen) turnControls(f *ui.Frame) (items []flowItem) {
	t := s.turn
	button := func(label string, primary bool, do func()) {
		b := ui.Button{ID: "turn " + label, Label: label, Scale: 1, Primary: primary, Do: do}
		items = append(items, flowItem{f.ButtonWidth(b) - 0.5*f.Em, func(r scene.Rect) { f.Button(r, b) }})
	}
	field := func(i int, width float32, font scene.Font, hint string) {
		items = append(items, flowItem{width * f.Em, func(r scene.Rect) { f.LineField(fmt.Sprint("turn field ", i), r, t.fields[i], f.Style(font, 1), hint) }})
	}
	switch {
	case t.Structure != nil:
		for i, hint := range fieldHints(t.Structure.Kind.Operations) {
			field(i, 6.5, scene.Regular, hint)
		}
		for i, op := range t.Structure.Kind.Operations {
			button(op.Name, i == 0, func() { s.operate(op) })
		}
	case t.Game != "":
		for _, call := range scriptedGames[t.GameKind].buttons {
			button(t.Game+"."+call+"()", false, func() { s.move(t.Game + "." + call + "()") })
		}
	default:
		field(0, 100, scene.Mono, "a line of script")
		button("Run", true, s.submitTurn)
	}
	items = append(items, flowItem{})
	if t.Hint != "" {
		button("Hint", false, func() { s.giveHint(t.Turn) })
	}
	if t.Solution != nil {
		button("Show me", false, func() { s.restartTurn(t.Solution...) })
	}
	button("Start over", false, func() { s.restartTurn() })
	return items
}

// fieldHints names the one or two fields that a structure's operations share, after the first two uses of each.
func fieldHints(operations []controls.Operation) (hints []string) {
	for _, op := range operations {
		typed := slices.DeleteFunc(slices.Clone(op.Inputs), func(in controls.Input) bool { return in.Choices != nil })
		for i, in := range typed {
			if i == len(hints) {
				hints = append(hints, in.Name)
			} else if !strings.Contains(hints[i], "/") && hints[i] != in.Name {
				hints[i] += "/" + in.Name
			}
		}
	}
	return hints
}

// turnInput is the input of the game that a turn hands over, or nil if its board isn't on show.
func (s *lessonScreen) turnInput() boardInput {
	t, board := s.turn, s.layout.Board.Track
	if t == nil || board == nil || board.Kind != t.GameKind {
		return nil
	}
	if t.input == nil {
		t.input = scriptedGames[t.GameKind].input(board, func(call string) { s.move(t.Game + "." + call) })
	}
	return t.input
}

func (s *lessonScreen) turnNarration() string {
	switch t := s.turn; {
	case t.steps > s.beat().Step:
		return s.sentence()
	case t.Game != "":
		return "Your turn: the game is yours. Press → to go on."
	}
	return "Your turn: use the controls beside the panel. Press → to go on."
}
