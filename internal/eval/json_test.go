package eval

import "testing"

func TestDecodeKeepsWhatIsKnownOfATemplate(t *testing.T) {
	decode := func(expr string) Value {
		one := load(t, "resource \"r\" \"json\" {\n  v = "+expr+"\n}\n").Root.Resource("r.json").Instances()[0]
		return one.Decode(one.Attr("v"))
	}
	document := decode(`"{\"known\": \"\\\"\", \"part\": \"x${var.a}\", \"whole\": ${var.b}, \"list\": [1, ${var.b}], \"keyed\": {\"${var.a}\": 1}}"`)
	if !document.Get("known").Is(`"`) || !document.Get("absent").IsNull() {
		t.Error("what is known is lost")
	}
	for _, name := range []string{"part", "whole", "keyed"} {
		if document.Get(name).kind != opaque {
			t.Errorf("%s is not unknown", name)
		}
	}
	if _, complete := document.Get("list").Items(); complete {
		t.Error("a list with a hole counts as complete")
	}
	if members := decode(`"{\"a\": 1, ${var.a}}"`); members.IsObject() || members.Get("b").IsNull() {
		t.Error("a hole among an object's members is passed over")
	}
}
