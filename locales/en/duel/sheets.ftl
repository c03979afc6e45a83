## The sheet

characteristics-line = Body { $body } · Reaction { $reaction } · Mind { $mind }{ HAS($knowledge) ->
    [yes] {" "}· Knowledge { $knowledge }
   *[no] {""}
}{ HAS($bonus) ->
    [yes] {" "}· +{ $bonus } to abilities
   *[no] {""}
}
strikes-line = Damage: blow { $blow }, shot { $shot }{ HAS($battlizer) ->
    [yes] ; battlizer +{ $battlizer } for ⚡2 a turn
   *[no] {""}
}
ability-line = { $artefact ->
    [yes] 💎
   *[no] ✨
} { CAP(TERM("duel-word", $name)) }{ HAS($cost) ->
    [yes] {" "}⚡{ $cost }
   *[no] {""}
} — { $effect ->
    [harm] attacks with Mind for { $amount } damage
    [boost] +{ $amount } to a blow or a shot{ $turns ->
        [1] {""}
       *[other] {" "}for { duel-turns }
    }
    [heal] restores { $amount } HP
    [ward] defends with Mind and takes { $amount } off the damage
    [teleport] sets the distance or escapes an attack
    [invisibility] the opponent’s next attack has the minimum chance
   *[seal] the opponent has no abilities for { duel-turns }
}{ HAS($inflicts) ->
    [yes] , inflicts “{ $inflicts }”
   *[no] {""}
}{ $passive ->
    [yes] , always on
   *[no] {""}
}{ $limited ->
    [yes] ; charges for the duel: { $charges }
   *[no] {""}
}
standing-orders-line = Last stand: { $last_stand ->
    [ready] automatic
    [declined] declined
   *[spent] used up
} · Defence: { $auto ->
    [yes] automatic, with no waiting
   *[no] as declared
}

## The GM's commands

ability-defined = { $line }{ $given ->
    [yes] {""}
   *[no] {""}
        To give it: <code>/{ $artefact ->
        [yes] artefact
       *[no] ability
    } Name { TERM("duel-word", $name) }</code>
}
ability-given = { $name } { $taken ->
    [yes] loses
   *[no] gains
} “{ TERM("duel-word", $ability) }”

step-define-ability = a change of an ability
step-define-artefact = a change of an artefact
step-new-day = the new day
menu-ability = make or give an ability
menu-artefact = make or give an artefact
menu-newday = a new day: the duellists rest
usage-ability =
    <code>/ability Tommy Fireball harm=8 cost=3</code> makes it and gives it.
    In place of <code>harm</code>: <code>boost</code> to a blow or a shot, <code>heal</code>, <code>ward</code>, or <code>effect=teleport</code>, <code>invisibility</code>, <code>seal</code>.
    To take it away: <code>/ability Tommy -Fireball</code>
usage-artefact =
    <code>/artefact Tommy Amulet ward=3 charges=2</code> makes it and gives it.
    The keys are those of /ability. An artefact is free unless it has a <code>cost</code>, and works under a seal.
usage-newday = <code>/newday</code>
pack-about-ability = Abilities. To give one: /ability Name Ability
pack-about-artefact = Artefacts. To give one: /artefact Name Artefact

## Help

help-player =
    <b>The duel.</b> One attacks, the other defends, the bot works it out, and you swap.
    <code>/join Tommy body=6 reaction=10 mind=8</code> makes a character
    On your move just post: “I shoot”, “I strike”, “I dodge”, “I block”. Or press a button: it shows the chance and the damage.
    <code>/do dodge and strike</code> declares without a post
    /status shows whose move it is
    /sheet shows your figures and abilities
help-gm =
    <b>The duel.</b> The bot is the judge: it calls each side in turn and works out every exchange.
    <code>/fight Tommy Korag</code> starts one; the first named attacks
    <code>/enemy Droid body=9 reaction=6</code> adds a character of yours
    <code>/order Droid: strikes</code> moves it
    /next, or ⭐ in a post, stops waiting for the silent
    /undo takes back the last step
help-more =
    “I surrender” in a post ends the duel at once
    <code>/set auto=yes</code>: use your better defence without holding up the duel
    <code>/set last_stand=no</code>: stay down when you fall
    /ability, /artefact: the GM makes and gives abilities and artefacts
    /newday: the GM begins a new day
