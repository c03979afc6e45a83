## The summary

styles-damage = { $damage } { $damage ->
        [one] урон
       *[other] урона
    }
styles-attack = { $shot ->
        [yes] 🏹
       *[no] ⚔️
    } { $actor } — { HAS($manoeuvre) ->
        [yes] { $manoeuvre ->
            [charge] удар с разбега
           *[other] { TERM("action", $manoeuvre) }
        }
       *[no] атака
    }
blow-missed = промах
blow-landed = { HAS($damage) ->
        [yes] { styles-damage }
       *[no] без урона
    }
blow-stopped = { $guard ->
        [dodge] цель уклонилась
        [parry] цель парировала
       *[block] { HAS($damage) ->
            [yes] { styles-damage } сквозь блок
           *[no] блок выдержал
        }
    }
attacked = { styles-attack } по { DAT($target) }: { $blows }
blows-at = по { DAT($target) } ({ $blows })
attacked-several = { styles-attack } { $results }
defended = 🛡 { $actor } { $success ->
        [yes] { $manoeuvre ->
            [dodge] готовится уклоняться
            [parry] готовится парировать
            [block] ставит блок
            [weak_block] ставит слабый блок
            [limb_block] ставит слабый блок конечностью
           *[other] — { $manoeuvre }: наготове
        }
       *[no] — { TERM("action", $manoeuvre) }: не вышло
    }
moved = { $manner ->
        [walk] 👣 { $actor } идёт
        [run] 🏃 { $actor } бежит
        [flee] 🏃 { $actor } разрывает дистанцию и уходит
        [charge] 🏃 { $actor } делает рывок
        [leap] 🏃 { $actor } отпрыгивает
       *[free] 👣 { $actor } переходит
    } на { $cell }{ HAS($target) ->
        [yes] , к { DAT($target) }
       *[no] {""}
    }{ HAS($short_of) ->
        [yes] : до { $short_of } уже не добраться
       *[no] {""}
    }
flight-failed = 🚧 { $actor } не может оторваться от { GEN($names) } и теряет ход
cut-down = 🗡 { $actor } бьёт { ACC($target) } вдогонку: { styles-damage }
thwarted = 🚫 { $actor } — { TERM("action", $manoeuvre) }: { $reason ->
        [target-down] { $target } уже без сил
        [target-absent] { $target } уже не в бою
        [out-of-reach] до { GEN($target) } уже не достать
        [out-of-range-shot] { $target } уже дальше выстрела
        [out-of-sight] { $target } за стеной
        [engaged] не уйти, рядом { $target }
        [not-alone] не выйдет, врагов рядом стало больше одного
        [already-beside] { $target } уже рядом
        [nowhere-to-go] пути больше нет
        [cell-off-field] этой клетки больше нет на поле
        [exhausted] на это не осталось сил
        [no-ranged-weapon] стрелять больше не из чего
        [no-shield] блокировать больше нечем
        [spares-limbs] блокировать нечем, кроме руки
        [failed-check] не вышло
       *[other] этот манёвр больше недоступен
    }
waited = ⏳ { $actor } выжидает
deed-tried = 🎭 { $actor }: { order-deed }. Исход решает мастер
fell = 🩸 { $actor } выбывает из боя
limb-lost = 🦴 { $actor } теряет конечность, подставленную под удар
tired = 💦 +1 усталости: { $names }
exhausted = 🥵 { $names } { COUNT($names) ->
        [1] выбивается
       *[other] выбиваются
    } из сил: остаются только слабый удар и слабый блок
maddened = 🌀 +1 безумия: { $names }
madness-peaked = 🌀 Безумие { GEN($actor) } достигло { $madness }. { $members }, слово за вами: опишите, чем это обернулось.
stalemate = 🏳 Все выбились из сил, и никому не дотянуться до врага. Мастер может закончить бой (/endfight) или дать передышку: <code>/set все усталость=3</code>

## The folded dice

styles-face = { HAS($first) ->
        [yes] { $first }🍀
       *[no] {""}
    }{ $face }
turn-dice = { $actor }: { $rolls }
skill-roll = навык { styles-face } (нужно ≤{ $chance }{ $critical ->
        [yes] , крит
       *[no] {""}
    })
formula-roll = { $source ->
        [d] кубы
       *[other] { VALUE("damage", $source) }
    } { styles-face }
figured = { $figure ->
        [stops] отразит
        [strength] стойкость
       *[damage] урон
    } { $value }
strain-roll = { $strain ->
        [madness] на безумие
       *[fatigue] на усталость
    } { styles-face }{ $gained ->
        [yes] {" "}(+1)
       *[no] {""}
    }

## The card and the sheet

cell-badge = { $cell }
fatigue-badge = 💦{ $fatigue }/{ $limit }
madness-badge = 🌀{ $madness }
sheet-attributes = Мощь { $might } · Ловкость { $agility } · Восприятие { $perception } · Удача { $luck }
sheet-style = Стиль: { VALUE("style", $style) } · навык { $skill }{ HAS($others) ->
        [yes] {" "}({ $others })
       *[no] {""}
    }
sheet-gear = { HAS($range) ->
        [yes] Дальность выстрела { $range }
       *[no] Стрелять не из чего
    } · { $shield ->
        [no] блокировать нечем
        [awkward] блокировать неудобно
       *[yes] есть чем блокировать
    }{ $monster ->
        [yes] {" "}· монстр
       *[no] {""}
    }{ HAS($limbs_lost) ->
        [yes] {" "}· потеряно конечностей: { $limbs_lost }
       *[no] {""}
    }
sheet-weapon = 🗡 { styles-weapon }
sheet-manoeuvres = Личные манёвры: { $manoeuvres }
sheet-standing = Если сбежать не вышло: { $flight ->
        [push] прорывается под ударами
       *[stay] теряет ход
    }{ $spares_limbs ->
        [yes] {" "}· бережёт конечности
       *[no] {""}
    }{ HAS($reroll) ->
        [yes] {" "}· удача перебрасывает: { VALUE("reroll", $reroll) }
       *[no] {""}
    }
