package web

import (
	"context"
	"net"

	"glassbox/engine/room"
	"glassbox/visual/scene"
)

// These only let the class's screens compile. Nothing in a browser leads to them.
type (
	Config struct{ HostKey string }
	Ticket struct{ Server, Code, Token string }
	Host   struct {
		Events    func() []room.Request
		Send, Set func(kind string, body any)
		Close     func(end bool)
	}
	server interface {
		Serve(context.Context, net.Listener) error
	}
)

// The events that a host makes up.
const Connected, Dropped, Ended = "connected", "dropped", "ended"

// MaxHostMessage is in bytes.
const MaxHostMessage = 0

// The functions.
var (
	Connect        func(Ticket, string, func()) *Host
	NewServer      func(Config) server
	DrawDigitShape func(scene.Canvas, scene.Key, scene.Rect, int)
)
