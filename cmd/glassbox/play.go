package main

import (
	"strings"

	"github.com/spf13/cobra"

	"glassbox/levels"
)

func playCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "play LEVEL",
		Short: "Go straight into a level, locked or not",
		Args:  cobra.ExactArgs(1),
	}
	opensWindow(command, func(o *opening, args []string) error {
		o.level = strings.ToLower(args[0])
		_, err := levels.Puzzle(o.level, 0)
		return err
	})
	return command
}
