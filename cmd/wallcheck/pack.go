package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"wallgame/app/check"
)

// writePack writes the test pack as a zip file or into a folder. The folder's test/ may hold the user's own cases, so
// nothing is written if any existing file would be changed.
func writePack(path string) error {
	files, err := packFiles(path)
	if err != nil {
		return err
	}
	for _, f := range files {
		old, err := os.ReadFile(f.name)
		if err == nil && !bytes.Equal(old, f.data) {
			return fmt.Errorf("nothing was written, because that would overwrite %s", f.name)
		}
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	for _, f := range files {
		if err := os.MkdirAll(filepath.Dir(f.name), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(f.name, f.data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

type file struct {
	name string
	data []byte
}

func packFiles(path string) (files []file, err error) {
	data := check.Archive()
	if strings.EqualFold(filepath.Ext(path), ".zip") {
		return []file{{path, data}}, nil
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, err
	}
	for _, entry := range archive.File {
		data, err := fs.ReadFile(archive, entry.Name)
		if err != nil {
			return nil, err
		}
		files = append(files, file{filepath.Join(path, entry.Name), data})
	}
	return files, nil
}
