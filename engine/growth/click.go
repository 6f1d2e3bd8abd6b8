package growth

import (
	"fmt"
	"image"
	"math"

	"glassbox/engine/ds"
)

// As in Spot the Difference, in picture pixels.
const (
	cellSide     = 110
	circleRadius = 25
)

type circle image.Point

func (c circle) Circle() (image.Point, int) { return image.Point(c), circleRadius }

func click() Experiment {
	return Experiment{
		Name: "click",
		Blank: Result{
			Title:  "A click: spatial hash against a loop",
			Notice: "The picture grows with its differences. A loop tests them one by one; the grid turns a click into a key, and only ever looks in that cell and those next door.",
			XLabel: "differences (n)", YLabel: "differences looked at per click", Axes: logLog, Reach: mostLinear,
			Series: series("spatial hash", "loop over all"),
		},
		sizes: doubling(mostLinear), power: 1,
		start: func(l *lab) func(int) {
			return func(n int) {
				grid, circles := l.scatter(n)
				clicks := make([]circle, n) // one inside each circle
				for i, c := range circles {
					clicks[i] = circle{c.X + l.random.IntN(35) - 17, c.Y + l.random.IntN(35) - 17}
				}
				l.add(0, l.clickByHash(grid, circles, clicks))
				l.add(1, l.clickByLoop(circles, clicks))
			}
		},
	}
}

// scatter puts n circles on a square picture with a dozen cells for each, and none in cells that touch.
func (l *lab) scatter(n int) (ds.Grid, []circle) {
	side := int(math.Sqrt(12*float64(n))) + 1
	grid, crowded := ds.NewGrid(side*cellSide, side*cellSide, cellSide), make([]bool, (side+2)*(side+2))
	circles := make([]circle, 0, n)
	for len(circles) < n {
		l.tick()
		c := circle{circleRadius + l.random.IntN(side*cellSide-2*circleRadius), circleRadius + l.random.IntN(side*cellSide-2*circleRadius)}
		column, row := c.X/cellSide, c.Y/cellSide
		if crowded[(row+1)*(side+2)+column+1] {
			continue
		}
		for i := range 9 {
			crowded[(row+i/3)*(side+2)+column+i%3] = true
		}
		circles = append(circles, c)
	}
	return grid, circles
}

func (l *lab) clickByHash(grid ds.Grid, circles, clicks []circle) Point {
	set := ds.NewCircleSet[circle](nil, "", grid)
	for _, c := range circles {
		l.tick()
		set.Add(c)
	}
	cellsFor := func(click circle) []int {
		return append([]int{grid.CellOf(image.Point(click))}, grid.Near(image.Point(click), circleRadius)...)
	}
	mean := meanCost(l, clicks, manyTries, func(click circle) (probes int) {
		for _, cell := range cellsFor(click) {
			_, found := set.Find(cell, image.Point(click))
			if probes += set.Track().Cost.Probes; found {
				break
			}
		}
		return probes
	})
	cells := listOf(watched(clicks), 4, func(click circle) string { return numbers(cellsFor(click)).String() })
	return point(len(circles), mean, clickHashScript, pairs(circles), grid.Columns, cells)
}

func (l *lab) clickByLoop(circles, clicks []circle) Point {
	all := ds.NewArray(nil, "", circles)
	mean := meanCost(l, clicks, fewTries, func(click circle) int {
		all.LinearSearch(click, func(c, click circle) int {
			dx, dy := c.X-click.X, c.Y-click.Y
			return max(0, dx*dx+dy*dy-circleRadius*circleRadius)
		})
		return all.Track().Cost.Probes
	})
	return point(len(circles), mean, clickLoopScript, pairs(circles), pairs(clicks))
}

// watched is as many circles as a script ever lists.
func watched(circles []circle) []circle { return circles[:min(len(circles), mostWatched)] }

func pairs(circles []circle) string {
	return listOf(watched(circles), 4, func(c circle) string { return fmt.Sprintf("(%d, %d)", c.X, c.Y) })
}

const clickHashScript = `
centres = %s
by_cell = HashMap(capacity=8, hash="mod")
for x, y in centres:
    by_cell.put(y // 110 * %d + x // 110, (x, y))

# For each click: its own cell, then those from which a circle could reach it.
clicks = %s
total = 0
for cells in clicks:
    for cell in cells:
        found = by_cell.get(cell)
        total += by_cell.cost.probes
        if found:
            break
print("differences looked at per click:", total / len(clicks))
`

const clickLoopScript = `
centres = Array(%s)
clicks = %s
total = 0
for x, y in clicks:
    for i in range(len(centres)):
        cx, cy = centres[i]
        total += centres.cost.probes
        if (x - cx) * (x - cx) + (y - cy) * (y - cy) <= 25 * 25:
            break
print("differences looked at per click:", total / len(clicks))
`
