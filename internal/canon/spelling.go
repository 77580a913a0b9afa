package canon

import (
	"encoding/base64"
	"net/netip"
	"reflect"
	"strings"
)

// Spelling is the one respect in which two texts for the same value differ.
type Spelling string

// The spellings, worded to follow "differ only in".
const (
	Different   Spelling = ""
	LineEndings Spelling = "line endings"
	Whitespace  Spelling = "whitespace"
	JSON        Spelling = "JSON formatting"
	YAML        Spelling = "YAML formatting"
	Policy      Spelling = "the order and form of a policy's lists"
	Spacing     Spelling = "the spaces between words"
	Case        Spelling = "letter case"
	Units       Spelling = "units or notation"
	Ending      Spelling = "a final dot or slash"
	Base64      Spelling = "Base64 encoding"
	Reading     Spelling = "how a server may read a number, a version or a switch"
	Order       Spelling = "order"
	Types       Spelling = "the order, types and empty members of a document"
)

// Respelling says how two texts that are not equal spell one value, if they
// may. Whether their receiver sees them as one is for the caller to judge.
func Respelling(a, b string) Spelling {
	if strings.ReplaceAll(a, "\r\n", "\n") == strings.ReplaceAll(b, "\r\n", "\n") {
		return LineEndings
	}
	if strings.TrimRight(a, " \t\r\n") == strings.TrimRight(b, " \t\r\n") {
		return Whitespace
	}
	// In a document, a space or a capital inside a value is a real difference.
	if first, isJSON, ok := Document(a); ok {
		if second, alsoJSON, ok := Document(b); ok {
			return documentSpelling(first, second, isJSON && alsoJSON)
		}
	}
	oneLine := !strings.Contains(a, "\n") && !strings.Contains(b, "\n")
	switch {
	case withoutMargins(a) == withoutMargins(b):
		return Whitespace
	case isBase64Of(a, b) || isBase64Of(b, a) || sameBase64(a, b):
		return Base64
	case !oneLine:
		return Different
	case strings.EqualFold(a, b):
		return Case
	case sameAmount(a, b) || sameAddress(a, b):
		return Units
	case a != "" && b != "" && (strings.EqualFold(strings.TrimSuffix(a, "."), strings.TrimSuffix(b, ".")) || strings.TrimSuffix(a, "/") == strings.TrimSuffix(b, "/")):
		return Ending
	case withoutSpacing(a) == withoutSpacing(b):
		return Spacing
	case sameWords(a, b):
		return Order
	case mayBeReadAs(a, b) || mayBeReadAs(b, a):
		return Reading
	}
	return Different
}

func documentSpelling(a, b any, isJSON bool) Spelling {
	switch same := reflect.DeepEqual(a, b); {
	case same && isJSON:
		return JSON
	case same:
		return YAML
	case isPolicy(a) && isPolicy(b) && loose(a, true) == loose(b, true):
		return Policy
	case loose(a, false) == loose(b, false):
		return Types
	}
	return Different
}

// withoutMargins drops the white space around a text and at the ends of its lines. Indentation stays.
func withoutMargins(text string) string {
	lines := strings.Split(strings.TrimSpace(text), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " \t\r")
	}
	return strings.Join(lines, "\n")
}

var afterSeparator = strings.NewReplacer(", ", ",", "; ", ";")

func withoutSpacing(text string) string {
	return afterSeparator.Replace(strings.Join(strings.Fields(text), " "))
}

func isBase64Of(encoded, plain string) bool {
	return plain != "" && len(encoded) > len(plain) && strings.TrimSpace(encoded) == base64.StdEncoding.EncodeToString([]byte(plain))
}

// sameBase64 is true of Base64 that is wrapped in one text and not in the other.
func sameBase64(a, b string) bool {
	const shortestWrapped = 60
	first, err := base64.StdEncoding.DecodeString(a)
	if err != nil || len(a) < shortestWrapped {
		return false
	}
	second, err := base64.StdEncoding.DecodeString(b)
	return err == nil && string(first) == string(second)
}

func sameAddress(a, b string) bool {
	first, ok := network(a)
	second, _ := network(b)
	return ok && first == second
}

// network reads a bare address as the network that holds only it.
func network(text string) (netip.Prefix, bool) {
	if address, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(address, address.BitLen()), true
	}
	prefix, err := netip.ParsePrefix(text)
	return prefix, err == nil
}
