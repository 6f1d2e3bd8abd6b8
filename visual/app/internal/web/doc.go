// Package web is what the app uses of the package of the same name. The web build, which hosts no classes,
// has stand-ins instead: merely importing net/http would add half a megabyte to its download.
package web
