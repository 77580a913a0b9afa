// Command tfsettle finds and fixes the causes of perpetual diffs in Terraform and OpenTofu.
package main

import (
	"context"
	"os"

	"github.com/tfsettle/tfsettle/internal/cli"
)

func main() {
	os.Exit(cli.Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
