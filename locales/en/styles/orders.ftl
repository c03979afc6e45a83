styles-at = { HAS($target) ->
        [yes] {" "}at { $target }
       *[no] {""}
    }{ HAS($cell) ->
        [yes] , moving to { $cell }
       *[no] {""}
    }
styles-to = { HAS($cell) ->
        [yes] {" "}to { $cell }
       *[no] { HAS($target) ->
            [yes] {" "}towards { $target }
           *[no] {" "}away from the enemy
        }
    }

action-careful-strike = careful strike
action-strike-and-leap = strike and leap
action-flurry = flurry
action-single-strike = single strike
action-wide-strike = wide strike
action-killing-strike = killing strike
action-single-shot = single shot
action-quick-shots = quick shots
action-power-shot = power shot
action-far-shot = far shot
action-moving-shot = moving shot
action-dodge = dodge
action-parry = parry
action-block = block
action-walk = walk
action-run = run
action-flee = flight
action-charge = charge
action-weak-strike = weak strike
action-weak-block = weak block
action-limb-block = weak block with a limb
action-deed = special action
action-attack = attack
action-shoot = shot
action-defend = defence
action-fall-back = falling back
action-own-attack = special attack
action-own-guard = special defence
action-own-move = special move

order-careful-strike = { action-careful-strike }{ styles-at }
order-strike-and-leap = { action-strike-and-leap }{ styles-at }
order-flurry = { $rest ->
        [yes] at { $target }
       *[no] { action-flurry }{ styles-at }
    }
order-single-strike = { action-single-strike }{ styles-at }
order-wide-strike = { $rest ->
        [yes] at { $target }
       *[no] { action-wide-strike }{ styles-at }
    }
order-killing-strike = { action-killing-strike }{ styles-at }
order-single-shot = { action-single-shot }{ styles-at }
order-quick-shots = { action-quick-shots }{ styles-at }
order-power-shot = { action-power-shot }{ styles-at }
order-far-shot = { action-far-shot }{ styles-at }
order-moving-shot = { action-moving-shot }{ styles-at }
order-dodge = { action-dodge }
order-parry = { action-parry }
order-block = { action-block }
order-walk = { action-walk }{ styles-to }
order-run = { action-run }{ styles-to }
order-flee = { action-flee }{ styles-to }
order-charge = { action-charge }{ styles-to }
order-weak-strike = { action-weak-strike }{ styles-at }
order-weak-block = { HAS($using) ->
        [yes] { action-limb-block }
       *[no] { action-weak-block }
    }
order-limb-block = { action-limb-block }
order-deed = { action-deed }{ HAS($text) ->
        [yes] {" "}“{ $text }”
       *[no] {""}
    }
order-attack = { action-attack }{ styles-at }
order-shoot = { action-shoot }{ styles-at }
order-defend = { action-defend }
order-fall-back = { action-fall-back }{ styles-to }
order-own-attack = { $rest ->
        [yes] at { $target }
       *[no] “{ $using }”{ styles-at }
    }
order-own-guard = “{ $using }”
order-own-move = “{ $using }”{ styles-to }

damage-hint = { $blows ->
        [1] {""}
       *[other] { $blows } ×{" "}
    }{ VALUE("damage", $damage) }
limb-hint = risks the limb
way-hint = { $way ->
        [ne] ↗
        [e] →
        [se] ↘
        [s] ↓
        [sw] ↙
        [w] ←
        [nw] ↖
       *[n] ↑
    }
