//go:build !js

package web

import "glassbox/visual/web"

type (
	// Config sets a server up.
	Config = web.Config
	// Host is the host's end of a room.
	Host = web.Host
	// Ticket takes a host back to its room.
	Ticket = web.Ticket
)

// The events that a host makes up.
const (
	Connected = web.Connected
	Dropped   = web.Dropped
	Ended     = web.Ended
)

// MaxHostMessage is in bytes.
const MaxHostMessage = web.MaxHostMessage

// The functions.
var (
	Connect        = web.Connect
	NewServer      = web.NewServer
	DrawDigitShape = web.DrawDigitShape
)
