## Words of the rules. A name that is not here, such as that of the GM's ability, stands as it is.

duel-word-teleport = teleport
duel-word-invisibility = invisibility
duel-word-seal = seal
duel-word-body = Body
duel-word-reaction = Reaction
duel-word-mind = Mind
duel-word-knowledge = Knowledge
duel-word-hands = bare hands
duel-word-blaster = blaster
duel-word-personal = personal weapon
duel-word-ally_weapon = ally’s weapon
duel-word-enemy_weapon = enemy’s weapon
duel-word-ally_blaster = ally’s blaster
duel-word-enemy_blaster = enemy’s blaster
duel-word-run_up = run-up
duel-word-battlizer = battlizer
duel-word-last_stand = last stand

## Orders and buttons

action-seize = seize the enemy’s weapon
order-seize = { action-seize }
action-surrender = surrender
action-blow = blow
action-shot = shot
action-back_off = back off
action-teleport = teleport
action-teleport_in = teleport closer
action-invisibility = invisibility
action-seal = seal
action-ability = ability
action-dodge = dodge
action-block = block
action-defend = defence
action-no_defence = no defence
action-battlizer_on = battlizer
action-battlizer_off = battlizer off
action-pass = pass

duel-with = { HAS($using) ->
    [yes] {" "}({ TERM("duel-word", $using) })
   *[no] {""}
}
order-blow = blow{ duel-with }
order-shot = shot{ duel-with }
order-back_off = { action-back_off }
order-teleport = { $using ->
    [closer] { action-teleport_in }
   *[other] { action-teleport }
}
order-teleport_in = { action-teleport_in }
order-invisibility = { action-invisibility }
order-seal = { action-seal }
order-ability = { HAS($using) ->
    [yes] { $using }
   *[no] { action-ability }
}
order-dodge = { action-dodge }
order-block = { action-block }
order-defend = { action-defend }
order-no_defence = { action-no_defence }
order-battlizer_on = { action-battlizer_on }
order-battlizer_off = { action-battlizer_off }
order-pass = { action-pass }

duel-odds = { $chance }{ HAS($at_best) ->
    [yes] –{ $at_best }
   *[no] {""}
}%
option-note = { $shows ->
    [strike] { duel-odds }, damage { $damage }
    [chance] { duel-odds }
    [threat] { $chance }% to be hit, damage { $damage }
    [threat_chance] { $chance }% to be hit
   *[cost] {""}
}{ $cost ->
    [0] {""}
   *[other] { $shows ->
        [cost] {""}
       *[other] ,{" "}
    }⚡{ $cost }
}

question-one-action = { $actor }, a turn has one action. Which?
question-which-defence = { $actor }, the defence comes before the reply. Which is it?
question-one-defence = { $actor }, only one defence counts. Which?
question-whose-weapon = { $actor }, whose weapon is it?
question-which-ability = { $actor }, which ability?

prompted = { $defending ->
    [yes] 🛡 { $member }, { $same ->
        [yes] defend yourself.
       *[no] <b>{ $actor }</b> defends.
    }
   *[no] 👉 { $member }, { $same ->
        [yes] your move.
       *[no] <b>{ $actor }</b> moves.
    }
}
move-stands = ➡️ { $actor } moves next: { $orders }
no-defence-helps = { $actor }, no defence meets a thing or a named move: press “pass”, or declare your attack now.
nothing-threatens = { $actor }, there is nothing to defend against: press “pass”, or declare your own attack at once.

## The summary

