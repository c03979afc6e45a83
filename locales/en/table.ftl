### What happens at any table: the engine's common events, the card and the sheet.

## Pieces of grammar

list = { $first } and { $last }
someone = a player
everyone = everyone
moment = { $day } { $month ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}, { $time } ({ $zone })
duration-days = { $number } days
duration-hours = { $number } h
duration-minutes = { $number } min
duration-seconds = { $number } s

system-doomsday = Doomsday
system-duel = Duel
system-technos = Technos and Arcans
system-custom = Your own system
system-styles = Fighting Styles

value = { KEY($key) }={ VALUE($key, $value) }
change = { KEY($key, gap: " ") }{ BLANK($before) ->
        [yes] :
       *[no] { " " }{ VALUE($key, $before) } →
    } <b>{ VALUE($key, $after) }</b>
standing = { $status ->
    [dead] 💀{ " " }
    [down] 🩸{ " " }
    [retreated] 🏃{ " " }
    [surrendered] 🏳{ " " }
   *[active] { "" }
}<b>{ $name }</b>{ HAS($max_hp) ->
    [yes] { " " }{ BAR($hp, $max_hp) } { $hp }/{ $max_hp }
   *[no] { "" }
}{ HAS($badges) ->
    [yes] { " " }· { $badges }
   *[no] { "" }
}
intent = { $dice }{ HAS($dice) ->
    [yes] { HAS($orders) ->
        [yes] { " " }→{ " " }
       *[no] { "" }
    }
   *[no] { "" }
}{ $orders }{ HAS($note) ->
    [yes] { " " }· { $note }
   *[no] { "" }
}
order-pass = pass
action-pass = pass

## The table

game-started =
    ⭐ <b>{ TERM("system", $system) }</b>: the game is on. The GM is { $member }.

    Players, make your characters:
    { usage-join }

    /help tells you what comes next.
game-ended =
    🏁 The game is over. Thank you all!
    /undo brings it back, /newgame starts another, /forget deletes all its data.
joined = 👋 <b>{ $name }</b> joins: { $figures }{ $waits ->
    [yes] { "" }
        A fight is on. The GM can bring the newcomer in: <code>/fight { $name }</code>
   *[no] { "" }
}
returned = 👋 <b>{ $name }</b> is back.{ $ignored ->
    [yes] { " " }The character and sheet are as they were. To make another, ask the GM for <code>/kick { $name }</code>
   *[no] { "" }
}
left = 🚪 <b>{ $name }</b> leaves the table. The sheet is kept, and /join brings it back.
removed = 🚪 The GM removes { $name }. If that was a slip, /undo
added = 👹 <b>{ $names }</b>{ $fighting ->
    [yes] { " " }{ COUNT($names) ->
        [1] enters
       *[other] enter
    } the fight
   *[no] { "" }
}{ HAS($figures) ->
    [yes] : { $figures }
   *[no] { "" }
}
similar-entries = These are the default figures, but the table's pack has { $entries }. To use an entry, /undo and give its whole name.
away-changed = { $away ->
    [yes] 💤 { $name } is away and not awaited until their next move or /back
   *[no] 👋 <b>{ $name }</b> is with us again.
}
gm-changed = 🎩 { $member } takes over as GM from { $members }.
gm-left = 🎩 The GM { $name } has left the group.{ $alone ->
    [yes] { " " }The game is kept, and any admin can take it over: /gm
   *[no] { "" }
}
co-gm-changed = 🎩 { $member } is { $added ->
    [yes] now
   *[no] no longer
} a co-GM.
sheet-changed = ✏️ <b>{ $name }</b>: { $changes }
hidden-sheet-changed = ✏️ <b>{ $name }</b>: the sheet is changed.
table-changed = ⚙️ { CAP($changes) }
status-changed = { $status ->
    [active] 💚 { $name } is up again.
    [dead] 💀 { $name } dies.
   *[down] 🩸 { $name } is down.
}
note-changed = 📝 <b>{ $name }</b>: { $added ->
    [yes] +
   *[no] −
} { $text }
words-changed = 💬 This table's words for “{ TERM("action", $action) }”{ HAS($words) ->
    [yes] : { $words }
   *[no] { " " }are forgotten.
}
experience-gained = ✨ { $name }: { SIGNED($amount) } XP, { $xp } in all

## Declaring

declared = <b>{ $actor }</b>: { $intent }
withdrawn = ↩️ <b>{ $actor }</b>: orders withdrawn.
orders-dropped = ⚠️ Their target is gone, so some orders of { $names } are withdrawn.
asked = ❓ { $question }
question-dropped = 👌 Not a move, then.
prompted = 👉 { $same ->
    [yes] { $member }, your move.
   *[no] { $member }, <b>{ $actor }</b> is to move.
}
all-declared = ✅ Everyone has declared. { $members }, the round awaits your star.
star-doubted = { $nobody ->
    [yes] Nobody has declared yet.
   *[no] The last round already closed at its deadline, and this one still awaits { $awaited }.
} Close the round anyway?

