### Checks that the GM calls for.

check-total = { $bonus ->
        [0] <b>{ $total }</b>
       *[other] { $face } { SIGNED($bonus) } = <b>{ $total }</b>
    }
check-called = 🎲 <b>Check{ HAS($label) ->
        [yes] : { $label }
       *[no] {""}
    }</b>{ HAS($difficulty) ->
        [yes] , difficulty { $difficulty }
       *[no] {""}
    }{ $bonus ->
        [0] {""}
       *[other] , bonus { SIGNED($bonus) }
    }
check-asked = { check-called }. To roll: { $names }
check-rolled = { $passed ->
        [yes] ✅
        [no] ❌
       *[other] 🎲
    } { $actor }{ HAS($label) ->
        [yes] {" "}({ $label })
       *[no] {""}
    }{ $able ->
        [no] : unconscious
       *[yes] { HAS($dice) ->
            [yes] : { $dice }
           *[no] {""}
        }
    }
check-answered = { $members }, everyone has rolled{ HAS($label) ->
        [yes] {" "}({ $label })
       *[no] {""}
    }.
check-closed = { HAS($passed) ->
        [yes] <b>Passed:</b> { $passed }.{" "}
       *[no] {""}
    }{ HAS($failed) ->
        [yes] <b>Failed:</b> { $failed }.
       *[no] {""}
    }
check-awaits = ⏳ Waiting for { $same ->
        [yes] { $members }
       *[no] { $names } ({ $members })
    }. Press “Roll the check” or send /roll{ HAS($deadline) ->
        [yes] {"\u000A"}Deadline: { $deadline }. Then I roll for you.
       *[no] {""}
    }
check-owed = 🎲 The check{ HAS($label) ->
        [yes] {" "}“{ $label }”
       *[no] {""}
    } waits for { $names }: /roll
check-overdue = ⏰ The check's time is up, so I roll for { $names }.
check-reminder = ⏳ { $members }, the GM is waiting for your roll{ HAS($label) ->
        [yes] {" "}({ $label })
       *[no] {""}
    }: /roll. Deadline: { $deadline }.
roll-labelled = 🎲 <b>{ CAP($label) }</b>
button-check = 🎲 Roll the check
button-finish = Wait no longer (GM)

menu-check = A check that the bot rolls now
menu-ask = A check that the players roll
usage-check = Who, what and how hard: <code>/check all perception difficulty=2</code>. I roll at once. To let the players roll: /ask
usage-ask = Who, what and how hard: <code>/ask all perception difficulty=2</code>. The players roll, and at the deadline I roll for the rest. For a deadline of its own: <code>deadline=2h</code>
step-call-check = the check (its dice will be the same next time)
step-ask-check = the call for a roll (its dice will be the same next time)
step-finish-check = the roll for the rest

refusal-check-whom = First name who rolls{ HAS($word) ->
        [yes] : I know no character “{ $word }”
       *[no] {""}
    }. A name, a list or <code>all</code> will do: <code>/ask all perception difficulty=2</code>
refusal-unknown-check-key = A check has no key “{ $word }”. It has <code>difficulty</code> and <code>bonus</code>, and /ask also has <code>deadline</code>.
refusal-bad-check-deadline = “{ $text }” is no length of time. Write <code>deadline=2h</code> or <code>deadline=3 days</code>
refusal-too-many-checks = { $limit } checks are open already, which is the most. To see them and close some: /ask
refusal-no-private-chat-to-ask = I cannot ask in secret: there is no private chat with the player of { $names } (/secret opens one). /check can roll for them in secret.
refusal-check-is-over = That check is closed or undone.
refusal-check-is-rolled = You have rolled for this check, and there is no second roll.
refusal-check-not-yours = This check is not for your character.
