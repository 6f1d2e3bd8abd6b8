package web

import (
	"bytes"
	"runtime"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/room"
	"glassbox/engine/sketch"
	"glassbox/visual/internal/webtest"
)

// sketching is a room in which the drawer has just picked a word.
type sketching struct {
	host, drawer *webtest.Client
	guessers     []*webtest.Client
}

func startSketching(t testing.TB, url string, players int) sketching {
	s := sketching{host: webtest.Open(t, url)}
	for range players {
		s.guessers = append(s.guessers, webtest.Join(t, url, s.host.Code))
	}
	s.host.Send("start", sketch.Setup{Game: sketch.Name})
	s.host.Send("settings", sketch.Settings{Players: players, Rounds: 1, Seconds: 300})
	s.host.Send("begin", nil)
	i := webtest.Await(s.host, "sketch", func(v sketch.View) bool { return v.Phase == sketch.Choosing }).Drawer - 1
	s.drawer = s.guessers[i]
	s.guessers = slices.Delete(s.guessers, i, i+1)
	s.drawer.Send("pick", 0)
	for _, c := range append(s.guessers, s.host, s.drawer) {
		webtest.Await(c, "sketch", func(v sketch.View) bool { return v.Phase == sketch.Drawing })
		c.Heard = nil
	}
	return s
}

// segment can be told from the next thousands by its point.
func segment(n int) sketch.Ink {
	ink := sketch.Ink{Op: "more", Points: []int{n % sketch.Width, n / sketch.Width}}
	if n%30 == 0 {
		ink.Op = "start"
	}
	return ink
}

func TestABurstOfStrokesArrivesInOrder(t *testing.T) {
	url := serve(t, Config{})
	s := startSketching(t, url, 3)
	const burst = messageBurst + 40
	for n := range burst {
		s.drawer.Send("ink", segment(n))
	}
	for n := range burst {
		require.Equal(t, segment(n), webtest.Await[sketch.Ink](s.guessers[0], "ink"))
	}
	assert.Len(t, webtest.Await[struct{ Strokes []sketch.Ink }](s.guessers[1].Return(url), "ink").Strokes, burst/30)
}

func TestAHostWhoPlaysIsToldNoMoreThanAnyPlayer(t *testing.T) {
	url := serve(t, Config{})
	host := webtest.Open(t, url)
	other := webtest.Join(t, url, host.Code)
	host.Send("start", sketch.Setup{Game: sketch.Name})
	host.Send("sit", true)
	host.Send("begin", nil)
	if webtest.Await(host, "sketch", func(v sketch.View) bool { return v.Phase == sketch.Choosing }).Drawer == 2 {
		host.Send("pick", 0)
		word := webtest.Await(host, "sketch-own", func(o sketch.Own) bool { return o.Word.Label != "" }).Word.Label
		other.Send("guess", word)
	}
	word := webtest.Await(other, "sketch-own", func(o sketch.Own) bool { return o.Choices != nil }).Choices[0].Label
	other.Send("pick", 0)
	host = host.Return(url)
	webtest.Await[any](host, "sketch-board")
	host.Heard = nil
	webtest.Await(host, "sketch", func(v sketch.View) bool { return v.Phase == sketch.Drawing })
	assert.NotContains(t, string(host.Heard), `"`+word+`"`)
	assert.NotContains(t, string(host.Heard), "seed")
	host.Send("guess", word)
	assert.Positive(t, webtest.Await(host, "sketch-own", func(o sketch.Own) bool { return o.Guess != "" }).Gain)
}

// stream draws 60 segments a second, from number first on, and gives how long each took to reach each guesser.
// It fails unless all arrive, in order. Only the bytes are compared, so that the clients take little of the server's processors.
func (s sketching) stream(b *testing.B, first, count int) []time.Duration {
	sent, wanted, arrived := make([]time.Time, count), make([][]byte, count), make([][]time.Time, len(s.guessers)+2)
	for n := range wanted {
		wanted[n] = encode(room.Message{Type: "ink", Body: segment(first + n)}).data
	}
	var all sync.WaitGroup
	for i, c := range append(slices.Clone(s.guessers), s.host, s.drawer) {
		all.Go(func() {
			c.Send("ping", nil)
			for len(arrived[i]) < count {
				data, err := c.NextBytes()
				if err == nil && !bytes.HasPrefix(data, []byte(`{"type":"ink"`)) {
					continue
				}
				if !bytes.Equal(data, wanted[len(arrived[i])]) {
					b.Errorf("segment %d came as %s, %v", len(arrived[i]), data, err)
					return
				}
				arrived[i] = append(arrived[i], time.Now())
			}
		})
	}
	ticks := time.NewTicker(time.Second / 60)
	defer ticks.Stop()
	for n := range count {
		<-ticks.C
		sent[n] = time.Now()
		s.drawer.Send("ink", segment(first+n))
	}
	all.Wait()
	var delays []time.Duration
	for _, times := range arrived[:len(s.guessers)] {
		for n, at := range times {
			delays = append(delays, at.Sub(sent[n]))
		}
	}
	return delays
}

func reportP99(b *testing.B, delays []time.Duration) {
	slices.Sort(delays)
	b.ReportMetric(float64(delays[len(delays)/2].Microseconds())/1000, "p50-ms")
	b.ReportMetric(float64(delays[len(delays)*99/100].Microseconds())/1000, "p99-ms")
}

// BenchmarkLoadSketchHundredPlayers has the server and its clients in one process, so its figures are upper bounds.
func BenchmarkLoadSketchHundredPlayers(b *testing.B) {
	const segments = 600
	s := startSketching(b, serve(b, Config{}), 100)
	var delays []time.Duration
	for first := 0; b.Loop(); first += segments {
		delays = append(delays, s.stream(b, first, segments)...)
	}
	reportP99(b, delays)
	b.ReportMetric(5, "max-p99-ms")
}

// BenchmarkLoadSketchFiftyRooms counts all that the process has had from the system, for the clients too.
func BenchmarkLoadSketchFiftyRooms(b *testing.B) {
	const segments = 300
	url := serve(b, Config{})
	rooms := make([]sketching, 50)
	for i := range rooms {
		rooms[i] = startSketching(b, url, 8)
	}
	delays := make([][]time.Duration, len(rooms))
	for first := 0; b.Loop(); first += segments {
		var all sync.WaitGroup
		for i, s := range rooms {
			all.Go(func() { delays[i] = s.stream(b, first, segments) })
		}
		all.Wait()
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	reportP99(b, slices.Concat(delays...))
	b.ReportMetric(float64(memory.Sys)/1e6, "MB")
	b.ReportMetric(200, "max-MB")
}
