post-skipped = This message could not be read, so the game has not counted it. If it was a move, send it again as plain text.
press-skipped = That press did not work. Send /status and use the new card.
button-gone = This button is out of date. Send /status to get new ones.
file-refused = Telegram did not take the file “{ $name }”. Check that the bot may send files here, then repeat the command, here or in a private chat with the bot.
picture-refused = Telegram did not take the picture. Check that the bot may send photos here, then repeat the command.
