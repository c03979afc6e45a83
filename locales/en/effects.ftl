### Effects.

effect-rounds = { $rounds } { $rounds ->
        [one] round
       *[other] rounds
    }
effect-does = { HAS($does) ->
        [yes] : { $does }
       *[no] { "" }
    }
effect-working = { HAS($working) ->
        [yes] { " " }<i>(🎲 { $working })</i>
       *[no] { "" }
    }
effect-tick = { VALUE("amount", $amount) } { $heals ->
        [yes] healing
       *[no] damage
    } a round
effect-skip = loses the turn
effect-shift = { KEY($key, gap: " ") } { SIGNED($amount) }
effect-badge = { $skip ->
        [yes] 💫
       *[no] ✨
    } { $effect }{ HAS($rounds) ->
        [yes] { " " }({ $rounds })
       *[no] { "" }
    }
effect-line = ✨ { $effect }{ HAS($rounds) ->
        [yes] , { effect-rounds } left
       *[no] { "" }
    }{ effect-does }
effect-laid = ✨ { $target } — <b>{ $effect }</b>{ HAS($rounds) ->
        [yes] { " " }for { effect-rounds }
       *[no] { "" }
    }{ effect-does }{ $endless ->
        [yes] . It lasts until the GM ends it
       *[no] { "" }
    }{ $waits ->
        [yes] . Its rounds will run in a fight
       *[no] { "" }
    }
effect-defined = ✨ The effect <b>{ $effect }</b>{ HAS($rounds) ->
        [yes] { " " }for { effect-rounds }
       *[no] { "" }
    }{ effect-does }. It is in the library, and on nobody yet. To lay it: <code>/effect Name { $effect }</code>
effects-ended = ✨ { $target } is no longer under { $effects }
turn-skipped = 💫 { $actor } loses the turn{ HAS($effect) ->
        [yes] : { $effect }
       *[no] { "" }
    }
effect-hurt = 🩸 { $target } — { $effect }: <b>{ $amount }</b> damage{ effect-working }
effect-healed = 💚 { $target } — { $effect }{ HAS($amount) ->
        [yes] : <b>+{ $amount }</b> HP{ effect-working }
       *[no] { "" }
    }

menu-effect = An effect: poison, a stun, a blessing
usage-effect =
    To lay an effect: <code>/effect Orc poison rounds=3 hp=-2</code>
    <code>skip=yes</code> costs the turn, and any number of the sheet changes for that long. With no keys it is only a label.
    To end it: <code>/effect Orc -poison</code>
    With no name it goes to the library: <code>/effect poison rounds=3 hp=-2</code>
step-lay-effect = an effect
step-end-effect = the end of an effect
step-define-effect = the description of an effect

refusal-loses-turn = 💫 { $name } loses this round{ HAS($effect) ->
        [yes] : { $effect }
       *[no] { "" }
    }{ HAS($rounds) ->
        [yes] { " " }({ effect-rounds } left, this one included)
       *[no] { "" }
    }. No move is recorded, and the bot waits for none.
refusal-bad-amount = “{ $text }” will not do: it takes a number above zero or dice, such as <code>3</code> or <code>2d6+1</code>.
refusal-not-an-effect-key = An effect cannot change “{ KEY($key) }”. Its keys: { KEY($keys) }.
refusal-no-such-number = { $name } has no number “{ KEY($key) }” in use, so the effect would change nothing.
refusal-too-many-effects = { $name } has { $limit } effects already. End one first: <code>/effect { $name } -name</code>
refusal-no-such-effect = { HAS($effects) ->
        [yes] There is no effect “{ $word }” on { $names }, only { $effects }
       *[no] There are no effects on { $names }
    }.
refusal-effect-needs-keys = “{ $text }” has a number with no key. Write the length and the strength like this: <code>/effect Orc poison rounds=3 hp=-2</code>
refusal-effect-not-defined = The effect “{ $effect }” is not described yet. Describe it first: <code>/effect "{ $effect }" rounds=3 hp=-2</code>

## Things and named moves

usable-part = { $part ->
        [deals] damage { VALUE("deals", $value) }
        [heals] healing { VALUE("heals", $value) }
        [lifts] ends { $value }
        [targets] targets: { VALUE("targets", $value) }
        [radius] radius { $value }
        [range] range { $value }
       *[aim] { $value ->
            [foe] against foes
            [self] on oneself only
           *[friend] for friends
        }
    }
usable-effect = the effect “{ $effect }”{ HAS($rounds) ->
        [yes] { " " }for { effect-rounds }
       *[no] { "" }
    }{ HAS($does) ->
        [yes] { " " }({ $does })
       *[no] { "" }
    }
usable-icon = { $is_thing ->
        [yes] 🎒
       *[no] 🌀
    }
usable-line = { usable-icon } { $thing }{ HAS($parts) ->
        [yes] : { $parts }
       *[no] { "" }
    }
usable-defined = { usable-icon } <b>{ CAP($thing) }</b>: { $parts }.{ $is_thing ->
        [yes] { " " }To hand it out: <code>/bag Name +{ $thing }</code>
       *[no] { $given ->
            [yes] { "" }
           *[no] { " " }It is in the library. To give it: <code>/trick Name { $thing }</code>
        }
    }
