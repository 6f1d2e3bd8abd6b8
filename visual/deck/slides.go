package deck

import (
	"slices"

	"glassbox/lessons/lesson"
	"glassbox/visual/internal/slide"
	"glassbox/visual/scene"
)

// pager turns the pages of long slides as a clicker would, so that every row is seen and few are repeated.
type pager struct {
	slide      int
	first, end int // the rows last shown
}

// pages sets a beat's text on as many copies of a sheet as it needs.
func (p *pager) pages(l *lesson.Lesson, s sheet, step int, isLast bool, area scene.Rect, words Words) (pages []Page) {
	beat := l.Beats[step-1]
	if beat.Slide != p.slide {
		*p = pager{slide: beat.Slide}
	}
	words.Title += ": " + l.Slides[beat.Slide].Title
	if words.Sentence == "" && len(words.States) == 0 {
		words.Sentence = l.Slides[beat.Slide].Title
	}
	column := slide.Set(s.Canvas, l, beat, area.W, slide.Options{})
	var footer scene.Rect
	if column.Height() > area.H {
		footer = area.CutBottom(1.3 * s.Em)
	}
	following, running := column.Following(p.first, area.H)
	last := column.Last(area.H)
	if p.first = min(p.end, last); running {
		p.first = following
	}
	for under := s.Shapes; ; p.first = min(p.end, last) {
		s.Scene = &scene.Scene{Shapes: slices.Clone(under)}
		column.Draw(s.Canvas, area, p.first)
		p.end = column.End(p.first, area.H)
		if p.first > 0 {
			s.Text(scene.Key(0).With("continued"), footer, scene.Left, s.Style(scene.Italic, 1), s.Theme.Muted, "continued")
		}
		if p.end < column.Len() {
			s.Text(scene.Key(0).With("more"), footer, scene.Right, s.Style(scene.Italic, 1), s.Theme.Muted, "more follows")
		}
		pages = append(pages, s.page(step, words))
		if p.end == column.Len() || running && !isLast && l.Beats[step].Part == beat.Part {
			return pages
		}
	}
}
