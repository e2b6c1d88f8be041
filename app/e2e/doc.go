// Package e2e tests the built site in a real browser.
//
// The tests build dist/ and serve it as make run does. They use the browser
// named by the environment variable CHROME, or else one on the PATH, or else
// download one.
package e2e
