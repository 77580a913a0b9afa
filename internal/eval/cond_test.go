package eval

import (
	"math/rand/v2"
	"testing"
)

// A formula is built twice: as a Cond, and as a function of five bits and one value out of three.
func TestCondAgreesWithBruteForce(t *testing.T) {
	type world struct{ bits, value int }
	random := rand.New(rand.NewPCG(1, 2))
	var formula func(depth int) (Cond, func(world) bool)
	formula = func(depth int) (Cond, func(world) bool) {
		if n := random.IntN(7); depth == 0 && n < 5 {
			return holds(isNonEmpty, uint64(n), 0), func(w world) bool { return w.bits>>n&1 == 1 }
		} else if depth == 0 {
			return holds(equalsConstant, 9, uint64(n)), func(w world) bool { return w.value == n-5 }
		}
		a, isA := formula(depth - 1)
		b, isB := formula(random.IntN(depth))
		switch random.IntN(3) {
		case 0:
			return a.And(b), func(w world) bool { return isA(w) && isB(w) }
		case 1:
			return a.Or(b), func(w world) bool { return isA(w) || isB(w) }
		}
		return a.Not(), func(w world) bool { return !isA(w) }
	}
	constants := 0
	for range 3000 {
		cond, isTrue := formula(5)
		always, never := true, true
		for i := range 32 * 3 {
			holds := isTrue(world{i % 32, i / 32})
			always, never = always && holds, never && !holds
		}
		if cond.IsAlways() != always || cond.IsNever() != never {
			t.Fatalf("always %t and never %t, want %t and %t", cond.IsAlways(), cond.IsNever(), always, never)
		}
		if always || never {
			constants++
		}
	}
	if constants == 0 {
		t.Error("no formula was constant")
	}
}
