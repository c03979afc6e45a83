local chat = request.chat
enqueue(chat, request.messages, request.now)
if (redis.call('HGET', key('mailbox', chat), 'notes') or '') == '' then
  redis.call('HSET', key('mailbox', chat), 'notes', request.notes)
end
