-- See Outbox.rewind in outbox.py.
local now, lease_until = request.now, request.lease_until

local function bring_back(set, after, to)
  for _, member in ipairs(redis.call('ZRANGEBYSCORE', set, '(' .. after, '+inf')) do
    redis.call('ZADD', set, to, member)
  end
end

for _, chat in ipairs(redis.call('SMEMBERS', key('mailboxes'))) do
  if tonumber(redis.call('HGET', key('mailbox', chat), 'not_before') or 0) > tonumber(now) then
    redis.call('HSET', key('mailbox', chat), 'not_before', now)
  end
end
for _, lane in ipairs({LIVE, BACKLOG}) do
  for _, chat in ipairs(redis.call('ZRANGEBYSCORE', lane, '(' .. now, '+inf')) do
    local leased = redis.call('HEXISTS', key('mailbox', chat), 'lease') == 1
    redis.call('ZADD', lane, leased and earlier(redis.call('ZSCORE', lane, chat), lease_until) or now, chat)
  end
end
bring_back(key('calls'), request.lease_counts_until, request.counts_until)
for _, lane in ipairs(redis.call('SMEMBERS', key('lanes'))) do bring_back(key('lane', lane), lease_until, lease_until) end
bring_back(key('alive'), lease_until, now)
