package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// machine is all that the commands know of the computer, so that tests can supply another.
type machine struct {
	goos   string
	isRoot bool
	out    io.Writer // results
	log    io.Writer // progress
	has    func(program string) bool
	files  func(dir string) fs.FS
	run    func(env []string, dir string, stdout io.Writer, args ...string) error
	env    []string // added to the environment of what it runs
}

func thisMachine() machine {
	return machine{
		goos:   runtime.GOOS,
		isRoot: os.Geteuid() == 0,
		out:    os.Stdout,
		log:    os.Stderr,
		files:  os.DirFS,
		has: func(program string) bool {
			_, err := exec.LookPath(program)
			return err == nil
		},
		run: runProgram,
	}
}

// execute runs a program in dir, or in the current folder if dir is empty.
func (m machine) execute(dir string, stdout io.Writer, args ...string) error {
	return m.run(m.env, dir, stdout, args...)
}

func runProgram(env []string, dir string, stdout io.Writer, args ...string) error {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir, cmd.Stdin, cmd.Stdout, cmd.Stderr = dir, os.Stdin, stdout, os.Stderr
	cmd.Env = append(cmd.Environ(), env...)
	if err := cmd.Run(); err != nil {
		return fmt.Errorf("%s: %w", strings.Join(args, " "), err)
	}
	return nil
}

func (m machine) output(args ...string) (string, error) {
	var out strings.Builder
	err := m.execute("", &out, args...)
	return strings.TrimSpace(out.String()), err
}

// top is the checkout's top folder.
func (m machine) top() (string, error) {
	goMod, err := m.output("go", "env", "GOMOD")
	if err == nil && filepath.Base(goMod) != "go.mod" {
		err = errors.New("run this inside the Glassbox checkout")
	}
	return filepath.Dir(goMod), err
}

// goAtTop runs the go command in the checkout's top folder.
func (m machine) goAtTop(stdout io.Writer, args ...string) error {
	top, err := m.top()
	if err != nil {
		return err
	}
	fmt.Fprintln(m.log, "go", strings.Join(args, " "))
	return m.execute(top, stdout, append([]string{"go"}, args...)...)
}
