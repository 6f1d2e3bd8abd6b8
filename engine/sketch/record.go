package sketch

import (
	"fmt"
	"slices"

	"glassbox/engine/ds"
	"glassbox/engine/room"
	"glassbox/engine/trace"
)

// Record is one turn's steps. Each turn has its own timeline, so no game is long enough to fill one.
// Nothing about the word is on it until the turn is over.
type Record struct {
	Timeline *trace.Timeline
	Panels   []*trace.Track // the turn queue, the stroke stack, the score map and the ranking
	Turn     int

	Board *trace.Track // the drawing, and the game's own remarks

	strokes *trace.Track
}

// BoardState is a turn's drawing at one step.
type BoardState struct{ trace.State }

// Record is the turn's.
func (b BoardState) Record() *Record { return b.Track.Config.(*Record) }

// Strokes lists the lines to be seen, lowest first.
func (b BoardState) Strokes() (lines []*Stroke) {
	stack := ds.StackState{State: b.Record().strokes.At(b.View)}
	for i := stack.Len() - 1; i >= 0; i-- {
		stroke, ok := stack.Element(stack.At(i)).(*Stroke)
		if !ok || stroke.Op == "clear" {
			break
		}
		lines = append(lines, stroke)
	}
	slices.Reverse(lines)
	return lines
}

var (
	remark = trace.Remark("sketch")
	said   = &trace.Event{Say: "{0}"}
)

func (g *Game) timeline() *trace.Timeline {
	if g.Record == nil {
		return nil
	}
	return g.Record.Timeline
}

func (g *Game) startAction() {
	if tl := g.timeline(); tl != nil {
		tl.StartAction()
	}
}

func (g *Game) say(format string, args ...any) {
	if g.timeline() != nil {
		rec := g.Record.Board
		rec.Begin(remark)
		rec.Say(said, trace.Keep(rec, trace.Text(fmt.Sprintf(format, args...))))
	}
}

func (g *Game) makeStructures(tl *trace.Timeline) {
	table := ds.JavaDefaults[string]()
	table.Capacity = 8
	g.turns, g.strokes = ds.NewQueue[*Player](tl, "turns", max(4, len(g.joined))), ds.NewStack[*Stroke](tl, "strokes")
	g.scores, g.ranking = ds.NewHashMap[string, int](tl, "scores", table), ds.NewLinkedList[room.Standing](tl, "ranking")
}

// newPage gives a turn blank paper and, if the game is recorded, carries the other structures over to a new timeline.
func (g *Game) newPage() {
	g.wet, g.points, g.strokesMade = nil, 0, 0
	if g.Record == nil {
		g.strokes = ds.NewStack[*Stroke](nil, "strokes")
		return
	}
	tl, turns, scores, ranking := new(trace.Timeline), g.turns, g.scores, g.ranking
	g.makeStructures(tl)
	tl.Quietly(func() {
		for _, p := range turns.Items() {
			g.turns.Offer(p)
		}
		scores.Each(func(_ int, name string, score int) { g.scores.Put(name, score) })
		for _, standing := range ranking.Items() {
			g.ranking.Add(standing)
		}
	})
	if g.Record.Timeline != nil {
		g.Previous = g.Record
	}
	g.Record = &Record{
		Timeline: tl, Turn: g.turn, Board: tl.NewTrack("Sketch", "game"), strokes: g.strokes.Track(),
		Panels: []*trace.Track{g.turns.Track(), g.strokes.Track(), g.scores.Track(), g.ranking.Track()},
	}
	g.Record.Board.Config = g.Record
	g.startAction()
	g.say("Drawing %d begins.", g.turn)
}

// recordWordShuffle runs the turn's shuffle again, on the same words with the same seed, now that it can be shown.
func (g *Game) recordWordShuffle() {
	if tl := g.timeline(); tl != nil {
		tl.StartAction()
		g.say("The turn is over, so the shuffle that chose its words can be shown. The drawer was offered the last %d.", len(g.choices))
		g.shuffleWords(tl)
	}
}
