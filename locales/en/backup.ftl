game-restored = 💾 The game was restored from a backup made on { $made }. Any moves after that need making again. /status shows where things stand.
