local id = request.id
local game = redis.call('HMGET', key('game', id), 'version', 'data')
return game[1] and {
  game[1],
  game[2],
  redis.call('ZSCORE', key('wake'), id) or '',
  places_of(id),
  redis.call('LRANGE', key('journal', id), 0, -1),
  redis.call('HGETALL', key('posts', id)),
  redis.call('LRANGE', key('undo', id), 0, -1),
}
