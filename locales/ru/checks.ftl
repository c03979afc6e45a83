### Checks that the GM calls for.

check-total = { HAS($first) ->
        [yes] <s>{ $first }</s>{" "}
       *[no] {""}
    }{ $bonus ->
        [0] <b>{ $total }</b>
       *[other] { $face } { SIGNED($bonus) } = <b>{ $total }</b>
    }
