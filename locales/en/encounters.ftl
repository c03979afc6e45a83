menu-encounter = A prepared fight: set one out, or save this one
usage-encounter =
    /encounter lists the prepared fights, and <code>/encounter Ambush</code> sets one out.
    To save the present enemies and field: <code>/encounter save Ambush</code>
step-set-out-encounter = setting out the encounter
step-save-encounter = saving the encounter
button-start-fight = ⚔️ Start the fight
pack-about-encounter =
    Prepared fights: /encounter Ambush. Enemies go like this: enemies = ["Wolf x2", "Leader hp=20", "Bear reserve=yes"]
    Only in games with a map: field = "16x10", terrain = ["water A1-C2", "wall D5 name=pillar"],
    places = ["Wolf K3 K5", "Leader L6", "party B5 B6"]

encounters-listed =
    { HAS($word) ->
        [yes] No encounter is called “{ $word }”.{" "}
       *[no] {""}
    }{ $number ->
        [0] There are no prepared fights yet. A pack has them under <code>{"["}encounters.Ambush]</code>; /pack sends a sample.
       *[other] Which encounter shall I set out?
    }{ $more ->
        [0] {""}
       *[other] {" "}Another { $more } did not fit on the buttons: type a name or a part of it.
    }{ $private ->
        [yes] {""}
       *[no] {" "}Secret ones are listed only in the private chat.
    }
    To save the present enemies and field: <code>/encounter save Name</code>
encounter-opened = 🎬 Encounter: <b>{ $name }</b>
encounter-told = <i>{ $text }</i>
encounter-ready = All is set. /fight starts it, and /undo takes it away.
encounter-saved = 💾 “{ $name }” is { $replaced ->
        [yes] replaced by the present set-up
       *[no] saved
    }{ HAS($enemies) ->
        [yes] ; enemies in it: { $enemies }
       *[no] {""}
    }. { $secret ->
        [yes] Only the GMs can see it.{" "}
       *[no] {""}
    }To set it out again: <code>/encounter { $name }</code>
ground-laid = 🗺 The field is { $width }×{ $height }{ HAS($things) ->
        [yes] , with { $things }
       *[no] {""}
    }
stands-at = { $name } on { $cell }
places-taken = 📍 { $places }
places-lost = 📍 Their old places are taken or gone, so I will find new ones: { $names }.
place-unused = 📍 Nobody at the table is called “{ $name }”, so that place stays empty.
enemies-remain = Those who were at the table before will fight too: { $names }. /kick removes them.

refusal-encounter-no-enemies = The encounter has no enemies. Add the line <code>enemies = ["Wolf x2", "Leader"]</code>.
refusal-encounter-unknown-enemy = The library has no enemy “{ $word }”. Describe it under <code>{"["}enemies.{ $word }]</code>, or right here: <code>"Wolf x2 hp=5"</code>. Cells go apart, in <code>places</code>.
refusal-encounter-no-map = This game has no map, so an encounter has no field, terrain or places. Remove this line.
refusal-encounter-place-shape = I cannot read the place “{ $word }”. Give a name, then cells: <code>places = ["Wolf K3 K5", "party B5 B6"]</code>.
refusal-encounter-whose-place = “{ $word }” is neither among this encounter's enemies nor at the table. Players' places need no names: <code>"party B5 B6"</code>.
refusal-encounter-cell-twice = { $cell } is named twice, and holds only one.
refusal-encounter-spare-cells = “{ $name }” has more cells than there are fighters of that name ({ $number }).
refusal-encounter-in-fight = “{ $name }” has its own field, and a fight is on. End it first: /endfight. Reinforcements come by /enemy, or by an encounter with no field or terrain.
refusal-encounter-name-taken = { $name } is at the table already, so the encounter may have been set out. Start it with /fight, or remove the namesake: <code>/kick { $name }</code>
refusal-encounter-secret-reason = That failed, and the reason would give a secret away. Repeat the command in the private chat, and I will explain.
refusal-encounter-needs-name = What shall it be called? For example: <code>/encounter save Ambush</code>
refusal-encounter-nothing-to-save = There is nothing to save: the table has no enemies. Add some first: <code>/enemy Wolf x2</code>
