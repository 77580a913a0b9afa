package canon

import "testing"

func TestYAMLSurvivesRoundTrip(t *testing.T) {
	for want, texts := range map[bool][]string{
		true: {
			"# note\r\na: 1\r\n", "\xef\xbb\xbf---\na: '{{ b }}'\n", "a: &x {b: 1}\nc:\n  <<: *x\n", "a: [~, null, {}, on, 1.10, 1e3, 0x1F, 0o17, 012345678901, 0]",
			"a: '0644'\nb: \"2024-01-02\"\nc: snake_case\nd: |\n  0644\n",
		},
		false: {
			"a: 0644", "a: [-0755]", "a: 2024-01-02", "a: 1_000", "a: !!binary aGk=", "a: !vault x", "a: .inf", "", "# only\n",
			"a: 1\n---\nb: 2\n", "a: 1\n---\n", "a: &x {b: 1}\nc:\n  <<: [*x]\n", "a: [", "0644: x",
		},
	} {
		for _, text := range texts {
			if YAMLSurvivesRoundTrip([]byte(text)) != want {
				t.Errorf("%q: want %t", text, want)
			}
		}
	}
}
