### Bags, the party's store and loot.

lot = { $thing }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }
rule-bags = who changes bags: the players (in public view) or the GM alone
rule-shop = players buy, sell and spend experience themselves, at the catalogue's prices

refusal-bad-count = The count in “{ $text }” must be a whole number from 1 to { $limit }. To remove a thing, put a minus before it: <code>/bag -medkit x2</code>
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
