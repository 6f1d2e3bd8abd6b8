package app

import (
	"encoding/json"
	"slices"
	"time"

	"glassbox/engine/highscore"
	"glassbox/engine/room"
	"glassbox/engine/sketch"
	"glassbox/engine/trace"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/app/internal/web"
)

// sketchScreen is Sketch on the projector. It replays the server's actions through the same rules, for the drawing and the panels.
type sketchScreen struct {
	*stepper // on shown; nil until a game's first turn
	class    *class
	words    sketch.Board
	public   sketch.View
	deadline time.Time // of the phase; zero if it has no clock

	game       *sketch.Game
	seed       uint64
	storedSeed uint64 // of the last game whose scores were stored
	shown      *sketch.Record
	reviewing  bool // shown is a finished turn, and the next one waits

	drawingOnly         bool
	players, categories pagedList
}

func sketchGame() game {
	return game{title: "Sketch", board: sketch.Name, offer: (*class).openSketch, opener: "sketch-board", opened: on((*class).sketchOpened)}
}

// openSketch opens a lobby, with the host's own words if there are any.
func (c *class) openSketch() {
	setup := sketch.Setup{Game: sketch.Name, Board: c.app.hosting.Words, Replay: true}
	if best := highscore.Best(c.app.records.scoresOf(sketch.Name)); len(best) > 0 {
		setup.Best = room.Standing{Name: best[0].Name, Score: best[0].Points}
	}
	if data, _ := json.Marshal(room.Message{Type: "start", Body: setup}); len(data) > web.MaxHostMessage {
		c.app.tell("That board is too large to send to a room, so the standard one is used. Give it fewer pictures.")
		setup.Board, c.app.hosting.Words = nil, nil
	}
	c.host.Send("start", setup)
}

// sketchOpened is also called after a dropped connection, and when the words change.
func (c *class) sketchOpened(words sketch.Board) {
	s, open := c.game.(*sketchScreen)
	if !open && c.app.class == c {
		s = &sketchScreen{class: c, public: sketch.View{Phase: sketch.Lobby, Settings: sketch.Defaults()}}
		c.game = s
		c.app.show(s)
	}
	if s != nil {
		s.words = words
	}
}

func (s *sketchScreen) event(event room.Request) {
	switch event.Type {
	case "sketch":
		if view, err := room.Decode[sketch.View](event); err == nil {
			s.public, s.deadline = view, time.Time{}
			if view.Left > 0 {
				s.deadline = s.class.app.now.Add(time.Duration(view.Left) * time.Millisecond)
			}
			s.storeScores()
		}
	case "sketch-log":
		if log, err := room.Decode[sketch.Log](event); err == nil {
			s.game, s.seed = sketch.NewGame(log.Settings, s.words, log.Seed, true), log.Seed
			for _, action := range log.Actions {
				_ = s.game.Apply(action) // the server logs only what the same rules have allowed
			}
			s.goLive()
		}
	case "sketch-action":
		if action, err := room.Decode[sketch.Action](event); err == nil && s.game != nil {
			s.play(action)
		}
	}
}

func (s *sketchScreen) play(action sketch.Action) {
	from := 0
	if s.stepper != nil {
		from = s.cursor.Timeline.Len()
	}
	_ = s.game.Apply(action)
	switch {
	case s.reviewing:
	case s.shown != s.game.Record || s.stepper == nil:
		s.goLive()
	case s.cursor.Live() && s.cursor.Timeline.Len() > from:
		s.cursor.Follow(s.app.now, from)
	}
}

func (s *sketchScreen) turnTo(record *sketch.Record) {
	if s.shown, s.stepper = record, nil; record.Timeline != nil {
		s.stepper = newStepper(s.class.app, record.Timeline)
	}
}

func (s *sketchScreen) goLive() {
	if s.reviewing {
		s.reviewing = false
		s.class.host.Send("hold", false)
	}
	if s.turnTo(s.game.Record); s.stepper != nil {
		s.cursor.Follow(s.app.now, s.cursor.Timeline.Len())
	}
}

// finishedTurn is the latest that may be stepped through, or nil.
func (s *sketchScreen) finishedTurn() *sketch.Record {
	if s.game.Phase == sketch.Reveal || s.game.Phase == sketch.Over {
		return s.game.Record
	}
	return s.game.Previous
}

func (s *sketchScreen) review() {
	s.reviewing = true
	s.class.host.Send("hold", true)
	s.turnTo(s.finishedTurn())
	s.cursor.Seek(1)
}

// leave doesn't keep the class waiting for a review that nobody can see.
func (s *sketchScreen) leave() {
	if s.reviewing {
		s.goLive()
	}
}

func (s *sketchScreen) storeScores() {
	if s.public.Phase != sketch.Over || s.storedSeed == s.seed {
		return
	}
	s.storedSeed = s.seed
	for _, p := range s.public.Players[:min(len(s.public.Players), highscore.Places)] {
		if p.Score > 0 {
			s.class.app.records.addScore(sketch.Name, highscore.Entry{Name: p.Name, Points: p.Score})
		}
	}
}

// choosePanels shows the game's four structures or, to someone who steps into a shuffle, its array. It reports which.
func (s *sketchScreen) choosePanels() (shuffling bool) {
	wanted := s.shown.Panels
	if working := s.cursor.Timeline.Working(s.cursor.Step()); !s.cursor.Live() && working != nil && !slices.Contains(wanted, working) {
		wanted, shuffling = []*trace.Track{working}, true
	}
	if !slices.Equal(wanted, s.only) {
		s.only = wanted
	}
	return shuffling
}

func (s *sketchScreen) build(f *ui.Frame) {
	header, body, bar := pageAreas(f)
	s.class.gameHeader(f, &header, "End the game")
	whole, title := body, "Sketch"
	whole.H += bar.H - 0.4*f.Em
	if s.public.Phase == sketch.Lobby || s.stepper == nil {
		s.buildLobby(f, whole)
	} else {
		title = s.buildStepButtons(f, &header)
		if s.public.Phase == sketch.Over && !s.reviewing {
			s.buildSummary(f, whole)
		} else {
			s.buildTurn(f, body, bar)
		}
	}
	pageTitle(f, header, title)
}
