### Bags, the party's store and loot.

lot = { $thing }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }
rule-bags = кто меняет сумки: игроки (у всех на виду) или только мастер
rule-shop = игроки сами покупают, продают и тратят опыт по ценам каталога

refusal-bad-count = В «{ $text }» количество должно быть целым, от 1 до { $limit }. Убрать вещь — минус перед ней: <code>/bag -аптечка x2</code>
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
