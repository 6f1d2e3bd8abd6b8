// Package exports saves stages and results as files. Each format is one file here, which adds itself to a table by its ending.
package exports

import (
	"bytes"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/moby/sys/atomicwriter"

	"glassbox/engine/growth"
)

// plotFormats write an experiment's result, by the ending of a file's name.
var plotFormats = map[string]func(io.Writer, growth.Result) error{}

// CheckPlot says whether [Plot] knows the format that path asks for, so that a mistake is found before a long run.
func CheckPlot(path string) error {
	_, err := formatOf(path, plotFormats)
	return err
}

// Plot saves an experiment's result in the format that path ends in.
func Plot(path string, result growth.Result) error {
	write, err := formatOf(path, plotFormats)
	if err != nil {
		return err
	}
	return save(path, func(w io.Writer) error { return write(w, result) })
}

func formatOf[F any](path string, formats map[string]F) (F, error) {
	format, ok := formats[strings.ToLower(filepath.Ext(path))]
	if !ok {
		return format, fmt.Errorf("can't tell what to write to %s; end its name in %s", path, strings.Join(slices.Sorted(maps.Keys(formats)), ", "))
	}
	return format, nil
}

// save replaces the file in one move, so that a failure leaves what was there.
func save(path string, write func(io.Writer) error) error {
	var content bytes.Buffer
	err := write(&content)
	if err == nil {
		err = atomicwriter.WriteFile(path, content.Bytes(), 0o644)
	}
	if err != nil {
		return fmt.Errorf("can't save %s: %w", path, err)
	}
	return nil
}
