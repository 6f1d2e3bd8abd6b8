package sketch

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/room"
	"glassbox/engine/trace"
)

func boardOf(labels ...string) Board {
	var c Category
	for _, label := range labels {
		c.Words = append(c.Words, Word{Label: label})
	}
	return Board{[]Category{c}}
}

var animals = boardOf("aardvark", "bison", "coyote", "dingo", "egret", "ferret", "gecko")

// table is a room with a fake clock. It keeps what each connection has been sent; 0 is the host's.
type table struct {
	*room.Room
	t     *testing.T
	now   time.Time
	seats map[int]*room.Seat
	heard map[int][]room.Request
}

func (x *table) To(seat *room.Seat, m room.Message) {
	id := 0
	if seat != nil {
		id = seat.ID
	}
	body, _ := json.Marshal(m.Body)
	x.heard[id] = append(x.heard[id], room.Request{Type: m.Type, Body: body})
}

func (x *table) ToSeats(m room.Message) {
	for _, seat := range x.seats {
		x.To(seat, m)
	}
}

func newTable(t *testing.T, players int, setup Setup, change func(*Settings)) *table {
	x := &table{t: t, now: time.Unix(1e9, 0), seats: map[int]*room.Seat{}, heard: map[int][]room.Request{}}
	seed := uint64(0)
	x.Room = room.New("1", x, map[string]room.Starter{Name: Starter(animals, func() uint64 { seed++; return seed })})
	x.Connect(x.now, nil)
	setup.Game = Name
	x.do(0, "start", setup)
	for range players {
		x.join()
	}
	settings := Defaults()
	if change != nil {
		change(&settings)
	}
	x.do(0, "settings", settings)
	return x
}

func (x *table) join() int {
	seat, _ := x.Join()
	x.seats[seat.ID] = seat
	x.Connect(x.now, seat)
	x.Tick(x.now)
	return seat.ID
}

func (x *table) try(from int, kind string, body any) error {
	data, _ := json.Marshal(body)
	defer x.Tick(x.now)
	return x.Handle(x.now, x.seats[from], room.Request{Type: kind, Body: data})
}

func (x *table) do(from int, kind string, body any) {
	x.t.Helper()
	require.NoError(x.t, x.try(from, kind, body))
}

func (x *table) wait(seconds int) {
	end := x.now.Add(time.Duration(seconds) * time.Second)
	for next := x.Tick(x.now); !next.IsZero() && !next.After(end); next = x.Tick(x.now) {
		x.now = next
	}
	x.now = end
}

func latest[T any](x *table, id int, kind string) (body T) {
	for _, m := range slices.Backward(x.heard[id]) {
		if m.Type == kind {
			body, _ = room.Decode[T](m)
			break
		}
	}
	return body
}

func (x *table) view() View { return latest[View](x, 0, "sketch") }

// pick has the drawer take the second word, and gives it and the other seats of n.
func (x *table) pick(n int) (word string, guessers []int) {
	drawer := x.view().Drawer
	x.do(drawer, "pick", 1)
	for id := 1; id <= n; id++ {
		if id != drawer {
			guessers = append(guessers, id)
		}
	}
	return latest[Own](x, drawer, "sketch-own").Word.Label, guessers
}

func (x *table) gains() map[int]int {
	gains := map[int]int{}
	for _, e := range x.view().Players {
		gains[e.Seat] = e.Gain
	}
	return gains
}

func TestPoints(t *testing.T) {
	for relaxed, want := range map[bool][2]int{false: {90, 65}, true: {50, 40}} {
		x := newTable(t, 5, Setup{}, func(s *Settings) { s.Relaxed = relaxed })
		x.do(0, "begin", nil)
		x.wait(9) // the drawing's clock hasn't started
		word, others := x.pick(5)
		x.wait(12)
		x.do(others[0], "guess", word)
		x.do(others[0], "guess", word)
		x.wait(18)
		for id, wrong := range map[int]int{others[1]: 2, others[2]: 20} {
			for range wrong {
				x.do(id, "guess", "no")
			}
			x.do(id, "guess", word)
		}
		x.wait(29)
		for _, id := range []int{0, others[3]} {
			for _, m := range x.heard[id] {
				assert.True(t, m.Type == "sketch-board" || !strings.Contains(string(m.Body), word), "%s gives the word away", m.Type)
			}
		}
		x.wait(1)
		assert.Equal(t, word, x.view().Word.Label)
		assert.Equal(t, map[int]int{others[0]: want[0], others[1]: want[1], others[2]: 10, others[3]: 0, x.view().Drawer: 56}, x.gains())
	}
}

func TestMatching(t *testing.T) {
	for word, guess := range map[string]string{"Straße": "strasse", "café": "CAFE!", "ice cream": " Ice-Cream"} {
		board := boardOf(word)
		x := newTable(t, 2, Setup{Board: &board}, nil)
		x.do(0, "begin", nil)
		x.wait(15)
		x.do(3-x.view().Drawer, "guess", guess)
		assert.Equal(t, Reveal, x.view().Phase, word)
	}
}

