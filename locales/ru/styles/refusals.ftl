question-one-manoeuvre = За ход можно сделать только один манёвр. Какой?
question-too-distant = С места не достать. Как быть?
question-target-of-blow = По кому?
question-where-to = Куда? Можно назвать и клетку: «иду на C4».

refusal-outside-fight = { $fight ->
        [yes] { $actor } не в бою. Ввести в бой может мастер: <code>/fight { $actor }</code>
       *[no] Манёвры делают только в бою. Его начинает мастер: /fight
    }
refusal-is-out = { $actor } без сил и действовать не может. Поднять может мастер: <code>/set { $actor } хп=5</code>
refusal-one-manoeuvre = За ход можно сделать только один манёвр. Выберите один; подбежать и ударить — это «рывок».
refusal-exhausted = { $actor } на пределе усталости: { TERM("action", $manoeuvre) } не по силам. Остаются слабый удар и слабый блок.
refusal-no-shield = { DAT($actor) } нечем блокировать. Можно уклониться, парировать или подставить руку: «слабый блок».
refusal-spares-limbs = { DAT($actor) } нечем блокировать, а конечности велено беречь. Чтобы рискнуть, напишите «подставляю руку».
refusal-no-ranged-weapon = { DAT($actor) } не из чего стрелять. Выберите удар или попросите мастера: <code>/set { $actor } дальность=10</code>
refusal-not-taught = { $actor } не владеет манёвром «{ $manoeuvre }». Доступные: /manoeuvres
refusal-engaged = Рядом { $target }, поэтому просто уйти нельзя. Сначала нужно «сбежать».
refusal-not-alone = Ударить и отпрыгнуть можно, только когда рядом один противник. Выберите другой удар: /manoeuvres
refusal-too-many-targets = { CAP(TERM("action", $manoeuvre)) }: { $limit ->
        [1] цель может быть только одна. По нескольким бьют широкий удар и множественные удары.
       *[other] целей может быть не больше { $limit }. Назовите меньше.
    }
refusal-not-in-a-row = { CAP(TERM("action", $manoeuvre)) } задевает не больше { $limit } клеток подряд, а эти цели стоят дальше друг от друга. Назовите одну: соседей заденет и так.
refusal-aimed-at-self = Целью не может быть { $actor }. Назовите другую.
refusal-no-target = Атаковать некого: врагов на поле нет.
refusal-nobody-there = На { $cell } никого нет. Назовите цель по имени или сверьтесь с картой: /map
refusal-target-absent = { $target } не в бою. Выберите цель из тех, кто на карте: /map
refusal-target-down = { $target } уже без сил. Выберите другую цель.
styles-distance = { $distance } { $distance ->
        [one] клетка
        [few] клетки
       *[many] клеток
    }
refusal-out-of-reach = До { GEN($target) } { styles-distance }, удар не достанет. Подойдите или сделайте «рывок»: это бег и удар за один ход.
refusal-out-of-range-shot = До { GEN($target) } { styles-distance }, а выстрел { HAS($limit) ->
        [yes] бьёт на { $limit }
       *[no] так далеко не бьёт
    }. { $manoeuvre ->
        [moving_shot] Оставьте в заявке одно движение
       *[other] Подойдите ближе
    }{ $manoeuvre ->
        [far_shot] {""}
       *[other] {" "}или попробуйте «далёкий выстрел»
    }.
refusal-out-of-sight = { $target } за стеной. { $manoeuvre ->
        [moving_shot] Оставьте в заявке одно движение
       *[other] Обойдите стену
    } или выберите другую цель: /map
refusal-charge-falls-short = Добраться до { GEN($target) } и ударить за один ход не выйдет: слишком далеко. Оставьте в заявке одно движение, а бейте в следующем раунде.
refusal-too-far = До { $cell } { $distance } { $distance ->
        [one] шаг
        [few] шага
       *[many] шагов
    }, а { TERM("action", $manoeuvre) } даёт { HAS($limit) ->
        [yes] { $limit }
       *[no] меньше
    }. Выберите клетку ближе{ $manoeuvre ->
        [walk] {" "}или бегите
       *[other] {""}
    }.
