package located

import (
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var newlines = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// Text decodes a file that is UTF-8, or UTF-16 with a byte-order mark, and gives it plain newlines.
// If it is neither, or holds a NUL, the text stops there and the error says to save it in the named format.
func Text(file []byte, format string) (string, *Error) {
	decoded, _, err := transform.Bytes(transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator), file)
	text, _, binary := strings.Cut(newlines.Replace(string(decoded)), "\x00")
	if binary || err != nil {
		return text, &Error{Line: strings.Count(text, "\n") + 1, Cause: "this isn't Unicode text; save it as " + format}
	}
	return text, nil
}
