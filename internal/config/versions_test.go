package config

import "testing"

func TestVersions(t *testing.T) {
	for _, row := range []struct {
		constraint, asked string
		newest, allows    bool
	}{
		{">= 1.0", "< 2.0.0", false, true},
		{"~> 1", "< 2.0.0", true, true},
		{"~> 1.213", ">= 1.213.0, <= 1.213.1", false, true},
		{"~> 1.213.0", ">= 1.213.0, <= 1.213.1", false, true},
		{"< 1.213.2", ">= 1.213.0, <= 1.213.1", true, true},
		{"> 1.221.9", "< 1.222.0", false, true},
		{"<= 1.2.5, != 1.2.5", ">= 1.2.5", false, false},
		{"= 2.0", "< 2.0.0", false, false},
		{"v1.15.1", "< 2.0.0", true, true},
		{"> 3, < 2", ">= 0", false, false},
		{"latest", ">= 0", false, false},
	} {
		if v := Allowed(row.constraint); v.In(row.asked) != row.newest || v.Allows(row.asked) != row.allows {
			t.Errorf("%+v: got %t, %t", row, v.In(row.asked), v.Allows(row.asked))
		}
	}
}