func TestEveryoneDrawsOnceARoundAndWordsAreUsedUp(t *testing.T) {
	x := newTable(t, 5, Setup{}, func(s *Settings) { s.Players = 4 })
	first := map[int]bool{}
	for range 20 {
		x.do(0, "begin", nil)
		first[x.view().Drawer] = true
		var drawers []int
		words := map[string]bool{}
		for x.view().Phase != Over {
			x.wait(15 + 60)
			if drawers = append(drawers, x.view().Drawer); len(drawers) <= 7 {
				words[x.view().Word.Label] = true
			}
			x.wait(6)
		}
		require.Len(t, drawers, 12)
		for round := range slices.Chunk(drawers, 4) {
			assert.ElementsMatch(t, []int{1, 2, 3, 4}, round)
		}
		assert.Len(t, words, 7)
	}
	assert.Len(t, first, 4)
}

func TestCapHighScoreAndPlayingAgain(t *testing.T) {
	x := newTable(t, 3, Setup{Best: room.Standing{Score: 99}}, func(s *Settings) { s.Drawings = 1 })
	for _, isNew := range []bool{true, false} {
		x.do(0, "begin", nil)
		assert.Zero(t, x.view().Players[0].Score)
		word, others := x.pick(3)
		x.do(others[0], "guess", word)
		x.do(others[1], "guess", word)
		x.do(0, "hold", true)
		x.wait(60)
		assert.Equal(t, Reveal, x.view().Phase)
		x.do(0, "hold", false)
		v := x.view()
		assert.Equal(t, []any{Over, isNew, 100, 1, 1, 3}, []any{v.Phase, v.NewBest, v.Best.Score, v.Players[0].Rank, v.Players[1].Rank, v.Players[2].Rank})
	}
}

func TestComingsAndGoings(t *testing.T) {
	x := newTable(t, 4, Setup{}, nil)
	x.do(0, "begin", nil)
	_, others := x.pick(4)
	drawer := x.seats[x.view().Drawer]
	x.Disconnect(drawer)
	x.wait(9)
	x.Connect(x.now, drawer)
	x.wait(20)
	assert.Equal(t, Drawing, x.view().Phase, "a reload costs nothing")
	x.Disconnect(drawer)
	x.wait(13 + 6)
	assert.Equal(t, []any{Choosing, 2}, []any{x.view().Phase, x.view().Turn})

	require.Error(t, x.try(others[0], "begin", nil))
	x.Disconnect(nil)
	x.wait(10)
	assert.True(t, latest[Own](x, others[0], "sketch-own").Leads)
	x.do(others[1], "leave", nil)
	x.do(others[2], "leave", nil)
	assert.Equal(t, []any{Over, true}, []any{x.view().Phase, x.view().Deserted})
	require.ErrorContains(t, x.try(others[0], "begin", nil), "two players")
	x.join()
	x.do(others[0], "begin", nil)
	assert.Equal(t, Choosing, x.view().Phase)
}

func TestRolesAndLimits(t *testing.T) {
	x := newTable(t, 2, Setup{}, nil)
	require.ErrorContains(t, x.try(0, "settings", Settings{Players: 101}), "Most players")
	require.ErrorContains(t, x.try(0, "settings", Settings{2, 1, 10, 0, false, []int{0}}), "category")
	x.do(0, "begin", nil)
	word, others := x.pick(2)
	drawer, line := x.view().Drawer, Ink{Op: "start", Points: slices.Repeat([]int{5}, 1000)}
	require.Error(t, x.try(others[0], "ink", line))
	require.Error(t, x.try(0, "guess", word))
	require.Error(t, x.try(drawer, "guess", word))
	require.Error(t, x.try(drawer, "ink", Ink{Op: "start", Points: []int{0, Height + 1}}))
	for range MaxPoints / 500 {
		x.do(drawer, "ink", line)
	}
	x.do(drawer, "ink", Ink{Op: "undo"})
	require.ErrorIs(t, x.try(drawer, "ink", line), errFull)
	assert.Len(t, latest[struct{ Strokes []Ink }](x, x.join(), "ink").Strokes, MaxPoints/500-1, "a latecomer gets the whole drawing")
}

func TestAReplayAgreesAndKeepsTheSecret(t *testing.T) {
	x := newTable(t, 3, Setup{Replay: true}, nil)
	x.do(0, "begin", nil)
	replay := func() (*Game, string) {
		x.Connect(x.now, nil)
		log := latest[Log](x, 0, "sketch-log")
		g, sentences := NewGame(log.Settings, animals, log.Seed, true), ""
		for _, a := range log.Actions {
			require.NoError(t, g.Apply(a))
		}
		for n := range g.Record.Timeline.Len() {
			sentences += g.Record.Timeline.Step(n + 1).Sentence(true)
		}
		return g, sentences
	}
	for range 4 {
		word, others := x.pick(3)
		for _, op := range []Ink{{Op: "start", Points: []int{1, 2}}, {Op: "more", Points: []int{3, 4}}, {Op: "clear"}, {Op: "undo"}} {
			x.do(x.view().Drawer, "ink", op)
		}
		x.do(others[0], "guess", "no")
		x.do(others[0], "guess", word)
		g, sentences := replay()
		assert.NotContains(t, sentences, word)
		assert.Equal(t, []int{1, 2, 3, 4}, BoardState{g.Record.Board.At(trace.View{Step: g.Record.Timeline.Len()})}.Strokes()[0].Points)
		x.wait(60)
		g, sentences = replay()
		assert.Contains(t, sentences, "The word was “"+word)
		for i, e := range x.view().Players {
			assert.Equal(t, e.Standing, g.standings()[i])
		}
		x.wait(6)
	}
}
