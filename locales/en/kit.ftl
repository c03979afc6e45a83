button-whole-turns = ⚡ A whole turn…
bot-chose = 🤖 The bot chose the { $only_target ->
        [yes] target
       *[no] move
    } for { $names }
key-idle = ℹ️ The key “{ KEY($key) }” is kept, but does nothing for now: { TERM("idle", $why) }.
key-left-out = ⚠️ { $entry }: the key “{ KEY($key) }” is left out, as it would change nothing: { TERM("idle", $why) }.
refusal-key-does-nothing = The key “{ KEY($key) }” would change nothing here: { TERM("idle", $why) }.
idle-gms-only = it is only for characters whom the GM plays
idle-players-only = it is only for players’ characters
idle-enemies-only = it is only for enemies
