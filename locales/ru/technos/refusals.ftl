## Orders

refusal-out-cold = { $name } без сознания и действовать не может. Поможет лечение: «лечу { ACC($name) }».
refusal-no-actions-left = На всё это у { GEN($name) } не хватит действий{ HAS($actions) ->
        [yes] : их { $actions }
       *[no] {""}
    }. Движение, каждая атака, смена оружия и подъём на ноги — по одному действию. Уберите лишнее.
refusal-bad-repeat = Столько раз повторить нельзя. Напишите, например: «атакую дважды».
refusal-one-target = Для действия «{ TERM("action", $action) }» нужна одна цель. Назовите её по имени; целей несколько — перечислите.
refusal-target-absent = { $target } сейчас не рядом с вами или вне боя. Выберите другую цель: /status
refusal-target-down = { $target } уже без сознания. Выберите другую цель.
refusal-attacks-self = Себя атаковать нельзя. Назовите противника.
technos-hexes = { $distance } { $distance ->
        [one] гекс
        [few] гекса
       *[many] гексов
    }
technos-length = { $length } { $length ->
        [one] гекс
        [few] гекса
       *[many] гексов
    }
still-too-far = И после движения, с { $end }, до { GEN($target) } слишком далеко. Выберите цель поближе или оставьте в заявке одно движение.
still-out-of-sight = С { $end } { GEN($target) } не видно за стеной. Выберите другую цель или оставьте в заявке одно движение.
still-too-close = И на { $end } { $target } остаётся вплотную, а так стрелять нельзя. Назовите гекс подальше или бейте вблизи.
refusal-not-adjacent = { HAS($end) ->
    [yes] { still-too-far }
   *[no] До { GEN($target) } не достать: останется { technos-hexes }, а бить можно только соседа. Сначала сблизьтесь: «иду к { DAT($target) } и атакую». { $can_shoot ->
        [yes] Или достаньте дальнее оружие: «стреляю в { ACC($target) }».
       *[no] Если за ход не успеть — просто «иду к { DAT($target) }».
    }
}
refusal-too-close-to-shoot = { HAS($end) ->
    [yes] { still-too-close }
   *[no] { $target } вплотную, стрелять нельзя. Бейте («атакую») или сначала отойдите: «отступаю и стреляю».
}
refusal-nothing-to-shoot-with = У { GEN($name) } нет исправного дальнего оружия. Подойдите и атакуйте вблизи; оружие выдаёт мастер: /item
refusal-out-of-sight = { HAS($end) ->
    [yes] { still-out-of-sight }
   *[no] { $target } за стеной. Сначала выйдите на гекс, откуда видно цель: /map
}
refusal-beyond-range = { HAS($end) ->
    [yes] { still-too-far }
   *[no] До { GEN($target) } { technos-hexes }, а «{ $thing }» { HAS($range) ->
        [yes] достаёт на { $range }
       *[no] так далеко не достаёт
    }. Сначала подойдите ближе.
}
refusal-no-such-weapon = У { GEN($name) } нет оружия «{ $word }». Что есть, видно на листе: /sheet
refusal-item-broken = Вещь «{ $item }» сломана. Пока обойдитесь другой; мастер может починить её за полцены: <code>/mend { $name } { $item }</code>
refusal-item-disabled = Вещь «{ $item }» вышла из строя. Сначала нужен ремонт: «чиню { ACC($item) }».
refusal-not-in-hand = «{ $item }» не в руке. Сначала: «достаю { ACC($item) }».
refusal-already-in-hand = «{ $word }» уже в руке, доставать не нужно. Уберите это из заявки.
refusal-which-weapon = { HAS($items) ->
        [yes] Что взять? В запасе: { $items }. Напишите «достаю…» и название.
       *[no] Назовите исправное оружие из запаса { GEN($name) }: /sheet
    }
refusal-which-spell = { HAS($spells) ->
        [yes] Какое заклинание? { $name } знает: { $spells }. Назовите его и цель.
       *[no] Такого заклинания у { GEN($name) } нет. Его даёт мастер: /spell
    }
refusal-spell-lost = «{ $spell }» не сработает до конца боя: при сотворении выпала единица. Выберите другое действие.
refusal-no-energy = На «{ ACC($spell) }» не хватит энергии{ HAS($cost) ->
        [yes] : нужно { $cost }, а останется { $store }
       *[no] {""}
    }. Она копится каждый раунд, а вне боя — со ⭐ мастера. Пока выберите другое действие.
