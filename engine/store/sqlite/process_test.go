package sqlite

import (
	"bufio"
	"database/sql"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"glassbox/engine/store"
)

// spillingWrite outgrows the cache, so that uncommitted pages reach the database file.
const spillingWrite = `PRAGMA cache_size = 1; BEGIN; DELETE FROM scores;
	INSERT INTO settings VALUES ('filler', hex(zeroblob(200000)));`

const childDir = "GLASSBOX_TEST_CHILD_DIR"

// child is another copy of the game. It says "ready", waits for a line, then does its job.
type child struct {
	*exec.Cmd
	in  io.Writer
	out *bufio.Scanner
}

func TestMain(m *testing.M) {
	dir := os.Getenv(childDir)
	if dir == "" {
		os.Exit(m.Run())
	}
	fmt.Println("ready")
	_, _ = fmt.Scanln()
	if err := childJob(dir, os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

// childJob adds as many scores as job says, printing each once it is saved, or hangs half way through a write.
func childJob(dir, job string) error {
	if job == "hang" {
		return hangMidWrite(filepath.Join(dir, fileName))
	}
	count, err := strconv.Atoi(job)
	if err != nil {
		return err
	}
	s, _ := Open(dir)
	for i := range count {
		if err := s.AddScore(store.Score{Name: strconv.Itoa(os.Getpid()), Points: i}); err != nil {
			return err
		}
		fmt.Println(i)
	}
	return s.Close()
}

func hangMidWrite(path string) error {
	d := &database{path: path, patience: time.Second}
	return d.update(func(tx *sql.Tx) error {
		if _, err := tx.Exec(strings.Replace(spillingWrite, "BEGIN;", "", 1)); err != nil {
			return err
		}
		fmt.Println("writing")
		_, err := fmt.Scanln()
		return err
	})
}

func startChild(t *testing.T, dir, job string) child {
	cmd := exec.CommandContext(t.Context(), os.Args[0], job)
	cmd.Env, cmd.Stderr = append(os.Environ(), childDir+"="+dir), os.Stderr
	in, err := cmd.StdinPipe()
	require.NoError(t, err)
	out, err := cmd.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, cmd.Start())
	c := child{cmd, in, bufio.NewScanner(out)}
	require.True(t, c.out.Scan())
	return c
}

func (c child) release() { fmt.Fprintln(c.in) }

// points returns the points of the scores that c added.
func (c child) points(saved store.Saved) (points []int) {
	for _, score := range saved.Scores {
		if score.Name == strconv.Itoa(c.Process.Pid) {
			points = append(points, score.Points)
		}
	}
	return points
}

func TestKilledHalfWayThroughAWrite(t *testing.T) {
	dir, path := withFixture(t)
	running := openQuietly(t, dir)
	for _, after := range []func() store.Store{
		func() store.Store { return openQuietly(t, dir) },
		func() store.Store { return running },
	} {
		size := len(contents(t, path))
		c := startChild(t, dir, "hang")
		c.release()
		require.True(t, c.out.Scan())
		_, notice := open(dir, 20*time.Millisecond)
		assert.Contains(t, notice, "Another program")
		require.NoError(t, c.Process.Kill())
		require.Error(t, c.Wait())
		require.FileExists(t, path+"-journal")
		require.Greater(t, len(contents(t, path)), size, "the write should have reached the file")
		assert.Equal(t, sample, load(t, after()))
	}
}

func TestKilledAtAnyMomentKeepsEveryConfirmedScore(t *testing.T) {
	dir := t.TempDir()
	for round := range 15 {
		c := startChild(t, dir, "10000")
		c.release()
		require.True(t, c.out.Scan())
		time.Sleep(time.Duration(round) * 370 * time.Microsecond)
		require.NoError(t, c.Process.Kill())
		confirmed := 1
		for c.out.Scan() {
			confirmed++
		}
		require.Error(t, c.Wait())
		kept := len(c.points(load(t, openQuietly(t, dir))))
		require.Contains(t, []int{confirmed, confirmed + 1}, kept)
	}
}

func TestCopiesStartingTogetherLoseNothing(t *testing.T) {
	for round := range 8 {
		dir, damaged := t.TempDir(), round%2 == 1
		if damaged {
			write(t, filepath.Join(dir, fileName), []byte("rubbish"))
		}
		copies := []child{startChild(t, dir, "5"), startChild(t, dir, "5"), startChild(t, dir, "5")}
		for _, c := range copies {
			c.release()
		}
		for _, c := range copies {
			require.NoError(t, c.Wait())
		}
		saved := load(t, openQuietly(t, dir))
		for _, c := range copies {
			require.Equal(t, []int{0, 1, 2, 3, 4}, c.points(saved))
		}
		require.NoFileExists(t, filepath.Join(dir, "glassbox-damaged-2.db"))
		if first := filepath.Join(dir, "glassbox-damaged-1.db"); damaged {
			require.Equal(t, "rubbish", string(contents(t, first)))
		} else {
			require.NoFileExists(t, first)
		}
	}
}
