## /export

menu-export = The campaign's chronicle: a page and JSON
chronicle-page-caption = 📜 The campaign's chronicle: open the file in a browser.{ $complete ->
    [yes] {" "}It holds every secret, so don't forward it to players.
   *[no] {""}
}
chronicle-data-caption =
    The same chronicle, to keep and to check the dice: <code>starpost verify FILE</code>.
    Fingerprint: <code>{ $fingerprint }</code>
chronicle-too-big = The file “{ $name }” came to over 50 MB, which Telegram won't take. The game is intact, and whoever runs the bot holds its records.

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
