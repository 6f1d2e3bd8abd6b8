package levels_test

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/spot"
	"glassbox/levels"
)

func testFile(t *testing.T, name string) []byte {
	data, err := os.ReadFile(filepath.Join("testdata", name))
	require.NoError(t, err)
	return data
}

// copyOfLevel writes the fixture to dir, with replacements made in its level.yaml.
func copyOfLevel(t *testing.T, dir string, oldNew ...string) string {
	require.NoError(t, os.CopyFS(dir, os.DirFS("testdata/format1")))
	text := strings.NewReplacer(oldNew...).Replace(string(testFile(t, "format1/level.yaml")))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "level.yaml"), []byte(text), 0o600))
	return dir
}

func TestFormatOneAlwaysOpens(t *testing.T) {
	asTyped := copyOfLevel(t, t.TempDir(), "format", "\ufeffFormat", "\n", "\r\n\r\n", "unlocked_by: [beach]", "Unlocked by: Beach", "left.png", `.\left.png`)
	for _, dir := range []string{"testdata/format1", asTyped} {
		require.NoError(t, levels.Check(dir))
		folder, err := levels.Open(dir)
		require.NoError(t, err)
		draft, err := folder.Load()
		require.NoError(t, err)
		assert.Equal(t, levels.Details{
			Title: "Café field", Stars: 2, UnlockedBy: []string{"beach"}, Unlocks: []string{"space"},
			Differences: []spot.Difference{{Name: "sun", X: 76, Y: 14, Radius: 12}, {Name: "barn", X: 20, Y: 40, Radius: 11}},
		}, draft.Details)
	}
}

func TestMistakesNameTheirLine(t *testing.T) {
	for _, c := range [][3]string{
		{"format: 1", "music: on\nformat: 2", ":2: this level has format 2"},
		{"stars: 2", "stars: 6", ":3: stars must be from 1 to 5"},
		{"stars", "stras", `:3: there is no key "stras"`},
		{"stars: 2", "stars: a: b", ":3: this isn't valid YAML"},
		{"left.png", "../left.png", ":4: left must name a picture inside"},
		{"left.png", "/left.png", ":4: left must name a picture inside"},
		{"left.png", "link.png", ":4: can't use link.png: it is a link that leads outside"},
		{"right.png", "gone.png", ":5: can't use gone.png: there is no such file"},
		{"beach", "baech", `:6: there is no level called "baech"`},
		{"radius: 12", "radius: 70", ":9: ring 1 covers the centre of ring 2"},
		{"x: 20", "x: 96", ":10: the centre of ring 2, (96, 40), is outside"},
		{"y: 40", "y: low", ":12: y must be a whole number"},
	} {
		dir := copyOfLevel(t, t.TempDir(), c[0], c[1])
		require.NoError(t, os.Symlink(filepath.Join(copyOfLevel(t, t.TempDir()), "left.png"), filepath.Join(dir, "link.png")))
		assert.ErrorContains(t, levels.Check(dir), "level.yaml"+c[2])
	}
}

func TestEveryFormatIsRead(t *testing.T) {
	sky, right := color.RGBA{0x88, 0xbb, 0xee, 0xff}, testFile(t, "format1/right.png")
	for _, name := range []string{"16-bit.png", "progressive.jpg", "cmyk.jpg", "lossy.webp", "lossless.webp"} {
		draft, err := compared(t, testFile(t, "pictures/"+name), right, 0)
		require.NoError(t, err, name)
		assert.Len(t, draft.Differences, 2, name)
		assert.Contains(t, draft.Warnings[0], "under 550 × 500")
		got := draft.Puzzle().Paint(96, 64)[0].RGBAAt(4, 4)
		assert.InDeltaSlice(t, []uint8{sky.R, sky.G, sky.B}, []uint8{got.R, got.G, got.B}, 4, name)
	}
	onWhite := painted(imaging.New(96, 64, color.White), color.RGBA{0x33, 0x88, 0x33, 0xff}, image.Rect(0, 44, 96, 64))
	draft, err := compared(t, testFile(t, "pictures/transparent.png"), encoded(t, onWhite, 0), 0)
	require.NoError(t, err)
	assert.Len(t, draft.Differences, 1)
}

func TestPhotosAreTurnedUpright(t *testing.T) {
	upright, err := imaging.Open("testdata/format1/left.png")
	require.NoError(t, err)
	for orientation, stored := range map[byte]func(image.Image) *image.NRGBA{
		2: imaging.FlipH, 3: imaging.Rotate180, 4: imaging.FlipV, 5: imaging.Transpose, 6: imaging.Rotate90, 7: imaging.Transverse, 8: imaging.Rotate270,
	} {
		exif := "\xff\xe1\x00\x22Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + string(orientation) + "\x00\x00\x00\x00\x00\x00"
		draft, err := compared(t, slices.Insert(encoded(t, stored(upright), 90), 2, []byte(exif)...), testFile(t, "format1/right.png"), 0)
		require.NoError(t, err, orientation)
		assert.Equal(t, 2, hits([]spot.Difference{{X: 76, Y: 14, Radius: 3}, {X: 20, Y: 40, Radius: 3}}, draft.Differences), orientation)
	}
}

