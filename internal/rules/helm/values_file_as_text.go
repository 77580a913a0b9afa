// Package helm holds the rules for Helm releases.
package helm

import (
	"bytes"
	_ "embed"

	"github.com/tfsettle/tfsettle/internal/canon"
	"github.com/tfsettle/tfsettle/internal/edit"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
)

//go:embed values_file_as_text.md
var valuesFileAsTextPage string

// ValuesFileAsText finds a values file that is compared byte for byte.
var ValuesFileAsText = &rules.Rule{
	ID: "helm/values-file-as-text", Class: rules.Churn, Provider: "hashicorp/helm", Page: valuesFileAsTextPage,
	Run: func(p *rules.Pass) {
		for _, release := range p.Instances("helm_release") {
			checkValues(p, release.Argument("values"))
		}
		for _, app := range p.Instances("rancher2_app") {
			checkValues(p, app.Argument("values_yaml"))
		}
	},
}

var (
	readsFile = eval.Functions("file", "templatefile", "filebase64")
	keepsText = eval.Functions("template", "base64encode", "chomp", "trimspace", "join", "format", "indent")
)

func checkValues(p *rules.Pass, values eval.Argument) {
	for _, flow := range values.Value().Find(values.Place(), readsFile, keepsText) {
		text, file := flow.Source, flow.Source.FileRead()
		report := rules.Report{
			At: values.At(), Place: flow.Place, When: flow.When, Cause: &text, CauseNote: "the file is read here",
			Message: "The values file is compared as text, so editing a comment in it, or checking it out with other line endings, upgrades the release. An untouched file shows no diff.",
			Advice:  "Normalise its line endings, or decode and encode it.",
			Fixes:   []rules.Fix{rules.NormaliseFix(text)},
		}
		if values.At().Contains(text.At()) {
			report.At = text.At()
		}
		if file != nil && bytes.Contains(file.Bytes, []byte("\r\n")) {
			report.Class, report.Severity = rules.Conditional, rules.Warning
			report.Message = "The values file has CRLF line endings and is compared as text, so a plan from a checkout with LF, such as CI, upgrades the release, and the next one from here upgrades it back."
		}
		// A fragment of a larger document cannot be decoded alone.
		whole := len(flow.Through) == 0 || len(flow.Through) == 1 && flow.Through[0].Func() == "base64encode"
		if whole && file != nil && text.Func() == "file" && canon.YAMLSurvivesRoundTrip(file.Bytes) {
			report.Fixes = append(report.Fixes, rules.Fix{
				Title: "Decode and encode the file (one more upgrade; an unquoted 0644 or date added later would change meaning)",
				Edits: edit.Wrap(text.At(), "yamlencode(yamldecode(", "))"),
			})
		} else {
			report.Advice = "Normalise its line endings."
		}
		p.Report(values.Body, report)
	}
}
