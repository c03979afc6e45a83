## Dice and orders

doomsday-successes = { $successes ->
        [0] no successes
        [one] 1 success
       *[other] { $successes } successes
    }
doomsday-damage = { $damage } damage{ $absorbed ->
        [0] {""}
       *[other] , { $absorbed } absorbed
    }
doomsday-times = { $count ->
        [0] {" "}(no success to pay for it)
        [1] {""}
       *[other] { HAS($count) ->
            [yes] {" "}×{ $count }
           *[no] {""}
        }
    }
throw = { $healing ->
        [yes] 🎲 healing die: { $faces }
       *[no] 🎲 { HAS($faces) ->
            [yes] { $faces } — { doomsday-successes }
           *[no] no dice
        }
    }
mega-throw = { throw }{ $healing ->
        [yes] {" "}— a mega-success
       *[no] {" "}({ $megas } mega)
    }
unspent = { $successes } unspent
thrown = { $actor }: { $dice }
dice-shown = { $actor }: { $dice }

doomsday-target = { HAS($target) ->
        [yes] {" "}{ $target }
       *[no] {""}
    }
order-attack = attack{ doomsday-target }{ doomsday-times }
order-defend = defend{ doomsday-target }{ doomsday-times }
order-heal = heal{ doomsday-target }{ $count ->
        [0] {" "}(failed)
       *[other] { doomsday-times }
    }
order-retreat = retreat{ doomsday-times }
order-deed = { HAS($text) ->
        [yes] “{ $text }”
       *[no] own deed
    }{ doomsday-times }
order-move = { HAS($text) ->
        [yes] “{ $text }”
       *[no] special move
    }{ HAS($count) ->
        [yes] {" "}— { $count } damage{ HAS($target) ->
            [yes] {" "}to { $target }
           *[no] {""}
        }
       *[no] {" "}with no damage
    }
action-attack = attack
action-defend = defend
action-heal = heal
action-retreat = retreat
action-deed = own deed
action-move = special move

## The summary

undeclared = 💤 { $names } declared nothing{ $skipped ->
        [yes] {" "}and lost the turn
       *[no] {""}
    }
passed = ⏸ { $names } { GENDER($names) ->
        [many] wait
       *[other] waits
    }
retreated = 🏃 { $names } { GENDER($names) ->
        [many] retreat
       *[other] retreats
    }{ $side ->
        [party] {" "}to Startown
       *[enemy] {""}
    }
retreat-failed = 🚧 { $name } cannot get away: { $forbidden ->
        [yes] retreat is forbidden
       *[no] no success to pay for it
    }
healed = 🩹 { $actor } tends { $own ->
        [yes] their own wounds
       *[no] { $target }
    }: { $succeeded ->
        [no] no luck
       *[yes] { $amount ->
            [0] nothing to heal
           *[other] +{ $amount } HP
        }
    }
defended = 🛡 { $actors } { HAS($target) ->
        [no] { GENDER($actors) ->
            [many] defend
           *[other] defends
        }
       *[yes] { GENDER($actors) ->
            [many] cover
           *[other] covers
        } { $target }
    }{ $amount ->
        [0] : no luck
        [1] {""}
       *[other] {" "}×{ $amount }
    }
attacked = { $side ->
        [party] ⚔️
       *[enemy] 🗡
    } { $actors } { GENDER($actors) ->
        [many] attack
       *[other] attacks
    } { $target }: { $damage ->
        [0] a miss
       *[other] { doomsday-damage }
    }
blow = { $damage } damage to { $target }{ $absorbed ->
        [0] {""}
       *[other] {" "}({ $absorbed } absorbed)
    }
move-made = 💥 { $actor } — { HAS($text) ->
        [yes] { $text }
       *[no] special move
    }{ HAS($blows) ->
        [yes] : { $blows }
       *[no] {""}
    }
target-gone = 💨 { $actors } { GENDER($actors) ->
        [many] are
       *[other] is
    } too late: { $target } is out of the fight
successes-left = Left over: { doomsday-successes }. The rest does not carry over to the next post.
deed-done = ✨ { $actor } { $successes ->
        [0] has no success for
       *[other] spends { doomsday-successes } on
    } { HAS($text) ->
        [yes] “{ $text }”
       *[no] a deed of their own
    }
defeated = ☠️ { $names } { GENDER($names) ->
        [many] are
       *[other] is
    } defeated
fell = 🩸 { $name } is down! There is one round for a rescue
raised = 💚 { $name } is back up
died = 🪦 { $name } dies
last-chance = 🩸 { $name } is dying{ COUNT($rescuers) ->
        [0] . Nobody can help, so the GM decides: /next for death, <code>/set { $name } hp=1</code> for a rescue.
        [1] , with one round for a rescue. { $rescuers } has the last try: <code>/do heal { $name }</code>
       *[other] , with one round for a rescue. { $rescuers } have one try each: <code>/do heal { $name }</code>
    }
