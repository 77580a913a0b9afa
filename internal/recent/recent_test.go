package recent

import "testing"

func TestKeepsWhatIsInUseAndForgetsTheRest(t *testing.T) {
	var cache Cache[string]
	computed := map[string]int{}
	get := func(kind, text string) {
		want := kind + text
		if got := cache.Get(kind, []byte(text), func() string { computed[want]++; return want }); got != want {
			t.Fatalf("got %.20q, want %.20q", got, want)
		}
	}
	get("a", "once")
	large := string(make([]byte, generationBytes))
	for _, kind := range []string{"1", "2", "3", "4"} {
		get("a", "often")
		get(kind, large)
	}
	get("a", "once")
	if computed["aoften"] != 1 || computed["aonce"] != 2 {
		t.Errorf("computed %d and %d times", computed["aoften"], computed["aonce"])
	}
}
