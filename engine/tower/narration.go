package tower

import "glassbox/engine/trace"

var (
	building, moving, undoing = trace.Remark("build"), trace.Remark("move"), trace.Remark("undo")

	towerReady    = &trace.Event{Say: "The tower has {0 block} in {1 layer}. Take one out, and it goes on top."}
	blockTaken    = &trace.Event{Say: "Slide block {0} out of slot {1} of layer {2}, which is layer {3} of the array."}
	blockRaised   = &trace.Event{Say: "The tower stands without block {0}. Carry it up to slot {1} of layer {2}."}
	blockLaid     = &trace.Event{Say: "Block {0} lands on top. Does the tower still balance?"}
	stood         = &trace.Event{Say: "The tower stands, so the score is {0}."}
	stoodForNext  = &trace.Event{Say: "The tower stands, which earns a point. Player {0} is next."}
	fellOnRemoval = &trace.Event{Say: "Without that block, layer {0} can't hold what is above it."}
	fellOnPlacing = &trace.Event{Say: "With that block on top, layer {0} can't hold what is above it."}
	fellByWobble  = &trace.Event{Say: "It balances, but the wobble rule gave this move a {0}% risk, and layer {1} gives way."}
	fallen        = &trace.Event{Say: "The tower falls, after {0 completed move}."}
	undone        = &trace.Event{Say: "Move {0} and its point are taken back, which leaves {1 undo}."}
	undoFallen    = &trace.Event{Say: "A fall can't be undone."}
	undoSpent     = &trace.Event{Say: "All three undos have been used."}
	undoNothing   = &trace.Event{Say: "There is no move to take back."}
)

// say shows the position, with a sentence.
func (g *Game) say(op *trace.Op, event *trace.Event, numbers ...int) {
	args := make([]trace.Value, len(numbers))
	for i, n := range numbers {
		args[i] = trace.Int(n)
	}
	g.board.Begin(op)
	g.board.Set(boardPosition, trace.Keep(g.board, g.now))
	g.board.Say(event, args...)
}
