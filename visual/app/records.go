package app

import (
	"slices"
	"sync"
	"time"

	"glassbox/engine/highscore"
	"glassbox/engine/store"
)

// records is what is stored, as a copy that the frame loop can read at once.
// Each change is also written to the store, in order, off the frame loop.
type records struct {
	store.Saved
	store  store.Store
	failed func(error)
	once   sync.Once     // the player hears only of the first failure
	last   chan struct{} // closed when the latest write is done
}

// openRecords always gives usable records; with an error, they start empty.
func openRecords(s store.Store, failed func(error)) (*records, error) {
	saved, err := s.Load()
	if err != nil {
		saved = store.Saved{Settings: map[string]string{}}
	}
	r := &records{Saved: saved, store: s, failed: failed, last: make(chan struct{})}
	close(r.last)
	return r, err
}

func (r *records) write(change func(store.Store) error) {
	previous, done := r.last, make(chan struct{})
	r.last = done
	go func() {
		<-previous
		err := change(r.store)
		close(done)
		if err != nil {
			r.once.Do(func() { r.failed(err) })
		}
	}()
}

func (r *records) close() {
	r.write(store.Store.Close)
	<-r.last
}

func (r *records) set(key, value string) {
	if r.Settings[key] != value {
		r.Settings[key] = value
		r.write(func(s store.Store) error { return s.Set(key, value) })
	}
}

func (r *records) complete(level string) {
	if !slices.Contains(r.Completed, level) {
		r.Completed = append(r.Completed, level)
		r.write(func(s store.Store) error { return s.Complete(level) })
	}
}

func (r *records) addScore(board string, score highscore.Entry) {
	entry := store.Score{Board: board, Name: score.Name, Points: score.Points, Stepped: score.Stepped, At: time.Now()}
	r.Scores = append(r.Scores, entry)
	r.write(func(s store.Store) error { return s.AddScore(entry) })
}

// scoresOf lists a level's scores, oldest first.
func (r *records) scoresOf(board string) []highscore.Entry {
	var scores []highscore.Entry
	for _, s := range r.Scores {
		if s.Board == board {
			scores = append(scores, highscore.Entry{Name: s.Name, Points: s.Points, Stepped: s.Stepped})
		}
	}
	return scores
}
