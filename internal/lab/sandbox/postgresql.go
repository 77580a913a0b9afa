//go:build lab

package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"testing"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

const nobody = 65534

// StartPostgreSQL starts an empty cluster, and returns the provider block for it.
func (s *Sandbox) StartPostgreSQL(t testing.TB) string {
	// Not the test's own directory, which only its user may enter.
	data, err := os.MkdirTemp("", "tfsettle-postgresql")
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, os.RemoveAll(data)) })

	// PostgreSQL refuses to run as root.
	var user *syscall.Credential
	if os.Geteuid() == 0 {
		user = &syscall.Credential{Uid: nobody, Gid: nobody}
		testkit.Must(t, os.Chown(data, nobody, nobody))
	}
	tool := func(program string, args ...string) *exec.Cmd {
		cmd := s.tool(t, program, args...)
		cmd.Dir, cmd.SysProcAttr.Credential = data, user
		// Killing it outright would leave its children and its shared memory behind.
		cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGQUIT) }
		return cmd
	}

	port := freePort(t)
	testkit.Must(t, run(tool("initdb", "--pgdata", data, "--username", "lab", "--auth", "trust", "--no-sync")))
	serve(t, tool("postgres", "-D", data, "-h", loopback, "-p", port, "-k", "", "-F"), func() error {
		return run(tool("pg_isready", "--host", loopback, "--port", port, "--username", "lab"))
	})
	return fmt.Sprintf(`provider "postgresql" {
  host     = %q
  port     = %s
  username = "lab"
  sslmode  = "disable"
}
`, loopback, port)
}
