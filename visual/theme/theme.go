// Package theme holds the colours. In every theme, text has a contrast of at
// least 4.5:1 and meaningful lines at least 3:1.
package theme

import (
	"fmt"
	"image/color"
	"strings"
)

// Tone is the colours of one state of an element.
type Tone struct {
	Fill color.NRGBA // behind Theme.Text
	Edge color.NRGBA // outlines, arrows and marks
	Ink  color.NRGBA // as text on a card
}

// Theme is a whole set of colours.
type Theme struct {
	Name string

	Background, Card color.NRGBA
	Border           color.NRGBA // decorative only
	Text, Muted      color.NRGBA
	Line             color.NRGBA // pointers and edges
	Primary          color.NRGBA // as text, outline or fill
	OnPrimary        color.NRGBA
	Star             color.NRGBA

	Plain, Look, Good, Bad, Out Tone

	Bar, BarButton, BarText, BarMuted, BarAccent color.NRGBA // the narration and transport
}

// RGB makes an opaque colour from 0xRRGGBB.
func RGB(hex uint32) color.NRGBA {
	return color.NRGBA{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Fade scales a colour's opacity.
func Fade(c color.NRGBA, opacity float32) color.NRGBA {
	c.A = uint8(float32(c.A)*opacity + 0.5)
	return c
}

func tone(fill, edge, ink uint32) Tone { return Tone{RGB(fill), RGB(edge), RGB(ink)} }

// Light is the default theme.
var Light = &Theme{
	Name: "light", Background: RGB(0xF5F5FA), Card: RGB(0xFFFFFF), Border: RGB(0xD3D6E2),
	Text: RGB(0x1B2230), Muted: RGB(0x515A6C), Line: RGB(0x515A6C),
	Primary: RGB(0x0066CC), OnPrimary: RGB(0xFFFFFF), Star: RGB(0xD27700),
	Plain: tone(0xE7F0FB, 0x528ED0, 0x0066CC), Look: tone(0xFFEFCF, 0xD27700, 0x965200),
	Good: tone(0xDFF4E0, 0x2E8B36, 0x1F6E27), Bad: tone(0xFDE4E1, 0xD93025, 0xB3231A),
	Out: tone(0xF1F2F6, 0x858C9C, 0x515A6C),
	Bar: RGB(0x1B2230), BarButton: RGB(0x363F52), BarText: RGB(0xFFFFFF), BarMuted: RGB(0xC3C9D6), BarAccent: RGB(0x5CA8FF),
}

var dark = &Theme{
	Name: "dark", Background: RGB(0x12161F), Card: RGB(0x1D2330), Border: RGB(0x394256),
	Text: RGB(0xF1F4FA), Muted: RGB(0xB2BACB), Line: RGB(0xA5AEC2),
	Primary: RGB(0x6CB2FF), OnPrimary: RGB(0x0A1626), Star: RGB(0xFFA500),
	Plain: tone(0x223651, 0x5A92D2, 0x6CB2FF), Look: tone(0x4D3408, 0xFFA500, 0xFFBE4D),
	Good: tone(0x1A4020, 0x5CC461, 0x7FDB84), Bad: tone(0x52201D, 0xFF6B5F, 0xFF968D),
	Out: tone(0x242A37, 0x727C92, 0xB2BACB),
	Bar: RGB(0x080A10), BarButton: RGB(0x2C3446), BarText: RGB(0xFFFFFF), BarMuted: RGB(0xB2BACB), BarAccent: RGB(0x6CB2FF),
}

var contrast = &Theme{
	Name: "contrast", Background: RGB(0xFFFFFF), Card: RGB(0xFFFFFF), Border: RGB(0x000000),
	Text: RGB(0x000000), Muted: RGB(0x1C1C1C), Line: RGB(0x000000),
	Primary: RGB(0x003A9E), OnPrimary: RGB(0xFFFFFF), Star: RGB(0xA34A00),
	Plain: tone(0xD3E5FF, 0x00286E, 0x003A9E), Look: tone(0xFFC857, 0x8F3F00, 0x7A3500),
	Good: tone(0x9DEBA4, 0x00560C, 0x00560C), Bad: tone(0xFFB3AB, 0x9E0000, 0x8F0000),
	Out: tone(0xEDEDED, 0x555555, 0x333333),
	Bar: RGB(0x000000), BarButton: RGB(0x444444), BarText: RGB(0xFFFFFF), BarMuted: RGB(0xF0F0F0), BarAccent: RGB(0xFFD23F),
}

// All lists the themes, the default first.
func All() []*Theme { return []*Theme{Light, dark, contrast} }

// Named finds a theme, in any letter case.
func Named(name string) (*Theme, error) {
	for _, t := range All() {
		if strings.EqualFold(t.Name, name) {
			return t, nil
		}
	}
	return nil, fmt.Errorf("there is no theme %q; choose light, dark or contrast", name)
}
