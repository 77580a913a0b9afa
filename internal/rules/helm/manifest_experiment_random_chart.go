package helm

import (
	"bytes"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"text/template/parse"

	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/source"
)

// ManifestExperimentRandomChart finds a local chart that renders anew each time, while the provider compares what it renders.
var ManifestExperimentRandomChart = Pack.Add(rules.Rule{
	ID: "helm/manifest-experiment-random-chart", Class: rules.Invalid,
	Run: func(p *rules.Pass) {
		for _, release := range p.Instances("helm_release") {
			experiment, isOn := manifestExperiment(release)
			if !isOn || !release.Attr("repository").IsNull() {
				continue
			}
			chart := release.Argument("chart")
			dir, ok := p.Resolve(chart.Value())
			if !ok {
				continue
			}
			if call := rules.Memo(p, "random chart "+dir, func() source.Span { return randomCall(p, dir) }); call.File != nil {
				p.Report(release.Body, rules.Report{
					At:      chart.At(),
					Message: fmt.Sprintf("This chart calls %s, and the manifest experiment renders it for the plan and again for the apply, which then fails with \"inconsistent final plan\".", call.Text()),
					Advice:  "Pass the value in, or turn the experiment off.",
					Related: []rules.Note{{Message: "the result is new each time", At: call}, {Message: "the experiment is on", At: experiment.At()}},
				})
			}
		}
	},
})

func manifestExperiment(release *eval.Instance) (setting eval.Argument, isOn bool) {
	if provider := release.ProviderBody(); provider != nil {
		for _, experiments := range provider.Blocks("experiments") {
			setting = experiments.Argument("manifest")
			return setting, release.Exists.Implies(experiments.Exists.And(setting.Value().Truth()))
		}
	}
	return setting, false
}

var randomFunctions = strings.Fields("randAlphaNum randAlpha randNumeric randAscii randBytes uuidv4")

// randomCall finds a random value that the chart prints whatever its values are. One under
// a condition, or behind default, is commonly replaced by what lookup finds.
func randomCall(p *rules.Pass, dir string) source.Span {
	if _, err := p.Open(filepath.Join(dir, "Chart.yaml")); err != nil {
		return source.Span{}
	}
	for _, name := range p.FileNames(filepath.Join(dir, "templates")) {
		file, err := p.Open(filepath.Join(dir, "templates", name))
		// Partials, notes and hooks are not part of the release's manifest.
		if err != nil || name[0] == '_' || name == "NOTES.txt" || bytes.Contains(file.Bytes, []byte("helm.sh/hook")) {
			continue
		}
		if call := randomCallIn(file); call.File != nil {
			return call
		}
	}
	return source.Span{}
}

// maxActions keeps the template parser, which recurses, within bounds.
const maxActions = 2_000

func randomCallIn(file *source.File) source.Span {
	tree := parse.New(file.Path)
	tree.Mode = parse.SkipFuncCheck
	if bytes.Count(file.Bytes, []byte("{{"))+bytes.Count(file.Bytes, []byte("(")) > maxActions {
		return source.Span{}
	}
	if _, err := tree.Parse(string(file.Bytes), "", "", map[string]*parse.Tree{}); err != nil {
		return source.Span{}
	}
	for _, node := range tree.Root.Nodes {
		action, ok := node.(*parse.ActionNode)
		if !ok || len(action.Pipe.Decl) > 0 || isInComment(file, int(action.Pos)) {
			continue
		}
		name := action.Pipe.Cmds[0].Args[0]
		if slices.Contains(randomFunctions, name.String()) && !slices.ContainsFunc(action.Pipe.Cmds[1:], mayDiscard) {
			return file.Span(int(name.Position()), int(name.Position())+len(name.String()))
		}
	}
	return source.Span{}
}

func isInComment(file *source.File, offset int) bool {
	return strings.Contains(file.Span(file.LineAt(offset).Start, offset).Text(), "#")
}

// mayDiscard is true of a stage of a pipeline that is not known to pass its input on.
func mayDiscard(stage *parse.CommandNode) bool {
	return !slices.Contains(strings.Fields("quote squote b64enc lower upper sha256sum toString indent nindent"), stage.Args[0].String())
}