func TestUnusablePicturesNameTheCause(t *testing.T) {
	_, beach := scenePair(t, "beach", 0, 550, 500)
	_, jungle := scenePair(t, "jungle", 0, 550, 500)
	asPNG, asJPEG, asWebP := encoded(t, beach[0], 0), encoded(t, beach[0], 75), testFile(t, "pictures/lossy.webp")
	header := slices.Concat(asPNG[:16], []byte{0, 0, 0x27, 0x10, 0, 0, 0x27, 0x10}, asPNG[24:29])
	for _, c := range []struct {
		second []byte
		cause  string
	}{
		{asPNG, "identical"}, {asJPEG, "identical"}, {encoded(t, jungle[0], 0), "unrelated"}, {encoded(t, imaging.Rotate90(beach[1]), 0), "different shapes"},
		{asPNG[:len(asPNG)/2], "cut off"}, {asJPEG[:len(asJPEG)/2], "cut off"}, {asWebP[:22], "cut off"},
		{[]byte("\x00\x00\x00\x18ftypheic\x00\x00\x00\x00"), "HEIC"}, {[]byte("words"), "isn't a PNG"}, {nil, "empty"},
		{binary.BigEndian.AppendUint32(header, crc32.ChecksumIEEE(header[12:])), "over the limit of 50 megapixels"},
	} {
		_, err := compared(t, asPNG, c.second, 0)
		assert.ErrorContains(t, err, c.cause, c.cause)
	}
}

func TestSavingKeepsTextAndOverwritesOnlyWhenTold(t *testing.T) {
	draft, err := compared(t, testFile(t, "format1/left.png"), testFile(t, "format1/right.png"), 0)
	require.NoError(t, err)
	dir := t.TempDir()
	draft.Title, draft.Differences[0].Name = `No: "#1" \ 図 😀`, "{null}, ~"
	require.NoError(t, draft.Save(dir, false))
	first, err := levels.Open(dir)
	require.NoError(t, err)
	assert.Equal(t, draft.Title, first.Title)
	saved, err := first.Load()
	require.NoError(t, err)
	assert.Equal(t, draft.Differences, saved.Differences)

	draft.Differences[0].X++
	require.ErrorIs(t, draft.Save(dir, false), fs.ErrExist)
	require.NoError(t, draft.Save(dir, true))
	second, err := levels.Open(dir)
	require.NoError(t, err)
	assert.NotEqual(t, first.Record(), second.Record())
}

func TestCatalogue(t *testing.T) {
	dir := t.TempDir()
	copyOfLevel(t, filepath.Join(dir, "Beach"), "[space]", "[beach]")
	copyOfLevel(t, filepath.Join(dir, "broken"), "stars: 2", "stars: 0")
	copyOfLevel(t, filepath.Join(dir, "egg"), "[beach]", "[hen]", "[space]", "[hen]")
	copyOfLevel(t, filepath.Join(dir, "hen"), "[beach]", "[]")
	catalogue := levels.Scan(dir)
	require.Len(t, catalogue.Broken, 1)
	assert.Equal(t, []string{"beach"}, spot.NewWorld(nil, catalogue.Levels(), nil).Unlocked())
	assert.Equal(t, []string{"beach", "jungle", "city", "my-beach"}, spot.NewWorld(nil, catalogue.Levels(), []string{"beach"}).Unlocked())
	lost := spot.Unreachable(catalogue.Levels())
	require.Len(t, lost, 2)
	assert.Equal(t, []string{"egg", "hen"}, []string{lost[0].Name, lost[1].Name})

	namesake, err := levels.Open(copyOfLevel(t, filepath.Join(t.TempDir(), "egg"), "x: 20", "x: 21"))
	require.NoError(t, err)
	catalogue, name := catalogue.With(namesake)
	assert.NotEqual(t, catalogue.Folder("egg").Record(), catalogue.Folder(name).Record())
}

func TestSavingLosesNothingOfTheAuthors(t *testing.T) {
	dir := copyOfLevel(t, t.TempDir(), "stars: 2", "stars: 2 # too easy?", "left.png", levels.PreviewName)
	left, right := filepath.Join(dir, levels.PreviewName), filepath.Join(dir, "right.png")
	require.NoError(t, os.Rename(filepath.Join(dir, "left.png"), left))
	folder, err := levels.Open(dir)
	require.NoError(t, err)
	draft, err := folder.Load()
	require.NoError(t, err)
	retouched := testFile(t, "pictures/16-bit.png")
	require.NoError(t, os.WriteFile(right, retouched, 0o600))

	draft.Stars = 3
	require.NoError(t, draft.Save(folder.Dir, true))
	for path, want := range map[string][]byte{left: testFile(t, "format1/left.png"), right: retouched, filepath.Join(dir, "level.yaml"): []byte("\nstars: 3 # too easy?\n")} {
		got, err := os.ReadFile(path)
		require.NoError(t, err)
		assert.Contains(t, string(got), string(want), path)
	}
}
