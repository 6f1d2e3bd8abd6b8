// Command glassbox is the game, the visualiser and their command line.
package main

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"glassbox/lessons/script"
)

// version is stamped by the linker: -ldflags "-X main.version=1.2.3".
var version = "dev"

// The exit statuses.
const (
	exitDone   = 0
	exitFailed = 1
	exitUsage  = 2
)

func main() {
	script.ServeTrial()
	os.Exit(execute(rootCommand()))
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:               "glassbox",
		Short:             "Play games that show the data structures they run on",
		Version:           version,
		SilenceUsage:      true,
		SilenceErrors:     true,
		CompletionOptions: cobra.CompletionOptions{DisableDefaultCmd: true},
	}
	root.PersistentFlags().String("data", "", "keep scores, progress and settings in `DIR` (or set GLASSBOX_DATA)")
	root.AddCommand(runCommand(), checkCommand(), listCommand(), growthCommand(), levelCommand(), exportCommand(), serveCommand())
	windowCommands(root)
	return root
}

// usageError is wrong usage that a command finds out for itself. What cobra refuses needs no marking.
type usageError struct{ error }

// execute runs the command that the arguments ask for, and gives the exit status.
func execute(root *cobra.Command) (status int) {
	stderr := root.ErrOrStderr()
	defer func() {
		if r := recover(); r != nil {
			fmt.Fprintln(stderr, "glassbox: internal error:", r)
			status = exitFailed
		}
	}()
	started := false
	onStart(root, func() { started = true })
	command, err := root.ExecuteC()
	var located *script.Error
	switch {
	case err == nil:
		return exitDone
	case !started || errors.As(err, new(usageError)):
		fmt.Fprintf(stderr, "glassbox: %v\nSee '%s --help'.\n", err, command.CommandPath())
		return exitUsage
	case errors.As(err, &located):
		fmt.Fprintln(stderr, err)
	default:
		fmt.Fprintln(stderr, "glassbox:", err)
	}
	return exitFailed
}

// onStart has every command call f once cobra has accepted its arguments and flags.
func onStart(command *cobra.Command, f func()) {
	if run := command.RunE; run != nil {
		command.RunE = func(c *cobra.Command, args []string) error {
			f()
			return run(c, args)
		}
	}
	for _, sub := range command.Commands() {
		onStart(sub, f)
	}
}
