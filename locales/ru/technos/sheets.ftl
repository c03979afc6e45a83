## The sheet

origin = { HAS($race) ->
        [yes] { CAP($race) }
       *[no] Раса не указана
    }{ HAS($faction) ->
        [yes] {" "}· { VALUE("faction", $faction) }
       *[no] {""}
    }{ $machine ->
        [yes] {" "}· механизм
       *[no] {""}
    }{ $penalty ->
        [0] {""}
       *[other] {" "}· пенальти { $penalty }%
    }
characteristics =
    Сила { $strength } · Ловкость { $agility } · Выносливость { $endurance }
    Мощь { $might } · Энергия { $energy } · Знание { $knowledge } · Характер { $charisma }
purse = 💰 { $sums }
readiness =
    Защита { $guard } · действий { $actions } · опыт { $xp }
    Запас энергии { $store }/{ $most }, +{ $regain } за раунд
standing-orders =
    <i>Оборона: { VALUE("defences", $defences) }. При 100 на защите: { VALUE("critical", $critical) }. Атака по возможности: { VALUE("opportunist", $opportunist) }.</i>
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
state-held = в руке
state-worn = надето
state-spare = в запасе
state-broken = сломано
state-disabled = не работает
state-drained = разряжена
state-lost = потеряно до конца боя
boost-left = ✨ { $spell }: ещё { $rounds } { $rounds ->
        [one] раунд
        [few] раунда
       *[many] раундов
    }

## Gear

given =
    { $name } получает:
    { $line }{ $spare ->
        [yes] {"\u000A"}Взять в руку или надеть: <code>/equip { $name } { $thing }</code>
       *[no] {""}
    }{ HAS($defences) ->
        [yes] {"\u000A"}Теперь оборона: { VALUE("defences", $defences) }
       *[no] {""}
    }
taken-away = { $section ->
        [injury] 💚 У { GEN($name) } вылечена травма: { $thing }
       *[other] ✏️ С листа { GEN($name) } убрано: { $thing }
    }
thing-changed = ✏️ { $name }, { $thing }: { $changes }
equipped = 🎒 { $name }: { HAS($things) ->
        [yes] в ходу { $things }
       *[no] руки пусты
    }

## Checks

technos-verdict = { HAS($difficulty) ->
        [yes] { HAS($total) ->
            [yes] { $total } против { $difficulty } —{" "}
           *[no] {""}
        }<b>{ $success ->
            [yes] успех
           *[no] провал
        }</b>
       *[no] { HAS($total) ->
            [yes] <b>{ $total }</b>
           *[no] итог видит мастер
        }
    }
checked = 🎲 { $actor }, { $test ->
        [yes] тест
       *[no] проверка
    } ({ VALUE("check", $use) }): { technos-verdict }
contested = 🎲 { $actor } берёт верх над { INS($target) }{ HAS($high) ->
        [yes] : { $high } против { $low }
       *[no] {""}
    }

## Experience

experience-earned = ✨ { $name }: опыт { SIGNED($amount) }{ $penalty ->
        [0] {""}
       *[other] {" "}(пенальти { $penalty }%)
    }, всего { $xp }{ $can_learn ->
        [yes] . Хватает на развитие: /learn
       *[no] {""}
    }
raised = 📈 { $name }: { KEY($key) } { $before } → { $after }. Опыта осталось: { $xp }
learnt = 📈 { $name } осваивает «{ ACC($thing) }». Опыта осталось: { $xp }

## Money

sum = { $amount } { $currency ->
        [aura] { $amount ->
            [one] аура
            [few] ауры
           *[many] аур
        }
        [crowns] { $amount ->
            [one] крона
            [few] кроны
           *[many] крон
        }
       *[credits] { $amount ->
            [one] кредит
            [few] кредита
           *[many] кредитов
        }
    }
technos-purse = { HAS($purse) ->
        [yes] В кошельке: { $purse }
       *[no] Кошелёк пуст
    }
traded = 💰 { $name } { $deal ->
        [sell] продаёт
        [mend] чинит
       *[buy] покупает
    } «{ ACC($thing) }»: { $price }. { technos-purse }
exchanged = 💰 { $name }: { $given } → { $taken }. { technos-purse }
catalog-section = <b>{ CAP(VALUE("catalog", $section)) }:</b> { $things }
catalog-hint = Подробнее: <code>/catalog предметы</code>, <code>/catalog Меч</code>
catalog-entry = { $line }{ HAS($price) ->
        [yes] {" "}— { $price }
       *[no] {""}
    }
any-coins = { $amount } кр.
