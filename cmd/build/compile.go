package main

import (
	"bytes"
	_ "embed"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

// inlining holds flags that turn inlining off, which shrinks the download, and then back on
// for the packages where time is spent. The solver's benchmark reads them too.
//
//go:embed inlining.txt
var inlining string

var wasmEnv = []string{"GOOS=js", "GOARCH=wasm"}

// compile returns the program as wasm, and the import paths of the packages in it.
func compile(root string) (wasm []byte, packages []string, err error) {
	root, err = filepath.Abs(root)
	if err != nil {
		return nil, nil, err
	}
	scratch, err := os.MkdirTemp("", "wallgame")
	if err != nil {
		return nil, nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := trimmedOverlay(root, scratch)
	if err != nil {
		return nil, nil, err
	}
	// If root is reached through a symbolic link, PWD makes go use that same path, so the overlay's paths still match.
	env := slices.Concat(wasmEnv, []string{"PWD=" + root})
	version, err := goCommand(root, nil, nil, "env", "GOVERSION")
	if err != nil {
		return nil, nil, err
	}
	// Go 1.27 implements encoding/json with encoding/json/v2, which makes the download larger. The switch is set for
	// that release only, because a later one may not know it and would then refuse to build.
	if strings.HasPrefix(string(version), "go1.27") {
		env = append(env, "GOEXPERIMENT=nojsonv2")
	}
	program := []string{"-overlay", overlay, "-tags", standInTag, "./app"}

	packages, err = linkedPackages(root, env, program...)
	if err != nil {
		return nil, nil, err
	}
	if err := checkInlining(inlining, packages); err != nil {
		return nil, nil, err
	}

	output := filepath.Join(scratch, "app.wasm")
	// These flags keep the machine's paths and the state of git out of the bytes.
	build := []string{"build", "-o", output, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid="}
	if _, err := goCommand(root, env, nil, slices.Concat(build, strings.Fields(inlining), program)...); err != nil {
		return nil, nil, err
	}
	if wasm, err = os.ReadFile(output); err != nil {
		return nil, nil, err
	}
	wasm, err = joinDataSegments(wasm)
	return wasm, packages, err
}

// linkedPackages returns the import paths of the packages that go build would link, given the same arguments.
func linkedPackages(root string, env []string, args ...string) ([]string, error) {
	listed, err := goCommand(root, env, nil, append([]string{"list", "-deps"}, args...)...)
	return strings.Fields(string(listed)), err
}

// checkInlining returns an error if a flag's pattern matches none of the packages. Go would silently ignore such a
// flag, so a package that had been moved would lose its inlining and get slower without anyone noticing.
func checkInlining(flags string, packages []string) error {
	for _, flag := range strings.Fields(flags) {
		pattern, _, _ := strings.Cut(strings.TrimPrefix(flag, "-gcflags="), "=")
		top, withSubfolders := strings.CutSuffix(pattern, "/...")
		matches := func(path string) bool { return path == top || withSubfolders && strings.HasPrefix(path, top+"/") }
		if pattern != "all" && !slices.ContainsFunc(packages, matches) {
			return fmt.Errorf("cmd/build/inlining.txt names %s, which is not in the program", pattern)
		}
	}
	return nil
}

var platforms = []string{"linux-amd64", "linux-arm64", "darwin-amd64", "darwin-arm64", "windows-amd64", "windows-arm64"}

// buildCommands writes the commands and their licences into bin/OS-ARCH/ under root, for each platform.
func buildCommands(root string, platforms []string) error {
	const commands = "./cmd/wall..."
	for _, platform := range platforms {
		system, arch, _ := strings.Cut(platform, "-")
		env := []string{"CGO_ENABLED=0", "GOOS=" + system, "GOARCH=" + arch}
		dir := filepath.Join("bin", platform)
		fmt.Println(dir)
		if _, err := goCommand(root, env, nil, "build", "-trimpath", "-o", dir+"/", commands); err != nil {
			return err
		}
		packages, err := linkedPackages(root, env, commands)
		if err != nil {
			return err
		}
		notices, err := licenses(root, env, packages)
		if err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(root, dir, licensesName), notices, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// goCommand runs go in root, with env added to the environment, and returns its output.
func goCommand(root string, env []string, input []byte, args ...string) ([]byte, error) {
	cmd := exec.Command("go", args...)
	cmd.Dir, cmd.Env = root, append(os.Environ(), env...)
	cmd.Stdin, cmd.Stderr = bytes.NewReader(input), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		return nil, fmt.Errorf("go %s: %w", strings.Join(args, " "), err)
	}
	return output, nil
}

func goRoot(root string) (string, error) {
	output, err := goCommand(root, nil, nil, "env", "GOROOT")
	return strings.TrimSpace(string(output)), err
}
