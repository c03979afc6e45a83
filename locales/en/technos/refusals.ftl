## Orders

refusal-out-cold = { $name } is unconscious and cannot act. Someone can help: “I heal { $name }”.
refusal-no-actions-left = { $name } has too few actions for all that{ HAS($actions) ->
        [yes] : { $actions }
       *[no] {""}
    }. A move, each attack, a change of weapon and getting up take one each. Leave something out.
refusal-bad-repeat = It cannot be done that many times. Write, say, “I attack twice”.
refusal-one-target = The { TERM("action", $action) } needs one target. Name it, or list several by name.
refusal-target-absent = { $target } is not with you, or is out of the fight. Choose another target: /status
refusal-target-down = { $target } is down already. Choose another target.
refusal-attacks-self = You cannot attack yourself. Name an opponent.
technos-hexes = { $distance } { $distance ->
        [one] hex
       *[other] hexes
    }
technos-length = { $length } { $length ->
        [one] hex
       *[other] hexes
    }
still-too-far = Even after the move, from { $end }, { $target } is too far. Pick a nearer target, or declare the move alone.
still-out-of-sight = From { $end } a wall hides { $target }. Pick another target, or declare the move alone.
still-too-close = Even on { $end }, { $target } is too close to shoot. Name a hex farther off, or strike instead.
refusal-not-adjacent = { HAS($end) ->
    [yes] { still-too-far }
   *[no] { $target } would be { technos-hexes } away, and a blow reaches only the next hex. Close in first: “I move to { $target } and attack”. { $can_shoot ->
        [yes] Or draw a ranged weapon: “I shoot { $target }”.
       *[no] If one turn is not enough, just move.
    }
}
refusal-too-close-to-shoot = { HAS($end) ->
    [yes] { still-too-close }
   *[no] { $target } is adjacent, too close for a shot. Attack, or get away first: “I retreat and shoot”.
}
refusal-nothing-to-shoot-with = { $name } has no working ranged weapon. Close in and attack; the GM gives weapons with /item
refusal-out-of-sight = { HAS($end) ->
    [yes] { still-out-of-sight }
   *[no] { $target } is behind a wall. First move to a hex with a view: /map
}
refusal-beyond-range = { HAS($end) ->
    [yes] { still-too-far }
   *[no] { $target } is { technos-hexes } away, and { $thing } { HAS($range) ->
        [yes] reaches { $range }
       *[no] does not reach so far
    }. Move closer first.
}
refusal-no-such-weapon = { $name } has no weapon called { $word }. The sheet lists what there is: /sheet
refusal-item-broken = { $item } is broken. Use something else; the GM can mend it at half price: <code>/mend { $name } { $item }</code>
refusal-item-disabled = { $item } is knocked out. It needs a repair first: “I repair { $item }”.
refusal-not-in-hand = { $item } is not in hand. First: “I draw { $item }”.
refusal-already-in-hand = { $word } is in hand already. Leave that out of your orders.
refusal-which-weapon = { HAS($items) ->
        [yes] Which one? The spares are { $items }. Write “I draw” and its name.
       *[no] Name a working spare weapon of { $name }’s: /sheet
    }
refusal-which-spell = { HAS($spells) ->
        [yes] Which spell? { $name } knows { $spells }. Name it and its target.
       *[no] { $name } has no such spell. The GM gives spells with /spell
    }
refusal-spell-lost = { $spell } is lost until the fight ends, after a cast of 1. Choose another action.
refusal-no-energy = There is not enough energy for { $spell }{ HAS($cost) ->
        [yes] : it costs { $cost }, and { $store } would be left
       *[no] {""}
    }. Energy comes back each round, and between fights with the GM’s ⭐. Choose another action for now.
