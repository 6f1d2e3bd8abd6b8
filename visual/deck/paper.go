package deck

import (
	"image"
	"image/color"
	"iter"
	"strconv"

	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

// PixelsPerPoint is the scale of pages that become PDF: 1920×1080 is the usual 13⅓ by 7½ inch slide.
const PixelsPerPoint = 2

const (
	paperMargin = 36 * PixelsPerPoint
	paperEm     = 10.5 * PixelsPerPoint
	handoutRows = 3
	handoutGap  = 10 * PixelsPerPoint
)

func (o Order) paperSize() image.Point {
	if o.Letter {
		return image.Pt(612, 792).Mul(PixelsPerPoint)
	}
	return image.Pt(595, 842).Mul(PixelsPerPoint)
}

// paperRoom is what lies inside the margins.
func (o Order) paperRoom() scene.Rect {
	return Page{Size: o.paperSize()}.Bounds().Inset(paperMargin, paperMargin)
}

// ForHandout is the order for the steps that go on a handout: they fit its cells, and spare the ink.
func (o Order) ForHandout() Order {
	if cell := o.paperRoom().Row(0, handoutRows, handoutGap); o.Panel == "" {
		o.Size = image.Pt(int(cell.W), int(cell.H))
	}
	th := *o.Theme
	th.Background, th.Bar, th.BarText, th.BarMuted, th.BarAccent = th.Card, th.Out.Fill, th.Text, th.Muted, th.Primary
	o.Theme = &th
	return o
}

// newPaper starts a sheet, with a title and its number at the foot.
func (o Order) newPaper(title string, number int) (Page, scene.Canvas) {
	c, room := scene.Canvas{Scene: new(scene.Scene), Theme: o.Theme, Em: paperEm}, o.paperRoom()
	page := Page{Words: Words{Title: title}, Size: o.paperSize(), Theme: o.Theme}
	foot, style := scene.R(room.X, room.Bottom()+0.3*c.Em, room.W, 1.2*c.Em), c.Style(scene.Regular, 0.85)
	c.Fill(0, page.Bounds(), 0, c.Theme.Card)
	foot.CutRight(c.Text(0, foot, scene.Right, style, c.Theme.Muted, "page "+strconv.Itoa(number)).W + c.Em)
	c.Text(0, foot, scene.Left, style, c.Theme.Muted, title)
	return page, c
}

// Handouts puts pages on paper, three to a sheet, or six if they are of one panel.
func Handouts(title string, o Order, pages iter.Seq[Page]) iter.Seq[Page] {
	columns := 1
	if o.Panel != "" {
		columns = 2
	}
	return func(yield func(Page) bool) {
		var paper Page
		var c scene.Canvas
		placed, each := 0, columns*handoutRows
		for page := range pages {
			if placed%each == 0 {
				if placed > 0 && !yield(paper) {
					return
				}
				paper, c = o.newPaper(title, placed/each+1)
			}
			cell := o.paperRoom().Row(placed%each/columns, handoutRows, handoutGap).Column(placed%columns, columns, handoutGap)
			size := page.Bounds()
			scale := min(1, cell.W/size.W, cell.H/size.H)
			c.Shapes = append(c.Shapes, moved(page.Shapes, scale, scene.Pt(cell.X, cell.Y))...)
			c.Box(0, scene.R(cell.X, cell.Y, size.W*scale, size.H*scale), 0, color.NRGBA{}, theme.Fade(c.Theme.Line, 0.6), 1)
			paper.Shapes, paper.Step = c.Shapes, page.Step
			placed++
		}
		yield(paper)
	}
}
