package cli_test

import (
	"encoding/json"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

// scramble gives some parts of a value another shape or spelling, as a provider that was never seen might.
func scramble(random *rand.Rand, value any) any {
	if random.IntN(10) == 0 {
		text, _ := value.(string)
		others := []any{nil, "", true, 0, []any{}, map[string]any{}, []any{value}, []any{value, nil, "a"}, map[string]any{"k": value}, strings.ToUpper(text), text + "\n"}
		return others[random.IntN(len(others))]
	}
	switch value := value.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			value[key] = scramble(random, value[key])
		}
	case []any:
		random.Shuffle(len(value), func(i, j int) { value[i], value[j] = value[j], value[i] })
		for i := range value {
			value[i] = scramble(random, value[i])
		}
	}
	return value
}

func TestExplainListsEveryChangeOfAnyShape(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, test := range outlines {
		files := planned(t, test.name, "tofu")
		dir := files.Write(t)
		for round := range 8 {
			var plan map[string]any
			testkit.Must(t, json.Unmarshal([]byte(files["plan.json"]), &plan))
			for _, entry := range plan["resource_changes"].([]any) {
				change := entry.(map[string]any)["change"].(map[string]any)
				for _, side := range []string{"before", "after", "after_unknown"} {
					change[side] = scramble(random, change[side])
				}
			}
			scrambled, err := json.Marshal(plan)
			testkit.Must(t, err)
			testkit.Files{"plan.json": string(scrambled)}.WriteTo(t, dir)

			flags := []string{"plan.json", "--show-values", "--after-apply"}[:2+round%2]
			got := explainJSON(t, dir, flags...)
			if fixed := run(t, dir, append([]string{"explain", "--diff", "--unsafe"}, flags...)...); got.code != 1 || fixed.code != 1 {
				t.Fatalf("%s, round %d: %v, %s", test.name, round, got.Problems, fixed.stderr)
			}
			expectEveryChange(t, string(scrambled), got)
		}
	}
}
