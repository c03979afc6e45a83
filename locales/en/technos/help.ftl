help-player =
    <b>How to play</b>
    Post as you always do: one post is a whole turn of three actions. The bot understands “I move to the guard and attack”, “I charge the guard and strike twice”, “I shoot the drone”, “I run to C4”, “I heal Kira”. It rolls when the round closes, and your character dodges and blocks unasked.

    <code>/join Ray strength=8 endurance=7 gear=Sword</code> — make a character; what you leave out is 5
    /catalog — races, weapons and spells
    /status — the round card, with buttons
    /map — the map
    /sheet — your sheet
help-gm =
    <b>How to run it</b>
    Players make characters with /join and post; the bot does the sums. Your post with a ⭐ closes the round. An enemy with no orders goes for the nearest opponent.

    <code>/enemy Sentry drone x2</code> — ready-made enemies; or your own: <code>/enemy Guard strength=6 gear=Sword</code>
    <code>/item Ray Shield</code> — give an item
    /fight — start a fight, with the sides at opposite edges
    <code>/order Guard: attacks Ray twice</code> — order an enemy
    /undo — take back your last step
help-more =
    <b>Technos and Arcans</b>
    <code>/set defences=block, dodge</code> — how to defend, in order
    <code>/set critical=break</code> — what to choose on a defence of 100
    <code>/equip Sword, Shield</code> — what to hold, between fights
    <code>/check agility 60</code>, <code>/test strength 60</code> — a check and a test
    <code>/contest Kira strength</code> — a contest
    <b>For the GM</b>
    /item, /spell, /skill, /rune, /injury — give, change, take away
    /buy, /sell, /mend, /exchange — money
    /learn — spend 200 XP
    <code>/rules shop=yes</code> — players trade and spend XP themselves
    /field, /terrain, /place — the field, its terrain, who stands where

usage-join = For example: <code>/join Ray strength=8 endurance=7 gear=Sword, Shield</code>. Races, gear and spells: /catalog
usage-enemy = A ready-made enemy: <code>/enemy Sentry drone x2</code>; /library lists them all. Your own: <code>/enemy Guard strength=6 endurance=8 gear=Sword attacks=2</code>
usage-do = Up to three actions, in order: <code>/do move to the guard, attack twice</code>
usage-order = Who, and what to do: <code>/order Guard: charges Ray, attacks twice</code>
usage-set = The GM: <code>/set Ray hp=-3</code>, <code>/set Ray credits=+500</code>, <code>/set Ray prone=yes</code>. A player: <code>/set defences=block, dodge</code>
usage-item =
    From the catalogue: <code>/item Ray Sword</code>
    Your own: <code>/item Ray Cleaver type=melee damage=6 to_hit=5</code>; other types: ranged, shield, armour, implant, thing
    Change it: <code>/item Ray Sword broken=yes</code>. Take it away: <code>/item Ray -Sword</code>
usage-spell =
    From the catalogue: <code>/spell Kira Fire bolt</code>
    Your own: <code>/spell Kira Lightning type=attack difficulty=40 cost=6 damage=5</code>; other types: heal, ward, boost, recharge, other
    Take it away: <code>/spell Kira -Lightning</code>
usage-skill = From the catalogue: <code>/skill Ray Acrobatics</code>. Your own: <code>/skill Ray Grit block=10</code>. Take it away: <code>/skill Ray -Grit</code>
usage-injury = Cure one: <code>/injury Ray -Lost eye</code>. Inflict one: <code>/injury Ray Broken leg</code>. Your own: <code>/injury Ray Burn to_hit=-10</code>
usage-rune = Whose, which item and which rune: <code>/rune Kira Sword: Flame rune</code>. Run it down: the same with <code>drained=yes</code>. Take it out: <code>/rune Kira Sword: -Flame rune</code>
usage-equip = What to hold or wear: <code>/equip Sword, Shield</code>. Empty your hands: <code>/equip nothing</code>. The GM names the character first.
usage-check = d100 + a characteristic, against a difficulty from 10 to 95: <code>/check Ray agility 60</code>. With an item or a skill: <code>/check Ray agility 60 Lockpicks</code>
usage-test = d100 + twice a characteristic: <code>/test Ray endurance 60</code>
usage-contest = Who, and at what: <code>/contest Ray Kira strength</code>. Each with their own: <code>/contest Ray Kira strength agility</code>
usage-learn = 200 XP buys +1 to a characteristic, a skill or a spell. The GM enters it or, with <code>/rules shop=yes</code>, the player: <code>/learn Ray strength</code>, <code>/learn Kira Barrier</code>
usage-catalog = The whole list: /catalog. With figures: <code>/catalog spells</code>
usage-buy = Who, and what: <code>/buy Ray Sword</code>. At another price: <code>/buy Ray Sword price=90</code>. A rune: <code>/buy Kira Sword: Flame rune</code>
usage-sell = At half price: <code>/sell Ray Sword</code>. For another sum: <code>/sell Ray Sword price=90</code>
usage-mend = Mend a broken item at half price: <code>/mend Ray Sword</code>
usage-exchange = One aura is 1000 credits or crowns: <code>/exchange Ray 2 aura to credits</code>

menu-item = Give or change an item
menu-spell = Give a spell
menu-skill = Give a skill
menu-injury = Cure or inflict an injury
menu-rune = Set a rune
menu-equip = What to hold
menu-check = A check against a difficulty
menu-test = A characteristic test
menu-contest = A contest between two
menu-learn = Spend 200 XP
menu-catalog = Races, gear, spells and prices
menu-buy = Buy
menu-sell = Sell
menu-mend = Mend at half price
menu-exchange = Change money

step-give-item = the change of gear
step-give-spell = the change of spells
step-give-skill = the change of skills
step-give-injury = the change of injuries
step-give-rune = the change of runes
step-equip = the change of what is held
step-check = the check
step-characteristic-test = the test
step-contest = the contest
step-learn = the advance
step-show-catalog = the catalogue
step-buy = the purchase
step-sell = the sale
step-mend = the mending
step-exchange = the exchange

rule-bonus-factor = a bonus is the characteristic times this
rule-energy-factor = the energy store is Energy times this

pack-about-race = Races: /join Ray race=Mantis.
pack-about-item = Weapons, shields, armour, implants and things: /item, /buy.
pack-about-rune = Runes: /rune, /buy.
pack-about-spell = Spells and abilities: /spell, /learn.
pack-about-skill = Skills: /skill, /learn.
pack-about-injury = The table of injuries: a critical hit inflicts one of these.