refusal-ward-is-a-reaction = «{ $spell }» творится само, в ответ на атаку. Включите его в оборону: <code>/set оборона=заклинание, уклонение, блок</code>
refusal-magic-on-machine = { $target } — механизм, магия тут не поможет. Нужен ремонт: «чиню { ACC($target) }».
refusal-no-drained-runes = У { GEN($target) } нет разряженных рун. Назовите того, чью руну зарядить.
refusal-cannot-recharge = Руны заряжают магией, а { $name } такого заклинания не знает. Его даёт мастер: /spell
refusal-nothing-to-heal = У { GEN($target) } нет ран. Назовите того, кому нужна помощь.
refusal-nothing-to-repair = У { GEN($target) } нечего ремонтировать: ремонт нужен повреждённым механизмам и отключённым вещам. { $machine ->
        [yes] Назовите того, кому нужна помощь.
       *[no] Живых лечат: «лечу { ACC($target) }».
    }
refusal-arcans-do-not-repair = Технику ремонтируют только Текносы, а { $name } — из Арканцев. Попросите союзника.
refusal-too-far-to-treat = { HAS($end) ->
    [yes] { still-too-far }
   *[no] До { GEN($target) } { technos-hexes }, а помочь можно только соседу. Сначала подойдите: «иду к { DAT($target) } и лечу».
}
refusal-lying-down = { $name } лежит. Сначала: «встаю на ноги».
refusal-no-cover = На { $cell } укрыться негде. Встаньте на гекс с укрытием, рядом с ним или у стены: /map
refusal-faces-self = Туда не повернуться: это ваш собственный гекс или край поля. Назовите противника или другой гекс.
refusal-where-to = Куда? Назовите гекс или персонажа: «{ TERM("action", $action) } на C4».
refusal-already-there = { $name } уже на { $cell }. Выберите другой гекс: /map
refusal-no-way = Ближе к цели ({ $place }) так не пройти: путь перекрыт. Выберите другой гекс или прыжок: /map
refusal-too-far = До { $cell } { technos-length } пути, а { TERM("action", $action) } — не дальше { $reach }. Выберите гекс поближе или напишите «иду на { $cell }»: бот сам возьмёт шаг или бег.
refusal-too-far-to-charge = Для натиска далеко: до цели ({ $place }) { technos-length } пути, а разбег — не больше { $reach }. Сначала сблизьтесь шагом или бегом либо напишите «иду к…».
refusal-no-run-up = { $target } уже вплотную, разбежаться негде. Просто атакуйте.
refusal-no-straight-line = Натиск идёт по свободной прямой, а к цели ({ $place }) такой нет. Сначала сделайте шаг или напишите «иду к…»: /map
refusal-hemmed-in = { DAT($name) } некуда отходить: все соседние гексы заняты. Остаётся прыжок или бой.
refusal-cannot-jump-there = На { $cell } не допрыгнуть. Прыгают по прямой через один гекс, сразу после бега — через два, и не через стену.{ HAS($cells) ->
        [yes] {" "}Можно на { $cells }.
       *[no] {" "}Выберите другое движение.
    }
refusal-no-landing = Ближе к { DAT($target) } приземлиться негде. Назовите гекс или выберите другое движение.
refusal-no-special-move = Особого движения у { GEN($name) } нет: его дают вещи и навыки. Остаются шаг, бег, натиск, побег и прыжок.
refusal-only-in-a-fight = { $fight ->
        [yes] { $name } пока вне боя; ввести в него может мастер: <code>/fight { $name }</code>.
       *[no] Боя нет; его начинает мастер: /fight.
    } Пока можно лечить, чинить и проходить проверки: /check
refusal-post-is-played = Этот пост уже сыгран, правка кубов не меняет. Для новой попытки напишите новый.
refusal-needs-rest = Действия { GEN($name) } на эту сцену кончились. Новые появятся со следующей ⭐ мастера.

## Sheets

refusal-name-first = Начните с имени персонажа.
    { TERM("usage", $command) }
refusal-thing-needed = После имени нужно название.
    { TERM("usage", $command) }
refusal-no-keys-here = Этой команде не нужны настройки со знаком «=».
    { TERM("usage", $command) }
refusal-not-in-catalogue = В каталоге нет записи «{ $word }»; что есть — <code>/catalog { VALUE("catalog", $section) }</code>. Своё мастер задаёт с цифрами: { $section ->
        [spell] <code>/spell Рей { $word } тип=атака урон=4 затраты=5</code>
        [skill] <code>/skill Рей { $word } уклонение=10</code>
        [injury] <code>/injury Рей { $word } попадание=-10</code>
        [rune] <code>/rune Рей Меч: { $word } урон=2</code>
       *[item] <code>/item Рей { $word } тип=ближнее урон=4</code>
    }
