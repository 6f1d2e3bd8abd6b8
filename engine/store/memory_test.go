package store

import (
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMemorySharesNothingWithItsCaller(t *testing.T) {
	sample := func() Saved {
		return Saved{Scores: []Score{{Name: "A"}}, Completed: []string{"beach"}, Settings: map[string]string{"theme": "dark"}}
	}
	initial := sample()
	s := Memory(initial)
	loaded, err := s.Load()
	require.NoError(t, err)
	for _, theirs := range []Saved{initial, loaded} {
		theirs.Scores[0].Name, theirs.Completed[0], theirs.Settings["theme"] = "x", "x", "x"
	}
	loaded, err = s.Load()
	require.NoError(t, err)
	assert.Equal(t, sample(), loaded)
}

func TestMemoryKeepsConcurrentWrites(t *testing.T) {
	s := Memory(Saved{})
	var writers sync.WaitGroup
	for i := range 50 {
		writers.Go(func() {
			assert.NoError(t, s.AddScore(Score{Points: i}))
			assert.NoError(t, s.Complete("beach"))
			assert.NoError(t, s.Set(strconv.Itoa(i), "on"))
		})
	}
	writers.Wait()
	saved, err := s.Load()
	require.NoError(t, err)
	assert.Len(t, saved.Scores, 50)
	assert.Len(t, saved.Settings, 50)
	assert.Equal(t, []string{"beach"}, saved.Completed)
	assert.NoError(t, s.Close())
}
