### Help that is the same for every system, and the command menu.

help-start =
    ⭐ I referee play-by-post role-playing games. Players post as usual; I read their moves, roll the dice and sum up when the GM posts a star.

    Whoever sends /newgame is the GM. The systems:
system-choice = <code>/newgame { $system }</code>: { TERM("system", $system) }
help-for-all = <b>For everyone</b>
help-for-gm = <b>For the GM</b>
help-command = /{ $command }: { TERM("menu", $command) }
help-aliases = A command sent by itself shows an example, if it needs more.

menu-help = What to do: a short guide
menu-join = Make a character
menu-roll = Roll your pool
menu-do = Make a move, by buttons or text
menu-status = The round card
menu-sheet = A character sheet
menu-map = The battle map
menu-away = Do not wait for me
menu-secret = Move in secret, in the private chat
menu-rules = The house rules
menu-leave = Leave the table
menu-newgame = Start a game as its GM
menu-enemy = Add an enemy
menu-fight = Start a fight
menu-order = Give orders for anyone
menu-next = Close the round
menu-undo = Take back the GM's last step
menu-endfight = Stop the fight
menu-set = Change a sheet
menu-xp = Give experience
menu-note = A note on a sheet
menu-deadline = The round's length
menu-pause = Stop the clock
menu-resume = Carry on after a pause
menu-words = The table's own words for actions
menu-reveal = Reveal the dice key for checking
menu-kick = Remove a character
menu-gm = Hand over or take over the game
menu-cogm = Appoint a co-GM
menu-endgame = End the game
menu-forget = Delete all the game's data
