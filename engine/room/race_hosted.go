package room

import (
	"time"

	"glassbox/engine/spot"
)

// maxRaceClicks is far more than any honest player needs, and bounds what a race holds.
const maxRaceClicks = 200

// HostedRace is a race as a room's [Game].
type HostedRace struct {
	*Race
	ID string // unguessable: it names the pictures

	room    *Room
	setup   RaceSetup
	started time.Time
	log     []RaceClick
	topDue  time.Time // when the host is next sent the top ten; zero if it is up to date
}

// RaceView is a seat's own game. It has only the differences that the seat has found.
type RaceView struct {
	ID     string   `json:"id"`
	Width  int      `json:"width"`
	Height int      `json:"height"`
	Total  int      `json:"total"`
	Rings  [][3]int `json:"rings"` // x, y, radius
	Score  int      `json:"score"`
	Clicks int      `json:"clicks"`
}

// RaceLog is a whole race so far, for the host.
type RaceLog struct {
	RaceSetup
	Clicks []RaceClick `json:"clicks"`
}

// RaceStarter starts races on the puzzles that puzzleOf gives, with IDs from newID.
func RaceStarter(puzzleOf func(level string, seed int64) (spot.Puzzle, error), newID func() string) Starter {
	return func(r *Room, now time.Time, request Request) (Game, error) {
		setup, err := Decode[RaceSetup](request)
		if err != nil {
			return nil, err
		}
		puzzle, err := puzzleOf(setup.Level, setup.Seed)
		if err != nil {
			return nil, Refusal("This server doesn't have that level.")
		}
		return &HostedRace{Race: NewRace(puzzle), ID: newID(), room: r, setup: setup, started: now}, nil
	}
}

// Handle implements [Game].
func (h *HostedRace) Handle(now time.Time, from *Seat, request Request) error {
	if from == nil || request.Type != "click" {
		return Refusal("That isn't a move in a race.")
	}
	click, err := Decode[RaceClick](request)
	if err != nil {
		return err
	}
	if p := h.players[from.ID]; p != nil && p.clicks >= maxRaceClicks {
		return Refusal("You have used all your clicks.")
	}
	click.Seat, click.MS = from.ID, int(now.Sub(h.started).Milliseconds())
	h.Play(click)
	h.log = append(h.log, click)
	h.CatchUp(now, from)
	h.room.To(nil, Message{Type: "click", Body: click, Stream: true})
	if h.topDue.IsZero() {
		h.topDue = now.Add(250 * time.Millisecond)
	}
	return nil
}

// Tick implements [Timed].
func (h *HostedRace) Tick(now time.Time) time.Time {
	if !h.topDue.IsZero() && !now.Before(h.topDue) {
		h.topDue = time.Time{}
		h.sendTop()
	}
	return h.topDue
}

func (h *HostedRace) sendTop() {
	h.room.To(nil, Message{Type: "top", Body: h.Top(func(seat int) string {
		if s := h.room.seats[seat-1]; s != nil {
			return s.Name()
		}
		return ""
	})})
}

// CatchUp implements [Game].
func (h *HostedRace) CatchUp(_ time.Time, to *Seat) {
	if to == nil {
		h.room.To(nil, Message{Type: "race-log", Body: RaceLog{h.setup, h.log}, Stream: true})
		h.sendTop()
		return
	}
	view := RaceView{ID: h.ID, Width: h.Puzzle.Width, Height: h.Puzzle.Height, Total: len(h.Puzzle.Differences), Rings: [][3]int{}}
	if p := h.players[to.ID]; p != nil {
		view.Score, view.Clicks = p.Score(), p.clicks
		for _, e := range p.Finds.Items() {
			view.Rings = append(view.Rings, [3]int{e.X, e.Y, e.Radius})
		}
	}
	h.room.To(to, Message{Type: "race", Body: view})
}