refusal-ward-is-a-reaction = { $spell } is cast in answer to an attack. Put it among your defences: <code>/set defences=spell, dodge, block</code>
refusal-magic-on-machine = { $target } is a machine, and magic will not heal it. Try “I repair { $target }”.
refusal-no-drained-runes = { $target } has no run-down rune. Name someone who has.
refusal-cannot-recharge = Runes are recharged by magic, and { $name } knows no such spell. The GM gives spells with /spell
refusal-nothing-to-heal = { $target } is unhurt. Name someone who needs help.
refusal-nothing-to-repair = { $target } has nothing to repair: that is for damaged machines and knocked-out gear. { $machine ->
        [yes] Name someone who needs help.
       *[no] For the living: “I heal { $target }”.
    }
refusal-arcans-do-not-repair = Only Technos repair machines, and { $name } is an Arcan. Ask an ally.
refusal-too-far-to-treat = { HAS($end) ->
    [yes] { still-too-far }
   *[no] { $target } is { technos-hexes } away, and help reaches only the next hex. Try “I move to { $target } and heal”.
}
refusal-lying-down = { $name } is prone. First: “I get up”.
refusal-no-cover = There is no cover at { $cell }. Stand on or beside a hex of cover, or by a wall: /map
refusal-faces-self = There is nothing to face: that is your own hex, or the edge of the field. Name an opponent or another hex.
refusal-where-to = Where to? Name a hex or a character: “{ TERM("action", $action) } to C4”.
refusal-already-there = { $name } is at { $cell } already. Choose another hex: /map
refusal-no-way = The way to { $place } is blocked. Choose another hex, or a jump: /map
refusal-too-far = The way to { $cell } is { technos-length }, and a { TERM("action", $action) } covers { $reach }. Choose a nearer hex, or write “I move to { $cell }” and the bot will pick a step or a run.
refusal-too-far-to-charge = The way to { $place } is { technos-length }, and a charge covers { $reach }. Step or run closer first, or write “I move to { $place }”.
refusal-no-run-up = { $target } is adjacent, so there is no room to charge. Just attack.
refusal-no-straight-line = A charge needs a clear straight line, and there is none to { $place }. Take a step first, or write “I move to { $place }”: /map
refusal-hemmed-in = { $name } has nowhere to go: every hex around is taken. Jump, or fight.
refusal-cannot-jump-there = { $cell } is no place to jump to. A jump goes straight over one hex, or two just after a run, and never over a wall.{ HAS($cells) ->
        [yes] {" "}You can reach { $cells }.
       *[no] {" "}Choose another move.
    }
refusal-no-landing = There is nowhere to land nearer to { $target }. Name a hex, or choose another move.
refusal-no-special-move = { $name } has no special move: gear and skills give them. That leaves a step, run, charge, escape or jump.
refusal-only-in-a-fight = { $fight ->
        [yes] { $name } is not in the fight; the GM can change that: <code>/fight { $name }</code>.
       *[no] There is no fight; the GM starts one with /fight.
    } For now you can heal, repair and roll checks: /check
refusal-post-is-played = That post has been played, and an edit brings no new dice. Write a new one to try again.
refusal-needs-rest = { $name } has used this scene’s actions. The GM’s next ⭐ brings new ones.

## Sheets

refusal-name-first = Start with the character’s name.
    { TERM("usage", $command) }
refusal-thing-needed = Say what, after the character’s name.
    { TERM("usage", $command) }
refusal-no-keys-here = This command takes no key=value settings.
    { TERM("usage", $command) }
refusal-not-in-catalogue = The catalogue has no “{ $word }”; see <code>/catalog { VALUE("catalog", $section) }</code>. The GM makes a new one by giving its figures: { $section ->
        [spell] <code>/spell Ray { $word } type=attack damage=4 cost=5</code>
        [skill] <code>/skill Ray { $word } dodge=10</code>
        [injury] <code>/injury Ray { $word } to_hit=-10</code>
        [rune] <code>/rune Ray Sword: { $word } damage=2</code>
       *[item] <code>/item Ray { $word } type=melee damage=4</code>
    }
refusal-nothing-in-catalog = The catalogue has no such thing. The whole list: /catalog
refusal-which-thing = “{ $word }” fits { $options }. Write the whole name.
refusal-not-owned = { $name } has no “{ $word }”. { HAS($things) ->
        [yes] There is: { $things }.
       *[no] See the sheet: /sheet
    }
