package main

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"glassbox/lessons/lesson"
	"glassbox/lessons/script"
)

func openCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "open FILE",
		Short: "Open a script in the playground, or a lesson, and reload it whenever it is saved",
		Args:  cobra.ExactArgs(1),
	}
	opensWindow(command, func(o *opening, args []string) error { return chooseByEnding(o, args[0]) })
	return command
}

// chooseByEnding picks the screen for a file, and checks that it can be read before any window opens.
func chooseByEnding(o *opening, name string) error {
	if _, ok := builtInLesson(name); ok {
		o.lesson = strings.ToLower(name)
		return nil
	}
	if lesson.IsFile(name) {
		if _, err := script.ReadFile(name); err != nil {
			return unreadable(name, err)
		}
		path, err := filepath.Abs(name)
		o.lesson = path
		return err
	}
	switch strings.ToLower(filepath.Ext(name)) {
	case ".star", ".py":
		if _, err := script.ReadFile(name); err != nil {
			return unreadable(name, err)
		}
		o.script = name
		return nil
	default:
		return fmt.Errorf("can't open %s: a script's name ends in .star or .py, a lesson's in .md, and 'glassbox list lessons' names the built-in ones", name)
	}
}
