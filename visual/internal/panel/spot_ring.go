package panel

import (
	"image/color"

	"glassbox/visual/scene"
)

// PictureRing adds a ring with a white edge. Of one that would stick far out of its picture, it adds only the arcs inside.
func PictureRing(c scene.Canvas, key scene.Key, picture scene.Rect, centre scene.Point, radius float32, ink color.NRGBA) {
	edge := c.Hairline()
	if near := picture.Inset(radius-c.Em, radius-c.Em); near.Contains(centre) {
		c.Circle(key.N(0), centre, radius+edge, color.NRGBA{}, markWhite, c.Thick()+2*edge).Pop = true
		c.Circle(key.N(1), centre, radius, color.NRGBA{}, ink, c.Thick()).Pop = true
		return
	}
	arcs := arcsInside(picture, centre, radius-c.Thick()/2)
	for i, arc := range arcs {
		c.Line(key.With("edge").N(i), markWhite, c.Thick()+2*edge, arc...)
	}
	for i, arc := range arcs {
		c.Line(key.With("arc").N(i), ink, c.Thick(), arc...)
	}
}

func arcsInside(r scene.Rect, centre scene.Point, radius float32) (arcs [][]scene.Point) {
	steps := int(min(max(radius, 48), 360))
	var arc []scene.Point
	for i := 0; i <= steps; i++ {
		p := centre.Add(scene.Polar(radius, float32(i)/float32(steps)))
		if r.Contains(p) {
			arc = append(arc, p)
		}
		if !r.Contains(p) || i == steps {
			if len(arc) > 1 {
				arcs = append(arcs, arc)
			}
			arc = nil
		}
	}
	return arcs
}
