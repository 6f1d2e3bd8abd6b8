package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/spf13/cobra"
)

// The linters are run by version, which keeps their requirements out of the project.
const (
	linter      = "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0"
	typeChecker = "typescript@7.0.2"
	jsLinter    = "@biomejs/biome@2.6.9"
)

func lintCommand(m machine) *cobra.Command {
	return &cobra.Command{
		Use:   "lint",
		Short: "Run go vet and golangci-lint on all Go, tests too, and type-check and lint all JavaScript",
		Args:  cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			packages := windowPackages
			if !m.has("npx") { // many have Node.js from elsewhere, and Debian's would clash with it
				packages = slices.Concat(packages, nodePackages)
			}
			if err := m.setUp(packages); err != nil {
				return err
			}
			return errors.Join(
				m.goAtTop(m.out, "vet", "./..."),
				m.goAtTop(m.out, "run", linter, "run", "--allow-parallel-runners", "./..."),
				m.lintJavaScript(),
			)
		},
	}
}

// lintJavaScript checks the scripts of each folder together, as they are those of one page.
func (m machine) lintJavaScript() error {
	top, err := m.top()
	if err != nil {
		return err
	}
	pages, err := scriptsByFolder(m.files(top))
	if err != nil || len(pages) == 0 {
		return err
	}
	var failures []error
	npx := func(pkg string, args ...string) {
		fmt.Fprintln(m.log, strings.Join(args, " "))
		failures = append(failures, m.execute(top, m.out, slices.Concat([]string{"npx", "--yes", "--package", pkg, "--"}, args)...))
	}
	for _, scripts := range pages {
		npx(typeChecker, slices.Concat(strings.Fields("tsc --allowJs --checkJs --strict --noEmit --target es2022 --lib es2022,dom,dom.iterable"), scripts)...)
	}
	npx(jsLinter, append([]string{"biome", "lint", "--error-on-warnings"}, slices.Concat(pages...)...)...)
	return errors.Join(failures...)
}

func scriptsByFolder(checkout fs.FS) (pages [][]string, err error) {
	err = fs.WalkDir(checkout, ".", func(folder string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if name := path.Base(folder); name == "node_modules" || name == "dist" || name != "." && name[0] == '.' {
			return fs.SkipDir
		}
		scripts, err := fs.Glob(checkout, path.Join(folder, "*.js"))
		if len(scripts) > 0 {
			pages = append(pages, scripts)
		}
		return err
	})
	return pages, err
}
