//go:build release

// Package release tries each way of installing tfsettle, outside the checkout. Run it with `make test-release`.
package release

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/textproto"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

const (
	checkout = "../.."
	module   = "github.com/tfsettle/tfsettle"
	tag      = "v0.99.0"
)

// command has the environment of the release builds, so that all builds share Go's cache.
func command(t *testing.T, dir string, env []string, words ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
	cmd.Dir = dir
	cmd.Env = append(append(cmd.Environ(), "CGO_ENABLED=0", "GOFLAGS=-trimpath -modcacherw"), env...)
	return cmd
}

// expect runs a command that must end with a given exit code, and returns all that it printed.
func expect(t *testing.T, code int, dir string, env []string, words ...string) string {
	t.Helper()
	cmd := command(t, dir, env, words...)
	out, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != code {
		t.Fatalf("%q: want exit code %d, got %v\n%s", words, code, err, out)
	}
	return string(out)
}

func goEnv(t *testing.T, name string) string {
	return strings.TrimSpace(expect(t, 0, checkout, nil, "go", "env", name))
}

func commit(t *testing.T, files testkit.Files) string {
	dir := files.Write(t)
	for _, line := range []string{"init -q", "add -A", "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm test"} {
		expect(t, 0, dir, nil, strings.Fields("git "+line)...)
	}
	return dir
}

// published is a repository with the checkout's files as they are now, committed and tagged.
func published(t *testing.T) string {
	files := testkit.Files{}
	for name := range strings.SplitSeq(expect(t, 0, checkout, nil, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"), "\x00") {
		// What cannot be read has been deleted, or is a link to a directory.
		if content, err := os.ReadFile(filepath.Join(checkout, name)); err == nil {
			files[name] = string(content)
		}
	}
	dir := commit(t, files)
	expect(t, 0, dir, nil, "git", "tag", tag)
	expect(t, 0, dir, nil, "git", "remote", "add", "origin", "https://"+module)
	return dir
}

func example(t *testing.T) testkit.Files { return testkit.Read(t, checkout+"/testdata/example") }

// try runs version, check and serve on a copy of the example.
func try(t *testing.T, program, version string) {
	dir := example(t).Write(t)
	if out := expect(t, 0, dir, nil, program, "version"); !strings.Contains(out, version) {
		t.Errorf("want version %s, got %s", version, out)
	}
	if out := expect(t, 1, dir, nil, program, "check"); !strings.Contains(out, "warning[rke/ingress-defaults]") {
		t.Errorf("check printed\n%s", out)
	}
	if diagnostics := serve(t, program, dir); !strings.Contains(diagnostics, "rke/ingress-defaults") {
		t.Errorf("serve published %s", diagnostics)
	}
}

// serve opens main.tf in the language server, and returns the first diagnostics.
func serve(t *testing.T, program, dir string) string {
	type obj = map[string]any
	cmd := command(t, dir, nil, program, "serve")
	input, err := cmd.StdinPipe()
	testkit.Must(t, err)
	pipe, err := cmd.StdoutPipe()
	testkit.Must(t, err)
	testkit.Must(t, cmd.Start())
	defer time.AfterFunc(time.Minute, func() { _ = cmd.Process.Kill() }).Stop()
	output := bufio.NewReader(pipe)
	send := func(message obj) {
		message["jsonrpc"] = "2.0"
		body, _ := json.Marshal(message)
		_, err := fmt.Fprintf(input, "Content-Length: %d\r\n\r\n%s", len(body), body)
		testkit.Must(t, err)
	}
	await := func(text string) string {
		for {
			header, err := textproto.NewReader(output).ReadMIMEHeader()
			testkit.Must(t, err)
			length, _ := strconv.Atoi(header.Get("Content-Length"))
			body := make([]byte, length)
			_, err = io.ReadFull(output, body)
			if testkit.Must(t, err); bytes.Contains(body, []byte(text)) {
				return string(body)
			}
		}
	}
	send(obj{"id": 1, "method": "initialize", "params": obj{"rootUri": "file://" + dir, "capabilities": obj{}}})
	await(`"capabilities"`)
	send(obj{"method": "initialized", "params": obj{}})
	document := obj{"uri": "file://" + dir + "/main.tf", "languageId": "terraform", "version": 1, "text": example(t)["main.tf"]}
	send(obj{"method": "textDocument/didOpen", "params": obj{"textDocument": document}})
	diagnostics := await("publishDiagnostics")
	send(obj{"id": 2, "method": "shutdown"})
	await(`"id":2`)
	send(obj{"method": "exit"})
	testkit.Must(t, cmd.Wait())
	return diagnostics
}
