package app

import (
	"fmt"
	"slices"
	"strconv"
	"time"

	"glassbox/lessons/course"
	"glassbox/lessons/lesson"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/internal/slide"
	"glassbox/visual/internal/stage"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// lessonPage is the slide's text as it is set, and the part of it in view.
type lessonPage struct {
	setFor     pageKey
	column     slide.Column
	first, end int     // the rows in view
	height     float32 // of their room
	animation  ui.Animation
	sizedFor   pageKey
	em         float32
}

type pageKey struct {
	beat, slide, version int
	area                 scene.Rect
	em, controls         float32
	theme                *theme.Theme
	notes                bool
}

func (s *lessonScreen) build(f *ui.Frame) {
	f.Least = f.LargeEm
	defer func() { f.Least = 0 }()
	header, body, bar := pageAreas(f)
	bar = bar.Union(body.CutBottom(0.5*f.Em).Move(0, 0.65*f.Em))
	f.Buttons(&header, scene.Left, ui.Button{Label: "← Learn", Do: s.app.showLearn})
	f.Bind("Back to the lessons", s.app.showLearn, "Esc")
	if s.lesson == nil {
		s.buildUnopened(f, body)
		return
	}
	s.keepBeat(f)
	s.buildHeader(f, header)
	if s.trouble != "" {
		s.buildTrouble(f, body.CutBottom(4.4*f.Em), "Not reloaded. ")
		body.CutBottom(0.5 * f.Em)
	}
	small := f.Em
	text, panels, textEm := slide.Split(body, f.LargeEm, s.beat())
	f.Em = textEm
	f.Em = s.textEm(f, text)
	s.buildText(f, text)
	if f.Em = f.LargeEm; !panels.Empty() {
		s.buildPanels(f, panels)
	}
	f.Em = small
	s.buildTransport(f, bar)
	s.buildCommands(f)
	s.presenter.keepUp()
}

func (s *lessonScreen) buildUnopened(f *ui.Frame, r scene.Rect) {
	if s.trouble == "" {
		f.Text(ui.Key("opening"), r, scene.Centre, f.Style(scene.Regular, 1.5), f.Theme.Muted, "Opening the lesson…")
		return
	}
	s.buildTrouble(f, r, "Mend the lesson and save it, and it will open.\n\n")
}

func (s *lessonScreen) buildTrouble(f *ui.Frame, r scene.Rect, opening string) {
	f.Box(ui.Key("trouble"), r, 0.5*f.Em, f.Theme.Bad.Fill, f.Theme.Bad.Edge, f.Hairline())
	f.Paragraph(ui.Key("trouble"), r.Inset(f.Em, 0.6*f.Em), scene.Left, f.Style(scene.Regular, 1.2), f.Theme.Text, opening+s.trouble)
}

// keepBeat catches up with the cursor. Playing stops wherever the student is wanted.
func (s *lessonScreen) keepBeat(f *ui.Frame) {
	s.beats.Speed = s.app.speed
	before := s.beats.Step()
	if next := s.beats.Advance(f.Now); !next.IsZero() {
		f.WakeAt(next)
	}
	for n := before + 1; n <= s.beats.Step(); n++ {
		if !s.lesson.Beats[n-1].Stepped {
			s.beats.Seek(n)
		}
	}
	if s.page.setFor.beat == s.beats.Step() {
		return
	}
	beat := s.beat()
	if s.page.setFor.slide != beat.Slide || s.beats.AtEnd() {
		s.savePlace()
	}
	s.endTurn()
	s.keepVote(beat)
	f.Focus("")
	s.answer = answerInput{}
	s.cursor.Timeline = s.lesson.Run.Timeline
	s.cursor.Speed = s.app.speed
	s.cursor.Seek(beat.Step)
	if beat.Part != nil && beat.Part.Turn != nil {
		s.beginTurn(beat.Part.Turn)
	}
}

func (s *lessonScreen) buildHeader(f *ui.Frame, r scene.Rect) {
	slides := ui.Button{ID: "slides", Label: fmt.Sprintf("Slide %d of %d", s.beat().Slide+1, len(s.lesson.Slides)), Do: s.showSlides}
	buttons := append([]ui.Button{slides}, onDesktop(ui.Button{Label: "Present", Primary: s.presenter != nil, Do: s.togglePresenter})...)
	f.Buttons(&r, scene.Right, append(buttons, s.app.moreButton())...)
	if s.beats.AtEnd() && s.nextLesson() != "" {
		f.Buttons(&r, scene.Right, ui.Button{Label: "Next lesson →", Primary: true, Do: s.goOn})
	}
	r = r.Inset(0.6*f.Em, 0)
	if board := s.layout.Board.Track; board != nil && len(s.beat().Panels) > 0 && r.W > 30*f.Em {
		game := panel.BoardOf(board.At(s.view.View))
		game.Title, game.Stars = s.lesson.Title, 0
		stage.Header(f.Canvas, r, game)
		return
	}
	f.Text(ui.Key("title"), r, scene.Left, f.Style(scene.Bold, 1.6), f.Theme.Text, s.lesson.Title)
}

func (s *lessonScreen) nextLesson() string {
	names := course.Names()
	if i := slices.Index(names, s.id); i >= 0 && i+1 < len(names) {
		return names[i+1]
	}
	return ""
}

// textEm is worked out once for each slide and size.
func (s *lessonScreen) textEm(f *ui.Frame, area scene.Rect) float32 {
	if key := (pageKey{slide: s.beat().Slide, area: area, em: f.Em}); key != s.page.sizedFor {
		s.page.sizedFor, s.page.em = key, slide.Roomiest(f.Canvas, s.lesson, key.slide, area)
	}
	return s.page.em
}

func (s *lessonScreen) buildText(f *ui.Frame, area scene.Rect) {
	p, beat := &s.page, s.beat()
	key := pageKey{s.beats.Step(), beat.Slide, s.version, area, f.Em, s.controlsHeight(f, area.W-1.3*f.Em), f.Theme, s.notes && !s.presenting() && s.endsSlide() && s.turn == nil}
	if key != p.setFor {
		p.column = slide.Set(f.Canvas, s.lesson, beat, area.W, slide.Options{Notes: key.notes, Replies: s.replies, Controls: key.controls})
		p.turnTo(key, area.H-moreHeight*f.Em)
	}
	p.end = p.column.End(p.first, p.height)
	scroll := func(rows int) { p.first = max(0, min(p.first+rows, p.column.Last(p.height))) }
	f.Control(ui.Control{ID: "text", Rect: area, Scroll: func(by float32) { scroll(int(max(-3, min(by, 3)))) }})
	footer := area
	footer.CutTop(p.height)
	area.H = p.height
	shown := p.animation.Show(f, [2]any{key, p.first}, 160*time.Millisecond, func(c scene.Canvas) { p.column.Draw(c, area, p.first) })
	for _, target := range shown.Targets {
		s.buildTarget(f, target)
	}
	link := func(label string, side scene.Align, do func()) {
		at := f.Text(ui.Key(label), footer, side, f.Style(scene.Bold, 1), f.Theme.Primary, label)
		f.Control(ui.Control{ID: label, Rect: at, Click: do})
	}
	if p.first > 0 {
		link("↑ earlier", scene.Left, func() { scroll(p.first - p.end) })
	}
	if p.end < p.column.Len() {
		link("more ↓", scene.Right, func() { scroll(p.end - p.first) })
	}
}

// moreHeight is the room, in ems, for saying that a slide has more text.
const moreHeight = 1.3

// turnTo picks the rows to show of a newly set column: the newest, but going forward, never past any that haven't been seen.
func (p *lessonPage) turnTo(key pageKey, heightIfPaged float32) {
	old := p.setFor
	if p.setFor, p.height = key, key.area.H; p.column.Height() > p.height {
		p.height = heightIfPaged
	}
	last := p.column.Last(p.height)
	switch following, running := p.column.Following(p.first, p.height); {
	case running:
		p.first = following
	case key.beat < old.beat || key.beat == old.beat && key.version != old.version:
		p.first = last
	case key.beat == old.beat:
		p.first = min(p.first, last)
	case key.slide != old.slide || old.beat == 0:
		p.first = 0
	default:
		p.first = min(p.end, last)
	}
}

// forward is the clicker's key: it turns the page of a long slide, and then goes to the next beat.
func (s *lessonScreen) forward() {
	p := &s.page
	if _, running := p.column.Following(p.first, p.height); p.end < p.column.Len() && p.setFor.beat == s.beats.Step() && (!running || s.endsSlide()) {
		p.first = min(p.end, p.column.Last(p.height))
		return
	}
	if s.beats.AtEnd() {
		s.goOn()
	} else if !s.voteOnward() {
		s.beats.Seek(s.beats.Step() + 1)
	}
}

func (s *lessonScreen) buildPanels(f *ui.Frame, area scene.Rect) {
	beat := s.beat()
	s.view.NoCode, s.view.Picked, s.view.Idle, s.only = beat.NoCode, true, beat.Idle && (s.turn == nil || s.turn.panels == nil), beat.Panels
	if s.turn != nil && s.turn.panels != nil {
		s.advance(f)
		s.only = s.turn.panels
	} else if beat.Step == 0 {
		return
	}
	options := panel.BoardOptions{Guides: s.turn == nil}
	if input := s.turnInput(); input != nil {
		options = input.options(f, s.stepper)
	}
	s.stepper.build(f, area, options)
	if input := s.turnInput(); input != nil {
		input.controls(f, s.stepper)
	} else if q := s.openQuestion(); q != nil && !s.canVote() {
		s.buildClickTargets(f, q)
	}
}

func (s *lessonScreen) buildTransport(f *ui.Frame, r scene.Rect) {
	s.app.buildBar(f, r, s.beats, s.narration())
	s.app.class.showSentence(s.lesson.Sentence(s.beat()))
	f.Bind("", s.forward, "Right", "PageDown")
	f.Bind("", s.back, "Left", "PageUp")
}

func (s *lessonScreen) narration() string {
	beat := s.beat()
	switch q := s.openQuestion(); {
	case s.turn != nil:
		return s.turnNarration()
	case beat.Stepped:
		return s.lesson.Sentence(beat)
	case s.canVote() && s.vote != nil:
		return s.vote.advice()
	case s.canVote():
		return "What do you predict?   → opens the vote."
	case q != nil && s.presenting():
		return "What do you predict?"
	case q != nil && q.Click != lesson.NoClick:
		return "Predict: click your answer on the panel, or type it."
	case q != nil && len(q.Choices) > 0:
		return "Predict: click your answer, or press its letter."
	case q != nil:
		return "Predict: type your answer and press Enter."
	case s.beats.AtEnd() && s.page.end == s.page.column.Len():
		return "That is the end of the lesson."
	case s.presenting():
		return ""
	case beat.Phase == lesson.Asking:
		return "Press → to see it happen."
	}
	return "Press → to go on."
}

func (s *lessonScreen) buildCommands(f *ui.Frame) {
	f.Command(ui.Command{Name: "Go to a slide", Keys: []string{"J", "Ctrl+G"}, Menu: true, Do: s.showSlides})
	f.Bind("Next slide", func() { s.goTo(s.beat().Slide+1, 0) }, "Ctrl+Right", "Ctrl+PageDown")
	f.Bind("Previous slide", func() { s.goTo(s.beat().Slide-1, 0) }, "Ctrl+Left", "Ctrl+PageUp")
	if !inBrowser {
		f.Command(ui.Command{Name: "Presenter's window", Keys: []string{"Ctrl+P"}, State: onOff(s.presenter != nil), Menu: true, Do: s.togglePresenter})
	}
	f.Command(ui.Command{Name: "Notes", Keys: []string{"N"}, State: onOff(s.notes && !s.presenting()), Menu: true, Do: func() { s.notes = !s.notes }})
	f.Command(ui.Command{Name: "Start again", Menu: true, Do: func() {
		clear(s.replies)
		s.version++
		s.goTo(0, 0)
	}})
	s.commands(f)
}

func (s *lessonScreen) showSlides() {
	list := &pagedList{}
	s.app.overlay = func(f *ui.Frame, _ []ui.Command) {
		rows := min(len(s.lesson.Slides), 15)
		r := dialogue(f, scene.Around(f.Bounds.Centre(), 40*f.Em, (2.7*float32(rows)+4)*f.Em), s.app.closeOverlay)
		s.buildSlideList(f, r, list, s.app.closeOverlay)
	}
}

func (s *lessonScreen) buildSlideList(f *ui.Frame, r scene.Rect, list *pagedList, chosen func()) {
	list.build(f, r, len(s.lesson.Slides), 1, 2.4*f.Em, 0.3*f.Em, func(i int, r scene.Rect) {
		id := "slide " + strconv.Itoa(i+1)
		ink := f.Pill(r, ui.Button{ID: id, Primary: i == s.beat().Slide, Do: func() {
			s.goTo(i, 0)
			chosen()
		}})
		f.Text(ui.Key(id).N(0), r.Inset(f.Em, 0), scene.Left, f.Style(scene.Regular, 1.15), ink, fmt.Sprintf("%d  %s", i+1, s.lesson.Slides[i].Title))
	})
}
