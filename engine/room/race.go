package room

import (
	"cmp"
	"slices"
	"time"

	"glassbox/engine/ds"
	"glassbox/engine/highscore"
	"glassbox/engine/spot"
	"glassbox/engine/trace"
)

// maxRaceClicks is far more than any honest player needs, and bounds what a race holds.
const maxRaceClicks = 200

// RaceSetup starts a class race. Only the host ever sees it, as the seed gives the differences away.
type RaceSetup struct {
	Game  string `json:"game"`
	Level string `json:"level"`
	Seed  int64  `json:"seed"`
}

// RaceClick is one of a race's actions. The host replays them, in order, through a [Race] of its own.
type RaceClick struct {
	Seat int `json:"seat"`
	X    int `json:"x"`
	Y    int `json:"y"`
	MS   int `json:"ms"` // since the start
}

// Race is everyone playing the same puzzle, each with a game of their own.
type Race struct {
	Puzzle  spot.Puzzle
	players map[int]*racer
	clicks  int
}

type racer struct {
	*spot.Game
	seat, clicks int
	since        int // the click that gave it its score, for ties
}

// Standing is a player's place in a race.
type Standing struct {
	Seat  int    `json:"seat"`
	Name  string `json:"name"`
	Score int    `json:"score"`
}

// Label implements [trace.Labelled].
func (s Standing) Label(view trace.View) trace.Label {
	return highscore.Entry{Name: s.Name, Points: s.Score}.Label(view)
}

// NewRace starts a race.
func NewRace(puzzle spot.Puzzle) *Race { return &Race{Puzzle: puzzle, players: map[int]*racer{}} }

// Play judges a click with the game's own rules.
func (r *Race) Play(click RaceClick) {
	p := r.players[click.Seat]
	if p == nil {
		level := spot.Level{Name: "race"}
		p = &racer{Game: spot.NewWorld(nil, []spot.Level{level}, nil).Play(level, r.Puzzle, spot.Options{}), seat: click.Seat}
		r.players[click.Seat] = p
	}
	before := p.Score()
	p.Tick(time.Duration(click.MS)*time.Millisecond - p.Clock())
	p.Click(click.X, click.Y)
	p.clicks++
	if r.clicks++; p.Score() != before {
		p.since = r.clicks
	}
}

// Finished is how many have found everything.
func (r *Race) Finished() (n int) {
	for _, p := range r.players {
		if p.Done() {
			n++
		}
	}
	return n
}

// Top is the best ten; on a tie, whoever got there first. name gives a seat's name, or "" for one that has gone.
func (r *Race) Top(name func(seat int) string) []Standing {
	var all []*racer
	for _, p := range r.players {
		if p.since > 0 {
			all = append(all, p)
		}
	}
	slices.SortFunc(all, func(a, b *racer) int { return cmp.Or(b.Score()-a.Score(), a.since-b.since) })
	top := []Standing{}
	for _, p := range all {
		if called := name(p.seat); called != "" && len(top) < highscore.Places {
			top = append(top, Standing{p.seat, called, p.Score()})
		}
	}
	return top
}

// Rank brings a leaderboard into line with top, by unlinking the entries that are out of date and inserting the new ones.
func Rank(board *ds.LinkedList[Standing], top []Standing) {
	for _, old := range board.Items() {
		if !slices.Contains(top, old) {
			board.Remove(old, func(a, b Standing) bool { return a.Seat == b.Seat })
		}
	}
	for _, entry := range top {
		if !slices.Contains(board.Items(), entry) {
			board.InsertSorted(entry, func(a, b Standing) bool { return slices.Index(top, a) < slices.Index(top, b) })
		}
	}
}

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
