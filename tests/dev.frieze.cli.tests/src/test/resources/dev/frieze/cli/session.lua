-- One editing session on NeovimTest's model. It exits with 1 at the first answer that is wrong.
local patience = 60000

local function await(what, condition)
  assert(vim.wait(patience, condition, 10), 'waited in vain for ' .. what)
end

local function ask(method, line, word, more)
  local column = vim.fn.getline(line):find(word, 1, true) - 1
  vim.api.nvim_win_set_cursor(0, { line, column })
  local params = vim.tbl_extend('force', vim.lsp.util.make_position_params(0, 'utf-16'), more or {})
  local _, answer = next(vim.lsp.buf_request_sync(0, 'textDocument/' .. method, params, patience))
  return answer.result, answer.error or answer.err
end

local function same(expected, actual)
  assert(vim.deep_equal(expected, actual), vim.inspect(actual) .. ' is not ' .. vim.inspect(expected))
end

local function each(list, field)
  return vim.tbl_map(function(item) return item[field] end, list)
end

local function diagnostic(pattern)
  return vim.tbl_filter(function(found) return found.message:find(pattern) end, vim.diagnostic.get(0))[1]
end

local function lenses()
  return each(ask('codeLens', 1, 'system'), 'command')
end

local function session()
  local status
  local client = vim.lsp.start_client({
    cmd = { vim.env.JAVA, '-Xmx256m', '-XX:TieredStopAtLevel=1', 'dev.frieze.cli.Main', 'lsp' },
    on_exit = function(code) status = code end,
  })
  vim.lsp.buf_attach_client(0, client)

  await('the claim and its culprit', function() return diagnostic('^this breaks') end)
  same(vim.diagnostic.severity.ERROR, diagnostic('^full is not a symmetry').severity)
  local culprit = diagnostic('^this breaks')
  assert(vim.fn.getline(6):sub(culprit.col + 1, culprit.end_col):find('^index%(self%)'), vim.inspect(culprit))

  local here = { line = 7, character = 0 }
  local fix = ask('codeAction', 8, 'full', { range = { start = here, ['end'] = here }, context = { diagnostics = {} } })[1]
  same("Change to 'full fixing 1', which holds", fix.title)
  vim.lsp.util.apply_workspace_edit(fix.edit, 'utf-16')
  assert(lenses()[1].title:find('^✓ .*all sizes'), vim.inspect(lenses()))
  same(nil, diagnostic('symmetry'))

  vim.api.nvim_buf_set_lines(0, 7, 8, true, {})
  local offer = vim.tbl_filter(function(lens) return lens.title:find('^%+') end, lenses())[1]
  same('+ symmetry full fixing 1', offer.title)
  vim.lsp.buf.execute_command(offer)
  await('the declaration', function() return vim.fn.getline(9) == '  symmetry full fixing 1' end)
  vim.api.nvim_buf_set_lines(0, 7, 8, true, {})

  assert(ask('hover', 6, 'owner').contents.value:find('var owner: Client? = none', 1, true))
  same({ line = 2, character = 6 }, ask('definition', 6, 'owner')[1].range.start)
  same(2, #ask('references', 3, 'owner', { context = { includeDeclaration = false } }))
  same(3, #ask('documentHighlight', 3, 'owner'))
  same({ 'idle', 'busy' }, vim.list_slice(each(ask('completion', 6, 'busy'), 'label'), 1, 2))
  same({ 'n', 'owner', 'Client', 'full fixing 1' }, each(ask('documentSymbol', 1, 'system')[1].children, 'name'))
  same({ 0, 3 }, each(ask('foldingRange', 1, 'system'), 'startLine'))
  same({ 0, 0, 6, 0, 0, 0, 7, 4, 3, 0 }, vim.list_slice(ask('semanticTokens/full', 1, 'system').data, 1, 10))

  local _, refusal = ask('rename', 3, 'owner', { newName = 'n' })
  assert(refusal.message:find('declared twice'), refusal.message)
  vim.lsp.util.apply_workspace_edit(ask('rename', 6, 'owner', { newName = 'holder' }), 'utf-16')
  local options = { options = { tabSize = 2, insertSpaces = true } }
  vim.lsp.util.apply_text_edits(ask('formatting', 1, 'system', options), vim.api.nvim_get_current_buf(), 'utf-16')
  vim.cmd('write')

  vim.lsp.stop_client(client)
  await('the exit', function() return status end)
  same(0, status)
end

local passed, failure = xpcall(session, debug.traceback)
print(failure)
vim.cmd(passed and 'quit!' or 'cquit!')
