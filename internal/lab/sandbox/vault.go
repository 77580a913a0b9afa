//go:build lab

package sandbox

import "testing"

// StartVault starts Vault in memory. The provider finds it through the environment, and needs no block.
func (s *Sandbox) StartVault(t testing.TB) string {
	address := loopback + ":" + freePort(t)
	s.env["VAULT_ADDR"], s.env["VAULT_TOKEN"] = "http://"+address, "lab"
	server := s.tool(t, "vault", "server", "-dev", "-dev-listen-address", address, "-dev-root-token-id", "lab", "-dev-no-store-token")
	serve(t, server, func() error { return run(s.tool(t, "vault", "token", "lookup")) })
	return ""
}
