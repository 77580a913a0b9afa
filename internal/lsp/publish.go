package lsp

import (
	"fmt"
	"path/filepath"
	"reflect"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/report"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/source"
)

// publication is what the client was last told about a file.
type publication struct {
	document    *document // nil for a closed file
	diagnostics []protocol.Diagnostic
}

// publish pushes what changed, and clears what is no longer shown. Pull
// diagnostics are not offered: Helix lacks them, and Neovim would show both.
func (w *worker) publish(v *view) {
	next := map[uri.URI]publication{}
	for _, doc := range v.documents {
		next[doc.uri] = publication{doc, v.diagnostics(doc.file)}
	}
	for path := range v.pinned {
		if file, err := v.snapshot.ReadFile(path); err == nil && v.byReal[file.Real] == nil {
			next[v.uriOf(file)] = publication{nil, v.diagnostics(file)}
		}
	}
	for key := range w.published {
		if _, stays := next[key]; !stays {
			w.send(key, publication{diagnostics: []protocol.Diagnostic{}})
		}
	}
	for key, now := range next {
		if before := w.published[key]; before.document != now.document || !reflect.DeepEqual(before.diagnostics, now.diagnostics) {
			w.send(key, now)
		}
	}
	w.published = next
	w.tellProblems(v)
}

func (w *worker) send(key uri.URI, p publication) {
	params := &protocol.PublishDiagnosticsParams{URI: key, Diagnostics: p.diagnostics}
	if p.document != nil {
		params.Version = protocol.NewOptional(p.document.version)
	}
	w.logFailure(w.client.PublishDiagnostics(w.ctx, params))
}

// tellProblems announces, once, what has no open file to be shown in, such as broken settings.
func (w *worker) tellProblems(v *view) {
	current := map[source.Problem]bool{}
	for _, problem := range v.result.Problems {
		if problem.Syntax || v.byReal[problem.Path] != nil || config.IsModuleFile(filepath.Base(problem.Path)) {
			continue
		}
		if current[problem] = true; !w.told[problem] {
			w.tell(fmt.Sprintf("%s:%d: %s", problem.Path, max(problem.Line, 1), problem.Message) + standIn(problem))
		}
	}
	w.told = current
}

func (v *view) diagnostics(file *source.File) []protocol.Diagnostic {
	diagnostics := []protocol.Diagnostic{}
	for _, finding := range v.findings[file.Real] {
		diagnostics = append(diagnostics, v.diagnostic(finding))
	}
	// Syntax errors are left to the language server that runs beside this one.
	for _, problem := range v.result.Problems {
		if problem.Path == file.Path && !problem.Syntax {
			message := problem.Message + standIn(problem)
			if !problem.Bridged {
				message = "Not checked: " + message
			}
			diagnostics = append(diagnostics, protocol.Diagnostic{
				Range: v.rangeOf(file.Line(max(problem.Line, 1))), Severity: protocol.DiagnosticSeverityError,
				Source: protocol.NewOptional("tfsettle"), Message: protocol.String(message),
			})
		}
	}
	return diagnostics
}

func standIn(problem source.Problem) string {
	if problem.Bridged {
		return " (the last good settings stay in use)"
	}
	return ""
}

var severities = map[rules.Severity]protocol.DiagnosticSeverity{
	rules.Error:   protocol.DiagnosticSeverityError,
	rules.Warning: protocol.DiagnosticSeverityWarning,
	rules.Info:    protocol.DiagnosticSeverityInformation,
}

func (v *view) diagnostic(f rules.Finding) protocol.Diagnostic {
	d := protocol.Diagnostic{
		Range: v.rangeOf(f.At), Severity: severities[f.Severity], Code: protocol.String(f.Rule.ID),
		Source: protocol.NewOptional("tfsettle"), Message: protocol.String(report.Sentence(f)),
	}
	for _, note := range f.Related {
		location := protocol.Location{URI: v.uriOf(note.At.File), Range: v.rangeOf(note.At)}
		d.RelatedInformation = append(d.RelatedInformation, protocol.DiagnosticRelatedInformation{Location: location, Message: note.Message})
	}
	return d
}
