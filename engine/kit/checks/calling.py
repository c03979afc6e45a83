"""Rolling a called check, and seeing an asked one through to its end."""

from typing import Annotated, Any

from engine.events import Event
from engine.game import Character, Game
from engine.kit.bags.tallies import taken_back
from engine.kit.checks.state import MOST_OPEN_CHECKS, AskedCheck, CheckCall
from engine.model import Fact, Record
from engine.secrecy import Concealed
from engine.turn import Turn


class CheckRolled(Event):
    actor: str
    dice: Annotated[Fact | None, Concealed()]
    passed: bool | None
    able: bool = True  # one who is down rolls nothing, and fails
    label: str = ""  # unless a heading has just given it
    check: str | None = None  # the asked check that it answers


class CheckClosed(Event):
    label: str
    passed: list[str]
    failed: list[str]


class CheckAnswered(Event):
    """Calls the GM, who has been waiting for it."""

    label: str
    members: list[int]


class CheckOverdue(Event):
    names: list[str]
    check: str = ""


class CheckReminder(Event):
    label: str
    members: list[int]
    deadline: int | None


def takers(game: Game[Any], check: AskedCheck) -> list[Character]:
    return [character for character in game.characters.values() if character.serial in check.takers]


def owing(game: Game[Any], check: AskedCheck) -> list[Character]:
    alive = (taker for taker in takers(game, check) if taker.status != "dead" and not check.closed)
    return [taker for taker in alive if str(taker.serial) not in check.results]


def owed_by(game: Game[Any], character: Character, *, private: bool) -> list[str]:
    """The checks that rolls from this chat would answer, in turn. A secret one takes the private chat."""
    owed = [key for key, check in game.checks.items() if character in owing(game, check)]
    heard = [key for key in owed if private or not game.checks[key].secret]
    return sorted(heard, key=lambda key: (not game.checks[key].secret, int(key)))


def roll(turn: Turn[Any], character: Character, call: CheckCall) -> CheckRolled:
    """Its dice belong to no round, so a check in mid-fight neither shows nor changes that round's."""
    if character.status in ("down", "dead"):
        return CheckRolled(actor=character.name, dice=None, passed=False, able=False)
    off_round, turn.off_round = turn.off_round, True
    result = turn.ruleset.roll_check(turn, character, call)
    turn.off_round = off_round
    return CheckRolled(actor=character.name, dice=result.dice, passed=result.passed)


def answer(turn: Turn[Any], key: str, characters: list[Character]) -> None:
    """An open check is answered in the open and a secret one in secret, whichever chat the answer came by."""
    game, check = turn.game, turn.game.checks[key]
    before, audience, place = _table_figures(game), turn.whisper_to, len(turn.events)
    for character in characters:
        turn.whisper_to = [character.name] if check.secret else None
        line = roll(turn, character, check.call)
        line.label, line.check, line.audience = check.call.label, key, turn.whisper_to
        (line,) = turn.secrets.addressed(line)  # type: ignore[assignment]
        check.results[str(character.serial)] = line.record()
        turn.events.insert(place, line)
        place += 1
    turn.whisper_to = audience
    after = _table_figures(game)
    check.aftermath += [
        ([field], before[field], after[field]) for field in before if before[field] != after[field]
    ]


def follow(turn: Turn[Any]) -> None:
    """Follows every command: closes the checks that wait for nobody, and pauses the rest with the table."""
    game = turn.game
    for check in game.checks.values():
        if not check.closed and not owing(game, check):
            _close(turn, check)
        elif not check.closed and check.clock.paused != game.clock.paused:
            check.clock.set_paused(game.clock.paused, turn.context.now, game.rules)


def forget_old(game: Game[Any]) -> None:
    for key in sorted((key for key in game.checks if game.checks[key].closed), key=int)[:-MOST_OPEN_CHECKS]:
        del game.checks[key]


def take_back_rolls(game: Record, undone: list[list[str]]) -> None:
    """Undoing an asking also undoes what its answers did to the table. `undone` has the step's paths."""
    asked = [game["checks"].get(path[1]) for path in undone if path[0] == "checks" and len(path) == 2]
    for check in filter(None, asked):
        for (field,), before, after in check["aftermath"][::-1]:
            game[field], _ = taken_back(game[field], before, after)


def wake(turn: Turn[Any], *, posts_lost: bool) -> bool:
    """True if a deadline has rolled. One check at a look, so that an undo can tell their dice apart."""
    game, now = turn.game, turn.context.now
    for key, check in () if game.clock.paused else game.checks.items():
        clock, late = check.clock, owing(game, check)
        if clock.deadline is None:
            continue
        if posts_lost:
            clock.run(clock.length, now, game.rules)
        elif now >= clock.deadline:
            names = [character.name for character in late]
            turn.tell(CheckOverdue(check=key, names=names, audience=[] if check.secret else None))
            answer(turn, key, late)
            return True
        elif clock.remind_at is not None and now >= clock.remind_at:
            clock.remind_at = None
            _remind(turn, check, late)
    return False


def _remind(turn: Turn[Any], check: AskedCheck, late: list[Character]) -> None:
    for group in [[character] for character in late] if check.secret else [late]:
        turn.tell(
            CheckReminder(
                label=check.call.label,
                members=[*dict.fromkeys(own.owner for own in group if own.owner is not None)],
                deadline=check.clock.deadline,
                audience=[group[0].name] if check.secret else None,
            )
        )


def _close(turn: Turn[Any], check: AskedCheck) -> None:
    game = turn.game
    check.closed = True
    check.clock.run(None, turn.context.now, game.rules)
    rolled = [taker for taker in takers(game, check) if str(taker.serial) in check.results]
    verdicts = {taker.name: check.results[str(taker.serial)]["passed"] for taker in rolled}
    closing = summed_up(check.call, verdicts)
    closing.audience = [] if check.secret else None
    rolls = (place for place, event in enumerate(turn.events, 1) if isinstance(event, CheckRolled))
    turn.events.insert(max(rolls, default=len(turn.events)), closing)
    if not (turn.by_gm or check.secret):
        turn.events.append(CheckAnswered(label=check.call.label, members=game.gms[:1]))


def summed_up(call: CheckCall, verdicts: dict[str, bool | None]) -> CheckClosed:
    return CheckClosed(
        label=call.label,
        passed=[name for name, passed in verdicts.items() if passed],
        failed=[name for name, passed in verdicts.items() if passed is False],
    )


def _table_figures(game: Game[Any]) -> dict[str, Any]:
    """The system's own fields of the game, such as a counter that rolls move."""
    return game.model_dump(mode="json", include=type(game).model_fields.keys() - Game.model_fields.keys())
