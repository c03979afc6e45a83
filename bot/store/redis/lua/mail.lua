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
  local backlog_turn = not live_turn and redis.call('ZSCORE', BACKLOG, chat)
  local turn = earlier(live_turn or backlog_turn or now, now)
  if backlog_turn and live then redis.call('ZREM', BACKLOG, chat) end
  redis.call('ZADD', (live or live_turn) and LIVE or BACKLOG, later(turn, box[2] or 0), chat)
  if not box[2] then redis.call('SADD', key('mailboxes'), chat) end
end

-- `step` is 1 for the back of the queue. With -1 the ids are negated, and so sort before every other.
local function add_messages(chat, messages, step)
  local top, members = redis.call('HINCRBY', key('counters'), 'letter', #messages), {}
  for place, message in ipairs(messages) do
    local id = string.format('%d', step == 1 and top - #messages + place or place - 1 - top)
    table.insert(members, id)
    table.insert(members, id .. (message.live and ' 1 ' or ' 0 ') .. message.body)
    -- `unpack` takes a few thousand values at most.
    if #members == 200 or place == #messages then
      redis.call('ZADD', key('letters', chat), unpack(members))
      members = {}
    end
  end
  redis.call('HINCRBY', key('counters'), 'depth', #messages)
end

local function enqueue(chat, messages, now)
  local live = false
  for _, message in ipairs(messages) do live = live or message.live end
  if #messages > 0 then add_messages(chat, messages, 1) end
  announce(chat, live, now)
end

local function put_aside(records)
  for _, record in ipairs(records) do
    redis.call('RPUSH', key('aside'), record)
    redis.call('LTRIM', key('aside'), -request.aside_kept, -1)
  end
end
