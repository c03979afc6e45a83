## Orders

technos-times = { $count ->
        [0] {""}
        [1] {""}
       *[other] { HAS($count) ->
            [yes] {" "}×{ $count }
           *[no] {""}
        }
    }
technos-using = { HAS($using) ->
        [yes] {" "}({ $using })
       *[no] {""}
    }
technos-way = { HAS($cell) ->
        [yes] {" "}на { $cell }
       *[no] { HAS($target) ->
            [yes] {" "}к { DAT($target) }
           *[no] {""}
        }
    }
technos-onto = { HAS($target) ->
        [yes] {" "}на { ACC($target) }
       *[no] {""}
    }
technos-away = { HAS($cell) ->
        [yes] {" "}на { $cell }
       *[no] { HAS($target) ->
            [yes] {" "}от { GEN($target) }
           *[no] {""}
        }
    }
technos-whose = { HAS($target) ->
        [yes] {" "}{ GEN($target) }
       *[no] {""}
    }
order-attack = атака{ technos-onto }{ technos-using }{ technos-times }
order-shoot = выстрел{ HAS($target) ->
        [yes] {" "}в { ACC($target) }
       *[no] {""}
    }{ technos-using }{ technos-times }
order-cast = { HAS($using) ->
        [yes] «{ $using }»
       *[no] заклинание
    }{ technos-onto }{ HAS($cell) ->
        [yes] {" "}на { $cell }
       *[no] {""}
    }{ technos-times }
order-recharge = зарядка руны{ technos-whose }
order-move = движение{ technos-way }{ technos-times }
order-step = шаг{ technos-way }{ technos-times }
order-run = бег{ technos-way }{ technos-times }
order-charge = натиск{ HAS($cell) ->
        [yes] {" "}на { $cell }
       *[no] { technos-onto }
    }
order-escape = побег{ technos-away }
order-flee = бег прочь{ technos-away }{ technos-times }
order-jump = прыжок{ technos-way }
order-leap = особое движение{ technos-way }
order-heal = лечение{ technos-whose }{ technos-times }
order-cure = лечение магией{ technos-onto }{ technos-times }
order-repair = ремонт{ HAS($using) ->
        [yes] : { $using }{ HAS($target) ->
            [yes] {" "}у { GEN($target) }
           *[no] {""}
        }
       *[no] { technos-whose }
    }{ technos-times }
order-cover = укрытие
order-stand = подъём на ноги
order-lie = лечь
order-face = поворот{ HAS($cell) ->
        [yes] {" "}к { $cell }
       *[no] { technos-way }
    }
order-swap = смена оружия{ technos-using }
order-draw = { HAS($using) ->
        [yes] { ACC($using) } в руку
       *[no] оружие в руку
    }
order-dodge = сначала уклонение
order-block = сначала блок
order-deed = особое действие{ HAS($text) ->
        [yes] {" "}«{ $text }»
       *[no] { technos-using }
    }

action-attack = атака
action-shoot = выстрел
action-cast = заклинание
action-recharge = зарядка руны
action-move = движение
action-step = шаг
action-run = бег
action-charge = натиск
action-escape = побег
action-flee = бег прочь
action-jump = прыжок
action-leap = особое движение
action-heal = лечение
action-cure = лечение магией
action-repair = ремонт
action-cover = укрытие
action-stand = подъём на ноги
action-lie = падение на землю
action-face = поворот
action-swap = смена оружия
action-draw = оружие в руку
action-dodge = уклонение
action-block = блок
action-deed = особое действие

question-wrong-distance = { $actor }, с такого расстояния это не выйдет. Что делаете?
question-only-turns = Это весь ход — повернуться и беречь реакции?
aims-at-fallen = ⚠️ { $target } уже без сознания. Если это не нарочно, выберите другую цель.
energy-cost = ⚡{ $cost }
remark = { $what ->
        [run] атака −10
        [charge] удар +20
        [cover] укрытие
        [free] без действия
       *[paired] вторым оружием, без действия
    }

