### Bags, the party's store and loot.

lot = { plain-lot }
plain-lot = { $thing }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }
rule-bags = who changes bags: the players (in public view) or the GM alone
rule-shop = players buy, sell and spend experience themselves, at the catalogue's prices

refusal-bad-count = The count in “{ $text }” must be a whole number from 1 to { $limit }. To remove a thing, put a minus before it: <code>/bag -medkit x2</code>
refusal-dice-are-for-loot = “{ $text }” has dice for a count. Roll them with /r and write the number; I roll only an enemy's loot.
refusal-bad-thing = “{ $text }” will not do as a name: { $why ->
        [name-too-long] it is longer than { $limit } characters
        [name-with-mark] it has a “{ $mark }”
       *[other] it has no letters
    }. Write things like this: <code>medkit x2, 15 crowns</code>
refusal-too-many-things = That is too many: “{ $thing }” stops at { $limit }.
refusal-bag-full = There is no room: a bag and the party's store each hold { $limit } different things.
refusal-lacks-thing = { HAS($name) ->
        [yes] { $name }
       *[no] The party
    } { HAS($has) ->
        [yes] has only { $has }, and this takes { $lot }
       *[no] lacks this: { $lot }
    }. Nothing has changed. /bag shows what there is.
refusal-which-of-things = Which is “{ $word }”? There are { $options }. Please name it in full.
refusal-bag-needs-sign = I do not know what “{ $text }” is: it is no character, and a thing needs a plus or a minus: <code>/bag +medkit x2, -rope</code>
refusal-sign-alone = A plus or a minus needs a thing after it: <code>/bag +medkit x3, -rope</code>
refusal-not-your-bag = { $name } is not yours, and only its player or the GM changes its bag. To give your own things: /give
refusal-give-to-whom = To whom? Name a character or the party: <code>/give Tom medkit</code>
refusal-gm-gives-from-store = The GM gives from the party's store, which lacks this: { $lots }. To grant a new thing: <code>/bag Tom +medkit</code>. To move one: <code>/give Tom medkit from Mary</code>
refusal-whose-bag = Whose bag? <code>/bag Mary +medkit</code> or <code>/bag party +medkit</code>
refusal-bag-is-secret = The GM can see what { $name } carries in the private chat with me.
refusal-bags-are-the-gms = At this table only the GM changes bags. Please ask them.
refusal-only-from-gm = { CAP($lot) } is no plain thing: it comes from the GM, loot or the shop. Nothing has changed.
refusal-gives-to-self = It is there already. Name who gets it: <code>/give Tom medkit</code>. To take from the party: <code>/give Mary medkit from party</code>
refusal-give-no-minus = One can only give what one has, so leave out the minus: <code>/give Tom medkit x2</code>
refusal-dead-take-nothing = { $name } is dead, and has no use for things.
refusal-loot-is-gone = That has been taken.
refusal-no-loot = No loot is waiting. The fallen leave it: <code>/set Goblin loot=key, 15 crowns</code>
refusal-thing-is-gone = That is no longer there. /bag shows what is.
refusal-shop-is-closed = The shop is closed: it opens between fights, by a house rule.
refusal-deal-is-gone = That deal is no longer possible. Open the shop again: /bag

menu-bag = Your bag and the party's store
menu-give = Give a thing or money
menu-loot = Loot that is waiting
usage-bag = To add and remove: <code>/bag +medkit x3, -rope</code>. The GM first names a character or <code>party</code>.
usage-give = To whom, and what: <code>/give Tom medkit x2</code>, <code>/give party 15 crowns</code>. From the store: <code>/give Mary medkit from party</code>
step-change-bag = /bag
step-give-things = the giving of things
step-take-loot = the sharing of loot
step-leave-loot = the leaving of loot
undo-fell-short = Some of those things have changed hands since, and stay where they are. Check the bags: /bag

bag-shown = { HAS($name) ->
        [yes] 🎒 <b>{ $name }</b>
       *[no] 📦 <b>The party</b>
    }: { HAS($lots) ->
        [yes] { $lots }
       *[no] empty
    }
bag-on-sheet = 🎒 { $lots }
loot-on-sheet = 💰 Loot: { $loot }
bag-changed = { HAS($name) ->
        [yes] 🎒 { $name }
       *[no] 📦 The party
    }{ HAS($reason) ->
        [yes] {" "}({ $reason })
       *[no] {""}
    }: { $changes }
lot-change = { $added ->
        [yes] +{ $lot }
       *[no] −{ $lot }
    }{ HAS($left) ->
        [yes] {" "}({ $left } { $added ->
            [yes] in all
           *[no] left
        })
       *[no] {""}
    }
things-given = 🤝 { HAS($actor) ->
        [yes] { $actor } → { HAS($target) ->
            [yes] { $target }
           *[no] the party's store
        }
       *[no] The party's store → { $target }
    }: { $lots }

loot-offered =
    💰 <b>Up for taking</b>{ HAS($names) ->
        [yes] {" "}({ $names })
       *[no] {""}
    }: { $lots }{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }
loot-taken = { COUNT($names) ->
        [0] 📦 To the party's store: { $lots }
        [1] 🎒 { $names } takes { $lots }
       *[other] 🎒 { $names } split it, and each gets { $lots }
    }
loot-left = The rest is left lying.
button-loot = 💰 Loot
button-loot-take = Take: { $lot }
button-loot-one = Just one
button-loot-split = Split evenly
button-loot-all = Take it all
button-loot-store = All to the party
button-abandon = Leave it (GM)

button-bag = 🎒 Bag
button-hand = Give or drop
button-fetch = Take from the party
button-hand-store = The party's store
button-hand-drop = Drop it
hand-what = { $name }: what to give or drop?
fetch-what = { $name }: what to take from the party?
hand-how-many = There is { $lot }. How many?
hand-to-whom = { CAP($lot) }: to whom?

button-shop = 🛒 Shop
button-shop-buy = Buy
button-shop-sell = Sell
button-shop-mend = Mend
button-shop-learn = Spend experience
shop-opened = Players buy, sell and spend experience themselves between fights.
shop-front =
    🛒 <b>{ $name }</b> is at the shop. XP: { $xp }{ HAS($lots) ->
        [yes] . Carrying: { $lots }
       *[no] {""}
    }.
    { $empty ->
        [yes] Nothing is affordable yet.
       *[no] The buttons show what is affordable.
    } All the prices: /catalog
bags-rewound = Bags and loot are back as they were then, too: /bag
