package exports

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/visual/deck"
	"glassbox/visual/theme"
)

type svgFile struct {
	Width       int      `xml:"width,attr"`
	Height      int      `xml:"height,attr"`
	Title       string   `xml:"title"`
	Description string   `xml:"desc"`
	Texts       []string `xml:"text"`
}

func readSVG(t *testing.T, path string) (file svgFile) {
	require.NoError(t, xml.Unmarshal(read(t, path), &file))
	return file
}

func readPNG(t *testing.T, path string) image.Image {
	picture, err := png.Decode(bytes.NewReader(read(t, path)))
	require.NoError(t, err)
	return picture
}

func poppler(t *testing.T, program string, args ...string) string {
	var complaints strings.Builder
	command := exec.Command(program, args...)
	command.Stderr = &complaints
	out, err := command.Output()
	require.NoError(t, err, "go run ./cmd/dev test installs poppler-utils")
	require.Empty(t, complaints.String())
	return string(out)
}

// readPDF gives the text of each page.
func readPDF(t *testing.T, path string) []string {
	return strings.Split(strings.TrimSuffix(poppler(t, "pdftotext", "-raw", path, "-"), "\f"), "\f")
}

// unlike is the share of pixels that differ by more than a tolerance, out of 255.
func unlike(t *testing.T, a, b image.Image, tolerance int) float64 {
	require.Equal(t, a.Bounds(), b.Bounds())
	count := 0
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			p, q := color.RGBAModel.Convert(a.At(x, y)).(color.RGBA), color.RGBAModel.Convert(b.At(x, y)).(color.RGBA)
			if int(max(p.R, q.R)-min(p.R, q.R)) > tolerance || int(max(p.G, q.G)-min(p.G, q.G)) > tolerance || int(max(p.B, q.B)-min(p.B, q.B)) > tolerance {
				count++
			}
		}
	}
	return float64(count) / float64(a.Bounds().Dx()*a.Bounds().Dy())
}

func TestSVG(t *testing.T) {
	file := readSVG(t, export(t, scriptDeck(t, keys), deck.Order{Path: "a.svg"}))
	assert.Equal(t, fullHD, image.Pt(file.Width, file.Height))
	assert.Equal(t, "Title "+markup, file.Title)
	assert.Regexp(t, `(?s)^Push .* now holds 4\.\nStack =1\+1: .*éΩж`, file.Description)
	assert.Subset(t, file.Texts, []string{markup, "=1+1", "éΩж", "3  s.push(key)", "step 5 of 5"})
}

func TestARangeIsNumberedByStep(t *testing.T) {
	paths := exportAll(t, scriptDeck(t, keys), deck.Order{Path: "a.b.SVG", From: 2, To: 4})
	assert.Equal(t, []string{"a.b-002.SVG", "a.b-003.SVG", "a.b-004.SVG"}, names(t, filepath.Dir(paths[0])))
	assert.Contains(t, readSVG(t, paths[1]).Texts, "step 3 of 5")
}

func TestPanelIsAloneCroppedAndWhole(t *testing.T) {
	d := scriptDeck(t, "other = Stack()\nother.push('elsewhere')\nmine = Stack()\nfor i in range(100, 114):\n    mine.push(i)")
	file := readSVG(t, export(t, d, deck.Order{Path: "a.svg", Panel: "MINE"}))
	assert.Less(t, file.Width, fullHD.X/2)
	assert.NotContains(t, file.Texts, "elsewhere")
	for i := 100; i < 114; i++ {
		assert.Contains(t, file.Texts, fmt.Sprint(i))
	}
	dark, _ := theme.Named("dark")
	picture := readPNG(t, export(t, d, deck.Order{Path: "a.png", Panel: "mine", Size: image.Pt(300, 500), Theme: dark}))
	assert.Equal(t, image.Pt(300, 500), picture.Bounds().Size())
	assert.Equal(t, dark.Card, color.NRGBAModel.Convert(picture.At(6, 250)))
}

func TestLongSlidesPage(t *testing.T) {
	source := "# Long\n\n## Slide\n\n"
	for i := range 50 {
		source += fmt.Sprintf("Paragraph %d.\n\n", i)
	}
	source += "```python\ns = Stack()\n" + strings.Repeat("x = 1\n", 30) + "s.push(1)\n" + strings.Repeat("y = 1\n", 30) + "last = 1\n```\n"
	d := lessonDeck(t, source)
	text := strings.Join(readPDF(t, export(t, d, deck.Order{Path: "a.pdf"})), "")
	for i := range 50 {
		assert.Contains(t, text, fmt.Sprintf("Paragraph %d.", i))
	}
	assert.Contains(t, text, "last = 1")
	paths := exportAll(t, d, deck.Order{Path: "a.svg", From: 1, To: 1})
	assert.Equal(t, []string{"a.svg", "a_02.svg"}, names(t, filepath.Dir(paths[0]))[:2])
}

