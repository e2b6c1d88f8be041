package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
)

// compile returns the program as gzipped wasm.
func compile(root string) ([]byte, error) {
	root, err := filepath.Abs(root)
	if err != nil {
		return nil, err
	}
	scratch, err := os.MkdirTemp("", "wallgame")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	overlay, err := trimmedOverlay(root, scratch)
	if err != nil {
		return nil, err
	}
	output := filepath.Join(scratch, "app.wasm")
	// These flags keep the machine's paths and the state of git out of the bytes.
	// PWD makes go name the root as the overlay does, even through a symbolic link.
	_, err = goCommand(root, []string{"GOOS=js", "GOARCH=wasm", "PWD=" + root}, nil,
		"build", "-overlay", overlay, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", output, "./app")
	if err != nil {
		return nil, err
	}
	wasm, err := os.ReadFile(output)
	if err != nil {
		return nil, err
	}
	return gzipped(wasm)
}

func gzipped(content []byte) ([]byte, error) {
	var packed bytes.Buffer
	w, err := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(content)
	err = errors.Join(err, w.Close())
	return packed.Bytes(), err
}
