package testkit

// AwkwardName is a file name that means something in a URI, a workflow command, XML and a terminal.
const AwkwardName = "a:b, #?%41<&\"\n::error::\x1b[2J\u009b\u202e.tf"

// Awkward is a project with two findings and a broken file, in which names and messages try to escape each format.
func Awkward() Files {
	return Files{
		".tfsettle.hcl": `outside_writer {
  type      = "acme_service"
  attribute = "image"
  writer    = "]]></failure>& 100%0A {0} [click](1) \u001b[2J\u0000\u009b\u202e"
  advice    = "\r\n::error::x"
}
scenario "a\n::error::\u001b" { var_files = ["a.tfvars"] }
`,
		"a.tfvars":   "",
		AwkwardName:  `resource "acme_service" "a\n\u001b<\"" { image = "a" }`,
		"b.tf":       "locals { a = uuid() }\nresource \"acme_thing\" \"b\" { a = local.a }\n",
		"c/\r<\n.tf": "\x1b {",
	}
}
