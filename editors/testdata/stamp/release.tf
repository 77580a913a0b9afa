resource "terraform_data" "release" {
  input = local.released
}