func TestGIFRestsOnEachStepsPicture(t *testing.T) {
	d, o := scriptDeck(t, keys), deck.Order{Path: "a.gif", From: 1, To: 5, Size: image.Pt(800, 500)}
	animation, err := gif.DecodeAll(bytes.NewReader(read(t, export(t, d, o))))
	require.NoError(t, err)
	assert.Zero(t, animation.LoopCount, "for ever")
	o.Path = "a.png"
	stills, screen := exportAll(t, d, o), image.NewRGBA(image.Rectangle{Max: o.Size})
	moving, partial := 0, 0
	for i, frame := range animation.Image {
		if draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over); frame.Rect != screen.Rect {
			partial++
		}
		if animation.Delay[i] < 50 {
			moving++
			continue
		}
		still := readPNG(t, stills[0])
		assert.Zero(t, unlike(t, still, screen, 24), stills[0])
		assert.Less(t, unlike(t, still, screen, 0), 0.03, "flat colours are exact")
		stills = stills[1:]
	}
	assert.Empty(t, stills)
	assert.GreaterOrEqual(t, moving, 4*3)
	assert.Equal(t, len(animation.Image)-1, partial)
}

func TestPDF(t *testing.T) {
	path := export(t, scriptDeck(t, keys), deck.Order{Path: "a.pdf"})
	pages := readPDF(t, path)
	require.Len(t, pages, 5)
	for _, text := range []string{"\n" + markup, "=1+1", "éΩж", `(\)`, "step 5 of 5"} {
		assert.Contains(t, pages[4], text)
	}
	assert.Regexp(t, `(?s)Title: +Title </script><b>.*Page size: +960 x 540`, poppler(t, "pdfinfo", path))
	assert.Equal(t, 2, strings.Count(poppler(t, "pdfimages", "-list", path), "\n"), "a heading and no bitmaps")
}

func TestPDFLooksLikeThePNG(t *testing.T) {
	d := scriptDeck(t, game)
	drawn := func(step int) image.Image {
		path := export(t, d, deck.Order{Path: "a.pdf", From: step, To: step})
		poppler(t, "pdftoppm", "-r", "144", "-png", "-singlefile", path, path)
		return readPNG(t, path+".png")
	}
	want := readPNG(t, export(t, d, deck.Order{Path: "a.png", From: 85, To: 85}))
	same := unlike(t, want, drawn(85), 100)
	assert.Less(t, same, 0.02)
	assert.Greater(t, unlike(t, want, drawn(60), 100), same*1.3)
}

func TestHandouts(t *testing.T) {
	for size, letter := range map[string]bool{"(A4)": false, "(letter)": true} {
		path := export(t, scriptDeck(t, keys), deck.Order{Path: "a.pdf", Form: deck.Handout, Letter: letter})
		assert.Contains(t, poppler(t, "pdfinfo", path), size)
		pages := readPDF(t, path)
		require.Len(t, pages, 2)
		assert.Regexp(t, "(?s)step 1 of.*step 2 of.*step 3 of", pages[0])
		assert.Regexp(t, "(?s)step 4 of.*step 5 of", pages[1])
	}
}

func TestWorksheetAndItsKey(t *testing.T) {
	text := func(form deck.Form) string {
		return strings.Join(readPDF(t, export(t, lessonDeck(t, course), deck.Order{Path: "a.pdf", Form: form})), "")
	}
	sheet, key := text(deck.Worksheet), text(deck.Answers)
	for _, paper := range []string{sheet, key} {
		assert.Regexp(t, `(?s)Where does 6 go\?.*How many keys\?.*A\. 2.*B\. 4`, paper)
		assert.Equal(t, 2, strings.Count(paper, "Practice: Chaining"))
	}
	assert.Equal(t, 2, strings.Count(sheet, "size 0"), "the practice's tables are empty")
	assert.NotRegexp(t, "Answer:|remainder", sheet)
	assert.NotContains(t, key, "size 0")
	assert.Regexp(t, `(?s)Answer: 2\nIt is the remainder\..*Answer: A\. 2`, key)
}