trick-given = 🌀 { $names }: the move “{ $trick }” is { $taken ->
        [yes] taken away
       *[no] learnt
    }.
order-use = { $rest ->
        [yes] { $target }
       *[no] { $using }{ HAS($cell) ->
            [yes] { " " }→ { $cell }
           *[no] { HAS($target) ->
                [yes] { " " }→ { $target }
               *[no] { "" }
            }
        }
    }
action-use = a thing or a move
used = { usable-icon } { $actor } uses <b>{ $thing }</b>{ HAS($cell) ->
        [yes] { " " }→ { $cell }
       *[no] { HAS($targets) ->
            [yes] { " " }→ { $targets }
           *[no] { "" }
        }
    }{ effect-working }{ $in_vain ->
        [yes] . It catches nobody
       *[no] { "" }
    }{ $plain ->
        [yes] . It is spent, and the GM will tell what comes of it
       *[no] { "" }
    }
use-hurt = 💥 { $target }: <b>{ $amount }</b> damage{ HAS($absorbed) ->
        [yes] , with { $absorbed } more absorbed
       *[no] { "" }
    }
use-healed = 💚 { $target }: { $amount ->
        [0] no HP gained
       *[other] { HAS($amount) ->
            [yes] <b>+{ $amount }</b> HP
           *[no] healed
        }
    }
use-lapsed = ⚠️ { $actor }: “{ $thing }” { $gone ->
        [yes] is no longer at hand, so the move is lost.
       *[no] is kept: its target is gone or out of reach.
    }
question-use-on-whom = { $actor }, whom is “{ $word }” for?
question-one-use = { $actor }, a turn has room for one thing or one named move. Which will it be?
question-use-or-act = { $actor }, the turn is too short for “{ $word }” and all the rest. Which will it be?

menu-thing = What a thing in a bag does: a potion, a grenade
menu-trick = A named move of an enemy or a hero
usage-thing =
    Say what a thing does, and players can use it by a post or a button:
    <code>/thing potion healing=2d4</code>
    <code>/thing grenade damage=2d6 radius=1</code>
    <code>/thing dart damage=1 effect=poison rounds=3 hp=-2</code>
    More keys: <code>targets=3</code> or <code>targets=all</code>, <code>lifts=poison</code>, <code>target=ally</code>, and on a map <code>range</code>.
    To hand it out: <code>/bag Ann +potion x2</code>
usage-trick =
    A named move: <code>/trick Shaman Fire wave damage=2 targets=all</code>
    Its keys are those of /thing. It is not spent; to use it, name it in the star post or in /order.
    To give it to another: <code>/trick Orc Fire wave</code>. To take it away: <code>/trick Orc -Fire wave</code>
step-define-usable = describing a thing or a move
step-take-trick = taking a move away
pack-about-effect = Poison, a stun, a blessing. Any number of the sheet may stand beside these keys, and changes while the effect lasts.
pack-about-thing = What a thing in a bag does. Its own effect may be described right here: rounds, hp, skip.
pack-about-trick = Named moves. Their keys are a thing's; a sheet's key "tricks" says who knows one.

refusal-usable-does-nothing = “{ CAP($thing) }” does nothing yet. Add <code>damage=2d6</code>, <code>healing=3</code>, <code>effect=poison</code> or <code>lifts=poison</code>.
refusal-not-a-usable-key = A thing or a move has no key “{ KEY($key) }”. It has damage, healing, effect, lifts, target, targets, radius and range, and for its own effect rounds, hp, skip and the numbers of a sheet.
refusal-effect-needs-rounds = “{ KEY($key) }” describes an effect, which needs a length: <code>rounds=3</code>. To act once, write <code>damage=3</code> or <code>healing=3</code>.
refusal-keys-clash = “{ KEY($key) }” and “{ KEY($other) }” do not work together. Keep one; to drop the earlier key: <code>{ KEY($other) }=no</code>
refusal-range-needs-map = “Range” acts only on a map, and this system has none.
refusal-thing-has-no-holder = A thing is described once for everyone, with no name: <code>/thing { $thing } …</code> To hand it out: <code>/bag { $name } +{ $thing }</code>
refusal-unknown-trick = The move “{ $trick }” is not described yet. Describe it first: <code>/trick "{ $trick }" damage=2</code>
refusal-nothing-to-use-up = { $name } has no thing or move “{ $thing }”.
refusal-cannot-use-now = { $name } cannot act now.
refusal-use-needs-fight = “{ CAP($thing) }” is for a fight only. Nothing is spent.
refusal-use-no-target = There is nobody to use “{ $thing }” on.
refusal-use-wrong-target = “{ CAP($thing) }” cannot be used on { $target }: { $aim ->
        [foe] its target must be a foe who still fights
        [friend] its target must be a friend at hand
        [self] it works only on its user
       *[other] that one is not here
    }.
refusal-use-hits-nobody = Nobody is on { $cell }, and “{ $thing }” has no area. Name a target.
refusal-use-too-far = “{ CAP($thing) }” will not reach: { $place } is { $distance } away{ HAS($reach) ->
        [yes] , and it reaches { $reach }
       *[no] { "" }
    }.
refusal-use-out-of-sight = “{ CAP($thing) }” will not reach: { $place } is behind a wall.
