"""Spells that attack nobody."""

from collections.abc import Sequence

from engine.kit import harm
from engine.model import Refusal
from engine.rulesets.technos import events, rolls, wounds
from engine.rulesets.technos.gear import Spell
from engine.rulesets.technos.state import Fighter, TechnosTurn
from engine.secrecy import may_be_hurt


def obstacle(spell: Spell, target: Fighter) -> Refusal | None:
    """Why the spell would do nothing for this target."""
    if spell.type == "ward":
        return Refusal("ward-is-a-reaction", spell=spell.name)
    if spell.type == "recharge" and not any(rune.drained for rune in wounds.runes_of(target)):
        return Refusal("no-drained-runes", target=target.name)
    if spell.type != "heal":
        return None
    if target.machine:
        return Refusal("magic-on-machine", target=target.name)
    curable = spell.effect == "cure" and target.injuries
    if not may_be_hurt(target) and not curable:
        return Refusal("nothing-to-heal", target=target.name)
    return None


def cast(
    turn: TechnosTurn, caster: Fighter, spell: Spell, target: Fighter, others: Sequence[Fighter] = ()
) -> None:
    casting = rolls.cast(turn, caster, spell)
    if not rolls.took_effect(casting, spell):
        other = events.unless_self(caster, target)
        turn.tell(events.SpellCast(actor=caster.name, target=other, spell=spell.name, outcome="fizzled"))
        rolls.lose_if_fumbled(turn, caster, spell, casting)
        return
    for reached in (target, *(other for other in others if not obstacle(spell, other))):
        _work_on(turn, caster, spell, reached)


def _work_on(turn: TechnosTurn, caster: Fighter, spell: Spell, target: Fighter) -> None:
    other = events.unless_self(caster, target)
    if spell.type == "heal":
        _heal(turn, caster, spell, target)
    else:
        turn.tell(events.SpellCast(actor=caster.name, target=other, spell=spell.name, outcome="cast"))
    if spell.type == "boost":
        target.boosts = [*(boost for boost in target.boosts if boost.name != spell.name), spell.model_copy()]
    elif spell.type == "recharge":
        rune = next(rune for rune in wounds.runes_of(target) if rune.drained)
        rune.drained, rune.fights = False, 0
        turn.tell(events.ItemRestored(actor=caster.name, target=other, item=rune.name, how="recharge"))
    wounds.apply_effects(turn, target, [spell], by=caster)


def _heal(turn: TechnosTurn, caster: Fighter, spell: Spell, target: Fighter) -> None:
    amount = harm.heal(turn, target, max(1, turn.game.bonus(caster, "might") + spell.healing))
    turn.tell(
        events.Treated(
            actor=caster.name,
            target=events.unless_self(caster, target),
            how="spell",
            spell=spell.name,
            success=True,
            amount=amount,
        )
    )
    harm.revive(turn, target)
