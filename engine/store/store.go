// Package store describes what Glassbox remembers between runs: scores, progress and settings.
package store

import "time"

// Score is one finished play.
type Score struct {
	Board   string // a level's name
	Name    string
	Points  int
	Stepped bool // played in step mode
	At      time.Time
}

// Saved is everything that a Store holds.
type Saved struct {
	Scores    []Score  // oldest first; ranking them is the caller's job
	Completed []string // level names, each once, in the order first completed
	Settings  map[string]string
}

// Store keeps each change before the call that makes it returns. It is safe for concurrent use.
type Store interface {
	// Load returns a copy of what is held. Settings is never nil.
	Load() (Saved, error)
	// AddScore appends a score.
	AddScore(Score) error
	// Complete records that a level is finished. Doing so again changes nothing.
	Complete(level string) error
	// ClearCompleted forgets which levels are finished, and nothing else.
	ClearCompleted() error
	// Set gives a setting a value, replacing any earlier one.
	Set(key, value string) error
	Close() error
}
