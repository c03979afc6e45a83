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
        [yes] { " " }<i>{ $working }</i>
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
