// Package room holds the rules of a classroom room: seats, polls, and whatever game is on.
// It has no network and no clock. docs/room-protocol.md describes its messages.
package room

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"glassbox/engine/highscore"
)

// Version is that of the protocol.
const Version = 1

// maxSeats is how many can join one room.
const maxSeats = 1200

// Request is a message from a phone or a host.
type Request struct {
	Type string          `json:"type"`
	Body json.RawMessage `json:"body,omitempty"`
}

// Decode reads a request's body.
func Decode[T any](request Request) (body T, err error) {
	if err := json.Unmarshal(request.Body, &body); err != nil {
		return body, fmt.Errorf("the body of %q is malformed", request.Type)
	}
	return body, nil
}

// Message is what a room says.
type Message struct {
	Type string `json:"type"`
	Body any    `json:"body"`
	// Stream marks an event, which must arrive. Any other message is a state, and replaces an unsent one of its Type.
	Stream bool `json:"-"`
}

// Outbox carries a room's messages. It must encode each before it returns, and never wait.
type Outbox interface {
	// To sends to a seat or, if that is nil, to the host.
	To(seat *Seat, m Message)
	ToSeats(m Message)
}

// Game is something played in a room. Wherever a seat is nil, it is the host.
type Game interface {
	Handle(now time.Time, from *Seat, request Request) error
	// CatchUp sends all that someone who has just connected needs.
	CatchUp(now time.Time, to *Seat)
}

// Timed is a game that has things to do as time passes, or as people come and go.
type Timed interface {
	// Tick is called after every event, and at the time that it returns unless that is zero.
	Tick(now time.Time) time.Time
}

// Starter makes a game from the host's "start" request.
type Starter func(r *Room, now time.Time, request Request) (Game, error)

// Room is one class. It is not safe for concurrent use.
type Room struct {
	Outbox
	Code string
	Best map[string]Standing // the room's high score in each game that keeps one

	hostHere bool
	hostSeat *Seat // nil unless the host plays
	starters map[string]Starter
	seats    []*Seat // by ID − 1; a removed one is nil
	taken    map[Avatar]*Seat
	locked   bool
	screen   Screen
	polls    polls
	game     Game
	gameName string
}

// Seat is one student's place.
type Seat struct {
	ID       int    `json:"id"`
	Avatar   Avatar `json:"avatar"`
	Nickname string `json:"nickname"`
	Online   bool   `json:"online"`
	Gone     bool   `json:"gone,omitempty"` // left, or removed by the host
	Score    int    `json:"score"`          // questions answered rightly
}

// Name is the nickname, or else the avatar's.
func (s Seat) Name() string {
	if s.Nickname != "" {
		return s.Nickname
	}
	return s.Avatar.Name()
}

// Screen is what the projector shows, for the phones to follow.
type Screen struct {
	SVG         string `json:"svg"`
	Description string `json:"description"`
	Sentence    string `json:"sentence"`
}

// Status is the state of a room as a whole.
type Status struct {
	Code   string `json:"code"`
	Locked bool   `json:"locked"`
	Game   string `json:"game"`
}

// Refusal is a request that was well formed but can't be granted. Any other error from Handle is a breach of the protocol.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// New makes an empty room.
func New(code string, out Outbox, games map[string]Starter) *Room {
	return &Room{Outbox: out, Code: code, Best: map[string]Standing{}, starters: games, taken: map[Avatar]*Seat{}}
}

// Seats lists those who are in the room, connected or not, in order of joining.
func (r *Room) Seats() []*Seat {
	var seats []*Seat
	for _, s := range r.seats {
		if s != nil {
			seats = append(seats, s)
		}
	}
	return seats
}

// Game is what is being played, or nil.
func (r *Room) Game() Game { return r.game }

// Join gives out a seat with a free avatar.
func (r *Room) Join() (*Seat, error) {
	const mostEver = 10 * maxSeats // counting those who have left
	switch {
	case r.locked:
		return nil, Refusal("The host has locked this room.")
	case len(r.taken) >= maxSeats || len(r.seats) >= mostEver:
		return nil, Refusal("This room is full.")
	}
	s := &Seat{ID: len(r.seats) + 1}
	for n := len(r.seats); ; n++ {
		if s.Avatar = nthAvatar(n); r.taken[s.Avatar] == nil {
			break
		}
	}
	r.seats, r.taken[s.Avatar] = append(r.seats, s), s
	return s, nil
}

// Connect brings a seat, or the host if it is nil, up to date.
func (r *Room) Connect(now time.Time, s *Seat) {
	r.To(s, r.status())
	if s == nil {
		r.To(nil, Message{Type: "seats", Body: append([]*Seat{}, r.Seats()...), Stream: true})
		r.setHostHere(true)
	} else {
		s.Online = true
		r.announce(s)
		r.To(s, Message{Type: "screen", Body: r.screen})
	}
	r.catchUpPolls(s)
	if r.game != nil {
		r.game.CatchUp(now, s)
	}
}

