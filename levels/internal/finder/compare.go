package finder

import (
	"image"
	"math"
	"slices"
)

const maxShift = 4 // working pixels, each way

// smear is the share of nearby contrast that compression and rescaling may alter: in lightness, and in the two planes of colour.
var smear = [3]float32{0.06, 0.33, 0.33}

// plane is one number for each pixel.
type plane struct {
	w, h int
	at   []float32
}

func newPlane(w, h int) plane { return plane{w, h, make([]float32, w*h)} }

// channels gives red, green and blue for a part of a picture.
func channels(picture *image.RGBA, r image.Rectangle) (rgb [3]plane) {
	for c := range rgb {
		p := newPlane(r.Dx(), r.Dy())
		for y := range p.h {
			row := picture.Pix[picture.PixOffset(r.Min.X, r.Min.Y+y):]
			for x := range p.w {
				p.at[y*p.w+x] = float32(row[4*x+c])
			}
		}
		rgb[c] = p
	}
	return rgb
}

// blur weights each pixel and its neighbours 1, 2, 1, across and then down.
func (p plane) blur(spare plane) {
	for y := range p.h {
		row, out := p.at[y*p.w:][:p.w], spare.at[y*p.w:][:p.w]
		for x := range row {
			out[x] = row[max(x-1, 0)] + 2*row[x] + row[min(x+1, p.w-1)]
		}
	}
	for y := range p.h {
		above, row, below := spare.rows(y)
		for x := range row {
			p.at[y*p.w+x] = (above[x] + 2*row[x] + below[x]) / 16
		}
	}
}

func (p plane) rows(y int) (above, row, below []float32) {
	return p.at[max(y-1, 0)*p.w:][:p.w], p.at[y*p.w:][:p.w], p.at[min(y+1, p.h-1)*p.w:][:p.w]
}

// bestShift is where b has a's pixels. It matches slopes, which brightness barely alters.
func bestShift(a, b *image.RGBA) (best image.Point) {
	slope := func(p *image.RGBA, x, y int) (across, down int) {
		green := p.Pix[p.PixOffset(x, y)+1:]
		return int(green[4]) - int(green[0]), int(green[p.Stride]) - int(green[0])
	}
	least, inner := math.MaxInt, a.Rect.Intersect(b.Rect).Inset(maxShift+1)
	for dy := -maxShift; dy <= maxShift; dy++ {
		for dx := -maxShift; dx <= maxShift; dx++ {
			cost := 50 * (abs(dx) + abs(dy)) // a blank picture stays put
			for y := inner.Min.Y; y < inner.Max.Y; y += 3 {
				for x := inner.Min.X + y%5; x < inner.Max.X; x += 5 {
					ax, ay := slope(a, x, y)
					bx, by := slope(b, x+dx, y+dy)
					cost += min(abs(ax-bx)+abs(ay-by), 40)
				}
			}
			if cost < least {
				least, best = cost, image.Pt(dx, dy)
			}
		}
	}
	return best
}

func abs[T int | float32 | float64](v T) T { return max(v, -v) }

// matchBrightness gives a the brightness and contrast of b, by a line fitted ever more closely to the pixels that agree.
func matchBrightness(a, b plane) {
	gain, offset := 1.0, 0.0
	for _, tolerance := range []float64{40, 20, 10, 6} {
		var n, sx, sy, sxx, sxy float64
		for i := 0; i < len(a.at); i += 7 {
			x, y := float64(a.at[i]), float64(b.at[i])
			if abs(gain*x+offset-y) <= tolerance {
				n, sx, sy, sxx, sxy = n+1, sx+x, sy+y, sxx+x*x, sxy+x*y
			}
		}
		if n > 0 {
			const prior = 10 // pulls the gain of a flat picture toward 1
			gain = min(max((sxy-sx*sy/n+prior*n)/(sxx-sx*sx/n+prior*n), 0.75), 1.33)
			offset = (sy - gain*sx) / n
		}
	}
	// What was burnt out in either picture can't be compared.
	low, high := float32(max(0, offset)), float32(min(255, 255*gain+offset))
	for i := range a.at {
		a.at[i] = min(max(float32(gain)*a.at[i]+float32(offset), low), high)
		b.at[i] = min(max(b.at[i], low), high)
	}
}

