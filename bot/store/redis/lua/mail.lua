-- Shared by the scripts that touch the outbox. sqlite/outbox.py does the same on SQLite.
local LIVE, BACKLOG = key('turns', 'live'), key('turns', 'backlog')

local function earlier(a, b) return tonumber(a) < tonumber(b) and a or b end
local function later(a, b) return tonumber(a) > tonumber(b) and a or b end

-- Gives the chat a turn or, if it is leased out, a mark that its settlement turns into one.
local function announce(chat, live, now)
  local box = redis.call('HMGET', key('mailbox', chat), 'lease', 'not_before', 'arrived')
  if box[1] then
    redis.call('HSET', key('mailbox', chat), 'arrived', live and 'live' or box[3] or 'backlog')
    return
  end
  local live_turn = redis.call('ZSCORE', LIVE, chat)
  local turn = earlier(live_turn or redis.call('ZSCORE', BACKLOG, chat) or now, now)
  redis.call('ZREM', BACKLOG, chat)
  redis.call('ZADD', (live or live_turn) and LIVE or BACKLOG, later(turn, box[2] or 0), chat)
  redis.call('SADD', key('mailboxes'), chat)
end

local function add_message(chat, id, live, body)
  local name = string.format('%d', id)
  redis.call('ZADD', key('letters', chat), name, name .. (live and ' 1 ' or ' 0 ') .. body)
  redis.call('HINCRBY', key('counters'), 'depth', 1)
end

local function enqueue(chat, live, body, now)
  add_message(chat, redis.call('HINCRBY', key('counters'), 'letter', 1), live, body)
  announce(chat, live, now)
end
