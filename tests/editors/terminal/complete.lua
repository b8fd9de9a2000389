-- Asks for completion at the start of the file, takes the first word and saves.
local function press(keys) vim.api.nvim_input(keys) end

vim.api.nvim_create_autocmd('DiagnosticChanged', { once = true, callback = function() press('i<C-x><C-o>') end })
vim.api.nvim_create_autocmd('CompleteChanged', { once = true, callback = function() press('<C-y><Esc>:wq<CR>') end })
