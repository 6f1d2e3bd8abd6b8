// Package exports saves steps, plots and records as files. The same input always gives the same bytes.
package exports

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io/fs"
	"iter"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"glassbox/engine/growth"
	"glassbox/engine/yield"
	"glassbox/visual/deck"
	"glassbox/visual/plot"
	"glassbox/visual/theme"
)

// format is one kind of file.
type format struct {
	write     func(*job) error
	size      image.Point // unless the order has one; zero if it has no use for one
	mostSteps int         // 0 for no limit
	still     bool        // a file holds one page
}

var fullHD = image.Pt(1920, 1080)

var formats = map[string]format{
	".svg":  {writeSVG, fullHD, 1000, true},
	".png":  {writePNG, fullHD, 1000, true},
	".gif":  {writeGIF, image.Pt(1280, 720), 1000, false},
	".pdf":  {writePDF, fullHD, 2000, false},
	".html": {write: writeHTML, mostSteps: 5000},
	".csv":  {write: writeStepsCSV},
}

var plotEndings = []string{".csv", ".pdf", ".png", ".svg"}

// job is an export under way.
type job struct {
	deck.Order
	*staging
	ctx      context.Context
	deck     deck.Deck
	alone    *deck.Alone // nil unless one panel was asked for
	pages    iter.Seq[deck.Page]
	progress func(done, total int)
}

// Check finds what is wrong with an order, as far as can be told without its deck.
func Check(o deck.Order) error {
	if err := checkEnding(o.Path, slices.Sorted(maps.Keys(formats))); err != nil {
		return err
	}
	switch ending := endingOf(o.Path); {
	case o.Form != deck.Slides && ending != ".pdf":
		return errors.New("a handout, a worksheet or its answers must be a .pdf")
	case o.Form >= deck.Worksheet && (o.Panel != "" || o.From != 0 || o.To != 0):
		return errors.New("a worksheet and its answers cover the whole lesson, so they take no steps and no panel")
	}
	return checkSizeAndPlace(o)
}

// Steps saves a deck, and gives the paths that it wrote. If it fails or is cancelled, it has changed no file.
// The error is an [fs.ErrExist] if a numbered file is in the way and the order doesn't say to replace it.
// It calls progress, unless that is nil, as it comes to each step.
func Steps(ctx context.Context, d deck.Deck, o deck.Order, progress func(done, total int)) ([]string, error) {
	if err := Check(o); err != nil {
		return nil, err
	}
	if o.Theme == nil {
		o.Theme = theme.Light
	}
	f, j := formats[endingOf(o.Path)], &job{Order: o, ctx: ctx, deck: d, progress: progress}
	if err := j.plan(f); err != nil {
		return nil, err
	}
	return j.run(f.write)
}

// plan fills in what the order leaves open, and chooses the pages.
func (j *job) plan(f format) (err error) {
	if j.Form >= deck.Worksheet {
		pages, err := j.deck.Worksheet(j.Order)
		j.pages, j.progress = slices.Values(pages), nil
		return err
	}
	if err := j.chooseSteps(f); err != nil {
		return err
	}
	if j.Form == deck.Handout {
		j.Order = j.ForHandout()
	}
	if j.Panel != "" {
		if j.alone, err = j.deck.Alone(j.Order, !f.still && f.size != image.Point{}); err != nil {
			return err
		}
	}
	if j.Size == (image.Point{}) {
		j.Size = f.size
	}
	if j.pages = j.deck.Pages(j.Order); j.alone != nil {
		j.pages = j.alone.Pages()
	}
	if j.Form == deck.Handout {
		j.pages = deck.Handouts(j.deck.Title, j.Order, j.pages)
	}
	return nil
}

