package web

import (
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/coder/websocket"

	"glassbox/engine/room"
)

// Ticket is what a host needs to come back to its room.
type Ticket struct {
	Server string `json:"server"` // such as "https://example.org/glassbox"
	Code   string `json:"code"`
	Token  string `json:"token"`
}

// Events that a [Host] makes up itself, beside the server's messages.
const (
	Connected = "connected" // its body is a [Ticket]
	Dropped   = "dropped"   // its body says why; it is trying again
	Ended     = "ended"     // its body says why; nothing follows
)

// Host is the host's end of a room. It reconnects by itself, and then says again what the phones should be showing.
type Host struct {
	cancel context.CancelFunc
	done   chan struct{}
	notify func()

	mu       sync.Mutex
	box      *mailbox // nil while it is disconnected
	standing map[string]letter
	events   []room.Request
}

// Connect opens a room or, if the ticket has a token that still works, takes that one back.
// notify is called, on another goroutine, when [Host.Events] goes from having none to having some.
func Connect(ticket Ticket, key string, notify func()) *Host {
	ctx, cancel := context.WithCancel(context.Background())
	h := &Host{cancel: cancel, done: make(chan struct{}), notify: notify, standing: map[string]letter{}}
	go func() {
		defer close(h.done)
		h.run(ctx, ticket, key)
	}()
	return h
}

// Events takes what has arrived, in order.
func (h *Host) Events() []room.Request {
	h.mu.Lock()
	defer h.mu.Unlock()
	events := h.events
	h.events = nil
	return events
}

func (h *Host) report(event room.Request) {
	h.mu.Lock()
	h.events = append(h.events, event)
	first := len(h.events) == 1
	h.mu.Unlock()
	if first {
		h.notify()
	}
}

func (h *Host) reportOwn(kind string, body any) {
	data, _ := json.Marshal(body)
	h.report(room.Request{Type: kind, Body: data})
}

// Send sends a request, if it is connected. It never waits.
func (h *Host) Send(kind string, body any) {
	h.send(encode(room.Message{Type: kind, Body: body, Stream: true}))
}

// Set is Send for a state, such as the screen or the poll, which is sent again after each reconnection.
func (h *Host) Set(kind string, body any) {
	l := encode(room.Message{Type: kind, Body: body, Stream: true})
	h.mu.Lock()
	h.standing[kind] = l
	h.mu.Unlock()
	h.send(l)
}

func (h *Host) send(l letter) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.box != nil {
		h.box.put(l)
	}
}

// Close disconnects. With end, it first closes the room for everyone.
func (h *Host) Close(end bool) {
	if end {
		h.Send("close", nil)
		select {
		case <-h.done:
		case <-time.After(time.Second):
		}
	}
	h.cancel()
	<-h.done
}

func (h *Host) run(ctx context.Context, ticket Ticket, key string) {
	everIn := false
	for pause := 200 * time.Millisecond; ctx.Err() == nil; pause = min(2*pause, 3*time.Second) {
		welcomed, err := h.connect(ctx, &ticket, key)
		refusal, refused := errors.AsType[room.Refusal](err)
		switch everIn = everIn || welcomed; {
		case refused && !everIn && ticket.Token != "": // a room from an earlier run, which has gone
			ticket.Code, ticket.Token = "", ""
			continue
		case refused:
			h.reportOwn(Ended, refusal)
			return
		case welcomed:
			pause = 200 * time.Millisecond
		}
		h.reportOwn(Dropped, err.Error())
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
	}
}

func (h *Host) connect(ctx context.Context, ticket *Ticket, key string) (welcomed bool, err error) {
	dialling, stop := context.WithTimeout(ctx, helloTime)
	defer stop()
	conn, _, err := websocket.Dial(dialling, strings.TrimSuffix(ticket.Server, "/")+"/socket", nil)
	if err != nil {
		return false, err
	}
	defer func() { _ = conn.CloseNow() }()
	conn.SetReadLimit(maxBacklog)
	var helpers sync.WaitGroup
	defer helpers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	defer h.attach(nil)
	box := newMailbox()
	box.put(encode(room.Message{Type: "hello", Body: hello{room.Version, ticket.Code, ticket.Token, ticket.Token == "", key}}))
	helpers.Go(func() { deliver(ctx, conn, box) })
	helpers.Go(func() { keepAlive(ctx, box) })
	for {
		message, err := receive(ctx, conn, 2*pingEvery)
		switch {
		case err != nil:
			return welcomed, err
		case message.Type == "welcome":
			body, _ := room.Decode[welcome](message)
			ticket.Code, ticket.Token, welcomed = body.Code, body.Token, true
			h.attach(box)
			h.reportOwn(Connected, ticket)
		case message.Type == "ended":
			why, _ := room.Decode[string](message)
			return welcomed, room.Refusal(why)
		case message.Type == "moved":
			return welcomed, room.Refusal("This room is now hosted from somewhere else.")
		case message.Type != "pong":
			h.report(message)
		}
	}
}

func (h *Host) attach(box *mailbox) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.box = box; box != nil {
		for _, l := range h.standing {
			box.put(l)
		}
	}
}

func keepAlive(ctx context.Context, box *mailbox) {
	for ticks := time.Tick(pingEvery); ; {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			box.put(encode(room.Message{Type: "ping"}))
		}
	}
}
