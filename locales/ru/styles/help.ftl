help-player =
    <b>Как играть</b>
    Пишите посты как обычно: за ход — один манёвр. Бот поймёт «бью тварь», «убийственный удар по твари», «рывок к твари», «стреляю», «уклоняюсь», «иду на C4». Кубы он бросит в конце раунда. Без заявки персонаж уклоняется.

    <code>/join Ян мощь=8 ловкость=8 стиль=тяжёлый</code> — создать персонажа; ещё стили: дальний, бей и беги
    /manoeuvres — все манёвры
    /status — карточка раунда с кнопками
    /map — карта
    /sheet — лист персонажа
help-gm =
    <b>Как вести</b>
    Игроки создают персонажей через /join и пишут посты, бот считает. Ваш пост со ⭐ закрывает раунд. Враг без приказа сам идёт к ближайшему и атакует.

    <code>/enemy Тварь мощь=6 хп=15 монстр=да</code> — добавить врага; готовые — в /library
    /fight — начать бой; стороны встанут по краям поля
    <code>/order Тварь: рывок к Яну</code> — приказ врагу
    <code>/set Ян хп=12</code> — поправить лист
    /undo — отменить свой последний шаг
help-more =
    <b>Стили боя</b>
    <code>/do широкий удар по твари</code> — заявить точно
    <code>/do особое действие: опрокидываю жаровню</code> — вместо манёвра; исход решает мастер
    <code>/set беречь_конечности=да</code> — не подставлять руку без вашего слова
    <code>/set переброс=навык, усталость</code> — на что тратить удачу; ещё бывают урон и безумие
    <code>/set бегство=прорываться</code> — не вышло сбежать: получить урон, но уйти
    <b>Мастеру</b>
    <code>/manoeuvre Вихрь урон=м + л/2 сложность=10</code> — свой манёвр
    <code>/weapon Ян Арбалет</code> — выдать оружие с его манёврами
    <code>/field 16x10</code> — размер поля
    <code>/terrain стена F3-F8</code> — стены, ямы, вода
    <code>/place Ян B2</code> — поставить на клетку
usage-join = Например: <code>/join Ян мощь=8 ловкость=8 восприятие=8 стиль=тяжёлый</code>. Ещё стили: дальний, бей и беги.
usage-enemy = Назовите врага: <code>/enemy Тварь мощь=6 хп=15 монстр=да</code>. Сразу трёх: <code>/enemy Культист хп=8 стиль=дальний x3</code>
usage-do = Назовите манёвр и цель: <code>/do убийственный удар по твари</code> или <code>/do иду на C4</code>. Все манёвры: /manoeuvres
usage-order = Кому и что делать: <code>/order Тварь: одиночный удар по Яну</code>
usage-set = Кому и что поменять: <code>/set Ян хп=-3</code>, <code>/set Ян безумие=0</code>, <code>/set Ян тяжёлый=75</code>, <code>/set все хп=макс</code>
usage-manoeuvre =
    Название и что он делает: <code>/manoeuvre Вихрь урон=м + л/2 сложность=10 усталость=4</code>
    Только для Яна: <code>/manoeuvre Ян Выпад урон=л + 2 досягаемость=2</code>
    Ещё можно задать: стиль, ударов, целей, размах, оборона, отражает, стойкость, перемещение, расстояние.
    Убрать: <code>/manoeuvre Вихрь убрать</code>
usage-manoeuvres = Все манёвры: /manoeuvres
usage-weapon =
    Выдать готовое из /library: <code>/weapon Ян Арбалет</code>
    Описать своё: <code>/weapon Ян Праща дальность=6</code>, <code>/weapon Ян Пика манёвры=Пронзание</code>
    Забрать: <code>/weapon Ян Арбалет убрать</code>
menu-weapon = Выдать или описать оружие
step-give-weapon = правка оружия
menu-manoeuvre = Добавить свой манёвр
menu-manoeuvres = Все манёвры и их формулы
step-add-manoeuvre = правка манёвра
step-list-manoeuvres = список манёвров

