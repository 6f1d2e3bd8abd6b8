package main

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"glassbox/cmd/internal/xwd"
)

var screenSize = image.Pt(1920, 1080)

// studio is a virtual screen on which the real window is photographed.
type studio struct {
	ctx                       context.Context
	program, scratch, display string
	close                     func()
}

func openStudio(ctx context.Context, program, scratch string) (*studio, error) {
	ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
	s := &studio{ctx: ctx, program: program, scratch: scratch, close: cancel}
	server := s.command("Xvfb", "-displayfd", "1", "-screen", "0", fmt.Sprintf("%dx%dx24", screenSize.X, screenSize.Y), "-fbdir", scratch, "-nolisten", "tcp", "-noreset", "-nocursor")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) }
	stdout, err := server.StdoutPipe()
	if err == nil {
		err = server.Start()
	}
	if err != nil {
		cancel()
		return nil, err
	}
	s.close = func() {
		cancel()
		_ = server.Wait()
	}
	number, err := bufio.NewReader(stdout).ReadString('\n')
	if s.display = ":" + strings.TrimSpace(number); err != nil {
		s.close()
		return nil, fmt.Errorf("the virtual screen didn't start: %w", err)
	}
	return s, nil
}

func (s *studio) command(name string, args ...string) *exec.Cmd {
	c := exec.CommandContext(s.ctx, name, args...)
	c.Env, c.Stderr = append(os.Environ(), "DISPLAY="+s.display, "WAYLAND_DISPLAY=none", "XDG_RUNTIME_DIR="+s.scratch), os.Stderr
	return c
}

func click(at image.Point) string { return fmt.Sprintf("mousemove %d %d click 1", at.X, at.Y) }

// shoot opens the window with some arguments and no stored data, makes some of xdotool's moves, and saves the screen.
func (s *studio) shoot(path string, moves []string, args ...string) error {
	window := s.command(s.program, append(args, "--data", filepath.Join(s.scratch, filepath.Base(path)))...)
	if err := window.Start(); err != nil {
		return err
	}
	defer func() {
		_ = window.Process.Kill()
		_ = window.Wait()
	}()
	fill := fmt.Sprintf("search --sync --onlyvisible --name Glassbox windowmove 0 0 windowsize %d %d windowfocus mousemove 0 0", screenSize.X, screenSize.Y)
	var screen *image.RGBA
	for _, batch := range [][]string{{fill}, append(moves, "mousemove 0 0")} {
		var err error
		for _, move := range batch {
			err = errors.Join(err, s.command("xdotool", strings.Fields(move+" sleep 0.1")...).Run())
		}
		if err == nil {
			screen, err = s.settled()
		}
		if err != nil {
			return fmt.Errorf("%s: %w", path, err)
		}
	}
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestCompression}).Encode(&file, screen); err != nil {
		return err
	}
	return os.WriteFile(path, file.Bytes(), 0o644)
}

// settled gives the screen once the window fills it and has stopped changing.
func (s *studio) settled() (*image.RGBA, error) {
	var before []byte
	for s.ctx.Err() == nil {
		time.Sleep(1500 * time.Millisecond)
		screen, err := xwd.Read(filepath.Join(s.scratch, "Xvfb_screen0"))
		if err != nil || bytes.Equal(screen.Pix, before) && screen.RGBAAt(screenSize.X-1, screenSize.Y/2).R > 0 {
			return screen, err
		}
		before = screen.Pix
	}
	return nil, s.ctx.Err()
}
