package script

import (
	"errors"
	"io"
	"os"
)

// ReadFile gives a script's text as [Run] would see it: UTF-8 with plain newlines, and within [MaxSource].
func ReadFile(path string) (string, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return "", errors.New("it isn't an ordinary file")
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	source, err := io.ReadAll(io.LimitReader(file, MaxSource+1))
	if err != nil {
		return "", err
	}
	text, mistake := Decode(source)
	if mistake != nil {
		return "", errors.New(mistake.Cause)
	}
	return text, nil
}
