local M = {}

local function notify(message, level)
  vim.notify('tfsettle: ' .. message, level)
end

local function count(amount, noun)
  return ('%d %s%s'):format(amount, noun, amount == 1 and '' or 's')
end

--- Applies a buffer's safe fixes and waits for them, so that it can run before a write.
---@param opts? { bufnr?: integer, timeout_ms?: integer }
---@return boolean changed
function M.fix_all(opts)
  opts = opts or {}
  local bufnr = opts.bufnr or 0
  local client = vim.lsp.get_clients({ name = 'tfsettle', bufnr = bufnr })[1]
  if not client then
    return false
  end
  -- A code action and not the server's command, whose edit could still arrive after a timeout.
  local start = { line = 0, character = 0 }
  local response, failure = client:request_sync('textDocument/codeAction', {
    textDocument = vim.lsp.util.make_text_document_params(bufnr),
    range = { start = start, ['end'] = start },
    context = { diagnostics = {}, only = { 'source.fixAll.tfsettle' } },
  }, opts.timeout_ms or 3000, bufnr)
  if not response or response.err then
    notify('nothing was fixed: ' .. (response and response.err.message or failure or 'no answer'), vim.log.levels.WARN)
    return false
  end
  local action = (response.result or {})[1]
  if action then
    vim.lsp.util.apply_workspace_edit(action.edit, client.offset_encoding)
  end
  return action ~= nil
end

local function list_findings(client)
  local findings = vim.diagnostic.get(nil, { namespace = vim.lsp.diagnostic.get_namespace(client.id) })
  vim.fn.setqflist({}, ' ', { title = 'tfsettle', items = vim.diagnostic.toqflist(findings) })
  vim.cmd('botright cwindow')
end

--- Runs one of the server's commands, and passes on the result unless it fails.
local function execute(name, arguments, on_result)
  local client = vim.lsp.get_clients({ name = 'tfsettle', bufnr = 0 })[1] or vim.lsp.get_clients({ name = 'tfsettle' })[1]
  if not client then
    notify('no server is running. Open a Terraform or OpenTofu file, or see :checkhealth tfsettle', vim.log.levels.WARN)
    return
  end
  client:request('workspace/executeCommand', { command = 'tfsettle.server.' .. name, arguments = arguments }, function(err, result)
    if err then
      notify(err.message, vim.log.levels.ERROR)
    elseif on_result then
      on_result(client, result)
    end
  end)
end

--- Checks the current buffer's workspace, closed files too, and fills the quickfix list.
function M.check_workspace()
  execute('checkWorkspace', nil, function(client, result)
    list_findings(client)
    local summary = ('%s in %s checked.'):format(count(result.findings, 'finding'), count(result.files, 'file'))
    if result.problems > 0 then
      summary = ('%s The check is incomplete: %s, which "tfsettle check" lists.'):format(summary, count(result.problems, 'problem'))
    end
    notify(summary)
  end)
end

--- Shows the causes of a plan's changes, and fills the quickfix list.
---@param path string the output of `terraform show -json`
---@param opts? { dir?: string, after_apply?: boolean }
function M.load_plan(path, opts)
  opts = opts or {}
  local options = { dir = opts.dir and vim.fn.fnamemodify(opts.dir, ':p'), afterApply = opts.after_apply == true }
  execute('loadPlan', { vim.fn.fnamemodify(path, ':p'), options }, function(client, result)
    list_findings(client)
    notify(('%s, %s, %d unexplained.'):format(count(result.causes, 'cause'), count(result.effects, 'effect'), result.unexplained))
  end)
end

--- Takes the plan's causes away.
function M.clear_plan()
  execute('clearPlan')
end

return M
