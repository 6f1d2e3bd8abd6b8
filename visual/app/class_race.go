package app

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"glassbox/engine/ds"
	"glassbox/engine/room"
	"glassbox/engine/trace"
	"glassbox/levels"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

// raceScreen is a class race on the projector. It replays the server's clicks through the same rules, for a leaderboard that is a real linked list.
type raceScreen struct {
	*stepper
	class    *class
	race     *room.Race
	board    *ds.LinkedList[room.Standing]
	finished int
	rankedAt time.Time
	rankDue  time.Time // zero if the leaderboard is up to date
}

func raceGame() game {
	return game{title: "Class race", offer: (*class).chooseRace, opener: "race-log", opened: on((*class).raceBegan)}
}

// rankEvery leaves the leaderboard at rest, to be read, for most of a busy race. A change of places takes up to a second.
const rankEvery = 4 * time.Second

func (c *class) chooseRace() {
	a := c.app
	a.overlay = func(f *ui.Frame, _ []ui.Command) {
		all := levels.Builtin()
		r := a.titledDialogue(f, "Race on which level?", 28, 6+3.2*float32(len(all)))
		for i, level := range all {
			f.Button(r.Row(i, len(all), 0.5*f.Em), ui.Button{ID: "race " + level.Name, Label: level.Title, Scale: 1.25, Do: func() {
				a.closeOverlay()
				c.host.Send("start", room.RaceSetup{Game: "race", Level: level.Name, Seed: 1 + rand.Int64N(1<<40)})
			}})
		}
	}
}

// raceBegan is also how the app catches up after a dropped connection.
func (c *class) raceBegan(log room.RaceLog) {
	puzzle, err := levels.Puzzle(log.Level, log.Seed)
	if err != nil || c.app.class != c {
		return
	}
	s := &raceScreen{class: c, race: room.NewRace(puzzle), rankDue: c.app.now}
	s.newBoard()
	for _, click := range log.Clicks {
		s.race.Play(click)
	}
	c.game = s
	c.app.show(s)
}

func (s *raceScreen) newBoard() {
	tl := new(trace.Timeline)
	s.board = ds.NewLinkedList[room.Standing](tl, "leaderboard")
	s.stepper = newStepper(s.class.app, tl)
}

func (s *raceScreen) event(event room.Request) {
	if click, err := room.Decode[room.RaceClick](event); event.Type == "click" && err == nil {
		s.race.Play(click)
	}
	if s.rankDue.IsZero() {
		s.rankDue = s.rankedAt.Add(rankEvery)
	}
}

func (s *raceScreen) rank() {
	s.rankDue, s.finished = time.Time{}, s.race.Finished()
	top := s.race.Top(func(id int) string {
		if seat, here := s.class.seats[id]; here {
			return seat.Name()
		}
		return ""
	})
	if s.cursor.Timeline.Len() > trace.MaxSteps/2 {
		s.newBoard()
	}
	change := func() {
		s.rankedAt = s.app.now
		s.cursor.Timeline.StartAction()
		room.Rank(s.board, top)
	}
	switch {
	case slices.Equal(top, s.board.Items()):
	case s.cursor.Live():
		s.act(change)
	default: // someone is stepping through it
		change()
	}
}

func (s *raceScreen) build(f *ui.Frame) {
	if !s.rankDue.IsZero() && f.Reached(s.rankDue) {
		s.rank()
	}
	s.advance(f)
	header, body, bar := pageAreas(f)
	mode := s.stepModeButton(f)
	if !s.cursor.Live() && !s.app.stepMode {
		mode = ui.Button{Label: "Back to live", Primary: true, Do: s.keepUp}
	}
	s.class.gameHeader(f, &header, "End the race", mode)
	pageTitle(f, header, fmt.Sprintf("%d of %d have finished", s.finished, len(s.class.seats)))

	puzzle := &s.race.Puzzle
	side := body.CutLeft(min(body.W*0.3, (body.H-3*f.Em)/2*float32(puzzle.Width)/float32(puzzle.Height)))
	body.CutLeft(0.65 * f.Em)
	for i := range 2 {
		r := side.CutTop(side.W * float32(puzzle.Height) / float32(puzzle.Width))
		side.CutTop(0.4 * f.Em)
		f.Add(scene.Shape{Key: ui.Key("race").N(i), Kind: scene.Image, Rect: r.Snap(), Radius: 0.5 * f.Em, Picture: scene.Picture{Source: panel.PuzzlePictures{Puzzle: puzzle}, Index: i}})
	}
	f.Paragraph(ui.Key("invitation"), side, scene.Left, f.Style(scene.Bold, 1), f.Theme.Muted, s.class.invitation())
	small := f.Em
	f.Em, s.view.Picked, s.view.NoCode = f.LargeEm, true, s.cursor.Live()
	s.stepper.build(f, body, panel.BoardOptions{})
	f.Em = small
	s.app.buildBar(f, bar, s.cursor, s.narration())
}

// narration is the step's sentence only for someone who steps through the list.
func (s *raceScreen) narration() string {
	top := s.board.Items()
	switch {
	case !s.cursor.Live():
		return s.sentence()
	case len(top) == 0:
		return "Find the " + trace.Count(len(s.race.Puzzle.Differences), "difference") + " on your phone."
	}
	return fmt.Sprintf("%s leads, with %d. Press ← to step back through the list's changes.", top[0].Name, top[0].Score)
}
