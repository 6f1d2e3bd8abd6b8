package main

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"

	"glassbox/visual/raster"
	"glassbox/visual/scene"
	"glassbox/visual/theme"
)

const desktopEntry = `[Desktop Entry]
Type=Application
Name=Glassbox
Comment=Data structures you can see through
Exec=glassbox
Icon=glassbox
Terminal=false
Categories=Education;ComputerScience;
Keywords=algorithms;hashing;lessons;
StartupWMClass=glassbox
`

// The window loads OpenGL ES and Vulkan as it starts, so dpkg-shlibdeps can't see them.
const debControl = `Package: glassbox
Version: %s
Architecture: %s
Maintainer: The Glassbox project
Installed-Size: %d
Depends: %s, libgles2
Recommends: libgl1-mesa-dri
Suggests: libvulkan1
Section: education
Priority: optional
Description: classroom game and visualiser for data structures
 Games, lessons and a playground that show the structures that they run on.
`

func (r *release) linux() error {
	files, err := r.withManual(linuxDesktop, "glassbox")
	if err != nil {
		return err
	}
	files["glassbox.desktop"], files["glassbox.png"] = file{data: []byte(desktopEntry)}, icon(256)
	return r.archive("linux-"+linuxDesktop.goarch, ".tar.gz", files)
}

func (r *release) windows() error {
	files, err := r.withManual(windows, "glassbox.exe")
	if err != nil {
		return err
	}
	return r.archive("windows-"+windows.goarch, ".zip", files)
}

func (r *release) server() error {
	files, err := r.withManual(linuxServer, "glassbox")
	if err != nil {
		return err
	}
	return r.archive("server-linux-"+linuxServer.goarch, ".tar.gz", files)
}

// withManual is a program, its notices and the docs.
func (r *release) withManual(p platform, name string) (tree, error) {
	b, err := r.build(p)
	if err != nil {
		return nil, err
	}
	files := tree{name: {b.program, true}, noticesName: {data: b.notices}}
	checkout := os.DirFS(r.top)
	return files, errors.Join(files.copy(checkout, "README.md"), files.copy(checkout, "docs"))
}

func (r *release) deb() error {
	plain, err := r.withManual(linuxDesktop, "glassbox")
	if err != nil {
		return err
	}
	files := tree{"usr/share/applications/glassbox.desktop": {data: []byte(desktopEntry)}}
	places := map[string]string{"glassbox": "usr/bin/glassbox", noticesName: "usr/share/doc/glassbox/copyright"}
	for name, f := range plain {
		if places[name] == "" {
			places[name] = "usr/share/doc/glassbox/" + name
		}
		files[places[name]] = f
	}
	for _, side := range []int{48, 128, 256} {
		files[fmt.Sprintf("usr/share/icons/hicolor/%dx%[1]d/apps/glassbox.png", side)] = icon(side)
	}
	architecture, err := r.output("dpkg", "--print-architecture")
	if err != nil {
		return err
	}
	depends, err := r.linkedPackages(plain["glassbox"])
	if err != nil {
		return err
	}
	files["DEBIAN/control"] = file{data: fmt.Appendf(nil, debControl, r.version, architecture, files.size()/1024, depends)}
	root, name := filepath.Join(r.scratch, "deb"), fmt.Sprintf("glassbox_%s_%s.deb", r.version, architecture)
	if err := files.write(root); err != nil {
		return err
	}
	r.written = append(r.written, name)
	return r.execute("", r.log, "dpkg-deb", "--root-owner-group", "-Zgzip", "-z6", "--build", root, filepath.Join(r.out, name))
}

// linkedPackages asks dpkg which packages hold the libraries that a program is linked with.
func (r *release) linkedPackages(program file) (string, error) {
	dir := filepath.Join(r.scratch, "depends")
	if err := (tree{"debian/control": {}, "debian/glassbox/DEBIAN/control": {}, "debian/glassbox/glassbox": program}).write(dir); err != nil {
		return "", err
	}
	var out strings.Builder
	err := r.execute(dir, &out, "dpkg-shlibdeps", "-O", "debian/glassbox/glassbox")
	return strings.TrimPrefix(strings.TrimSpace(out.String()), "shlibs:Depends="), err
}

// icon is the menu's logo as a PNG.
func icon(side int) file {
	c := scene.Canvas{Scene: new(scene.Scene), Theme: theme.Light, Em: float32(side) / 4.4}
	c.Logo(0, scene.R(0, 0, float32(side), float32(side)))
	var encoded bytes.Buffer
	_ = png.Encode(&encoded, new(raster.Painter).Paint(image.Pt(side, side), color.NRGBA{}, c.Shapes)) // a buffer takes anything
	return file{data: encoded.Bytes()}
}
