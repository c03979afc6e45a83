if version_of(request.game.id) ~= request.version then return 'conflict' end
erase(request.game.id)
redis.call('DEL', key('mark', request.erased_mark))
write(request.game)
return 'ok'
