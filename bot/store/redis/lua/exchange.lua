-- A sender's round trip: see Exchange in outbox.py.
local now, CALLS = request.now, key('calls')
local calls, removed = {}, 0

local function count_call(chat, lease, counts_until)
  table.insert(calls, counts_until)
  table.insert(calls, chat .. ' ' .. lease)
end

local function store_calls()
  if #calls > 0 then redis.call('ZADD', CALLS, unpack(calls)) end
  calls = {}
end

-- The chat's next turn is the lease's end, so a lease that lapses needs no sweeping up.
local function renew(chat, lease)
  if redis.call('HGET', key('mailbox', chat), 'lease') == lease then
    redis.call('ZADD', LIVE, 'XX', request.lease_until, chat)
    redis.call('ZADD', BACKLOG, 'XX', request.lease_until, chat)
  end
  count_call(chat, lease, request.lease_counts_until)
end

local function settle(done)
  local chat, box, queue = done.chat, key('mailbox', done.chat), key('letters', done.chat)
  for _, id in ipairs(done.remove) do removed = removed + redis.call('ZREMRANGEBYSCORE', queue, id, id) end
  for _, file in ipairs(done.drop_files or {}) do redis.call('UNLINK', key('file', file)) end
  count_call(chat, done.lease, done.counts_until)
  local holder, arrived = unpack(redis.call('HMGET', box, 'lease', 'arrived'))
  if holder ~= done.lease then return end

  if done.put_back then add_messages(chat, done.put_back, -1) end
  put_aside(done.aside or {})
  redis.call('HSET', box, 'notes', done.notes, 'not_before', done.not_before)
  redis.call('HDEL', box, 'lease', 'arrived')
  if redis.call('ZREM', LIVE, chat) == 0 then redis.call('ZREM', BACKLOG, chat) end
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

local function lease_out(chat, lane)
  local box = key('mailbox', chat)
  local notes, holder = unpack(redis.call('HMGET', box, 'notes', 'lease'))
  redis.call('HSET', box, 'lease', request.lease)
  if holder then redis.call('HDEL', box, 'arrived') end
  redis.call('ZADD', lane, request.lease_until, chat)
  count_call(chat, request.lease, request.lease_counts_until)
  local queue = redis.call('ZRANGE', key('letters', chat), 0, request.messages_shown - 1)
  return {chat, notes or '', queue, holder and 1 or 0}
end

for _, done in ipairs(request.settle) do settle(done) end
if removed > 0 then redis.call('HINCRBY', key('counters'), 'depth', -removed) end
for _, lease in ipairs(request.renew) do renew(lease[1], lease[2]) end
store_calls()

-- Each lane's first turns: those that may be leased, and one more to tell when to ask again.
local lanes = {{set = LIVE, rate = request.rate}, {set = BACKLOG, rate = request.backlog_rate}}
local leased, counting = {}, nil
for _, lane in ipairs(lanes) do
  local turns = redis.call('ZRANGE', lane.set, 0, math.max(0, request.wanted - #leased), 'WITHSCORES')
  -- Counted apart from the pruning, which an idle poll skips so that it costs no fsync.
  if turns[1] then counting = counting or redis.call('ZCOUNT', CALLS, '(' .. now, '+inf') end
  for at = 1, #turns, 2 do
    if tonumber(turns[at + 1]) > tonumber(now) or #leased >= math.min(request.wanted, lane.rate - counting) then
      lane.turn = earlier(turns[at + 1], lane.turn or turns[at + 1])
      break
    end
    table.insert(leased, lease_out(turns[at], lane.set))
    lane.turn = request.lease_until
  end
end
if #leased > 0 then redis.call('ZREMRANGEBYSCORE', CALLS, '-inf', now) end
store_calls()

local next_at
for _, lane in ipairs(lanes) do
  local turn = lane.turn
  if turn and counting + #leased >= lane.rate then
    local frees_at = redis.call('ZRANGEBYSCORE', CALLS, '(' .. now, '+inf', 'WITHSCORES', 'LIMIT', 0, 1)[2]
    turn = later(turn, frees_at or turn)
  end
  if turn then next_at = earlier(turn, next_at or turn) end
end
return {leased, next_at or ''}
