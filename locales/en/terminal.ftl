### What `starpost` prints in a terminal.

terminal-bot = Bot
terminal-edited = { $name } (edit)
terminal-private = { $name } (in private)
terminal-to = Bot → { $name } (in private)
terminal-pressed = { $name } presses “{ $label }”
terminal-picture = { "[" }picture: { $path }]
terminal-file = { "[" }file: { $path }]
terminal-waited = … { DURATION($seconds) } later …
terminal-title = Rehearsal
terminal-welcome =
    The rehearsal table. Type for anyone: “GM: /newgame”, “Mary: /help”.
    Press a button: “~ press Mary: Roll”. Move the clock: “~ wait 24h”. Quit: Ctrl+D (Ctrl+Z and Enter on Windows).
terminal-no-token =
    BOT_TOKEN is not set, so the bot has not started. To get a token:
      1. Send /newbot to @BotFather in Telegram and choose a name.
      2. Send it /setprivacy and pick Disable, so that the bot sees the players' posts.
      3. Put the token in a file named .env as BOT_TOKEN=… and start again.

    Meanwhile, here is a sample fight.
script-no-speaker = this line should be “Name: text” or “~ directive”
script-unknown-line = there is no “~ { $word }”; there are: { $known }
script-bad-line = this line makes no sense; an example: { $example }
script-no-post = { $name } has no post to edit
script-no-button = no button says “{ $label }”
script-no-field = the state has no field { $path }
script-unexpected = { $path }: expected { $expected }, found { $found }
script-unrolled = dice for { $name } were never rolled: { $faces }
script-not-seen = the bot did not say “{ $text }”
script-seen = the bot said “{ $text }”, and should not have
script-unreadable = cannot read the file (it must be UTF-8 text): { $cause }
script-fault = a fault in the bot: { $cause }
