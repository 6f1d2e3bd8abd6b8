//go:build !js

package exports

import (
	"io"

	"glassbox/exports/internal/site"
)

// The web build has no HTML: templates use reflection, which keeps every method of every type in the program.
func init() { formats[".html"] = format{write: writeHTML, mostSteps: 5000} }

func writeHTML(j *job) error {
	return j.add(j.Path, func(w io.Writer) error { return site.Write(w, j.deck, j.Order, j.alone, j.reach) })
}
