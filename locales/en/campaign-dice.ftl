decimal-mark = .

## /r

menu-r = Roll any dice: /r 2d6+3
usage-r =
    Roll what? For example:
    <code>/r 2d6+3 to dodge</code> — a sum and a label
    <code>/r d20+5 with advantage, (d8+3)*2 damage</code> — two rolls at once
    <code>/r 6x4d6kh3</code> — the highest three of four, six times
    <code>/r 5d6!&gt;=5</code> — sixes explode, and successes are counted
    <code>/r d20+5&gt;=15</code> — check the total
    <code>/r attack = d20+5</code> — save it, to roll it by name
    In a post, brackets are enough: <code>[d20+5]</code>
saved-roll = <b>{ $name }</b>: { $text }
roll-saved = { HAS($text) ->
    [yes] The roll “{ $name }” is saved: { $text }. To roll it: <code>/r { $name }</code>
   *[no] The roll “{ $name }” is forgotten.
}
inline-roll-stands = This post's dice are already rolled, and an edit does not change them. For a new roll, write a new post or use /r.
amount-rolled = 🎲 { $actor }, { KEY($key) }: { VALUE("formula", $formula) } → { $working } = <b>{ $total }</b>
free-rolled =
    🎲 { $name }{ HAS($comment) ->
        [yes] , <i>{ $comment }</i>
       *[no] {""}
    }: { $formula } → { $working } = <b>{ $total }{ $successes ->
        [yes] {" "}{ $total ->
            [one] success
           *[other] successes
        }
       *[no] {""}
    }</b>{ $passed ->
        [yes] {" "}— success
        [no] {" "}— failure
       *[none] {""}
    }

refusal-bad-formula = I can't read the formula “{ $text }”{ HAS($place) ->
    [yes] {" "}from “{ $place }” on
   *[no] {""}
}. Write it like <code>2d6+3 to dodge</code>. Put # before a label with numbers. /r shows examples.
refusal-unknown-value-name = I don't know what number “{ $word }” stands for. A formula may name numbers on the sheet, and a label takes no sign before it: <code>d20+3 { $word }</code>.
refusal-division-by-zero = The formula divides by zero. Mend the divisor.
refusal-too-many-brackets = Too many brackets inside one another: { $limit } at most.
refusal-too-many-rolls = One message may have from 1 to { $limit } rolls. To multiply and not repeat, use an asterisk: <code>10*2d6</code>.
refusal-one-formula = I work out the chances of one roll. Ask about each in turn.
refusal-dice-faces = Every face of a d{ $sides } meets “{ $goal }”, or none does, so it decides nothing. Mend the number.
refusal-dice-failures = Failures are taken from successes, so say what a success is too: <code>5d10 t8 f1</code>.
refusal-dice-ambiguous-reroll = Bots disagree about “r{ $face }”. Write <code>ro&lt;={ $face }</code> to reroll everything up to { $face } once, or <code>rr{ $face }</code> to keep rerolling that face alone.
refusal-dice-ambiguous-drop = I can't tell what “d{ $number }” means. To drop the lowest dice, write <code>dl{ $number }</code>; for another roll, <code>1d{ $number }</code>.
refusal-dice-ambiguous-dash = I can't tell whether “{ $text }” subtracts. If it does, put that before the label: <code>d20-2 attack</code>. If not, start the label with #.
refusal-no-saved-roll = You have no roll of that name. /r lists yours.
refusal-too-many-saved-rolls = You can save up to { $limit } rolls. Forget one: <code>/r name = no</code>.
refusal-no-dice = There are no dice in that. Say how many and which: <code>3d6</code>, <code>d20</code>.
refusal-too-many-dice = Too many dice: { $limit } at most in one roll. Split it up.
refusal-too-many-terms = The formula is too long: { $limit } groups of dice at most. Split it up.
refusal-dice-sides = A die has from 2 to { $limit } sides, as in <code>d20</code>.
refusal-dice-number = That number is too large: a formula takes up to { $limit }.
refusal-dice-keep = You can keep from 1 to { $number }, as many as you roll. <code>4d6kh3</code> keeps the highest three of four.
refusal-dice-goal = A condition right after dice tests each die, and on a d{ $sides } “{ $goal }” decides nothing. To test the total, put a number before the condition: <code>2d6+0&gt;=8</code>.
refusal-dice-mixed = Successes and pips don't add up. Put a condition after each group of dice or, to test the total, after a number: <code>d20+d4+0&gt;=15</code>.
refusal-dice-option-twice = A group of dice takes one reroll, one explosion, one selection and one condition: <code>5d6!kh3&gt;=5</code>. Remove the repeat.

## /odds

menu-odds = Exact chances of a roll
usage-odds = The chances of what? <code>/odds 4</code> is four d6 with successes on 5 and 6. Any /r formula works too: <code>/odds 2d6+3</code>, <code>/odds d20+5&gt;=15</code>.
odds-pool = { $number }d6, successes on 5 and 6
odds-head =
    📊 <b>{ $formula }</b>
    On average: { $mean }
odds-goal = Success: <b>{ $chance }</b>
odds-none = No success: { $chance }
odds-row = { $successes ->
    [yes] At least { $total } { $total ->
        [one] success
       *[other] successes
    }: { $chance }
   *[no] { $total } or more: { $chance }
}
refusal-odds-too-hard = There are too many outcomes to count exactly. Take fewer dice or sides.

## /luck

menu-luck = Who has had what luck
luck-nothing = Nobody has rolled in the open yet. Roll something and ask again.
luck-head = 🍀 <b>How the dice have fallen</b>
luck-name = <b>{ HAS($name) ->
    [yes] { $name }
   *[no] The GM's characters
}</b>
luck-line =
    { $number }d{ $sides }: { $mean } on average, { $expected } expected — { $verdict ->
        [few] too early to tell
        [high] unusually high
        [low] unusually low
       *[usual] nothing unusual
    }.{ $sides ->
        [6] {" "}Fives and sixes: { $top }, { $expected_top } expected.
       *[other] {""}
    }
luck-foot = <i>Fair dice look unusual about one time in twenty. Secret rolls are not counted.</i>
