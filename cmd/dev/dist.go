package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// targets each write one download.
var targets = map[string]func(*release) error{
	"linux": (*release).linux, "deb": (*release).deb, "windows": (*release).windows, "server": (*release).server, "web": (*release).web,
}

func distCommand(m machine) *cobra.Command {
	var version, out string
	names := slices.Sorted(maps.Keys(targets))
	command := &cobra.Command{
		Use:       "dist [" + strings.Join(names, "] [") + "]",
		Short:     "Build the downloads, or only those named, with their checksums",
		ValidArgs: names,
		Args:      cobra.OnlyValidArgs,
		RunE: func(_ *cobra.Command, asked []string) error {
			if len(asked) == 0 {
				asked = names
			}
			return m.dist(asked, version, out)
		},
	}
	command.Flags().StringVar(&version, "version", "", "stamp `VERSION`, not the one that git gives")
	command.Flags().StringVarP(&out, "out", "o", "", "write to `DIR`, not to the checkout's dist")
	return command
}

// release is a run of dist.
type release struct {
	machine
	version           string
	top, out, scratch string
	written           []string // the downloads' names
}

func (m machine) dist(asked []string, version, out string) (err error) {
	r := &release{machine: m, out: out}
	if r.top, err = m.top(); err != nil {
		return err
	}
	if r.version, err = m.version(version); err != nil {
		return err
	}
	if err := r.prepare(asked); err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(r.scratch) }()
	for _, name := range asked {
		if err := targets[name](r); err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
	}
	return r.writeChecksums()
}

func (r *release) prepare(asked []string) (err error) {
	var packages []string
	if slices.Contains(asked, "deb") {
		packages = append(packages, "dpkg-dev")
	}
	if slices.Contains(asked, "deb") || slices.Contains(asked, "linux") {
		if r.goos != "linux" {
			return errors.New("linux and deb can only be built on Linux; here, run: dist windows server web")
		}
		if err := r.setUp(append(packages, windowPackages...)); err != nil {
			return err
		}
	}
	if r.out == "" {
		r.out = filepath.Join(r.top, "dist")
	}
	if r.out, err = filepath.Abs(r.out); err != nil {
		return err
	}
	if err := os.MkdirAll(r.out, 0o755); err != nil {
		return err
	}
	r.scratch, err = os.MkdirTemp("", "glassbox-dist")
	return err
}

// validVersion suits a file's name, the linker and Debian alike.
var validVersion = regexp.MustCompile(`^[0-9]([0-9A-Za-z.+~-]*[0-9A-Za-z])?$`)

// version is the one asked for, or else the nearest tag such as v1.2.0 and how far the checkout is from it.
func (m machine) version(asked string) (string, error) {
	if asked == "" {
		described, err := m.output("git", "describe", "--tags", "--match", "v[0-9]*", "--always", "--dirty")
		if err != nil {
			return "", fmt.Errorf("git gives no version, so give one with --version: %w", err)
		}
		if asked = strings.ReplaceAll(described, "-dirty", "+dirty"); !strings.HasPrefix(asked, "v") {
			asked = "0.0.0+g" + asked
		}
	}
	if asked = strings.TrimPrefix(asked, "v"); !validVersion.MatchString(asked) {
		return "", fmt.Errorf("a version is like 1.2.0, not %q", asked)
	}
	return asked, nil
}

// built is a program, and the licences of all that is in it.
type built struct {
	program, notices []byte
	packages         []goPackage
}

func (r *release) build(p platform) (b built, err error) {
	fmt.Fprintf(r.log, "building %s %s for %s/%s\n", p.command, r.version, p.goos, p.goarch)
	path := filepath.Join(r.scratch, p.goos+p.cgo)
	args := []string{"build", "-trimpath", "-ldflags", "-s -w -X main.version=" + r.version, "-o", path}
	if p == wasm {
		args = append(args, "-gcflags", "github.com/go-text/...=-l") // it shapes only the text being typed, and is smaller without inlining
	}
	if _, err := r.compilingFor(p).goOutput(r.top, append(args, p.command)...); err != nil {
		return b, err
	}
	if b.program, err = os.ReadFile(path); err != nil {
		return b, err
	}
	if b.packages, err = r.packagesIn(p); err != nil {
		return b, err
	}
	b.notices, err = notices(r.version, b.packages)
	return b, err
}

// writeChecksums covers this run's downloads, in the form that sha256sum -c reads.
func (r *release) writeChecksums() error {
	var sums strings.Builder
	for _, name := range r.written {
		data, err := os.ReadFile(filepath.Join(r.out, name))
		if err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(data), name)
		fmt.Fprintf(r.machine.out, "%6.2f MB  %s\n", float64(len(data))/1e6, filepath.Join(r.out, name))
	}
	return os.WriteFile(filepath.Join(r.out, "SHA256SUMS"), []byte(sums.String()), 0o644)
}
