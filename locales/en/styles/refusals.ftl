question-one-manoeuvre = A turn has only one manoeuvre. Which one?
question-too-distant = That is out of reach from here. What instead?
question-target-of-blow = At whom?
question-where-to = Where to? You can also name a cell: “walk to C4”.

refusal-outside-fight = { $fight ->
        [yes] { $actor } is not in the fight. The GM can see to that: <code>/fight { $actor }</code>
       *[no] Manoeuvres are for fights. The GM starts one with /fight
    }
refusal-is-out = { $actor } is down and cannot act. The GM can change that: <code>/set { $actor } hp=5</code>
refusal-one-manoeuvre = A turn has only one manoeuvre. Choose one; running up and striking is a “charge”.
refusal-exhausted = { $actor } is too exhausted for a { TERM("action", $manoeuvre) }. The weak strike and the weak block remain.
refusal-no-shield = { $actor } has nothing to block with. Dodge, parry, or risk an arm with a “weak block”.
refusal-spares-limbs = { $actor } has nothing to block with and spares their limbs. To risk one, write “I block with my arm”.
refusal-no-ranged-weapon = { $actor } has nothing to shoot with. Choose a strike, or ask the GM: <code>/set { $actor } range=10</code>
refusal-not-taught = { $actor } does not know “{ $manoeuvre }”. See /manoeuvres
refusal-engaged = { $target } is adjacent, so you cannot simply leave. “Flee” first.
refusal-not-alone = Strike and leap needs a lone adjacent opponent. Choose another strike: /manoeuvres
refusal-too-many-targets = { CAP(TERM("action", $manoeuvre)) }: { $limit ->
        [1] it takes one target only. A wide strike or a flurry takes several.
       *[other] it takes at most { $limit } targets. Name fewer.
    }
refusal-not-in-a-row = { CAP(TERM("action", $manoeuvre)) } covers at most { $limit } cells in a row, and these targets stand farther apart. Name one: its neighbours are hit anyway.
refusal-aimed-at-self = { $actor } cannot be the target. Name another.
refusal-no-target = There is no enemy on the field to attack.
refusal-nobody-there = Nobody is on { $cell }. Name the target, or check the map: /map
refusal-target-absent = { $target } is not in the fight. Choose someone on the map: /map
refusal-target-down = { $target } is already down. Choose another target.
refusal-out-of-reach = { $target } is { $distance } cells away, out of a blow's reach. Walk up, or “charge” to run and strike in one turn.
refusal-out-of-range-shot = { $target } is { $distance } cells away, and the shot { HAS($limit) ->
        [yes] carries { $limit }
       *[no] falls short
    }. { $manoeuvre ->
        [moving_shot] Declare the move alone
       *[other] Come closer
    }{ $manoeuvre ->
        [far_shot] {""}
       *[other] {" "}or try a “far shot”
    }.
refusal-out-of-sight = A wall hides { $target }. { $manoeuvre ->
        [moving_shot] Declare the move alone
       *[other] Go round it
    } or choose another target: /map
refusal-charge-falls-short = { $target } is too far to reach and strike in one turn. Declare the move alone, and strike next round.
refusal-too-far = { $cell } is { $distance } steps away, and a { TERM("action", $manoeuvre) } gives { HAS($limit) ->
        [yes] { $limit }
       *[no] fewer
    }. Choose a nearer cell{ $manoeuvre ->
        [walk] , or run
       *[other] {""}
    }.
refusal-no-way = There is no way to { $cell }. Choose another cell: /map
refusal-already-there = { $actor } is already on { $cell }. Choose another cell, or “pass”.
refusal-already-beside = { $target } is already adjacent. There is no need to move: choose another manoeuvre.
refusal-nowhere-to-go = There is nowhere further to go. Name a cell or choose another manoeuvre: /map

refusal-unknown-manoeuvre = This table has no manoeuvre “{ $name }”. See /manoeuvres
refusal-manoeuvre-unnamed = Give the manoeuvre a name that is unlike any character's: <code>/manoeuvre Whirlwind damage=m + a/2</code>
refusal-manoeuvre-does-nothing = A manoeuvre needs damage, a guard or a move. For example: <code>/manoeuvre Whirlwind damage=m + a/2 difficulty=10</code>
refusal-manoeuvre-needs = “{ KEY($key) }” would do nothing here: { $needed ->
        [guard] “stops” belongs to a dodge or a parry, “strength” to a parry or a block. Add, say, <code>guard=parry</code>
       *[damage] the manoeuvre has no damage. Add, say, <code>damage=m + a/2</code>
    }
refusal-manoeuvre-clash = { $key ->
        [move] The only moves that go with damage are charge, free and leap. Choose one of them.
       *[other] “{ KEY($key) }” is a blow at adjacent cells and does not go with “{ KEY($other) }”. Keep one of the two.
    }
refusal-manoeuvre-is-common = “{ $name }” is open to everyone. Remove it altogether (<code>/manoeuvre { $name } remove</code>) or make it personal: <code>/manoeuvre { $name } personal=yes</code>
refusal-unreadable-formula = I cannot read the formula{ HAS($part) ->
        [yes] {" "}at “{ VALUE("damage", $part) }”
       *[no] {""}
    }. Add and subtract the rolls m, a and p, numbers and dice (up to { $dice }), multiply or divide them, and use brackets: <code>m×1.5 + a/2 + d6</code>
refusal-formula-too-long = A formula has at most { $limit } terms. Shorten it.
refusal-rolled-distance = A distance must be known before the roll, so it takes no dice. For example: <code>distance=Agility×2</code>
refusal-bad-attribute-roll = An attribute roll is dice and, if you like, a bonus; N is the attribute. For example: <code>dN</code>, <code>2d6</code> or <code>d6 + N/2</code>

refusal-weapon-unnamed = Give the weapon a name unlike any character's: <code>/weapon Ian Crossbow</code>
refusal-unknown-weapon = This table has no weapon “{ $name }”.{ HAS($weapons) ->
        [yes] {" "}It has: { $weapons }.
       *[no] {""}
    } The GM describes a new one: <code>/weapon { $name } range=0</code>, or with a range in cells if it shoots.
refusal-weapon-manoeuvre-unknown = The GM has no manoeuvre “{ $name }”, and the book's need no weapon. Describe it first: <code>/manoeuvre { $name } damage=m + a/2</code>
refusal-weapon-needs-range = “{ $name }” is a shot, and “{ $weapon }” has no range. Add one, such as <code>range=10</code>
refusal-manoeuvre-of-weapon = “{ $name }” comes with { HAS($weapon) ->
        [yes] “{ $weapon }”
       *[no] a weapon
    }. First take the weapon away or change its manoeuvres: /weapon