refusal-nothing-in-catalog = Такого в каталоге нет. Весь список: /catalog
refusal-which-thing = Под «{ $word }» подходят { $options }. Напишите название целиком.
refusal-not-owned = В листе { GEN($name) } нет записи «{ $word }». { HAS($things) ->
        [yes] Есть: { $things }.
       *[no] Сверьтесь с листом: /sheet
    }
refusal-item-then-rune = Сначала вещь, потом руна: <code>/rune { $name } Меч: Руна пламени</code>.{ HAS($things) ->
        [yes] {" "}Есть: { $things }.
       *[no] {""}
    }
refusal-weapon-without-type = Укажите, что это: <code>/item { $name } { $item } тип=ближнее урон=4</code>. Ещё типы: дальнее, щит, броня, имплант, вещь.
refusal-other-faction = «{ $thing }» — только для фракции { VALUE("faction", $faction) }, а { $name } из другой. Выберите что-то другое: /catalog
refusal-implant-without-slot = Импланту «{ $item }» нужен слот, например <code>слот=глаза</code>. Слоты: мозг, кожа, сердце, глаза, ноги, руки, мышцы, лёгкие, кости.
refusal-slot-taken = Слот «{ VALUE("slot", $slot) }» у { GEN($name) } занят: там { $item }. Сначала снимите: <code>/item { $name } -{ $item }</code>
refusal-rune-in-implant = Руны ставят в оружие и снаряжение, но не в импланты. Выберите другую вещь.
refusal-same-rune = В вещи «{ $item }» уже стоит { $rune }, а дважды одну руну не ставят. Выберите другую руну или вещь.
refusal-already-known = «{ $thing }» уже есть на листе { GEN($name) }. Выберите другое: /catalog
refusal-always-in-use = «{ $item }» работает и так. Называйте только оружие, щит и броню.
refusal-does-not-fit = { $things } вместе не взять: рук две, а щит и броня — по одной штуке. Выберите что-то одно.
refusal-equip-in-fight = В бою смена оружия — действие. Напишите в посте: «достаю меч» или «меняю оружие на лук».

## Checks

refusal-which-characteristic = Назовите характеристику: сила, ловкость, выносливость, мощь, энергия, знание или характер.
    { TERM("usage", $command) }
refusal-one-check-at-a-time = Нужны одна характеристика и одна сложность.
    { TERM("usage", $command) }
refusal-gm-gives-bonus = Бонус к проверке даёт мастер. Бросьте без него или назовите свою вещь или навык.
refusal-test-takes-no-gear = Не понимаю «{ $word }»: в тесте считается только характеристика. С вещью или навыком — это /check
refusal-no-such-aid = Не нахожу у { GEN($names) } вещи или навыка «{ $word }». Уберите это слово или сверьтесь с листом: /sheet
refusal-aid-does-not-suit = «{ $thing }» годится только для { VALUE("suits", $suits) }. Уберите это слово или выберите другую проверку.
refusal-suits-needs-check = Ключ «{ KEY("suits") }» у «{ $thing }» ничего не даст без прибавки. Добавьте, например, <code>проверка=15</code>
refusal-other-lore = Так Знанием пользуются только { VALUE("faction", $faction) }, а { $name } из другой фракции. Мастер может назначить простую проверку знания.
refusal-contest-of-two = Нужны два персонажа и характеристика, без сложности: <code>/contest Рей Кира сила</code>
refusal-contest-is-the-gms = Игрок может вызвать только персонажа другого игрока. Прочие состязания назначает мастер.

## Experience and money

refusal-not-enough-xp = Развитие стоит { $cost } опыта, а у { GEN($name) } { $xp }. Опыт даёт мастер: /xp
refusal-nothing-to-learn = «{ $word }» — не характеристика, и в каталоге нет такого навыка или заклинания. Список: /catalog
refusal-cannot-pay = { DAT($name) } нечем заплатить: нужно { $price }.{ HAS($purse) ->
        [yes] {" "}В кошельке: { $purse }.
       *[no] {""}
    } Деньги выдаёт мастер: <code>/set { $name } { KEY($key) }=+500</code>
refusal-purse-full = В кошельке не бывает больше { $limit }. Обменяйте часть на Ауру: /exchange
refusal-no-price = У вещи «{ $thing }» нет цены. Назовите сумму сделки: <code>/{ $command } { $name } { $thing } цена=100</code>
refusal-not-broken = Вещь «{ $item }» не сломана{ $disabled ->
        [yes] , а отключена. Ей нужен ремонт: «чиню { ACC($item) }».
       *[no] . Что сломано, видно на листе: /sheet
    }
refusal-how-to-exchange = Меняют только через Ауру, по { $rate } за одну и без дробей: <code>/exchange Рей 2 ауры в кредиты</code> или <code>/exchange Рей { $rate } крон в ауру</code>
