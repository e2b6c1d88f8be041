// Package check tests a solution to the Wall Making Game. It is what the
// commands need of the checker behind the page.
package check
