package main

import (
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"glassbox/levels"
	"glassbox/visual/theme"
)

// opening is what a window command asks for. It has no Gio in it, so that it exists in a build without a window.
type opening struct {
	dataDir    string
	level      string
	folder     *levels.Folder
	script     string
	lesson     string
	theme      *theme.Theme
	fullscreen bool
	stepMode   bool
}

// windowCommands adds the commands that open a window.
func windowCommands(root *cobra.Command) {
	root.Args = cobra.NoArgs
	opensWindow(root, func(*opening, []string) error { return nil })
	root.AddCommand(playCommand(), openCommand())
}

// opensWindow gives a command the window's flags, and has it open the window once choose has said at what.
func opensWindow(command *cobra.Command, choose func(o *opening, args []string) error) {
	var o opening
	var themeName string
	command.Flags().BoolVar(&o.fullscreen, "fullscreen", false, "fill the screen")
	command.Flags().BoolVar(&o.stepMode, "step", false, "start in step mode")
	command.Flags().StringVar(&themeName, "theme", "", "use the theme `NAME`: light, dark or contrast")
	command.RunE = func(c *cobra.Command, args []string) (err error) {
		if themeName != "" {
			if o.theme, err = theme.Named(themeName); err != nil {
				return usageError{err}
			}
		}
		o.dataDir = dataDir(c)
		if err := choose(&o, args); err != nil {
			return err
		}
		return openWindow(o)
	}
}

// dataDir is where the stored data goes, or "" if the user has no such place.
func dataDir(c *cobra.Command) string {
	if dir, _ := c.Flags().GetString("data"); dir != "" {
		return dir
	}
	if dir := os.Getenv("GLASSBOX_DATA"); dir != "" {
		return dir
	}
	dir, err := os.UserConfigDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "glassbox")
}
