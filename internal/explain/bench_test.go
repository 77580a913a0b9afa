package explain_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tfsettle/tfsettle/internal/testkit"
)

// largePlan has about 4 kB for each instance, as a real plan holds each one four times. Every other one changes, and leads to a further change.
func largePlan(instances int) (testkit.Files, string) {
	var settings, stored, changes []string
	for i := range 16 {
		settings = append(settings, fmt.Sprintf(`"setting_%d":"the value that instance %%[1]d has here"`, i))
	}
	for i := range instances {
		values := func(size string) string {
			return fmt.Sprintf(`{"size":"`+size+`","pin":"secret-%[1]d",`+strings.Join(settings, ",")+`}`, i)
		}
		address := fmt.Sprintf("x_thing.a[%d]", i)
		stored = append(stored, fmt.Sprintf(`{"address":%q,"mode":"managed","values":%s,"sensitive_values":{"pin":true}}`, address, values("1Gi")))
		if i%2 == 1 {
			changes = append(changes, steady(address, values("1Gi")))
			continue
		}
		changes = append(changes,
			entry(address, `"update"`, values("1Gi"), values("1024Mi"), `,"after_unknown":{"revision":true}`),
			entry(fmt.Sprintf("x_user.b[%d]", i), `"update"`, `{"of":"1"}`, `{}`, `,"after_unknown":{"of":true}`))
	}
	state := `{"root_module":{"resources":[` + strings.Join(stored, ",") + `]}}`
	source := fmt.Sprintf("resource \"x_thing\" \"a\" {\n  count = %d\n  size  = \"1024Mi\"\n}\nresource \"x_user\" \"b\" {\n  count = %[1]d\n  of    = x_thing.a[count.index].revision\n}\n", instances)
	return testkit.Files{"main.tf": source}, strings.Replace(planOf(changes...), `{`, `{"planned_values":`+state+`,"prior_state":{"values":`+state+`},`, 1)
}

func TestInstancesPastTheEvaluatorsLimit(t *testing.T) {
	files, planJSON := largePlan(1200)
	result := explainer(t, files, planJSON, true)(onDisk())
	last := result.Items[len(result.Items)-1]
	if tally := result.Tally(); tally.Causes != 1 || tally.Effects != 600 || tally.Unexplained != 0 || len(last.Effects) != 1 || last.Effects[0].Object != "x_user.b[1198]" {
		t.Errorf("%+v, %+v", tally, last.Effects)
	}
}

func BenchmarkLargePlan(b *testing.B) {
	for _, instances := range []int{5_000, 50_000} {
		b.Run(fmt.Sprint(instances), func(b *testing.B) {
			files, planJSON := largePlan(instances)
			b.SetBytes(int64(len(planJSON)))
			b.ReportAllocs()
			for b.Loop() {
				explainer(b, files, planJSON, true)(onDisk())
			}
		})
	}
}
