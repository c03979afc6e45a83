### Sheets: names, descriptions, the table's own stats and who plays whom.

rule-stats = the table's own numbers on every sheet, parted by commas
refusal-stat-is-a-key = “{ $word }” is already a key in this game. Give the stat another name.
refusal-stat-twice = The stat “{ $word }” is named twice. Keep one.
refusal-stat-not-a-word = “{ $word }” will not do as a name: use words with no digits or signs, parted by commas. Numbers come later: <code>/set Mary wits=2</code>
refusal-nobody-left = Nobody is left after “except”. Check the names.
refusal-same-name = The character has that name already: { $name }.
refusal-new-name-taken = The name “{ $name }” is taken at this table. Choose another.
refusal-one-name-at-a-time = The key “{ KEY($key) }” is for one character at a time. Name one.
refusal-same-player = That is who plays { $name } already. Nothing has changed.
refusal-which-member = Several people here are called “{ $word }”. Give an @username, or send this command as a reply to the right one.
refusal-on-both-sides = { $name } cannot stand on both sides. Keep the name on one.
refusal-two-sides-needed = Name both sides: <code>/fight Ray vs Kira</code>

## The sheet

also-called = Also called { $aliases }
played-by = { $role ->
    [companion] A companion, led by { $player }
    [substitute] { $player } stands in as the player
   *[own] Played by { $player }
}
sheet-description = <i>{ $text }</i>
own-stats = { CAP($line) }
figure = { KEY($key, gap: " ") }{ $value ->
    [yes] { "" }
   *[other] { " " }{ VALUE($key, $value) }
}
sheet-standing-orders = ⚙️ Standing orders
experience = Experience: { $xp }

## Changes

renamed = ✏️ { $was } is now <b>{ $name }</b>.
description-changed = ✏️ <b>{ $name }</b>: the description is { $erased ->
    [yes] erased.
   *[no] saved, and /sheet shows it
}
character-handed-over = 🤝 { $member } now plays { $name }.{ $several ->
    [yes] { "" }
        To give an order, name the character in a post (“{ $name } attacks…”), press the card's move button, or send <code>/order { $name }: …</code>
   *[no] { "" }
}
character-taken-back = 🎩 The GM now plays { $name }.
whose-move = Whose move is it?
button-move-of = ✋ { $name }'s move
companion-refused = <b>{ $name }</b>: the order is refused. { $why }
bout-won = 🏆 <b>{ $names }</b> { COUNT($names) ->
    [1] wins
   *[other] win
}. Sides are as before.

## A new sheet

gender-shown = { $name } is { $gender ->
    [female] “she”
   *[other] “he”
}.
button-gender = { $gender ->
    [female] She
    [male] He
   *[fixed] Do not decline
}
refusal-form-without-name = The form has no name. Put it right after the command, or on a line of its own: <code>Name: Mary</code>
form-numbers-left-out = ⚠️ Not figures of the sheet: { $numbers }. The GM can add those that matter with <code>/rules stats=…</code>
form-values-unfit = ⚠️ The table's rules have no such thing: { $lines }.
form-things-left = ⚠️ Not put in the bag: { $things }. The GM can give these: /bag
form-story-kept = { $cut ->
    [yes] ⚠️ The rest of the form is too long for a description, so its first { $limit } characters are kept. To replace it: <code>/set description=…</code>
   *[no] The rest of the form is kept as the description: /sheet
}

## Growth

growth-due = 📈 { $members }, { $level ->
    [yes] a new level for { $names }. What does it give? For another reward, use <code>/set { $name } …</code>
   *[no] there is experience enough to advance { $names }. What goes up?
}
growth-menu = What goes up for { $name }?
advance = { KEY($key) } +1
