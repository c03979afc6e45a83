### Buttons, and answers that change nothing.

button-roll = 🎲 Roll
button-act = ✋ My move
button-orders = 🎩 Orders
button-star = ⭐ Close the round
button-close = ⭐ Yes, close it
button-wait = Wait
button-change = ✏️ Change
button-afresh = 🔄 Start over
button-keep = ✅ Done
button-withdraw = ✖️ Withdraw
button-back = ⬅️ Back
button-other = Something else…
button-answer = Not a move
button-spoils = ✨ Yes, give it
button-withhold = No experience
button-help = All commands
button-forget = 🗑 Yes, delete for good
button-secret = 🤫 Open the private chat
button-add = Add to a group
button-option = { HAS($orders) ->
    [yes] { $orders }
   *[no] { button-roll }
}
button-offer = { $order }{ HAS($note) ->
    [yes] { " " }· { $note }
   *[no] { "" }
}
button-group = { HAS($using) ->
    [yes] { TERM("thing", $using) }
   *[no] { TERM("action", $action) }
}…

choose = <b>{ $actor }</b>{ HAS($intent) ->
    [yes] : { $intent }
        { $afresh ->
            [yes] What will it be instead?
           *[no] What will it be?
        }
   *[no] : what will it be?
}
whom-to-order = Who gets the order? You can type it too: /order, a name, a colon, the order.
whose-sheet = Whose sheet?
not-understood = 🤔 I could not read that as a move, so nothing is recorded.
edit-gives-nothing = That command is carried out already, and an edit does not change it. { $gm ->
    [yes] Take it back (/undo) and send a new one.
   *[no] Please send a new message.
}
confirmed = ✅ Done.

said-in-group = Done. The answer is in the group{ HAS($title) ->
    [yes] { " " }“{ $title }”.
   *[no] .
}
whisper = 🤫 <i>For you alone{ HAS($title) ->
    [yes] { " " }· { $title }
   *[no] { "" }
}</i>
secret-invitation = 🤫 Secret moves and rolls go through the private chat with the bot. Only you and the GM see them.
private-welcome =
    🤫 This is the secret chat of your game{ HAS($title) ->
        [yes] { " " }“{ $title }”.
       *[no] .
    }
    { $gm ->
        [yes] The players' secret moves arrive here. The group does not see your /order, /enemy, /set, /note and /r, and enemies made here keep their figures hidden. /status and /sheet show everything. /next closes the round.
       *[no] Declare and roll as usual: /roll, /do, /r. The group sees only that you have moved and, in the summary, what came of it.
    }
    To switch to another game, send /secret in its group.
private-start =
    ⭐ I referee play-by-post role-playing games: I read the moves in your posts, roll the dice and sum up each round.

    A game lives in a group. Add me to one and send <code>/newgame language=en</code>
    If you are playing already and want to move in secret, send /secret in your game's group.
privacy-warning =
    ⚠️ <b>I cannot see ordinary posts</b>, only commands, because of privacy mode. The easiest cure is to make me an admin of the group.
    Or the bot's owner sends <code>/setprivacy</code> to @BotFather and picks Disable, and then I must be removed from the group and added again.

forget-warning =
    🗑 Delete { $games ->
        [1] this game
       *[other] this game and all the earlier ones of this chat
    }: sheets, posts, rolls and the chronicle? <b>This cannot be undone.</b>
    /export saves the chronicle first.
forgotten = 🗑 All the game's data is deleted. /newgame starts another.
fault = ⚠️ { $members }, the bot hit an error. This step did not count, and the game is intact.{ $stopped ->
    [yes] { " " }The clock is stopped; try /undo or /endfight, then /resume.
   *[no] { "" }
} If it happens again, give the bot's owner this game number: <code>{ $game }</code>
fault-without-game = ⚠️ The bot hit an error and did nothing. If it happens again, tell the bot's owner.
unreadable-game = ⚠️ The saved game cannot be read; its data is untouched. GM, please ask the bot's owner to upgrade it or restore a backup. Game number: <code>{ $game }</code>

rules-title = ⚙️ <b>House rules</b>
rules-line = <code>{ KEY($key) }={ VALUE($key, $value) }</code>: { TERM("rule", $key) }
rule-language = the bot's language, ru or en
rule-timezone = such as Europe/Berlin or UTC+5
rule-quiet = hours when the clock stands, such as 23:00-08:00
rule-reminder = how long before the deadline the awaited are reminded
rule-auto-close = close a round as soon as all have declared
rule-pin = pin the round card
rule-prose = look for moves in narrative text
rule-slashes = a line after // is mechanics or ooc
rule-bold = bold text is plain, speech or mechanics

usage-rules = The GM changes them so: <code>/rules quiet=23:00-08:00</code>
usage-deadline =
    ⏰ { HAS($length) ->
        [yes] A round now lasts { DURATION($length) }.
       *[no] Rounds now have no deadline.
    }
    <code>/deadline 12h</code> sets the length of every round
    <code>/deadline +2h</code> extends just this one
    <code>/deadline off</code> does without deadlines
usage-xp = Experience for one: <code>/xp Mary 50</code>, for all: <code>/xp 50</code>
usage-note = Add a note: <code>/note Mary +rusty key</code>, remove it: <code>/note Mary -key</code>. With no name it is the whole table's: <code>/note +the password is “fog”</code>
usage-kick = Who is to go? For example: <code>/kick Goblin</code>
usage-gm = To hand the game over, reply to the new GM's message with /gm, or name their character: <code>/gm Mary</code>
usage-cogm =
    To appoint or dismiss a co-GM, reply to their message with /cogm, or name their character: <code>/cogm Mary</code>{ HAS($names) ->
        [yes] { "" }
            Co-GMs now: { $names }
       *[no] { "" }
    }
usage-words =
    Teach the bot your own words: <code>/words attack: bonk, smite</code>
    Forget them: <code>/words attack: no</code>
    Actions: { $actions }.
    A character's nicknames: <code>/set Mary nicknames=Red, Molly</code>
