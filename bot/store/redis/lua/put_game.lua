if version_of(request.game.id) ~= request.version then return 'conflict' end
erase(request.game.id)
write(request.game)
return 'ok'