## Fights and time

fight-started = ⚔️ <b>Fight!</b> In it are { $names }.
fight-joined = ⚔️ { $names } { COUNT($names) ->
    [1] enters
   *[other] enter
} the fight.
round-closed = { $by ->
    [deadline] ⏰ <b>Round { $round }: results</b> (time ran out)
   *[other] ⭐ <b>Round { $round }: results</b>
}
fight-ended = { $ending ->
    [party] 🏆 <b>The fight is won!</b>
    [enemy] 🏳 <b>The fight is over, and the enemy holds the field.</b>
    [bout] 🏁 <b>The fight is over.</b>
    [draw] 🏁 <b>The fight is over with no winner.</b>
   *[stopped] 🏁 <b>The GM stops the fight.</b>
}
spoils-offered = Give the experience for this fight, { $amount } each?
spoils-withheld = No experience for this fight.
deadline-set = ⏰ { HAS($length) ->
    [yes] A round lasts { DURATION($length) }.{ HAS($deadline) ->
        [yes] { " " }This one closes on { $deadline }.
       *[no] { "" }
    }
   *[no] No more deadlines: only the GM closes a round.
}
deadline-extended = ⏰ The round is extended by { DURATION($seconds) }{ HAS($deadline) ->
    [yes] , until { $deadline }.
   *[no] .
}
outage-excused =
    ⚠️ The bot was down for over a day, longer than Telegram keeps messages. The round is extended until { $deadline }.
    If your move is not on the card (/status), please post it again.
voice-regained = 🔊 The bot could not write here, so the game was paused.
reminded = ⏳ { $members }, your move is awaited. The round closes on { $deadline }.
paused = ⏸ { $reason ->
    [silence] Two rounds in a row passed with no moves, so the game is paused. { $members }, /resume carries on.
   *[gm] Paused: the clock stands, and moves are still taken. /resume carries on.
}
resumed = ▶️ The game goes on.{ HAS($deadline) ->
    [yes] { " " }The round closes on { $deadline }.
   *[no] { "" }
}
undone = ↩️ Undone: { TERM("step", $step) }.{ HAS($round) ->
    [yes] { " " }Round { $round } is open again, with its orders and dice.
   *[no] { "" }
}{ HAS($cancelled) ->
    [yes] { "" }
        Later moves cancelled: { $cancelled }.
   *[no] { "" }
}{ HAS($kept) ->
    [yes] { "" }
        The newer orders of { $kept } stand.
   *[no] { "" }
}{ HAS($spare) ->
    [yes] { "" }
        The earlier character returns to its player, and the GM now runs { $spare }. /kick removes a spare one.
   *[no] { "" }
}
step-round-closed = closing the round
step-close-round = the GM's star
step-go-away = marking a player as away or back
step-start-fight = the /fight command
step-end-fight = stopping the fight
step-decide-spoils = the decision on experience
step-add-enemy = adding an enemy
step-set-sheet = a change to a sheet
step-give-xp = giving experience
step-note = a note
step-set-rules = a change to the rules
step-set-words = a change to the table's words
step-kick = removing a character
step-give-orders = an order
step-declare = an order
step-answer = an order
step-withdraw = withdrawing an order
step-set-deadline = changing the deadline
step-extend = extending the round
step-pause = the pause
step-resume = resuming
step-end-game = ending the game
step-secret = a secret step of the GM's

## Fair dice

secret-sealed = 🔒 Hash of the key to the coming rolls (SHA-256): <code>{ $seal }</code>
secret-revealed = 🔓 Key to the past rolls: <code>{ $secret }</code>
dice-opened = 🔓 The dice key is revealed and replaced. Every roll so far can now be checked against the file from /export

## The card and the sheet

card-round = 📜 <b>Round { $round }</b>
card-no-fight = 📜 <b>Out of combat</b>
card-empty = No characters yet. Make yours with /join
card-more = …and { $number } more: see /sheet
card-away = { $line } 💤
card-doing = └ { $doing }
card-secret = 🤫 a secret move
card-asked = ❓ clearing up a post
card-bystanders = Not in the fight: { $names }
card-awaited = { HAS($names) ->
    [yes] ⏳ Waiting for { $names }
   *[no] ✅ Waiting for the GM's star
}
card-paused = ⏸ Paused: the clock stands
card-deadline = ⏰ { HAS($deadline) ->
    [yes] Until { $deadline }
   *[no] No deadline
}
sheet-hidden = Only the GM knows the figures on this sheet.
sheet-note = 📝 { $text }
