package levels

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/renameio/v2/maybe"

	"glassbox/levels/internal/manifest"
)

// Occupied reports whether dir holds a level already.
func Occupied(dir string) bool { return exists(filepath.Join(dir, manifest.FileName)) }

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// Save writes the level's folder. Unless told to replace, it changes no file that is there, and gives [fs.ErrExist].
// The comments in a level.yaml that it replaces are kept. That file is written last, so that a save cut short makes no level.
func (d *Draft) Save(dir string, replace bool) error {
	if noFolders {
		return errNoFolders
	}
	if _, err := d.Fault(); err != nil {
		return err
	}
	files, err := d.filesFor(dir)
	if err != nil {
		return err
	}
	files = slices.DeleteFunc(files, func(f savedFile) bool {
		old, err := os.ReadFile(f.path)
		return err == nil && bytes.Equal(old, f.data)
	})
	if i := slices.IndexFunc(files, func(f savedFile) bool { return exists(f.path) }); i >= 0 && !replace {
		return fmt.Errorf("can't write %s: %w", files[i].path, fs.ErrExist)
	}
	for _, f := range files {
		if err := errors.Join(os.MkdirAll(filepath.Dir(f.path), 0o777), maybe.WriteFile(f.path, f.data, 0o666)); err != nil {
			return fmt.Errorf("can't write %s: %s", f.path, causeOf(err))
		}
	}
	return nil
}

type savedFile struct {
	path string
	data []byte
}

// filesFor lists the files of the level. The pictures in its own folder are left alone, as they may have been retouched since it was loaded.
func (d *Draft) filesFor(dir string) (files []savedFile, err error) {
	for side, name := range d.names {
		if path := filepath.Join(dir, name); dir != d.home || !exists(path) {
			files = append(files, savedFile{path, d.files[side].Data})
		}
	}
	if !strings.EqualFold(d.names[0], PreviewName) && !strings.EqualFold(d.names[1], PreviewName) {
		preview, err := d.preview()
		if err != nil {
			return nil, err
		}
		files = append(files, savedFile{filepath.Join(dir, PreviewName), preview})
	}
	path, m := filepath.Join(dir, manifest.FileName), d.manifest()
	if old := (&Folder{Dir: dir}); old.readManifest() == nil {
		m.KeepComments(old.manifest)
	}
	text := m.Bytes()
	if _, mistake := manifest.Read(bytes.NewReader(text)); mistake != nil {
		return nil, fmt.Errorf("can't write %s: %s", path, mistake.Cause)
	}
	return append(files, savedFile{path, text}), nil
}

func (d *Draft) manifest() *manifest.Manifest {
	details := d.Clone()
	for i := range details.Differences {
		details.Differences[i].Name = tidy(details.Differences[i].Name, DefaultName(i+1))
	}
	return &manifest.Manifest{
		Title: tidy(d.Title, "Untitled"), Stars: d.Stars, Pictures: d.names,
		Unlocks: d.Unlocks, UnlockedBy: d.UnlockedBy, Differences: details.Differences,
	}
}

// tidy makes text one line of a length that level.yaml allows.
func tidy(text, ifEmpty string) string {
	letters := []rune(strings.Join(strings.Fields(text), " "))
	return cmp.Or(string(letters[:min(len(letters), MaxText)]), ifEmpty)
}
