package exports

import (
	"archive/zip"
	"bytes"
	"io"
	"path/filepath"
	"strings"

	"glassbox/visual/browser"
)

// staging keeps finished files in memory, until all of them are done.
type staging struct {
	names    []string
	contents [][]byte
}

// save downloads what write has staged, as one zip if it is several files, and gives the download's name.
func save(path string, write func(*staging) error) ([]string, error) {
	s := new(staging)
	if err := write(s); err != nil {
		return nil, err
	}
	if len(s.names) == 1 {
		return s.names, browser.Download(s.names[0], s.contents[0])
	}
	var packed bytes.Buffer
	if err := s.zip(&packed); err != nil {
		return nil, err
	}
	name := strings.TrimSuffix(path, filepath.Ext(path)) + ".zip"
	return []string{name}, browser.Download(name, packed.Bytes())
}

// zip doesn't compress, which would hold the page up.
func (s *staging) zip(w io.Writer) error {
	archive := zip.NewWriter(w)
	for i, name := range s.names {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = file.Write(s.contents[i])
		}
		if err != nil {
			return err
		}
	}
	return archive.Close()
}

func (s *staging) add(path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	err := write(&content)
	s.names, s.contents = append(s.names, path), append(s.contents, content.Bytes())
	return err
}

func destination(path string) (string, error) { return path, nil }

func exists(string) bool { return false }
