package levels

import (
	"errors"
	"fmt"
	"hash/crc64"
	"image"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"unicode"

	"glassbox/engine/located"
	"glassbox/engine/spot"
	"glassbox/levels/internal/manifest"
	"glassbox/levels/internal/photo"
)

// Folder is a level on disk. Its pictures have been measured, and are decoded only when they are wanted.
type Folder struct {
	spot.Level
	Dir string // absolute, with no links in it

	shown     string // the folder as the user named it
	manifest  *manifest.Manifest
	size      image.Point
	thumbnail func() *image.RGBA
}

// Open reads a level's folder, given the folder or its level.yaml.
func Open(dir string) (*Folder, error) {
	if filepath.Base(dir) == manifest.FileName {
		dir = filepath.Dir(dir)
	}
	return open(dir, dir)
}

// OpenBeneath is Open for a path that may not lead out of base, even by a link.
func OpenBeneath(base, path string) (*Folder, error) {
	root, err := os.OpenRoot(base)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	path = filepath.Clean(filepath.FromSlash(path))
	if _, err := root.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, err
	} else if err != nil {
		return nil, fmt.Errorf("can't open the level %s: only folders beneath the script's own can be played", path)
	}
	return open(filepath.Join(base, path), path)
}

// IsFolder reports whether a path is a folder or a level.yaml, and so is meant as a level.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && (info.IsDir() || filepath.Base(path) == manifest.FileName)
}

// noFolders is true in a browser. As it is constant, the linker then leaves out the readers of YAML and photos.
const noFolders = runtime.GOOS == "js"

var errNoFolders = errors.New("a level in a folder can't be played in a browser")

func open(dir, shown string) (*Folder, error) {
	if noFolders {
		return nil, errNoFolders
	}
	dir, err := filepath.Abs(dir)
	f := &Folder{shown: shown}
	if err == nil {
		f.Dir, err = filepath.EvalSymlinks(dir)
	}
	if err != nil {
		return nil, &located.Error{File: shown, Cause: causeOf(err)}
	}
	if err := f.readManifest(); err != nil {
		return nil, err
	}
	files, err := f.readPictures()
	if err != nil {
		return nil, err
	}
	m := f.manifest
	f.size = files[0].Size
	if i, err := manifest.CheckRings(m.Differences, f.size); err != nil {
		return nil, f.mistake(m.Lines.Differences[i], err.Error())
	}
	name := nameFor(filepath.Base(dir))
	f.Level = spot.Level{
		Name: name, Title: m.Title, Stars: m.Stars, Unlocks: m.Unlocks, UnlockedBy: m.UnlockedBy,
		Folder: "./" + filepath.Base(f.Dir), Fingerprint: fingerprint(files, m.Differences),
	}
	f.thumbnail = sync.OnceValue(f.makeThumbnail)
	return f, nil
}

// nameFor is a folder's name as a level's. It is never that of anything built in.
func nameFor(folder string) string {
	name := strings.ToLower(strings.TrimSpace(strings.ReplaceAll(folder, ",", "")))
	if name == "tower" || name == "sketch" || IsBuiltin(name) {
		return "my-" + name
	}
	return name
}

// fingerprint changes with the pictures and the rings' places, and not with any wording.
func fingerprint(files [2]*photo.File, rings []spot.Difference) string {
	table := crc64.MakeTable(crc64.ECMA)
	sum := crc64.Update(crc64.Checksum(files[0].Data, table), table, files[1].Data)
	for _, d := range rings {
		sum = crc64.Update(sum, table, fmt.Appendln(nil, d.X, d.Y, d.Radius))
	}
	return fmt.Sprintf("%016x", sum)
}

func (f *Folder) mistake(line int, cause string) error {
	return &located.Error{File: filepath.Join(f.shown, manifest.FileName), Line: line, Cause: cause}
}

// causeOf words an error without its path.
func causeOf(err error) string {
	var withPath *fs.PathError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return "there is no such file or folder"
	case errors.As(err, &withPath):
		return withPath.Err.Error()
	}
	return err.Error()
}

// openFile opens an ordinary file that is inside the folder, even after any links.
func (f *Folder) openFile(name string) (*os.File, error) {
	root, err := os.OpenRoot(f.Dir)
	if err != nil {
		return nil, err
	}
	defer func() { _ = root.Close() }()
	info, err := root.Stat(name)
	switch link, linkErr := root.Lstat(name); {
	case err != nil && !errors.Is(err, fs.ErrNotExist) && linkErr == nil && link.Mode()&fs.ModeSymlink != 0:
		return nil, errors.New("it is a link that leads outside the level's folder")
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it isn't an ordinary file")
	}
	return root.Open(name)
}

