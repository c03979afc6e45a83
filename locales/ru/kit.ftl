button-whole-turns = ⚡ Весь ход сразу…
bot-chose = 🤖 { $only_target ->
        [yes] Цель
       *[no] Ход
    } за { ACC($names) } выбрал бот
