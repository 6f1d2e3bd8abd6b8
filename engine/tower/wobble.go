package tower

import (
	"encoding/binary"
	"hash/fnv"
	"math"
	"math/rand/v2"
)

// Wobble is a game rule, not physics. Its constants come from the simulation in wobble_test.go.
const (
	usualMargin = 0.5 // under a block at the side of the top layer, or on a layer that has lost a side block
	baseHazard  = 0.008
	marginPower = 8
	heightPower = 2
)

// Forecast is what a move would do.
type Forecast struct {
	Margin float64 // the least, with the block out or on top
	Risk   float64 // the chance of a fall, from 0 to 1
}

// Forecast weighs a move that has passed [Blocks.Check].
func (b Blocks) Forecast(m Move, wobble bool) Forecast {
	out := b.with(m.From, 0)
	placed := out.with(Place{b.Landing(), m.To}, b.At(m.From))
	f := Forecast{Margin: min(out.Tightest().Margin, placed.Tightest().Margin)}
	if f.Margin <= 0 {
		f.Risk = 1
	} else if wobble {
		hazard := baseHazard * math.Pow(usualMargin/f.Margin, marginPower) * math.Pow(float64(len(placed))/UsualLayers, heightPower)
		f.Risk = min(0.99, 1-math.Exp(-hazard))
	}
	return f
}

// roll is a number from 0 up to 1 that depends only on the seed, the tower's shape and the block taken, so undoing can't change it.
func (b Blocks) roll(seed int64, from Place) float64 {
	shape := binary.BigEndian.AppendUint32(nil, uint32(from.Layer*Width+from.Slot))
	for _, layer := range b {
		for _, block := range layer {
			shape = append(shape, byte(min(block, 1)))
		}
	}
	sum := fnv.New64a()
	sum.Write(shape)
	return rand.New(rand.NewPCG(uint64(seed), sum.Sum64())).Float64()
}
