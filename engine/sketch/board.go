// Package sketch holds the rules of the draw-and-guess game.
package sketch

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// Limits of a board.
const (
	MaxWords       = 1000
	MaxCategories  = 100
	MaxLabelLength = 40
)

// Board is the words of a game, laid out as a picture board.
type Board struct {
	Categories []Category `json:"categories"`
}

// Category is one page of a board.
type Category struct {
	Word           // its own button
	Columns int    `json:"columns,omitempty"` // of its grid; 0 leaves that to the page
	Words   []Word `json:"words"`             // row by row; one without a label is a gap
}

// Word is a button. With neither emoji nor picture, its label stands in.
type Word struct {
	Label   string `json:"label"`
	Class   Class  `json:"class,omitempty"`
	Emoji   rune   `json:"emoji,omitempty"`
	Picture string `json:"picture,omitempty"` // a data: address of an image
	Speech  string `json:"speech,omitempty"`  // what to say, if not the label
}

// Class is a word's class in the Fitzgerald key, which gives its button's colour.
type Class string

// The classes.
const (
	Noun      Class = "noun"      // orange
	Verb      Class = "verb"      // green
	Adjective Class = "adjective" // blue
	Person    Class = "person"    // yellow
	Social    Class = "social"    // pink
	Other     Class = ""          // white
)

// Classes lists those that have a name.
var Classes = []Class{Noun, Verb, Adjective, Person, Social}

// Normal is the same for two texts that differ only in case, punctuation, spacing and accents.
// A text of nothing but signs, such as "?", is kept as it is.
func Normal(text string) string {
	var letters strings.Builder
	onAlphabet := false // other scripts' marks are vowels, or change the consonant
	for _, r := range norm.NFKD.String(cases.Fold().String(norm.NFKD.String(text))) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			onAlphabet = unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Hebrew, unicode.Arabic)
			letters.WriteRune(r)
		} else if unicode.IsMark(r) && !onAlphabet && letters.Len() > 0 {
			letters.WriteRune(r)
		}
	}
	if letters.Len() == 0 {
		return strings.TrimSpace(text)
	}
	return unaccented.Replace(letters.String())
}

// unaccented covers the letters that Unicode doesn't take apart.
var unaccented = strings.NewReplacer("ø", "o", "ł", "l", "đ", "d", "æ", "ae", "œ", "oe", "ı", "i")

// Words lists each different word once, in the board's order.
func (b Board) Words() []Word {
	var words []Word
	seen := map[string]bool{"": true}
	for _, category := range b.Categories {
		for _, word := range category.Words {
			if same := Normal(word.Label); !seen[same] {
				seen[same], words = true, append(words, word)
			}
		}
	}
	return words
}

var imageAddress = regexp.MustCompile(`^data:image/(png|jpeg|svg\+xml);base64,[A-Za-z0-9+/=]+$`)

// Validate says why a board can't be played, if it can't.
func (b Board) Validate() error {
	buttons := 0
	for _, category := range b.Categories {
		buttons += len(category.Words)
		for _, word := range append([]Word{category.Word}, category.Words...) {
			switch {
			case utf8.RuneCountInString(word.Label) > MaxLabelLength || len(word.Speech) > 400:
				return fmt.Errorf("%.50q is longer than the limit of %d characters", word.Label, MaxLabelLength)
			case word.Picture != "" && !imageAddress.MatchString(word.Picture), word.Class != Other && !slices.Contains(Classes, word.Class):
				return fmt.Errorf("the picture or class of %q is malformed", word.Label)
			}
		}
	}
	switch words := len(b.Words()); {
	case words == 0:
		return errors.New("it has no words")
	case words > MaxWords || buttons > 4*MaxWords || len(b.Categories) > MaxCategories:
		return errors.New("it is over the limit of 1,000 words in 100 categories")
	}
	return nil
}
