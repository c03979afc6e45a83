post-skipped = This message could not be read, so the game has not counted it. If it was a move, send it again as plain text.
press-skipped = That press did not work. Send /status and use the new card.
button-gone = This button is out of date. Send /status to get new ones.
