package main

import (
	"fmt"
	"os"
	"unsafe"

	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"
)

// Otherwise cobra answers a double click by saying that this is a command-line tool.
func init() { cobra.MousetrapHelpText = "" }

// leaveConsole closes the console that a double click opened, and gives the way to report an error from then on.
// The program is linked for the console so that a terminal waits for it, and sees its output and status.
func leaveConsole() (complain func(string)) {
	kernel := windows.NewLazySystemDLL("kernel32.dll")
	var processes [2]uint32
	if sharing, _, _ := kernel.NewProc("GetConsoleProcessList").Call(uintptr(unsafe.Pointer(&processes[0])), uintptr(len(processes))); sharing != 1 {
		return func(text string) { fmt.Fprintln(os.Stderr, text) }
	}
	_, _, _ = kernel.NewProc("FreeConsole").Call() // at worst the console stays
	return func(text string) {
		message, _ := windows.UTF16PtrFromString(text)
		_, _ = windows.MessageBox(0, message, windows.StringToUTF16Ptr("Glassbox"), windows.MB_ICONERROR)
	}
}
