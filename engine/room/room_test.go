package room

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/ds"
	"glassbox/engine/highscore"
	"glassbox/engine/spot"
	"glassbox/engine/trace"
)

// encoder is an outbox that only checks that each message can be sent.
type encoder struct{ t testing.TB }

func (e encoder) To(_ *Seat, m Message) { e.ToSeats(m) }
func (e encoder) ToSeats(m Message) {
	_, err := json.Marshal(m)
	require.NoError(e.t, err)
}

var puzzle = spot.Puzzle{Width: 550, Height: 500, Differences: []spot.Difference{{X: 50, Y: 50, Radius: 30}, {X: 150, Y: 50, Radius: 30}, {X: 50, Y: 150, Radius: 30}}}

func TestAFullRoomHasAnAvatarForEveryone(t *testing.T) {
	r, names := New("111111", encoder{t}, nil), map[string]bool{}
	for range maxSeats {
		seat, err := r.Join()
		require.NoError(t, err)
		names[seat.Name()] = true
	}
	assert.Len(t, names, maxSeats)
	_, err := r.Join()
	assert.ErrorContains(t, err, "full")
}

func TestTheLeaderboardListFollowsTheScores(t *testing.T) {
	race, board, random := NewRace(puzzle), ds.NewLinkedList[Standing](nil, ""), rand.New(rand.NewPCG(1, 1))
	for i := range 600 {
		race.Play(RaceClick{Seat: 1 + random.IntN(30), X: random.IntN(200), Y: random.IntN(200), MS: 100 * i})
		top := race.Top(strconv.Itoa)
		Rank(board, top)
		require.Equal(t, top, append([]Standing{}, board.Items()...))
		for seat, p := range race.players {
			require.True(t, len(top) < highscore.Places || p.Score() <= top[0].Score, seat)
		}
	}
	assert.Positive(t, race.Finished())
}

func TestResultsAsTables(t *testing.T) {
	class := time.Date(2026, 3, 2, 9, 30, 0, 0, time.UTC)
	settings := map[string]string{"theme": "dark"}
	for i, replies := range []map[int]Response{{2: {Answer: "6", Right: true}, 1: {Answer: "2", Nickname: "Fox"}, 3: {Answer: "6", Right: true}}, {}} {
		key, value := Result{Class: class, Poll: strconv.Itoa(i), Prompt: "Where?", Round: i + 1, Answer: "6", Replies: replies}.Setting()
		settings[key] = value
	}
	assert.Equal(t, [][]string{
		{"2026-03-02 09:30", "Where?", "1", "6", "6", "yes", "2", "3"},
		{"2026-03-02 09:30", "Where?", "1", "6", "2", "no", "1", "3"},
		{"2026-03-02 09:30", "Where?", "2", "6", "", "", "0", "0"},
	}, ByQuestion(Results(settings))[1:])
	assert.Equal(t, []string{"1", "Fox", "2026-03-02 09:30", "Where?", "1", "6", "2", "no"}, ByParticipant(Results(settings))[1])
}

func FuzzHandle(f *testing.F) {
	f.Add("poll", `{"id":"p","phase":"revealed","right":["a"]}`, true)
	f.Add("vote", `{"poll":"p","answer":"a"}`, false)
	f.Add("click", `{"x":9223372036854775807,"y":-1}`, false)
	f.Add("remove", `1`, true)
	f.Add("profile", `{"avatar":{"picture":3,"colour":1},"nickname":"x"}`, false)
	f.Fuzz(func(t *testing.T, kind, body string, fromHost bool) {
		r := New("111111", encoder{t}, map[string]Starter{"race": RaceStarter(func(string, int64) (spot.Puzzle, error) { return puzzle, nil }, func() string { return "id" })})
		seat, _ := r.Join()
		now := time.Unix(0, 0)
		require.NoError(t, r.Handle(now, nil, Request{"poll", []byte(`{"id":"p","phase":"open"}`)}))
		require.NoError(t, r.Handle(now, nil, Request{"start", []byte(`{"game":"race"}`)}))
		from := seat
		if fromHost {
			from = nil
		}
		_ = r.Handle(now, from, Request{kind, []byte(body)})
		r.Tick(now.Add(time.Hour))
		r.Connect(now, nil)
		require.True(t, fromHost || !r.locked && r.game != nil && r.polls.current.Phase == Open, "a seat did a host's work")
	})
}

func TestTheLeaderboardStaysNearlyWholeWhileEveryScoreChanges(t *testing.T) {
	tl := new(trace.Timeline)
	board := ds.NewLinkedList[Standing](tl, "")
	Rank(board, []Standing{{1, "a", 40}, {2, "b", 30}, {3, "c", 20}, {4, "d", 10}})
	from, top := tl.Len(), []Standing{{4, "d", 110}, {3, "c", 30}, {1, "a", 30}, {2, "b", 25}}
	Rank(board, top)
	require.Equal(t, top, board.Items())
	for step := from; step <= tl.Len(); step++ {
		require.GreaterOrEqual(t, ds.ListState{State: board.Track().At(trace.View{Step: step})}.Len(), 3)
	}
}

func TestTheLeaderboardReachesAnyOrderOfTies(t *testing.T) {
	board, random := ds.NewLinkedList[Standing](nil, ""), rand.New(rand.NewPCG(2, 1))
	for range 500 {
		var top []Standing
		for _, seat := range random.Perm(7)[:5] {
			top = append(top, Standing{Seat: seat, Score: random.IntN(2)})
		}
		slices.SortStableFunc(top, func(a, b Standing) int { return b.Score - a.Score })
		Rank(board, top)
		require.Equal(t, top, board.Items())
	}
}
