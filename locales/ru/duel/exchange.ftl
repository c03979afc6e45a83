## Words of the rules. A name that is not here, such as that of the GM's ability, stands as it is.

duel-word-teleport = телепорт
duel-word-invisibility = невидимость
duel-word-seal = печать
duel-word-body = Тело
duel-word-reaction = Реакция
duel-word-mind = Разум
duel-word-knowledge = Знания
duel-word-hands = голые руки
duel-word-blaster = бластер
duel-word-personal = личное оружие
duel-word-ally_weapon = оружие союзника
duel-word-enemy_weapon = оружие врага
duel-word-ally_blaster = бластер союзника
duel-word-enemy_blaster = бластер врага
duel-word-run_up = разбег
duel-word-battlizer = баттлайзер
duel-word-last_stand = из последних сил

## Orders and buttons

action-blow = удар
action-shot = выстрел
action-back_off = отход
action-teleport = телепорт
action-teleport_in = телепорт к противнику
action-invisibility = невидимость
action-seal = печать
action-ability = способность
action-dodge = уклонение
action-block = блок
action-defend = защита
action-no_defence = без защиты
action-battlizer_on = баттлайзер
action-battlizer_off = выключить баттлайзер
action-pass = пас
action-seize = взять оружие врага
order-seize = { action-seize }
action-surrender = сдаться

duel-blow-with = { $using ->
    [hands] {" "}голыми руками
    [blaster] {" "}бластером
    [personal] {" "}личным оружием
    [ally_weapon] {" "}оружием союзника
    [enemy_weapon] {" "}оружием врага
    [ally_blaster] {" "}бластером союзника
    [enemy_blaster] {" "}бластером врага
    [teleport] {" "}с телепортом
   *[other] { HAS($using) ->
        [yes] {" "}и «{ $using }»
       *[no] {""}
    }
}
duel-shot-with = { $using ->
    [blaster] {" "}из бластера
    [personal] {" "}из личного оружия
    [ally_weapon] {" "}из оружия союзника
    [enemy_weapon] {" "}из оружия врага
    [ally_blaster] {" "}из бластера союзника
    [enemy_blaster] {" "}из бластера врага
   *[other] {""}
}
order-blow = удар{ duel-blow-with }
order-shot = выстрел{ duel-shot-with }
order-back_off = { action-back_off }
order-teleport = { $using ->
    [closer] { action-teleport_in }
   *[other] { action-teleport }
}
order-teleport_in = { action-teleport_in }
order-invisibility = { action-invisibility }
order-seal = { action-seal }
order-ability = { HAS($using) ->
    [yes] «{ $using }»
   *[no] { action-ability }
}
order-dodge = { action-dodge }
order-block = { action-block }
order-defend = { action-defend }
order-no_defence = { action-no_defence }
order-battlizer_on = { action-battlizer_on }
order-battlizer_off = { action-battlizer_off }
order-pass = { action-pass }

duel-odds = { $chance }{ HAS($at_best) ->
    [yes] –{ $at_best }
   *[no] {""}
}%
option-note = { $shows ->
    [strike] { duel-odds }, урон { $damage }
    [chance] { duel-odds }
    [threat] попадут { $chance }%, урон { $damage }
    [threat_chance] попадут { $chance }%
   *[cost] {""}
}{ $cost ->
    [0] {""}
   *[other] { $shows ->
        [cost] {""}
       *[other] ,{" "}
    }⚡{ $cost }
}

question-one-action = { $actor }, за ход — одно действие. Какое?
question-which-defence = { $actor }, сначала защита, а потом ответ. Как защищаетесь?
question-one-defence = { $actor }, защита бывает одна. Какая?
question-whose-weapon = { $actor }, чьё это оружие?
question-which-ability = { $actor }, какая способность?

prompted = { $defending ->
    [yes] 🛡 { $member }, { $same ->
        [yes] защищайтесь.
       *[no] защищается <b>{ $actor }</b>.
    }
   *[no] 👉 { $member }, { $same ->
        [yes] ваш ход.
       *[no] ходит <b>{ $actor }</b>.
    }
}
move-stands = ➡️ Дальше ходит { $actor }: { $orders }
no-defence-helps = { $actor }, против вещи или приёма защиты нет: нажмите «пас» или сразу заявите свою атаку.
nothing-threatens = { $actor }, защищаться не от чего: нажмите «пас» или сразу заявите свою атаку.

## The summary

