//go:build !js

// Package web is what the app uses of the package of the same name. The web build, which hosts no classes,
// has stand-ins instead: merely importing net/http would add half a megabyte to its download.
package web

import "glassbox/visual/web"

// The types.
type (
	Config = web.Config
	Host   = web.Host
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
