"""The judge's formulas. They change nothing, so a button shows the very figure that the exchange will use."""

from fractions import Fraction
from math import floor

from engine.model import Fact
from engine.rulesets.duel.abilities import Ability, held, knowledge_bonus
from engine.rulesets.duel.moves import BATTLIZER_ON, BLOW, SHOT, Defence, Move
from engine.rulesets.duel.state import BOOK_DAMAGE, DuelGame, Duellist, Whose

USUAL_WEAPON = {BLOW: "personal", SHOT: "blaster"}
STRANGE_WEAPON_PENALTY = {"own": 0, "ally": 1, "enemy": 5}
# What `Order.using` may say of a weapon: which it is, and whose. None leaves that to the defaults.
WEAPONS: dict[str, tuple[str | None, Whose | None]] = {
    "hands": ("hands", "own"),
    "personal": ("personal", "own"),
    "blaster": ("blaster", None),
    "ally_weapon": (None, "ally"),
    "enemy_weapon": (None, "enemy"),
    "ally_blaster": ("blaster", "ally"),
    "enemy_blaster": ("blaster", "enemy"),
}
LONGEST_RUN = Fraction(1, 2)
LAST_STAND_HP = 5
LAST_STAND_DAMAGE = 5


class Addend(Fact):
    """One term of a damage sum: a word of the rules, or the name of an ability."""

    source: str
    value: int


def ratings(attacker: Duellist, move: Move, defender: Duellist, defence: Defence) -> tuple[int, int]:
    """The main characteristics of the two actions."""
    against = getattr(defender, defence.characteristic) if defence.characteristic else 0
    return getattr(attacker, move.characteristic), against


def unseen(defender: Duellist, defence: Defence) -> bool:
    return defender.invisible or defence.effect == "invisibility"


def bare_chance(attack: int, against: int) -> int:
    return 100 * (attack - against) // attack


def chance(game: DuelGame, attacker: Duellist, move: Move, defender: Duellist, defence: Defence) -> int:
    if unseen(defender, defence):
        return game.rules.min_chance
    return max(game.rules.min_chance, bare_chance(*ratings(attacker, move, defender, defence)))


def run_up_share(game: DuelGame, attacker: Duellist, defender: Duellist) -> Fraction:
    if game.distance == "together":
        return Fraction(0)
    lead = defender.reaction + defender.body - attacker.reaction - attacker.body
    return min(max(Fraction(lead, defender.body), Fraction(0)), LONGEST_RUN)


def damage_terms(
    game: DuelGame, attacker: Duellist, move: Move, defender: Duellist, defence: Defence
) -> list[Addend]:
    if move.ability:
        terms = _ability_terms(game, attacker, move.ability)
    else:
        terms = _strike_terms(game, attacker, move, defender)
    if attacker.battlizer_on or move.switch == BATTLIZER_ON:
        terms.append(Addend(source="battlizer", value=attacker.battlizer or 0))
    if attacker.risen:
        terms.append(Addend(source="last_stand", value=LAST_STAND_DAMAGE))
    if defence.ability and defence.effect == "ward":
        warded = sum(term.value for term in _ability_terms(game, defender, defence.ability))
        terms.append(Addend(source=defence.ability.name, value=-warded))
    return [terms[0], *(term for term in terms[1:] if term.value)]


def damage(terms: list[Addend]) -> int:
    return max(0, sum(term.value for term in terms))


def _strike_terms(game: DuelGame, attacker: Duellist, move: Move, defender: Duellist) -> list[Addend]:
    assert move.main is not None
    named, whose = WEAPONS.get(move.main.using or "", (None, None))
    weapon, whose = named or USUAL_WEAPON[move.main.action], whose or attacker.weapon
    owner = {"own": attacker, "enemy": defender}.get(whose)
    base = "body" if move.action == BLOW else "mind"
    terms = [
        Addend(source=base, value=getattr(attacker, base)),
        Addend(source=weapon, value=owner.damage_of(weapon) if owner else BOOK_DAMAGE[weapon]),
    ]
    if move.action == BLOW and not move.jump:
        lost = floor(run_up_share(game, attacker, defender) * damage(terms))
        terms.append(Addend(source="run_up", value=-lost))
    terms.append(Addend(source=f"{whose}_weapon", value=-STRANGE_WEAPON_PENALTY[whose]))
    for boost in boosts_of(game, attacker, move):
        terms += _ability_terms(game, attacker, boost)
    return terms


def boosts_of(game: DuelGame, attacker: Duellist, move: Move) -> list[Ability]:
    """Those that go with this strike, those that always work, and those that still last."""
    lasting = (own for own in held(game, attacker) if own.passive or own.name in attacker.boosted)
    return [*move.boosts, *(ability for ability in lasting if ability not in move.boosts)]


def _ability_terms(game: DuelGame, user: Duellist, ability: Ability) -> list[Addend]:
    return [
        Addend(source=ability.name, value=ability.amount),
        Addend(source="knowledge", value=knowledge_bonus(game, user)),
    ]
