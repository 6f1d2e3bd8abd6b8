// Package svg writes scenes as SVG, with real text. What it writes is also safe to put inside an HTML page.
package svg

import (
	"bytes"
	"encoding/base64"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"strconv"
	"strings"

	"glassbox/visual/raster"
	"glassbox/visual/scene"
)

// Writer turns shapes into SVG, and keeps the pictures that it has encoded.
// The zero Writer is ready. It is not safe for concurrent use.
type Writer struct {
	pictures map[pictureKey][]string
}

type pictureKey struct {
	source scene.Source
	size   image.Point
}

// Page is what a whole document has besides its shapes.
type Page struct {
	Bounds             scene.Rect
	Background         color.NRGBA
	Title, Description string // for a screen reader
}

// Document is a whole SVG file.
func (w *Writer) Document(page Page, shapes []scene.Shape) string {
	r := page.Bounds
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="%s" role="img">`+"\n<title>%s</title>\n<desc>%s</desc>\n%s\n%s</svg>\n",
		number(r.W), number(r.H), viewBox(r), escape(page.Title), escape(page.Description), box(&scene.Shape{Rect: r, Fill: page.Background}), w.fragment(shapes))
}

func viewBox(r scene.Rect) string {
	return number(r.X) + " " + number(r.Y) + " " + number(r.W) + " " + number(r.H)
}

// fragment is the shapes' elements, one a line, for the inside of an <svg>. It needs no style sheet.
func (w *Writer) fragment(shapes []scene.Shape) string {
	var out strings.Builder
	for i := range shapes {
		out.WriteString(w.Element(&shapes[i]) + "\n")
	}
	return out.String()
}

// Element is one shape as one element.
func (w *Writer) Element(s *scene.Shape) string {
	switch s.Kind {
	case scene.Line:
		return line(s)
	case scene.Polygon:
		return polygon(s.Fill, s.Points)
	case scene.Text:
		return text(s)
	case scene.Image:
		return w.picture(s)
	default:
		return box(s)
	}
}

// box moves the outline in by half its width, as SVG centres it on the edge.
func box(s *scene.Shape) string {
	r, radius, rest := s.Rect, s.Radius, paint("fill", s.Fill)
	if s.Width > 0 && s.Stroke.A > 0 {
		r, radius = r.Inset(s.Width/2, s.Width/2), radius-s.Width/2
		rest += stroke(s)
	}
	if radius > 0 {
		rest = attribute("rx", radius) + rest
	}
	return "<rect" + place(r) + rest + "/>"
}

func line(s *scene.Shape) string {
	through, head := s.Points, ""
	if s.Arrow {
		end, triangle := s.Shaft()
		last := len(through) - 1
		through, head = append(through[:last:last], end), polygon(s.Stroke, triangle[:])
	}
	shaft := `<polyline points="` + points(through) + `" fill="none"` + stroke(s) + ` stroke-linecap="round" stroke-linejoin="round"/>`
	if head == "" {
		return shaft
	}
	return "<g>" + shaft + head + "</g>"
}

func polygon(fill color.NRGBA, corners []scene.Point) string {
	return `<polygon points="` + points(corners) + `"` + paint("fill", fill) + "/>"
}

// Arial and Courier New have the metrics of the embedded faces.
const (
	sans = ` font-family="Liberation Sans,Arial,sans-serif"`
	mono = ` font-family="Liberation Mono,Courier New,monospace"`
	bold = ` font-weight="bold"`
)

var faces = [scene.FontCount]string{
	scene.Regular: sans, scene.Bold: sans + bold, scene.Italic: sans + ` font-style="italic"`,
	scene.Mono: mono, scene.MonoBold: mono + bold,
}

func text(s *scene.Shape) string {
	style := faces[s.Font] + attribute("font-size", s.Size) + paint("fill", s.Fill)
	if strings.Contains(" "+s.Text, "  ") {
		style += ` xml:space="preserve"`
	}
	return "<text" + attribute("x", s.Rect.X) + attribute("y", scene.Round(s.Baseline())) + style + ">" + escape(s.Text) + "</text>"
}

func (w *Writer) picture(s *scene.Shape) string {
	key := pictureKey{s.Picture.Source, raster.Pixels(s.Rect).Size()}
	if key.size.X <= 0 || key.size.Y <= 0 {
		return "<g/>"
	}
	if w.pictures[key] == nil {
		const most = 8
		if w.pictures == nil || len(w.pictures) >= most {
			w.pictures = map[pictureKey][]string{}
		}
		for _, picture := range raster.Pictures(key.source, key.size, s.Radius) {
			var encoded bytes.Buffer
			_ = png.Encode(&encoded, picture) // it fails only on an empty picture
			w.pictures[key] = append(w.pictures[key], base64.StdEncoding.EncodeToString(encoded.Bytes()))
		}
	}
	return "<image" + place(s.Rect.Snap()) + ` href="data:image/png;base64,` + w.pictures[key][s.Picture.Index] + `"/>`
}

func place(r scene.Rect) string {
	return attribute("x", r.X) + attribute("y", r.Y) + attribute("width", max(0, r.W)) + attribute("height", max(0, r.H))
}

func stroke(s *scene.Shape) string {
	return paint("stroke", s.Stroke) + attribute("stroke-width", s.Width)
}

// Colour writes a colour as #rrggbb, without its opacity.
func Colour(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }

func paint(name string, c color.NRGBA) string {
	switch c.A {
	case 0:
		return " " + name + `="none"`
	case 255:
		return " " + name + `="` + Colour(c) + `"`
	}
	return " " + name + `="` + Colour(c) + `"` + attribute(name+"-opacity", float32(c.A)/255)
}

func points(all []scene.Point) string {
	pairs := make([]string, len(all))
	for i, p := range all {
		pairs[i] = number(p.X) + "," + number(p.Y)
	}
	return strings.Join(pairs, " ")
}

func attribute(name string, v float32) string { return " " + name + `="` + number(v) + `"` }

func number(v float32) string {
	return strconv.FormatFloat(math.Round(float64(v)*100)/100, 'f', -1, 64)
}

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text))
	return out.String()
}
