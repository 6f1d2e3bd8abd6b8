package exports

import (
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/engine/growth"
)

func TestPlotAsCSV(t *testing.T) {
	path := filepath.Join(t.TempDir(), "OUT.CSV")
	require.NoError(t, Plot(path, growth.Result{XLabel: "n", Series: []growth.Series{
		{Name: "first, sorted", Points: []growth.Point{{X: 4, Y: 1.125}}},
		{Name: "b", Points: []growth.Point{{X: 4, Y: 2}, {X: 1e6, Y: 25e6}}},
	}}))
	saved, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, "n,\"first, sorted\",b\n4,1.125,2\n1000000,,25000000\n", string(saved))
	require.ErrorContains(t, Plot("out.xlsx", growth.Result{}), "end its name in .csv")
}

func TestAFailedSaveLeavesTheOldFile(t *testing.T) {
	dir := t.TempDir()
	path, broken := filepath.Join(dir, "out.csv"), errors.New("broken")
	require.NoError(t, os.WriteFile(path, []byte("old"), 0o644))
	require.ErrorIs(t, save(path, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		return broken
	}), broken)
	kept, _ := os.ReadFile(path)
	require.Equal(t, "old", string(kept))
	files, _ := os.ReadDir(dir)
	require.Len(t, files, 1)
}
