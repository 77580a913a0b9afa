// Package testkit holds what the tests of several packages share.
package testkit

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/tools/txtar"
)

// Files maps slash-separated paths to content.
type Files map[string]string

// Archive reads files from txtar text.
func Archive(text string) Files {
	files := Files{}
	for _, file := range txtar.Parse([]byte(text)).Files {
		files[file.Name] = string(file.Data)
	}
	return files
}

// Write puts the files into a new temporary directory, and returns its resolved path.
func (f Files) Write(t testing.TB) string {
	t.Helper()
	dir, err := filepath.EvalSymlinks(t.TempDir())
	Must(t, err)
	f.WriteTo(t, dir)
	return dir
}

// WriteTo puts the files below dir.
func (f Files) WriteTo(t testing.TB, dir string) {
	t.Helper()
	for name, content := range f {
		path := filepath.Join(dir, filepath.FromSlash(name))
		Must(t, os.MkdirAll(filepath.Dir(path), 0o755))
		Must(t, os.WriteFile(path, []byte(content), 0o644))
	}
}

// Read returns every file below dir.
func Read(t testing.TB, dir string) Files {
	t.Helper()
	files := Files{}
	Must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(content)
		return err
	}))
	return files
}

// Testdata returns the path of a file in the repository's testdata, from a package at any depth.
func Testdata(t testing.TB, name string) string {
	t.Helper()
	dir, err := os.Getwd()
	Must(t, err)
	for filepath.Base(dir) != "internal" && dir != filepath.Dir(dir) {
		dir = filepath.Dir(dir)
	}
	return filepath.Join(filepath.Dir(dir), "testdata", name)
}

// Must stops the test on an error.
func Must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
