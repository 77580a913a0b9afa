package canon

import (
	"regexp"

	"k8s.io/apimachinery/pkg/api/resource"
)

// plainQuantity keeps out the numbers and exponents that would be costly to work out.
var plainQuantity = regexp.MustCompile(`^[-+]?[\d.]{1,40}(?:[a-zA-Z]{0,2}|[eE][-+]?\d\d?)$`)

func parseQuantity(text string) (resource.Quantity, bool) {
	if !plainQuantity.MatchString(text) {
		return resource.Quantity{}, false
	}
	quantity, err := resource.ParseQuantity(text)
	return quantity, err == nil
}

// Quantity returns a Kubernetes quantity as the API server spells it, such as "500m" for "0.5".
func Quantity(text string) (string, bool) {
	quantity, ok := parseQuantity(text)
	return quantity.String(), ok
}

// ResourceQuantity is Quantity for a list of requests or limits, where the server also rounds up to thousandths.
func ResourceQuantity(text string) (string, bool) {
	quantity, ok := parseQuantity(text)
	quantity.RoundUp(resource.Milli)
	return quantity.String(), ok
}

// SameQuantity reports whether two texts are quantities of equal value.
func SameQuantity(a, b string) bool {
	x, okA := parseQuantity(a)
	y, okB := parseQuantity(b)
	return okA && okB && x.Cmp(y) == 0
}
