-- Redis never rolls a script back, so every check comes before the first write.
local game = request.game
if request.done and redis.call('EXISTS', key('done', request.done)) == 1 then return 'done' end
if game and version_of(game.id) ~= request.version then return 'conflict' end
if request.claim and (game_at(request.claim) or nil) ~= request.replaces then return 'conflict' end

if request.done then redis.call('SET', key('done', request.done), 1, 'EX', request.done_seconds) end
if game then
  if request.undo_pop then redis.call('RPOP', key('undo', game.id)) end
  write(game)
end
for id, mark in pairs(request.erase or {}) do
  erase(id)
  redis.call('SET', key('mark', mark), 1)
end
for _, record in ipairs(request.erase_aside or {}) do redis.call('LREM', key('aside'), 0, record) end
for _, job in ipairs(request.jobs or {}) do
  redis.call('HSET', key('job', job.id), 'game', job.game, 'lane', job.lane, 'body', job.body, 'tries', 0)
  redis.call('SADD', key('jobs', job.game), job.id)
  -- Scores below any time keep the order of asking, whatever the clock does.
  redis.call('ZADD', key('lane', job.lane), redis.call('HINCRBY', key('counters'), 'job', 1), job.id)
  redis.call('SADD', key('lanes'), job.lane)
end
if request.job_done then end_job(request.job_done.id, request.job_done.game, request.job_done.lane) end
put_aside(request.aside or {})
for _, queue in ipairs(request.queues) do enqueue(queue.chat, queue.messages, request.now) end
return 'ok'
