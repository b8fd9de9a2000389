-- Goes to the first underline, reads the hover, takes the preferred fix and saves.
local function wait_for(what, condition)
  assert(vim.wait(120000, condition, 100), 'never saw ' .. what)
end

local ok, fault = pcall(function()
  wait_for('an underline', function() return #vim.diagnostic.get(0) > 0 end)
  local found = vim.diagnostic.get(0)[1]
  local word = vim.api.nvim_buf_get_text(0, found.lnum, found.col, found.end_lnum, found.end_col, {})[1]
  io.write('underlined ', word, ' as ', vim.diagnostic.severity[found.severity], '\n')

  vim.api.nvim_win_set_cursor(0, { found.lnum + 1, found.col })
  vim.lsp.buf.hover()
  wait_for('the hover', function() return vim.b.lsp_floating_preview ~= nil end)
  local hover = vim.api.nvim_win_get_buf(vim.b.lsp_floating_preview)
  io.write(table.concat(vim.api.nvim_buf_get_lines(hover, 0, -1, true), '\n'), '\n')

  vim.lsp.buf.code_action({ apply = true, filter = function(action) return action.isPreferred end })
  wait_for('the underline go', function() return vim.bo.modified and #vim.diagnostic.get(0) == 0 end)
  vim.cmd.write()
end)
if not ok then io.stderr:write(fault, '\n') end
vim.cmd(ok and 'qall!' or 'cquit!')
