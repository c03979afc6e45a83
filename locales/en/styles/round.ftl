## The summary

styles-attack = { $shot ->
        [yes] 🏹
       *[no] ⚔️
    } { $actor } — { HAS($manoeuvre) ->
        [yes] { TERM("action", $manoeuvre) }
       *[no] attack
    }
blow-missed = a miss
blow-landed = { HAS($damage) ->
        [yes] { $damage } damage
       *[no] no damage
    }
blow-stopped = { $guard ->
        [dodge] dodged
        [parry] parried
       *[block] { HAS($damage) ->
            [yes] { $damage } damage through the block
           *[no] blocked
        }
    }
attacked = { styles-attack } at { $target }: { $blows }
blows-at = at { $target } ({ $blows })
attacked-several = { styles-attack } { $results }
defended = 🛡 { $actor } — { TERM("action", $manoeuvre) }: { $success ->
        [yes] ready
       *[no] failed
    }
moved = { $manner ->
        [walk] 👣 { $actor } walks
        [run] 🏃 { $actor } runs
        [flee] 🏃 { $actor } breaks away
        [charge] 🏃 { $actor } charges
        [leap] 🏃 { $actor } leaps back
       *[free] 👣 { $actor } moves
    } to { $cell }{ HAS($target) ->
        [yes] , towards { $target }
       *[no] {""}
    }{ HAS($short_of) ->
        [yes] : { $short_of } can no longer be reached
       *[no] {""}
    }
flight-failed = 🚧 { $actor } cannot shake off { $names } and loses the turn
cut-down = 🗡 { $actor } gets a parting blow at { $target }: { $damage } damage
thwarted = 🚫 { $actor } — { TERM("action", $manoeuvre) }: { $reason ->
        [target-down] { $target } is already down
        [target-absent] { $target } has left the fight
        [out-of-reach] { $target } is now out of reach
        [out-of-range-shot] { $target } is now out of range
        [out-of-sight] a wall hides { $target }
        [engaged] no getting away with { $target } adjacent
        [not-alone] there is now more than one enemy adjacent
        [already-beside] { $target } is already adjacent
        [nowhere-to-go] the way is closed
        [cell-off-field] that cell is no longer on the field
        [exhausted] too exhausted for it
        [no-ranged-weapon] nothing left to shoot with
        [no-shield] nothing left to block with
        [spares-limbs] nothing but a limb to block with
        [failed-check] failed
       *[other] this manoeuvre is no longer available
    }
waited = ⏳ { $actor } waits
deed-tried = 🎭 { $actor }: { order-deed }. The GM decides what comes of it
fell = 🩸 { $actor } is out
limb-lost = 🦴 { $actor } loses the limb that took the blow
tired = 💦 +1 fatigue: { $names }
exhausted = 🥵 { $names } { COUNT($names) ->
        [1] is
       *[other] are
    } exhausted: only the weak strike and the weak block remain
maddened = 🌀 +1 madness: { $names }
madness-peaked = 🌀 The madness of { $actor } has reached { $madness }. { $members }, over to you: tell what comes of it.
stalemate = 🏳 Everyone is exhausted and nobody can reach an enemy. The GM can stop the fight (/endfight) or grant a rest: <code>/set all fatigue=3</code>

## The folded dice

styles-face = { HAS($first) ->
        [yes] { $first }🍀
       *[no] {""}
    }{ $face }
turn-dice = { $actor }: { $rolls }
skill-roll = skill { styles-face } (needs ≤{ $chance }{ $critical ->
        [yes] , critical
       *[no] {""}
    })
formula-roll = { $source ->
        [d] dice
       *[other] { VALUE("damage", $source) }
    } { styles-face }
figured = { $figure ->
        [stops] stops
        [strength] strength
       *[damage] damage
    } { $value }
strain-roll = { $strain ->
        [madness] for madness
       *[fatigue] for fatigue
    } { styles-face }{ $gained ->
        [yes] {" "}(+1)
       *[no] {""}
    }

## The card and the sheet

cell-badge = { $cell }
fatigue-badge = 💦{ $fatigue }/{ $limit }
madness-badge = 🌀{ $madness }
sheet-attributes = Might { $might } · Agility { $agility } · Perception { $perception } · Luck { $luck }
sheet-style = Style: { VALUE("style", $style) } · skill { $skill }{ HAS($others) ->
        [yes] {" "}({ $others })
       *[no] {""}
    }
sheet-gear = { HAS($range) ->
        [yes] Range { $range }
       *[no] Nothing to shoot with
    } · { $shield ->
        [no] nothing to block with
        [awkward] something awkward to block with
       *[yes] something to block with
    }{ $monster ->
        [yes] {" "}· a monster
       *[no] {""}
    }{ HAS($limbs_lost) ->
        [yes] {" "}· limbs lost: { $limbs_lost }
       *[no] {""}
    }
sheet-weapon = 🗡 { styles-weapon }
sheet-manoeuvres = Personal manoeuvres: { $manoeuvres }
sheet-standing = On a failed flight: { $flight ->
        [push] pushes through and takes the blows
       *[stay] loses the turn
    }{ $spares_limbs ->
        [yes] {" "}· spares limbs
       *[no] {""}
    }{ HAS($reroll) ->
        [yes] {" "}· luck rerolls: { VALUE("reroll", $reroll) }
       *[no] {""}
    }
