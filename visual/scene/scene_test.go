package scene

import (
	"image/color"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

var black = color.NRGBA{A: 255}

func TestTween(t *testing.T) {
	from := []Shape{{Key: 1, Rect: R(0, 0, 10, 10), Fill: black}, {Key: 2, Fill: black}, {Key: 3, Travel: 9, Rect: R(0, 40, 5, 5), Fill: black}}
	to := []Shape{{Key: 4, Travel: 9, Rect: R(80, 0, 5, 5), Fill: black}, {Key: 1, Rect: R(100, 0, 20, 10), Fill: black}, {Key: 5, Fill: black}}
	forward, backward := NewTween(from, to), NewTween(to, from)
	assert.Equal(t, to, forward.At(nil, 1))
	assert.Equal(t, from, backward.At(nil, 1))

	places := func(shapes []Shape) (rects []Rect) {
		for _, s := range shapes {
			rects = append(rects, s.Rect)
		}
		return rects
	}
	assert.Equal(t, places(from), places(forward.At(nil, 0)))
	halfWay := forward.At(nil, 0.5)
	assert.Equal(t, []Rect{R(50, 0, 15, 10), {}, R(40, 20, 5, 5)}, places(halfWay), "moved, fading in, and flying above the rest")
	assert.Less(t, halfWay[1].Fill.A, uint8(128))
	assert.Equal(t, places(halfWay), places(backward.At(nil, 0.5)))
}

func TestTextHasArialsMetrics(t *testing.T) {
	assert.InDelta(t, 722+556+222+222+556, Style{Regular, 1000}.Width("Hello"), 1)
}

func TestFitAndWrap(t *testing.T) {
	mono := Style{Mono, 10} // 6 px a letter
	assert.Equal(t, "abcde", mono.Fit("abcde", 30.1))
	assert.Equal(t, "abc…", mono.Fit("abcde", 25))
	assert.Equal(t, "", mono.Fit("abcde", 3))
	assert.Equal(t, []string{"ab cd", "efghi", "jk", "", "é"}, mono.Wrap("ab cd efghijk\n\né", 30.1))
	assert.Equal(t, "abc", strings.Join(mono.Wrap("abc", 0), ""))
}

func TestMissingLettersAreNamed(t *testing.T) {
	c := Canvas{Scene: new(Scene)}
	box := c.Text(0, R(0, 0, 500, 20), Left, Style{Regular, 10}, black, "Ωж😀\x01")
	assert.Equal(t, "Ωж‹1F600›‹1›", c.Shapes[0].Text)
	assert.InDelta(t, Style{Regular, 10}.Width("Ωж😀\x01"), box.W, 0.01)
}
