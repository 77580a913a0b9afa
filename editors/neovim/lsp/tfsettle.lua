local files = require('tfsettle.files')

---@type vim.lsp.Config
return {
  cmd = { 'tfsettle', 'serve' },
  -- Neovim calls an empty .tf file "tf", and keeps that while it is being written.
  filetypes = { 'terraform', 'tf', 'opentofu', 'terraform-vars', 'opentofu-vars', 'json', 'hcl' },
  root_dir = function(bufnr, on_dir)
    local path = vim.api.nvim_buf_get_name(bufnr)
    -- Without the call, other JSON and HCL files start no server.
    if files.is_checked(path) then
      on_dir(files.root(path))
    end
  end,
}
