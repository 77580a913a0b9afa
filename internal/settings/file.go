package settings

import (
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/bmatcuk/doublestar/v4"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/zclconf/go-cty/cty"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/source"
	"github.com/tfsettle/tfsettle/internal/syntax"
)

// Overlay returns the settings after a nearer file, or the first thing that is wrong with that file.
func (s *Settings) Overlay(file *source.File, tree *syntax.Tree, known []*rules.Rule) (*Settings, *source.Problem) {
	problem := func(offset int, err error) (*Settings, *source.Problem) {
		return nil, &source.Problem{Path: file.Path, Line: file.Position(offset).Line, Message: err.Error()}
	}
	if tree.Err != nil {
		return problem(min(tree.Err.Offset, len(file.Bytes)), errors.New(tree.Err.Message))
	}
	merged := s.clone()
	for _, attr := range syntax.Attributes(tree.Body) {
		if err := merged.set(attr, filepath.Dir(file.Path), known); err != nil {
			return problem(attr.SrcRange.Start.Byte, err)
		}
	}
	for _, parsed := range tree.Body.Blocks {
		block := config.NewBlock(file, parsed)
		if block.Type != "rule" || len(block.Labels) != 1 || len(block.Blocks) > 0 {
			return problem(block.Span().Start, errors.New(`the only kind of block is rule "ID" { ... }, with arguments inside`))
		}
		i := slices.IndexFunc(known, func(rule *rules.Rule) bool { return rule.ID == block.Labels[0] })
		if i < 0 {
			return problem(block.Span().Start, fmt.Errorf("there is no rule %q; tfsettle rules lists them", block.Labels[0]))
		}
		for _, attr := range block.Attrs {
			if err := merged.setForRule(known[i], attr.Attribute); err != nil {
				return problem(attr.Span().Start, err)
			}
		}
	}
	return merged, nil
}

func (s *Settings) set(attr *hclsyntax.Attribute, dir string, known []*rules.Rule) error {
	list, err := stringList(attr)
	switch attr.Name {
	case "select":
		s.selected, err = list, errors.Join(err, validateSelectors(list, known))
	case "ignore":
		s.ignored, err = list, errors.Join(err, validateSelectors(list, known))
	case "exclude":
		s.exclude = s.exclude.With(dir, list...)
	case "var_files":
		if s.VarFiles = list; slices.ContainsFunc(list, func(glob string) bool { return !doublestar.ValidatePattern(glob) }) {
			return errors.New("var_files holds a malformed pattern")
		}
	case "tool":
		if s.Tool, _ = syntax.StringLiteral(attr.Expr); s.Tool != "terraform" && s.Tool != "opentofu" {
			return errors.New(`tool must be "terraform" or "opentofu"`)
		}
		return nil
	default:
		return fmt.Errorf("unknown setting %q: there are select, ignore, exclude, var_files and tool", attr.Name)
	}
	return err
}

func (s *Settings) setForRule(rule *rules.Rule, attr *hclsyntax.Attribute) (err error) {
	own := s.rules[rule.ID]
	switch {
	case attr.Name == "enabled":
		literal, ok := attr.Expr.(*hclsyntax.LiteralValueExpr)
		if !ok || literal.Val.Type() != cty.Bool {
			return errors.New("enabled must be true or false")
		}
		own.enabled = new(literal.Val.True())
	case attr.Name == "severity":
		name, _ := syntax.StringLiteral(attr.Expr)
		own.severity, err = rules.ParseSeverity(name)
	case slices.Contains(rule.Options, attr.Name):
		options := map[string][]string{}
		maps.Copy(options, own.options)
		options[attr.Name], err = stringList(attr)
		own.options = options
	default:
		return fmt.Errorf("unknown setting %q: %s has %s", attr.Name, rule.ID, rules.List(append([]string{"enabled", "severity"}, rule.Options...)))
	}
	s.rules[rule.ID] = own
	return err
}

func stringList(attr *hclsyntax.Attribute) ([]string, error) {
	items, ok := syntax.Elements(attr.Expr)
	list := []string{}
	for _, item := range items {
		text, isText := syntax.StringLiteral(item)
		list, ok = append(list, text), ok && isText
	}
	if !ok {
		return nil, fmt.Errorf("%s must be a list of plain strings", attr.Name)
	}
	return list, nil
}
