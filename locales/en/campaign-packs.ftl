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

refusal-pack-too-big = The file is too large: a pack may take up to { $limit } KB. Split it into several.
refusal-pack-not-toml = “{ $name }” is not a pack. I need a .toml text file; /pack sends a template.
refusal-pack-not-downloaded = I couldn't download the file. Please send it again.
refusal-pack-encoding = Pack refused: the file is not in UTF-8. In Notepad, choose “Save as” and then “UTF-8” at the bottom of the window.
refusal-pack-empty = The pack has no entries. Lines that start with # are not read; /pack sends a template.
refusal-pack-syntax =
    Pack refused: I can't read line { $line }.
    <code>{ $text }</code>
    A heading looks like <code>[enemies.Goblin]</code> and a property like <code>hp = 3</code>, each on its own line. Put text with dots or commas in quotes.
refusal-pack-repeats =
    Pack refused: line { $line } repeats something that is set above. Keep one of the two.
    <code>{ $text }</code>
refusal-pack-section = Pack refused: this game has no section “{ $word }”. It has { $sections }. An entry starts with its section and name: <code>[enemies.Goblin]</code>.
refusal-pack-outside = Pack refused: { $repeated ->
    [yes] the section “{ $word }” is written as a list. Give each entry a heading with its name, in single brackets
   *[no] “{ $word }” is outside any section. Put a heading above that line
}: <code>[enemies.Goblin]</code>.
refusal-pack-place =
    Pack refused; nothing has changed. The fault is in <code>[{ $section }{ HAS($name) ->
        [yes] .{ $name }
       *[no] {""}
    }]</code>:
    { $cause }
refusal-pack-no-entry = This is a property, but whose? Add a name to the heading: <code>[{ $section }.Name]</code>.
refusal-pack-twice = The section has this name already; capitals make no difference. Keep one entry.
refusal-pack-nested = “{ $word }” needs a plain value: a number, a word or a list of words. If it is part of a name with a dot, put the name in quotes.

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
pack-about-rules = House rules, the same as in /rules.
pack-about-words = The table's own words, by which the bot knows an action in a post.

## /library

menu-library = What the table's library holds
library-section = <b>{ CAP($section) }</b>: { $entries }
library-entry = <b>{ $name }</b> ({ $section }){ HAS($figures) ->
    [yes] : <code>{ $figures }</code>
   *[no] {""}
}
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
