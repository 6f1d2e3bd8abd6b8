// Package growth measures big-O. Its experiments run the real structures at
// many sizes with recording off, and name the curve that the counts follow.
package growth

import (
	"slices"
	"strconv"
	"strings"
)

// Result is what has been measured so far. Nothing changes one that has been handed out.
type Result struct {
	Title, Notice  string // Notice says what to look for
	XLabel, YLabel string
	Axes           Axes    // those that show it best
	Reach          float64 // the largest x that it will get to
	Series         []Series
	Progress       float64 // from 0 to exactly 1
}

// Axes says which axes are logarithmic.
type Axes struct{ LogX, LogY bool }

// Series is one way of doing the work.
type Series struct {
	Name   string
	Points []Point
	Fit    Order                   // empty if there is none yet, or x is not a size
	Theory func(x float64) float64 // Knuth's prediction, if there is one
	Spikes bool                    // its points are rare events, not a curve
}

// Point is a count at one size or load.
type Point struct {
	X, Y float64
	// Script does the same work with recording on, and prints Y last. It is empty if that would be too long to watch.
	Script string
}

// Table is a result with a row for each x, and a column for each series and each theory.
// A cell with no measurement is empty.
func (r Result) Table(format func(float64) string) [][]string {
	var xs []float64
	for _, s := range r.Series {
		for _, p := range s.Points {
			xs = append(xs, p.X)
		}
	}
	slices.Sort(xs)
	xs = slices.Compact(xs)
	rows := [][]string{{r.XLabel}}
	for _, x := range xs {
		rows = append(rows, []string{format(x)})
	}
	column := func(heading string, points []Point, y func(Point) float64) {
		last := len(rows[0])
		for i := range rows {
			rows[i] = append(rows[i], "")
		}
		rows[0][last] = heading
		for _, p := range points {
			i, _ := slices.BinarySearch(xs, p.X)
			rows[i+1][last] = format(y(p))
		}
	}
	for _, s := range r.Series {
		column(s.Name, s.Points, func(p Point) float64 { return p.Y })
		if s.Theory != nil {
			column(s.Name+" (Knuth)", s.Points, func(p Point) float64 { return s.Theory(p.X) })
		}
	}
	return rows
}

// Number writes a count for people to read: with commas, and at most two decimals.
func Number(x float64) string {
	size := max(x, -x)
	if size >= 1e15 || size < 0.01 && size > 0 {
		return strconv.FormatFloat(x, 'g', 3, 64)
	}
	whole, decimals, _ := strings.Cut(strconv.FormatFloat(size, 'f', 2, 64), ".")
	for i := len(whole) - 3; i > 0; i -= 3 {
		whole = whole[:i] + "," + whole[i:]
	}
	if x < 0 {
		whole = "-" + whole
	}
	return whole + strings.TrimRight("."+decimals, ".0")
}
