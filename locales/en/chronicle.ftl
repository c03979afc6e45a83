## /export

menu-export = The campaign's chronicle: a page and JSON
chronicle-page-caption = 📜 The campaign's chronicle: open the file in a browser. For a forum: <code>/export forum</code>.{ $complete ->
    [yes] {" "}It holds every secret, so don't forward it to players.
   *[no] {""}
}
chronicle-data-caption =
    The same chronicle, to keep and to check the dice: <code>starpost verify FILE</code>.
    Fingerprint: <code>{ $fingerprint }</code>
chronicle-forum-caption = 📜 The chronicle as BBCode: copy the file's text to your forum.{ $complete ->
    [yes] {" "}It holds every secret, so ask in the group for the players' copy.
   *[no] {""}
}
refusal-unknown-export = There is no chronicle of the kind “{ $word }”. /export sends a page and JSON, and <code>/export forum</code> sends BBCode.
chronicle-part-caption = Part { $part } of { $parts }.

## The page

chronicle-title = Campaign chronicle
chronicle-date-format = %Y-%m-%d
chronicle-about =
    { TERM("system", $system) } · { $first } — { $last }
    { $posts } { $posts ->
        [one] post
       *[other] posts
    } · { chronicle-rounds }
chronicle-rounds = { $rounds }{"\u00A0"}{ $rounds ->
    [one] round
   *[other] rounds
}
chronicle-secrets = 🔒 The GM's copy, with secrets. For the players, ask for /export in the group.
chronicle-prologue = The beginning
chronicle-fight = Fight { $number }
chronicle-lull = After fight { $number }
chronicle-cast = { $names } · { chronicle-rounds }
chronicle-round = Round { $round }
chronicle-chart = HP at the end of each round
chronicle-strip = { $name }, HP by round: { $values }
chronicle-dice = Dice and arithmetic
chronicle-undone = ↩️ Undone by the GM
chronicle-jump = Go to a round
chronicle-part = Part { $part }
chronicle-continued = { $heading } (continued)
chronicle-switch = Show the mechanics
chronicle-results = The round's results
chronicle-up = top
chronicle-foot = Kept by Starpost. Time zone: { VALUE("timezone", $timezone) }.

## starpost verify

verify-proved = { $number ->
    [0] No die was checked. The file has no roll whose key has been revealed.
   *[other] Dice recomputed: { $number }. Every face matches a revealed key, and every key its hash.
}
verify-unrevealed = Dice not checked: { $number }, because their key is not revealed yet. It will be when the fight ends or at /reveal; then /export again.
verify-rehearsed = Dice not checked: { $number }, because a rehearsal script fixed their faces.
verify-undated = Dice half checked: { $number }. Their faces are right, but they were first thrown in secret, so this file can't show that it was before the reveal.
verify-incomplete = This is the public chronicle: secret rolls are not in it, and were not checked.
verify-compare = Now compare with the chat the fingerprint under the file, and the key hashes that the bot announced before the rolls:
verify-fingerprint = {"  "}fingerprint { $fingerprint }
verify-seal = {"  "}key hash    { $seal }{ $revealed ->
    [yes] {""}
   *[no] {" "}(not revealed)
}
verify-wrong-faces = Entry { $entry }, { $who }: the file has the faces { $faces }, but the key gives { $right }.
verify-unsealed = Entry { $entry }, { $who }: no hash of this roll's key was announced before it.
verify-stale-secret = Entry { $entry }, { $who }: a new roll was made with a key that was already revealed.
verify-wrong-secret = Entry { $entry }: the revealed key does not match its hash.
verify-sealed-twice = Entry { $entry }: this hash or its number has been used before.
verify-altered-entry = Entry { $entry } was changed after the export: its checksum is wrong.
verify-altered-file = The file was changed after the export: its fingerprint is wrong.
verify-failed = VERIFICATION FAILED. Faults: { $number }.
verify-no-file = Cannot open { $path }: { $cause }.
verify-no-archive = { $path } is not a Starpost chronicle, or is damaged. Give the .json file that /export sends.
verify-newer = { $path } was written by a newer Starpost. Upgrade and try again.
verify-foreign-part = Part { $part } does not follow the one before: it comes from another export, or one of them was replaced.
verify-part-missing = { $path } is one part of a chronicle, and part { $part } is not beside it. Put all the parts in one folder, under the names that they came with.
