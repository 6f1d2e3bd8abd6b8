package main

import (
	"errors"

	"github.com/spf13/cobra"

	"glassbox/lessons/script"
)

func checkCommand() *cobra.Command {
	var options script.Options
	command := &cobra.Command{
		Use:   "check FILE...",
		Short: "Report the mistakes in scripts",
		Long:  "Run each script in silence, and report its first mistake as file:line: cause. If all is well, print nothing.",
		Args:  cobra.MinimumNArgs(1),
		RunE: func(command *cobra.Command, paths []string) error {
			var mistakes []error
			for _, path := range paths {
				mistakes = append(mistakes, checkScript(command, path, options))
			}
			return errors.Join(mistakes...)
		},
	}
	addTimeoutFlag(command, &options.Timeout)
	return command
}

func checkScript(command *cobra.Command, path string, options script.Options) error {
	result, err := runFile(command, path, options)
	if err == nil && result.Err != nil {
		return result.Err
	}
	return err
}
