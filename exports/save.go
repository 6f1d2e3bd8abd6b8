//go:build !js

package exports

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"

	"github.com/google/renameio/v2/maybe"
)

// staging keeps finished files in a hidden folder beside their destination, until all of them are done.
type staging struct {
	folder string
	paths  []string
}

// save puts in place what write has staged, and gives the paths. If write fails, no file changes.
func save(path string, write func(*staging) error) ([]string, error) {
	target, err := destination(path)
	if err != nil {
		return nil, cannotSave(path, err)
	}
	s := new(staging)
	if s.folder, err = os.MkdirTemp(filepath.Dir(target), ".glassbox-"); err != nil {
		return nil, cannotSave(path, err)
	}
	defer func() { _ = os.RemoveAll(s.folder) }()
	if err := write(s); err != nil {
		return nil, cannotSave(path, err)
	}
	targets := make([]string, len(s.paths))
	for i, path := range s.paths {
		if targets[i], err = destination(path); err != nil {
			return nil, cannotSave(path, err)
		}
		if old, err := os.Stat(targets[i]); err == nil {
			_ = os.Chmod(s.staged(i), old.Mode().Perm()) // some disks have no permissions
		}
	}
	for i, target := range targets {
		if err := os.Rename(s.staged(i), target); err != nil {
			return nil, cannotSave(s.paths[i], err)
		}
	}
	return s.paths, nil
}

func (s *staging) staged(i int) string { return filepath.Join(s.folder, strconv.Itoa(i)) }

// add stages the file for a path.
func (s *staging) add(path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return err
	}
	s.paths = append(s.paths, path)
	return maybe.WriteFile(s.staged(len(s.paths)-1), content.Bytes(), 0o666)
}

// destination is the file that saving to a path replaces, which for a link is the one that it points to.
func destination(path string) (string, error) {
	if info, err := os.Stat(filepath.Dir(path)); err != nil || !info.IsDir() {
		return "", fmt.Errorf("there is no folder %s", filepath.Dir(path))
	}
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return path, nil
	case err != nil:
		return "", err
	case !info.Mode().IsRegular() || info.Mode().Perm()&0o200 == 0:
		return "", errors.New("it is read-only, or isn't an ordinary file")
	}
	return filepath.EvalSymlinks(path)
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}
