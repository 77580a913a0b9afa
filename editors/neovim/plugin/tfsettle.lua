if vim.g.loaded_tfsettle then
  return
end
vim.g.loaded_tfsettle = true

if vim.fn.has('nvim-0.11') == 0 then
  vim.notify('tfsettle needs Neovim 0.11 or later', vim.log.levels.WARN)
  return
end

-- A filetype that the user or another plugin chose for .tofu stays.
if not vim.filetype.match({ filename = 'main.tofu' }) then
  vim.filetype.add({ extension = { tofu = 'opentofu' } })
end

vim.api.nvim_create_user_command('TfsettleFixAll', function()
  if #vim.lsp.get_clients({ name = 'tfsettle', bufnr = 0 }) == 0 then
    vim.notify('tfsettle: no server is attached to this buffer. See :checkhealth tfsettle', vim.log.levels.WARN)
  elseif not require('tfsettle').fix_all() then
    vim.notify('tfsettle: no safe fixes were applied')
  end
end, { bar = true, desc = 'Apply all safe tfsettle fixes to this buffer' })

vim.api.nvim_create_user_command('TfsettleCheck', function()
  require('tfsettle').check_workspace()
end, { bar = true, desc = "List the whole workspace's tfsettle findings" })

vim.api.nvim_create_user_command('TfsettlePlan', function(command)
  if #command.fargs == 0 then
    require('tfsettle').clear_plan()
  else
    require('tfsettle').load_plan(command.fargs[1], { dir = command.fargs[2], after_apply = command.bang })
  end
end, { bar = true, bang = true, nargs = '*', complete = 'file', desc = "Show the causes of a plan's changes" })

if vim.g.tfsettle_enable ~= false and vim.g.tfsettle_enable ~= 0 then
  vim.lsp.enable('tfsettle')
end
