package app

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/google/renameio/v2/maybe"

	"glassbox/engine/store"
)

// inTurn runs work off the frame loop, after all that was asked for before, and then runs what it
// returns on the loop. Closing the window waits for it.
func (a *app) inTurn(work func() (then func())) {
	a.records.write(func(store.Store) error {
		a.post(work())
		return nil
	})
}

// writeFile replaces a file in one go. It writes through a link, and leaves a read-only file alone.
func writeFile(path string, data []byte) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if info, err := os.Stat(path); err == nil && (!info.Mode().IsRegular() || info.Mode().Perm()&0o200 == 0) {
		return errors.New("it is read-only, or isn't an ordinary file")
	}
	return maybe.WriteFile(path, data, 0o666)
}

// fileTrouble words the failure to do something, such as "open", to a file.
func fileTrouble(verb, path string, err error) string {
	var withPath *fs.PathError
	if errors.As(err, &withPath) {
		err = withPath.Err
	}
	return "Can't " + verb + " " + filepath.Base(path) + ": " + err.Error() + "."
}
