package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

const noticesName = "NOTICES.txt"

// goPackage is part of what go list says of a package.
type goPackage struct {
	ImportPath, Dir, Root string
	GoFiles               []string
	Module                *goModule // nil in the standard library
}

type goModule struct {
	Path, Version, Dir string
	Main               bool
}

// packagesIn lists all that a program is made from.
func (r *release) packagesIn(p platform) ([]goPackage, error) {
	args := []string{"list", "-deps", "-json=ImportPath,Dir,Root,GoFiles,Module", p.command}
	if p == wasm {
		args = append(args, "eliasnaur.com/font/noto/emoji/color") // its pictures are shipped, though it isn't linked
	}
	listing, err := r.compilingFor(p).goOutput(r.top, args...)
	var packages []goPackage
	for decoder := json.NewDecoder(strings.NewReader(listing)); err == nil && decoder.More(); {
		packages = append(packages, goPackage{})
		err = decoder.Decode(&packages[len(packages)-1])
	}
	return packages, err
}

var licenceName = regexp.MustCompile(`(?i)^(licen[cs]e|unlicense|copying|notice|patents|ofl)([-._].*)?$`)

// licencesElsewhere are those that neither name nor place gives away, by package and from its module's top.
var licencesElsewhere = map[string]string{
	"golang.org/x/image/font/gofont/goregular": "font/gofont/ttfs/README",
	"github.com/golang/freetype/raster":        "licenses/ftl.txt",
}

// notices gathers the licences in each package's folder and those above it, where fonts keep theirs. A module with none is an error.
func notices(version string, packages []goPackage) ([]byte, error) {
	paths := map[string]string{} // by heading
	for _, p := range packages {
		module := p.Module
		if module == nil {
			module, p.Dir = &goModule{Path: "Go", Version: "standard library", Dir: p.Root}, p.Root
		} else if module.Main {
			continue
		}
		found := licencesAbove(p.Dir, module.Dir)
		if other, ok := licencesElsewhere[p.ImportPath]; ok {
			found = append(found, filepath.Join(module.Dir, other))
		}
		if len(found) == 0 {
			return nil, fmt.Errorf("%s has no licence file, so it can't be shipped", module.Path)
		}
		for _, path := range found {
			paths[module.Path+" "+module.Version+": "+filepath.ToSlash(path[len(module.Dir)+1:])] = path
		}
	}
	var all bytes.Buffer
	fmt.Fprintf(&all, "Glassbox %s includes the software and fonts below, under these licences.\n", version)
	all.WriteString("Parts of it are based on the work of the FreeType Project (freetype.org), used under the FreeType License.\n")
	for _, heading := range slices.Sorted(maps.Keys(paths)) {
		text, err := os.ReadFile(paths[heading])
		if err != nil {
			return nil, err
		}
		fmt.Fprintf(&all, "\n%s\n%s\n\n%s\n", strings.Repeat("=", 78), heading, bytes.TrimSpace(text))
	}
	return all.Bytes(), nil
}

func licencesAbove(dir, top string) (paths []string) {
	for ; len(dir) >= len(top) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		entries, _ := os.ReadDir(dir) // the program has just been built from it
		for _, entry := range entries {
			if !entry.IsDir() && licenceName.MatchString(entry.Name()) && filepath.Ext(entry.Name()) != ".go" {
				paths = append(paths, filepath.Join(dir, entry.Name()))
			}
		}
	}
	return paths
}
