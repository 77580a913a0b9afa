package testkit

import (
	"fmt"
	"strings"
)

// Monorepo generates root modules of ten distinct files each, which share one
// module. Each root holds an impure value, so that every argument is evaluated.
func Monorepo(roots int) Files {
	files := Files{"modules/bucket/main.tf": `variable "tags" {}

resource "aws_s3_bucket" "this" {
  tags = merge(var.tags, { Kind = "bucket" })
}
`}
	for root := range roots {
		dir := fmt.Sprint("stacks/s", root, "/")
		files[dir+"main.tf"] = fmt.Sprintf(`locals {
  name = "stack-%d"
  tags = { Stack = local.name, Created = timestamp() }
}

module "bucket" {
  source = "../../modules/bucket"
  tags   = local.tags
}
`, root)
		for file := range 9 {
			var text strings.Builder
			for block := range 8 {
				fmt.Fprintf(&text, `resource "aws_security_group" "g%d_%d" {
  name        = "${local.name}-%d-%[2]d"
  description = "Traffic for one service of the stack"
  tags        = { Stack = local.tags.Stack }

  dynamic "ingress" {
    for_each = [80, 443]
    content {
      from_port   = ingress.value
      to_port     = ingress.value
      cidr_blocks = ["10.0.0.0/8"]
    }
  }
}

`, file, block, root)
			}
			files[fmt.Sprint(dir, "f", file, ".tf")] = text.String()
		}
	}
	return files
}
