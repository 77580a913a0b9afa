package explain

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/config"
	"github.com/tfsettle/tfsettle/internal/eval"
	"github.com/tfsettle/tfsettle/internal/plan"
	"github.com/tfsettle/tfsettle/internal/rules"
	"github.com/tfsettle/tfsettle/internal/source"
)

// sighting is a static finding with the instances that it is about.
type sighting struct {
	rules.Sighting
	pattern plan.Address
}

// sightings holds findings by the block that they sit in, and by each block that their notes point into.
type sightings struct {
	own, related map[sightingKey][]*sighting
}

// sightingKey has the address of an instance, or "" for what may concern any.
type sightingKey struct {
	block    *config.Block
	instance string
}

func (e *explainer) runRules(program *eval.Program) (problems []source.Problem) {
	e.sightings = sightings{map[sightingKey][]*sighting{}, map[sightingKey][]*sighting{}}
	if len(e.Plan.Changes) == 0 {
		return nil
	}
	env := e.root.Environment
	env.Observe = func(seen rules.Sighting) {
		if e.root.Enables(seen.Finding) {
			e.addSighting(seen)
		}
	}
	_, crashes := rules.Run(program, env)
	for _, crash := range crashes {
		problems = append(problems, source.Problem{Path: e.Dir, Message: e.secrets.Scrub(crash.Error())})
	}
	return problems
}

func (e *explainer) addSighting(seen rules.Sighting) {
	s, key := &sighting{Sighting: seen}, sightingKey{block: seen.Block}
	if seen.Body != nil {
		if s.pattern = addressOf(seen.Body.Instance); !slices.ContainsFunc(s.pattern, isOpen) {
			key.instance = s.pattern.String()
		}
	}
	add := func(into map[sightingKey][]*sighting, key sightingKey) {
		if len(into[key]) < 4*maxCandidates {
			into[key] = append(into[key], s)
		}
	}
	add(e.sightings.own, key)
	for _, note := range seen.Report.Related {
		for _, m := range e.root.Tree.Modules {
			if note.At.File == nil || !slices.Contains(m.Files, note.At.File) {
				continue
			}
			if block := m.TopLevel(note.At); block != nil {
				add(e.sightings.related, sightingKey{block: block})
			}
		}
	}
}

func (e *explainer) sightingsIn(block *config.Block, address plan.Address) []*sighting {
	open := slices.DeleteFunc(slices.Clone(e.sightings.own[sightingKey{block: block}]), func(s *sighting) bool { return !fits(s.pattern, address) })
	return slices.Concat(e.sightings.own[sightingKey{block, address.String()}], open)
}