misfortune = ⚠️ { $names } rolled a 1: something bad may have happened. The GM decides

## The counter and levels

counter-moved = 🕛 Doomsday: { $counter }/{ $limit }
doomsday-came =
    🌑 <b>Doomsday has come!</b>{ HAS($omen) ->
        [yes] {"\u000A"}<b>{ $omen }</b>{ HAS($text) ->
            [yes] . { $text }
           *[no] {""}
        }
       *[no] {""}
    }
    { $members }, over to you: a post with a ⭐ between fights resets the counter or, if enemies come, the end of the fight with them.
doomsday-lasts = 🌑 Doomsday lasts while its enemies wait to fight. Start the fight with /fight, or do without it: <code>/set counter=0</code>
doomsday-passed = 🌅 Doomsday is over. The counter: 0/{ $limit }
progressed = 📈 { $name }: { SIGNED($amount) } XP, now { $xp }/{ $needed }
level-reached = 🎉 { $name }: { HAS($amount) ->
        [yes] { SIGNED($amount) } XP and{" "}
       *[no] {""}
    }<b>level { $level }</b>! Towards the next: { $xp }/{ $needed }

## The card and the sheet

counter-line = { $come ->
        [yes] 🌑 Doomsday has come: { $counter }/{ $limit }
       *[no] 🕛 Doomsday: { $counter }/{ $limit }
    }
no-retreat-line = 🚧 No retreat
dying-line = 🩸 { $name } is dying: { $fighting ->
        [yes] heal to 1 HP this round
       *[no] heal to 1 HP before the party has used its rolls
    }
pool-line = { HAS($damage) ->
        [yes] Damage without a roll: { $damage }
       *[no] Dice: { $dice }
    }
level-line = Level { $level }, XP { $xp }/{ $needed }
bounty-line = XP for the victory: { $xp }
role-line = Aboard: { VALUE("role", $role) }

## Questions and refusals

question-heal-or-pool = { $word } is down. Heal, or roll the pool? Once the pool is rolled you cannot heal this round.
question-heals-alone = Healing takes the whole round and helps one character. Which will it be?
question-over-budget = That costs more than the dice show (successes: { $word }). Choose what to keep, or declare again.
question-roll-again = Your last roll had no successes. Roll again for this? The counter will move.
question-no-successes = The roll has no successes, so there is nothing to spend.

refusal-unconscious = { $name } is unconscious: no rolls or orders until an ally heals them to 1 HP.
refusal-has-retreated = { $name } has left the fight. Until it ends there are no rolls or orders, only waiting.
refusal-acts-in-fights = The GM's characters act only in a fight, and { $name } is not in one. Start it with /fight, or deal damage yourself: <code>/set Mary hp=-2</code>
refusal-not-on-land = There is no such action here. Attack, defend, heal, retreat, or describe your own: <code>/do 2 on picking the lock</code>
refusal-spends-nothing = An action takes at least 1 success. To do nothing, write <code>pass</code>.
refusal-nothing-to-flee = You are not in a fight, so there is nothing to retreat from. Just say where you go.
refusal-retreat-forbidden = The GM has ruled out retreat in this fight. Spend your successes on attack or defence.
refusal-nobody-to-attack = No enemy is near. Describe the deed, as in <code>/do 2 on breaking the door</code>, or wait for the GM to start a fight.
refusal-attack-whom = Attack whom? Name one of { $names }.
refusal-target-is-ship = { $name } is a ship: she cannot be struck, covered or healed. Choose a character, or fire a salvo at a ship.
refusal-target-is-out = { $name } is dead. Choose another target.
refusal-out-of-reach = { $name } is out of reach: { $fighting ->
        [yes] a fight is on there, and you are not in it. The GM can add you with /fight and your name.
       *[no] choose someone who is in the fight.
    }
refusal-attacks-ally = { $name } is on your side. Attack enemies; cover and heal allies.
refusal-helps-foe = { $name } is on the other side. You can cover and heal yourself and your allies.
refusal-pool-is-rolled = The pool is rolled, and healing takes its place. Cover the wounded this round and heal in the next.
refusal-healing-is-rolled = The healing die is rolled, so nothing else can be done this round. You can still choose whom to heal.
refusal-doomsday-is-on = Doomsday is on: out of combat, the only rolls are to save the dying. It ends with the GM's post with a ⭐, or with a fight.
refusal-players-roll = Only the GM's characters have fixed damage. Give a player a number of dice: <code>dice=3</code>
refusal-gains-no-xp = { $name } gains no experience. To set what an enemy is worth: <code>/set { $name } xp=50</code>
