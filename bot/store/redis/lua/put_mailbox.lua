local chat = request.chat
for _, letter in ipairs(request.letters) do enqueue(chat, letter.live, letter.body, request.now) end
announce(chat, false, request.now)
if (redis.call('HGET', key('mailbox', chat), 'notes') or '') == '' then
  redis.call('HSET', key('mailbox', chat), 'notes', request.notes)
end