duel-attack = { $action ->
    [blow] ⚔️ { $actor } strikes { $target }{ duel-with }
    [shot] 🔫 { $actor } shoots at { $target }{ duel-with }
    [seal] 🔒 { $actor } lays the seal on { $target }
   *[ability] ✨ { $actor } uses { $using } on { $target }
}
duel-defence-held = { $defence ->
    [dodge] { $target } dodges
    [block] { $target } blocks
    [teleport] { $target } teleports clear
    [invisibility] { $target } vanishes
    [ability] { $defence_using } stops it
   *[no_defence] a miss
}
duel-defence-failed = { $defence ->
    [dodge] the dodge fails
    [block] the block gives way
    [teleport] the teleport comes too late
    [invisibility] invisibility does not help
    [ability] { $defence_using } does not stop it
   *[no_defence] no defence
}
attacked = { duel-attack }: { $hit ->
    [no] { duel-defence-held }
   *[yes] { duel-defence-failed }{ $wounds ->
        [no] {""}
       *[yes] { $damage ->
            [0] , but no damage is done
           *[other] , <b>{ $damage } damage</b>
        }
    }
}
turn-lost = ⏳ { $actor } { $passed ->
    [yes] passes
   *[no] hesitates and loses the turn
}
order-lapsed = ⚠️ { $actor }’s order lapses: it can no longer be carried out
backed-off = 👣 { $actor } backs off
teleported = 🌀 { $actor } teleports { $closer ->
    [yes] right up to the opponent
   *[no] away from the opponent
}
vanished = 👻 { $actor } vanishes: the opponent’s next attack has the minimum chance
duel-turns = { $turns } { $turns ->
    [one] turn
   *[other] turns
}
boost-badge = ⏫ { $ability }, { duel-turns }
boost-faded = ⏬ { $actor }: “{ $ability }” wears off
seal-laid = 🔒 { $target } has no abilities for { duel-turns }
seal-faded = 🔓 The seal on { $actor } fades
recovered = 💚 { $actor } uses { $ability }{ HAS($amount) ->
    [yes] : +{ $amount } HP
   *[no] {""}
}
battlizer-switched = 🦾 { $actor } switches the battlizer { $on ->
    [yes] on
   *[no] off
}
battlizer-drained = 🪫 { $actor }’s battlizer shuts down for lack of power
last-stand-made = 🔥 { $actor } falls, and rises for a <b>last stand</b>: { HAS($hp) ->
    [yes] { $hp } HP and{" "}
   *[no] {""}
}+{ $bonus } damage until the duel ends
duellist-fell = 💥 { $actor } falls and can fight no more
fight-started = ⚔️ <b>A duel!</b> { $names } face off.
fight-ended = 🏁 { $ending ->
    [stopped] The GM stops the duel
    [draw] The duel ends in a draw
   *[other] The duel is over
}
duel-won = 🏆 <b>{ $winner }</b> wins{ $forfeit ->
    [yes] : the opponent has left the table
   *[no] {""}
}
rested = 💤 { $names } { COUNT($names) ->
    [1] comes
   *[other] come
} to the duel with full HP and power
day-began = 🌅 A new day: everyone has full HP and power, and can make a last stand again.

## The arithmetic

chance-rolled = Chance: { $held_by ->
    [invisibility] the target is invisible, { $chance }%
   *[other] ({ TERM("duel-word", $attack_key) } { $attack } − { HAS($defence_key) ->
        [yes] { TERM("duel-word", $defence_key) }{" "}
       *[no] {""}
    }{ $defence }) / { $attack }{ $held_by ->
        [floor] , but at least { $chance }%
       *[other] {" "}= { $chance }%
    }
}. Rolled { $roll }
ran-up = The run-up takes { $share } off Body and weapon
addend = { TERM("duel-word", $source) } { SIGNED($value) }
damage-counted = Damage: { $terms } = { $total }
power-spent = { $actor }: { TERM("duel-word", $on) } −{ $cost }⚡, { $left } left
defence-chosen = The judge picks { $actor }’s defence: { $order }

## The card

whose-move = <b>{ $attacker }</b> attacks, { $defender } defends · { $distance ->
    [together] at close quarters
   *[apart] apart
}
opponent-gone = A duellist has left the table. /join brings them back; closing the round forfeits the duel.
even-match = ⚖️ Against the better defence each hits only { $chance }% of the time, so the duel will be long. The GM can raise that with a button.
raise-chance = ⚖️ At least { $chance }%
power-badge = ⚡{ $power }/{ $max_power }
condition-badge = { $condition ->
    [invisible] 👻 invisible
    [sealed] 🔒 sealed, { duel-turns }
    [battlizer] 🦾 battlizer
    [risen] 🔥 last stand
    [ally_weapon] ally’s weapon
   *[enemy_weapon] enemy’s weapon
}
