package disk

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"testing"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

func twoChanges(t *testing.T) (string, []Change) {
	dir := testkit.Files{"a.tf": "old a", "b.tf": "old b"}.Write(t)
	var changes []Change
	for _, name := range []string{"a.tf", "b.tf"} {
		file, err := new(Cache).ReadFile(filepath.Join(dir, name))
		testkit.Must(t, err)
		changes = append(changes, Change{file, []byte("new")})
	}
	return dir, changes
}

func TestWriteRefusesAFileThatChangedSinceItWasRead(t *testing.T) {
	dir, changes := twoChanges(t)
	testkit.Files{"b.tf": "their"}.WriteTo(t, dir)
	if err := Write(changes); err == nil || !errors.Is(err, ErrChanged) || filepath.Base(err.Path) != "b.tf" {
		t.Errorf("got %v", err)
	}
	if got := testkit.Read(t, dir); !maps.Equal(got, testkit.Files{"a.tf": "old a", "b.tf": "their"}) {
		t.Errorf("got %q", got)
	}
}

func TestWritePutsEarlierFilesBackIfALaterOneFails(t *testing.T) {
	dir, changes := twoChanges(t)
	t.Cleanup(func() { rename = os.Rename })
	rename = func(from, to string) error {
		if filepath.Base(to) == "b.tf" {
			return errors.New("disk full")
		}
		return os.Rename(from, to)
	}
	if Write(changes) == nil {
		t.Error("no error")
	}
	if got := testkit.Read(t, dir); !maps.Equal(got, testkit.Files{"a.tf": "old a", "b.tf": "old b"}) {
		t.Errorf("got %q", got)
	}
}
