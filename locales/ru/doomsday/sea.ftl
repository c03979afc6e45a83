## Dice and orders

doomsday-plain = { $plain } { $plain ->
        [one] успех
        [few] успеха
       *[many] успехов
    }
doomsday-megas = { $megas } { $megas ->
        [one] мега-успех
        [few] мега-успеха
       *[many] мега-успехов
    }
sea-throw = 🎲 { HAS($faces) ->
        [no] кубов нет
       *[yes] { $faces } — { $megas ->
            [0] { $plain ->
                [0] нет успехов
               *[other] { doomsday-plain }
            }
           *[other] { $plain ->
                [0] { doomsday-megas }
               *[other] { doomsday-plain } и { doomsday-megas }
            }
        }
    }{ $help ->
        [0] {""}
       *[other] , ещё { $help } от экипажа
    }
price = { $megas ->
        [0] { $successes ->
            [0] даром
           *[other] { $successes } усп.
        }
        [one] { $megas } мега
       *[other] { $megas } меги
    }{ $or_mega ->
        [yes] {" "}или мега
       *[no] {""}
    }{ $store ->
        [fuel] {" "}+ топливо
        [ammo] {" "}+ боеприпасы
       *[other] {""}
    }

doomsday-at = { HAS($target) ->
        [yes] {" "}по { DAT($target) }
       *[no] {""}
    }{ doomsday-times }
action-salvo = залп
action-secondary = вспомогательный калибр
action-torpedoes = торпеды
action-reload = перезарядка
action-ammo-ap = зарядить ББ
action-ammo-he = зарядить ОФ
action-assess = оценка
action-bow = носом
action-stern = кормой
action-broadside = бортом
action-diamond = ромб
action-reverse-diamond = обратный ромб
action-close = сближение
action-open = удаление
action-close-boost = сближение на форсаже
action-open-boost = удаление на форсаже
action-disengage = выход из боя
order-salvo = { action-salvo }{ doomsday-at }
order-secondary = { action-secondary }{ doomsday-at }
order-torpedoes = { action-torpedoes }{ doomsday-at }
order-reload = { action-reload }{ doomsday-times }
order-ammo-ap = { action-ammo-ap }{ doomsday-times }
order-ammo-he = { action-ammo-he }{ doomsday-times }
order-assess = оценка { HAS($target) ->
        [yes] { GEN($target) }
       *[no] противника
    }{ doomsday-times }
order-bow = разворот носом{ doomsday-times }
order-stern = разворот кормой{ doomsday-times }
order-broadside = разворот бортом{ doomsday-times }
order-diamond = { action-diamond }{ doomsday-times }
order-reverse-diamond = { action-reverse-diamond }{ doomsday-times }
order-close = { action-close }{ doomsday-times }
order-open = { action-open }{ doomsday-times }
order-close-boost = { action-close-boost }{ doomsday-times }
order-open-boost = { action-open-boost }{ doomsday-times }
order-disengage = { action-disengage }

heading-bow = носом
heading-stern = кормой
heading-broadside = бортом
heading-diamond = ромбом
heading-reverse-diamond = обратным ромбом
doomsday-no-store = { $store ->
        [fuel] нет топлива
        [ammo] нет боеприпасов
       *[torpedoes] нет торпед
    }
doomsday-hitch = { $hitch ->
        [role] это приказ для другой роли
        [stores] { doomsday-no-store }
        [second] такой приказ в этом раунде уже есть
        [heading] корабль уже так стоит
        [loaded] эти снаряды уже заряжены
        [aspect] { TERM("heading", $aspect) } так не пойти
        [range] слишком далеко
        [fired] эти орудия в раунде уже стреляют
        [unarmed] вспомогательного калибра нет
        [unused] нет второго залпа
        [known] о противнике уже всё известно
        [near] дистанция не дальняя
        [no_boost] нет удаления на форсаже
        [chased] противник догоняет на форсаже
        [left] корабль вышел из боя
        [gone] цели уже нет в бою
       *[unpaid] не хватило успехов
    }
order-hindered = 🚫 { $actor }: { $orders } — { doomsday-hitch }
order-doubted = ⚠️ { CAP($orders) }: { doomsday-hitch }. { $hitch ->
        [aspect] Добавьте разворот.
        [range] Сработает, только если в этом раунде корабли сблизятся.
        [fired] Ещё один залп главного калибра даст только перезарядка.
        [unused] Она сработает, если экипаж заявит и оплатит два залпа.
        [no_boost] Без него не уйти.
       *[other] Успех на это не уйдёт.
    }

## The summary

