package rules

import (
	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
)

// Sighting is a finding in one instance, before findings are merged. A plan's
// changes are matched with these. Unlike a Finding, it keeps the program in memory.
type Sighting struct {
	Module  *eval.Module
	Block   *config.Block
	Body    *eval.Body // nil if it is about the block as a whole
	Report  Report
	Finding Finding
}

func (p *Pass) record(s Sighting) {
	s.Finding = p.Describe(s.Module, s.Block, s.Report)
	if p.findings = append(p.findings, s.Finding); p.Observe != nil {
		p.Observe(s)
	}
}
