## The sheet

characteristics-line = Тело { $body } · Реакция { $reaction } · Разум { $mind }{ HAS($knowledge) ->
    [yes] {" "}· Знания { $knowledge }
   *[no] {""}
}{ HAS($bonus) ->
    [yes] {" "}· +{ $bonus } к способностям
   *[no] {""}
}
strikes-line = Урон: удар { $blow }, выстрел { $shot }{ HAS($battlizer) ->
    [yes] ; баттлайзер +{ $battlizer } за ⚡2 в ход
   *[no] {""}
}
ability-line = { $artefact ->
    [yes] 💎
   *[no] ✨
} { CAP(TERM("duel-word", $name)) }{ HAS($cost) ->
    [yes] {" "}⚡{ $cost }
   *[no] {""}
} — { $effect ->
    [harm] атака Разумом, урон { $amount }
    [boost] +{ $amount } к удару или выстрелу{ $turns ->
        [1] {""}
       *[other] {" "}на { duel-turns }
    }
    [heal] возвращает { $amount } ХП
    [ward] защита Разумом, урон меньше на { $amount }
    [teleport] меняет дистанцию или уводит от атаки
    [invisibility] у следующей атаки противника наименьший шанс
   *[seal] противник без способностей на { duel-turns }
}{ HAS($inflicts) ->
    [yes] , накладывает «{ $inflicts }»
   *[no] {""}
}{ $passive ->
    [yes] , действует всегда
   *[no] {""}
}{ $limited ->
    [yes] ; зарядов на дуэль: { $charges }
   *[no] {""}
}
standing-orders-line = Из последних сил: { $last_stand ->
    [ready] сработает само
    [declined] отказ
   *[spent] уже потрачено
} · Защита: { $auto ->
    [yes] сама, без ожидания
   *[no] по заявке
}

## The GM's commands

ability-defined = { $line }{ $given ->
    [yes] {""}
   *[no] {""}
        Выдать: <code>/{ $artefact ->
        [yes] artefact
       *[no] ability
    } Имя { TERM("duel-word", $name) }</code>
}
ability-given = { $name } { $taken ->
    [yes] теряет
   *[no] получает
} «{ ACC(TERM("duel-word", $ability)) }»

step-define-ability = изменение способности
step-define-artefact = изменение артефакта
step-new-day = новый день
menu-ability = создать или выдать способность
menu-artefact = создать или выдать артефакт
menu-newday = новый день: отдых дуэлянтов
usage-ability =
    <code>/ability Томми Огненный шар урон=8 цена=3</code> — создать и выдать.
    Вместо <code>урон</code>: <code>бонус</code> к удару или выстрелу, <code>лечение</code>, <code>щит</code> или <code>эффект=телепорт</code>, <code>невидимость</code>, <code>печать</code>.
    Бонус и печать длятся <code>ходы=3</code>; <code>накладывает=яд</code> добавляет эффект из /effect.
    Отобрать: <code>/ability Томми -Огненный шар</code>
usage-artefact =
    <code>/artefact Томми Амулет щит=3 заряды=2</code> — создать и выдать.
    Ключи те же, что у /ability. Артефакт бесплатен, если не задана <code>цена</code>, и работает под печатью.
usage-newday = <code>/newday</code>
pack-about-ability = Способности. Выдать: /ability Имя Название
pack-about-artefact = Артефакты. Выдать: /artefact Имя Название

## Help

help-player =
    <b>Дуэль.</b> Один атакует, другой защищается, бот считает — и вы меняетесь.
    <code>/join Томми тело=6 реакция=10 разум=8</code> — создать персонажа
    В свой ход просто пишите пост: «стреляю из бластера», «бью», «уклоняюсь», «блокирую». Или жмите кнопку: на ней шанс и урон.
    <code>/do уклоняюсь и бью в ответ</code> — заявка без поста
    /status — чей ход
    /sheet — ваш лист и способности
help-gm =
    <b>Дуэль.</b> Бот судит сам: вызывает стороны по очереди и считает каждый обмен.
    <code>/fight Томми Кораг</code> — начать; атакует первый названный
    <code>/enemy Дроид тело=9 реакция=6</code> — ваш персонаж
    <code>/order Дроид: бьёт</code> — его ход
    /next или ⭐ в посте — не ждать молчащего
    /undo — отменить последний шаг
help-more =
    <code>/set авто=да</code> — защищаться лучшей защитой, не задерживая дуэль
    <code>/set из_последних_сил=нет</code> — не подниматься после падения
    «Сдаюсь» в посте сразу заканчивает дуэль
    /ability, /artefact — мастер создаёт и выдаёт способности и артефакты
    /newday — мастер объявляет новый день
