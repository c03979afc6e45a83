### Bags, the party's store and loot.

lot = { plain-lot }
# Money is counted aloud: «15 крон».
plain-lot = { MEANING("money", $thing) ->
        [krona] { $count } { $count ->
            [one] крона
            [few] кроны
           *[many] крон
        }
        [moneta] { $count } { $count ->
            [one] монета
            [few] монеты
           *[many] монет
        }
        [zolotoy] { $count } { $count ->
            [one] золотой
           *[many] золотых
        }
        [serebryany] { $count } { $count ->
            [one] серебряный
           *[many] серебряных
        }
        [medyak] { $count } { $count ->
            [one] медяк
            [few] медяка
           *[many] медяков
        }
        [kredit] { $count } { $count ->
            [one] кредит
            [few] кредита
           *[many] кредитов
        }
        [rubl] { $count } { $count ->
            [one] рубль
            [few] рубля
           *[many] рублей
        }
        [dollar] { $count } { $count ->
            [one] доллар
            [few] доллара
           *[many] долларов
        }
       *[none] { $thing }{ $count ->
            [1] {""}
           *[other] {" "}×{ $count }
        }
    }
rule-bags = кто меняет сумки: игроки (у всех на виду) или только мастер
rule-shop = игроки сами покупают, продают и тратят опыт по ценам каталога

refusal-bad-count = В «{ $text }» количество должно быть целым, от 1 до { $limit }. Убрать вещь — минус перед ней: <code>/bag -аптечка x2</code>
refusal-dice-are-for-loot = В «{ $text }» вместо количества кубы. Бросьте их командой /r и впишите число; сам я бросаю только добычу врага.
refusal-bad-thing = «{ $text }» не годится в названия: { $why ->
        [name-too-long] оно длиннее { $limit } знаков
        [name-with-mark] в нём знак «{ $mark }»
       *[other] в нём нет букв
    }. Вещи пишутся так: <code>аптечка x2, 15 крон</code>
refusal-too-many-things = Столько не унести: «{ $thing }» — не больше { $limit }.
refusal-bag-full = Места нет: в сумку и в запас отряда входит по { $limit } разных вещей.
refusal-lacks-thing = У { HAS($name) ->
        [yes] { GEN($name) }
       *[no] отряда
    } нет { HAS($has) ->
        [yes] столько: нужно { $lot }, а есть { $has }
       *[no] такого: { $lot }
    }. Ничего не изменилось. Что есть, покажет /bag
refusal-which-of-things = «{ $word }» — это что именно? Есть { $options }. Назовите точнее.
refusal-bag-needs-sign = Не знаю, что такое «{ $text }»: такого персонажа нет, а перед вещью нужен плюс или минус: <code>/bag +аптечка x2, -верёвка</code>
refusal-sign-alone = После плюса или минуса нужна вещь: <code>/bag +аптечка x3, -верёвка</code>
refusal-not-your-bag = Сумка { GEN($name) } — не ваша, её меняет хозяин или мастер. Отдать своё: /give
refusal-give-to-whom = Кому отдать? Назовите персонажа или отряд: <code>/give Артём аптечка</code>
refusal-gm-gives-from-store = Мастер отдаёт из запаса отряда, а там нет такого: { $lots }. Выдать новое: <code>/bag Артём +аптечка</code>. Переложить: <code>/give Артём аптечка от Маши</code>
refusal-whose-bag = Чья это сумка? <code>/bag Маша +аптечка</code> или <code>/bag отряд +аптечка</code>
refusal-bag-is-secret = Что у { GEN($name) } при себе, мастер может посмотреть в личном чате со мной.
refusal-bags-are-the-gms = За этим столом сумки меняет только мастер. Попросите его.
refusal-only-from-gm = { CAP($lot) } — не простая вещь: такое дают мастер, добыча или магазин. Ничего не изменилось.
refusal-gives-to-self = Вещь и так там. Назовите, кому её отдать: <code>/give Артём аптечка</code>. Взять у отряда: <code>/give Маша аптечка из отряда</code>
refusal-give-no-minus = Отдать можно только то, что есть, поэтому без минуса: <code>/give Артём аптечка x2</code>
refusal-dead-take-nothing = { GEN($name) } нет в живых, вещи { GENDER($name) ->
        [female] ей
        [many] им
       *[male] ему
    } уже не нужны.