func (j *job) chooseSteps(f format) error {
	last := j.deck.Len()
	if j.From == 0 && j.To == 0 {
		if j.From, j.To = 1, last; f.still {
			j.From = last
		}
	}
	most := f.mostSteps
	if pixels := j.Size.X * j.Size.Y; pixels > fullHD.X*fullHD.Y && slices.Contains([]string{".png", ".gif"}, endingOf(j.Path)) {
		most = most * fullHD.X * fullHD.Y / pixels
	}
	switch count := j.To - j.From + 1; {
	case last == 0:
		return errors.New("there are no steps to export: nothing was done to a structure or a game")
	case j.From < 1 || max(j.From, j.To) > last:
		return fmt.Errorf("there is no step %d; the steps are 1 to %d", pick(j.From < 1, j.From, max(j.From, j.To)), last)
	case count < 1:
		return fmt.Errorf("the range %d:%d is empty; put the earlier step first", j.From, j.To)
	case most > 0 && count > most:
		return fmt.Errorf("%d steps are too many for this %s; choose a range of at most %d", count, endingOf(j.Path), most)
	}
	return nil
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

func (j *job) run(write func(*job) error) ([]string, error) {
	return save(j.Path, func(s *staging) error {
		j.staging = s
		if err := write(j); err != nil {
			return err
		}
		return j.ctx.Err()
	})
}

// reach reports that the work has come to a step, and whether to go on.
func (j *job) reach(step int) bool {
	yield.IfDue()
	if j.progress != nil {
		j.progress(step-j.From, j.To-j.From+1)
	}
	return j.ctx.Err() == nil
}

// eachPage ends early if the job is cancelled.
func (j *job) eachPage(each func(deck.Page) bool) {
	for page := range j.pages {
		if !j.reach(page.Step) || !each(page) {
			return
		}
	}
}

// CheckPlot finds what is wrong with an order for [Plot], so that it is known before a long run.
func CheckPlot(o deck.Order) error {
	if err := checkEnding(o.Path, plotEndings); err != nil {
		return err
	}
	return checkSizeAndPlace(o)
}

// Plot saves an experiment's result. It heeds the order's path, size and theme.
func Plot(result growth.Result, options plot.Options, o deck.Order) error {
	if err := CheckPlot(o); err != nil {
		return err
	}
	if endingOf(o.Path) == ".csv" {
		return plotCSV(o.Path, result)
	}
	page := deck.Plot(result, options, pick(o.Size == image.Point{}, fullHD, o.Size), pick(o.Theme == nil, theme.Light, o.Theme))
	j := &job{Order: deck.Order{Path: o.Path}, ctx: context.Background(), deck: deck.Deck{Title: result.Title}, pages: slices.Values([]deck.Page{page})}
	_, err := j.run(formats[endingOf(o.Path)].write)
	return err
}

func endingOf(path string) string { return strings.ToLower(filepath.Ext(path)) }

func checkEnding(path string, known []string) error {
	if !slices.Contains(known, endingOf(path)) {
		return fmt.Errorf("can't tell what to write to %s; end its name in %s", path, strings.Join(known, ", "))
	}
	return nil
}

func checkSizeAndPlace(o deck.Order) error {
	const least, most, slenderest = 100, 8192, 4
	switch short, long := min(o.Size.X, o.Size.Y), max(o.Size.X, o.Size.Y); {
	case o.Size == image.Point{}:
	case short < least || long > most:
		return fmt.Errorf("the size %dx%d is out of range; each side must be from %d to %d pixels", o.Size.X, o.Size.Y, least, most)
	case long > slenderest*short:
		return fmt.Errorf("the size %dx%d is too thin; one side may be at most %d times the other", o.Size.X, o.Size.Y, slenderest)
	}
	if _, err := destination(o.Path); err != nil {
		return cannotSave(o.Path, err)
	}
	return nil
}

func cannotSave(path string, err error) error {
	var withPath *fs.PathError
	if errors.Is(err, context.Canceled) {
		return err
	} else if errors.As(err, &withPath) {
		err = withPath.Err // its path is the staging folder's
	}
	return fmt.Errorf("can't save %s: %w", path, err)
}
