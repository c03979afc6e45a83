## Clocks

menu-clock = A clock: a counter with a limit, on the card
usage-clock =
    Start a clock: <code>/clock Alarm 6</code>, move it: <code>/clock Alarm +1</code>, remove it: <code>/clock -Alarm</code>. Only GMs see a clock that is started in the private chat.
no-clocks = The table has no clocks.
clock-face = { $secret ->
    [yes] 🔒
   *[no] ⏱
} <b>{ $name }</b> { BAR($value, $limit) } { $value }/{ $limit }
clock-changed = ⏱ <b>{ $name }</b> { BAR($value, $limit) } { $value }/{ $limit }{ $moved ->
    [0] {""}
   *[other] {" "}({ SIGNED($moved) })
}{ $full ->
    [yes] {" "}— 🔔 the clock is full!
   *[no] {""}
}{ $secret ->
    [yes] {" "}· only GMs see it
   *[no] {""}
}
clock-removed = ⏱ The clock “{ $name }” is removed.
clock-hidden = ⏱ From now on only GMs see the clock “{ $name }”.
secret-clock-changed = 🔒 Done. /clock in the private chat shows the secret clocks.
button-tick = { SIGNED($change) } { $name }
step-set-clock = a change of a clock
step-remove-clock = removing a clock
refusal-no-such-clock = There is no clock “{ $word }”. To start it, give its size: <code>/clock { $word } 6</code>. /clock lists the clocks.
refusal-too-many-clocks = The table has { $limit } clocks, which is the limit. Remove one: <code>/clock -Name</code>.
refusal-clock-size = A clock may have from 1 to { $limit } steps.
refusal-clock-out-of-range = The clock “{ $name }” runs from 0 to { $limit }, and this makes { $value }. To start it over: <code>/clock { $name } 0/{ $limit }</code>.

## Chapters

menu-chapter = Begin a chapter of the chronicle
usage-chapter = Begin a new chapter: <code>/chapter The Lighthouse</code>. Chapters make the contents of the chronicle (/export).
chapter-begun = 📖 <b>Chapter “{ $title }”</b>
chapter-now = 📖 This is the chapter “{ $title }”.
step-begin-chapter = beginning a chapter
refusal-same-chapter = The chapter “{ $title }” has begun already.

## The table's notes

menu-notes = The table's notes, clocks and chapter
usage-notes = Add a note for the whole table: <code>/note +the innkeeper has the key</code>, remove it: <code>/note -key</code>. Only GMs see notes from the private chat.
no-table-notes = The table has no notes yet.
table-note-line = { $secret ->
    [yes] 🔒
   *[no] 📌
} { $text }
table-note-changed = 📌 { $added ->
    [yes] In the table's notes (/notes)
   *[no] The table's note is removed
}: { $text }{ $secret ->
    [yes] {" "}· only GMs see it
   *[no] {""}
}
button-notes = 📌 The table's notes
step-table-note = a note of the table
refusal-which-table-note = I can't tell which of the table's notes to remove. { HAS($notes) ->
    [yes] Write it in full; /notes lists them.
   *[no] There are none here: shared ones are removed in the group, and secret ones in the private chat.
}

## /recap

menu-recap = What has happened since my post
usage-recap = /recap tells what has happened since your last post, and <code>/recap all</code> the latest events, whenever you posted.
recap-heading = 🕰 <b>{ $whole ->
    [yes] The latest events
   *[no] Since your last post
}</b>
recap-nothing = 🕰 Nothing has changed in the game since your last post.
recap-cut = <i>The beginning does not fit here; the chronicle has it: /export</i>
recap-rounds = ⚔️ { $several ->
    [yes] Rounds { $first }–{ $last } went by.
   *[no] Round { $first } went by.
}
recap-post = 💬 { $name }: <i>{ $text }</i>
button-recap = 🕰 What did I miss?
button-recap-all = 🕰 What came before
