package sketch

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"glassbox/engine/ds"
	"glassbox/engine/room"
	"glassbox/engine/trace"
)

// Phase is where a game has got to.
type Phase string

// The phases.
const (
	Lobby    Phase = "lobby"
	Choosing Phase = "choosing"
	Drawing  Phase = "drawing"
	Reveal   Phase = "reveal"
	Over     Phase = "over"
)

const (
	chooseMS, revealMS = 15_000, 6000
	lastLookMS         = 3000 // for the guessers, once the drawer has gone
	offered            = 3
	maxGuesses         = 50 // by one player in one turn
)

// Action is something that happens in a game.
type Action struct {
	// Kind is "join", "leave", "begin", "pick", "ink", "guess", "pass", or "time" once the phase has run out.
	Kind string `json:"kind"`
	MS   int    `json:"ms"` // since the game was made
	Seat int    `json:"seat,omitempty"`
	Text string `json:"text,omitempty"` // a joiner's name, or a guess
	N    int    `json:"n,omitempty"`    // the word picked, from 0; or the wrong guesses before this one, which a log leaves out
	Ink  *Ink   `json:"ink,omitempty"`
}

// errStale is for an action that has crossed with the end of what it was about. It changes nothing, and is nobody's fault.
var errStale = errors.New("it is too late for that")

// Player is someone who is, or has been, in a game.
type Player struct {
	Seat    int
	Name    string // no two have the same
	present bool
	got     bool // this turn's word
	gain    int  // this turn's points

	wrong     int
	lastGuess string
	leftMS    int
}

// Label implements [trace.Labelled].
func (p *Player) Label(trace.View) trace.Label { return trace.Label{Text: p.Name} }

// Game is one game, from its first turn to its summary. Its settings, board, seed and actions decide everything in it.
type Game struct {
	Settings    Settings
	Phase       Phase
	Round, turn int // from 1
	Drawer      *Player
	Record      *Record // of this turn; nil unless the game is recorded
	Previous    *Record // of the one before

	random  *rand.Rand
	players map[int]*Player
	joined  []*Player
	turns   *ds.Queue[*Player]
	strokes *ds.Stack[*Stroke]
	scores  *ds.HashMap[string, int]
	ranking *ds.LinkedList[room.Standing]

	words, unused []Word
	wordSeed      uint64
	choices       []Word
	word          Word
	nowMS, fromMS int // fromMS is when the phase began

	wet                 *Stroke // the one that may still grow
	points, strokesMade int
}

// NewGame makes a game that waits for "join"s and a "begin". The settings must have passed [Settings.Check].
func NewGame(settings Settings, board Board, seed uint64, recorded bool) *Game {
	g := &Game{Settings: settings, Phase: Lobby, random: rand.New(rand.NewPCG(seed, 1)), players: map[int]*Player{}, words: settings.words(board)}
	g.makeStructures(nil)
	if recorded {
		g.Record = &Record{}
	}
	return g
}

// Apply plays an action. One that fails changes nothing.
func (g *Game) Apply(a Action) error {
	g.nowMS = a.MS
	p := g.players[a.Seat]
	switch {
	case g.Phase == Over:
		return errStale
	case a.Kind == "join":
		return g.join(a.Seat, a.Text)
	case a.Kind == "begin" && g.Phase == Lobby:
		if g.present() < 2 {
			return room.Refusal("The game needs at least two players.")
		}
		g.nextTurn()
	case a.Kind == "time":
		g.timeUp()
	case p == nil || !p.present:
		return room.Refusal("You are watching this game.")
	case a.Kind == "leave":
		g.leave(p)
	case a.Kind == "guess":
		return g.guess(p, a)
	case p != g.Drawer:
		return room.Refusal("Only the drawer can do that.")
	case a.Kind == "pick" && g.Phase == Choosing && a.N >= 0 && a.N < len(g.choices):
		g.pick(a.N)
	case a.Kind == "ink" && g.Phase == Drawing:
		return g.draw(a.Ink)
	case a.Kind == "pass" && g.Phase != Reveal:
		g.endTurn()
	default:
		return errStale
	}
	return nil
}

// due is when the phase runs out, as an action's MS, if it does.
func (g *Game) due() (ms int, ok bool) {
	switch g.Phase {
	case Choosing:
		ms = g.fromMS + chooseMS
	case Drawing:
		ms = g.fromMS + 1000*g.Settings.Seconds
	default:
		return g.fromMS + revealMS, g.Phase == Reveal
	}
	if !g.Drawer.present {
		ms = min(ms, g.Drawer.leftMS+lastLookMS)
	}
	return ms, true
}

// standings lists everyone who has played, best first. On a tie, whoever got there first leads.
func (g *Game) standings() []room.Standing { return g.ranking.Items() }

// Answer is the turn's word once the turn is over, and empty until then.
func (g *Game) Answer() Word {
	if g.Phase == Reveal || g.Phase == Over {
		return g.word
	}
	return Word{}
}

func (g *Game) present() (n int) {
	for _, p := range g.joined {
		if p.present {
			n++
		}
	}
	return n
}

func (g *Game) enter(phase Phase) { g.Phase, g.fromMS = phase, g.nowMS }

// join also brings a player back, to the same score. A latecomer guesses at once, and draws from the next round.
func (g *Game) join(seat int, name string) error {
	if g.present() >= g.Settings.Players {
		return room.Refusal("The game is full.")
	}
	if g.players[seat] == nil {
		p := &Player{Seat: seat, Name: name}
		for n := 2; slices.ContainsFunc(g.joined, func(other *Player) bool { return other.Name == p.Name }); n++ {
			p.Name = fmt.Sprintf("%s %d", name, n)
		}
		g.players[seat], g.joined = p, append(g.joined, p)
		g.startAction()
		g.scores.Put(p.Name, 0)
		g.ranking.Add(room.Standing{Seat: seat, Name: p.Name})
	}
	g.players[seat].present = true
	return nil
}

func (g *Game) leave(p *Player) {
	p.present, p.leftMS = false, g.nowMS
	switch {
	case g.Phase == Lobby:
	case g.present() < 2:
		if g.Phase != Reveal {
			g.endTurn()
		}
		g.finish()
	case g.Phase == Drawing && g.allHaveGuessed():
		g.endTurn()
	}
}

func (g *Game) finish() {
	g.enter(Over)
	g.startAction()
	best := g.standings()[0]
	g.say("The game is over. First is %s, with %d.", best.Name, best.Score)
}
