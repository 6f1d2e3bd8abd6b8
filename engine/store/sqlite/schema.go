package sqlite

import (
	"database/sql"
	"errors"
	"fmt"

	"glassbox/engine/store"
)

// migrations[i] turns format i into format i+1; format 0 is an empty file. Only ever append.
var migrations = []string{
	`CREATE TABLE scores (
		id      INTEGER PRIMARY KEY,
		board   TEXT NOT NULL,
		name    TEXT NOT NULL,
		points  INTEGER NOT NULL,
		stepped INTEGER NOT NULL,
		at      TEXT NOT NULL
	) STRICT;
	CREATE TABLE completed (id INTEGER PRIMARY KEY, level TEXT NOT NULL UNIQUE) STRICT;
	CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;`,
}

var errNewer = errors.New("the saved games come from a newer version of Glassbox")

// version returns the file's format, or an error if this release can't use it.
func version(tx *sql.Tx) (int, error) {
	var v int
	if err := tx.QueryRow(`PRAGMA user_version`).Scan(&v); err != nil {
		return 0, err
	}
	switch {
	case v > len(migrations):
		return 0, errNewer
	case v < 0:
		return 0, fmt.Errorf("%w: format %d", errDamaged, v)
	}
	return v, nil
}

func setVersion(tx *sql.Tx, v int) error {
	_, err := tx.Exec(fmt.Sprintf(`PRAGMA user_version = %d`, v))
	return err
}

// migrate brings the file up to the current format, and writes nothing if it is there already.
func migrate(tx *sql.Tx) error {
	from, err := version(tx)
	if err != nil || from == len(migrations) {
		return err
	}
	for _, migration := range migrations[from:] {
		if _, err := tx.Exec(migration); err != nil {
			return err
		}
	}
	return setVersion(tx, len(migrations))
}

func readAll(tx *sql.Tx) (store.Saved, error) {
	saved := store.Saved{Settings: map[string]string{}}
	var (
		score             store.Score
		at                []byte
		level, key, value string
	)
	err := errors.Join(
		eachRow(tx, `SELECT board, name, points, stepped, at FROM scores ORDER BY id`, func() error {
			if err := score.At.UnmarshalText(at); err != nil {
				return err
			}
			saved.Scores = append(saved.Scores, score)
			return nil
		}, &score.Board, &score.Name, &score.Points, &score.Stepped, &at),
		eachRow(tx, `SELECT level FROM completed ORDER BY id`, func() error {
			saved.Completed = append(saved.Completed, level)
			return nil
		}, &level),
		eachRow(tx, `SELECT key, value FROM settings`, func() error {
			saved.Settings[key] = value
			return nil
		}, &key, &value),
	)
	return saved, err
}

// eachRow scans each row into columns and calls keep. A missing table or a senseless value is damage.
func eachRow(tx *sql.Tx, query string, keep func() error, columns ...any) error {
	rows, err := tx.Query(query)
	if err != nil {
		return rejectionAsDamage(err)
	}
	defer rows.Close() //nolint:errcheck // rows.Err reports it
	for rows.Next() {
		if err = rows.Scan(columns...); err == nil {
			err = keep()
		}
		if err != nil {
			return errors.Join(errDamaged, err)
		}
	}
	return rows.Err()
}