refusal-item-then-rune = Name the item, then the rune: <code>/rune { $name } Sword: Flame rune</code>.{ HAS($things) ->
        [yes] {" "}There is: { $things }.
       *[no] {""}
    }
refusal-weapon-without-type = Say what it is: <code>/item { $name } { $item } type=melee damage=4</code>. Other types: ranged, shield, armour, implant, thing.
refusal-other-faction = { $thing } is for { VALUE("faction", $faction) } alone, and { $name } is of the other side. Choose something else: /catalog
refusal-implant-without-slot = The implant { $item } needs a slot, such as <code>slot=eyes</code>. The slots are brain, skin, heart, eyes, legs, arms, muscles, lungs and bones.
refusal-slot-taken = { $name }’s { VALUE("slot", $slot) } slot holds { $item }. Take that out first: <code>/item { $name } -{ $item }</code>
refusal-rune-in-implant = Runes go in weapons and gear, not in implants. Choose another item.
refusal-same-rune = { $item } has { $rune } already, and no rune goes in twice. Choose another rune or item.
refusal-already-known = { $thing } is on { $name }’s sheet already. Choose another: /catalog
refusal-always-in-use = { $item } works as it is. Name only weapons, a shield and armour.
refusal-does-not-fit = { $things } do not go together: there are two hands, one shield and one armour. Leave one out.
refusal-equip-in-fight = In a fight, changing weapons is an action. Post “I draw the sword” or “I switch to the bow”.

## Checks

refusal-which-characteristic = Name a characteristic: strength, agility, endurance, might, energy, knowledge or character.
    { TERM("usage", $command) }
refusal-one-check-at-a-time = Give one characteristic and one difficulty.
    { TERM("usage", $command) }
refusal-gm-gives-bonus = Only the GM adds a bonus. Roll without it, or name an item or a skill of yours.
refusal-test-takes-no-gear = I cannot place “{ $word }”: a test counts the characteristic alone. With an item or a skill, use /check
refusal-no-such-aid = I find no item or skill “{ $word }” on the sheet of { $names }. Leave the word out, or see /sheet
refusal-aid-does-not-suit = “{ $thing }” helps only in these checks: { VALUE("suits", $suits) }. Leave the word out, or choose another check.
refusal-suits-needs-check = The key “{ KEY("suits") }” of “{ $thing }” does nothing without a bonus. Add one, such as <code>check=15</code>
refusal-other-lore = Only { VALUE("faction", $faction) } use Knowledge for that, and { $name } is of the other side. The GM can call a plain knowledge check.
refusal-contest-of-two = Give two characters and a characteristic, with no difficulty: <code>/contest Ray Kira strength</code>
refusal-contest-is-the-gms = A player may challenge only another player’s character. Ask the GM for other contests.

## Experience and money

refusal-not-enough-xp = An advance costs { $cost } XP, and { $name } has { $xp }. The GM gives it with /xp
refusal-nothing-to-learn = “{ $word }” is no characteristic, and the catalogue has no such skill or spell. The list: /catalog
refusal-cannot-pay = { $name } cannot pay { $price }.{ HAS($purse) ->
        [yes] {" "}In the purse: { $purse }.
       *[no] {""}
    } The GM gives money: <code>/set { $name } { KEY($key) }=+500</code>
refusal-purse-full = A purse holds at most { $limit }. Change some for aura: /exchange
refusal-no-price = { $thing } has no price. Name the sum: <code>/{ $command } { $name } { $thing } price=100</code>
refusal-not-broken = { $item } is not broken{ $disabled ->
        [yes] {" "}but knocked out. It needs a repair: “I repair { $item }”.
       *[no] . The sheet shows what is: /sheet
    }
refusal-how-to-exchange = Money changes only through aura, at { $rate } to one and with no fractions: <code>/exchange Ray 2 aura to credits</code> or <code>/exchange Ray { $rate } crowns to aura</code>
