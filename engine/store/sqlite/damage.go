package sqlite

import (
	"bytes"
	"context"
	"database/sql"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	driver "modernc.org/sqlite"
	codes "modernc.org/sqlite/lib"
)

var errDamaged = errors.New("the saved games are damaged")

// suffixes name a database's files. The main one is moved last, because SQLite deletes a journal that
// it finds alone.
var suffixes = []string{"-journal", "-wal", "-shm", ""}

// inspect reports damage or a newer format. It changes nothing, but to undo a write that was cut short.
func (d *database) inspect() error {
	claimed, err := headerVersion(d.path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	err = d.transact(readOnly, check)
	if code(err) != codes.SQLITE_READONLY_ROLLBACK {
		return err
	}
	if claimed > len(migrations) {
		return errNewer
	}
	return d.transact(readWrite, check)
}

// headerVersion reads the format without SQLite, which would first play back and delete any journal.
func headerVersion(path string) (int, error) {
	const magic, versionAt = "SQLite format 3\x00", 60
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close() //nolint:errcheck // only read
	header, err := io.ReadAll(io.LimitReader(file, versionAt+4))
	if err != nil || len(header) == 0 {
		return 0, err
	}
	if len(header) < versionAt+4 || !bytes.HasPrefix(header, []byte(magic)) {
		return 0, errDamaged
	}
	return int(int32(binary.BigEndian.Uint32(header[versionAt:]))), nil
}

func check(tx *sql.Tx) error {
	v, err := version(tx)
	if err != nil {
		return err
	}
	var verdict string
	var tables int
	if err = tx.QueryRow(`PRAGMA integrity_check(1)`).Scan(&verdict); err == nil {
		err = tx.QueryRow(`SELECT count(*) FROM sqlite_schema`).Scan(&tables)
	}
	switch {
	case err != nil:
		return rejectionAsDamage(err)
	case verdict != "ok":
		return fmt.Errorf("%w: %s", errDamaged, verdict)
	case v == 0 && tables > 0:
		return fmt.Errorf("%w: it has tables but no format", errDamaged)
	}
	return nil
}

// setAside gives the database and its journals a name that no file has, and returns its new path.
func setAside(path string) (string, error) {
	entries, err := os.ReadDir(filepath.Dir(path))
	if err != nil {
		return "", err
	}
	var name string
	taken := func(entry fs.DirEntry) bool { return strings.HasPrefix(strings.ToLower(entry.Name()), name) }
	for n := 1; name == "" || slices.ContainsFunc(entries, taken); n++ {
		name = fmt.Sprintf("glassbox-damaged-%d.db", n)
	}
	aside := filepath.Join(filepath.Dir(path), name)
	for _, suffix := range suffixes {
		if err := os.Rename(path+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return aside, nil
}

// code returns SQLite's extended result code, whose low byte is the primary one, or 0.
func code(err error) int {
	if e, ok := errors.AsType[*driver.Error](err); ok {
		return e.Code()
	}
	return 0
}

// isDamage is true only when the contents are wrong, not when they couldn't be reached.
func isDamage(err error) bool {
	primary := code(err) & 0xff
	return errors.Is(err, errDamaged) || primary == codes.SQLITE_CORRUPT || primary == codes.SQLITE_NOTADB
}

func isBusy(err error) bool {
	return errors.Is(err, context.DeadlineExceeded) || code(err)&0xff == codes.SQLITE_BUSY
}

// rejectionAsDamage blames the file when SQLite rejects a query that suits every sound database.
func rejectionAsDamage(err error) error {
	if code(err) == codes.SQLITE_ERROR {
		return errors.Join(errDamaged, err)
	}
	return err
}
