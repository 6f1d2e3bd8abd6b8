package manifest

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
)

// Bytes is the manifest as a file.
func (m *Manifest) Bytes() []byte {
	notes := m.comments
	if notes == nil {
		notes = &comments{keys: map[string]*note{"differences": {above: []string{" In the pixels of the upright left picture, from its top left corner."}}}}
	}
	var out bytes.Buffer
	for _, pair := range [][2]string{
		{"format", strconv.Itoa(version)}, {"title", strconv.Quote(m.Title)}, {"stars", strconv.Itoa(m.Stars)},
		{"left", strconv.Quote(m.Pictures[0])}, {"right", strconv.Quote(m.Pictures[1])},
		{"unlocked_by", list(m.UnlockedBy)}, {"unlocks", list(m.Unlocks)},
	} {
		writeLine(&out, "", pair[0]+": "+pair[1], notes.keys[pair[0]])
	}
	writeLine(&out, "", "differences:", notes.keys["differences"])
	for i, d := range m.Differences {
		writeLine(&out, "  ", fmt.Sprintf("- {name: %q, x: %d, y: %d, radius: %d}", d.Name, d.X, d.Y, d.Radius), notes.rings[i])
	}
	writeComments(&out, "", notes.foot)
	return out.Bytes()
}

// writeLine writes text with its note, which may be nil. Only one comment fits beside it, so any more go above.
func writeLine(out *bytes.Buffer, indent, text string, n *note) {
	if n != nil {
		writeComments(out, indent, n.above)
		if last := len(n.beside) - 1; last >= 0 {
			writeComments(out, indent, n.beside[:last])
			text += " #" + n.beside[last]
		}
	}
	out.WriteString(indent + text + "\n")
}

func writeComments(out *bytes.Buffer, indent string, comments []string) {
	for _, comment := range comments {
		out.WriteString(indent + "#" + comment + "\n")
	}
}

func list(names []string) string {
	var quoted []string
	for _, name := range names {
		quoted = append(quoted, strconv.Quote(name))
	}
	return "[" + strings.Join(quoted, ", ") + "]"
}
