-- Shared by the scripts that read and write games.

-- Packed texts are not JSON, so they follow the request, in the order in which they are taken.
local taken = 1
local function next_blob()
  taken = taken + 1
  return ARGV[taken]
end

local function version_of(id)
  return tonumber(redis.call('HGET', key('game', id), 'version') or 0)
end

local function game_at(place)
  return redis.call('HGET', key('chat', place[1]), place[2])
end

-- Another game may have taken a place since, so the list is checked against the chat's own.
local function places_of(id)
  local places = {}
  for _, name in ipairs(redis.call('SMEMBERS', key('places', id))) do
    local place = {string.match(name, '(.+):(.+)')}
    if game_at(place) == id then table.insert(places, place) end
  end
  return places
end

local function end_job(id, game, lane)
  redis.call('DEL', key('job', id))
  redis.call('SREM', key('jobs', game), id)
  redis.call('ZREM', key('lane', lane), id)
end

local function erase(id)
  for _, job in ipairs(redis.call('SMEMBERS', key('jobs', id))) do
    end_job(job, id, redis.call('HGET', key('job', job), 'lane'))
  end
  for _, file in ipairs(redis.call('SMEMBERS', key('files', id))) do redis.call('UNLINK', key('file', file)) end
  redis.call('DEL', key('files', id))
  for _, place in ipairs(places_of(id)) do redis.call('HDEL', key('chat', place[1]), place[2]) end
  redis.call('UNLINK', key('game', id), key('places', id), key('journal', id), key('posts', id), key('undo', id))
  redis.call('SREM', key('games'), id)
  redis.call('ZREM', key('wake'), id)
end

local function write(game)
  local id = game.id
  if game.version then
    redis.call('HSET', key('game', id), 'version', game.version, 'data', next_blob())
    if request.version == 0 or request.whole then redis.call('SADD', key('games'), id) end
    if game.wake_at then
      redis.call('ZADD', key('wake'), game.wake_at, id)
    else
      redis.call('ZREM', key('wake'), id)
    end
  end
  for _, place in ipairs(game.places) do
    redis.call('HSET', key('chat', place[1]), place[2], id)
    redis.call('SADD', key('places', id), place[1] .. ':' .. place[2])
  end
  for _ = 1, game.journal do redis.call('RPUSH', key('journal', id), next_blob()) end
  for _, post in ipairs(game.posts) do redis.call('HSET', key('posts', id), post, next_blob()) end
  for _ = 1, game.undo do
    redis.call('RPUSH', key('undo', id), next_blob())
    redis.call('LTRIM', key('undo', id), -game.undo_steps, -1)
  end
end
