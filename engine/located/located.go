// Package located is how every reader says what is wrong with a user's file.
package located

import "fmt"

// Error is a mistake and where it is.
type Error struct {
	File  string
	Line  int // from 1; 0 if no line is to blame
	Cause string
}

// Error gives "file:line: cause".
func (e *Error) Error() string {
	if e.Line == 0 {
		return e.File + ": " + e.Cause
	}
	return fmt.Sprintf("%s:%d: %s", e.File, e.Line, e.Cause)
}
