help-player =
    <b>How to play</b>
    Write your posts as usual. The bot understands “I attack the goblin”, “2 to attack, 1 to defend Mary” and “I heal Arthur”, and rolls for you.
    A 5 or a 6 is a success. It buys 1 damage, 1 defence, a retreat or a deed of your own. To change your mind, post again: the dice stay the same.

    <code>/join Mary hp=5 dice=3</code> — make a character
    /roll — roll first, decide afterwards
    <code>/do 2 on picking the lock</code> — declare exactly
    /status — the round card, with buttons
    /sheet — a character sheet
help-gm =
    <b>How to run the game</b>
    Players make characters with /join and write posts; the bot counts. Your post with a ⭐ closes the round. An enemy without orders attacks by itself.

    <code>/enemy Goblin hp=3 dice=2</code> — add an enemy
    /fight — start a fight
    <code>/order Goblin: attacks Mary</code> — order an enemy
    /ship — ships for a sea fight
    <code>/set Mary hp=3</code> — change a sheet
    /undo — take back your last step
help-more =
    <b>Doomsday</b>
    <code>/enemy Rat damage=1 xp=10 x3</code> — three enemies with fixed damage and a reward
    <code>/order Shaman: wave of fire, 2 damage to all</code> — a special move
    <code>/fight retreat=no</code> — a fight with no retreat
    <code>/set counter=5</code> — the Doomsday counter
    <b>Naval combat</b>
    <code>/join Grey role=captain</code> — the other roles are sailor and psychic
    <code>/ship Kent</code>, <code>/ship Tokiwa side=enemy</code> — ships, then /fight
    Captain and sailor: salvo, load AP or HE, secondary guns, torpedoes
    Captain: bow, stern, broadside, diamond, reverse diamond, close or open (on boost too), quick reload, disengage
    Psychic and captain: assess the enemy
    <code>/sheet Kent</code> — what each aspect gives
    <code>/assist Tom</code> — give the help that the saves bought
usage-join = For example: <code>/join Mary hp=5 dice=3</code>
usage-enemy = Name the enemy: <code>/enemy Goblin hp=3 dice=2</code>. Three at once: <code>/enemy Rat damage=1 xp=10 x3</code>
usage-do = Say what the successes buy: <code>/do 2 to attack the goblin, 1 to defend Mary</code> or <code>/do 2 on picking the lock</code>
usage-order = Who does what: <code>/order Goblin: attacks Mary</code> or <code>/order Shaman: wave of fire, 2 damage to all</code>
usage-set = Whose figure, and its value: <code>/set Mary hp=3</code>, <code>/set Mary hp=-2</code>, <code>/set all hp=max</code>, <code>/set counter=5</code>

rule-ones = when a 1 is pointed out: failed (the roll has no success) or any
rule-mega-value = how many successes a 6 gives: 1 or 2
rule-doomsday-limit = the count at which Doomsday comes
rule-absent = what a player who declared nothing does: defend or skip
rule-xp-carry = whether spare experience carries over to the next level
rule-saves = when the crew rolls saves: after_hit by HE shells, or every_round
rule-reload = whether a reload’s price includes its salvo: alone or with_salvo
rule-peril = what a failed save means: hurt or overboard

pack-about-ship = Ships for naval combat. Call one up by name: /ship Kent
pack-about-event = Doomsday events. When the counter reaches its limit, the bot draws one and announces its text.
