runtime! indent/terraform.vim
