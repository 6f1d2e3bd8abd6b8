package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestMakingCheckingAndListingALevel(t *testing.T) {
	const left, right = "../../levels/testdata/format1/left.png", "../../levels/testdata/format1/right.png"
	data := t.TempDir()
	dir := filepath.Join(data, "levels", "north-field")
	expect := func(status int, text string, args ...string) {
		t.Helper()
		var out strings.Builder
		root := rootCommand()
		root.SetArgs(append(args, "--data", data))
		root.SetOut(&out)
		root.SetErr(&out)
		require.Equal(t, status, execute(root), out.String())
		require.Contains(t, out.String(), text)
	}
	expect(exitUsage, "-o DIR", "level", "new", left, right)
	expect(exitFailed, "identical", "level", "new", left, left, "-o", dir)
	require.NoDirExists(t, dir)
	expect(exitDone, "Found 2 differences", "level", "new", left, right, "-o", dir)
	require.FileExists(t, filepath.Join(dir, "preview.png"))
	expect(exitFailed, "--force", "level", "new", left, right, "-o", dir)
	expect(exitDone, "under 550 × 500", "level", "new", left, right, "-o", dir, "--force", "--count", "1")
	expect(exitDone, "", "check", dir)
	expect(exitDone, "north-field  North field  1 star   1 difference\n", "list", "levels")

	require.NoError(t, os.WriteFile(filepath.Join(dir, "level.yaml"), []byte("# new\nformat: 2\n"), 0o600))
	expect(exitFailed, "level.yaml:2: this level has format 2", "check", dir)
	expect(exitFailed, "level.yaml:2:", "play", "north-field")
	expect(exitDone, "warning: north-field", "list", "levels")
}