refusal-no-way = На { $cell } нет прохода. Выберите другую клетку: /map
refusal-already-there = { $actor } уже на { $cell }. Выберите другую клетку или «пропускаю ход».
refusal-already-beside = { $target } уже рядом. Идти не нужно: выберите другой манёвр.
refusal-nowhere-to-go = Дальше идти некуда. Назовите клетку или выберите другой манёвр: /map

refusal-unknown-manoeuvre = Манёвра «{ $name }» за этим столом нет. Список: /manoeuvres
refusal-manoeuvre-unnamed = Дайте манёвру название, не похожее на имя персонажа: <code>/manoeuvre Вихрь урон=м + л/2</code>
refusal-manoeuvre-does-nothing = Манёвру нужен урон, оборона или перемещение. Например: <code>/manoeuvre Вихрь урон=м + л/2 сложность=10</code>
refusal-manoeuvre-needs = «{ KEY($key) }» здесь ни на что не влияет: { $needed ->
        [guard] «отражает» бывает у уклонения и парирования, «стойкость» — у парирования и блока. Укажите, например, <code>оборона=парирование</code>
       *[damage] у манёвра нет урона. Добавьте, например, <code>урон=м + л/2</code>
    }
refusal-manoeuvre-clash = { $key ->
        [move] С уроном сочетается только перемещение «рывок», «на ходу» или «отскок». Выберите одно из них.
       *[other] «{ KEY($key) }» — это удар по соседним клеткам, с «{ KEY($other) }» он не сочетается. Оставьте что-то одно.
    }
refusal-manoeuvre-is-common = Манёвр «{ $name }» доступен всем. Уберите его целиком (<code>/manoeuvre { $name } убрать</code>) или сделайте личным: <code>/manoeuvre { $name } личный=да</code>
refusal-unreadable-formula = Не понимаю формулу{ HAS($part) ->
        [yes] {" "}в месте «{ VALUE("damage", $part) }»
       *[no] {""}
    }. Складывайте и вычитайте броски м, л, в, числа и кубы (до { $dice }), умножайте и делите их, ставьте скобки: <code>м×1,5 + л/2 + к6</code>
refusal-formula-too-long = В формуле может быть не больше { $limit } слагаемых. Сократите её.
refusal-rolled-distance = Расстояние должно быть известно до броска, поэтому кубов в нём не бывает. Например: <code>расстояние=Л×2</code>
refusal-bad-attribute-roll = Бросок атрибута — это кубы и, если нужно, прибавка; N — сам атрибут. Например: <code>кN</code>, <code>2к6</code> или <code>к6 + N/2</code>

refusal-weapon-unnamed = Дайте оружию название, не похожее на имя персонажа: <code>/weapon Ян Арбалет</code>
refusal-unknown-weapon = Оружия «{ $name }» за этим столом нет.{ HAS($weapons) ->
        [yes] {" "}Есть: { $weapons }.
       *[no] {""}
    } Новое описывает мастер: <code>/weapon { $name } дальность=0</code>, а стрелковое — с дальностью в клетках.
refusal-weapon-manoeuvre-unknown = Среди манёвров мастера нет «{ $name }», а книжные доступны и без оружия. Сначала опишите его: <code>/manoeuvre { $name } урон=м + л/2</code>
refusal-weapon-needs-range = «{ $name }» — выстрел, а у оружия «{ $weapon }» нет дальности. Добавьте, например, <code>дальность=10</code>
refusal-manoeuvre-of-weapon = Манёвр «{ $name }» даёт оружие{ HAS($weapon) ->
        [yes] {" "}«{ $weapon }»
       *[no] {""}
    }. Сначала заберите оружие или измените его манёвры: /weapon
