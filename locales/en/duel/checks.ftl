refusal-duel-has-no-checks = The duel has no checks: its book leaves all that is outside a fight to the GM, with no rolls. /r throws plain dice.
