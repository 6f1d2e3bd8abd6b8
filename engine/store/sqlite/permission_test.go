//go:build unix

package sqlite

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/store"
)

// restrict sets the permissions of dir and its database. As they don't bind root, root becomes nobody
// for the rest of the test.
func restrict(t *testing.T, dir string, folder, file fs.FileMode) {
	const nobody = 65534
	require.NoError(t, os.Chmod(filepath.Join(dir, fileName), file))
	require.NoError(t, os.Chmod(filepath.Dir(dir), 0o755))
	require.NoError(t, os.Chmod(dir, folder))
	t.Cleanup(func() { require.NoError(t, os.Chmod(dir, 0o700)) })
	if os.Geteuid() == 0 {
		require.NoError(t, syscall.Seteuid(nobody))
		t.Cleanup(func() { require.NoError(t, syscall.Seteuid(0)) })
	}
}

func TestWithoutPermission(t *testing.T) {
	for name, c := range map[string]struct {
		folder, file fs.FileMode
		usedBefore   bool
		want         store.Saved
	}{
		"all read-only":           {0o555, 0o444, false, sample},
		"no leave for a journal":  {0o555, 0o666, true, sample},
		"file read-only":          {0o777, 0o444, false, sample},
		"unreadable, not damaged": {0o777, 0o000, false, nothing},
	} {
		t.Run(name, func(t *testing.T) {
			dir, _ := withFixture(t)
			if c.usedBefore {
				openQuietly(t, dir)
				require.NoError(t, os.Chmod(filepath.Join(dir, lockName), 0o666))
			}
			restrict(t, dir, c.folder, c.file)
			s, notice := Open(dir)
			assert.Contains(t, notice, "can't save")
			assert.NotContains(t, notice, "are damaged")
			assert.Equal(t, c.want, load(t, s))
			requirePlayable(t, s)
			assert.NoFileExists(t, filepath.Join(dir, "glassbox-damaged-1.db"))
		})
	}
}

func TestFirstRunInAReadOnlyHome(t *testing.T) {
	home, _ := withFixture(t)
	restrict(t, home, 0o555, 0o444)
	s, notice := Open(filepath.Join(home, "glassbox"))
	assert.Contains(t, notice, "can't save")
	requirePlayable(t, s)
}

func TestDamageInAReadOnlyFolder(t *testing.T) {
	dir, path := withFixture(t)
	write(t, path, []byte("rubbish"))
	restrict(t, dir, 0o555, 0o666)
	s, notice := Open(dir)
	assert.Contains(t, notice, "are damaged and can't be moved")
	requirePlayable(t, s)
	assert.Equal(t, "rubbish", string(contents(t, path)))
}
