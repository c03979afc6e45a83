"""Each fighter's reactions in one round, and the defences that they pay for (T12, T13, T20)."""

from collections import Counter
from dataclasses import dataclass, field

from engine.kit.orderless import gives_up
from engine.rulesets.technos import events, rolls
from engine.rulesets.technos.gear import Source, Spell
from engine.rulesets.technos.state import Defence, Fighter, TechnosTurn

BASE_REACTIONS = 2
MOST_SAVED_ACTIONS = 2
BLOCK_ABSORBS = 75


@dataclass
class Reactions:
    unspent: int = 0  # actions: as declared until the fighter's turn, and as played after it
    preferred: list[Defence] = field(default_factory=list)  # named in this round's orders
    reserved: int = 0  # energy for the spells that it has been ordered to cast
    used: Counter[str] = field(default_factory=Counter)

    @property
    def left(self) -> int:
        return BASE_REACTIONS + min(self.unspent, MOST_SAVED_ACTIONS) - self.used.total()


@dataclass(frozen=True)
class Defended:
    kind: Defence
    die: int
    total: int
    absorbs: int  # per cent of the damage, if it holds


def defend(turn: TechnosTurn, defender: Fighter, reactions: Reactions) -> Defended | None:
    """Rolls the first defence of the standing order that is still open, if there is one."""
    if not defender.active or gives_up(defender) or reactions.left <= 0:
        return None
    uses = 1 + defender.modifier("extra_defences")
    wanted = (*reactions.preferred, *defender.defences)
    wards = [
        spell
        for spell in defender.known_spells
        if spell.type == "ward" and not spell.lost and spell.cost <= defender.store - reactions.reserved
    ]
    has = {"dodge": True, "block": True, "spell": wards, "special": _special_wards(defender)}
    kind = next((defence for defence in wanted if reactions.used[defence] < uses and has[defence]), None)
    if kind is None:
        return None
    reactions.used[kind] += 1

    game = turn.game
    if kind == "dodge":
        bonus, absorbs = game.bonus(defender, "agility") + defender.modifier("dodge"), 100
    elif kind == "block":
        bonus, absorbs = game.bonus(defender, "endurance") + defender.modifier("block"), BLOCK_ABSORBS
    elif kind == "special":
        source = _special_wards(defender)[0]
        bonus, absorbs = source.gives("ward"), source.absorb
    else:
        spell = wards[0]
        if not _raise_ward(turn, defender, spell):
            return None
        bonus, absorbs = game.bonus(defender, "might") + spell.bonus, spell.absorb
    roll = rolls.throw(turn, defender, kind, bonus)
    return Defended(kind, roll.die, roll.total, absorbs)


def _special_wards(defender: Fighter) -> list[Source]:
    wards = [source for source in defender.sources() if source.gives("ward")]
    return sorted(wards, key=lambda source: -source.gives("ward"))


def _raise_ward(turn: TechnosTurn, defender: Fighter, spell: Spell) -> bool:
    casting = rolls.cast(turn, defender, spell)
    if rolls.took_effect(casting, spell):
        return True
    turn.tell(events.SpellCast(actor=defender.name, target=None, spell=spell.name, outcome="fizzled"))
    rolls.lose_if_fumbled(turn, defender, spell, casting)
    return False
