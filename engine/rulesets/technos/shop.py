"""The deals that a player can afford while the shop is open, for buttons."""

from engine.command import Shortcut
from engine.commands.packs import shown_library
from engine.model import Fact
from engine.rulesets.technos import library, money
from engine.rulesets.technos.commands.growth import ADVANCE_COST, Learn
from engine.rulesets.technos.commands.trade import Buy, Mend, Sell, loose_goods
from engine.rulesets.technos.gear import CATALOGUE, CHARACTERISTICS, Item, Rune
from engine.rulesets.technos.money import Sum
from engine.rulesets.technos.state import Fighter, TechnosGame


class Ware(Fact):
    thing: str
    price: Sum


class Lesson(Fact):
    thing: str
    characteristic: bool = False


def deals(game: TechnosGame, fighter: Fighter) -> dict[str, list[Shortcut]]:
    if not game.rules.shop or fighter.in_fight or not fighter.active:
        return {}
    priced = [item for item in fighter.items if item.price]
    for_sale = [*(item for item in priced if item.type != "implant"), *loose_goods(game, fighter)]
    return {
        "buy": _purchases(game, fighter),
        "sell": [_half_price(Sell, fighter, goods) for goods in for_sale if goods.price],
        "mend": [_half_price(Mend, fighter, item) for item in priced if item.broken],
        "learn": _lessons(game, fighter) if fighter.xp >= ADVANCE_COST else [],
    }


def _purchases(game: TechnosGame, fighter: Fighter) -> list[Shortcut]:
    """A rune is offered for the weapon in hand; a command buys it for any other item."""
    shown = shown_library(game, gm=False)
    wares: list[tuple[str, Item | Rune]] = [
        (name, library.make(Item, name, keys)) for name, keys in shown.get("item", {}).items()
    ]
    for weapon in fighter.weapons[:1] if fighter.faction != "technos" else ():
        runes = (library.make(Rune, name, keys) for name, keys in shown.get("rune", {}).items())
        new = (rune for rune in runes if not library.named(weapon.set_runes, rune.name))
        wares += [(f"{weapon.name}: {rune.name}", rune) for rune in new]
    return [
        Shortcut(Ware(thing=text, price=price), Buy(subjects=[fighter.name], text=text))
        for text, goods in wares
        if goods.price and money.can_pay(fighter, price := money.price_of(fighter, goods))
    ]


def _half_price(deal: type[Sell | Mend], fighter: Fighter, item: Item | Rune) -> Shortcut:
    label = Ware(thing=item.name, price=money.price_of(fighter, item, half=True))
    return Shortcut(label, deal(subjects=[fighter.name], text=item.name))


def _lessons(game: TechnosGame, fighter: Fighter) -> list[Shortcut]:
    shown, known = shown_library(game, gm=False), [*fighter.known_spells, *fighter.known_skills]
    lessons = [Lesson(thing=key, characteristic=True) for key in CHARACTERISTICS]
    for kind in ("skill", "spell"):
        for name, keys in shown.get(kind, {}).items():
            faction = library.make(CATALOGUE[kind], name, keys).faction
            if not library.named(known, name) and (faction is None or fighter.faction in (None, faction)):
                lessons.append(Lesson(thing=name))
    return [
        Shortcut(lesson, Learn(subjects=[fighter.name], text=lesson.thing, words=[lesson.thing]))
        for lesson in lessons
    ]
