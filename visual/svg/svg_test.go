package svg

import (
	"encoding/xml"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

func TestDocumentKeepsTextAsText(t *testing.T) {
	const hostile = `  </text><b a="1">&é Ω ж`
	c := scene.Canvas{Scene: new(scene.Scene), Theme: theme.Light, Em: 20}
	c.Text(0, scene.R(0, 0, 900, 30), scene.Left, c.Style(scene.Mono, 1), c.Theme.Text, hostile)
	var read struct {
		Title string `xml:"title"`
		Desc  string `xml:"desc"`
		Text  struct {
			Space string `xml:"space,attr"`
			Text  string `xml:",chardata"`
		} `xml:"text"`
	}
	document := new(Writer).Document(Page{Bounds: scene.R(0, 0, 900, 30), Title: hostile, Description: "a\x00b"}, c.Shapes)
	require.NoError(t, xml.Unmarshal([]byte(document), &read))
	assert.Equal(t, []string{hostile, "a\uFFFDb", hostile, "preserve"}, []string{read.Title, read.Desc, read.Text.Text, read.Text.Space})
}

func TestFragment(t *testing.T) {
	c, red := scene.Canvas{Scene: new(scene.Scene)}, theme.RGB(0xFF0000)
	c.Box(0, scene.R(10, 10, 40, 20), 5, theme.Fade(red, 0.2), red, 2)
	c.Arrow(1, red, 2, scene.Pt(0, 0), scene.Pt(100, 0))
	assert.Equal(t, `<rect x="11" y="11" width="38" height="18" rx="4" fill="#ff0000" fill-opacity="0.2" stroke="#ff0000" stroke-width="2"/>
<g><polyline points="0,0 92.64,0" fill="none" stroke="#ff0000" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/><polygon points="100,0 90.8,4.6 90.8,-4.6" fill="#ff0000"/></g>
`, new(Writer).fragment(c.Shapes))
	assert.Equal(t, scene.Pt(100, 0), c.Shapes[1].Points[1], "the shape is left as it was")
}
