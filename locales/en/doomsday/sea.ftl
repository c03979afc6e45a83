## Dice and orders

doomsday-plain = { $plain ->
        [one] 1 success
       *[other] { $plain } successes
    }
sea-throw = 🎲 { HAS($faces) ->
        [no] no dice
       *[yes] { $faces } — { $megas ->
            [0] { $plain ->
                [0] no successes
               *[other] { doomsday-plain }
            }
           *[other] { $plain ->
                [0] { $megas } mega
               *[other] { doomsday-plain } and { $megas } mega
            }
        }
    }{ $help ->
        [0] {""}
       *[other] , and { $help } from the crew
    }
price = { $megas ->
        [0] { $successes ->
            [0] free
            [one] 1 success
           *[other] { $successes } successes
        }
       *[other] { $megas } mega
    }{ $or_mega ->
        [yes] {" "}or a mega
       *[no] {""}
    }{ $store ->
        [fuel] {" "}+ fuel
        [ammo] {" "}+ ammo
       *[other] {""}
    }

doomsday-at = { HAS($target) ->
        [yes] {" "}at { $target }
       *[no] {""}
    }{ doomsday-times }
action-salvo = salvo
action-secondary = secondary guns
action-torpedoes = torpedoes
action-reload = quick reload
action-ammo-ap = load AP
action-ammo-he = load HE
action-assess = assess
action-bow = turn bow on
action-stern = turn stern on
action-broadside = turn broadside on
action-diamond = diamond
action-reverse-diamond = reverse diamond
action-close = close the range
action-open = open the range
action-close-boost = close on boost
action-open-boost = open on boost
action-disengage = disengage
order-salvo = { action-salvo }{ doomsday-at }
order-secondary = { action-secondary }{ doomsday-at }
order-torpedoes = { action-torpedoes }{ doomsday-at }
order-reload = { action-reload }{ doomsday-times }
order-ammo-ap = { action-ammo-ap }{ doomsday-times }
order-ammo-he = { action-ammo-he }{ doomsday-times }
order-assess = { action-assess }{ doomsday-target }{ doomsday-times }
order-bow = { action-bow }{ doomsday-times }
order-stern = { action-stern }{ doomsday-times }
order-broadside = { action-broadside }{ doomsday-times }
order-diamond = { action-diamond }{ doomsday-times }
order-reverse-diamond = { action-reverse-diamond }{ doomsday-times }
order-close = { action-close }{ doomsday-times }
order-open = { action-open }{ doomsday-times }
order-close-boost = { action-close-boost }{ doomsday-times }
order-open-boost = { action-open-boost }{ doomsday-times }
order-disengage = { action-disengage }

heading-bow = bow on
heading-stern = stern on
heading-broadside = broadside on
heading-diamond = in diamond
heading-reverse-diamond = in reverse diamond
doomsday-no-store = { $store ->
        [fuel] no fuel is left
        [ammo] no ammunition is left
       *[torpedoes] no torpedoes are left
    }
doomsday-hitch = { $hitch ->
        [role] it is another role's order
        [stores] { doomsday-no-store }
        [second] this round already has such an order
        [heading] the ship already lies so
        [loaded] those shells are loaded already
        [aspect] she cannot move so while { TERM("heading", $aspect) }
        [range] too far
        [fired] those guns already fire this round
        [unarmed] she has no secondary guns
        [unused] there is no second salvo
        [known] all is known about the enemy
        [near] the range is not long
        [no_boost] she is not opening on boost
        [chased] the enemy gives chase on boost
        [left] the ship has left the fight
        [gone] the target is out of the fight
       *[unpaid] not enough successes
    }
order-hindered = 🚫 { $actor }: { $orders } — { doomsday-hitch }
order-doubted = ⚠️ { CAP($orders) }: { doomsday-hitch }. { $hitch ->
        [aspect] Add a turn.
        [range] It will work only if the ships come nearer this round.
        [fired] Only a quick reload gives the main guns another salvo.
        [unused] It will work if the crew orders and pays for two salvos.
        [no_boost] She cannot leave without that.
       *[other] It will cost nothing.
    }

## The summary