// toLumaChroma converts in place, and smooths. JPEG keeps colour at half size, so that is smoothed more.
func toLumaChroma(p [3]plane, spare plane) {
	for i := range p[0].at {
		r, g, b := p[0].at[i], p[1].at[i], p[2].at[i]
		luma := 0.299*r + 0.587*g + 0.114*b
		p[0].at[i], p[1].at[i], p[2].at[i] = luma, 0.564*(b-luma), 0.713*(r-luma)
	}
	for _, c := range []int{0, 1, 1, 1, 1, 2, 2, 2, 2} {
		p[c].blur(spare)
	}
}

// contrast is the range of the values round a pixel.
func (p plane) contrast(x, y int) float32 {
	const reach = 4
	low, high := float32(math.MaxFloat32), float32(-math.MaxFloat32)
	for _, row := range [...]int{max(y-reach, 0), y, min(y+reach, p.h-1)} {
		for _, column := range [...]int{max(x-reach, 0), x, min(x+reach, p.w-1)} {
			v := p.at[row*p.w+column]
			low, high = min(low, v), max(high, v)
		}
	}
	return high - low
}

// addExcess adds the square of how far each pixel of either plane lies outside what the other has close by.
func addExcess(sum, a, b plane, smear float32) {
	for y := range a.h {
		aUp, aRow, aDown := a.rows(y)
		bUp, bRow, bDown := b.rows(y)
		for x := range aRow {
			gap := aRow[x] - bRow[x]
			if abs(gap) < 3 {
				continue
			}
			left, right := max(x-1, 0), min(x+1, a.w-1)
			sign := float32(math.Copysign(1, float64(gap)))
			aReach := max(0, sign*(aRow[x]-aRow[left]), sign*(aRow[x]-aRow[right]), sign*(aRow[x]-aUp[x]), sign*(aRow[x]-aDown[x]))
			bReach := max(0, sign*(bRow[left]-bRow[x]), sign*(bRow[right]-bRow[x]), sign*(bUp[x]-bRow[x]), sign*(bDown[x]-bRow[x]))
			excess := max(0, abs(gap)-min(aReach, bReach)-smear*min(a.contrast(x, y), b.contrast(x, y)))
			sum.at[y*a.w+x] += excess * excess
		}
	}
}

// compare gives how much each pixel differs, out of about 255, in the part of a that b has too.
func compare(a, b *image.RGBA) (change plane, origin image.Point) {
	shift := bestShift(a, b)
	shared := a.Rect.Intersect(b.Rect.Sub(shift))
	left, right := channels(a, shared), channels(b, shared.Add(shift))
	for c := range left {
		matchBrightness(left[c], right[c])
	}
	change = newPlane(shared.Dx(), shared.Dy())
	toLumaChroma(left, change)
	toLumaChroma(right, change)
	clear(change.at)
	for c := range left {
		addExcess(change, left[c], right[c], smear[c])
	}
	for i, square := range change.at {
		change.at[i] = float32(math.Sqrt(float64(square)))
	}
	return change, shared.Min
}

func (p plane) mean() float64 {
	sum := 0.0
	for _, v := range p.at {
		sum += float64(v)
	}
	return sum / float64(len(p.at))
}

// quantile is the value that a share of the pixels are under.
func (p plane) quantile(share float64) float32 {
	var sample []float32
	for i := 0; i < len(p.at); i += 23 {
		sample = append(sample, p.at[i])
	}
	slices.Sort(sample)
	return sample[int(share*float64(len(sample)))]
}
