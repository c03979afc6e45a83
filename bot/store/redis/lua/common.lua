-- Goes before every script. KEYS[1] is the prefix of all keys; ARGV[1] is the request, as JSON.
-- Chat ids and times stay strings, because Lua would round them as it prints them.
local unpack = unpack or table.unpack  -- Redis has the first, and later versions of Lua the second
local request = cjson.decode(ARGV[1])

local function key(kind, name)
  return KEYS[1] .. kind .. (name and ':' .. name or '')
end
