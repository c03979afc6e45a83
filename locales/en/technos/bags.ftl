### The bag and the shop.

lot = { $thing ->
        [credits] { $count } { $count ->
            [one] credit
           *[other] credits
        }
        [crowns] { $count } { $count ->
            [one] crown
           *[other] crowns
        }
        [aura] { $count } aura
       *[other] { plain-lot }
    }
ware = { $thing }: { $price }
lesson = { $characteristic ->
        [yes] { KEY($thing) } +1
       *[no] { $thing }
    }
refusal-implant-stays = “{ $item }” is an implant. Only the GM can take it out.
refusal-gear-in-use = “{ $item }” is in use. In a fight one can give or drop only what is neither worn nor held.
refusal-list-prices-only = The shop has the catalogue's prices. Only the GM sets another.
refusal-shop-in-fight = The shop opens after the fight.