usage-join = A name and characteristics: <code>/join Tommy body=6 reaction=10 mind=8</code>
usage-enemy = A name and characteristics: <code>/enemy Droid body=9 reaction=6 mind=5</code>
usage-do = Name an action: <code>/do shoot</code> or <code>/do dodge</code>
usage-order = Who does what: <code>/order Droid: strikes</code>
usage-set = Whose sheet, and what to change: <code>/set Tommy hp=max power=5</code> or <code>/set distance=together</code>

rule-min_chance = the least chance of an attack, in per cent
rule-hp_factor = HP for each point of Body
rule-knowledge = the bonus to abilities comes from “mind”, or from Knowledge on the “sheet”
rule-last_stand = one last stand a “fight” or a “day”
rule-recovery = HP and power come back for each “fight” or once a “day”

## Refusals

refusal-no-duel = There is no duel on. The GM starts one: <code>/fight Tommy Korag</code>.
refusal-not-in-duel = { $name } is not in this duel. Wait for it to end; the GM starts the next.
refusal-opponent-gone = The opponent has left the table. They can /join again; otherwise the GM closes the round with /next.
refusal-not-your-move = { $attacker } moves first. The bot will call you when it is time to defend.
refusal-attack-now = It is { $name }’s turn to attack, not to defend. Declare a blow, a shot, an ability or a pass.
refusal-defend-now = { $attacker } is attacking and { $name } defends. Declare a dodge or a block; you can add your reply: “I dodge and strike”.
refusal-only-the-opponent = In a duel only the opponent can be attacked, and that is { $opponent }. Declare the attack again.
refusal-one-action = A turn has one action. Declare just one.
refusal-always-works = This artefact works by itself and needs no order. Declare a blow or a shot.
refusal-boost-needs-strike = { $ability } adds only to a blow or a shot. Declare them together.
refusal-ability-not-held = { $name } does not have “{ TERM("duel-word", $ability) }”. /sheet lists your abilities; the GM gives new ones with /ability.
refusal-name-the-ability = There is no ability to offer { $name } now. Name one yourself or take an ordinary action; /sheet lists them.
refusal-sealed = { $name } is under a seal: no abilities for { duel-turns } more. Weapons, dodges, blocks and artefacts still work.
refusal-invisible-already = { $name } is invisible already, and stays so until the next attack. Choose another action.
refusal-no-charges = { $ability } has no charges left in this duel. Choose another action.
refusal-short-of-power = { $name } is short of power: it takes { $cost }, with { $power } left. Power does not come back in a duel; choose something cheaper.
refusal-short-of-hidden-power = { $name } is short of power. Choose something cheaper.
refusal-no-battlizer = { $name } has no battlizer. The GM can give one: <code>/set { $name } battlizer=3</code>.
refusal-battlizer-already = The battlizer is { $on ->
    [yes] on
   *[no] off
} already. Declare the action itself: a blow or a shot.
refusal-duel-is-on = A duel is on. Wait for its end, or stop it with /endfight.
refusal-duel-needs-two = { $enough ->
    [yes] A duel is for exactly two. Name them, the attacker first: <code>/fight { $example }</code>
   *[no] A duel takes two. Players come in with /join, and the GM adds a character with /enemy.
}
refusal-unfit-to-duel = { $name } has no HP. Restore them: <code>/set { $name } hp=max</code> or /newday.
refusal-unknown-ability = This table has no { $artefact ->
    [yes] artefact “{ $ability }”. The GM makes it: <code>/artefact { $ability } boost=2</code>
   *[no] ability “{ $ability }”. The GM makes it: <code>/ability { $ability } harm=8 cost=3</code>
}
refusal-ability-name-needed = It needs a name. { $artefact ->
    [yes] { usage-artefact }
   *[no] { usage-ability }
}
refusal-ability-name-taken = Another ability, artefact or weapon is called “{ $ability }”. Choose another name.
refusal-nothing-to-take = { $name } has no “{ TERM("duel-word", $ability) }”. <code>/sheet { $name }</code> shows what there is.
refusal-one-effect = An ability has one effect: harm, boost, heal or ward. Make another ability for the second.
idle-knowledge-is-mind = Knowledge now equals Mind. <code>/rules knowledge=sheet</code> gives it a figure of its own
idle-only-seal-or-boost = only a seal and a bonus last for turns. For lasting damage or healing, add an effect: <code>inflicts=poison</code>
idle-only-measured = only damage, a bonus, healing and a ward have an amount
