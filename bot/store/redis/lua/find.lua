local id = game_at(request.place)
if not id then return false end
local game = redis.call('HMGET', key('game', id), 'version', 'data')
return game[1] and {id, game[1], game[2]}
