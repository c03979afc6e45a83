local id = game_at(request.place)
if not id then return false end
local game = redis.call('HMGET', key('game', id), 'version', 'data')
if not game[1] then return false end
-- Not every server that speaks Redis has digests.
if request.known and redis.sha1hex and redis.sha1hex(game[2]) == request.known then return {id, game[1]} end
return {id, game[1], game[2]}
