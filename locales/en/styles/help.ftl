help-player =
    <b>How to play</b>
    Write your posts as usual, one manoeuvre a turn. The bot understands “I attack the beast”, “killing strike at the beast”, “charge the beast”, “I shoot”, “I dodge”, “walk to C4”. It rolls when the round closes. With no orders you dodge.

    <code>/join Ian might=8 agility=8 style=heavy</code> — make a character; the other styles are ranged and hit and run
    /manoeuvres — every manoeuvre
    /status — the round card, with buttons
    /map — the map
    /sheet — your sheet
help-gm =
    <b>How to run it</b>
    Players /join and write their posts, and the bot does the sums. Your post with a ⭐ closes the round. An enemy with no order goes for the nearest opponent.

    <code>/enemy Beast might=6 hp=15 monster=yes</code> — add an enemy; /library has ready ones
    /fight — start a fight; the sides line up at opposite edges
    <code>/order Beast: charge Ian</code> — order an enemy
    <code>/set Ian hp=12</code> — change a sheet
    /undo — take back your last step
help-more =
    <b>Fighting Styles</b>
    <code>/do wide strike at the beast</code> — declare exactly
    <code>/do special action: I tip the brazier over</code> — in place of a manoeuvre; the GM judges it
    <code>/set spare_limbs=yes</code> — never block with a limb unless you say so
    <code>/set reroll=skill, fatigue</code> — what luck is spent on; also damage and madness
    <code>/set flight=push</code> — when a flight fails, take the damage and leave
    <b>For the GM</b>
    <code>/manoeuvre Whirlwind damage=m + a/2 difficulty=10</code> — your own manoeuvre
    <code>/weapon Ian Crossbow</code> — hand out a weapon with its manoeuvres
    <code>/field 16x10</code> — the field's size
    <code>/terrain wall F3-F8</code> — walls, pits, water
    <code>/place Ian B2</code> — put someone on a cell
usage-join = For example: <code>/join Ian might=8 agility=8 perception=8 style=heavy</code>. The other styles are ranged and hit and run.
usage-enemy = Name the enemy: <code>/enemy Beast might=6 hp=15 monster=yes</code>. Three at once: <code>/enemy Cultist hp=8 style=ranged x3</code>
usage-do = Name a manoeuvre and its target: <code>/do killing strike at the beast</code> or <code>/do walk to C4</code>. All of them: /manoeuvres
usage-order = Who does what: <code>/order Beast: single strike at Ian</code>
usage-set = Whose sheet, and what to change: <code>/set Ian hp=-3</code>, <code>/set Ian madness=0</code>, <code>/set Ian heavy=75</code>, <code>/set all hp=max</code>
usage-manoeuvre =
    Its name and what it does: <code>/manoeuvre Whirlwind damage=m + a/2 difficulty=10 fatigue=4</code>
    For Ian alone: <code>/manoeuvre Ian Thrust damage=a + 2 reach=2</code>
    More keys: style, blows, targets, sweep, guard, stops, strength, move, distance.
    To remove it: <code>/manoeuvre Whirlwind remove</code>
usage-manoeuvres = Every manoeuvre: /manoeuvres
usage-weapon =
    Hand out one from /library: <code>/weapon Ian Crossbow</code>
    Describe your own: <code>/weapon Ian Sling range=6</code>, <code>/weapon Ian Pike manoeuvres=Skewer</code>
    Take it away: <code>/weapon Ian Crossbow remove</code>
menu-weapon = Hand out or describe a weapon
step-give-weapon = the change of a weapon
menu-manoeuvre = Add a manoeuvre of your own
menu-manoeuvres = Every manoeuvre and its formula
step-add-manoeuvre = the change of a manoeuvre
step-list-manoeuvres = the list of manoeuvres

rule-attribute-roll = how an attribute N is rolled: dN, 2d6, d6 + N/2
rule-awkward-block = how much harder a block is with shield=awkward
rule-block-shots = whether a block stops shots
rule-anyone-shoots = whether one may shoot with no weapon, range or ranged style on the sheet
rule-madness-threshold = the GM is called at every so many points of madness; “no” for never
pack-about-weapon = Weapons: a range and manoeuvres of their own. To hand one out: /weapon Ian Crossbow
pack-about-manoeuvre = Your own manoeuvres, with the keys of /manoeuvre. Players name them in their posts.

## Manoeuvres described

manoeuvre-added = 📖 { $line }{ HAS($names) ->
        [yes] . Known to { $names }
       *[no] { $personal ->
            [yes] . Personal: only for those who are given it
           *[no] . Open to everyone
        }
    }
manoeuvre-removed = 📖 { HAS($names) ->
        [yes] “{ $name }” is taken from { $names }
       *[no] “{ $name }” is removed
    }
styles-weapon = { $weapon }: { HAS($range) ->
        [yes] range { $range }
       *[no] melee
    }{ HAS($manoeuvres) ->
        [yes] ; manoeuvres: { $manoeuvres }
       *[no] {""}
    }
weapon-described = 🗡 { styles-weapon }{ HAS($names) ->
        [yes] . Given to { $names }
       *[no] {""}
    }
weapon-removed = 🗡 { HAS($names) ->
        [yes] “{ $weapon }” is taken from { $names }
       *[no] “{ $weapon }” is removed
    }
manoeuvre-heading = <b>{ $group ->
        [inflicts] a wound inflicts “{ $formula }”
        [weak] At the limit of fatigue (6)
        [own] From the GM
       *[other] { CAP(VALUE("style", $group)) }
    }</b>
manoeuvre-listed = • { $line }
manoeuvre-line = { CAP(TERM("action", $manoeuvre)) }: { $parts }
manoeuvre-legend = <i>m, a and p are rolls of Might, Agility and Perception. Strength is set against a blow's m; the difference passes a block. Every turn has a roll of Might: 3 or less tires, unless the manoeuvre says otherwise.</i>
styles-formula = { VALUE("damage", $formula) }
styles-blows = { $number ->
        [1] {""}
       *[other] { $number } times{" "}
    }
manoeuvre-part = { $part ->
        [style] { VALUE("style", $formula) } style
        [strike] damage { styles-blows }{ styles-formula }
        [shot] a shot, damage { styles-blows }{ styles-formula }
        [targets] up to { $number } targets
        [sweep] up to { $number } cells in a row
        [reach] reaches { $number } cells
        [ranges] range ×{ $number }
        [dodge] avoids { styles-formula } attacks
        [parry] parries at strength { VALUE("strength", $strength) }, and up to { styles-formula } stronger blows
        [block] blocks at strength { VALUE("strength", $strength) }
        [walk] { styles-formula } cells, with no enemy adjacent
        [flee] a check for each adjacent enemy, then { styles-formula } cells away
        [charge] a run of up to { styles-formula } cells
        [free] moves { styles-formula } cells
        [leap] leaps { styles-formula } cells back, one on one only
        [difficulty] difficulty { $number }
        [weak] open to the exhausted
       *[fatigue] { $formula ->
            [always] always tires
           *[other] tires at { $formula } or less
        }
    }
