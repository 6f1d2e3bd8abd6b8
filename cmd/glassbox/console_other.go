//go:build cgo && !windows

package main

import (
	"fmt"
	"os"
)

// leaveConsole gives the way to report an error once the window is open. Only on Windows is there more to it.
func leaveConsole() (complain func(string)) {
	return func(text string) { fmt.Fprintln(os.Stderr, text) }
}
