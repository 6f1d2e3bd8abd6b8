package words

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math"
	"path"
	"slices"
	"strings"

	"glassbox/engine/located"
	"glassbox/engine/sketch"
)

// id is an Open Board Format id, which may be written as a number or a string.
type id string

func (i *id) UnmarshalJSON(data []byte) error {
	if *i = id(strings.Trim(string(data), `"`)); string(data) == "null" {
		*i = ""
	}
	return nil
}

type openBoard struct {
	Name    string
	Buttons []openButton
	Images  []openImage
	Grid    struct{ Order [][]id }
}

type openButton struct {
	ID                  id
	Label, Vocalization string
	Action              string
	Hidden              bool
	ImageID             id     `json:"image_id"`
	Background          string `json:"background_color"`
	LoadBoard           *struct {
		ID   id
		Path string
	} `json:"load_board"`
}

type openImage struct {
	ID         id
	Data, Path string
}

type manifest struct {
	Root  string
	Paths struct{ Boards, Images map[string]string }
}

// boardReader turns linked boards into categories. What is given only by URL is never fetched.
type boardReader struct {
	sketch.Board
	manifest
	archive  *zip.Reader // nil for a lone board
	unpacked int
	pictures pictures
}

func parseJSON(data []byte, into any) error {
	text, mistake := located.Text(data, "UTF-8")
	if mistake != nil {
		return mistake
	}
	err := json.Unmarshal([]byte(text), into)
	var offset int64
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = syntax.Offset
	} else if wrongType, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset, err = wrongType.Offset, fmt.Errorf("%q can't be %s", wrongType.Field, wrongType.Value)
	} else if err == nil {
		return nil
	}
	return &located.Error{Line: 1 + strings.Count(text[:min(int(offset), len(text))], "\n"), Cause: "this isn't Open Board Format: " + err.Error()}
}

func readLoneBoard(data []byte) (sketch.Board, error) {
	var board openBoard
	if err := parseJSON(data, &board); err != nil {
		return sketch.Board{}, err
	}
	r := &boardReader{}
	_, err := r.add(board, sketch.Word{})
	return r.Board, err
}

// link is a way to another board, and the button that leads there.
type link struct {
	path   string
	button sketch.Word
}

func readArchive(data []byte) (sketch.Board, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return sketch.Board{}, errors.New("it isn't a whole zip archive, as an .obz file is")
	}
	r := &boardReader{archive: archive}
	if err := r.unpackJSON("manifest.json", &r.manifest); err != nil {
		return sketch.Board{}, err
	}
	waiting, seen := []link{{path: r.Root}}, map[string]bool{}
	for _, name := range slices.Sorted(maps.Values(r.Paths.Boards)) {
		waiting = append(waiting, link{path: name}) // even those that nothing links to
	}
	for len(waiting) > 0 && len(r.Categories) <= sketch.MaxCategories {
		next := waiting[0]
		if waiting, next.path = waiting[1:], path.Clean(next.path); seen[next.path] || next.path == "." {
			continue
		}
		seen[next.path] = true
		var board openBoard
		if err := r.unpackJSON(next.path, &board); err != nil {
			return sketch.Board{}, err
		}
		links, err := r.add(board, next.button)
		if err != nil {
			return sketch.Board{}, err
		}
		waiting = append(links, waiting...)
	}
	return r.Board, nil
}

var errTooMuch = errors.New("it unpacks to more than the limit of 50 MB")

// unpack counts what really comes out, whatever the archive says of its size.
func (r *boardReader) unpack(name string) ([]byte, error) {
	file, err := r.archive.Open(strings.TrimPrefix(path.Clean(name), "/"))
	if err != nil {
		return nil, fmt.Errorf("the archive has no %.80q", name)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, int64(maxBoardBytes-r.unpacked+1)))
	if r.unpacked += len(data); r.unpacked > maxBoardBytes {
		return nil, errTooMuch
	} else if err != nil {
		return nil, fmt.Errorf("%.80q is damaged in the archive", name)
	}
	return data, nil
}

