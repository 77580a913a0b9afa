local M = {}

local extensions = { tf = true, tofu = true, tfvars = true }

---@param path string a buffer's name
---@return boolean
function M.is_checked(path)
  if path:find('^%a[%w+.-]+://') then
    return false -- fugitive:// and the like belong to no module
  end
  local name = vim.fs.basename(path)
  return name == '.tfsettle.hcl' or extensions[name:gsub('%.json$', ''):match('%.(%w+)$')] == true
end

--- The folder to serve. A module and its callers must share a server to see each other's unsaved edits.
---@param path string
---@return string
function M.root(path)
  local marked = vim.fs.root(path, '.git') or vim.fs.root(path, '.tfsettle.hcl')
  if marked then
    return marked
  end
  for _, client in ipairs(vim.lsp.get_clients({ name = 'tfsettle' })) do
    if client.root_dir and vim.fs.relpath(client.root_dir, path) then
      return client.root_dir
    end
  end
  return vim.fs.dirname(path)
end

return M
