## Dice and orders

doomsday-successes = { $successes ->
        [0] нет успехов
        [one] { $successes } успех
        [few] { $successes } успеха
       *[many] { $successes } успехов
    }
doomsday-damage = { $damage } { $damage ->
        [one] урон
       *[other] урона
    }{ $absorbed ->
        [0] {""}
        [one] , { $absorbed } поглощён
       *[other] , { $absorbed } поглощено
    }
doomsday-times = { $count ->
        [0] {" "}(не хватило успехов)
        [1] {""}
       *[other] { HAS($count) ->
            [yes] {" "}×{ $count }
           *[no] {""}
        }
    }
throw = { $healing ->
        [yes] 🎲 куб лечения: { $faces }
       *[no] 🎲 { HAS($faces) ->
            [yes] { $faces } — { doomsday-successes }
           *[no] кубов нет
        }
    }
mega-throw = { throw }{ $healing ->
        [yes] {" "}— мега-успех
       *[no] {" "}(в том числе { doomsday-megas })
    }
unspent = не потрачено: { $successes }
thrown = { $actor }: { $dice }
dice-shown = { $actor }: { $dice }

order-attack = атака{ HAS($target) ->
        [yes] {" "}на { ACC($target) }
       *[no] {""}
    }{ doomsday-times }
order-defend = защита{ HAS($target) ->
        [yes] {" "}{ GEN($target) }
       *[no] {""}
    }{ doomsday-times }
order-heal = лечение{ HAS($target) ->
        [yes] {" "}{ GEN($target) }
       *[no] {""}
    }{ $count ->
        [0] {" "}(не удалось)
       *[other] { doomsday-times }
    }
order-retreat = отступление{ doomsday-times }
# A deed stands as typed, in any case or as a verb, so it always comes in quotes after «на».
order-deed = { HAS($text) ->
        [no] своё действие{ doomsday-times }
       *[yes] { $count ->
            [0] на «{ $text }» не хватило успехов
            [1] успех на «{ $text }»
            [one] { $count } успех на «{ $text }»
            [few] { $count } успеха на «{ $text }»
            [many] { $count } успехов на «{ $text }»
           *[other] успех на «{ $text }»
        }
    }
order-move = { HAS($text) ->
        [yes] «{ $text }»
       *[no] особый приём
    }{ HAS($count) ->
        [yes] {" "}— { $count } { $count ->
            [one] урон
           *[other] урона
        }{ HAS($target) ->
            [yes] {" "}{ DAT($target) }
           *[no] {""}
        }
       *[no] {" "}без урона
    }
action-attack = атака
action-defend = защита
action-heal = лечение
action-retreat = отступление
action-deed = своё действие
action-move = особый приём

## The summary

undeclared = 💤 { $names } — без заявки{ $skipped ->
        [yes] , ход пропущен
       *[no] {""}
    }
passed = ⏸ { $names } { GENDER($names) ->
        [many] выжидают
       *[other] выжидает
    }
retreated = 🏃 { $names } { GENDER($names) ->
        [many] отступают
       *[other] отступает
    }{ $side ->
        [party] {" "}в Стартаун
       *[enemy] {""}
    }
retreat-failed = 🚧 { DAT($name) } не уйти: { $forbidden ->
        [yes] отступление запрещено
       *[no] не хватило успеха
    }
healed = 🩹 { $actor } { GENDER($actor) ->
        [many] лечат
       *[other] лечит
    } { $own ->
        [yes] себя
       *[no] { ACC($target) }
    }: { $succeeded ->
        [no] не выходит
       *[yes] { $amount ->
            [0] ран нет
           *[other] +{ $amount } ХП
        }
    }
defended = 🛡 { $actors } { HAS($target) ->
        [no] { GENDER($actors) ->
            [many] защищаются
           *[other] защищается
        }
       *[yes] { GENDER($actors) ->
            [many] прикрывают
           *[other] прикрывает
        } { ACC($target) }
    }{ $amount ->
        [0] : не выходит
        [1] {""}
       *[other] {" "}×{ $amount }
    }
attacked = { $side ->
        [party] ⚔️
       *[enemy] 🗡
    } { $actors } { GENDER($actors) ->
        [many] атакуют
       *[other] атакует
    } { ACC($target) }: { $damage ->
        [0] мимо
       *[other] { doomsday-damage }
    }
blow = { $damage } { $damage ->
        [one] урон
       *[other] урона
    } { DAT($target) }{ $absorbed ->
        [0] {""}
        [one] {" "}({ $absorbed } поглощён)
       *[other] {" "}({ $absorbed } поглощено)
    }
move-made = 💥 { $actor } — { HAS($text) ->
        [yes] { $text }
       *[no] особый приём
    }{ HAS($blows) ->
        [yes] : { $blows }
       *[no] {""}
    }
target-gone = 💨 { $actors } не { GENDER($actors) ->
        [many] успевают
       *[other] успевает
    }: { GEN($target) } уже нет в бою
successes-left = { $successes ->
        [one] Остался
       *[other] Осталось
    } { doomsday-successes }. На следующий пост остаток не переходит.
deed-done = ✨ { $successes ->
        [0] { CAP(DAT($actor)) } не хватает успехов
       *[other] { $actor } { GENDER($actor) ->
            [many] тратят
           *[other] тратит
        } { doomsday-successes }
    } на { HAS($text) ->
        [yes] «{ $text }»
       *[no] своё действие
    }
defeated = ☠️ { $names } { GENDER($names) ->
        [many] повержены
        [female] повержена
       *[male] повержен
    }
fell = 🩸 { $name } без сознания! На спасение — один раунд
raised = 💚 { $name } снова на ногах
died = 🪦 { $name } { GENDER($name) ->
        [many] погибают
       *[other] погибает
    }
