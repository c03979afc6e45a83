post-skipped = This message could not be read, so the game has not counted it. If it was a move, send it again as plain text.
press-skipped = That press did not work. Send /status and use the new card.
button-gone = This button is out of date. Send /status to get new ones.
file-refused = Telegram did not take the file “{ $name }”. Check that the bot may send files here, then repeat the command, here or in a private chat with the bot.
picture-refused = Telegram did not take the picture. Check that the bot may send photos here, then repeat the command.
post-set-aside = This message could not be handled even after several tries, so the game has not counted it. If it was a move, send it again, shorter if you can.
press-set-aside = A button press could not be handled, so the game has not counted it. Send /status and try again.
file-lost = The file “{ $name }” expired before it could be sent. Repeat the command and I will make it again.
