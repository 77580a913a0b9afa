package lsp_test

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/testkit"
)

func TestLifecycle(t *testing.T) {
	c := connect(t, t.TempDir())
	if code := c.call("textDocument/hover", obj{}, nil); code != -32002 {
		t.Errorf("before initialize: code %d", code)
	}
	c.initialize(obj{})
	if code := c.call("initialize", obj{}, nil); code != -32600 {
		t.Errorf("second initialize: code %d", code)
	}
	if code := c.call("shutdown", nil, nil); code != 0 {
		t.Errorf("shutdown: code %d", code)
	}
	if code := c.call("textDocument/hover", obj{}, nil); code != -32600 {
		t.Errorf("after shutdown: code %d", code)
	}
	c.notify("exit", nil)
	if code := <-c.exited; code != 0 {
		t.Errorf("exit code %d", code)
	}
}

func TestLeavingWithoutShutdownExitsWithOne(t *testing.T) {
	for name, leave := range map[string]func(*client){
		"exit":         func(c *client) { c.notify("exit", nil) },
		"closed input": func(c *client) { _ = c.input.Close() },
	} {
		c := start(t, nil)
		leave(c)
		if code := <-c.exited; code != 1 {
			t.Errorf("%s: exit code %d", name, code)
		}
	}
}

func TestExitsWhenTheEditorDies(t *testing.T) {
	if os.Getenv("TFSETTLE_TEST_EDITOR") != "" {
		_, _ = os.Stdin.Read(make([]byte, 1))
		return
	}
	editor := exec.Command(os.Args[0], "-test.run=^TestExitsWhenTheEditorDies$")
	editor.Env = append(os.Environ(), "TFSETTLE_TEST_EDITOR=1")
	keyboard, err := editor.StdinPipe()
	testkit.Must(t, err)
	testkit.Must(t, editor.Start())
	c := connect(t, t.TempDir())
	c.initialize(obj{"processId": editor.Process.Pid})
	c.shown("main.tf")
	testkit.Must(t, keyboard.Close())
	testkit.Must(t, editor.Wait())
	c.eventually("the server exit", func() bool { return len(c.exited) > 0 })
}

func TestSurvivesMalformedMessages(t *testing.T) {
	c := start(t, nil)
	for _, body := range []string{`{`, `[]`, `null`, `7`, `{"jsonrpc":"2.0"}`, `{"jsonrpc":"2.0","id":999999,"result":1}`, `{"jsonrpc":"1.0","method":5}`, "\xff\xfe"} {
		c.sendRaw(body)
	}
	c.await("a parse error", func(m message) bool { return m.Error != nil && m.Error.Code == -32700 })
	c.notify("$/unknown", obj{})
	c.notify("textDocument/didOpen", obj{"textDocument": 7})
	c.notify("textDocument/didChange", obj{"textDocument": obj{"uri": c.uri("never-opened.tf")}, "contentChanges": []obj{{"text": ""}}})
	c.notify("textDocument/didOpen", obj{"textDocument": obj{"uri": "untitled:Untitled-1", "text": impure}})
	c.notify("workspace/didChangeConfiguration", obj{"settings": 7})
	for method, want := range map[string]int{"textDocument/rename": -32601, "textDocument/hover": -32602, "workspace/executeCommand": -32602} {
		if code := c.call(method, obj{"position": "nowhere", "command": "none"}, nil); code != want {
			t.Errorf("%s: code %d, want %d", method, code, want)
		}
	}
	c.open("main.tf", impure)
	c.expect("main.tf", 1)
}

func TestSurvivesAPanickingRule(t *testing.T) {
	c := connect(t, testkit.Files{}.Write(t), &rules.Rule{ID: "test/panics", Run: func(*rules.Pass) { panic("boom") }})
	c.initialize(obj{})
	c.open("main.tf", impure)
	c.expect("main.tf", 1)
	c.await("the crash announced", func(m message) bool {
		return m.Method == "window/showMessage" && strings.Contains(string(m.Params), "test/panics: boom")
	})
}

func TestLongWorkReportsProgressAndStaleResultsAreDropped(t *testing.T) {
	release := make(chan struct{})
	c := connect(t, testkit.Files{}.Write(t), &rules.Rule{ID: "test/slow", Run: func(*rules.Pass) { <-release }})
	c.initialize(obj{"capabilities": obj{"window": obj{"workDoneProgress": true}}})
	c.open("main.tf", impure)
	progress := func(kind string) {
		c.await("progress "+kind, func(m message) bool {
			return m.Method == "$/progress" && strings.Contains(string(m.Params), `"`+kind+`"`)
		})
	}
	progress("begin")
	c.edit("main.tf", "")
	c.call("textDocument/rename", obj{}, nil) // answered in order, so the edit has arrived
	close(release)
	progress("end")
	c.expect("main.tf")
	c.mu.Lock()
	defer c.mu.Unlock()
	if slices.ContainsFunc(c.received, func(m message) bool { return strings.Contains(string(m.Params), "impure-function") }) {
		t.Error("findings for the old text were published")
	}
}

func TestPositionsCountUTF16(t *testing.T) {
	c := start(t, nil)
	// A family emoji is one column to HCL, 18 bytes, and 8 units.
	c.open("a b%#ü/main.tf", "\ufeffresource \"terraform_data\" \"a\" { /* 👨‍👩‍👧 */ input = [\"資\", uuid()] }\r\n")
	got := c.shown("a b%#ü/main.tf")
	if len(got) != 1 || got[0].Range != (span{position{0, 48}, position{0, 69}}) {
		t.Fatalf("got %+v", got)
	}
	if at := got[0].RelatedInformation[0].Location; at.URI != c.uri("a b%#ü/main.tf") || at.Range.Start != (position{0, 62}) {
		t.Errorf("related: %+v", at)
	}
}

func TestURIsComeBackAsTheClientSpeltThem(t *testing.T) {
	c := start(t, nil)
	for _, spelling := range []string{"file:///C:/Work/main.tf", "file:///d%3A/Work/main.tf", "file://wsl%24/Debian/main.tf", c.uri("") + "/a@(1)+%c3%bc/main.tf"} {
		c.notify("textDocument/didOpen", obj{"textDocument": obj{"uri": spelling, "version": 1, "text": impure}})
		c.eventually("a diagnostic for "+spelling, func() bool { return len(c.diagnostics[spelling]) == 1 })
		c.notify("textDocument/didClose", obj{"textDocument": obj{"uri": spelling}})
		c.eventually("it cleared for "+spelling, func() bool { return len(c.diagnostics[spelling]) == 0 })
	}
}

func TestRangedChanges(t *testing.T) {
	c := start(t, nil)
	c.open("main.tf", "resource \"terraform_data\" \"a\" {\n  input = [\"🙂\", 1]\n}\n")
	change := func(changes ...obj) {
		c.notify("textDocument/didChange", obj{"textDocument": obj{"uri": c.uri("main.tf"), "version": 99}, "contentChanges": changes})
	}
	change(obj{"range": obj{"start": obj{"line": 1, "character": 17}, "end": obj{"line": 1, "character": 18}}, "text": "uuid()"})
	c.expect("main.tf", 1)
	change(obj{"range": nil, "text": "\n" + impure})
	c.expect("main.tf", 2)
}
