## Orders

technos-times = { $count ->
        [0] {""}
        [1] {""}
       *[other] { HAS($count) ->
            [yes] {" "}×{ $count }
           *[no] {""}
        }
    }
technos-using = { HAS($using) ->
        [yes] {" "}({ $using })
       *[no] {""}
    }
technos-way = { HAS($cell) ->
        [yes] {" "}to { $cell }
       *[no] { HAS($target) ->
            [yes] {" "}towards { $target }
           *[no] {""}
        }
    }
technos-onto = { HAS($target) ->
        [yes] {" "}on { $target }
       *[no] {""}
    }
technos-away = { HAS($cell) ->
        [yes] {" "}to { $cell }
       *[no] { HAS($target) ->
            [yes] {" "}from { $target }
           *[no] {""}
        }
    }
technos-whose = { HAS($target) ->
        [yes] {" "}for { $target }
       *[no] {""}
    }
order-attack = attack{ technos-onto }{ technos-using }{ technos-times }
order-shoot = shot{ HAS($target) ->
        [yes] {" "}at { $target }
       *[no] {""}
    }{ technos-using }{ technos-times }
order-cast = { HAS($using) ->
        [yes] { $using }
       *[no] spell
    }{ technos-onto }{ HAS($cell) ->
        [yes] {" "}on { $cell }
       *[no] {""}
    }{ technos-times }
order-recharge = rune recharge{ technos-whose }
order-move = move{ technos-way }{ technos-times }
order-step = step{ technos-way }{ technos-times }
order-run = run{ technos-way }{ technos-times }
order-charge = charge{ technos-way }
order-escape = escape{ technos-away }
order-flee = run away{ technos-away }{ technos-times }
order-jump = jump{ technos-way }
order-leap = special move{ technos-way }
order-heal = healing{ technos-whose }{ technos-times }
order-cure = healing by magic{ technos-whose }{ technos-times }
order-repair = repair{ technos-whose }{ technos-using }{ technos-times }
order-cover = cover
order-stand = getting up
order-lie = lying down
order-face = turn{ technos-way }
order-swap = weapon swap{ technos-using }
order-draw = { HAS($using) ->
        [yes] drawing { $using }
       *[no] drawing a weapon
    }
order-dodge = dodge first
order-block = block first
order-deed = special action{ HAS($text) ->
        [yes] {" "}“{ $text }”
       *[no] { technos-using }
    }

action-attack = attack
action-shoot = shot
action-cast = spell
action-recharge = rune recharge
action-move = move
action-step = step
action-run = run
action-charge = charge
action-escape = escape
action-flee = run away
action-jump = jump
action-leap = special move
action-heal = healing
action-cure = healing by magic
action-repair = repair
action-cover = cover
action-stand = getting up
action-lie = lying down
action-face = turn
action-swap = weapon swap
action-draw = drawing a weapon
action-dodge = dodge
action-block = block
action-deed = special action

question-wrong-distance = { $actor }, that cannot be done from this distance. What do you do?
question-only-turns = Is that the whole turn: to face that way and keep your reactions?
aims-at-fallen = ⚠️ { $target } is unconscious already. Unless you mean it, choose another target.
energy-cost = ⚡{ $cost }
remark = { $what ->
        [run] attack −10
        [charge] blow +20
        [cover] cover
        [free] costs no action
       *[paired] second weapon, free
    }

## The summary

technos-passes = { $damage ->
        [0] {""}
       *[other] {" "}({ $damage } damage)
    }
blow = { $outcome ->
        [blocked] blocked{ technos-passes }
        [absorbed] warded off{ technos-passes }
        [dodged] dodged
        [ignored] a perfect defence
        [missed] a miss
        [fumbled] a fumble
        [fizzled] the cast fails
       *[hit] { $damage } damage
    }
attacked = { $style ->
        [shot] 🎯 { $actor } shoots at { $target }
        [return] 🎯 { $actor } shoots back at { $target }
        [spell] ✨ { $actor } casts { $spell } at { $target }
        [opportunity] ⚡ { $actor } makes an attack of opportunity on { $target } ({ TERM("action", $provoked_by) })
       *[melee] ⚔️ { $actor } attacks { $target }
    }: { $blows }
moved = { $gait ->
        [run] 🏃 { $actor } runs
        [charge] 🏃 { $actor } charges
        [escape] 👣 { $actor } backs away
        [jump] 🏃 { $actor } jumps
        [leap] 🏃 { $actor } soars
       *[step] 👣 { $actor } walks
    } to { $cell }
lapsed = 🚫 { $actor } drops the { $order }: { TERM("lapse", $reason) }
posed = { $pose ->
        [cover] 🧱 { $actor } takes cover
        [lie] ⬇️ { $actor } lies down
        [knocked] ⬇️ { $actor } is knocked down
       *[stand] ⬆️ { $actor } gets up
    }
faced = 👀 { $actor } turns to face { HAS($target) ->
        [yes] { $target }
       *[no] { $cell }
    }
rearmed = 🔄 { $actor } now holds { $items }
deed-done = 🎭 { $actor }: a special action{ HAS($text) ->
        [yes] , “{ $text }”
       *[no] {""}
    }. The GM decides what comes of it
