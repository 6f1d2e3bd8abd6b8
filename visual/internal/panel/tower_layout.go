package panel

import (
	"slices"

	"glassbox/engine/tower"
	"glassbox/engine/trace"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// Lengths in block widths.
const (
	tableRadius = 4.5
	towerSpan   = 10.4 // across the picture, with room for a block that is out and for the lean
	towerDepth  = 3.3  // down the picture, beyond the layers: the table in front, and the top behind
	thickness   = 0.6  // of a block, unless the tower is squeezed
	mostLean    = 0.45 // of the top of a standing tower
	headroom    = 3    // layers, for a block on its way
)

// TowerPicture is where a tower's blocks are on the screen.
type TowerPicture struct {
	camera
	now           tower.Position
	setup         *tower.Setup
	view          TowerView
	playing       bool
	room, caption scene.Rect
	first, last   int           // the layers in sight; last may be above the top
	lean          []scene.Point // of each layer in sight
}

// LayOutTower fits a tower in r. A tall one gets thinner layers and, when they would be too thin to pick, shows only some.
func LayOutTower(c scene.Canvas, s trace.State, r scene.Rect, options BoardOptions) TowerPicture {
	b := tower.BoardState{State: s}
	t := TowerPicture{now: b.Position(), setup: b.Setup(), room: r.Inset(0.6*c.Em, 0.6*c.Em)}
	if t.view, t.playing = options.Input.(TowerView); t.playing && t.room.H > 15*c.Em {
		t.caption = t.room.CutBottom(3.4 * c.Em)
		t.room.CutBottom(0.3 * c.Em)
	}
	t.playing = t.playing && !t.now.Fallen
	height := len(t.now.Blocks)
	rows := float32(height + headroom)
	// Above this scale a block's faces would be too large for the window's quick way of drawing.
	const largestScale, leastPitch = 62, 0.5
	t.scale = min(largestScale, t.room.W/towerSpan, t.room.H/(towerDepth+min(rows, 24)*thickness))
	tall := t.room.H - towerDepth*t.scale
	t.pitch = min(thickness*t.scale, max(leastPitch*c.Em, tall/rows))
	shown := max(1, min(height, int(tall/t.pitch+0.01)-headroom))
	top := t.topInSight(shown)
	if t.first, t.last = top-shown+1, top; top == height {
		t.last++
	}
	spare := tall - float32(shown+headroom)*t.pitch
	t.origin = scene.Pt(t.room.Centre().X, t.room.Bottom()-(tableRadius*tilt+0.35)*t.scale-max(0, spare)/2)
	t.turn = 0.11 + options.Turn
	t.bend()
	return t
}

// topInSight is the highest of so many layers: where the player has scrolled to, unless that hides
// the picked block, the one on its way or the layer that gave way.
func (t TowerPicture) topInSight(shown int) int {
	height := len(t.now.Blocks)
	top := max(shown, height-t.view.Scroll)
	if picked := t.view.Picked; t.playing && t.now.Blocks.At(picked) != 0 {
		top = max(picked.Layer, min(top, picked.Layer+shown-1))
	}
	if focus := max(t.now.Hand.At.Layer, t.now.Broken); focus > 0 && (focus > top || focus <= top-shown) {
		top = focus + shown/2
	}
	return max(shown, min(top, height))
}

// InSight is the lowest and highest layers that are shown.
func (t TowerPicture) InSight() (first, last int) { return t.first, min(t.last, len(t.now.Blocks)) }

// bend leans each layer toward the side on which its load is off the middle of its blocks. Above a layer that gives way, the tower tips.
func (t *TowerPicture) bend() {
	strain := make([]scene.Point, t.last-t.first+1)
	for r := range t.now.Blocks.Readings() {
		if r.Layer >= t.first && r.Layer <= t.last {
			off := func(axis int) float32 { return float32(r.Centre[axis] - (r.Low[axis]+r.High[axis])/2) }
			strain[r.Layer-t.first] = t.ground(scene.Pt(off(0), off(1)))
		}
	}
	t.lean = make([]scene.Point, len(strain))
	var slope scene.Point
	var widest float32
	for i := 1; i < len(strain); i++ {
		slope = slope.Add(strain[i-1].Mul(0.035))
		t.lean[i] = t.lean[i-1].Add(slope)
		widest = max(widest, t.lean[i].Len())
	}
	broken := max(0, min(t.now.Broken-t.first, len(strain)-1))
	way := scene.Pt(1, 0)
	if strain[broken].X < 0 {
		way.X = -1
	}
	for i := range t.lean {
		t.lean[i] = t.lean[i].Mul(mostLean / (mostLean + widest))
		if t.now.Broken > 0 && i > broken {
			t.lean[i] = t.lean[i].Add(way.Mul(min(0.3*float32(i-broken), 1.9*float32(i-broken)/float32(len(strain)-broken))))
		}
	}
}

// solid is a block in its place.
func (t TowerPicture) solid(p tower.Place, block int) solid {
	across, along := t.ground(scene.Pt(1, 0)), t.ground(scene.Pt(0, 1))
	if tower.Axis(p.Layer) == 1 {
		across, along = along, across
	}
	if along.Y < 0 {
		along = along.Mul(-1)
	}
	i := p.Layer - t.first
	s := solid{block: block, centre: across.Mul(float32(p.Slot - 1)).Add(t.lean[i]), along: along, height: float32(i), wood: woods[(block*block+block/3)%len(woods)]}
	if i > 0 {
		s.slope = t.lean[i].Sub(t.lean[i-1]).Mul(1.5)
	}
	return s
}

var pickedWood = theme.RGB(0x6DB3FF)

// solids lists the blocks in sight, in the order to draw them.
func (t TowerPicture) solids() []solid {
	var standing, fallen []solid
	hand := t.now.Hand
	for layer := t.first; layer <= t.last; layer++ {
		var row []solid
		for slot := range tower.Width {
			p := tower.Place{Layer: layer, Slot: slot}
			if block := t.now.Blocks.At(p); block != 0 {
				if row = append(row, t.solid(p, block)); t.playing && p == t.view.Picked {
					row[len(row)-1].wood = pickedWood
				}
			} else if p == hand.At {
				row = append(row, t.solid(p, hand.Block))
			}
		}
		backToFront(row)
		for _, s := range row {
			if s.block == hand.Block && hand.Raised {
				s.height += 1.4
			} else if s.block == hand.Block {
				s.centre = s.centre.Add(s.along.Mul(3.05))
			}
			if t.now.Fallen && (layer >= t.now.Broken || s.block == hand.Block) {
				fallen = append(fallen, s)
			} else {
				standing = append(standing, s)
			}
		}
	}
	behind, before := t.heap(fallen)
	return slices.Concat(behind, standing, before)
}

// heap strews blocks round the foot of the tower, in courses that each rest on the one below.
func (t TowerPicture) heap(fallen []solid) (behind, before []solid) {
	const course = 11
	for from := 0; from < len(fallen); from += course {
		blocks, level := fallen[from:min(from+course, len(fallen))], float32(from/course)
		for i := range blocks {
			s := &blocks[i]
			jitter := func(n int) float32 { return float32(scene.Key(s.block).N(n).N(n)%1000)/1000 - 0.5 }
			bearing := (float32(i) + 0.45*level + 0.6*jitter(0)) / float32(len(blocks))
			s.centre = t.ground(scene.Polar(max(2.5, 3.1-0.15*level)+0.4*jitter(1), bearing))
			s.along = t.ground(scene.Polar(1, bearing+0.25+0.26*jitter(2)))
			s.height, s.slope = min(level*0.6, float32(t.last-t.first)/2), scene.Point{}
		}
		backToFront(blocks)
		for _, s := range blocks {
			if s.centre.Y < 0 {
				behind = append(behind, s)
			} else {
				before = append(before, s)
			}
		}
	}
	return behind, before
}

func (t TowerPicture) landingPlaces() (places []tower.Place) {
	if layer := t.now.Blocks.Landing(); layer <= t.last && t.now.Hand.Block == 0 && t.now.Broken == 0 {
		for _, slot := range t.now.Blocks.FreeSlots() {
			places = append(places, tower.Place{Layer: layer, Slot: slot})
		}
	}
	return places
}

// PlaceAt is the free slot on top, or else the block, that is seen at a point; or the zero Place.
func (t TowerPicture) PlaceAt(at scene.Point) tower.Place {
	if found := t.nearestAt(at, t.landingPlaces()); found.Layer > 0 {
		return found
	}
	for layer := t.last; layer >= t.first; layer-- {
		var places []tower.Place
		for slot := range tower.Width {
			if p := (tower.Place{Layer: layer, Slot: slot}); t.now.Blocks.At(p) != 0 {
				places = append(places, p)
			}
		}
		if found := t.nearestAt(at, places); found.Layer > 0 {
			return found
		}
	}
	return tower.Place{}
}

func (t TowerPicture) nearestAt(at scene.Point, places []tower.Place) (found tower.Place) {
	var depth float32
	for _, p := range places {
		if s := t.solid(p, 0); t.faces(s).covers(at) && (found.Layer == 0 || s.centre.Y > depth) {
			found, depth = p, s.centre.Y
		}
	}
	return found
}

// SlotsRunRight reports whether a layer's slots are seen from left to right.
func (t TowerPicture) SlotsRunRight(layer int) bool {
	return t.ground([2]scene.Point{{X: 1}, {Y: 1}}[tower.Axis(layer)]).X >= 0
}
