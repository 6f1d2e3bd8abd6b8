// Package course holds the built-in lessons. Each is an ordinary lesson file, named NN-name.md.
package course

import (
	"embed"
	"strings"
)

//go:embed *.md
var files embed.FS

// Names lists the lessons in the order that they are taught.
func Names() []string {
	entries, _ := files.ReadDir(".")
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = nameOf(entry.Name())
	}
	return names
}

// Source is a lesson's Markdown, by its name in any letter case.
func Source(name string) ([]byte, bool) {
	entries, _ := files.ReadDir(".")
	for _, entry := range entries {
		if strings.EqualFold(nameOf(entry.Name()), name) {
			source, err := files.ReadFile(entry.Name())
			return source, err == nil
		}
	}
	return nil, false
}

func nameOf(file string) string {
	_, name, _ := strings.Cut(strings.TrimSuffix(file, ".md"), "-")
	return name
}
