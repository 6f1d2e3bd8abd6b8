package theme

import (
	"image/color"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
)

// ratio is the WCAG contrast of two colours.
func ratio(a, b color.NRGBA) float64 {
	luminance := func(c color.NRGBA) float64 {
		linear := func(v uint8) float64 {
			if f := float64(v) / 255; f > 0.04045 {
				return math.Pow((f+0.055)/1.055, 2.4)
			}
			return float64(v) / 255 / 12.92
		}
		return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestContrast(t *testing.T) {
	assert.InDelta(t, 21, ratio(RGB(0), RGB(0xFFFFFF)), 0.001)
	for _, th := range All() {
		need := func(least float64, on color.NRGBA, colours ...color.NRGBA) {
			t.Helper()
			for _, c := range colours {
				assert.GreaterOrEqual(t, ratio(c, on), least, "%s: %v on %v", th.Name, c, on)
			}
		}
		for _, ground := range []color.NRGBA{th.Background, th.Card} {
			need(4.5, ground, th.Text, th.Muted, th.Primary)
			need(3, ground, th.Line, th.Star)
			for _, tone := range []Tone{th.Plain, th.Look, th.Good, th.Bad, th.Out} {
				need(4.5, ground, tone.Ink)
				need(3, ground, tone.Edge)
				need(4.5, tone.Fill, th.Text, th.Muted, tone.Ink)
			}
		}
		need(4.5, th.Primary, th.OnPrimary)
		need(4.5, th.Bar, th.BarText, th.BarMuted, th.BarAccent)
		need(4.5, th.BarButton, th.BarText)
	}
}

func TestNamed(t *testing.T) {
	th, err := Named("Dark")
	assert.NoError(t, err)
	assert.Equal(t, "dark", th.Name)
	_, err = Named("sepia")
	assert.ErrorContains(t, err, "light, dark or contrast")
}