ship-added = 🚢 { $ours ->
        [yes] Корабль отряда
       *[no] Вражеский корабль
    } <b>{ $ship }</b>{ HAS($figures) ->
        [yes] : { $figures }
       *[no] . Цифры скрыты от игроков до оценки.
    }
action-stations = ⚓ По местам! Пишите приказы в постах или жмите «Бросок».{ HAS($captains) ->
        [yes] {"\u000A"}{ $captains } — курс и огонь: «носом, сближаться», «ромб», «удаляться на форсаже», «залп»
       *[no] {""}
    }{ HAS($sailors) ->
        [yes] {"\u000A"}{ $sailors } — орудия: «залп», «зарядить ОФ»
       *[no] {""}
    }{ HAS($psychics) ->
        [yes] {"\u000A"}{ $psychics } — разведка: «оценить противника»
       *[no] {""}
    }
no-captain = ⚓ На { PRE($name) } нет капитана, маневрировать некому. Назначить: <code>/set Имя роль=капитан</code>
ship-turned = 🧭 { $ship } встаёт { TERM("heading", $aspect) }
shells-changed = 🔩 { $ship } заряжает { VALUE("shell", $shell) }
ship-moved = 🌊 { $ship } { $closing ->
        [yes] сближается
       *[no] удаляется
    }{ $boost ->
        [yes] {" "}на форсаже
       *[no] {""}
    }
range-settled = 📏 Дистанция { $changed ->
        [yes] теперь
       *[no] по-прежнему
    } { VALUE("range", $range) }
ship-left = 🏳 { $ship } выходит из боя
ship-fired = 💥 { $ship } { $weapon ->
        [torpedoes] пускает торпеды
        [secondary] бьёт вспомогательным калибром
       *[salvo] даёт { $again ->
            [yes] ещё залп
           *[no] залп
        }
    }{ HAS($shell) ->
        [yes] {" "}({ VALUE("shell", $shell) })
       *[no] {""}
    } по { DAT($at) }: { $damage ->
        [0] без урона
       *[other] { $damage } { $damage ->
            [one] урон
           *[other] урона
        }{ $stopped ->
            [0] {""}
           *[other] { HAS($stopped) ->
                [yes] , из них { $stopped } гасит броня
               *[no] {" "}до вычета брони
            }
        }
    }
gun-dice = { $ship }, { TERM("action", $weapon) }: 🎲 { $faces } — цель стоит { TERM("heading", $aspect) }, пятёрка даёт { $from_five }, шестёрка { $from_six }
crew-endangered = 🔥 На { PRE($ship) } пожар{ $players ->
        [yes] , по палубе летят осколки
       *[no] : в следующем раунде у экипажа на куб меньше
    }
ship-sunk = ☠️ { $ship } идёт ко дну{ $ours ->
        [yes] . Судьбу экипажа решает мастер
       *[no] {""}
    }
ship-assessed = 🔭 { $actor } оценивает { ACC($ship) }: { $learnt }
hull-figures = корпус { $hp }/{ $max_hp }
armour-figures = броня { $armour }, { VALUE("shell", $shell) }
store-figures = топливо { $fuel }, боеприпасы { $ammo }, торпеды { $torpedoes }

save = { $name } { $face }
saves-rolled = 🛟 Спас-броски: { $saves }
in-peril = 🆘 { $names } { $overboard ->
        [yes] за бортом: никаких приказов, пока не спасут
       *[no] в беде: на куб меньше и −1 ХП в конце раунда, если не спасут
    }
help-given = 🤝 { $rescue ->
        [yes] Экипаж спасает { ACC($target) }
       *[no] Экипаж помогает { DAT($target) }: +1 успех
    }
help-open = 👉 Отдать помощь другому { GENDER($names) ->
        [many] могут
       *[other] может
    } { $names }: кнопкой на карточке или через /assist
die-regained = 🎲 { DAT($actor) } возвращается куб: { $face }
peril-struck = 🩸 { $names } { GENDER($names) ->
        [many] теряют по
       *[other] теряет
    } 1 ХП от огня и осколков

## The card and the sheet

range-line = 📏 Дистанция: { VALUE("range", $range) }
aspect-badge = { TERM("heading", $aspect) }
role-badge = { VALUE("role", $role) }
peril-badge = 🆘 { $overboard ->
        [yes] за бортом
       *[no] в беде
    }
help-badge = 🤝 +{ $successes }
help-button = { $rescue ->
        [yes] 🛟 Спасти { ACC($target) }{ HAS($abandoned) ->
            [yes] {" "}вместо { GEN($abandoned) }
           *[no] {""}
        }
       *[no] 🤝 Успех { DAT($target) }{ HAS($abandoned) ->
            [yes] {" "}вместо спасения { GEN($abandoned) }
           *[no] {""}
        }
    }
