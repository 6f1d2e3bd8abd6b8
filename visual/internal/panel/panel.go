// Package panel turns a structure's state into shapes. A panel is a pure function
// of the state, the theme and a rectangle, and its work is proportional to what is visible.
//
// Each structure has one file here, which registers its drawing under its track's Kind.
package panel

import (
	"iter"

	"glassbox/engine/trace"
	"glassbox/visual/scene"
)

// Needs is the room that a panel asks for, with its title, in ems.
type Needs struct {
	Min   scene.Point // the least in which it is drawn; with less it folds into a strip
	Work  scene.Point // enough to show all that goes on while it is at work
	Alone scene.Point // if not zero, what it asks for in place of Work as the one subject of a slide
}

// design is how one kind of structure is shown.
type design struct {
	Needs
	bigO      string // its headline cost, shown while it is idle
	codeLines int    // of its longest pseudocode; 0 for as long as any
	// draw fills the room under the title. It must keep inside it, at any size from Min up.
	draw func(p pen, body scene.Rect)
	// describe says in one line what the structure holds, listing at most so many elements.
	describe func(s trace.State, most int) string
	// contents lets a graph watch the structure. It is nil for one that can't hold vertices.
	contents    func(s trace.State) (size int, elements iter.Seq[trace.Value])
	newestFirst bool // a search that keeps its frontier here is depth-first
}

// inOrder is the contents of a structure whose elements have indexes.
func inOrder(size int, at func(i int) trace.Value) (int, iter.Seq[trace.Value]) {
	return size, func(yield func(trace.Value) bool) {
		for i := range size {
			if !yield(at(i)) {
				return
			}
		}
	}
}

var designs = map[string]design{}

func register(kind string, d design) { designs[kind] = d }

// Has reports whether a track is a structure with a panel.
func Has(t *trace.Track) bool { return designs[t.Kind].draw != nil }

// NeedsOf is the room that a track's panel asks for.
func NeedsOf(t *trace.Track) Needs { return designs[t.Kind].Needs }

// Describe says what a structure holds, listing at most so many elements.
func Describe(s trace.State, most int) string {
	if s.Step < s.Track.Born() {
		return unmade
	}
	return designs[s.Track.Kind].describe(s, most)
}

// unmade stands in for a game's structure at the steps before it is made.
const unmade = "not made yet"

// Heights in ems.
const (
	titleHeight = 2.2
	// StripHeight is the least room for a folded panel.
	StripHeight = 1.9
)

// Draw adds a structure's panel, which fills r. The working one gets the blue outline.
func Draw(c scene.Canvas, s trace.State, r scene.Rect, working bool) {
	d, p := designs[s.Track.Kind], newPen(c, s)
	if r.W < d.Min.X*c.Em-1 || r.H < d.Min.Y*c.Em-1 {
		Strip(c, s, r, working)
		return
	}
	body := Card(c, p.key.With("card"), r, working)
	bigO := d.bigO
	if s.Active() {
		bigO = s.Latest().Op.BigO
	}
	title := body.CutTop(titleHeight * c.Em)
	c.Target(title, scene.TitleRole, s.Track.ID(), s.Track.Name)
	p.title(title, bigO)
	if s.Step < s.Track.Born() {
		p.note("unmade", body, scene.Centre, unmade)
		return
	}
	d.draw(p, body)
}

// Strip adds a folded panel: its title, and as much of its contents as fits in words.
func Strip(c scene.Canvas, s trace.State, r scene.Rect, working bool) {
	p := newPen(c, s)
	Card(c, p.key.With("card"), r, working)
	c.Target(r, scene.TitleRole, s.Track.ID(), s.Track.Name)
	room := r.Inset(0.7*c.Em, 0)
	summary := Describe(s, 12)
	if r.H >= 3*c.Em {
		room = scene.Around(room.Centre(), room.W, 2.6*c.Em)
		p.names(room.CutTop(1.35 * c.Em))
	} else {
		room.CutLeft(p.names(room) + c.Em)
	}
	if room.W > 4*c.Em {
		align := scene.Right
		if r.H >= 3*c.Em {
			align = scene.Left
		}
		c.Text(p.key.With("summary"), room, align, p.body(), c.Theme.Muted, summary)
	}
}

// Card adds a panel's background and returns the room inside it.
func Card(c scene.Canvas, key scene.Key, r scene.Rect, working bool) scene.Rect {
	edge, width := c.Theme.Border, c.Hairline()
	if working {
		edge, width = c.Theme.Primary, max(2, scene.Round(c.Em/7))
	}
	c.Box(key, r, scene.Round(0.6*c.Em), c.Theme.Card, edge, width)
	inside := r.Inset(0.8*c.Em, 0)
	inside.CutTop(0.2 * c.Em)
	inside.CutBottom(0.5 * c.Em)
	return inside
}

// title puts the kind and name on the left, and the big-O on the right if its first word, at least, fits.
func (p pen) title(r scene.Rect, bigO string) {
	r.CutLeft(p.names(r) + 0.6*p.Em)
	if p.bold().Width(bigO) > r.W {
		bigO = justBigO(bigO)
	}
	if p.bold().Width(bigO) <= r.W {
		p.Text(p.key.With("big-O"), r, scene.Right, p.bold(), p.Theme.Primary, bigO)
	}
}

// names writes the structure's kind and name, and returns their width.
func (p pen) names(r scene.Rect) float32 {
	left := r.X
	kind := p.Text(p.key.With("kind"), r, scene.Left, p.heading(), p.Theme.Text, p.Track.Kind)
	r.CutLeft(kind.W + 0.45*p.Em)
	return p.Text(p.key.With("name"), r.Move(0, 0.05*p.Em), scene.Left, p.body(), p.Theme.Muted, p.Track.Name).Right() - left
}
