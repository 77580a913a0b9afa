runtime! syntax/terraform.vim
