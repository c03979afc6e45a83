"""Wounds and what comes with them, and their undoing."""

from collections.abc import Sequence

from engine.kit.effects import laying
from engine.rulesets.technos import equipment, events, library, spell_effects
from engine.rulesets.technos.gear import Item, Rune, Source, Spell
from engine.rulesets.technos.state import Fighter, TechnosTurn


def fall(turn: TechnosTurn, fighter: Fighter) -> None:
    """T4: nobody dies of it unless the GM says so."""
    fighter.status, fighter.covered = "down", False
    turn.tell(events.KnockedOut(target=fighter.name, machine=fighter.machine))


def rise(turn: TechnosTurn, fighter: Fighter) -> None:
    fighter.status = "active"
    turn.tell(events.CameRound(target=fighter.name, machine=fighter.machine))


def injure(turn: TechnosTurn, target: Fighter) -> None:
    """T14, T15: one of the library's injuries that the target does not have yet."""
    table = [name for name in turn.game.library.get("injury", ()) if not library.named(target.injuries, name)]
    name = turn.pick(target.name, "injury", table) if table else None
    if name:
        target.injuries.append(library.fetch(turn.game, "injury", Source, name))
        turn.game.refresh(target)
    turn.tell(events.Injured(target=target.name, injury=name))


def break_weapon(turn: TechnosTurn, owner: Fighter, weapon: Item) -> None:
    equipment.break_item(turn.game, owner, weapon)
    turn.tell(events.ItemStruck(target=owner.name, item=weapon.name, state="broken"))


def runes_of(fighter: Fighter) -> list[Rune]:
    """Those in gear that is in use come first."""
    return [
        rune for item in sorted(fighter.items, key=lambda item: not item.in_use) for rune in item.set_runes
    ]


def apply_effects(turn: TechnosTurn, target: Fighter, sources: Sequence[Source], *, by: Fighter) -> None:
    """What a weapon, its runes or a spell do besides damage."""
    effects = {source.effect for source in sources}
    used = [item for item in target.items if item.in_use]
    if "knockdown" in effects and target.active and not target.prone:
        target.prone = True
        turn.tell(events.Posed(actor=target.name, pose="knocked"))
    devices = [
        item for item in used if not item.disabled and (item.type == "implant" or item.faction == "technos")
    ]
    if "disable" in effects and devices:
        device = turn.pick(target.name, "disable", devices)
        device.disabled = True
        turn.tell(events.ItemStruck(target=target.name, item=device.name, state="disabled"))
    charged = [rune for item in used for rune in item.set_runes if not rune.drained]
    if "drain" in effects and charged:
        drain(turn, target, turn.pick(target.name, "drain", charged))
    if "cure" in effects and target.injuries:
        turn.tell(events.InjuryCured(target=target.name, injury=target.injuries.pop(0).name))
    turn.game.refresh(target)
    for source in sources:
        laying.inflict(turn, target, source.inflicts, by=by)
        if isinstance(source, Spell):
            spell_effects.linger(turn, by, source, target)


def drain(turn: TechnosTurn, owner: Fighter, rune: Rune) -> None:
    rune.drained = True
    turn.game.refresh(owner)
    turn.tell(events.ItemStruck(target=owner.name, item=rune.name, state="drained", holder=owner.name))


def wear_runes(turn: TechnosTurn, owner: Fighter) -> None:
    """T29: a rune with a number of charges spends one on each fight in which its item is in use."""
    for rune in [rune for item in owner.items if item.in_use for rune in item.set_runes]:
        if rune.charges and not rune.drained:
            rune.fights += 1
            if rune.fights >= rune.charges:
                drain(turn, owner, rune)
