// Package xvfb runs programs on a virtual X screen, and reads its pixels.
package xvfb

import (
	"bufio"
	"context"
	"encoding/binary"
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// Screen is a running Xvfb. It and the programs on it end when it is closed, or after five minutes.
type Screen struct {
	Bounds image.Rectangle

	ctx          context.Context
	cancel       func()
	server       *exec.Cmd
	dir, display string
}

// Start opens a screen, which keeps its files in dir.
func Start(ctx context.Context, dir string, size image.Point) (*Screen, error) {
	s := &Screen{Bounds: image.Rectangle{Max: size}, dir: dir}
	s.ctx, s.cancel = context.WithTimeout(ctx, 5*time.Minute)
	s.server = s.Command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", size.X, size.Y), "-fbdir", dir, "-nolisten", "tcp", "-noreset", "-nocursor")
	s.server.Cancel = func() error { return s.server.Process.Signal(os.Interrupt) }
	stdout, err := s.server.StdoutPipe()
	if err == nil {
		err = s.server.Start()
	}
	if err == nil {
		s.display, err = bufio.NewReader(stdout).ReadString('\n')
	}
	if err != nil {
		s.Close()
		return nil, fmt.Errorf("the virtual screen didn't start: %w", err)
	}
	return s, nil
}

// Close ends the screen and its programs.
func (s *Screen) Close() {
	s.cancel()
	_ = s.server.Wait()
}

// Command is a program that will run on the screen, and complain to standard error.
func (s *Screen) Command(name string, args ...string) *exec.Cmd {
	c := exec.CommandContext(s.ctx, name, args...)
	c.Env, c.Stderr = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(s.display), "WAYLAND_DISPLAY=none", "XDG_RUNTIME_DIR="+s.dir), os.Stderr
	return c
}

// Open starts a program, and gives the way to end it.
func (s *Screen) Open(name string, args ...string) (kill func(), err error) {
	c := s.Command(name, args...)
	if err := c.Start(); err != nil {
		return nil, err
	}
	return func() {
		_ = c.Process.Kill()
		_ = c.Wait()
	}, nil
}

// Do runs xdotool on some words, such as "key Right".
func (s *Screen) Do(words string) error { return s.Command("xdotool", strings.Fields(words)...).Run() }

// Shot reads an area of the screen, which Xvfb keeps in a file in XWD format.
func (s *Screen) Shot(area image.Rectangle) (*image.RGBA, error) {
	file, err := os.Open(filepath.Join(s.dir, "Xvfb_screen0"))
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	var header [25]uint32
	if err := binary.Read(file, binary.BigEndian, &header); err != nil {
		return nil, err
	}
	start, stride := int(header[0]+12*header[19]), int(header[12]) // the pixels follow the header and a table of colours
	shot := image.NewRGBA(area)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := shot.Pix[shot.PixOffset(area.Min.X, y):][:shot.Stride]
		if _, err := file.ReadAt(row, int64(start+y*stride+4*area.Min.X)); err != nil {
			return nil, err
		}
		for i := 0; i < len(row); i += 4 {
			row[i], row[i+2], row[i+3] = row[i+2], row[i], 0xff
		}
	}
	return shot, nil
}