last-chance = 🩸 { $name } при смерти{ COUNT($rescuers) ->
        [0] . Помочь некому, слово за мастером: /next — гибель, <code>/set { $name } хп=1</code> — спасение.
        [1] , на спасение — один раунд. Последняя попытка — у { GEN($rescuers) }: <code>лечу { ACC($name) }</code>
       *[other] , на спасение — один раунд. По одной попытке у { GEN($rescuers) }: <code>лечу { ACC($name) }</code>
    }
misfortune = ⚠️ У { GEN($names) } единица: возможно, случилось плохое. Решает мастер

## The counter and levels

counter-moved = 🕛 Судный День: { $counter }/{ $limit }
doomsday-came =
    🌑 <b>Судный День настал!</b>{ HAS($omen) ->
        [yes] {"\u000A"}<b>{ $omen }</b>{ HAS($text) ->
            [yes] . { $text }
           *[no] {""}
        }
       *[no] {""}
    }
    { $members }, слово за вами: счётчик обнулит пост со ⭐ вне боя, а если придут враги — конец боя с ними.
doomsday-lasts = 🌑 Судный День продолжается, пока его враги ждут боя. Начать бой — /fight, обойтись без него — <code>/set счётчик=0</code>
doomsday-passed = 🌅 Судный День позади. Счётчик: 0/{ $limit }
progressed = 📈 { $name }: опыт { SIGNED($amount) }, теперь { $xp }/{ $needed }
level-reached = 🎉 { $name }: { HAS($amount) ->
        [yes] опыт { SIGNED($amount) } и{" "}
       *[no] {""}
    }<b>{ $level }-й уровень</b>! До следующего — { $xp }/{ $needed }

## The card and the sheet

counter-line = { $come ->
        [yes] 🌑 Судный День настал: { $counter }/{ $limit }
       *[no] 🕛 Судный День: { $counter }/{ $limit }
    }
no-retreat-line = 🚧 Отступать некуда
dying-line = 🩸 { $name } при смерти: { $fighting ->
        [yes] нужно поднять до 1 ХП в этом раунде
       *[no] нужно поднять до 1 ХП, пока отряд не истратил броски
    }
pool-line = { HAS($damage) ->
        [yes] Урон без броска: { $damage }
       *[no] Кубы: { $dice }
    }
level-line = Уровень { $level }, опыт { $xp }/{ $needed }
bounty-line = Опыт за победу: { $xp }
role-line = На корабле: { VALUE("role", $role) }

## Questions and refusals

question-heal-or-pool = { $word } без сознания. Лечить или бросать кубы? После обычного броска лечить в этом раунде уже нельзя.
question-heals-alone = Лечение занимает весь раунд, и лечить можно только одного. Что выбираете?
question-over-budget = Заявлено больше, чем выпало: успехов всего { $word }. Выберите, что оставить, или напишите заново.
question-roll-again = В прошлом броске успехов не было. Бросить заново на это действие? Счётчик сдвинется.
question-no-successes = В броске нет успехов, потратить нечего.

refusal-unconscious = { $name } без сознания: ни бросков, ни заявок, пока союзники не вылечат хотя бы до 1 ХП.
refusal-has-retreated = { $name } уже в стороне. До конца боя — ни бросков, ни заявок: остаётся ждать.
refusal-acts-in-fights = Персонажи мастера действуют только в бою, а { $name } не в нём. Начните бой — /fight — или нанесите урон сами: <code>/set Маша хп=-2</code>
refusal-not-on-land = Здесь такого действия нет. Можно атаковать, защищать, лечить, отступить или описать своё: <code>/do 2 на взлом двери</code>
refusal-spends-nothing = На действие нужен хотя бы 1 успех. Чтобы ничего не делать, напишите <code>пас</code>.
refusal-nothing-to-flee = Вы не в бою, отступать не от кого. Просто опишите, куда идёте.
refusal-retreat-forbidden = Из этого боя не отступить: так решил мастер. Потратьте успехи на атаку или защиту.
refusal-nobody-to-attack = Рядом нет врагов. Опишите действие словами — <code>/do 2 на удар по двери</code> — или подождите, пока мастер начнёт бой.
refusal-attack-whom = Кого атаковать? Рядом { $names }. Назовите цель.
refusal-target-is-ship = { $name } — корабль: его не ударить, не прикрыть и не вылечить. Выберите персонажа, а по кораблю дайте залп.
refusal-target-is-out = { GEN($name) } уже нет в живых. Выберите другую цель.
refusal-out-of-reach = До { GEN($name) } не дотянуться: { $fighting ->
        [yes] там идёт бой, а вы не в нём. Ввести в бой может мастер: /fight с именем.
       *[no] выберите того, кто сейчас в бою.
    }
refusal-attacks-ally = { $name } на вашей стороне. Атаковать можно врагов, а своих — прикрывать и лечить.
refusal-helps-foe = { $name } на стороне противника. Прикрывать и лечить можно себя и союзников.
refusal-pool-is-rolled = Кубы уже брошены, а лечение идёт вместо них. В этом раунде можно прикрыть раненого, а лечить — в следующем.
refusal-healing-is-rolled = Куб лечения уже брошен, и других действий в этом раунде не будет. Можно только выбрать, кого лечить.
refusal-doomsday-is-on = Идёт Судный День: вне боя бросают только на спасение умирающих. Он кончится постом мастера со ⭐ или боем.
refusal-players-roll = Постоянный урон бывает только у персонажей мастера. Игроку задайте число кубов: <code>кубы=3</code>
refusal-gains-no-xp = { $name } не получает опыта. Награда за врага задаётся так: <code>/set { $name } опыт=50</code>
