package web

import (
	"context"
	"net"

	"glassbox/engine/room"
	"glassbox/visual/scene"
)

// These only let the class's screens compile. Nothing in a browser leads to them.

type (
	// Config sets a server up.
	Config struct{ HostKey string }
	// Ticket takes a host back to its room.
	Ticket struct{ Server, Code, Token string }
	// Host is the host's end of a room.
	Host struct {
		Events    func() []room.Request
		Send, Set func(kind string, body any)
		Close     func(end bool)
	}
	server interface {
		Serve(context.Context, net.Listener) error
	}
)

// The events that a host makes up.
const (
	Connected = "connected"
	Dropped   = "dropped"
	Ended     = "ended"
)

// MaxHostMessage is in bytes.
const MaxHostMessage = 0

// The functions.
var (
	Connect        func(Ticket, string, func()) *Host
	NewServer      func(Config) server
	DrawDigitShape func(scene.Canvas, scene.Key, scene.Rect, int)
)
