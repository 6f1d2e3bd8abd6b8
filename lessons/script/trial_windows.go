package script

import (
	"os/exec"

	"golang.org/x/sys/windows"
)

// hideConsole stops Windows from opening a console for the child of a program that has none.
func hideConsole(child *exec.Cmd) {
	child.SysProcAttr = &windows.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW}
}
