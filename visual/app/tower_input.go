package app

import (
	"slices"
	"time"

	"gioui.org/io/pointer"

	"glassbox/engine/tower"
	"glassbox/engine/trace"
	"glassbox/visual/app/internal/ui"
	"glassbox/visual/internal/panel"
	"glassbox/visual/scene"
)

const (
	towerID  = "tower"
	turnTime = 250 * time.Millisecond
)

// towerInput picks blocks with the pointer or the arrow keys, and turns the tower.
type towerInput struct {
	move func(tower.Move)

	view    panel.TowerView
	picture panel.TowerPicture
	now     tower.Position // as drawn
	rule    tower.Rule
	present bool // the board shows the game as it is, so its blocks can be picked

	turn, turnFrom float32 // in turns
	turnedAt       time.Time
	pointer        scene.Point
	pressed        scene.Point
	dragged        bool
}

func (in *towerInput) options(f *ui.Frame, s *stepper) panel.BoardOptions {
	options := panel.BoardOptions{Turn: in.turn, Input: in.view}
	if t := float32(f.Now.Sub(in.turnedAt)) / float32(turnTime); t < 1 && !f.ReduceMotion {
		options.Turn = in.turnFrom + (in.turn-in.turnFrom)*t*(2-t)
		f.WakeAt(f.Now)
	}
	board := s.layout.Board
	if board.Track == nil || board.Rect.Empty() {
		return options
	}
	state := tower.BoardState{State: board.Track.At(trace.View{Step: s.poseStep(f)})}
	in.picture, in.now, in.rule = panel.LayOutTower(f.Canvas, state.State, board.Rect, options), state.Position(), state.Setup().Rule
	in.present = state.Latest().Number == board.Track.At(trace.View{Step: board.Track.Timeline().Len()}).Latest().Number && !in.now.Fallen
	if at := f.Pointer(); !f.Focused(towerID) || at != in.pointer && f.Hovered(towerID) {
		if in.view.Picked = (tower.Place{}); f.Hovered(towerID) && !in.dragged {
			in.view.Picked = in.picture.PlaceAt(at)
		}
	}
	in.pointer = f.Pointer()
	view := in.view
	if !in.present || in.now.Blocks.At(view.Picked) == 0 {
		view.Picked = tower.Place{}
	}
	options.Input = view
	return options
}

func (in *towerInput) controls(f *ui.Frame, s *stepper) {
	r, em := s.layout.Board.Rect, f.Em
	if r.Empty() {
		return
	}
	control := ui.Control{
		ID: towerID, Rect: r, Cursor: pointer.CursorGrab,
		Press: func(at scene.Point) { in.pressed, in.dragged = at, false },
		Drag: func(at scene.Point) {
			if in.dragged = in.dragged || at.Sub(in.pressed).Len() > 0.6*em; in.dragged {
				in.turn, in.pressed = in.turn-(at.X-in.pressed.X)/r.W/2, at
			}
		},
		Click: func() { in.click(s) },
		Scroll: func(by float32) {
			in.view.Picked = tower.Place{} // or the picture would keep it in sight
			in.scroll(int(max(-3, min(by, 3))))
		},
		Key: func(chord string) bool { return in.key(f, s, chord) },
	}
	if in.view.Picked.Layer > 0 {
		control.Cursor = pointer.CursorPointer
	}
	f.Control(control)
	f.Bind("Turn the tower left", func() { in.turnBy(s.app.now, 1) }, "Q")
	f.Bind("Turn the tower right", func() { in.turnBy(s.app.now, -1) }, "E")
	f.Bind("Where the block lands", in.nextLanding, "W")
}

func (in *towerInput) click(s *stepper) {
	place := in.picture.PlaceAt(in.pressed)
	switch {
	case in.dragged:
		in.dragged = false
	case place.Layer > 0 && in.now.Blocks.At(place) == 0:
		in.view.Landing = place.Slot
	case place.Layer > 0:
		in.take(s, place)
	}
}

// take plays a block. On a board that shows the past it only returns to the present, as the block may have moved since.
func (in *towerInput) take(s *stepper, from tower.Place) {
	if !in.present {
		s.keepUp()
		return
	}
	in.view.Picked = from
	m := in.view.Move(in.now.Blocks)
	in.view.Landing = 0
	in.move(m)
}

func (in *towerInput) turnBy(now time.Time, way float32) {
	in.turnFrom, in.turn, in.turnedAt = in.turn, in.turn+way/4, now
}

func (in *towerInput) nextLanding() {
	if in.present {
		free := in.now.Blocks.FreeSlots()
		in.view.Landing = free[(slices.Index(free, in.view.Move(in.now.Blocks).To)+1)%len(free)]
	}
}

// scroll shows lower layers, or for a negative number higher ones.
func (in *towerInput) scroll(layers int) {
	first, last := in.picture.InSight()
	in.view.Scroll = max(0, len(in.now.Blocks)-last+min(layers, first-1))
}

func (in *towerInput) key(f *ui.Frame, s *stepper, chord string) bool {
	if in.now.Fallen {
		return false
	}
	picked := in.view.Picked
	if picked.Layer == 0 {
		_, last := in.picture.InSight()
		picked = tower.Place{Layer: last + 1, Slot: 1}
	}
	right := -1
	if in.picture.SlotsRunRight(picked.Layer) {
		right = 1
	}
	switch chord {
	case "Up", "Down", "Shift+Up", "Shift+Down":
		picked.Layer += map[string]int{"Up": 1, "Down": -1, "Shift+Up": 10, "Shift+Down": -10}[chord]
		in.pick(picked, 0)
	case "Left":
		in.pick(picked, -right)
	case "Right":
		in.pick(picked, right)
	case "Enter":
		if in.view.Picked.Layer > 0 {
			in.take(s, picked)
		}
	case "Esc":
		f.Focus("")
	case "Space":
		s.cursor.TogglePlay(s.app.now)
	default:
		return false
	}
	return true
}

// pick selects the next block one way along a layer or, with no way, the one nearest a slot, and brings it into sight.
func (in *towerInput) pick(p tower.Place, way int) {
	p.Layer = max(1, min(p.Layer, in.now.Blocks.HighestOpen(in.rule)))
	offsets := []int{way, 2 * way, 0}
	if way == 0 {
		offsets = []int{0, 1, -1}
	}
	for _, by := range offsets {
		if next := (tower.Place{Layer: p.Layer, Slot: p.Slot + by}); in.now.Blocks.At(next) != 0 {
			in.view.Picked = next
			break
		}
	}
	first, last := in.picture.InSight()
	in.scroll(max(0, first-p.Layer) - max(0, p.Layer-last))
}