duel-attack = { $action ->
    [blow] ⚔️ { $actor } бьёт { ACC($target) }{ duel-blow-with }
    [shot] 🔫 { $actor } стреляет в { ACC($target) }{ duel-shot-with }
    [seal] 🔒 { $actor } накладывает печать на { ACC($target) }
   *[ability] ✨ { $actor } применяет «{ ACC($using) }» против { GEN($target) }
}
duel-defence-held = { $defence ->
    [dodge] { $target } уклоняется
    [block] { $target } блокирует
    [teleport] { $target } уходит телепортом
    [invisibility] { $target } исчезает из виду
    [ability] спасает «{ $defence_using }»
   *[no_defence] мимо
}
duel-defence-failed = { $defence ->
    [dodge] уклониться не удаётся
    [block] блок пробит
    [teleport] телепорт запаздывает
    [invisibility] невидимость не спасает
    [ability] «{ $defence_using }» не останавливает атаку
   *[no_defence] защиты нет
}
attacked = { duel-attack }: { $hit ->
    [no] { duel-defence-held }
   *[yes] { duel-defence-failed }{ $wounds ->
        [no] {""}
       *[yes] { $damage ->
            [0] , но урона нет
            [one] , <b>{ $damage } урон</b>
           *[other] , <b>{ $damage } урона</b>
        }
    }
}
turn-lost = ⏳ { $actor } { $passed ->
    [yes] пропускает ход
   *[no] медлит и теряет ход
}
order-lapsed = ⚠️ Заявка { GEN($actor) } отменяется: выполнить её уже нельзя
backed-off = 👣 { $actor } разрывает дистанцию
teleported = 🌀 { $actor } телепортируется { $closer ->
    [yes] вплотную к противнику
   *[no] прочь от противника
}
vanished = 👻 { $actor } исчезает из виду: у следующей атаки противника наименьший шанс
duel-turns = { $turns } { $turns ->
    [one] ход
    [few] хода
   *[many] ходов
}
boost-badge = ⏫ { $ability }, { duel-turns }
boost-faded = ⏬ У { GEN($actor) } кончилось действие «{ $ability }»
seal-laid = 🔒 { $target } остаётся без способностей на { duel-turns }
seal-faded = 🔓 С { GEN($actor) } спадает печать
recovered = 💚 { $actor } применяет «{ ACC($ability) }»{ HAS($amount) ->
    [yes] : +{ $amount } ХП
   *[no] {""}
}
battlizer-switched = 🦾 { $actor } { $on ->
    [yes] включает
   *[no] выключает
} баттлайзер
battlizer-drained = 🪫 Баттлайзер { GEN($actor) } отключается: не хватает очков силы
last-stand-made = 🔥 { $actor } падает, но поднимается <b>из последних сил</b>: { HAS($hp) ->
    [yes] { $hp } ХП и{" "}
   *[no] {""}
}+{ $bonus } к урону до конца дуэли
duellist-fell = 💥 { $actor } падает и больше не может сражаться
fight-started = ⚔️ <b>Дуэль!</b> Сходятся { $names }.
fight-ended = 🏁 { $ending ->
    [stopped] Мастер останавливает дуэль
    [draw] Дуэль окончена вничью
   *[other] Дуэль окончена
}
duel-won = 🏆 Побеждает <b>{ $winner }</b>{ $forfeit ->
    [yes] : противника нет за столом
   *[no] {""}
}
rested = 💤 { $names } { COUNT($names) ->
    [1] выходит
   *[other] выходят
} на дуэль с полными ХП и очками силы
day-began = 🌅 Новый день: у всех полные ХП и очки силы, и снова можно подняться из последних сил.

## The arithmetic

chance-rolled = Шанс: { $held_by ->
    [invisibility] цель невидима, { $chance }%
   *[other] ({ TERM("duel-word", $attack_key) } { $attack } − { HAS($defence_key) ->
        [yes] { TERM("duel-word", $defence_key) }{" "}
       *[no] {""}
    }{ $defence }) / { $attack }{ $held_by ->
        [floor] , но не меньше { $chance }%
       *[other] {" "}= { $chance }%
    }
}. Выпало { $roll }
ran-up = Разбег отнимает { $share } от Тела с оружием
addend = { TERM("duel-word", $source) } { SIGNED($value) }
damage-counted = Урон: { $terms } = { $total }
power-spent = { $actor }: { TERM("duel-word", $on) } −{ $cost }⚡, остаётся { $left }
defence-chosen = Защиту за { ACC($actor) } выбирает судья: { $order }

## The card

whose-move = Атакует <b>{ $attacker }</b>, защищается { $defender } · { $distance ->
    [together] вплотную
   *[apart] на расстоянии
}
opponent-gone = Одного из дуэлянтов нет за столом. /join вернёт его в дуэль; закрытие раунда засчитает поражение.
even-match = ⚖️ Против лучшей защиты оба попадают лишь в { $chance }% атак: дуэль выйдет долгой. Мастер может поднять шанс кнопкой.
raise-chance = ⚖️ Шанс от { $chance }%
power-badge = ⚡{ $power }/{ $max_power }
condition-badge = { $condition ->
    [invisible] 👻 невидимость
    [sealed] 🔒 печать, { duel-turns }
    [battlizer] 🦾 баттлайзер
    [risen] 🔥 из последних сил
    [ally_weapon] оружие союзника
   *[enemy_weapon] оружие врага
}
