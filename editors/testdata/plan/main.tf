resource "terraform_data" "settings" {
  input = "colour: blue\nsizes:\n  - 1\n  - 2\n"
}
