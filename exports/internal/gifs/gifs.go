// Package gifs animates pages as a GIF.
package gifs

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
	"image/gif"
	"io"
	"iter"
	"runtime"
	"slices"
	"sync"

	"glassbox/visual/deck"
	"glassbox/visual/raster"
	"glassbox/visual/scene"
)

// A step moves for as long as it does in the window. Delays are in hundredths of a second.
const (
	frames     = 6
	frameDelay = 7
)

// move is the way from one page to the next. Each is drawn and compressed by itself, so that all cores can work.
type move struct {
	from   []scene.Shape // nil for the first
	to     deck.Page
	blocks []byte // its frames, as they stand in the file
	err    error
}

// Write plays pages of one size, and starts again.
func Write(w io.Writer, pages iter.Seq[deck.Page]) error {
	queue := make(chan *move)
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			var c camera
			for m := range queue {
				m.blocks, m.err = c.film(m.from, m.to)
				m.from, m.to = nil, deck.Page{}
			}
		})
	}
	var moves []*move
	var last deck.Page
	for page := range pages {
		m := &move{from: last.Shapes, to: page}
		moves, last = append(moves, m), page
		queue <- m
	}
	close(queue)
	workers.Wait()

	file := binary.LittleEndian.AppendUint16(binary.LittleEndian.AppendUint16([]byte("GIF89a"), uint16(last.Size.X)), uint16(last.Size.Y))
	file = append(file, "\x00\x00\x00"+loopForever...)
	for _, m := range moves {
		if m.err != nil {
			return m.err
		}
		file = append(file, m.blocks...)
	}
	_, err := w.Write(append(file, ';'))
	return err
}

const (
	headerLength = 13 // without a palette for the whole file
	loopForever  = "!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
)

// camera has the two pictures that a worker needs, whatever the number of frames.
type camera struct {
	painter       raster.Painter
	shown, wanted *image.RGBA
}

func (c *camera) paint(dst *image.RGBA, page deck.Page, shapes []scene.Shape) {
	draw.Draw(dst, dst.Rect, image.NewUniform(page.Theme.Background), image.Point{}, draw.Src)
	c.painter.Draw(dst, shapes)
}

func (c *camera) film(from []scene.Shape, to deck.Page) ([]byte, error) {
	if c.shown == nil {
		c.shown, c.wanted = image.NewRGBA(image.Rectangle{Max: to.Size}), image.NewRGBA(image.Rectangle{Max: to.Size})
	}
	clip := gif.GIF{LoopCount: -1, Config: image.Config{Width: to.Size.X, Height: to.Size.Y}}
	add := func(frame *image.Paletted, delay int) {
		clip.Image, clip.Delay, clip.Disposal = append(clip.Image, frame), append(clip.Delay, delay), append(clip.Disposal, gif.DisposalNone)
	}
	if from == nil {
		clear(c.shown.Pix)
	} else {
		c.paint(c.shown, to, from)
		tween := scene.NewTween(from, to.Shapes)
		for n := 1; n < frames; n++ {
			c.paint(c.wanted, to, tween.At(nil, float32(n)/frames))
			add(change(c.shown, c.wanted, passing), frameDelay)
		}
	}
	c.paint(c.wanted, to, to.Shapes)
	add(change(c.shown, c.wanted, resting), readingTime(from, to.Shapes))

	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &clip); err != nil {
		return nil, err
	}
	return slices.Clone(file.Bytes()[headerLength : file.Len()-1]), nil
}

// readingTime is long enough to read the text that is new, within reason.
func readingTime(from, to []scene.Shape) int {
	const least, most, perLetter = 90, 800, 3
	old, letters := map[string]bool{}, 0
	for i := range from {
		old[from[i].Text] = true
	}
	for i := range to {
		if !old[to[i].Text] && to[i].Font != scene.Mono {
			letters += len(to[i].Text)
		}
	}
	return min(most, least+perLetter*letters/2)
}
