package main

import "github.com/spf13/cobra"

// windowCommands adds the commands that open a window.
func windowCommands(*cobra.Command) {}
