### Checks that the GM calls for.

check-total = { $bonus ->
        [0] <b>{ $total }</b>
       *[other] { $face } { SIGNED($bonus) } = <b>{ $total }</b>
    }
check-called = 🎲 <b>Проверка{ HAS($label) ->
        [yes] : { $label }
       *[no] {""}
    }</b>{ HAS($difficulty) ->
        [yes] , сложность { $difficulty }
       *[no] {""}
    }{ $bonus ->
        [0] {""}
       *[other] , бонус { SIGNED($bonus) }
    }
check-asked = { check-called }. { COUNT($names) ->
        [1] Бросает
       *[other] Бросают
    } { $names }
check-rolled = { $passed ->
        [yes] ✅
        [no] ❌
       *[other] 🎲
    } { $actor }{ HAS($label) ->
        [yes] {" "}({ $label })
       *[no] {""}
    }{ $able ->
        [no] : без сознания
       *[yes] { HAS($dice) ->
            [yes] : { $dice }
           *[no] {""}
        }
    }
check-answered = { $members }, все бросили{ HAS($label) ->
        [yes] {" "}({ $label })
       *[no] {""}
    }.
check-closed = { HAS($passed) ->
        [yes] <b>Успех:</b> { $passed }.{" "}
       *[no] {""}
    }{ HAS($failed) ->
        [yes] <b>Провал:</b> { $failed }.
       *[no] {""}
    }
check-awaits = ⏳ Ждём { $same ->
        [yes] броска: { $members }
       *[no] { ACC($names) } ({ $members })
    }. Нажмите «Бросить» или отправьте /roll{ HAS($deadline) ->
        [yes] {"\u000A"}Срок: { $deadline }. Потом брошу сам.
       *[no] {""}
    }
check-owed = 🎲 Проверка{ HAS($label) ->
        [yes] {" "}«{ $label }»
       *[no] {""}
    }: ждём { ACC($names) }, /roll
check-overdue = ⏰ Срок проверки вышел, бросаю за { ACC($names) }.
check-reminder = ⏳ { $members }, мастер ждёт броска{ HAS($label) ->
        [yes] {" "}({ $label })
       *[no] {""}
    }: /roll. Срок: { $deadline }.
roll-labelled = 🎲 <b>{ CAP($label) }</b>
button-check = 🎲 Бросить
button-finish = Не ждать остальных (мастер)

menu-check = Проверка: бот бросает за названных
menu-ask = Проверка: игроки бросают сами
usage-check = Кто, что и с какой сложностью: <code>/check все внимательность сложность=2</code>. Я брошу сразу. Чтобы игроки бросили сами: /ask
usage-ask = Кто, что и с какой сложностью: <code>/ask все внимательность сложность=2</code>. Игроки бросают сами, а когда выйдет срок, за остальных брошу я. Свой срок: <code>срок=2ч</code>
step-call-check = проверка (при повторе кубы будут те же)
step-ask-check = запрос броска (при повторе кубы будут те же)
step-finish-check = бросок за остальных

refusal-check-whom = Сначала назовите, кто бросает{ HAS($word) ->
        [yes] : персонажа «{ $word }» я не знаю
       *[no] {""}
    }. Годится имя, список или <code>все</code>: <code>/ask все внимательность сложность=2</code>
refusal-unknown-check-key = У проверки нет ключа «{ $word }». Есть <code>сложность</code>, <code>бонус</code>, а у /ask ещё <code>срок</code>.
refusal-bad-check-deadline = «{ $text }» — не срок. Напишите так: <code>срок=2ч</code> или <code>срок=3 дня</code>
refusal-too-many-checks = Броска уже ждут { $limit } проверок, больше нельзя. Показать их и закрыть лишние: /ask
refusal-no-private-chat-to-ask = Тайно попросить не выйдет: у { GEN($names) } не открыт личный чат со мной (его открывает /secret). Бросить за них втайне можно командой /check
refusal-check-is-over = Эта проверка уже закрыта или отменена.
refusal-check-is-rolled = Ваш бросок в этой проверке уже сделан, второго не будет.
refusal-check-not-yours = Эта проверка не для вашего персонажа.