## The summary

technos-damage = { $damage } { $damage ->
        [one] урон
       *[other] урона
    }
technos-passes = { $damage ->
        [0] {""}
       *[other] {" "}({ technos-damage })
    }
blow = { $outcome ->
        [blocked] блок{ technos-passes }
        [absorbed] защита выдержала{ technos-passes }
        [dodged] уклонение
        [ignored] блестящая защита без урона
        [missed] промах
        [fumbled] критический провал
        [fizzled] срыв
       *[hit] { technos-damage }
    }
attacked = { $style ->
        [shot] 🎯 { $actor } стреляет в { ACC($target) }
        [return] 🎯 { $actor } отвечает выстрелом в { ACC($target) }
        [spell] ✨ { $actor } направляет «{ ACC($spell) }» на { ACC($target) }
        [opportunity] ⚡ { $actor } атакует { ACC($target) } по возможности ({ TERM("action", $provoked_by) })
       *[melee] ⚔️ { $actor } атакует { ACC($target) }
    }: { $blows }
moved = { $gait ->
        [run] 🏃 { $actor } бежит
        [charge] 🏃 { $actor } натиском выходит
        [escape] 👣 { $actor } отступает
        [jump] 🏃 { $actor } прыгает
        [leap] 🏃 { $actor } переносится
       *[step] 👣 { $actor } идёт
    } на { $cell }
lapsed = 🚫 { $actor } — { $order }: { TERM("lapse", $reason) }
posed = { $pose ->
        [cover] 🧱 { $actor } в укрытии
        [lie] ⬇️ { $actor } ложится
        [knocked] ⬇️ { $actor } падает от удара
       *[stand] ⬆️ { $actor } встаёт
    }
faced = 👀 { $actor } поворачивается к { HAS($target) ->
        [yes] { DAT($target) }
       *[no] { $cell }
    }
rearmed = 🔄 { $actor } перевооружается. В руках: { $items }
deed-done = 🎭 { $actor }: особое действие{ HAS($text) ->
        [yes] {" "}«{ $text }»
       *[no] {""}
    }. Исход решает мастер
knocked-out = 💫 { $target } { $machine ->
        [yes] отключается
       *[no] теряет сознание
    }
came-round = 🌱 { $target } { $machine ->
        [yes] снова в строю
       *[no] приходит в себя
    }
injured = 🩸 { $target } получает тяжёлую травму{ HAS($injury) ->
        [yes] : { $injury }
       *[no] . Какую — решает мастер: /injury
    }
injury-cured = 💚 У { GEN($target) } проходит травма: { $injury }
item-struck = { $state ->
        [broken] 💥 У { GEN($target) } ломается { $item }
        [disabled] 🔌 У { GEN($target) } выходит из строя «{ $item }»
       *[drained] 🪫 У { GEN($target) } разряжается { $item }
    }
item-restored = { $how ->
        [repair] 🔧 { $actor } возвращает в строй
       *[recharge] 🔋 { $actor } заряжает
    } «{ ACC($item) }»{ HAS($target) ->
        [yes] {" "}у { GEN($target) }
       *[no] {""}
    }
spell-cast = { $outcome ->
        [fizzled] 💨 У { GEN($actor) } срывается «{ $spell }»
        [interrupted] 💨 Удар прерывает «{ ACC($spell) }» { GEN($actor) }; энергия не потрачена
       *[cast] ✨ { $actor } творит «{ ACC($spell) }»{ technos-onto }
    }
spell-lost = 🚫 { $actor } теряет «{ ACC($spell) }» до конца боя
boost-ended = ⌛ У { GEN($target) } кончается «{ $spell }»
treated = { $how ->
        [repair] 🔧 { $actor } чинит
       *[other] 💚 { $actor } лечит
    } { HAS($target) ->
        [yes] { ACC($target) }
       *[no] себя
    }{ HAS($spell) ->
        [yes] {" "}«{ INS($spell) }»
       *[no] {""}
    }: { $success ->
        [no] не вышло
       *[yes] { HAS($amount) ->
            [yes] +{ $amount } хп
           *[no] успех
        }
    }
