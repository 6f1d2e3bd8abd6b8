package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"testing/fstest"
	"time"
)

// tree is the files of a download, by their paths with slashes.
type tree map[string]file

type file struct {
	data       []byte
	executable bool
}

func (t tree) size() (bytes int) {
	for _, f := range t {
		bytes += len(f.data)
	}
	return bytes
}

// under is the tree inside a folder, which may be ".".
func (t tree) under(folder string) fs.FS {
	files, now := fstest.MapFS{}, time.Now()
	for name, f := range t {
		name = path.Join(folder, name)
		files[name] = &fstest.MapFile{Data: f.data, Mode: 0o644, ModTime: now}
		if f.executable {
			files[name].Mode = 0o755
		}
		for dir := path.Dir(name); dir != "."; dir = path.Dir(dir) {
			files[dir] = &fstest.MapFile{Mode: fs.ModeDir | 0o755, ModTime: now}
		}
	}
	return files
}

// write sets each mode outright, as a package must not depend on its builder's umask.
func (t tree) write(dir string) error {
	files := t.under(".")
	if err := errors.Join(os.RemoveAll(dir), os.CopyFS(dir, files)); err != nil {
		return err
	}
	return fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		mode := fs.FileMode(0o755)
		if f, isFile := t[name]; isFile && !f.executable {
			mode = 0o644
		}
		return errors.Join(err, os.Chmod(filepath.Join(dir, name), mode))
	})
}

// archive writes a download that unpacks into one folder of the same name.
func (r *release) archive(kind, ending string, files tree) error {
	name, pack := "glassbox-"+r.version+"-"+kind, writeTarGz
	if ending == ".zip" {
		pack = writeZip
	}
	var packed bytes.Buffer
	if err := pack(&packed, files.under(name)); err != nil {
		return err
	}
	r.written = append(r.written, name+ending)
	return os.WriteFile(filepath.Join(r.out, name+ending), packed.Bytes(), 0o644)
}

func writeZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}

func writeTarGz(w io.Writer, files fs.FS) error {
	packed := gzip.NewWriter(w)
	archive := tar.NewWriter(packed)
	return errors.Join(archive.AddFS(files), archive.Close(), packed.Close())
}

// copy adds a file or a folder under the path that it has.
func (t tree) copy(from fs.FS, root string) error {
	return fs.WalkDir(from, root, func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(from, name)
		t[name] = file{data: data}
		return err
	})
}
