package manifest

import (
	"bytes"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"
	"github.com/stretchr/testify/require"

	"glassbox/engine/located"
	"glassbox/engine/spot"
)

// FuzzRead requires that whatever is accepted can be saved, with all its comments, and read back the same.
func FuzzRead(f *testing.F) {
	sample, err := os.ReadFile("../../testdata/format1/" + FileName)
	require.NoError(f, err)
	f.Add(sample)
	f.Add([]byte(commented))
	f.Fuzz(func(t *testing.T, file []byte) {
		first, mistake := Read(bytes.NewReader(file))
		if mistake != nil {
			require.NotEmpty(t, mistake.Cause)
			return
		}
		require.ElementsMatch(t, commentsIn(file), commentsIn(first.Bytes()))
		second, mistake := Read(bytes.NewReader(first.Bytes()))
		require.Nil(t, mistake, "%s", first.Bytes())
		require.Equal(t, string(first.Bytes()), string(second.Bytes()))
	})
}

func commentsIn(file []byte) (all []string) {
	text, _ := located.Text(file, "")
	for _, t := range lexer.Tokenize(strings.ReplaceAll(text, "\u00a0", " ")) {
		if t.Type == token.CommentType {
			all = append(all, t.Value)
		}
	}
	return all
}

const commented = `# Photo by me, CC BY.
---
format: 1
Title: "Field #2" # for week 3
left: left.png
right: right.png
#stars: 5
stars: 2
Unlocked by:
  - beach # easy first
  # or perhaps jungle
  - city # too
differences: # in pixels
  # the sky
  - {name: sun, x: 76, y: 14, radius: 12} # easy
  - name: barn # red
    # measured twice
    x: 20
    y: 40
    radius: 11

  # the ground
  - {name: cow, x: 50, y: 50, radius: 5} # brown
  - {name: hen, x: 5, y: 5, radius: 5} # small
  # - {name: pig, x: 9, y: 9, radius: 5}
`

func TestCommentsFollowTheirKeysAndRings(t *testing.T) {
	old, mistake := Read(strings.NewReader(strings.ReplaceAll(commented, "\n", "\r\n")))
	require.Nil(t, mistake)
	edited := *old
	edited.Title, edited.Differences = "Farm", slices.Concat(old.Differences[1:], []spot.Difference{{Name: "new", X: 90, Y: 60, Radius: 4}})
	edited.Differences[0].X = 60
	edited.Differences[1].Name = "ox"
	edited.Differences[2] = spot.Difference{Name: "duck", X: 7, Y: 6, Radius: 5}
	edited.KeepComments(old)
	require.Equal(t, `# Photo by me, CC BY.
format: 1
title: "Farm" # for week 3
#stars: 5
stars: 2
left: "left.png"
right: "right.png"
# or perhaps jungle
# easy first
unlocked_by: ["beach", "city"] # too
unlocks: []
differences: # in pixels
  # measured twice
  - {name: "barn", x: 60, y: 40, radius: 11} # red
  # the ground
  - {name: "ox", x: 50, y: 50, radius: 5} # brown
  - {name: "duck", x: 7, y: 6, radius: 5} # small
  - {name: "new", x: 90, y: 60, radius: 4}
# - {name: pig, x: 9, y: 9, radius: 5}
# the sky
# easy
`, string(edited.Bytes()))
}
