package words

import (
	"archive/zip"
	"bytes"
	"image"
	"image/png"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/located"
	"glassbox/engine/sketch"
	"glassbox/levels"
)

func outline(board sketch.Board) string {
	var parts []string
	for _, c := range board.Categories {
		parts = append(parts, c.Label+":")
		for _, w := range c.Words {
			parts = append(parts, "["+w.Label+"]")
		}
	}
	return strings.Join(parts, "")
}

func TestBuiltin(t *testing.T) {
	board, buttons := Builtin(), 0
	require.NoError(t, board.Validate())
	for _, c := range board.Categories {
		buttons += len(c.Words)
		for _, word := range append(c.Words, c.Word) {
			_, err := levels.Emoji(word.Emoji)
			assert.NoError(t, err, word.Label)
			assert.Regexp(t, `^[A-Za-z][a-z -]+$`, word.Label)
		}
	}
	assert.Len(t, board.Words(), buttons, "no word comes twice")
	assert.GreaterOrEqual(t, buttons, 100)
}

func TestMatching(t *testing.T) {
	for word, guess := range map[string]string{"Straße": "strasse", "café": "CAFE!", "ice cream": " Ice-Cream", "ΟΔΌΣ": "οδος", "Łódź": "lodz"} {
		assert.Equal(t, sketch.Normal(word), sketch.Normal(guess))
	}
	for word, guess := range map[string]string{"cat": "cats", "?": "!", "かき": "かぎ"} {
		assert.NotEqual(t, sketch.Normal(word), sketch.Normal(guess))
	}
}

func TestListsAsPeopleSaveThem(t *testing.T) {
	for _, text := range []string{
		"word,category\ncat,Pets\ncafé,Places\ndog,Pets\n",
		"\uFEFFMy words;;\r\n;;\r\nCategory;Word;Notes\r\nPets;cat;a, b\r\nPlaces; café ;\r\n\r\npets;dog\r\nPets;CAT\r\n",
		"sep=\t\nWords\tTopic\n\"cat\"\tPets\ncafé\tPlaces\ndog\tPets",
		"# Pets\rcat\rdog\r\rPlaces:\rcafé",
		"```csv\nword,category\ncat,Pets\ncafé,Places\ndog,Pets\n```\n",
	} {
		board, err := read("w.CSV", []byte(text))
		require.NoError(t, err, text)
		assert.Equal(t, "Pets:[cat][dog]Places:[café]", outline(board), text)
		assert.Equal(t, '🐱', board.Categories[0].Words[0].Emoji)
	}
}

func zipped(t testing.TB, files ...string) []byte {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		w, err := archive.Create(files[i])
		require.NoError(t, err)
		_, _ = w.Write([]byte(files[i+1]))
	}
	require.NoError(t, archive.Close())
	return out.Bytes()
}

const fruit = `{"name": "Fruit", "grid": {"order": [[7, null], ["home", "p"]]},
"buttons": [{"id": "7", "label": "fig", "vocalization": "a fig", "image_id": 1, "background_color": "rgb(255, 200, 150)"},
  {"id": "home", "label": "back", "load_board": {"id": "top"}}, {"id": "p", "label": "peel", "image_id": "far", "background_color": "rgba(0, 255, 0, 0.5)"}],
"images": [{"id": 1, "path": "fig.png"}, {"id": "far", "url": "https://example.invalid/peel.png"}]}`

func TestLinkedBoards(t *testing.T) {
	var picture bytes.Buffer
	require.NoError(t, png.Encode(&picture, image.NewGray(image.Rect(0, 0, 600, 300))))
	board, err := read("b.obz", zipped(t,
		"manifest.json", `{"root": "top.obf", "paths": {"boards": {"top": "top.obf", "f": "f.obf"}}}`,
		"top.obf", `{"buttons": [{"id": 1, "label": "to eat", "load_board": {"path": "f.obf"}}]}`, "f.obf", fruit, "fig.png", picture.String()))
	require.NoError(t, err)
	assert.Equal(t, "to eat:[fig][][][peel]", outline(board))
	fig, peel := board.Categories[0].Words[0], board.Categories[0].Words[3]
	assert.Equal(t, []any{sketch.Noun, "a fig", 2}, []any{fig.Class, fig.Speech, board.Categories[0].Columns})
	config, _, err := image.DecodeConfig(bytes.NewReader(dataOf(fig.Picture)))
	require.NoError(t, err)
	assert.Equal(t, []int{128, 64}, []int{config.Width, config.Height})
	assert.Equal(t, sketch.Word{Label: "peel", Class: sketch.Verb}, peel)
}

func TestMistakes(t *testing.T) {
	for _, c := range [][3]string{
		{"w.csv", "word\ncat\ncaf\xe9\n", "w.csv:3: this isn't Unicode text; save it as CSV UTF-8"},
		{"w.csv", "cat,Pets\ndog,Pets\n", "w.csv:1: this line has several cells"},
		{"w.csv", "word,class\ncat,thing\n", "w.csv:2: a class is"},
		{"w.csv", "word,picture\ncat,cat.png\n", "w.csv:2: a picture is one emoji"},
		{"w.txt", "\n\n", "w.txt: it has no words"},
		{"w.txt", "a\n" + strings.Repeat("x", 41), "w.txt:2: "},
		{"w.txt", strings.Repeat("a\n", 1<<20), "limit of 1 MB"},
		{"w.xlsx", "", "ends in .txt or .csv"},
		{"b.obf", "{\n\"buttons\": [,", "b.obf:2: this isn't Open Board Format"},
		{"b.obz", "PK", "whole zip archive"},
		{"b.obz", string(zipped(t, "manifest.json", `{"root": "../x.obf"}`)), `the archive has no "../x.obf"`},
		{"b.obz", string(zipped(t, "manifest.json", strings.Repeat(" ", maxBoardBytes+1))), "unpacks to more than"},
	} {
		_, err := read(c[0], []byte(c[1]))
		assert.ErrorContains(t, err, c[2])
	}
}

func FuzzRead(f *testing.F) {
	f.Add(uint8(1), []byte("word;category;class;emoji\ncat;Pets;noun;🐱\n"))
	f.Add(uint8(3), []byte(fruit))
	f.Add(uint8(4), zipped(f, "manifest.json", `{"root": "f.obf"}`, "f.obf", fruit))
	f.Fuzz(func(t *testing.T, ending uint8, data []byte) {
		if board, err := read("f"+Endings[int(ending)%len(Endings)], data); err == nil {
			require.NotEmpty(t, board.Words())
		} else {
			require.IsType(t, &located.Error{}, err)
		}
	})
}
