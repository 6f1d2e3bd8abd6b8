package script_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"glassbox/lessons/script"
)

func TestSpotPlaysOnlyFoldersBeneathTheScript(t *testing.T) {
	above := t.TempDir()
	dir := filepath.Join(above, "class")
	for _, folder := range []string{"class/maps/field", "class/beach", "outside"} {
		require.NoError(t, os.CopyFS(filepath.Join(above, folder), os.DirFS("../../levels/testdata/format1")))
	}
	require.NoError(t, os.Symlink("../outside", filepath.Join(dir, "link")))
	run := func(text, dir string) *script.Error {
		return script.Run(t.Context(), "s", []byte(text), script.Options{Dir: dir}).Err
	}
	require.Nil(t, run(`
Spot("beach").complete()
field = Spot("maps/field")
if not field.click(76, 14) or field.left != 1 or "field" not in field.unlocked(): fail("field")
if Spot("./beach").left != 2 or Spot("beach").left != 5: fail("beach")`, dir))
	for _, path := range []string{"../outside", "link", filepath.ToSlash(filepath.Join(above, "outside"))} {
		require.ErrorContains(t, run(`Spot("`+path+`")`, dir), "only folders beneath the script's own")
	}
	require.ErrorContains(t, run(`Spot("testdata")`, ""), "no level called")
}
