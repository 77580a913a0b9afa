package lsp

import (
	"cmp"
	"context"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"
)

type planOptions struct {
	Dir        string `json:"dir"`
	AfterApply bool   `json:"afterApply"`
}

type planResult struct {
	Causes      int `json:"causes"`
	Effects     int `json:"effects"`
	Unexplained int `json:"unexplained"`
}

// request resolves a plan's path, which may also be a URI.
func (in *inputs) request(path string, options planOptions) planRequest {
	resolve := func(text string) string {
		if parsed, err := uri.Parse(text); err == nil && strings.HasPrefix(text, "file:") {
			text, _ = pathOf(parsed)
		}
		if text == "" {
			return ""
		}
		return in.absolute(text)
	}
	return planRequest{path: resolve(path), dir: resolve(options.Dir), afterApply: options.AfterApply}
}

func (s *server) loadPlan(ctx context.Context, arguments []protocol.LSPAny) (any, error) {
	var path string
	var options planOptions
	if len(arguments) == 0 || protocol.Unmarshal(arguments[0], &path) != nil || path == "" || len(arguments) > 1 && protocol.Unmarshal(arguments[1], &options) != nil {
		return nil, jsonrpc2.Errorf(jsonrpc2.InvalidParams, "%s takes a plan's path or URI, and then optionally {dir, afterApply}", loadPlanCommand)
	}
	s.change(func(in *inputs) {
		in.plan, in.news.refresh, in.news.diskMoved = in.request(path, options), true, true
		in.plan.command = in.generation + 1
	})
	v, _, done := s.await(ctx, "")
	defer done()
	if v.explained == nil {
		return nil, jsonrpc2.NewError(jsonrpc2.InvalidParams, cmp.Or(v.planFailure, "the plan was not loaded"))
	}
	tally := v.explained.Tally()
	return planResult{tally.Causes, tally.Effects, tally.Unexplained}, nil
}

func (s *server) clearPlan(ctx context.Context) {
	s.change(func(in *inputs) { in.plan, in.news.diskMoved = planRequest{}, true })
	_, _, done := s.await(ctx, "") // so that the diagnostics are gone before the answer
	done()
}
