## Declaring

named-order = { $action }{ HAS($target) ->
    [yes] {" "}→ { $target }
   *[no] {""}
}
order-deed = { HAS($text) ->
    [yes] “{ $text }”
   *[no] a deed
}
action-deed = a deed
stat-amount = { VALUE("value", $stat) } { $amount }
thing-price = { $thing }
move-note = { $checked ->
    [yes] { $percent }%{ HAS($price) ->
        [yes] , { $price }
       *[no] {""}
    }
   *[no] { $price }
}
question-too-many-moves = { $actor }, that is too much for one round. Which shall I record?
refusal-too-many-moves = { $name } cannot do so much in one round. Choose fewer actions.
refusal-cannot-pay = { $hidden ->
    [yes] { $name } cannot do that now.
   *[no] Not enough: it takes { VALUE("value", $stat) } { $cost }, and { $name } has { $has }.{ $stat ->
        [hp] {" "}Nobody may pay with their last HP.
       *[other] {""}
    }
}
refusal-nobody-to-heal = There is nothing to heal, so “{ $action }” was not played and nothing was spent.
refusal-nothing-to-use = { $name }'s bag is short of this: { $thing }. /bag shows what is in it.
refusal-not-their-action = { $name } does not have the action “{ $action }”. The GM can give it: <code>/set { $name } actions={ $action }</code>
refusal-wrong-target = The target of “{ $action }” is one { $hostile ->
    [yes] foe
   *[no] friend
}.{ HAS($names) ->
    [yes] {" "}These will do now: { $names }.
   *[no] {" "}There is none now.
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
        [failure] {" "}— failure
        [success] {" "}— success
       *[done] {""}
    }
}{ HAS($damage) ->
    [yes] , damage <b>{ $damage }</b>
   *[no] { $harmless ->
        [yes] , no damage
       *[no] {""}
    }
}{ HAS($absorbed) ->
    [yes] {" "}(the guard took { $absorbed })
   *[no] {""}
}{ HAS($healing) ->
    [yes] , healing <b>{ $healing }</b>
   *[no] {""}
}{ HAS($guard) ->
    [yes] , guard { $guard }
   *[no] {""}
}{ HAS($gained) ->
    [yes] , gives: { $gained }
   *[no] {""}
}{ HAS($backlash) ->
    [yes] , backlash <b>{ $backlash }</b>
   *[no] {""}
}{ HAS($description) ->
    [yes] . <i>{ $description }</i>
   *[no] {""}
}
move-felt = 🤫 { $target }: { $harmed ->
    [yes] damage
   *[no] healing
}{ HAS($amount) ->
    [yes] {" "}<b>{ $amount }</b>
   *[no] {""}
}
deed-done = 🎭 <b>{ $actor }</b>: { order-deed } — for the GM to judge.
move-dropped = ⚠️ <b>{ $actor }</b>: { $action } comes to nothing — { $reason ->
    [price] its price cannot be paid.
    [target] its target is gone.
   *[gone] there is no such action any more.
}
round-cut-short = ⚠️ This round has too many rolls and targets, so its other actions are skipped. Use fewer dice in the rules or fewer fighters; /undo brings the round back.
called-check = { $working } = <b>{ $total }</b>{ HAS($against) ->
    [yes] , needs { $relation } { $against }
   *[no] {""}
}{ HAS($outcome) ->
    [yes] {" "}({ $outcome })
   *[no] {""}
}
move-checked = 🎲 { $actor }, { $action }: { $working } = { $total }, needs { $relation } { $opposed ->
    [yes] { $against } = { $against_total }
   *[no] { $against_total }
}
figure-rolled = 🎲 { $actor }, { KEY($figure) }: { $working } = { $total }{ $times ->
    [1] {""}
   *[other] , ×{ $times }
}

## The card and the sheet

system-title = 🧩 { $title }
turn-order = Order: { $names }
supply = { $stat } { $value }{ HAS($most) ->
    [yes] /{ $most }
   *[no] {""}
}
known-moves = Actions: { $moves }
