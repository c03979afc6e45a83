decimal-mark = .

## /r

menu-r = Roll any dice: /r 2d6+3
usage-r =
    Roll what? For example:
    <code>/r 2d6+3 to dodge</code> — a sum and a comment
    <code>/r 4d6kh3</code> — the highest three of four; <code>kl1</code> keeps the lowest
    <code>/r 3d6!</code> — sixes explode
    <code>/r 5d6&gt;=5</code> — count successes
    <code>/r d20+5&gt;=15</code> — check the total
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

refusal-bad-formula = I can't read the formula “{ $text }”. Write it like <code>2d6+3 to dodge</code>, with no brackets or division. Put # before a comment that starts with a number. /r shows every example.
refusal-no-dice = There are no dice in that. Say how many and which: <code>3d6</code>, <code>d20</code>.
refusal-too-many-dice = Too many dice: { $limit } at most in one roll. Split it up.
refusal-too-many-terms = The formula is too long: { $limit } terms at most. Split it up.
refusal-dice-sides = A die has from 2 to { $limit } sides, as in <code>d20</code>.
refusal-dice-number = That number is too large: a formula takes up to { $limit }.
refusal-dice-keep = You can keep from 1 to { $number }, as many as you roll. <code>4d6kh3</code> keeps the highest three of four.
refusal-dice-goal = A condition right after dice tests each die, and on a d{ $sides } “{ $goal }” decides nothing. To test the total, put a number before the condition: <code>2d6+0&gt;=8</code>.
refusal-dice-mixed = Successes and pips don't add up. Put a condition after each group of dice or, to test the total, after a number: <code>d20+d4+0&gt;=15</code>.
refusal-dice-option-twice = A group of dice takes one explosion, one selection and one condition: <code>5d6!kh3&gt;=5</code>. Remove the repeat.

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
