help-player =
    <b>How to play</b>
    Write your posts as usual, or pick an action with “My move”. The bot rolls as the round closes. The GM judges whatever the rules leave out.

    <code>/join Ann</code> — make a character
    /system — this table's rules
    /status — the round's card and its buttons
    /sheet — your sheet
    <code>/r d20+3</code> — any roll
help-gm =
    <b>How to run it</b>
    A pack gives the rules; with none, you judge every move. Players /join and write posts. Your post with a ⭐ closes the round.

    /pack — the rules as a file: edit it and send it back
    <code>/enemy Goblin hp=7</code> — add an enemy
    /fight — start a fight
    <code>/set Goblin hp=-1d6</code> — change a sheet
    /undo — take back your last step
help-more =
    <b>Your own system</b>
    /system — stats, actions and outcomes
    <code>/do strike the goblin</code> — declare exactly
    <code>/do I tip the table over</code> — a deed for the GM to judge
    <b>For the GM</b>
    <code>/set Ann actions=fireball</code> — give a personal action
    <code>/rules initiative=d20 + agility</code> — change the [system] section
    <code>/library -shot</code> — remove an action
usage-join = For example: <code>/join Ann</code> or <code>/join Ann hp=12</code>. Stats are given the same way; /system lists them.
usage-enemy = Name the enemy: <code>/enemy Goblin hp=7</code>. Three at once: <code>/enemy Wolf hp=2d6 x3</code>
usage-do = Name the action and its target: <code>/do strike the goblin</code>. Every action: /system
usage-order = Who does what: <code>/order Goblin: strike Ann</code>
usage-set = Whose sheet, and what to change: <code>/set Ann hp=-3</code>, <code>/set Ann hp=+1d4</code>, <code>/set all hp=max</code>
usage-system = This table's rules: /system
menu-system = This table's rules

game-started =
    ⭐ <b>{ system-custom }</b>: the game has begun. The GM is { $member }.

    There are no rules yet, and you can play just so: rounds, HP and dice work, and the GM judges the moves.

    To have the bot do the sums, the GM can take a starter. It can be changed at will: /pack sends the file.

    Players, once the rules are chosen, make your characters: <code>/join Ann</code>. /help says what comes next.
starter-next = /system shows the rules, and /pack sends the file to make your own. Players, make characters: <code>/join Ann</code>. A first fight: <code>/enemy Goblin</code> and /fight
starter-d20 = d20 against armour
starter-moves = 2d6 with three outcomes
starter-pool = Pool against pool

rule-title = the system's name
rule-hp = a new character's HP: a number or a formula
rule-initiative = the formula for the order of turns, highest first; “no” for all at once
rule-check = the roll for /check, such as d20 + stat &gt;= difficulty
rule-difficulty = the difficulty for /check when the GM names none
rule-moves = how many actions a character has in a round, up to 5
pack-about-rules = The core of the system, and the house rules as in /rules.
pack-about-stat = The numbers on a sheet, with their usual values: strength = 2
pack-about-derived = Numbers made from others: ac = "10 + agility"
pack-about-resource = What is spent, and comes back after a fight: mana = "2 + wits"
pack-about-action = What can be done in a round. A check is a comparison: "d20 + strength &gt;= target.ac".
pack-about-outcome = Criticals and degrees of success: when = "natural = 20" or "total &gt;= 10". The first that fits is taken.

no-rules = This table has no rules yet, so the GM judges every move. The GM can give it rules in a file; /pack sends a template.
rule-shown = { $section ->
    [rules] 🧩 <b>{ HAS($name) ->
        [yes] { $name }
       *[no] { system-custom }
    }</b>:
    [stat] <b>Stats</b>:
    [derived] <b>Derived</b>:
    [resource] <b>Resources</b>:
    [action] ▫️ <b>{ CAP($name) }</b>:
    [effect] ✨ effect <b>{ $name }</b>:
   *[outcome] ↳ outcome <b>{ $name }</b>:
} { $settings }
definition = { $stat } = { VALUE("value", $formula) }
system-replaced = 🧩 The earlier system, “{ $title }”, is gone. The sheets are whole; enemies in the library keep only the numbers that the new one knows.

refusal-unknown-stat = The rules have no number “{ VALUE("value", $word) }”. These will do here: { VALUE("value", $names) }.{ $aimed ->
    [yes] {" "}A number on the target's sheet takes a dot: <code>target.hp</code>.
   *[no] {""}
} Declare a new one under [stats].
refusal-bad-rule-formula = I can't read the formula “{ VALUE("value", $text) }”. Write it like <code>d20 + strength</code>, <code>(2d6 + 1) * 2</code> or <code>(strength)d6</code>.
refusal-needs-comparison = “{ VALUE("value", $text) }” compares nothing. Add what to compare it with: <code>d20 + strength &gt;= 12</code>, <code>natural = 20</code>.
refusal-no-dice-here = This formula can have no dice: its value must be known without a roll.
refusal-formula-cycle = The formulas go round in a circle, through { VALUE("value", $cycle) }. No number can depend on itself.
refusal-bad-stat-amount = I can't read “{ VALUE("value", $text) }”. It takes a name and a number: <code>mana 1</code>.
refusal-outcome-needs-when = An outcome needs a condition, such as <code>when = "natural = 20"</code>.
refusal-outcome-of-nothing = An outcome belongs to an action with a check, and “{ $word }” is none.{ HAS($actions) ->
    [yes] {" "}These have a check: { $actions }.
   *[no] {""}
}
refusal-action-reserved = The bot itself uses the name “{ $word }”. Give the action another.
refusal-too-many-actions = A system may have up to { $actions } actions, and one action up to { $outcomes } outcomes.
refusal-no-such-action = The rules have no action “{ $word }”. /system lists them all.
refusal-stat-too-short = The name “{ $word }” is too short: in a formula one letter looks like a die. Use at least two.
refusal-too-many-stats = Stats, derived values and resources may number up to { $limit } in all.
refusal-stat-needs-number = This takes a whole number, not “{ VALUE("value", $text) }”. A number that a formula works out goes under [derived].
refusal-effect-not-described = The effect “{ $word }” is described nowhere. Add a section <code>[effects.{ $word }]</code>.{ HAS($effects) ->
    [yes] {" "}There are already: { $effects }.
   *[no] {""}
}
rules-dropped = 🧩 The new file leaves these out, so they are gone from the rules: { $names }. /undo brings them back.
