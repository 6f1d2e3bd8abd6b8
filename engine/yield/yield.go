//go:build !js

package yield

// IfDue lets the page draw and take input, if it has had to wait for long. Outside a browser it costs nothing.
func IfDue() {}
