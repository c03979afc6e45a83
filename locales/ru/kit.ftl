button-whole-turns = ⚡ Весь ход сразу…
bot-chose = 🤖 { $only_target ->
        [yes] Цель
       *[no] Ход
    } за { ACC($names) } выбрал бот
key-idle = ℹ️ Ключ «{ KEY($key) }» записан, но пока не действует: { TERM("idle", $why) }.
key-left-out = ⚠️ { $entry }: ключ «{ KEY($key) }» не принят, он ничего бы не изменил: { TERM("idle", $why) }.
refusal-key-does-nothing = Ключ «{ KEY($key) }» здесь ничего бы не изменил: { TERM("idle", $why) }.
idle-gms-only = он только для персонажей, которых ведёт мастер
idle-players-only = он только для персонажей игроков
idle-enemies-only = он только для врагов
