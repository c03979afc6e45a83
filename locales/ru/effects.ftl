### Effects.

effect-rounds = { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[other] раундов
    }
effect-does = { HAS($does) ->
        [yes] : { $does }
       *[no] { "" }
    }
effect-working = { HAS($working) ->
        [yes] { " " }<i>{ $working }</i>
       *[no] { "" }
    }
effect-tick = { $heals ->
        [yes] лечение
       *[no] урон
    } { VALUE("amount", $amount) } за раунд
effect-skip = пропускает ход
effect-shift = { KEY($key, gap: " ") } { SIGNED($amount) }
effect-badge = { $skip ->
        [yes] 💫
       *[no] ✨
    } { $effect }{ HAS($rounds) ->
        [yes] { " " }({ $rounds })
       *[no] { "" }
    }
effect-line = ✨ { $effect }{ HAS($rounds) ->
        [yes] , ещё { effect-rounds }
       *[no] { "" }
    }{ effect-does }
effect-laid = ✨ { $target } — <b>{ $effect }</b>{ HAS($rounds) ->
        [yes] { " " }на { effect-rounds }
       *[no] { "" }
    }{ effect-does }{ $endless ->
        [yes] . Держится, пока мастер не снимет
       *[no] { "" }
    }{ $waits ->
        [yes] . Раунды пойдут в бою
       *[no] { "" }
    }
effect-defined = ✨ Эффект <b>{ $effect }</b>{ HAS($rounds) ->
        [yes] { " " }на { effect-rounds }
       *[no] { "" }
    }{ effect-does }. Он в библиотеке и пока ни на ком. Наложить: <code>/effect Имя { $effect }</code>
effects-ended = ✨ На { PRE($target) } больше не { COUNT($effects) ->
        [1] действует
       *[other] действуют
    } { $effects }
turn-skipped = 💫 { $actor } пропускает ход{ HAS($effect) ->
        [yes] : { $effect }
       *[no] { "" }
    }
effect-hurt = 🩸 { $target } — { $effect }: урон <b>{ $amount }</b>{ effect-working }
effect-healed = 💚 { $target } — { $effect }{ HAS($amount) ->
        [yes] : <b>+{ $amount }</b> хп{ effect-working }
       *[no] { "" }
    }

menu-effect = Эффект: яд, оглушение, благословение
usage-effect =
    Наложить эффект: <code>/effect Орк яд раунды=3 хп=-2</code>
    <code>пропуск=да</code> отнимает ход, а любое число листа меняется на этот срок. Без ключей это просто метка.
    Снять: <code>/effect Орк -яд</code>
    Без имени эффект идёт в библиотеку: <code>/effect яд раунды=3 хп=-2</code>
step-lay-effect = эффект
step-end-effect = снятие эффекта
step-define-effect = описание эффекта

refusal-loses-turn = 💫 { $name } пропускает этот раунд{ HAS($effect) ->
        [yes] : { $effect }
       *[no] { "" }
    }{ HAS($rounds) ->
        [yes] { " " }(ещё { effect-rounds }, считая этот)
       *[no] { "" }
    }. Ход не записан, и бот его не ждёт.
refusal-bad-amount = «{ $text }» не годится: нужно число больше нуля или кубы, например <code>3</code> или <code>2к6+1</code>.
refusal-not-an-effect-key = Эффект не может менять «{ KEY($key) }». Его ключи: { KEY($keys) }.
refusal-no-such-number = У { GEN($name) } нет числа «{ KEY($key) }» или оно не в ходу, так что эффект ничего бы не изменил.
refusal-too-many-effects = На { PRE($name) } уже { $limit } эффектов. Сначала снимите лишний: <code>/effect { $name } -название</code>
refusal-no-such-effect = На { PRE($names) } { HAS($effects) ->
        [yes] нет эффекта «{ $word }». Есть: { $effects }
       *[no] нет эффектов
    }.
refusal-effect-needs-keys = В «{ $text }» есть число без ключа. Срок и сила пишутся так: <code>/effect Орк яд раунды=3 хп=-2</code>
