resource "terraform_data" "reformatted" {
  input = "{\"a\":1,\"b\":[true]}"
}

resource "terraform_data" "json_edited" {
  input = "{\"id\":9007199254740992,\"name\":\"a b\"}"
}

resource "terraform_data" "yaml_reformatted" {
  input = "a: 1\nb: [x, z]\n"
}

resource "terraform_data" "yaml_edited" {
  input = "image:\n  tag: \"1\"\nreplicas: 2\n"
}

resource "terraform_data" "line_endings" {
  input = "one\r\ntwo\r\n"
}

resource "terraform_data" "script" {
  input = { user_data = "echo one\r\n", port = 1 }
}

resource "terraform_data" "big_number" {
  input = 9007199254740992
}

resource "terraform_data" "order" {
  input = ["first", "second"]
}

resource "terraform_data" "case" {
  input = "Shop"
}

resource "terraform_data" "argument_removed" {
  input = "kept"
}

resource "terraform_data" "stamped" {
  input = { at = timestamp(), team = "shop" }
}

resource "terraform_data" "upstream" {
  input = "blue"
}

resource "terraform_data" "follows" {
  input = "colour ${terraform_data.upstream.input}"
}

resource "terraform_data" "follows_and_edited" {
  input = "colour ${terraform_data.upstream.input}"
}

resource "terraform_data" "forced" {
  triggers_replace = "{\"a\": 1}"
}

resource "terraform_data" "deleted" {}

resource "terraform_data" "forgotten" {}

resource "terraform_data" "old_name" {}

resource "terraform_data" "shrunk" {
  count = 2
}

resource "terraform_data" "concealed" {
  input = "plain words"
}

output "only" {
  value = 1
}
