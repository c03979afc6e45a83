"""A check that the GM calls for is the system's own: d100 + characteristic + gear (T1)."""

from engine.commands.packs import shown_entries
from engine.keys import number
from engine.kit.checks.rolls import CHECK, CheckRoll, against_difficulty, bonus_of
from engine.kit.checks.state import CheckCall
from engine.model import Refusal
from engine.rulesets.technos import aids, library
from engine.rulesets.technos.commands import checks
from engine.rulesets.technos.commands.checks import EASIEST, HARDEST, USES
from engine.rulesets.technos.state import Fighter, TechnosGame, TechnosTurn


def vet(game: TechnosGame, fighters: list[Fighter], call: CheckCall) -> None:
    """Other words are only a label, unless they name gear or a skill that none of them has."""
    asked = checks.read(call.words)
    if call.difficulty is not None and not (asked.uses or call.stat):
        raise Refusal("which-characteristic", command="check")
    if asked.numbers or len({USES[use][0] for use in asked.uses}) > 1:
        raise Refusal("one-check-at-a-time", command="check")
    if call.difficulty is not None:
        number("difficulty", str(call.difficulty), EASIEST, HARDEST)
    kinds, aid = _kinds_and_aid(fighters, call)
    known = (
        [name for kind in ("item", "skill") for name in shown_entries(game, kind, gm=False)] if aid else []
    )
    if library.match(aid, known):
        aids.vet(fighters, kinds, aid)
    for fighter in fighters if asked.uses else ():
        checks.check_lore(fighter, asked.uses[-1])


def roll(turn: TechnosTurn, fighter: Fighter, call: CheckCall) -> CheckRoll:
    asked, bonus = checks.read(call.words), bonus_of(fighter, call)
    if asked.uses:
        bonus += turn.game.bonus(fighter, USES[asked.uses[-1]][0])
    bonus += aids.bonus(fighter, *_kinds_and_aid([fighter], call))
    return against_difficulty(call, turn.die(fighter.name, CHECK, 100), bonus)


def _kinds_and_aid(fighters: list[Fighter], call: CheckCall) -> tuple[list[str], str]:
    asked = checks.read(call.words)
    own, aid = aids.own_kinds(fighters, asked.aid)
    return [*checks.kinds_of(asked.uses), *own, *aids.own_kinds(fighters, call.stat or "")[0]], aid
