## Declaring

named-order = { $action }{ HAS($target) ->
    [yes] {" "}→ { $target }
   *[no] {""}
}
order-deed = { HAS($text) ->
    [yes] «{ $text }»
   *[no] своё действие
}
action-deed = своё действие
stat-amount = { VALUE("value", $stat) } { $amount }
thing-price = { $thing }
move-note = { $checked ->
    [yes] { $percent }%{ HAS($price) ->
        [yes] , { $price }
       *[no] {""}
    }
   *[no] { $price }
}
question-too-many-moves = { $actor }, столько за один раунд не успеть. Что записать?
refusal-too-many-moves = { $name } не успеет столько за один раунд. Выберите меньше действий.
refusal-cannot-pay = { $hidden ->
    [yes] { $name } сейчас не может этого сделать.
   *[no] Не хватает: нужно { VALUE("value", $stat) } { $cost }, а у { GEN($name) } — { $has }.{ $stat ->
        [hp] {" "}Последним хп платить нельзя.
       *[other] {""}
    }
}
refusal-nobody-to-heal = Лечить нечего, так что действие «{ $action }» не засчитано и ничего не потрачено.
refusal-nothing-to-use = В сумке у { GEN($name) } не хватает: { $thing }. Что в ней есть, покажет /bag
refusal-not-their-action = У { GEN($name) } нет действия «{ $action }». Дать его может мастер: <code>/set { $name } действия={ $action }</code>
refusal-wrong-target = У действия «{ $action }» цель — один { $hostile ->
    [yes] враг
   *[no] союзник
}.{ HAS($names) ->
    [yes] {" "}Сейчас подходят: { $names }.
   *[no] {" "}Сейчас таких нет.
}

## The summary

move-made = { $result ->
    [failure] 💨
    [success] 🎯
   *[done] ▫️
} <b>{ $actor }</b>: { $action }{ $on_self ->
    [yes] {""}
   *[no] {" "}→ { $target }
}{ HAS($paid) ->
    [yes] {" "}({ $paid })
   *[no] {""}
}{ HAS($outcome) ->
    [yes] {" "}— <b>{ $outcome }</b>
   *[no] { $result ->
        [failure] {" "}— провал
        [success] {" "}— успех
       *[done] {""}
    }
}{ HAS($damage) ->
    [yes] , урон <b>{ $damage }</b>
   *[no] { $harmless ->
        [yes] , без урона
       *[no] {""}
    }
}{ HAS($absorbed) ->
    [yes] {" "}(ещё { $absorbed } приняла защита)
   *[no] {""}
}{ HAS($healing) ->
    [yes] , лечение <b>{ $healing }</b>
   *[no] {""}
}{ HAS($guard) ->
    [yes] , сдержит { $guard } урона
   *[no] {""}
}{ HAS($gained) ->
    [yes] , даёт: { $gained }
   *[no] {""}
}{ HAS($backlash) ->
    [yes] , отдача <b>{ $backlash }</b>
   *[no] {""}
}{ HAS($description) ->
    [yes] . <i>{ $description }</i>
   *[no] {""}
}
move-felt = 🤫 { $target }: { $harmed ->
    [yes] урон
   *[no] лечение
}{ HAS($amount) ->
    [yes] {" "}<b>{ $amount }</b>
   *[no] {""}
}
deed-done = 🎭 <b>{ $actor }</b>: { order-deed } — решает мастер.
move-dropped = ⚠️ <b>{ $actor }</b>: { $action } не выходит — { $reason ->
    [price] нечем заплатить.
    [target] цели больше нет.
   *[gone] такого действия больше нет.
}
round-cut-short = ⚠️ В этом раунде слишком много бросков и целей, остальные действия пропущены. Уменьшите число кубов в правилах или бойцов в бою; вернуть раунд — /undo
called-check = { $working } = <b>{ $total }</b>{ HAS($against) ->
    [yes] , нужно { $relation } { $against }
   *[no] {""}
}{ HAS($outcome) ->
    [yes] {" "}({ $outcome })
   *[no] {""}
}
move-checked = 🎲 { $actor }, { $action }: { $working } = { $total }, нужно { $relation } { $opposed ->
    [yes] { $against } = { $against_total }
   *[no] { $against_total }
}
figure-rolled = 🎲 { $actor }, { KEY($figure) }: { $working } = { $total }{ $times ->
    [1] {""}
   *[other] , ×{ $times }
}

## The card and the sheet

system-title = 🧩 { $title }
turn-order = Порядок: { $names }
supply = { $stat } { $value }{ HAS($most) ->
    [yes] /{ $most }
   *[no] {""}
}
known-moves = Действия: { $moves }