unassessed-line = Остальное откроет оценка противника.
bearing-line = <b>{ CAP(TERM("heading", $aspect)) }</b>: орудий { $guns }; урон от пятёрки { $from_five }, от шестёрки { $from_six }; { $closes ->
        [0] не сближается
        [1] сближается без форсажа
       *[other] сближается
    }, { $opens ->
        [0] не удаляется
        [1] удаляется без форсажа
       *[other] удаляется
    }

## Commands, questions and refusals

menu-ship = Добавить корабль
menu-assist = Отдать помощь со спас-бросков
step-add-ship = добавление корабля
step-assign-help = помощь экипажа
usage-ship =
    Корабль отряда: <code>/ship Кент хп=30 броня=2 топливо=3 боеприпасы=3</code>
    Вражеский: <code>/ship Токива сторона=враг кубы=4</code>
usage-assist = Кого спасти или кому дать успех: <code>/assist Том</code>

question-contradiction = Эти приказы мешают друг другу: за раунд у корабля один разворот, один ход по новому курсу и одна смена снарядов. Что оставить?
question-over-price = На всё сразу выпавшего не хватает. Выберите, что оставить, или напишите заново.

refusal-ship-needs-name = Сначала название корабля: <code>/ship Кент хп=30 броня=2</code>
refusal-bad-aspect-row = «{ $value }» — не строка курса. Нужны пять чисел через «/»: орудия (до { $limit }), урон от пятёрки, урон от шестёрки, сближение и удаление (0 — нельзя, 1 — без форсажа, 2 — как угодно). Например: <code>борт=9/1/2/0/2</code>
refusal-one-party-ship = У отряда уже есть корабль — { $name }. Вражескому допишите <code>сторона=враг</code>, а чтобы заменить свой, сначала <code>/kick { $name }</code>.
refusal-no-party-ship = Для морского боя отряду нужен корабль: <code>/ship Кент</code>. Для боя на суше назовите врагов: <code>/fight Гоблин</code>
refusal-ship-in-land-fight = Идёт бой на суше, кораблю в него не войти. Сначала закончите его: /endfight
refusal-crew-gives-orders = { INS($name) } управляет экипаж. Отдайте приказ за капитана или моряка: <code>/order Грей: залп</code>
refusal-overboard = { $name } за бортом и не может действовать. Спасти может помощь со спас-бросков или мастер: <code>/assist { $name }</code>
refusal-no-retreat-at-sea = С корабля поодиночке не уйти. Увести всех может капитан, с дальней дистанции: <code>удаляться на форсаже, выход из боя</code>
refusal-not-for-ships = { $name } — корабль, ему доступны только морские приказы: <code>/order { $name }: носом, сближаться, залп</code>
refusal-not-your-role = { CAP($order) } — такой приказ отдаёт { HAS($other) ->
        [yes] капитан или { VALUE("role", $other) }
       *[no] только капитан
    }. { $role ->
        [sailor] Моряк стреляет и меняет снаряды.
        [psychic] Экстрасенс оценивает противника.
       *[captain] Выберите другой приказ.
    }{ $leaving ->
        [yes] {" "}Поодиночке с корабля не уйти.
       *[no] {""}
    }
refusal-nothing-to-assess = Врагу оценивать нечего: корабль отряда и так на виду. Выберите другой приказ.
refusal-too-near-to-leave = Выйти из боя можно только с дальней дистанции. Сначала оторвитесь: <code>удаляться на форсаже</code>
refusal-out-of-stores = { CAP($order) }: { doomsday-no-store }. Выберите другой приказ.
refusal-not-an-enemy-ship = { $name } — не цель для корабля. Против вас в бою: { $ships }.
refusal-help-needs-six = Помощью распоряжаются те, у кого в этом раунде на спас-броске выпала шестёрка. Попросите их или мастера.
refusal-help-whom = Помочь можно тому, кто в беде, капитану или моряку. Назовите одного: { $names }.
refusal-no-help = Свободной помощи сейчас нет. Её дают каждые две шестёрки на спас-бросках в морском бою.
refusal-no-secondary-guns = На корабле «{ $name }» нет вспомогательного калибра.
side-arms-line = Вспомогательный калибр: { $secondary ->
        [0] нет
       *[other] { $secondary }к6, { $range ->
            [long] на любой дистанции
            [medium] на средней и ближней
           *[short] только на ближней
        }
    } · торпеды: { $torpedo_dice }к6
idle-fixed-damage = задан «урон», а с ним кубы не бросают
idle-only-on-land = с корабля поодиночке не отступают
idle-only-at-sea = дистанция есть только в морском бою
