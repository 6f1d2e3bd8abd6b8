package room

import (
	"encoding/json"
	"fmt"
)

// Version is that of the protocol.
const Version = 1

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

// Refusal is a request that was well formed but can't be granted. Any other error from Handle is a breach of the protocol.
type Refusal string

func (r Refusal) Error() string { return string(r) }