usage-join = Имя и характеристики: <code>/join Томми тело=6 реакция=10 разум=8</code>
usage-enemy = Имя и характеристики: <code>/enemy Дроид тело=9 реакция=6 разум=5</code>
usage-do = Назовите действие: <code>/do стреляю из бластера</code> или <code>/do уклоняюсь</code>
usage-order = Кто и что делает: <code>/order Дроид: бьёт</code>
usage-set = Чей лист и что меняем: <code>/set Томми хп=макс сила=5</code> или <code>/set дистанция=вплотную</code>

rule-min_chance = наименьший шанс атаки, в процентах
rule-hp_factor = сколько ХП даёт единица Тела
rule-knowledge = откуда бонус к способностям: «разум» или свои Знания, «лист»
rule-last_stand = «из последних сил» раз за «бой» или за «день»
rule-recovery = ХП и очки силы возвращаются на каждый «бой» или раз в «день»

## Refusals

refusal-no-duel = Дуэли сейчас нет. Её начинает мастер: <code>/fight Томми Кораг</code>.
refusal-not-in-duel = { $name } в этой дуэли не участвует. Дождитесь её конца: следующую начнёт мастер.
refusal-opponent-gone = Противника нет за столом. Он может вернуться через /join; иначе мастер закроет раунд: /next.
refusal-not-your-move = Сначала ходит { $attacker }. Бот позовёт вас, когда придёт время защищаться.
refusal-attack-now = Сейчас { $name } атакует, а не защищается. Заявите удар, выстрел, способность или пас.
refusal-defend-now = Сейчас атакует { $attacker }, а { $name } защищается. Заявите уклонение или блок; можно сразу с ответом: «уклоняюсь и бью».
refusal-only-the-opponent = В дуэли атакуют только противника, а это { $opponent }. Заявите атаку заново.
refusal-one-action = За ход можно сделать одно действие. Оставьте в заявке одно.
refusal-always-works = Этот артефакт действует сам, заявлять его не нужно. Заявите удар или выстрел.
refusal-boost-needs-strike = «{ $ability }» усиливает только удар или выстрел. Заявите их вместе.
refusal-ability-not-held = На листе { GEN($name) } нет способности «{ TERM("duel-word", $ability) }». Свои способности — в /sheet; новую выдаёт мастер через /ability.
refusal-name-the-ability = Сейчас у { GEN($name) } нет способности, которую можно предложить. Назовите её сами или выберите обычное действие; список — в /sheet.
refusal-sealed = На { PRE($name) } печать: способности закрыты ещё на { duel-turns }. Оружие, уклонение, блок и артефакты работают.
refusal-invisible-already = Невидимость { GEN($name) } ещё действует и продержится до следующей атаки. Выберите другое действие.
refusal-no-charges = «{ $ability }»: заряды на эту дуэль кончились. Выберите другое действие.
refusal-short-of-power = У { GEN($name) } не хватает очков силы: нужно { $cost }, есть { $power }. В дуэли они не восстанавливаются; выберите действие подешевле.
refusal-short-of-hidden-power = У { GEN($name) } не хватает очков силы. Выберите действие подешевле.
refusal-no-battlizer = У { GEN($name) } нет баттлайзера. Мастер может выдать: <code>/set { $name } баттлайзер=3</code>.
refusal-battlizer-already = Баттлайзер уже { $on ->
    [yes] включён
   *[no] выключен
}. Заявите само действие: удар или выстрел.
refusal-duel-is-on = Идёт дуэль. Дождитесь её конца или остановите: /endfight.
refusal-duel-needs-two = { $enough ->
    [yes] В дуэли ровно двое. Назовите их, атакующего первым: <code>/fight { $example }</code>
   *[no] Для дуэли нужны двое. Игроки входят через /join, своего персонажа мастер добавляет через /enemy.
}
refusal-unfit-to-duel = У { GEN($name) } нет ХП. Поставьте на ноги: <code>/set { $name } хп=макс</code> или /newday.
refusal-unknown-ability = За этим столом нет { $artefact ->
    [yes] артефакта «{ $ability }». Его создаёт мастер: <code>/artefact { $ability } бонус=2</code>
   *[no] способности «{ $ability }». Её создаёт мастер: <code>/ability { $ability } урон=8 цена=3</code>
}
refusal-ability-name-needed = Нужно название. { $artefact ->
    [yes] { usage-artefact }
   *[no] { usage-ability }
}
refusal-ability-name-taken = Название «{ $ability }» уже носит другая способность, артефакт или оружие. Выберите другое.
refusal-nothing-to-take = В листе { GEN($name) } нет записи «{ TERM("duel-word", $ability) }». Что есть, покажет <code>/sheet { $name }</code>.
refusal-one-effect = Эффект бывает один: урон, бонус, лечение или щит. Для второго создайте ещё одну способность.
idle-knowledge-is-mind = знания сейчас равны Разуму. Свои знания включает <code>/rules знания=лист</code>
idle-only-seal-or-boost = ходами длятся печать и бонус. Долгий урон или лечение даёт эффект: <code>накладывает=яд</code>
idle-only-measured = величина есть у урона, бонуса, лечения и щита
