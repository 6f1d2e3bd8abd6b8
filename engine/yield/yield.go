//go:build !js

// Package yield keeps a web page alive during long work. In a browser Go has one thread, which nothing interrupts.
package yield

// IfDue lets the page draw and take input, if it has had to wait for long. Outside a browser it costs nothing.
func IfDue() {}
