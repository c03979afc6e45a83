## The sheet

origin = { HAS($race) ->
        [yes] { CAP($race) }
       *[no] No race stated
    }{ HAS($faction) ->
        [yes] {" "}· { VALUE("faction", $faction) }
       *[no] {""}
    }{ $machine ->
        [yes] {" "}· a machine
       *[no] {""}
    }{ $penalty ->
        [0] {""}
       *[other] {" "}· XP penalty { $penalty }%
    }
characteristics =
    Strength { $strength } · Agility { $agility } · Endurance { $endurance }
    Might { $might } · Energy { $energy } · Knowledge { $knowledge } · Charisma { $charisma }
purse = 💰 { $sums }
readiness =
    Guard { $guard } · actions { $actions } · XP { $xp }
    Energy store { $store }/{ $most }, +{ $regain } a round
standing-orders =
    <i>Defences: { VALUE("defences", $defences) }. On a defence of 100: { VALUE("critical", $critical) }. Attacks of opportunity: { VALUE("opportunist", $opportunist) }.</i>
possession = { $section ->
        [melee] 🗡
        [ranged] 🎯
        [shield] 🛡
        [armour] 🦺
        [implant] 🦾
        [rune] 🔹
        [spell] ✨
        [skill] 📘
        [injury] 🩸
        [race] 👤
       *[thing] 🎒
    } { $thing }{ HAS($use) ->
        [yes] {" "}({ VALUE("type", $use) })
       *[no] {""}
    }{ HAS($state) ->
        [yes] {" "}<i>({ TERM("state", $state) })</i>
       *[no] {""}
    }{ HAS($values) ->
        [yes] : { $values }
       *[no] {""}
    }
state-held = in hand
state-worn = worn
state-spare = spare
state-broken = broken
state-disabled = knocked out
state-drained = run down
state-lost = lost until the fight ends
boost-left = ✨ { $spell }: { $rounds } more { $rounds ->
        [one] round
       *[other] rounds
    }

## Gear

given =
    { $name } gets:
    { $line }{ $spare ->
        [yes] {"\u000A"}To hold or wear it: <code>/equip { $name } { $thing }</code>
       *[no] {""}
    }{ HAS($defences) ->
        [yes] {"\u000A"}The defences are now: { VALUE("defences", $defences) }
       *[no] {""}
    }
taken-away = { $section ->
        [injury] 💚 { $name } is cured of: { $thing }
       *[other] ✏️ Taken off { $name }’s sheet: { $thing }
    }
thing-changed = ✏️ { $name }, { $thing }: { $changes }
equipped = 🎒 { $name }: { HAS($things) ->
        [yes] using { $things }
       *[no] empty-handed
    }

## Checks

technos-verdict = { HAS($difficulty) ->
        [yes] { HAS($total) ->
            [yes] { $total } against { $difficulty },{" "}
           *[no] {""}
        }<b>{ $success ->
            [yes] success
           *[no] failure
        }</b>
       *[no] { HAS($total) ->
            [yes] <b>{ $total }</b>
           *[no] the GM sees the total
        }
    }
checked = 🎲 { $actor }, { VALUE("check", $use) } { $test ->
        [yes] test
       *[no] check
    }: { technos-verdict }
contested = 🎲 { $actor } beats { $target }{ HAS($high) ->
        [yes] , { $high } to { $low }
       *[no] {""}
    }

## Experience

experience-earned = ✨ { $name }: { SIGNED($amount) } XP{ $penalty ->
        [0] {""}
       *[other] {" "}(a { $penalty }% penalty)
    }, { $xp } in all{ $can_learn ->
        [yes] . Enough to advance: /learn
       *[no] {""}
    }
raised = 📈 { $name }: { KEY($key) } { $before } → { $after }. XP left: { $xp }
learnt = 📈 { $name } learns { $thing }. XP left: { $xp }

## Money

sum = { $amount } { $currency ->
        [aura] aura
        [crowns] { $amount ->
            [one] crown
           *[other] crowns
        }
       *[credits] { $amount ->
            [one] credit
           *[other] credits
        }
    }
technos-purse = { HAS($purse) ->
        [yes] In the purse: { $purse }
       *[no] The purse is empty
    }
traded = 💰 { $name } { $deal ->
        [sell] sells
        [mend] mends
       *[buy] buys
    } { $thing } for { $price }. { technos-purse }
exchanged = 💰 { $name }: { $given } → { $taken }. { technos-purse }
catalog-section = <b>{ CAP(VALUE("catalog", $section)) }:</b> { $things }
catalog-hint = For the figures: <code>/catalog items</code>, <code>/catalog Sword</code>
catalog-entry = { $line }{ HAS($price) ->
        [yes] {" "}— { $price }
       *[no] {""}
    }
any-coins = { $amount } cr.
