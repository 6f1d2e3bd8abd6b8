package highscore

import (
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestNamesAreOneShortLine(t *testing.T) {
	assert.Equal(t, "a b", New("\t a\nb ", 0).Name)
	assert.Equal(t, strings.Repeat("é", 24), New(" "+strings.Repeat("é", 30), 0).Name)
	assert.Equal(t, "Anonymous", New(" \n", 0).Name)
	assert.Empty(t, CleanName(" \n"))
}

func TestBestKeepsTenWithTiesToTheOlder(t *testing.T) {
	var entries []Entry
	for i := range 14 {
		entries = append(entries, Entry{Name: strconv.Itoa(i), Points: i / 2})
	}
	var names []string
	for _, e := range Best(entries) {
		names = append(names, e.Name)
	}
	assert.Equal(t, strings.Fields("12 13 10 11 8 9 6 7 4 5"), names)
	assert.Equal(t, "0", entries[0].Name, "the entries given stay as they were")
}