ship-added = 🚢 { $ours ->
        [yes] The party's ship
       *[no] The enemy ship
    } <b>{ $ship }</b>{ HAS($figures) ->
        [yes] : { $figures }
       *[no] . Her figures are hidden from the players until assessed.
    }
action-stations = ⚓ Action stations! Give orders in your posts, or press “Roll”.{ HAS($captains) ->
        [yes] {"\u000A"}{ $captains } — helm and guns: “bow, close”, “diamond”, “open on boost”, “salvo”
       *[no] {""}
    }{ HAS($sailors) ->
        [yes] {"\u000A"}{ $sailors } — guns: “salvo”, “load HE”
       *[no] {""}
    }{ HAS($psychics) ->
        [yes] {"\u000A"}{ $psychics } — scouting: “assess the enemy”
       *[no] {""}
    }
no-captain = ⚓ { $name } has no captain, so nobody can manoeuvre. To name one: <code>/set Name role=captain</code>
ship-turned = 🧭 { $ship } now lies { TERM("heading", $aspect) }
shells-changed = 🔩 { $ship } loads { VALUE("shell", $shell) }
ship-moved = 🌊 { $ship } { $closing ->
        [yes] closes
       *[no] opens
    } the range{ $boost ->
        [yes] {" "}on boost
       *[no] {""}
    }
range-settled = 📏 The range is { $changed ->
        [yes] now
       *[no] still
    } { VALUE("range", $range) }
ship-left = 🏳 { $ship } leaves the fight
ship-fired = 💥 { $ship } fires { $weapon ->
        [torpedoes] torpedoes
        [secondary] her secondary guns
       *[salvo] { $again ->
            [yes] another salvo
           *[no] a salvo
        }
    }{ HAS($shell) ->
        [yes] {" "}({ VALUE("shell", $shell) })
       *[no] {""}
    } at { $at }: { $damage ->
        [0] no damage
       *[other] { $damage } damage{ $stopped ->
            [0] {""}
           *[other] { HAS($stopped) ->
                [yes] , { $stopped } stopped by armour
               *[no] {" "}before armour
            }
        }
    }
gun-dice = { $ship }, { TERM("action", $weapon) }: 🎲 { $faces } — the target lies { TERM("heading", $aspect) }, so a 5 deals { $from_five } and a 6 deals { $from_six }
crew-endangered = 🔥 Fire aboard { $ship }: { $players ->
        [yes] splinters sweep the deck
       *[no] her crew rolls one die fewer next round
    }
ship-sunk = ☠️ { $ship } sinks{ $ours ->
        [yes] . The crew's fate is the GM's to say
       *[no] {""}
    }
ship-assessed = 🔭 { $actor } assesses { $ship }: { $learnt }
hull-figures = hull { $hp }/{ $max_hp }
armour-figures = armour { $armour }, { VALUE("shell", $shell) }
store-figures = fuel { $fuel }, ammo { $ammo }, torpedoes { $torpedoes }

save = { $name } { $face }
saves-rolled = 🛟 Saves: { $saves }
in-peril = 🆘 { $names } { GENDER($names) ->
        [many] are
       *[other] is
    } { $overboard ->
        [yes] overboard: no orders until rescued
       *[no] in peril: one die fewer, and −1 HP at the round's end unless rescued
    }
help-given = 🤝 { $rescue ->
        [yes] The crew rescues { $target }
       *[no] The crew helps { $target }: +1 success
    }
help-open = 👉 { $names } may give the help to someone else, by a button on the card or with /assist
die-regained = 🎲 { $actor } gets a die back: { $face }
peril-struck = 🩸 { $names } { GENDER($names) ->
        [many] each lose
       *[other] loses
    } 1 HP to fire and splinters

## The card and the sheet

range-line = 📏 Range: { VALUE("range", $range) }
aspect-badge = { TERM("heading", $aspect) }
role-badge = { VALUE("role", $role) }
peril-badge = 🆘 { $overboard ->
        [yes] overboard
       *[no] in peril
    }
help-badge = 🤝 +{ $successes }
help-button = { $rescue ->
        [yes] 🛟 Rescue { $target }
       *[no] 🤝 A success to { $target }
    }{ HAS($abandoned) ->
        [yes] , leaving { $abandoned }
       *[no] {""}
    }