rested = ☕ Передышка: энергия восстановлена, можно снова лечить и чинить.

lapse-actor-down = боец повержен раньше своего хода
lapse-already-in-hand = оружие уже в руке
lapse-arcans-do-not-repair = Арканцы не чинят технику
lapse-area-empty = там никого не оказалось
lapse-beyond-range = цель слишком далеко
lapse-cannot-jump-there = отсюда туда не допрыгнуть
lapse-cell-impassable = на этот гекс больше не встать
lapse-cell-off-field = гекс остался за краем поля
lapse-cell-taken = гекс уже занят
lapse-faces-self = боец сам стоит на этом гексе
lapse-hemmed-in = отходить некуда
lapse-item-broken = оружие сломано
lapse-item-disabled = оружие вышло из строя
lapse-lying-down = сначала надо встать
lapse-magic-on-machine = магия не лечит механизмы
lapse-no-actions-left = не осталось действий
lapse-no-cover = рядом негде укрыться
lapse-no-drained-runes = все руны уже заряжены
lapse-no-energy = не хватает энергии
lapse-no-landing = негде приземлиться
lapse-no-run-up = цель уже рядом
lapse-no-special-move = особое движение больше недоступно
lapse-no-straight-line = свободной прямой больше нет
lapse-no-such-weapon = этого оружия больше нет
lapse-no-way = путь перекрыт
lapse-not-adjacent = цель не рядом
lapse-not-in-hand = оружие не в руке
lapse-nothing-to-heal = ран уже нет
lapse-nothing-to-repair = чинить уже нечего
lapse-nothing-to-shoot-with = стрелять не из чего
lapse-out-of-sight = цель за стеной
lapse-spell-lost = заклинание потеряно до конца боя
lapse-target-absent = цели больше нет в бою
lapse-target-down = цель уже повержена
lapse-too-close-to-shoot = цель вплотную
lapse-too-far = отсюда не дойти
lapse-too-far-to-charge = цель слишком далеко
lapse-too-far-to-treat = подопечный не рядом
lapse-use-hits-nobody = на этом гексе никого нет
lapse-use-out-of-sight = гекс за стеной
lapse-use-too-far = гекс слишком далеко
lapse-too-late-to-cast = после атаки по возможности творить нечем или незачем
lapse-ward-is-a-reaction = теперь это защитное заклинание
lapse-which-spell = этого заклинания больше нет
lapse-which-weapon = менять не на что

## Dice

shift = { $why ->
        [charge] натиск
        [run] бег
        [shaken] пропущенные удары
        [wounds] раны
        [gear] подспорье
       *[gm] от мастера
    } { SIGNED($by) }
throw = { $actor }, { $what ->
        [melee] удар
        [shot] выстрел
        [cast] сотворение
        [dodge] уклонение
        [block] блок
        [spell] защитное заклинание
        [special] особая защита
        [heal] лечение
        [repair] ремонт
       *[other] { KEY($what) }
    }: { $die ->
        [1] <b>1</b>
        [100] <b>100</b>
       *[other] { $die }
    } { SIGNED($bonus) }{ HAS($shifts) ->
        [yes] {" "}({ $shifts })
       *[no] {""}
    } = { $total }{ HAS($needs) ->
        [yes] , нужно { $needs }
       *[no] {""}
    }

## The card

turn-order = Очерёдность: { $names }
badge = { $what ->
        [store] ⚡{ $value }/{ $most }
        [prone] лежит
        [covered] в укрытии
        [runs] атака { SIGNED($value) }
        [casting] сотворение { SIGNED($value) }
        [injuries] 🤕{ $value }
       *[cell] { $value }
    }