rule-attribute-roll = как бросается атрибут N: кN, 2к6, к6 + N/2
rule-awkward-block = насколько труднее блок, если щит=неудобный
rule-block-shots = останавливает ли блок выстрелы
rule-anyone-shoots = может ли стрелять тот, у кого на листе нет ни оружия, ни дальности, ни дальнего стиля
rule-madness-threshold = через сколько очков безумия звать мастера; «нет» — не звать
pack-about-weapon = Оружие: дальность выстрела и свои манёвры. Выдать: /weapon Ян Арбалет
pack-about-manoeuvre = Свои манёвры, с теми же ключами, что у /manoeuvre. Игроки называют их в постах.

## Manoeuvres described

manoeuvre-added = 📖 { $line }{ HAS($names) ->
        [yes] . { COUNT($names) ->
            [1] Владеет
           *[other] Владеют
        }: { $names }
       *[no] { $personal ->
            [yes] . Личный: только для тех, кому он дан
           *[no] . Доступен всем
        }
    }
manoeuvre-removed = 📖 { HAS($names) ->
        [yes] Манёвра «{ $name }» больше нет у { GEN($names) }
       *[no] Манёвр «{ $name }» убран
    }
styles-weapon = { $weapon }: { HAS($range) ->
        [yes] дальность выстрела { $range }
       *[no] ближний бой
    }{ HAS($manoeuvres) ->
        [yes] ; манёвры: { $manoeuvres }
       *[no] {""}
    }
weapon-described = 🗡 { styles-weapon }{ HAS($names) ->
        [yes] . Теперь у { GEN($names) }
       *[no] {""}
    }
weapon-removed = 🗡 { HAS($names) ->
        [yes] Оружия «{ $weapon }» больше нет у { GEN($names) }
       *[no] Оружие «{ $weapon }» убрано
    }
manoeuvre-heading = <b>{ $group ->
        [weak] На пределе усталости (6)
        [own] От мастера
       *[other] { CAP(VALUE("style", $group)) }
    }</b>
manoeuvre-listed = • { $line }
manoeuvre-line = { CAP(TERM("action", $manoeuvre)) }: { $parts }
manoeuvre-legend = <i>м, л, в — броски Мощи, Ловкости и Восприятия. Стойкость сравнивается с м удара; сквозь блок проходит разница. Каждый ход бросается Мощь: 3 и меньше — усталость, если у манёвра не сказано иначе.</i>
styles-formula = { VALUE("damage", $formula) }
styles-blows = { $number ->
        [1] {""}
        [few] { $number } раза по{" "}
       *[many] { $number } раз по{" "}
    }
manoeuvre-part = { $part ->
        [style] стиль «{ VALUE("style", $formula) }»
        [strike] урон { styles-blows }{ styles-formula }
        [shot] выстрел, урон { styles-blows }{ styles-formula }
        [targets] до { $number } целей
        [sweep] по соседним клеткам подряд (до { $number })
        [reach] достаёт до { $number } клеток
        [ranges] дальность ×{ $number }
        [dodge] уход от атак (до { styles-formula })
        [parry] отбивает удары: стойкость { VALUE("strength", $strength) }, более сильных — до { styles-formula }
        [block] держит удары: стойкость { VALUE("strength", $strength) }
        [walk] расстояние { styles-formula }, если рядом нет врага
        [flee] проверка на каждого врага рядом, расстояние { styles-formula }
        [charge] разбег на расстояние { styles-formula }
        [free] переход на расстояние { styles-formula }
        [leap] прыжок назад на расстояние { styles-formula }, только один на один
        [difficulty] сложность { $number }
        [inflicts] рана накладывает «{ $formula }»
        [weak] можно на пределе усталости
       *[fatigue] { $formula ->
            [always] усталость всегда
           *[other] усталость при { $formula } и меньше
        }
    }
