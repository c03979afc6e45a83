### The bag and the shop.

lot = { $thing ->
        [credits] { $count } { $count ->
            [one] кредит
            [few] кредита
           *[many] кредитов
        }
        [crowns] { $count } { $count ->
            [one] крона
            [few] кроны
           *[many] крон
        }
        [aura] { $count } { $count ->
            [one] аура
            [few] ауры
           *[many] аур
        }
       *[other] { plain-lot }
    }
ware = { $thing } — { $price }
lesson = { $characteristic ->
        [yes] { KEY($thing) } +1
       *[no] { $thing }
    }
refusal-implant-stays = «{ $item }» — имплант. Извлечь его может только мастер.
refusal-gear-in-use = «{ $item }» сейчас в деле. В бою можно отдать или бросить только то, что не надето и не в руках.
refusal-list-prices-only = В магазине цены по каталогу. Другую назначает только мастер.
refusal-shop-in-fight = Магазин откроется после боя.
