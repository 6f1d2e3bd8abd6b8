//go:build !windows

package script

import "os/exec"

func hideConsole(*exec.Cmd) {}
