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
        [yes] { " " }<i>(🎲 { $working })</i>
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
effects-ended = ✨ У { GEN($target) } { COUNT($effects) ->
        [1] кончился эффект
       *[other] кончились эффекты
    }: { $effects }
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
refusal-effect-not-defined = Эффект «{ $effect }» ещё не описан. Сначала опишите его: <code>/effect «{ $effect }» раунды=3 хп=-2</code>

## Things and named moves

usable-part = { $part ->
        [deals] урон { VALUE("deals", $value) }
        [heals] лечение { VALUE("heals", $value) }
        [lifts] снимает: { $value }
        [targets] целей: { VALUE("targets", $value) }
        [radius] радиус { $value }
        [range] дальность { $value }
       *[aim] { $value ->
            [foe] против врагов
            [self] только на себя
           *[friend] для своих
        }
    }
usable-effect = эффект «{ $effect }»{ HAS($rounds) ->
        [yes] { " " }на { effect-rounds }
       *[no] { "" }
    }{ HAS($does) ->
        [yes] { " " }({ $does })
       *[no] { "" }
    }
usable-icon = { $is_thing ->
        [yes] 🎒
       *[no] 🌀
    }
usable-line = { usable-icon } { $thing }{ HAS($parts) ->
        [yes] : { $parts }
       *[no] { "" }
    }
usable-defined = { usable-icon } <b>{ CAP($thing) }</b>: { $parts }.{ $is_thing ->
        [yes] { " " }Выдать: <code>/bag Имя +{ $thing }</code>
       *[no] { $given ->
            [yes] { "" }
           *[no] { " " }Приём в библиотеке. Дать его: <code>/trick Имя { $thing }</code>
        }
    }
trick-given = 🌀 У { GEN($names) } { $taken ->
        [yes] больше нет приёма
       *[no] теперь есть приём
    } «{ $trick }».
order-use = { $rest ->
        [yes] { $target }
       *[no] { $using }{ HAS($cell) ->
            [yes] { " " }→ { $cell }
           *[no] { HAS($target) ->
                [yes] { " " }→ { $target }
               *[no] { "" }
            }
        }
    }
action-use = вещь или приём
used = { usable-icon } { $actor } { $is_thing ->
        [yes] использует <b>{ ACC($thing) }</b>
       *[no] применяет приём <b>«{ $thing }»</b>
    }{ HAS($cell) ->
        [yes] { " " }→ { $cell }
       *[no] { HAS($targets) ->
            [yes] { " " }→ { $targets }
           *[no] { "" }
        }
    }{ effect-working }{ $in_vain ->
        [yes] . Никого не задело
       *[no] { "" }
    }{ $plain ->
        [yes] . Вещь потрачена, а что вышло, скажет мастер
       *[no] { "" }
    }
use-hurt = 💥 { $target }: урон <b>{ $amount }</b>{ HAS($absorbed) ->
        [yes] , ещё { $absorbed } поглотила защита
       *[no] { "" }
    }
use-healed = 💚 { $target }: { $amount ->
        [0] хп не прибавилось
       *[other] { HAS($amount) ->
            [yes] <b>+{ $amount }</b> хп
           *[no] лечение
        }
    }
use-lapsed = ⚠️ { $actor }: «{ $thing }» { $gone ->
        [yes] уже не под рукой, ход пропал.
       *[no] остаётся при себе: цели уже нет или до неё не достать.
    }
question-use-on-whom = { $actor }, на кого направить «{ ACC($word) }»?
question-one-use = { $actor }, за один ход можно применить одну вещь или один приём. Что выбираете?
question-use-or-act = { $actor }, на «{ ACC($word) }» и на всё остальное хода не хватит. Что выбираете?

menu-thing = Что делает вещь из сумки: зелье, граната
menu-trick = Особый приём врага или героя
usage-thing =
    Опишите, что делает вещь, и игроки смогут применять её постом или кнопкой:
    <code>/thing зелье лечение=2к4</code>
    <code>/thing граната урон=2к6 радиус=1</code>
    <code>/thing дротик урон=1 эффект=яд раунды=3 хп=-2</code>
    Ещё ключи: <code>цели=3</code> или <code>цели=все</code>, <code>снимает=яд</code>, <code>цель=союзник</code>, на карте — <code>дальность</code>.
    Выдать: <code>/bag Маша +зелье x2</code>
usage-trick =
    Особый приём: <code>/trick Шаман Огненная волна урон=2 цели=все</code>
    Ключи те же, что у /thing. Приём не тратится; чтобы применить его, назовите его в посте со звездой или в /order.
    Дать другому: <code>/trick Орк Огненная волна</code>. Отнять: <code>/trick Орк -Огненная волна</code>
step-define-usable = описание вещи или приёма
step-take-trick = отнятый приём
pack-about-effect = Яд, оглушение, благословение. Кроме этих свойств годится любое число листа: оно меняется на срок эффекта.
pack-about-thing = Что делает вещь из сумки. Свой эффект можно описать тут же: раунды, хп, пропуск.
pack-about-trick = Особые приёмы. Свойства те же, что у вещей; кто владеет приёмом, указано на его листе.

refusal-usable-does-nothing = «{ CAP($thing) }» пока ничего не делает. Добавьте <code>урон=2к6</code>, <code>лечение=3</code>, <code>эффект=яд</code> или <code>снимает=яд</code>.
refusal-not-a-usable-key = У вещи или приёма нет ключа «{ KEY($key) }». Есть: урон, лечение, эффект, снимает, цель, цели, радиус, дальность, а для своего эффекта — раунды, хп, пропуск и числа листа.
refusal-effect-needs-rounds = «{ KEY($key) }» описывает эффект, а ему нужен срок: <code>раунды=3</code>. Разовое действие — это <code>урон=3</code> или <code>лечение=3</code>.
refusal-keys-clash = «{ KEY($key) }» и «{ KEY($other) }» вместе не действуют. Оставьте что-то одно; убрать прежний ключ: <code>{ KEY($other) }=нет</code>
refusal-range-needs-map = «Дальность» действует только на карте, а в этой системе её нет.
refusal-thing-has-no-holder = Вещь описывают один раз для всех, без имени: <code>/thing { $thing } …</code> Выдать её: <code>/bag { $name } +{ $thing }</code>
refusal-unknown-trick = Приём «{ $trick }» ещё не описан. Сначала опишите его: <code>/trick «{ $trick }» урон=2</code>
refusal-nothing-to-use-up = У { GEN($name) } нет вещи или приёма «{ $thing }».
refusal-cannot-use-now = { $name } сейчас не может действовать.
refusal-use-needs-fight = «{ CAP($thing) }» — только для боя. Ничего не потрачено.
refusal-use-no-target = «{ CAP($thing) }» сейчас не на кого направить.
refusal-use-wrong-target = «{ CAP($thing) }» нельзя направить на { ACC($target) }: { $aim ->
        [foe] цель — только враг, который ещё сражается
        [friend] цель — только кто-то из своих рядом
        [self] это действует только на себя
       *[other] цели нет рядом
    }.
refusal-use-hits-nobody = На { $cell } никого нет, а «{ $thing }» не действует по площади. Назовите цель.
refusal-use-too-far = «{ CAP($thing) }» не достанет: { $place } на расстоянии { $distance }{ HAS($reach) ->
        [yes] , а нужно не дальше { $reach }
       *[no] { "" }
    }.
refusal-use-out-of-sight = «{ CAP($thing) }» не достанет: { $place } за стеной.