knocked-out = 💫 { $target } { $machine ->
        [yes] shuts down
       *[no] falls unconscious
    }
came-round = 🌱 { $target } { $machine ->
        [yes] is running again
       *[no] comes round
    }
injured = 🩸 { $target } takes a grave injury{ HAS($injury) ->
        [yes] : { $injury }
       *[no] . The GM decides which: /injury
    }
injury-cured = 💚 { $target } is cured of: { $injury }
item-struck = { $state ->
        [broken] 💥 { $target }’s { $item } breaks
        [disabled] 🔌 { $target }’s { $item } is knocked out
       *[drained] 🪫 { $target }’s { $item } runs down
    }
item-restored = { $how ->
        [repair] 🔧 { $actor } repairs
       *[recharge] 🔋 { $actor } recharges
    } { $item }{ technos-whose }
spell-cast = { $outcome ->
        [fizzled] 💨 { $actor } fails to cast { $spell }
        [interrupted] 💨 The blow interrupts { $actor }’s { $spell }; no energy is spent
       *[cast] ✨ { $actor } casts { $spell }{ technos-onto }
    }
spell-lost = 🚫 { $actor } loses { $spell } until the fight ends
boost-ended = ⌛ { $spell } on { $target } wears off
treated = { $how ->
        [repair] 🔧 { $actor } repairs
       *[other] 💚 { $actor } heals
    } { HAS($target) ->
        [yes] { $target }
       *[no] their own wounds
    }{ HAS($spell) ->
        [yes] {" "}with { $spell }
       *[no] {""}
    }: { $success ->
        [no] no luck
       *[yes] { HAS($amount) ->
            [yes] +{ $amount } HP
           *[no] success
        }
    }
rested = ☕ A breather: energy is back, and all may heal and repair again.

lapse-actor-down = unconscious
lapse-already-in-hand = the weapon is in hand already
lapse-arcans-do-not-repair = Arcans do not repair machines
lapse-area-empty = nobody is there
lapse-beyond-range = the target is out of range
lapse-cannot-jump-there = the jump cannot be made from here
lapse-cell-impassable = that hex can no longer be stood on
lapse-cell-off-field = that hex is now off the field
lapse-cell-taken = that hex is taken
lapse-faces-self = the fighter is on that very hex
lapse-hemmed-in = there is nowhere to go
lapse-item-broken = the weapon is broken
lapse-item-disabled = the weapon is knocked out
lapse-lying-down = getting up comes first
lapse-magic-on-machine = magic does not heal machines
lapse-no-actions-left = no actions are left
lapse-no-cover = there is no cover here
lapse-no-drained-runes = every rune is charged
lapse-no-energy = not enough energy
lapse-no-landing = there is nowhere to land
lapse-no-run-up = the target is adjacent already
lapse-no-special-move = the special move is no longer available
lapse-no-straight-line = there is no clear line now
lapse-no-such-weapon = that weapon is gone
lapse-no-way = the way is blocked
lapse-not-adjacent = the target is not adjacent
lapse-not-in-hand = the weapon is not in hand
lapse-nothing-to-heal = no wounds are left
lapse-nothing-to-repair = nothing is left to repair
lapse-nothing-to-shoot-with = there is nothing to shoot with
lapse-out-of-sight = the target is behind a wall
lapse-spell-lost = the spell is lost until the fight ends
lapse-target-absent = the target has left the fight
lapse-target-down = the target is down already
lapse-too-close-to-shoot = the target is adjacent
lapse-too-far = it is too far from here
lapse-too-far-to-charge = the target is too far
lapse-too-far-to-treat = the patient is not adjacent
lapse-use-hits-nobody = nobody is on that hex
lapse-use-out-of-sight = the hex is behind a wall
lapse-use-too-far = the hex is too far
lapse-too-late-to-cast = the attack of opportunity left no energy or no need for it
lapse-ward-is-a-reaction = it is a defensive spell now
lapse-which-spell = that spell is gone
lapse-which-weapon = there is nothing to change to

## Dice

shift = { $why ->
        [charge] charge
        [run] running
        [shaken] hits taken
        [wounds] wounds
        [gear] aid
       *[gm] from the GM
    } { SIGNED($by) }
throw = { $actor }, { $what ->
        [melee] blow
        [shot] shot
        [cast] casting
        [dodge] dodge
        [block] block
        [spell] defensive spell
        [special] special defence
        [heal] healing
        [repair] repair
       *[other] { KEY($what) }
    }: { $die ->
        [1] <b>1</b>
        [100] <b>100</b>
       *[other] { $die }
    } { SIGNED($bonus) }{ HAS($shifts) ->
        [yes] {" "}({ $shifts })
       *[no] {""}
    } = { $total }{ HAS($needs) ->
        [yes] , needs { $needs }
       *[no] {""}
    }

## The card

turn-order = Order of turns: { $names }
badge = { $what ->
        [store] ⚡{ $value }/{ $most }
        [prone] prone
        [covered] in cover
        [runs] attack { SIGNED($value) }
        [casting] casting { SIGNED($value) }
        [injuries] 🤕{ $value }
       *[cell] { $value }
    }
