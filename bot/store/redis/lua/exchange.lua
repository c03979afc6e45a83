-- A sender's round trip: see Exchange in outbox.py.
local now, CALLS = request.now, key('calls')

local function holds(chat, lease)
  return redis.call('HGET', key('mailbox', chat), 'lease') == lease
end

-- The chat's next turn is the lease's end, so a lease that lapses needs no sweeping up.
local function hold(chat, lease)
  if holds(chat, lease) then
    redis.call('ZADD', LIVE, 'XX', request.lease_until, chat)
    redis.call('ZADD', BACKLOG, 'XX', request.lease_until, chat)
  end
  redis.call('ZADD', CALLS, request.lease_counts_until, chat .. ' ' .. lease)
end

local function settle(done)
  local chat, box, queue = done.chat, key('mailbox', done.chat), key('letters', done.chat)
  for _, id in ipairs(done.remove) do
    if redis.call('ZREMRANGEBYSCORE', queue, id, id) == 1 then
      redis.call('HINCRBY', key('counters'), 'depth', -1)
    end
  end
  redis.call('ZADD', CALLS, done.counts_until, chat .. ' ' .. done.lease)
  if not holds(chat, done.lease) then return end

  if #done.put_back > 0 then
    -- Negated, new ids sort before every other.
    local top = redis.call('HINCRBY', key('counters'), 'letter', #done.put_back)
    for place, body in ipairs(done.put_back) do add_message(chat, place - 1 - top, false, body) end
  end
  for _, record in ipairs(done.aside) do
    redis.call('RPUSH', key('aside'), record)
    redis.call('LTRIM', key('aside'), -request.aside_kept, -1)
  end
  local arrived = redis.call('HGET', box, 'arrived')
  redis.call('HSET', box, 'notes', done.notes, 'not_before', done.not_before)
  redis.call('HDEL', box, 'lease', 'arrived')
  redis.call('ZREM', LIVE, chat)
  redis.call('ZREM', BACKLOG, chat)
  if done.ready_at then
    redis.call('ZADD', done.live and LIVE or BACKLOG, later(done.ready_at, done.not_before), chat)
  end
  if done.move_to then
    local heir = key('letters', done.move_to)
    redis.call('ZUNIONSTORE', heir, 2, heir, queue)
    redis.call('DEL', queue)
    announce(done.move_to, true, now)
  elseif arrived then
    announce(chat, arrived == 'live', now)
  end
end

local function lease_out(chat)
  local box = key('mailbox', chat)
  local before = redis.call('HMGET', box, 'notes', 'lease')
  redis.call('HSET', box, 'lease', request.lease)
  redis.call('HDEL', box, 'arrived')
  hold(chat, request.lease)
  local queue = redis.call('ZRANGE', key('letters', chat), 0, request.messages_shown - 1)
  return {chat, before[1] or '', queue, before[2] and 1 or 0}
end

local function first_score(set)
  return redis.call('ZRANGEBYSCORE', set, '-inf', '+inf', 'WITHSCORES', 'LIMIT', 0, 1)[2]
end

for _, done in ipairs(request.settle) do settle(done) end
for _, lease in ipairs(request.renew) do hold(lease[1], lease[2]) end
-- Counted apart from the pruning, which an idle poll skips so that it costs no fsync.
local counting = redis.call('ZCOUNT', CALLS, '(' .. now, '+inf')

local leased, lanes = {}, {{LIVE, request.rate}, {BACKLOG, request.backlog_rate}}
for _, lane in ipairs(lanes) do
  local room = math.min(request.wanted, lane[2] - counting) - #leased
  if room > 0 then
    for _, chat in ipairs(redis.call('ZRANGEBYSCORE', lane[1], '-inf', now, 'LIMIT', 0, room)) do
      table.insert(leased, lease_out(chat))
    end
  end
end
if #leased > 0 then redis.call('ZREMRANGEBYSCORE', CALLS, '-inf', now) end

local next_at
for _, lane in ipairs(lanes) do
  local turn = first_score(lane[1])
  if turn and counting + #leased >= lane[2] then
    local frees_at = redis.call('ZRANGEBYSCORE', CALLS, '(' .. now, '+inf', 'WITHSCORES', 'LIMIT', 0, 1)[2]
    turn = later(turn, frees_at or turn)
  end
  if turn then next_at = earlier(turn, next_at or turn) end
end
return {leased, next_at or ''}
