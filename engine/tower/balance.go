package tower

import (
	"iter"
	"math"
	"strconv"

	"glassbox/engine/trace"
)

// Reading is how one layer bears all that is above it. Lengths are in block widths from the tower's axis.
type Reading struct {
	Layer     int
	Mass      int        // the blocks above
	Centre    [2]float64 // their centre of mass
	Low, High [2]float64 // the edges of the layer's blocks
	Margin    float64    // from the centre to the nearest edge; negative if it is outside
	Tight     int        // the axis on which that edge lies
}

// Holds reports whether the centre of mass lies over the layer's blocks.
func (r Reading) Holds() bool { return r.Margin > 0 }

const halfWidth = Width / 2.0

// Readings is the balance scan: one pass from the top down, carrying the mass and the moment of all that is above.
func (b Blocks) Readings() iter.Seq[Reading] {
	return func(yield func(Reading) bool) {
		var mass int
		var moment [2]int
		for layer := len(b); layer >= 1; layer-- {
			if mass > 0 && !yield(b.bear(layer, mass, moment)) {
				return
			}
			for slot, block := range b[layer-1] {
				if block != 0 {
					mass++
					moment[Axis(layer)] += slot - 1
				}
			}
		}
	}
}

func (b Blocks) bear(layer, mass int, moment [2]int) Reading {
	across := Axis(layer)
	r := Reading{Layer: layer, Mass: mass, Margin: math.Inf(1), Low: [2]float64{-halfWidth, -halfWidth}, High: [2]float64{halfWidth, halfWidth}}
	r.Low[across], r.High[across] = halfWidth, -halfWidth // which, for an empty layer, nothing lies between
	for slot, block := range b[layer-1] {
		if block != 0 {
			r.Low[across], r.High[across] = min(r.Low[across], float64(slot)-halfWidth), float64(slot+1)-halfWidth
		}
	}
	for _, axis := range [2]int{across, 1 - across} {
		r.Centre[axis] = float64(moment[axis]) / float64(mass)
		if margin := min(r.Centre[axis]-r.Low[axis], r.High[axis]-r.Centre[axis]); margin < r.Margin {
			r.Margin, r.Tight = margin, axis
		}
	}
	return r
}

// Tightest is the reading with the least margin or, if the tower can't stand, the first that fails.
func (b Blocks) Tightest() Reading { return b.scan(func(Reading, bool) {}) }

func (b Blocks) scan(visit func(r Reading, tightest bool)) Reading {
	least := Reading{Margin: math.Inf(1)}
	for r := range b.Readings() {
		tighter := r.Margin < least.Margin
		if tighter {
			least = r
		}
		if visit(r, tighter); !r.Holds() {
			break
		}
	}
	return least
}

// The scan of a tower above narratedLayers checks every layer, but has a step only where the margin is the least so far.
const narratedLayers = 64

// weigh runs the scan on the record.
func weigh(rec *trace.Track, b Blocks) Reading {
	rec.Begin(scanOp)
	rec.Set(scanBlocks, trace.Keep(rec, b))
	least := b.scan(func(r Reading, tightest bool) {
		rec.Cost.Probes++
		if !rec.Recording() || len(b) > narratedLayers && !tightest {
			return
		}
		said := scanHeld
		if b[r.Layer-1] == (Layer{}) {
			said = scanEmpty
		} else if !r.Holds() {
			said = scanFailed
		}
		rec.Set(scanReached, trace.Int(r.Layer))
		rec.Say(said, trace.Slot(r.Layer), trace.Int(r.Mass), widths(rec, math.Abs(r.Margin)))
	})
	if least.Holds() {
		rec.Set(scanReached, trace.Int(1))
		rec.Say(scanStood, widths(rec, least.Margin), trace.Int(least.Layer))
	}
	return least
}

func widths(rec *trace.Track, length float64) trace.Value {
	return trace.Keep(rec, trace.Text(strconv.FormatFloat(length, 'f', 2, 64)))
}

const (
	scanBlocks trace.Field = iota
	scanReached
)

// ScanState is the latest balance scan at one step.
type ScanState struct{ trace.State }

// Blocks is the tower being scanned.
func (s ScanState) Blocks() Blocks {
	b, _ := s.Element(s.Get(scanBlocks)).(Blocks)
	return b
}

// Reached is the lowest layer checked so far.
func (s ScanState) Reached() int { return s.Get(scanReached).Index() }

var (
	scanOp = trace.NewOp("O(layers)", `
balance()
mass, moment ← those of the top layer
for each layer below it, going down
  centre ← moment ÷ mass
  if centre isn't over its blocks
    return falls @falls
  add its blocks to mass and moment @holds
return stands @stands`)

	scanHeld   = &trace.Event{At: "holds", Tone: trace.Look, Say: "Layer {0} carries {1 block}, whose centre of mass is {2} inside its nearest edge."}
	scanFailed = &trace.Event{At: "falls", Tone: trace.Bad, Say: "The centre of the {1 block} above layer {0} is {2} outside its edge."}
	scanEmpty  = &trace.Event{At: "falls", Tone: trace.Bad, Say: "Layer {0} is empty, so nothing holds the {1 block} above it."}
	scanStood  = &trace.Event{At: "stands", Say: "Every layer holds. The smallest margin is {0}, on layer {1}."}
)
