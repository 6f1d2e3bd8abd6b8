package exports

import (
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"

	"glassbox/exports/internal/gifs"
	"glassbox/exports/internal/pdfs"
	"glassbox/exports/internal/site"
	"glassbox/visual/deck"
	"glassbox/visual/raster"
	"glassbox/visual/svg"
)

func writeSVG(j *job) error {
	var writer svg.Writer
	return j.stills(func(w io.Writer, p deck.Page) error {
		_, err := io.WriteString(w, writer.Document(svg.Page{Bounds: p.Bounds(), Background: p.Theme.Background, Title: p.Title, Description: p.Description()}, p.Shapes))
		return err
	})
}

func writePNG(j *job) error {
	var painter raster.Painter
	return j.stills(func(w io.Writer, p deck.Page) error {
		return encodePNG(w, painter.Paint(p.Size, p.Theme.Background, p.Shapes))
	})
}

func writeGIF(j *job) error {
	return j.add(j.Path, func(w io.Writer) error { return gifs.Write(w, j.eachPage) })
}

func writePDF(j *job) error {
	return j.add(j.Path, func(w io.Writer) error { return pdfs.Write(w, j.deck.Title, j.eachPage) })
}

func writeHTML(j *job) error {
	return j.add(j.Path, func(w io.Writer) error { return site.Write(w, j.deck, j.Order, j.alone, j.reach) })
}

// stills writes a file for each page. Nobody named the numbered ones, so they replace nothing unasked,
// except as the further pages of a file that is itself being replaced.
func (j *job) stills(write func(io.Writer, deck.Page) error) error {
	replace := j.Replace || j.From == j.To && exists(j.Path)
	for page := range j.eachPage {
		path := j.pathOf(page)
		if !replace && exists(path) {
			return fmt.Errorf("a numbered %w: %s", fs.ErrExist, filepath.Base(path))
		}
		if err := j.add(path, func(w io.Writer) error { return write(w, page) }); err != nil {
			return err
		}
	}
	return nil
}

// pathOf numbers the files of a range by step, and a long slide's further pages after that, so that they sort in order.
func (j *job) pathOf(page deck.Page) string {
	ending := filepath.Ext(j.Path)
	name := strings.TrimSuffix(j.Path, ending)
	if j.From != j.To {
		name += fmt.Sprintf("-%0*d", max(3, len(strconv.Itoa(j.To))), page.Step)
	}
	if page.More > 0 {
		name += fmt.Sprintf("_%02d", page.More+1)
	}
	return name + ending
}
