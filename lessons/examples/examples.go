// Package examples is the playground's gallery. Each script's first line is a comment with
// its title, and the rest of that comment says what it shows.
package examples

import (
	"embed"
	"strings"
)

//go:embed *.star
var files embed.FS

// Example is a script of the gallery.
type Example struct {
	File, Title, About, Source string
}

// All lists the examples, the simplest first.
func All() []Example {
	entries, _ := files.ReadDir(".") // embedded, so it can't fail
	var all []Example
	for _, entry := range entries {
		source, _ := files.ReadFile(entry.Name())
		text := strings.ReplaceAll(string(source), "\r\n", "\n")
		heading, _, _ := strings.Cut(text, "\n\n")
		title, about, _ := strings.Cut(strings.TrimPrefix(heading, "# "), "\n# ")
		_, file, _ := strings.Cut(entry.Name(), "-")
		all = append(all, Example{file, title, strings.ReplaceAll(about, "\n# ", " "), text})
	}
	return all
}
