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
for _, id in ipairs(request.erase) do
  erase(id)
  redis.call('DEL', key('aside'))
end
for _, queued in ipairs(request.messages) do enqueue(queued.chat, queued.live, queued.body, request.now) end
return 'ok'