refusal-loot-is-gone = Это уже забрали.
refusal-no-loot = Неразобранной добычи нет. Её оставляют павшие: <code>/set Гоблин добыча=ключ, 15 крон</code>
refusal-thing-is-gone = Этой вещи там уже нет. Что есть, покажет /bag
refusal-shop-is-closed = Магазин сейчас закрыт: он работает вне боя и по правилу стола.
refusal-deal-is-gone = Эта сделка уже невозможна. Откройте магазин заново: /bag

menu-bag = Сумка и запас отряда
menu-give = Отдать вещь или деньги
menu-loot = Неразобранная добыча
usage-bag = Положить и убрать: <code>/bag +аптечка x3, -верёвка</code>. Мастер сначала называет персонажа или <code>отряд</code>.
usage-give = Кому и что: <code>/give Артём аптечка x2</code>, <code>/give отряд 15 крон</code>. Из запаса: <code>/give Маша аптечка из отряда</code>
step-change-bag = команда /bag
step-give-things = передача вещей
step-take-loot = раздача добычи
step-leave-loot = отказ от добычи
undo-fell-short = Часть вещей с тех пор сменила хозяина и осталась у него. Проверьте сумки: /bag

bag-shown = { HAS($name) ->
        [yes] 🎒 <b>{ $name }</b>
       *[no] 📦 <b>Отряд</b>
    }: { HAS($lots) ->
        [yes] { $lots }
       *[no] пусто
    }
bag-on-sheet = 🎒 { $lots }
loot-on-sheet = 💰 Добыча: { $loot }
bag-changed = { HAS($name) ->
        [yes] 🎒 { $name }
       *[no] 📦 Отряд
    }{ HAS($reason) ->
        [yes] {" "}({ $reason })
       *[no] {""}
    }: { $changes }
lot-change = { $added ->
        [yes] +{ $lot }
       *[no] −{ $lot }
    }{ HAS($left) ->
        [yes] {" "}({ $added ->
            [yes] всего
           *[no] осталось
        } { $left })
       *[no] {""}
    }
things-given = 🤝 { HAS($actor) ->
        [yes] { $actor } → { HAS($target) ->
            [yes] { $target }
           *[no] запас отряда
        }
       *[no] Запас отряда → { $target }
    }: { $lots }

loot-offered =
    💰 <b>Можно подобрать</b>{ HAS($names) ->
        [yes] {" "}({ $names })
       *[no] {""}
    }: { $lots }{ $more ->
        [0] {""}
       *[other] {" "}и ещё { $more }
    }
loot-taken = { COUNT($names) ->
        [0] 📦 В запас отряда: { $lots }
        [1] 🎒 { $names } { GENDER($names) ->
            [many] берут
           *[other] берёт
        }: { $lots }
       *[other] 🎒 { $names } делят поровну, каждому: { $lots }
    }
loot-left = Остальное так и осталось лежать.
button-loot = 💰 Добыча
button-loot-take = Взять: { $lot }
button-loot-one = Одну штуку
button-loot-split = Поровну
button-loot-all = Забрать всё
button-loot-store = Всё отряду
button-abandon = Оставить лежать (мастер)

button-bag = 🎒 Сумка
button-hand = Отдать или выбросить
button-fetch = Взять у отряда
button-hand-store = В запас отряда
button-hand-drop = Выбросить
hand-what = { $name }: что отдать или выбросить?
fetch-what = { $name }: что взять у отряда?
hand-how-many = Есть { $lot }. Сколько?
hand-to-whom = { CAP($lot) } — кому?

button-shop = 🛒 Магазин
button-shop-buy = Купить
button-shop-sell = Продать
button-shop-mend = Починить
button-shop-learn = Потратить опыт
shop-opened = Игроки сами покупают, продают и тратят опыт, пока нет боя.
shop-front =
    🛒 <b>{ $name }</b> в магазине. Опыт: { $xp }{ HAS($lots) ->
        [yes] . При себе: { $lots }
       *[no] {""}
    }.
    { $empty ->
        [yes] Пока ничего не по карману.
       *[no] На кнопках — то, что по карману.
    } Все цены: /catalog
bags-rewound = Сумки и добыча тоже вернулись к тому моменту: /bag
