//go:build lab

package sandbox

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"testing"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

const kubeconfig = `apiVersion: v1
kind: Config
clusters: [{name: lab, cluster: {server: %q, certificate-authority: %s/certs/apiserver.crt}}]
users: [{name: lab, user: {token: lab}}]
contexts: [{name: lab, context: {cluster: lab, user: lab}}]
current-context: lab
`

const controllers = "clusterrole-aggregation,deployment,garbagecollector,horizontalpodautoscaling,job,namespace," +
	"pvc-protection,resourcequota,root-ca-cert-publisher,serviceaccount,serviceaccount-token,ttl-after-finished"

// StartKubernetes starts a control plane. It has no node, so no pod ever runs.
// The providers find it through the environment, and need no block.
func (s *Sandbox) StartKubernetes(t testing.TB) string {
	clientPort, apiPort := freePort(t), freePort(t)
	etcd, peer, api := "http://"+loopback+":"+clientPort, "http://"+loopback+":"+freePort(t), "https://"+loopback+":"+apiPort
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	testkit.Must(t, err)
	testkit.Files{
		"accounts.key": string(pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(key)})),
		"tokens.csv":   "lab,admin,1,system:masters\n",
		"kubeconfig":   fmt.Sprintf(kubeconfig, api, s.home),
	}.WriteTo(t, s.home)
	s.env["KUBE_CONFIG_PATH"] = s.env["KUBECONFIG"]
	kubectl := func(args ...string) func() error {
		return func() error { return run(s.tool(t, "kubectl", args...)) }
	}

	serve(t, s.tool(t, "etcd", "--data-dir", "etcd",
		"--listen-client-urls", etcd, "--advertise-client-urls", etcd,
		"--listen-peer-urls", peer, "--initial-advertise-peer-urls", peer, "--initial-cluster", "default="+peer,
	), listening(clientPort))
	serve(t, s.tool(t, "kube-apiserver", "--etcd-servers", etcd,
		"--bind-address", loopback, "--advertise-address", loopback, "--secure-port", apiPort, "--endpoint-reconciler-type", "none",
		"--cert-dir", "certs", "--token-auth-file", "tokens.csv", "--authorization-mode", "RBAC",
		"--service-account-key-file", "accounts.key", "--service-account-signing-key-file", "accounts.key",
		"--service-account-issuer", api, "--service-cluster-ip-range", "10.96.0.0/16",
	), kubectl("get", "--raw", "/readyz"))
	serve(t, s.tool(t, "kube-controller-manager", "--kubeconfig", "kubeconfig", "--controllers", controllers,
		"--secure-port", "0", "--leader-elect=false", "--flex-volume-plugin-dir", "flex",
		"--service-account-private-key-file", "accounts.key", "--root-ca-file", "certs/apiserver.crt",
		"--horizontal-pod-autoscaler-sync-period", "3s",
	), kubectl("get", "serviceaccount", "default"))
	return ""
}