// Disconnect keeps the seat for its owner's return.
func (r *Room) Disconnect(s *Seat) {
	if s == nil {
		r.setHostHere(false)
	} else if !s.Gone {
		s.Online = false
		r.announce(s)
	}
}

func (r *Room) announce(s *Seat) {
	r.To(r.Connection(s), Message{Type: "you", Body: s})
	r.To(nil, Message{Type: "seat", Body: s, Stream: true})
}

func (r *Room) status() Message {
	return Message{Type: "room", Body: Status{r.Code, r.locked, r.gameName}}
}

func (r *Room) announceStatus() {
	r.ToSeats(r.status())
	r.To(nil, r.status())
}

// Tick lets the game see the time, and gives when it next needs to.
func (r *Room) Tick(now time.Time) time.Time {
	if timed, ok := r.game.(Timed); ok {
		return timed.Tick(now)
	}
	return time.Time{}
}

var hostRequests = map[string]func(*Room, time.Time, Request) error{
	"screen": (*Room).showScreen, "poll": (*Room).setPoll, "lock": (*Room).lock, "remove": (*Room).remove, "start": (*Room).start, "stop": (*Room).stop,
	"sit": (*Room).sit,
}

var seatRequests = map[string]func(*Room, *Seat, Request) error{
	"profile": (*Room).setProfile, "vote": (*Room).vote, "leave": (*Room).leave,
}

// Handle plays a request from a seat or, if that is nil, from the host.
func (r *Room) Handle(now time.Time, from *Seat, request Request) error {
	forHost, forSeat := hostRequests[request.Type], seatRequests[request.Type]
	switch {
	case from != nil && from.Gone:
		return errors.New("this seat is no longer in the room")
	case from == nil && forHost != nil:
		return forHost(r, now, request)
	case from != nil && forSeat != nil:
		return forSeat(r, from, request)
	case request.Type == "profile" && r.hostSeat != nil:
		return r.setProfile(r.hostSeat, request)
	case forHost != nil:
		return fmt.Errorf("only the host may send %q", request.Type)
	case forSeat != nil:
		return fmt.Errorf("only a seat may send %q", request.Type)
	case r.game == nil:
		return Refusal("No game is on.")
	}
	return r.game.Handle(now, from, request)
}

func (r *Room) showScreen(_ time.Time, request Request) error {
	screen, err := Decode[Screen](request)
	if err == nil {
		r.screen = screen
		r.ToSeats(Message{Type: "screen", Body: screen})
	}
	return err
}

func (r *Room) lock(_ time.Time, request Request) error {
	locked, err := Decode[bool](request)
	if err == nil {
		r.locked = locked
		r.announceStatus()
	}
	return err
}

func (r *Room) remove(_ time.Time, request Request) error {
	id, err := Decode[int](request)
	if err == nil && id >= 1 && id <= len(r.seats) && r.seats[id-1] != nil {
		return r.leave(r.seats[id-1], request)
	}
	return err
}

func (r *Room) leave(s *Seat, _ Request) error {
	delete(r.taken, s.Avatar)
	s.Gone, s.Online, r.seats[s.ID-1] = true, false, nil
	if r.announce(s); s == r.hostSeat {
		r.hostSeat = nil
	}
	return nil
}

func (r *Room) setProfile(s *Seat, request Request) error {
	wanted, err := Decode[Seat](request)
	if err != nil {
		return err
	}
	if !wanted.Avatar.valid() {
		return errors.New("there is no such avatar")
	}
	if owner := r.taken[wanted.Avatar]; owner != nil && owner != s {
		return Refusal("Someone else is the " + wanted.Avatar.Name() + ". Try another picture or colour.")
	}
	delete(r.taken, s.Avatar)
	s.Avatar, s.Nickname, r.taken[wanted.Avatar] = wanted.Avatar, highscore.CleanName(wanted.Nickname), s
	r.announce(s)
	return nil
}

func (r *Room) start(now time.Time, request Request) error {
	body, err := Decode[Status](request)
	if err != nil {
		return err
	}
	if r.starters[body.Game] == nil {
		return Refusal("This server doesn't have that game.")
	}
	game, err := r.starters[body.Game](r, now, request)
	if err != nil {
		return err
	}
	r.game, r.gameName = game, body.Game
	r.announceStatus()
	for _, s := range append(r.Seats(), nil) {
		game.CatchUp(now, s)
	}
	return nil
}

func (r *Room) stop(time.Time, Request) error {
	r.StandHost()
	r.game, r.gameName = nil, ""
	r.announceStatus()
	return nil
}
