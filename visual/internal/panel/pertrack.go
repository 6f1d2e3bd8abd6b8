package panel

import (
	"runtime"
	"sync"
	"weak"

	"glassbox/engine/trace"
)

// perTrack keeps a T for each track until the track is dropped. A T must not refer to its track.
type perTrack[T any] struct{ all sync.Map }

func (c *perTrack[T]) of(t *trace.Track) *T {
	key := weak.Make(t)
	kept, ok := c.all.Load(key)
	if !ok {
		if kept, ok = c.all.LoadOrStore(key, new(T)); !ok {
			runtime.AddCleanup(t, func(key weak.Pointer[trace.Track]) { c.all.Delete(key) }, key)
		}
	}
	return kept.(*T)
}
