// Package yield keeps a web page alive during long work. In a browser Go has one thread, which nothing interrupts.
package yield
