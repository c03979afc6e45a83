-- A job's score in its lane is its place in the order of asking and, once leased, the lease's end.
local function hold(id, score)
  local lane = redis.call('HGET', key('job', id), 'lane')
  if lane then redis.call('ZADD', key('lane', lane), score, id) end
  return lane
end

for _, id in ipairs(request.release or {}) do
  if hold(id, 0) then redis.call('HINCRBY', key('job', id), 'tries', -1) end
end
for _, id in ipairs(request.renew or {}) do hold(id, request.lease_until) end
local leased = {}
for lane, room in pairs(request.room or {}) do
  for _, id in ipairs(redis.call('ZRANGEBYSCORE', key('lane', lane), '-inf', request.now, 'LIMIT', 0, room)) do
    hold(id, request.lease_until)
    local tries = redis.call('HINCRBY', key('job', id), 'tries', 1)
    local game, body = unpack(redis.call('HMGET', key('job', id), 'game', 'body'))
    table.insert(leased, {id, game, lane, body, tries})
  end
end
return leased
