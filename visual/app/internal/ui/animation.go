package ui

import (
	"slices"
	"time"

	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// Animation is a part of a screen that is built only when what it shows changes, and then moves from what was there before.
type Animation struct {
	what     any
	setting  setting
	to       *scene.Scene
	tween    scene.Tween
	shown    []scene.Shape
	start    time.Time
	duration time.Duration
	moving   bool
}

// setting is what the window decides. A change of it is not animated.
type setting struct {
	bounds scene.Rect
	em     float32
	theme  *theme.Theme
}

// Moving reports whether the part is between two scenes.
func (a *Animation) Moving() bool { return a.moving }

// Show adds the part to the frame. what is any comparable value that decides what build draws.
// It returns the scene that it is moving toward.
func (a *Animation) Show(f *Frame, what any, duration time.Duration, build func(c scene.Canvas)) *scene.Scene {
	if now := (setting{f.Bounds, f.Em, f.Theme}); a.to == nil || what != a.what || now != a.setting {
		var from []scene.Shape
		c := f.Canvas
		c.Scene = new(scene.Scene)
		if a.to != nil {
			from = a.to.Shapes
			c.Shapes = make([]scene.Shape, 0, len(from)+32)
		}
		if a.moving {
			from = slices.Clone(a.shown)
		}
		build(c)
		if a.moving = a.to != nil && now == a.setting && duration > 0 && !f.ReduceMotion; a.moving {
			a.tween, a.start, a.duration = scene.NewTween(from, c.Shapes), f.Now, duration
		}
		a.what, a.setting, a.to = what, now, c.Scene
	}
	// The first frame is already a little way in, so that a change is seen at once.
	const headStart = 16 * time.Millisecond
	if elapsed := f.Now.Sub(a.start) + headStart; a.moving && elapsed < a.duration {
		a.shown = a.tween.At(a.shown[:0], float32(elapsed)/float32(a.duration))
		f.Shapes = append(f.Shapes, a.shown...)
		f.WakeAt(f.Now)
	} else {
		a.moving, a.tween = false, scene.Tween{}
		f.Shapes = append(f.Shapes, a.to.Shapes...)
	}
	return a.to
}
