package plan

import (
	"slices"

	"github.com/tfsettle/tfsettle/internal/canon"
)

// maxPairs bounds the search for the most alike members, which keeps the whole linear.
const maxPairs = 10_000

// align finds, for each member after, the index of the member before that it
// continues, or -1. moved is true if members that stay change their order.
func align(before, after []any) (partner []int, moved bool) {
	if len(before) == 1 && len(after) == 1 {
		return []int{0}, false
	}
	waiting := map[uint64][]int{}
	for i, member := range before {
		print := fingerprint(member)
		waiting[print] = append(waiting[print], i)
	}
	partner = make([]int, len(after))
	taken := make([]bool, len(before))
	var fresh, gone []int
	// Members that keep their index go first, so that a repeated value is not taken for a move.
	for j, member := range after {
		if partner[j] = -1; len(before) == len(after) && equal(before[j], member) {
			partner[j], taken[j] = j, true
		}
	}
	last := -1
	for j, member := range after {
		if partner[j] < 0 {
			print := fingerprint(member)
			queue := waiting[print]
			for len(queue) > 0 && taken[queue[0]] {
				queue = queue[1:]
			}
			if waiting[print] = queue; len(queue) == 0 {
				fresh = append(fresh, j)
				continue
			}
			partner[j], taken[queue[0]] = queue[0], true
		}
		moved, last = moved || partner[j] < last, partner[j]
	}
	for i, isTaken := range taken {
		if !isTaken {
			gone = append(gone, i)
		}
	}
	pairAlike(before, after, gone, fresh, partner)
	return partner, moved
}

func pairAlike(before, after []any, gone, fresh, partner []int) {
	type pair struct{ i, j, score int }
	var pairs []pair
	for n, j := range fresh {
		candidates := gone
		if len(gone)*len(fresh) > maxPairs {
			candidates = gone[min(n, len(gone)):min(n+1, len(gone))]
		}
		for _, i := range candidates {
			if score := likeness(before[i], after[j]); score > 0 {
				pairs = append(pairs, pair{i, j, score})
			}
		}
	}
	slices.SortStableFunc(pairs, func(a, b pair) int { return b.score - a.score })
	taken := map[int]bool{}
	for _, p := range pairs {
		if !taken[p.i] && partner[p.j] < 0 {
			partner[p.j], taken[p.i] = p.i, true
		}
	}
}

// likeness is above 0 if one member may be a later version of the other.
func likeness(before, after any) int {
	old, wasObject := before.(map[string]any)
	now, isObject := after.(map[string]any)
	if !wasObject || !isObject {
		a, wasText := before.(string)
		b, isText := after.(string)
		switch {
		case wasText && isText && len(a)+len(b) <= 2*maxNameBytes && canon.Respelling(a, b) != canon.Different:
			return 2
		case after == Unknown{}:
			return 1
		}
		return 0
	}
	same, different := 0, 0
	for name, value := range now {
		switch {
		case IsZero(value) || IsZero(old[name]) || HasUnknown(value):
		case fingerprint(value) != fingerprint(old[name]) && likeness(old[name], value) == 0:
			different++
		case name == "name" || name == "key":
			same += 3
		default:
			same++
		}
	}
	if different > same || same == 0 && !HasUnknown(after) {
		return 0
	}
	return 1 + 2*same - different
}
