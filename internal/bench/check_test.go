//go:build linux

package bench

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

func BenchmarkCheck(b *testing.B) {
	dir := workspace(b)
	var ratios, cores, peaks []float64
	for b.Loop() {
		checking, parsing := check(b, dir), run(b, parseOnly(b, dir), 0)
		ratios = append(ratios, ratio(checking.cpu, parsing.cpu))
		cores, peaks = append(cores, ratio(checking.cpu, checking.wall)), append(peaks, checking.peakMB)
	}
	b.ReportMetric(percentile(ratios, 50), "x-parsing")
	b.ReportMetric(percentile(cores, 50), "cores-busy")
	b.ReportMetric(slices.Max(peaks), "peak-MB")
}

func BenchmarkCheckAgainstTFLint(b *testing.B) {
	needsTFLint(b)
	dir := workspace(b)
	var ratios []float64
	for b.Loop() {
		ratios = append(ratios, ratio(run(b, command(dir, "tflint", "--recursive"), 2).cpu, check(b, dir).cpu))
	}
	b.ReportMetric(percentile(ratios, 50), "x-less-cpu")
}

func BenchmarkTenTimes(b *testing.B) {
	for _, grown := range []struct {
		name string
		size int
		make func(int) testkit.Files
	}{
		{"files", 40, testkit.Monorepo},
		{"resources", 400, manyResources},
		{"calls", 100, manyCalls},
	} {
		b.Run(grown.name, func(b *testing.B) {
			small, large := grown.make(grown.size).Write(b), grown.make(10*grown.size).Write(b)
			var ratios []float64
			for b.Loop() {
				ratios = append(ratios, ratio(check(b, large).cpu, check(b, small).cpu))
			}
			b.ReportMetric(percentile(ratios, 50), "x-cpu")
		})
	}
}

// service holds what the joins work on: parents, partners and single owners. It has two findings.
const service = `resource "aws_s3_bucket" "NAME" {
  bucket = "${var.name}-NAME"
  tags   = { Created = timestamp() }
}
resource "aws_s3_bucket_policy" "NAME" {
  bucket = aws_s3_bucket.NAME.id
  policy = jsonencode({ Statement = [{ Resource = aws_s3_bucket.NAME.arn }] })
}
resource "aws_security_group" "NAME" {
  ingress {
    from_port   = 443
    cidr_blocks = ["10.0.0.0/8"]
  }
}
resource "aws_vpc_security_group_ingress_rule" "NAME" {
  security_group_id = aws_security_group.NAME.id
}
`

func manyResources(services int) testkit.Files {
	files := testkit.Files{"main.tf": `variable "name" { default = "shop" }`}
	for i := range services {
		files[fmt.Sprint("f", i/50, ".tf")] += strings.ReplaceAll(service, "NAME", fmt.Sprint("s", i))
	}
	return files
}

func manyCalls(calls int) testkit.Files {
	files := testkit.Files{"service/main.tf": "variable \"name\" {}\n" + service}
	for i := range calls {
		files["main.tf"] += fmt.Sprintf("module \"s%d\" {\n  source = \"./service\"\n  name   = \"s%[1]d\"\n}\n", i)
	}
	return files
}
