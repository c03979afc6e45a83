### Every refusal says why, and what to do instead.

refusal-no-game = There is no game here. /newgame starts one.
refusal-game-is-on = A game is already on here (its GM is { $name }), and I will not overwrite it. Use another topic or group for a second one. The GM can end this one with /endgame
refusal-unknown-system =
    I know no system “{ $word }”. These are the ones:
    { $systems }
refusal-unknown-command = I know no command /{ $word }. { HAS($near) ->
    [yes] Did you mean /{ $near }?
   *[no] See /help
}
refusal-one-command-at-a-time = This message has several commands, and none was carried out. Please send them one by one.
refusal-gm-only = Only the GM can do that. /help shows what players can do.
refusal-head-gm-only = Only the head GM can do that. Please ask them.
refusal-gm-or-admin-only = The GM can hand the game over; without them, only a group admin can take it.
refusal-admin-unknown = Telegram did not say whether you are an admin. Please try again in a minute.
refusal-already-gm = That member is the head GM already. Name another.
refusal-unknown-member = I know no member “{ $word }”. Send this command as a reply to any of their messages.
refusal-anonymous-player = I cannot tell anonymous admins apart. To play a character, switch anonymity off.
refusal-no-character = { $gm ->
    [yes] You have no character of your own. Use /order for others, or /join to make one.
   *[no] You have no character yet. Make one with /join
}
refusal-already-joined = You already play { $name }. The GM can change the sheet (/set), or remove the character (/kick) so that you can make another.
refusal-name-needed = The character needs a name. /join shows an example.
refusal-name-too-long = That name is too long: keep it to { $limit } characters.
refusal-name-without-letters = A name needs at least one letter. Please choose another.
refusal-name-with-mark = A “{ $mark }” in a name would confuse commands. Please leave it out.
refusal-name-reserved = In commands “{ $name }” means several at once: the whole party or all the enemies. Please choose another name.
refusal-figures-need-keys = I cannot tell what the numbers in “{ $text }” stand for. Each goes after its key and an equals sign: <code>hp=5</code>. Put a name with numbers in quotes.
refusal-name-taken = The name “{ $name }” is taken. { $enemy ->
    [yes] Add a number to it, or make several at once with <code>x2</code>
   *[no] Please choose another.
}
refusal-table-full = The table has { $limit } characters, which is the limit. The GM can remove some with /kick
refusal-too-many-enemies = You can add from 1 to { $limit } enemies at a time.
refusal-library-full = The table's pack has { $limit } entries, which is the limit. /library removes some.
refusal-unknown-name = There is no “{ $word }” in the game. /status shows who is.
refusal-no-such-name = There is no “{ $word }” in the game. { HAS($names) ->
    [yes] The names are { $names }.
   *[no] Characters are made with /join and /enemy
}
refusal-which-name = “{ $word }” fits several characters{ HAS($names) ->
    [yes] : { $names }
   *[no] { "" }
}. Please give the whole name.
refusal-not-yours = { $name } is not your character. Only the GM acts for others.
refusal-not-a-player = { $name } is the GM's, and only a player can be away. Name a player's character.
refusal-dead = { $name } is dead. { $player ->
    [yes] /join makes a new character.
   *[no] The GM can revive them: <code>/set { $name } hp=1</code>
}
refusal-unknown-key = I know no key “{ KEY($key) }”. { HAS($keys) ->
    [yes] These work here: { KEY($keys) }.
   *[no] No keys are needed here.
}
refusal-key-twice = The key “{ KEY($key) }” is given twice. Keep one.
refusal-gm-key = Only the GM sets “{ KEY($key) }”. Please leave it out.
refusal-no-value = “{ KEY($key) }=” needs a value after it.
refusal-not-a-number = “{ KEY($key) }” takes a whole number, not “{ VALUE($key, $value) }”.
refusal-out-of-range = “{ KEY($key) }” must be from { $low } to { $high }, and this makes it { $value }.
refusal-hidden-out-of-range = “{ KEY($key) }” must come to a number from { $low } to { $high }. The hidden sheet is shown in the private chat: /secret
refusal-unknown-value = “{ VALUE($key, $value) }” is no value of “{ KEY($key) }”. It takes: { VALUE($key, $values) }.
refusal-text-too-long = That text is too long: keep it to { $limit } characters.
refusal-list-too-long = A list holds at most { $limit } items. Please remove some.
refusal-hp-over-max = That is over the maximum. Raise it too: <code>/set { $name } hp={ $hp } max={ $hp }</code>
refusal-whose-sheet = Whose sheet? Put a name before the keys, as in <code>/set Mary hp=3</code> or <code>/set all hp=max</code>
refusal-gm-sets-sheets = Only the GM changes a sheet, so please ask them.{ HAS($keys) ->
    [yes] { " " }For your own character you can set: { KEY($keys) }.
   *[no] { "" }
}
refusal-hidden-sheet = That sheet is hidden. The GM can see it in the private chat: /secret
refusal-hidden-menu = { $name } has hidden figures, so its buttons work only in the private chat (/secret). In the group, type an /order
refusal-which-note = I cannot tell which note “{ $text }” means. { HAS($notes) ->
    [yes] { $name } has: { $notes }. Give the whole note.
   *[no] { $name } has no notes.
}
refusal-rules-need-sign = I do not understand “{ $text }”. A rule takes an equals sign: <code>/rules auto_close=yes</code>. /rules lists them all.
refusal-unknown-zone = I know no time zone “{ $value }”. Try <code>timezone=Europe/Berlin</code> or <code>timezone=UTC+5</code>
refusal-bad-quiet-hours = “{ $value }” is no stretch of hours. Write <code>quiet=23:00-08:00</code> or <code>quiet=off</code>
refusal-unknown-action = This system has no action “{ $word }”. /words lists them.
refusal-not-a-duration = I do not understand “{ $value }”. Give a unit: <code>/deadline 12h</code>, <code>/deadline 30m</code> or <code>/deadline 2d</code>
refusal-bad-round-length = A round can last from { DURATION($low) } to { DURATION($high) }. For no deadline: <code>/deadline off</code>
refusal-no-deadline = The round has no deadline to extend. To set one: <code>/deadline 24h</code>
refusal-already-paused = The game is paused already. /resume carries on.
refusal-not-paused = The game is not paused. /pause stops the clock.
refusal-nothing-to-undo = There is nothing to undo. I keep the GM's last { $limit } steps; use /set for anything older.
refusal-undo-name-taken = The undo would bring back a character whose name another player has taken: { $name }. Nothing has changed; use /set and /enemy to put things right.
refusal-terms-need-fight = “{ KEY($key) }” belongs to a fight, and none is on. Add it to /fight
refusal-no-fight = No fight is on. The GM starts one with /fight
refusal-fight-is-on = A fight is on already: /status. { HAS($names) ->
    [yes] Not in it: { $names }. Name them after /fight to bring them in.
   *[no] /endfight stops it.
}
refusal-already-fighting = { $retreated ->
    [yes] { $name } has retreated, and there is no way back into this fight. Wait for the next.
   *[no] { $name } is in the fight already. Name only those who are not.
}
refusal-no-party = No character is on their feet. Players make theirs with /join, and the GM can raise a fallen one by name: <code>/set Mary hp=1</code>
refusal-no-enemies = There is nobody to fight. Add an enemy first: /enemy
refusal-no-map = There is no map now. /status shows how things stand.
refusal-too-late = ⏰ Too late: the round closed before this arrived, so it did not count. If it holds for the new round, send it again.
refusal-too-many-orders = A declaration holds at most { $limit } orders. Please shorten it.
refusal-rolls-at-close = In this system I roll when the round closes. Just declare (/do), or use /r for any dice.
refusal-rolled-in-secret = This round's move is secret. Carry on in the private chat (/secret), or post a new move here, in the open.
refusal-reason-is-secret = This move is not recorded, and the reason would give the secret one away. Send it again in the private chat: /secret
refusal-order-over-secret = { $name } has moved in secret, and an order here would show the dice. Give it in the private chat: /secret
refusal-adds-to-secret = The earlier move is secret, and adding to it here would reveal it. Add in the private chat (/secret), or post the whole move here.
refusal-nothing-to-do = { $name } can do nothing now{ $status ->
    [down] : they are down.
    [dead] : /join makes a new character.
    [retreated] : those who retreat wait for the fight to end.
   *[active] { $fighting ->
        [yes] : wait for your turn.
       *[no] : wait for a fight.
    }
} See /status
refusal-stale-button = This button is out of date. /status sends fresh ones.
refusal-old-round-button = Too late: this button belongs to a past round. /status sends the new card.
refusal-not-your-button = This button is for { $name }. /do gives you your own.
refusal-offer-gone = That is no longer possible. /do shows what is.
refusal-impossible-face = The script gives { $name } a { $face }, but this die runs from 1 to { $sides }. Mend the ~ dice line.
