package canon

import (
	"math/big"
	"regexp"
	"strings"
	"time"
)

// sameAmount is true of two spellings of one number, size, duration or time.
func sameAmount(a, b string) bool {
	const longest = 64
	if len(a) > longest || len(b) > longest {
		return false
	}
	if first, ok := instant(a); ok {
		second, ok := instant(b)
		return ok && first.Equal(second)
	}
	// "1.10" and "1.1" are two versions, so only a fraction of zeros may go.
	if bareNumber.MatchString(a) && bareNumber.MatchString(b) {
		return zeroFraction.ReplaceAllString(a, "") == zeroFraction.ReplaceAllString(b, "")
	}
	if SameQuantity(a, b) {
		return true
	}
	for _, read := range amounts {
		if first, second := read(a), read(b); first != nil && second != nil && first.Cmp(second) == 0 {
			return true
		}
	}
	return false
}

// mayBeReadAs is true if some servers turn one text into the other: they round a quantity,
// drop leading zeros, complete a version, or have their own words for on and off.
func mayBeReadAs(written, stored string) bool {
	if rounded, ok := ResourceQuantity(written); ok && rounded == stored && !bareNumber.MatchString(stored) {
		return true
	}
	if bareNumber.MatchString(written) && bareNumber.MatchString(stored) {
		return strings.TrimLeft(written, "0") == strings.TrimLeft(stored, "0") || strings.HasPrefix(stored, written+".") && strings.Count(stored, ".") > 1
	}
	first, isSwitch := switches[strings.ToLower(written)]
	second, isToo := switches[strings.ToLower(stored)]
	return isSwitch && isToo && first == second
}

var switches = map[string]bool{"true": true, "on": true, "yes": true, "1": true, "false": false, "off": false, "no": false, "0": false}

// IsAmount reports whether text is a number, with or without a unit.
func IsAmount(text string) bool { return len(text) < 64 && withUnit.MatchString(text) }

var (
	bareNumber   = regexp.MustCompile(`^-?[\d.]+$`)
	zeroFraction = regexp.MustCompile(`\.0+$`)
	withUnit     = regexp.MustCompile(`^(-?\d+(?:\.\d+)?) ?([A-Za-z]{0,3})$`)
	isoDuration  = regexp.MustCompile(`^P(?:(\d+)W)?(?:(\d+)D)?(?:T(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$`)
)

// amounts read a text in one system of units, or return nil.
var amounts = []func(string) *big.Rat{seconds, byteSize}

func instant(text string) (time.Time, bool) {
	parsed, err := time.Parse(time.RFC3339Nano, text)
	return parsed, err == nil
}

func seconds(text string) *big.Rat {
	if duration, err := time.ParseDuration(text); err == nil {
		return big.NewRat(int64(duration), int64(time.Second))
	}
	if parts := withUnit.FindStringSubmatch(text); parts != nil && (parts[2] == "" || parts[2] == "d") {
		return scaled(parts[1], map[string]int64{"": 1, "d": 86400}[parts[2]])
	}
	parts := isoDuration.FindStringSubmatch(text)
	if parts == nil || len(text) < len("P1D") {
		return nil
	}
	total := new(big.Rat)
	for i, unit := range []int64{7 * 86400, 86400, 3600, 60, 1} {
		total.Add(total, scaled("0"+parts[i+1], unit))
	}
	return total
}

// byteSize reads 1GB as 1024MB, as the servers that take such sizes do.
func byteSize(text string) *big.Rat {
	parts := withUnit.FindStringSubmatch(text)
	if parts == nil {
		return nil
	}
	unit := strings.Replace(strings.ToUpper(parts[2]), "I", "", 1)
	for power, name := range []string{"B", "KB", "MB", "GB", "TB"} {
		if unit == name {
			return scaled(parts[1], 1<<(10*power))
		}
	}
	return nil
}

func scaled(number string, unit int64) *big.Rat {
	amount, _ := new(big.Rat).SetString(number)
	return amount.Mul(amount, big.NewRat(unit, 1))
}
