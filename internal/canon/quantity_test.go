package canon

import "testing"

func TestResourceQuantity(t *testing.T) {
	for written, want := range map[string]string{
		"1000m": "1", "0.5": "500m", "1.5": "1500m", "1.0": "1", "1000": "1k", "1024Mi": "1Gi", "0.5Gi": "512Mi",
		"1.5Gi": "1536Mi", "10240Gi": "10Ti", "1000M": "1G", "0.5G": "500M", "0.0005": "1m", "1.2Gi": "1288490188800m",
		"1000Mi": "1000Mi", "1500m": "1500m", "1e3": "1e3", "1048576": "1048576", "01": "01",
	} {
		if got, ok := ResourceQuantity(written); !ok || got != want {
			t.Errorf("%s comes back as %s (%t), want %s", written, got, ok, want)
		}
	}
}

func TestQuantityDoesNotRound(t *testing.T) {
	if got, _ := Quantity("0.0005"); got != "500u" {
		t.Errorf("got %s, want 500u", got)
	}
}

func TestWhatIsNoQuantity(t *testing.T) {
	for _, text := range []string{"", "1GB", "1.2.3", "half", " 1", "1e999999999", "1e-999999999"} {
		if got, ok := ResourceQuantity(text); ok {
			t.Errorf("%q is read as %s", text, got)
		}
	}
}

func TestSameQuantity(t *testing.T) {
	if !SameQuantity("1024Mi", "1Gi") || SameQuantity("1G", "1Gi") || SameQuantity("x", "x") {
		t.Error("quantities are not compared by value")
	}
}
