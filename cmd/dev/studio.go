package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"time"

	"glassbox/cmd/internal/xvfb"
)

var screenSize = image.Pt(1920, 1080)

// studio is a virtual screen on which the real window is photographed.
type studio struct {
	*xvfb.Screen
	program, scratch string
}

func click(at image.Point) string { return fmt.Sprintf("mousemove %d %d click 1", at.X, at.Y) }

// shoot opens the window with some arguments and no stored data, makes some of xdotool's moves, and saves the screen.
func (s studio) shoot(path string, moves []string, args ...string) error {
	kill, err := s.Open(s.program, append(args, "--data", filepath.Join(s.scratch, filepath.Base(path)))...)
	if err != nil {
		return err
	}
	defer kill()
	fill := fmt.Sprintf("search --sync --onlyvisible --name Glassbox windowmove 0 0 windowsize %d %d windowfocus", screenSize.X, screenSize.Y)
	var screen *image.RGBA
	for _, batch := range [][]string{{fill}, moves} {
		if screen, err = s.after(batch); err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, screen); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

// after makes some moves, and gives the screen once the window fills it and has stopped changing.
func (s studio) after(moves []string) (*image.RGBA, error) {
	for _, move := range append(moves, "mousemove 0 0") {
		if err := s.Do(move + " sleep 0.1"); err != nil {
			return nil, err
		}
	}
	var before []byte
	for range 40 {
		time.Sleep(1500 * time.Millisecond)
		screen, err := s.Shot(s.Bounds)
		if err != nil || bytes.Equal(screen.Pix, before) && screen.RGBAAt(screenSize.X-1, screenSize.Y/2).R > 0 {
			return screen, err
		}
		before = screen.Pix
	}
	return nil, errors.New("the window didn't come to rest")
}
