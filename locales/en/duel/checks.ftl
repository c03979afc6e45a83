refusal-duel-has-no-checks = The duel has no checks: by its book, characteristics count only in a fight and never in peaceful doings. /r throws plain dice.
