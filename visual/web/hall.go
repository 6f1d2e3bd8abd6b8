package web

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"glassbox/engine/room"
)

// hall is a room with its connections. One lock orders all that happens in it, and nothing waits while holding that.
type hall struct {
	hostToken string
	idleTime  time.Duration
	forget    func() // takes it off the server

	mu        sync.Mutex
	room      *room.Room
	tokens    map[string]*room.Seat
	boxes     map[*room.Seat]*mailbox // nil is the host
	addresses map[string]bool
	idle      *time.Timer
	alarm     *time.Timer // for the game
	pictures  racePictures
	closed    bool
}

// welcome answers a hello.
type welcome struct {
	Code  string `json:"code"`
	Token string `json:"token"`
	Host  bool   `json:"host"`
}

func newHall(code string, games map[string]room.Starter, idleTime time.Duration, forget func()) *hall {
	h := &hall{
		hostToken: rand.Text(), idleTime: idleTime, forget: forget,
		tokens: map[string]*room.Seat{}, boxes: map[*room.Seat]*mailbox{}, addresses: map[string]bool{},
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.room, h.tokens[h.hostToken] = room.New(code, h, games), nil
	h.idle = time.AfterFunc(idleTime, func() { h.close("The room was idle for too long, and has closed.") })
	h.alarm = time.AfterFunc(idleTime, func() { h.do(func(time.Time) {}) })
	return h
}

// To implements [room.Outbox].
func (h *hall) To(seat *room.Seat, m room.Message) {
	box := h.boxes[seat]
	if box == nil {
		return
	}
	if box.put(encode(m)); seat != nil && seat.Gone {
		box.end("You are no longer in the room.")
	}
}

// ToSeats implements [room.Outbox].
func (h *hall) ToSeats(m room.Message) {
	l := encode(m)
	for seat, box := range h.boxes {
		if seat != nil {
			box.put(l)
		}
	}
}

func encode(m room.Message) letter {
	data, err := json.Marshal(m)
	if err != nil {
		panic(err) // every message is plain data
	}
	if m.Stream {
		return letter{data: data}
	}
	return letter{m.Type, data}
}

// do runs f on the room, unless it has closed, and then lets the game see the time.
func (h *hall) do(f func(now time.Time)) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.closed {
		return
	}
	now := time.Now()
	f(now)
	if next := h.room.Tick(now); !next.IsZero() {
		h.alarm.Reset(next.Sub(now))
	}
}

func (h *hall) knows(address, token string) bool {
	h.mu.Lock()
	defer h.mu.Unlock()
	_, held := h.tokens[token]
	return held || h.addresses[address]
}

// enter gives a connection the place that its token holds, or else a new seat. It replaces any older connection there.
func (h *hall) enter(token, address string, box *mailbox) (seat *room.Seat, err error) {
	err = errNoRoom
	h.do(func(now time.Time) {
		var held bool
		switch seat, held = h.tokens[token]; {
		case token == "":
			if seat, err = h.room.Join(); err != nil {
				return
			}
			token = rand.Text()
			h.tokens[token] = seat
		case !held || seat != nil && seat.Gone:
			err = room.Refusal("You are no longer in the room.")
			return
		}
		if old := h.boxes[seat]; old != nil {
			old.supersede()
		}
		err, h.boxes[seat], h.addresses[address] = nil, box, true
		h.To(seat, room.Message{Type: "welcome", Body: welcome{h.room.Code, token, seat == nil}, Stream: true})
		h.room.Connect(now, seat)
	})
	return seat, err
}

func (h *hall) exit(seat *room.Seat, box *mailbox) {
	h.do(func(time.Time) {
		if h.boxes[seat] == box {
			delete(h.boxes, seat)
			h.room.Disconnect(seat)
		}
	})
}

// handle plays a request. Its error is a breach of the protocol; a refusal is only told to the sender.
func (h *hall) handle(seat *room.Seat, box *mailbox, request room.Request) (err error) {
	switch {
	case request.Type == "ping":
		box.put(encode(room.Message{Type: "pong"}))
		return nil
	case request.Type == "close" && seat == nil:
		h.close("The class has ended.")
		return nil
	case request.Type == "leave" && seat == nil:
		h.do(func(time.Time) { h.room.StandHost() })
		box.end("You have left the room.")
		return nil
	}
	h.do(func(now time.Time) {
		if h.boxes[seat] != box {
			return
		}
		h.idle.Reset(h.idleTime)
		err = h.room.Handle(now, seat, request)
		if refusal, refused := errors.AsType[room.Refusal](err); refused {
			h.To(seat, room.Message{Type: "refused", Body: refusal})
			err = nil
		}
	})
	return err
}

func (h *hall) close(why string) {
	h.mu.Lock()
	was := h.closed
	h.closed = true
	h.idle.Stop()
	h.alarm.Stop()
	for _, box := range h.boxes {
		box.end(why)
	}
	h.mu.Unlock()
	if !was {
		h.forget()
	}
}
