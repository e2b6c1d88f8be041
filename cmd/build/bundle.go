package main

import (
	"errors"
	"path/filepath"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
)

// The oldest browsers that the page supports. What they lack, such as nested styles, is rewritten for them.
var browsers = []api.Engine{
	{Name: api.EngineChrome, Version: "108"},
	{Name: api.EngineFirefox, Version: "113"},
	{Name: api.EngineSafari, Version: "16.4"},
}

// bundle returns a script or a style sheet together with all that it imports. It is minified, because a host may
// compress nothing. entry is a path from root. constants maps names in the script to the JSON that replaces them.
func bundle(root, entry string, constants map[string]string) ([]byte, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	result := api.Build(api.BuildOptions{
		AbsWorkingDir: root,
		EntryPoints:   []string{entry},
		Define:        constants,
		Bundle:        true,
		Engines:       browsers,
		// The output is a classic script. A module would run only after the first paint, and a sandboxed frame could
		// load it only from a host that allows every origin.
		Format:            api.FormatIIFE,
		TsconfigRaw:       `{"compilerOptions": {"alwaysStrict": true}}`, // the sources are modules, which are strict
		MinifyWhitespace:  true,
		MinifyIdentifiers: true,
	})
	if faults := append(result.Errors, result.Warnings...); len(faults) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(faults, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}
