button-whole-turns = ⚡ A whole turn…
bot-chose = 🤖 The bot chose the { $only_target ->
        [yes] target
       *[no] move
    } for { $names }
