package store

import (
	"maps"
	"slices"
	"sync"
)

// Memory returns a Store that starts with a copy of initial and forgets everything when the program ends.
func Memory(initial Saved) Store {
	return &memory{saved: initial.clone()}
}

type memory struct {
	mu    sync.Mutex
	saved Saved
}

func (m *memory) Load() (Saved, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.saved.clone(), nil
}

func (m *memory) AddScore(score Score) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.saved.Scores = append(m.saved.Scores, score)
	return nil
}

func (m *memory) Complete(level string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	if !slices.Contains(m.saved.Completed, level) {
		m.saved.Completed = append(m.saved.Completed, level)
	}
	return nil
}

func (m *memory) ClearCompleted() error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.saved.Completed = nil
	return nil
}

func (m *memory) Set(key, value string) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.saved.Settings[key] = value
	return nil
}

func (m *memory) Close() error { return nil }

func (s Saved) clone() Saved {
	settings := make(map[string]string, len(s.Settings))
	maps.Copy(settings, s.Settings)
	return Saved{Scores: slices.Clone(s.Scores), Completed: slices.Clone(s.Completed), Settings: settings}
}
