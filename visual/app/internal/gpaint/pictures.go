package gpaint

import (
	"image"
	"slices"
	"sync"

	"gioui.org/f32"
	"gioui.org/op"
	"gioui.org/op/paint"

	"glassbox/engine/yield"
	"glassbox/visual/raster"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// keptSources is how many sets of pictures stay after they leave the screen.
const keptSources = 8

// pictures paints each source off the frame loop, at the exact size shown. Until that is ready it stretches the last size.
type pictures struct {
	wake  func()
	frame int

	mu      sync.Mutex
	sets    []*pictureSet
	working bool
}

type pictureSet struct {
	source       scene.Source
	images       []paint.ImageOp
	size, wanted image.Point
	radius       float32
	used         int
}

func (p *pictures) paint(ops *op.Ops, s *scene.Shape) {
	r := raster.Pixels(s.Rect)
	if r.Empty() {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	i := slices.IndexFunc(p.sets, func(set *pictureSet) bool { return set.source == s.Picture.Source })
	if i < 0 {
		i, p.sets = len(p.sets), append(p.sets, &pictureSet{source: s.Picture.Source})
	}
	set := p.sets[i]
	set.wanted, set.radius, set.used = r.Size(), s.Radius, p.frame
	if set.images == nil {
		fill(ops, r, theme.Fade(theme.RGB(0x808899), 0.2))
		return
	}
	picture := set.images[s.Picture.Index]
	stretch := f32.Pt(float32(r.Dx())/float32(set.size.X), float32(r.Dy())/float32(set.size.Y))
	defer op.Affine(f32.AffineId().Scale(f32.Point{}, stretch).Offset(f32.Pt(float32(r.Min.X), float32(r.Min.Y)))).Push(ops).Pop()
	picture.Add(ops)
	paint.PaintOp{}.Add(ops)
}

// sweep ends a frame: it forgets the sources unused for longest, and starts painting what is wanted.
func (p *pictures) sweep() {
	p.mu.Lock()
	defer p.mu.Unlock()
	slices.SortStableFunc(p.sets, func(a, b *pictureSet) int { return b.used - a.used })
	for len(p.sets) > keptSources && p.sets[len(p.sets)-1].used != p.frame {
		p.sets = slices.Delete(p.sets, len(p.sets)-1, len(p.sets))
	}
	p.frame++
	if !p.working && p.next() != nil {
		p.working = true
		go p.work()
	}
}

// next is a set that the latest frame showed at a size that it doesn't have.
func (p *pictures) next() *pictureSet {
	for _, set := range p.sets {
		if set.used >= p.frame-1 && set.size != set.wanted {
			return set
		}
	}
	return nil
}

func (p *pictures) work() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for set := p.next(); set != nil; set = p.next() {
		size, radius := set.wanted, set.radius
		p.mu.Unlock()
		yield.IfDue()
		var images []paint.ImageOp
		for _, picture := range raster.Pictures(set.source, size, radius) {
			toLinearBlending(picture)
			made := paint.NewImageOp(picture)
			made.Filter = paint.FilterNearest
			images = append(images, made)
		}
		p.mu.Lock()
		set.images, set.size = images, size
		p.mu.Unlock()
		p.wake()
		p.mu.Lock()
	}
	p.working = false
}

func (p *pictures) busy() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.working
}
