package ds

import (
	"flag"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/engine/trace"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// watch photographs the real structure at each step from now on. The function that it
// returns checks, forward and then backward, that the record shows the same at every
// one of those steps, and that each has a pseudocode line and a whole sentence.
func watch[S any](t require.TestingT, track *trace.Track, actual func() S, shown func(trace.State) S) (check func()) {
	tl := track.Timeline()
	first := tl.Len()
	photos := []S{actual()}
	tl.OnStep = func() { photos = append(photos, actual()) }
	return func() {
		at := func(i int) {
			require.Equal(t, photos[i], shown(track.At(trace.View{Step: first + i})), "step %d", first+i)
		}
		for i := range photos {
			at(i)
		}
		for i := len(photos) - 1; i >= 0; i-- {
			at(i)
		}
		for n := 1; n <= tl.Len(); n++ {
			step := tl.Step(n)
			require.NotZero(t, step.CodeLine, "%s has no line tagged %q", step.Op.Title, step.Event.At)
			require.Regexp(t, `^[^{}]+[.?]$`, step.Sentence(false))
		}
	}
}

// sentences lists what was said from step first on.
func sentences(tl *trace.Timeline, first int) []string {
	var said []string
	for n := first; n <= tl.Len(); n++ {
		said = append(said, tl.Step(n).Sentence(false))
	}
	return said
}
