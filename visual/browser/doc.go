// Package browser is what the web build has in place of a disk. Call its functions only if [Inside] is true.
package browser
