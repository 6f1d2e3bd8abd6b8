package levels

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"glassbox/engine/located"
	"glassbox/engine/spot"
)

// Catalogue is the built-in levels and some folders. The zero value has the built-in ones alone. It never changes.
type Catalogue struct {
	Folders []*Folder
	Broken  []error // one for each folder that couldn't be opened
}

// Scan opens each folder in dir, which need not exist.
func Scan(dir string) (c Catalogue) {
	if dir == "" {
		return c
	}
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		c.Broken = append(c.Broken, &located.Error{File: dir, Cause: causeOf(err)})
	}
	for _, entry := range entries {
		path := filepath.Join(dir, entry.Name())
		if strings.HasPrefix(entry.Name(), ".") || entry.Name() == "__MACOSX" || !IsFolder(path) {
			continue
		}
		switch f, err := open(path, entry.Name()); {
		case err != nil:
			c.Broken = append(c.Broken, err)
		case c.Folder(f.Name) != nil:
			c.Broken = append(c.Broken, &located.Error{File: entry.Name(), Cause: fmt.Sprintf("another folder is already the level %q; rename one of them", f.Name)})
		default:
			c.Folders = append(c.Folders, f)
		}
	}
	return c
}

// With adds a folder from anywhere, unless it is there already, and gives the name that it goes by: a number is added to one that is taken.
func (c Catalogue) With(f *Folder) (Catalogue, string) {
	if i := slices.IndexFunc(c.Folders, func(other *Folder) bool { return other.Dir == f.Dir }); i >= 0 {
		return c, c.Folders[i].Name
	}
	added := *f
	for n := 2; c.Folder(added.Name) != nil; n++ {
		added.Name = fmt.Sprintf("%s-%d", f.Name, n)
	}
	c.Folders = append(slices.Clip(c.Folders), &added)
	return c, added.Name
}

// Folder is the named level's folder, or nil if it has none.
func (c Catalogue) Folder(name string) *Folder {
	if i := slices.IndexFunc(c.Folders, func(f *Folder) bool { return f.Name == name }); i >= 0 {
		return c.Folders[i]
	}
	return nil
}

// Levels lists the built-in levels and then the others, linked by [spot.Link].
func (c Catalogue) Levels() []spot.Level { return spot.Link(c.Unlinked()) }

// Unlinked is Levels, each with only the edges that it states itself.
func (c Catalogue) Unlinked() []spot.Level {
	all := Builtin()
	for _, f := range c.Folders {
		all = append(all, f.Level)
	}
	return all
}

// Puzzle is the named level's puzzle. A folder has only one, whatever the seed.
func (c Catalogue) Puzzle(name string, seed int64) (spot.Puzzle, error) {
	if f := c.Folder(name); f != nil {
		return f.puzzle(), nil
	}
	return Puzzle(name, seed)
}