func (f *Folder) readManifest() error {
	file, err := f.openFile(manifest.FileName)
	if errors.Is(err, fs.ErrNotExist) {
		return &located.Error{File: f.shown, Cause: "this folder has no " + manifest.FileName + ", so it isn't a level"}
	} else if err != nil {
		return f.mistake(0, causeOf(err))
	}
	defer func() { _ = file.Close() }()
	var mistake *located.Error
	if f.manifest, mistake = manifest.Read(file); mistake != nil {
		return f.mistake(mistake.Line, mistake.Cause)
	}
	return nil
}

func (f *Folder) pictureMistake(side int, err error) error {
	return f.mistake(f.manifest.Lines.Pictures[side], fmt.Sprintf("can't use %s: %s", f.manifest.Pictures[side], causeOf(err)))
}

func (f *Folder) readPicture(side int) (*photo.File, error) {
	file, err := f.openFile(f.manifest.Pictures[side])
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return photo.Read(file)
}

func (f *Folder) readPictures() (files [2]*photo.File, err error) {
	for side := range files {
		if files[side], err = f.readPicture(side); err == nil && !files[side].LooksWhole() {
			_, err = files[side].Decode()
		}
		if err != nil {
			return files, f.pictureMistake(side, err)
		}
	}
	if err := photo.SameShape(files[0].Size, files[1].Size); err != nil {
		return files, f.mistake(f.manifest.Lines.Pictures[1], err.Error())
	}
	return files, nil
}

// Load decodes the pictures, which is slow, and gives the level to play or to edit.
func (f *Folder) Load() (*Draft, error) {
	if noFolders {
		return nil, errNoFolders
	}
	files, err := f.readPictures()
	if err != nil {
		return nil, err
	}
	m := f.manifest
	d := &Draft{files: files, names: m.Pictures, home: f.Dir, Details: Details{m.Title, m.Stars, m.Unlocks, m.UnlockedBy, m.Differences}.Clone()}
	if side, err := d.decode(func() {}); err != nil {
		return nil, f.pictureMistake(side, err)
	}
	return d, nil
}

// puzzle is the level's puzzle, at once. Its pictures are decoded when first painted, and are blank if that fails.
func (f *Folder) puzzle() spot.Puzzle {
	load := sync.OnceValues(f.Load)
	return spot.Puzzle{Width: f.size.X, Height: f.size.Y, Differences: f.manifest.Differences, Paint: func(width, height int) [2]*image.RGBA {
		if d, err := load(); err == nil {
			return d.paint(width, height)
		}
		return [2]*image.RGBA{image.NewRGBA(image.Rect(0, 0, width, height)), image.NewRGBA(image.Rect(0, 0, width, height))}
	}}
}

func (f *Folder) makeThumbnail() *image.RGBA {
	if file, err := f.readPicture(0); err == nil {
		if picture, err := file.Decode(); err == nil {
			return photo.Scaled(picture, photo.Within(picture.Rect.Size(), 250_000))
		}
	}
	return image.NewRGBA(image.Rect(0, 0, 1, 1))
}

// Thumbnail is the middle of the left picture, cropped to any shape. The first call is slow.
func (f *Folder) Thumbnail(width, height int) *image.RGBA {
	whole := f.thumbnail()
	size := whole.Rect.Size()
	crop := image.Pt(max(1, min(size.X, size.Y*width/height)), max(1, min(size.Y, size.X*height/width)))
	return photo.Scaled(whole.SubImage(image.Rectangle{Max: crop}.Add(size.Sub(crop).Div(2))).(*image.RGBA), image.Pt(width, height))
}

// Check reports a level's first mistake. It decodes the pictures, and looks for each level that it names among the built-in ones and the folders beside it.
func Check(dir string) error {
	f, err := Open(dir)
	if err != nil {
		return err
	}
	beside, _ := os.ReadDir(filepath.Dir(f.Dir))
	for _, name := range slices.Concat(f.UnlockedBy, f.Unlocks) {
		if !IsBuiltin(name) && !slices.ContainsFunc(beside, func(e fs.DirEntry) bool { return nameFor(e.Name()) == name }) {
			return f.mistake(f.manifest.Lines.Levels[name], fmt.Sprintf("there is no level called %q, either built in or beside this folder", name))
		}
	}
	_, err = f.Load()
	return err
}

// FreeFolder is a path in dir, named after a title, that nothing has yet.
func FreeFolder(dir, title string) string {
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := nameFor(strings.Join(words, "-"))
	if stem == "" {
		stem = "level"
	}
	taken, _ := os.ReadDir(dir)
	name := stem
	for n := 2; slices.ContainsFunc(taken, func(e fs.DirEntry) bool { return nameFor(e.Name()) == name }); n++ {
		name = fmt.Sprintf("%s-%d", stem, n)
	}
	return filepath.Join(dir, name)
}
