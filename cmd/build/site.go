package main

import (
	"archive/tar"
	"bytes"
	"crypto/sha256"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"time"
)

// A site maps the path of each file to its content.
type site map[string][]byte

func (s site) paths() []string { return slices.Sorted(maps.Keys(s)) }

// addHashed adds a file under a name that includes a hash of its content, so that a cache can never serve an old
// release's file in place of a new one.
func (s site) addHashed(name, extension string, content []byte) (path string) {
	path = "assets/" + name + "-" + hash(content) + extension
	s[path] = content
	return path
}

// stampID replaces idPlaceholder in the given files with a hash of the whole site.
func (s site) stampID(stamped ...string) {
	var hashes []byte
	for _, path := range s.paths() {
		hashes = append(hashes, path+hash(s[path])...)
	}
	for _, path := range stamped {
		s[path] = bytes.ReplaceAll(s[path], []byte(idPlaceholder), []byte(hash(hashes)))
	}
}

func hash(content []byte) string { return fmt.Sprintf("%.6x", sha256.Sum256(content)) }

// write replaces dir with the site. It refuses if the top of dir holds anything that a build would not have put there.
func (s site) write(dir string) error {
	entries, _ := os.ReadDir(dir) // a missing folder is as good as an empty one
	for _, entry := range entries {
		if _, inSite := s[entry.Name()]; !inSite && entry.Name() != "assets" && entry.Name() != ".DS_Store" {
			return fmt.Errorf("%s holds %s, which no build wrote; move it, or remove the folder", dir, entry.Name())
		}
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(dir, "assets"), 0o755); err != nil {
		return err
	}
	for path, content := range s {
		if err := os.WriteFile(filepath.Join(dir, path), content, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// archive writes the site as a .tar.gz file with index.html at its top.
func (s site) archive(name string) error {
	var tarFile bytes.Buffer
	w := tar.NewWriter(&tarFile)
	// Hosts tell versions of a file apart by its modification time. With a fixed time, they would
	// go on serving the old site.
	now := time.Now().Truncate(time.Second)
	for _, path := range s.paths() {
		header := &tar.Header{Name: path, Size: int64(len(s[path])), Mode: 0o644, ModTime: now}
		if err := w.WriteHeader(header); err != nil {
			return err
		}
		if _, err := w.Write(s[path]); err != nil {
			return err
		}
	}
	if err := w.Close(); err != nil {
		return err
	}
	return os.WriteFile(name, gzipped(tarFile.Bytes()), 0o644)
}