unassessed-line = Assess the enemy to learn more.
bearing-line = <b>{ CAP(TERM("heading", $aspect)) }</b>: { $guns } guns; takes { $from_five } from a 5 and { $from_six } from a 6; { $closes ->
        [0] cannot close
        [1] closes without boost
       *[other] closes
    }, { $opens ->
        [0] cannot open
        [1] opens without boost
       *[other] opens
    }

## Commands, questions and refusals

menu-ship = Add a ship
menu-assist = Give the help that the saves bought
step-add-ship = adding a ship
step-assign-help = the crew's help
usage-ship =
    The party's ship: <code>/ship Kent hp=30 armour=2 fuel=3 ammo=3</code>
    An enemy's: <code>/ship Tokiwa side=enemy dice=4</code>
usage-assist = Whom to rescue, or to give a success: <code>/assist Tom</code>

question-contradiction = These orders are at odds: in a round a ship makes one turn, one move that her new aspect allows, and one change of shells. Which will you keep?
question-over-price = The dice do not pay for all of that. Choose what to keep, or declare again.

refusal-ship-needs-name = The ship's name comes first: <code>/ship Kent hp=30 armour=2</code>
refusal-bad-aspect-row = “{ $value }” is not an aspect row. It takes five numbers parted by “/”: guns (up to { $limit }), damage from a 5, damage from a 6, closing and opening (0 cannot, 1 without boost, 2 freely). For example: <code>broadside=9/1/2/0/2</code>
refusal-one-party-ship = The party already has a ship, { $name }. For an enemy's add <code>side=enemy</code>; to replace the party's, first <code>/kick { $name }</code>.
refusal-no-party-ship = For a sea fight the party needs a ship: <code>/ship Kent</code>. For a fight on land, name the enemies: <code>/fight Goblin</code>
refusal-ship-in-land-fight = A fight on land is on, and a ship cannot enter it. End it first: /endfight
refusal-crew-gives-orders = { $name } is run by her crew. Give the order for the captain or a sailor: <code>/order Grey: salvo</code>
refusal-overboard = { $name } is overboard and cannot act. Help from the saves can rescue them, and so can the GM: <code>/assist { $name }</code>
refusal-no-retreat-at-sea = Nobody leaves a ship alone. From long range the captain can take everyone out: <code>open on boost, disengage</code>
refusal-not-for-ships = { $name } is a ship and takes only naval orders: <code>/order { $name }: bow, close, salvo</code>
refusal-not-your-role = { CAP($order) } is an order for the captain{ HAS($other) ->
        [yes] {" "}or a { VALUE("role", $other) }
       *[no] {" "}alone
    }. { $role ->
        [sailor] A sailor fires and changes shells.
        [psychic] A psychic assesses the enemy.
       *[captain] Choose another order.
    }{ $leaving ->
        [yes] {" "}Nobody leaves a ship alone.
       *[no] {""}
    }
refusal-nothing-to-assess = The enemy has nothing to assess: the party's ship is in plain view. Choose another order.
refusal-too-near-to-leave = A ship can leave the fight only from long range. Get clear first: <code>open on boost</code>
refusal-out-of-stores = { CAP($order) }: { doomsday-no-store }. Choose another order.
refusal-not-an-enemy-ship = { $name } is no target for a ship. Against you in this fight: { $ships }.
refusal-help-needs-six = The help is for those who rolled a 6 on this round's save to give. Ask them or the GM.
refusal-help-whom = Help goes to someone in peril, the captain or a sailor. Name one of { $names }.
refusal-no-help = There is no help to give now. Every two sixes among the saves of a sea fight buy one.
refusal-no-secondary-guns = { $name } has no secondary guns.
side-arms-line = Secondary guns: { $secondary ->
        [0] none
       *[other] { $secondary }d6, { $range ->
            [long] at any range
            [medium] at medium and short range
           *[short] at short range only
        }
    } · torpedoes: { $torpedo_dice }d6
idle-fixed-damage = “damage” is set, and takes the place of the dice
idle-only-on-land = nobody retreats from a ship alone
idle-only-at-sea = only a sea fight has a range
