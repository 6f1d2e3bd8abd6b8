package plot

import (
	"math"
	"strconv"

	"glassbox/engine/growth"
)

// axis maps values from lo to hi onto the fractions 0 to 1.
type axis struct {
	lo, hi float64
	log    bool
	ticks  []float64
}

// newAxis covers least to most with at most so many round ticks. A linear axis includes 0.
// One that is asked to be logarithmic is linear if it has to show 0 or less.
func newAxis(least, most float64, log bool, room int) axis {
	room = max(2, room)
	if log && least > 0 {
		return logAxis(least, most, room)
	}
	lo, hi := min(0, least), max(0, most)
	if hi-lo < 1e-300 {
		hi = 1
	}
	step := roundStep((hi - lo) / float64(room-1))
	a := axis{lo: math.Floor(lo/step) * step, hi: math.Ceil(hi/step-1e-9) * step}
	for i := math.Floor(lo / step); i*step <= a.hi+step/2; i++ {
		a.ticks = append(a.ticks, i*step)
	}
	return a
}

// roundStep is the least of 1, 2 or 5 times a power of ten that is at least step.
func roundStep(step float64) float64 {
	unit := math.Pow(10, math.Floor(math.Log10(step)))
	for _, multiple := range []float64{1, 2, 5} {
		if multiple*unit >= step*(1-1e-9) {
			return multiple * unit
		}
	}
	return 10 * unit
}

func logAxis(least, most float64, room int) axis {
	first, last := int(math.Floor(math.Log10(least)+1e-9)), int(math.Ceil(math.Log10(most)-1e-9))
	last = max(last, first+1)
	a := axis{lo: math.Pow10(first), hi: math.Pow10(last), log: true}
	if last > first+2 && most < a.hi/3 { // most of another decade would be empty
		a.hi, last = 1.25*most, last-1
	}
	for power, every := first, (last-first+room-2)/(room-1); power <= last; power += every {
		a.ticks = append(a.ticks, math.Pow10(power))
		if power < last && 3*(last-first) < room-1 {
			a.ticks = append(a.ticks, 2*math.Pow10(power), 5*math.Pow10(power))
		}
	}
	return a
}

func (a axis) fraction(v float64) float64 {
	if a.log {
		return math.Log(v/a.lo) / math.Log(a.hi/a.lo)
	}
	return (v - a.lo) / (a.hi - a.lo)
}

func (a axis) value(fraction float64) float64 {
	if a.log {
		return a.lo * math.Pow(a.hi/a.lo, fraction)
	}
	return a.lo + fraction*(a.hi-a.lo)
}

// tickLabel is short: 0.5, 200, 1k, 2.5M, 1e12.
func tickLabel(v float64) string {
	switch size := math.Abs(v); {
	case size >= 1e12:
		return strconv.FormatFloat(v, 'g', 3, 64)
	case size >= 1e9:
		return growth.Number(v/1e9) + "B"
	case size >= 1e6:
		return growth.Number(v/1e6) + "M"
	case size >= 1e3:
		return growth.Number(v/1e3) + "k"
	}
	return strconv.FormatFloat(v, 'g', 3, 64)
}
