//go:build !cgo && !windows

package main

import "errors"

func openWindow(opening) error {
	return errors.New("this copy was built without cgo, so it can't open a window; build it with CGO_ENABLED=1, or use the commands that need none")
}
