runtime! ftplugin/terraform.vim
