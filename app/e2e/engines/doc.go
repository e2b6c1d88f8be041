// Package engines takes the built site through its main path in WebKit and Firefox.
//
// Its tests need the build tag "engines"; make test-browsers sets that and
// installs the browsers. If the environment variable SCREENSHOTS names a folder,
// they save a picture of each step there.
package engines