func (r *boardReader) unpackJSON(name string, into any) error {
	data, err := r.unpack(name)
	if err != nil {
		return err
	}
	err = parseJSON(data, into)
	if mistake, ok := errors.AsType[*located.Error](err); ok {
		return fmt.Errorf("%s, line %d: %s", name, mistake.Line, mistake.Cause)
	}
	return err
}

// add makes a category of a board's words, each in its place in the grid, and gives its links.
func (r *boardReader) add(board openBoard, title sketch.Word) (links []link, err error) {
	title.Label = cmp.Or(title.Label, shortened(board.Name), "Words")
	category, order := sketch.Category{Word: title}, board.Grid.Order
	buttons := map[id]openButton{}
	for _, button := range board.Buttons {
		if buttons[button.ID] = button; board.Grid.Order == nil {
			order = append(order, []id{button.ID})
		}
	}
	width := 0
	for _, row := range order {
		width = max(width, len(row))
	}
	if width*len(order) > 4*sketch.MaxWords {
		return nil, errors.New("a board's grid is over the limit of 4,000 cells")
	}
	if board.Grid.Order != nil {
		category.Columns = width
	}
	category.Words = make([]sketch.Word, width*len(order))
	for y, row := range order {
		for x, cell := range row {
			button := buttons[cell]
			if cell == "" || button.Hidden || button.Action != "" {
				continue
			}
			word, err := r.wordOf(button, board.Images)
			switch to := button.LoadBoard; {
			case err != nil:
				return nil, err
			case to != nil:
				links = append(links, link{cmp.Or(to.Path, r.Paths.Boards[string(to.ID)]), word})
			case word.Label != "":
				category.Words[y*width+x] = word
			}
		}
	}
	if slices.ContainsFunc(category.Words, func(w sketch.Word) bool { return w.Label != "" }) {
		r.Categories = append(r.Categories, category)
	}
	return links, nil
}

func shortened(label string) string {
	letters := []rune(strings.Join(strings.Fields(label), " "))
	return string(letters[:min(len(letters), sketch.MaxLabelLength)])
}

func (r *boardReader) wordOf(button openButton, images []openImage) (sketch.Word, error) {
	word := sketch.Word{Label: shortened(cmp.Or(button.Label, button.Vocalization)), Class: classOf(button.Background)}
	if word.Speech = button.Vocalization; len(word.Speech) > 400 {
		word.Speech = ""
	}
	i := slices.IndexFunc(images, func(image openImage) bool { return image.ID == button.ImageID })
	if i < 0 || button.ImageID == "" {
		return word, nil
	}
	data := dataOf(images[i].Data)
	if name := cmp.Or(images[i].Path, r.Paths.Images[string(button.ImageID)]); data == nil && name != "" && r.archive != nil {
		var err error
		if data, err = r.unpack(name); errors.Is(err, errTooMuch) {
			return word, err
		}
	}
	word.Picture = r.pictures.add(data)
	return word, nil
}

// classOf reads the Fitzgerald key off a button's colour, such as "rgb(0, 255, 0)".
func classOf(colour string) sketch.Class {
	var red, green, blue float64
	_, numbers, _ := strings.Cut(strings.ReplaceAll(colour, ",", " "), "(")
	_, _ = fmt.Sscan(strings.TrimRight(numbers, ")"), &red, &green, &blue) // what can't be read is black, and has no class
	high, low := max(red, green, blue), min(red, green, blue)
	switch spread := high - low; {
	case spread < 25:
		return sketch.Other
	case high == blue && red <= green+spread/3:
		return sketch.Adjective
	case low == blue && math.Abs(red-green) < spread/4:
		return sketch.Person
	case high == green:
		return sketch.Verb
	case low == blue && green-blue > spread/4:
		return sketch.Noun
	}
	return sketch.Social
}
