package main

import (
	"fmt"
	"path"

	"github.com/evanw/esbuild/pkg/api"
)

// minify returns a script or a style sheet without comments, spaces or long
// local names, as a host may compress nothing. The syntax stays as it was written.
func minify(name string, source []byte) ([]byte, error) {
	options := api.TransformOptions{Loader: api.LoaderCSS, MinifyWhitespace: true}
	if path.Ext(name) == ".js" {
		options.Loader, options.MinifyIdentifiers = api.LoaderJS, true
	}
	result := api.Transform(string(source), options)
	if faults := append(result.Errors, result.Warnings...); len(faults) > 0 {
		return nil, fmt.Errorf("%s: %s, at %q", name, faults[0].Text, faults[0].Location.LineText)
	}
	return result.Code, nil
}
