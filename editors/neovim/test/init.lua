-- The installation that docs/editors.md gives, without the prompt.
vim.pack.add({ vim.env.TFSETTLE_REPO }, {
  confirm = false,
  load = function(plugin)
    vim.opt.runtimepath:append(plugin.path .. '/editors/neovim')
  end,
})
