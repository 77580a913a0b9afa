package canon_test

import (
	"strings"
	"testing"

	"github.com/tfsettle/tfsettle/internal/canon"
)

func TestRespelling(t *testing.T) {
	bomb := "a: &a [1, 1, 1, 1]\n"
	for name := 'b'; name <= 'z'; name++ {
		bomb += string(name) + ": &" + string(name) + " [" + strings.Repeat("*"+string(name-1)+", ", 4) + "]\n"
	}
	for want, pairs := range map[canon.Spelling][][2]string{
		canon.LineEndings: {{"a\r\nb\r\n", "a\nb\n"}},
		canon.Whitespace:  {{"key\n", "key"}, {" key", "key"}, {"a \nb", "a\nb"}},
		canon.JSON:        {{`{"a":1,"b":[]}`, `{ "b": [], "a": 1.0 }`}, {`["\u003c"]`, `["<"]`}, {`[1e3, 0.50]`, `[1000, 5e-1]`}},
		canon.YAML:        {{"a: 1\nb: [x]\n", "b:\n- 'x'\na: 1 # one\n"}, {"a: 1\n", `{"a": 1}`}, {"a: 1\n---\nb: 2\n", "---\na: 1\n---\nb:  2\n"}},
		canon.Policy:      {{`{"Statement":[{"Sid":"","Action":["b","a"],"Resource":["*"]}]}`, `{"Statement":{"Action":["a","b"],"Resource":"*"}}`}},
		canon.Types:       {{`{"a":"1","b":[2,1],"c":null}`, `{"a":1,"b":[1,2]}`}, {"a: yes\n", "a: 'yes'\n"}},
		canon.Case:        {{"TCP", "tcp"}},
		canon.Spacing:     {{"a, b", "a,b"}},
		canon.Ending:      {{"Shop.example.", "shop.example"}, {"https://a/", "https://a"}},
		canon.Order:       {{"a,b", "b, a"}},
		canon.Reading:     {{"00400", "0400"}, {"0.0005", "1m"}, {"5.7", "5.7.44"}, {"true", "1"}},
		canon.Base64:      {{"aGVsbG8=", "hello"}},
		canon.Units: {
			{"1000m", "1"}, {"0.5Gi", "512Mi"}, {"60m", "1h"}, {"PT1H", "PT60M"}, {"1d", "86400s"}, {"1GB", "1024MB"}, {"2.0", "2"},
			{"2030-01-01T00:00:00Z", "2030-01-01T01:00:00.000+01:00"}, {"10.0.0.1", "10.0.0.1/32"}, {"2001:db8::/32", "2001:0db8:0::/32"},
		},
		canon.Different: {
			{"1.10", "1.1"}, {"5.7", "5.72.1"}, {"on", "0"}, {"1Gi", "1G"}, {"1000m", "2"}, {"1h", "1m"}, {"10.0.0.0/8", "10.0.0.0/16"}, {"ab", "a b"},
			{`{"a":"x y"}`, `{"a":"x  y"}`}, {`{"a":"X"}`, `{"a":"x"}`}, {`[9007199254740993]`, `[9007199254740992]`},
			{`{"Statement":[{"Action":["a"]}]}`, `{"Statement":[{"Action":["a","b"]}]}`},
			{"a:\n  b: 1\nc: 2\n", "a:\n  b: 1\n  c: 2\n"}, {"a: !x 1\n", "a: !y 1\n"}, {"a: 1\n---\nb: 2\n", "a: 1\n---\nb: 3\n"},
			{"#!/bin/sh\nrun: 1\n", "#!/bin/bash\nrun: 1\n"}, {"if a:\n  b\nc\n", "if a:\n  b\n  c\n"}, {bomb, bomb + "# more"},
		},
	} {
		for _, pair := range pairs {
			if got, back := canon.Respelling(pair[0], pair[1]), canon.Respelling(pair[1], pair[0]); got != want || back != want {
				t.Errorf("%q: got %q and %q, want %q", pair, got, back, want)
			}
		}
	}
}
