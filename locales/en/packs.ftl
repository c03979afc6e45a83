## /pack

menu-pack = A pack: enemies, gear and rules in one file
usage-pack =
    A bare /pack sends this table's pack: edit the file and send it back. An entry or two can go right in the message:
    <code>/pack
    {"["}enemies.Goblin]
    hp = 3</code>
pack-caption =
    📦 This table's pack. Change it in any editor and send it back. { $private ->
        [yes] It has the secret entries too, so don't forward it to players.
       *[no] Ask in the private chat for the whole pack, with its secret entries.
    }
pack-loaded =
    📦 Pack loaded. New entries: { $added }, changed: { $changed }, unchanged: { $same }.{ HAS($words) ->
        [yes] {" "}The table's words are updated.
       *[no] {""}
    }{ $secret ->
        [yes] {" "}Only GMs see the new and changed entries.
       *[no] {""}
    } /library lists them; /undo takes it back.
step-load-pack = loading a pack

pack-skipped-columns = Skipped the columns that a sheet has no place for: { $columns }. To load one, name it after a property from /pack, or add a stat of your own: <code>/rules stats=wits</code>.
pack-skipped-rows = Skipped the table's headings and totals. Their row numbers: { $rows }.
pack-skipped-text = I read only what stands between the ``` lines, and skipped the text around them.
pack-heroes = { $private ->
    [yes] Players cannot take the heroes of a secret pack. Send them to the group for /join to offer them.
   *[no] A player takes a ready-made hero by a button, here or in /join.
}
refusal-no-such-hero = There is no ready-made hero “{ $word }”.{ HAS($heroes) ->
    [yes] {" "}The table has { $heroes }.
   *[no] {""}
}
refusal-hero-taken = This hero is taken. /join shows the free ones.
heroes-offered = Or press a button for a ready-made hero. Under your own name: <code>/join Name hero={ $name }</code>

refusal-pack-too-big = The file is too large: a pack may take up to { $limit } MB. Split it into several.
refusal-pack-too-many = The pack has too many entries: the library holds { $limit }.
refusal-pack-no-room = The pack does not fit: the library holds { $limit } entries and has { $held }, and the pack adds { $added }. /library removes entries; /undo takes back the last pack.
refusal-pack-not-toml = “{ $name }” is not a pack. I need a .toml file (/pack sends a template) or a spreadsheet saved as “CSV UTF-8”.
refusal-pack-not-downloaded = I couldn't download the file. Please send it again.
refusal-pack-encoding = Pack refused: the file is not in UTF-8. Choose “Save as”, and then the encoding “UTF-8” in Notepad, or the type “CSV UTF-8” in Excel.
refusal-pack-empty = The pack has no entries. Lines that start with # are not read; /pack sends a template.
refusal-pack-which-section = This game has no section “{ $word }”. A spreadsheet can go into { $sections }.
refusal-pack-no-columns = The spreadsheet was not loaded: its first rows have no column that I know. It needs “name” and at least one of these: { KEY($keys) }.

## The faults of an upload

pack-refused = Pack refused; nothing has changed. Faults: { $number }.
pack-fault =
    <b>Mend { $number ->
        [1] line
       *[other] lines
    } { $lines }</b>{ $more ->
        [0] {""}
       *[other] {" "}and { $more } more
    }{ HAS($heading) ->
        [yes] {" "}· <code>{ $heading }</code>
       *[no] {""}
    }{ HAS($word) ->
        [yes] {" "}· <code>{ $word }</code>
       *[no] {""}
    }
    { $cause }
pack-faults-cut = I checked no further: mend these first.
pack-faults-file = faults.txt
pack-faults-caption = Not all the faults fit in the message. Here is the whole list.
refusal-pack-syntax = I can't read <code>{ $text }</code>. A heading looks like <code>[enemies.Goblin]</code> and a property like <code>hp = 3</code>. See that quotes and brackets are closed.
refusal-pack-repeats = This line repeats something that is set above: <code>{ $text }</code>. Keep one of the two.
refusal-pack-section = This game has no section “{ $word }”. It has { $sections }. An entry starts with its section and name: <code>[enemies.Goblin]</code>.
refusal-pack-outside = { $repeated ->
    [yes] The section “{ $word }” is written as a list. Give each entry a heading with its name, in single brackets
   *[no] “{ $word }” is outside any section. Put a heading above that line
}: <code>[enemies.Goblin]</code>.
refusal-pack-no-entry = This is a property, but whose? Add a name to the heading: <code>[{ $section }.Name]</code>.
refusal-pack-twice = The section has this name already; capitals make no difference. Keep one entry.
refusal-pack-nested = This needs a plain value: a number, a word or a list of words. If it is part of a name with a dot, put the name in quotes.
refusal-pack-no-name = This row has no name.
refusal-pack-extra-cells = It has more cells than there are columns. Put text with a comma or a semicolon in quotes.
refusal-pack-bad-row = I can't read this row. Check its quotes.
refusal-not-for-heroes = A ready-made hero cannot have the key “{ KEY($key) }”, since a player will take it.

## The template

pack-template-head =
    A pack for Starpost. Edit it, save it as UTF-8 and send it to the bot.
    Entries with new names are added, those with known names are replaced, and the rest stay.
    Only GMs see a pack that is sent in the private chat.

    The bot ignores whatever follows a #.
    Quotes are needed only round a name or text with a dot, a comma or another mark in it.
pack-template-entry = An entry is a heading [{ $section }.Name] with any of these properties under it:
pack-template-key = { KEY($key) } = { $shape ->
    [choice] { $choices }
    [number] a number
   *[text] text
}{ $many ->
    [yes] ; several go in one pair of quotes, parted by commas
   *[no] {""}
}
pack-template-words =
    A line looks like this: action = ["word", "other word"]. An empty list forgets the words.
    Actions: { $actions }.
pack-about-enemy = Call them up by name: /enemy Goblin x3
pack-about-hero = Ready-made sheets for players: /join Name. They have the same properties as enemies, and “bag” lists what the hero starts with.
pack-about-rules = House rules, the same as in /rules.
pack-about-words = The table's own words, by which the bot knows an action in a post.

## /library

menu-library = What the table's library holds
library-section = <b>{ CAP($section) }</b>: { $entries }
library-entry = <b>{ $name }</b> ({ $section }){ HAS($figures) ->
    [yes] : <code>{ $figures }</code>
   *[no] {""}
}
library-more = { $first } and { $more } more. Part of a name finds an entry: <code>/library wolf</code>
library-hint = Tap a name to copy it. <code>/library Name</code> shows an entry, <code>/library -Name</code> deletes it.{ $private ->
    [yes] {""}
   *[no] {" "}Secret entries show only in the private chat.
}
library-empty = Nothing here yet. The library remembers every enemy from /enemy, and takes many entries at once through /pack.{ $private ->
    [yes] {""}
   *[no] {" "}Secret entries show only in the private chat.
}
entry-forgotten = 📦 “{ $name }” is deleted from the library. /undo brings it back.
step-forget-entry = deleting a library entry
refusal-no-such-entry = The library has no entry “{ $word }”. /library lists every name.
refusal-which-entry = “{ $name }” is in several sections. Name the one you mean: <code>/library -{ $section } { $name }</code>.
refusal-entry-in-use = { HAS($user) ->
    [yes] “{ $user }”
   *[no] Another entry
} refers to “{ $name }”. Delete or change that one first.
