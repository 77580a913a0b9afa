local M = {}

local here = vim.fs.dirname(debug.getinfo(1, 'S').source:sub(2))
local testdata = vim.fs.normalize(here .. '/../../testdata')

function M.equal(got, want)
  assert(vim.deep_equal(got, want), ('got %s\nwant %s'):format(vim.inspect(got), vim.inspect(want)))
end

function M.contains(text, part)
  assert(text:find(part, 1, true), ('%q is not in:\n%s'):format(part, text))
end

--- Waits until read() returns what is wanted.
function M.becomes(read, want)
  vim.wait(20000, function()
    return vim.deep_equal(read(), want)
  end, 10)
  M.equal(read(), want)
end

function M.read(path)
  local file = assert(io.open(path, 'rb'))
  local bytes = file:read('*a')
  file:close()
  return bytes
end

function M.write(path, bytes)
  local file = assert(io.open(path, 'wb'))
  file:write(bytes)
  file:close()
end

function M.fixture(path)
  return M.read(testdata .. '/' .. path)
end

--- Enters a copy of a folder of testdata. Its name needs escaping in a URI.
function M.project(name)
  local dir = vim.fn.tempname() .. ' café'
  M.equal(vim.system({ 'cp', '-R', testdata .. '/' .. name, dir }):wait().code, 0)
  vim.fn.chdir(dir)
end

function M.text(bufnr)
  return table.concat(vim.api.nvim_buf_get_lines(bufnr or 0, 0, -1, true), '\n') .. '\n'
end

function M.clients(bufnr)
  return vim.lsp.get_clients({ name = 'tfsettle', bufnr = bufnr })
end

--- Waits until a buffer's findings are of exactly these rules.
function M.findings(rules, bufnr)
  M.becomes(function()
    return vim.tbl_map(function(diagnostic)
      return diagnostic.code
    end, vim.diagnostic.get(bufnr or 0))
  end, rules)
end

--- Opens a file, waits for the server and for these findings, and puts the cursor on the first.
function M.open(path, rules)
  vim.cmd.edit(path)
  M.becomes(function()
    return #M.clients(0)
  end, 1)
  M.findings(rules)
  local first = vim.diagnostic.get(0)[1]
  if first then
    vim.api.nvim_win_set_cursor(0, { first.lnum + 1, first.col })
  end
  return vim.api.nvim_get_current_buf()
end

--- Applies the one code action at the cursor whose title starts like this.
function M.act(title)
  vim.lsp.buf.code_action({
    apply = true,
    filter = function(action)
      return vim.startswith(action.title, title)
    end,
  })
end

function M.health()
  vim.cmd.checkhealth('tfsettle')
  M.becomes(function()
    return vim.bo.filetype
  end, 'checkhealth')
  return M.text()
end

return M
