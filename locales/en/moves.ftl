### Moves that were not understood, the GM's review, and leaving a fight.

post-unread = 👀 { $actor }, I see no move in that post. If it had one, choose it by a button or write it more briefly.
card-unread = 👀 has posted, no move recorded
question-settled = { $closed ->
    [yes] ⌛ The round is closed.
   *[no] { $answered ->
        [yes] ✅ Settled.
       *[no] The question is withdrawn.
    }
}
question-fallen = { $actor }, { $word } is not fighting. Record the move against another target?
guessed = ❔ { $actor }: the question went unanswered, so the bot plays its guess: { $orders }
move-lapsed = ⚠️ { $actor }: the rules do not allow the move in the GM's post, so it is skipped.
refusal-nothing-to-repeat = Nothing to repeat: { $name } declared nothing in the open last round.
refusal-not-fighting = { $name } is not fighting now.
refusal-other-system = /{ $word } belongs to { TERM("system", $system) }, not to this game. See /help
refusal-gm-is-anonymous = This was sent anonymously, in the group's name, so I cannot tell that it is the GM's, and nothing was done. Turn anonymity off and send it again.
refusal-game-is-over = This game is over. Start another with /newgame, or the GM can bring it back with /undo
start-in-game = A game is on here. See /help
secret-unheard = ⚠️ No GM will see this, as none has opened a private chat with the bot. Ask yours to send /secret in the group and press the button.

button-repeat = 🔁 Repeat
button-choose = ✋ Choose a move
button-no-move = Not a move
button-reserve = ⏳ Hold in reserve
button-reorder = ✏️ { $name }
button-exit = { $action ->
    [surrender] 🏳 Surrenders
   *[leave_fight] 🏃 Leaves the fight
}

order-surrender = surrenders
order-leave-fight = leaves the fight
left-fight = 🏃 Out of the fight: { $names }.
surrendered = 🏳 Surrendered: { $names }.
reserved = ⏳ In reserve: { $names }. To bring one in, send /fight and the name.
leaves-after-round = This round's blows can still reach { $name }, and the unconscious stay on the field.
star-awaited = ⏳ { $members }, everyone has declared and only the star is missing. Without it the round closes { $deadline }, and the bot moves the enemies that have no orders.

review-opened = { "" }
round-kept-open = Very well, the round stays open.
review-title = 🔎 <b>Review before round { $round } closes</b>
review-move = { $doubt ->
    [unclear] ❓
    [illegal] ⚠️
    [overruled] ⚠️
    [model] 🤖
   *[none] ▫️
} <b>{ $actor }</b>: { $source ->
    [secret] a secret order
    [told] { $orders }
   *[default] the bot chooses{ HAS($orders) ->
        [yes] { " " }— { $orders }
       *[no] { "" }
    }
}{ $doubt ->
    [unclear] . I may have misread the post.
    [overruled] . The post takes it out of the fight, but the earlier order outranks the post.
    [model] . That is the language model's reading.
    [illegal] . The rules do not allow the move in the post.{ HAS($cause) ->
        [yes] { " " }{ $cause }
       *[no] { "" }
    }
   *[none] { "" }
}
review-more = …and { $number } more that are clear; see the card.
review-question = ❓ <b>{ $actor }</b> has not answered the bot's question{ $outcome ->
    [guess] , so its guess is played: { $orders }
    [recorded] , so the earlier declaration stands: { $orders }
    [nothing] , and will have no declaration.
   *[secret] .
}
review-unread = 👀 <b>{ $actor }</b> has posted, but no move is recorded{ HAS($excerpt) ->
    [yes] { " " }{ HAS($link) ->
        [yes] <a href="{ $link }">“{ $excerpt }”</a>
       *[no] “{ $excerpt }”
    }
   *[no] .
}
review-silent = ⏳ Not declared: { $names }
review-absent = ⚠️ Out of the fight, so the move in the post is not played: { $names }
review-prompt = A button or /order changes a move. Close the round like this?
rule-review = when a star shows the review first: always, doubt or never
step-repeat = an order
step-hold-in-reserve = holding in reserve
