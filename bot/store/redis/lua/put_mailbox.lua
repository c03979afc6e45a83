local chat = request.chat
for _, queued in ipairs(request.messages) do enqueue(chat, queued.live, queued.body, request.now) end
announce(chat, false, request.now)
if (redis.call('HGET', key('mailbox', chat), 'notes') or '') == '' then
  redis.call('HSET', key('mailbox', chat), 'notes', request.notes)
end
