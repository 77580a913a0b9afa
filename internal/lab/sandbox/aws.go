//go:build lab

package sandbox

import (
	"fmt"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"
)

// Provider 4 ignores AWS_ENDPOINT_URL, and addresses AWS for any service that is not listed here.
const awsServices = "autoscaling cloudwatch cognitoidp ec2 ecs elbv2 iam lambda s3 sts"

// StartAWS starts moto, a mock of AWS, and returns the provider block for it.
func (s *Sandbox) StartAWS(t testing.TB) string {
	port := freePort(t)
	moto := &url.URL{Scheme: "http", Host: loopback + ":" + port}
	serve(t, s.tool(t, "moto_server", "--host", loopback, "--port", port), listening(port))
	s.env["AWS_ENDPOINT_URL"], s.env["AWS_DEFAULT_REGION"] = moto.String(), "us-east-1"
	// S3 Control, which holds a bucket's tags, puts the account in front of the host name.
	s.aliases.Store("123456789012."+moto.Host, httputil.NewSingleHostReverseProxy(moto))

	var endpoints strings.Builder
	for service := range strings.FieldsSeq(awsServices) {
		fmt.Fprintf(&endpoints, "    %s = %q\n", service, moto)
	}
	return `provider "aws" {
  region                  = "us-east-1"
  max_retries             = 2
  s3_use_path_style       = true
  skip_metadata_api_check = true

  endpoints {
` + endpoints.String() + "  }\n}\n"
}
