"""The buttons of a bag, of loot and of the shop. They outlast rounds, and look at what is there now."""

from typing import Literal, get_args

from bot.chat.bags import loot
from bot.chat.keyboards import Keyboards, digest, rows
from bot.chat.moves import own_character
from bot.chat.visit import Visit
from bot.outgoing import Button
from bot.render import markup
from engine import views
from engine.commands.bags import ChangeBag, GiveThings
from engine.commands.loot import LeaveLoot, TakeLoot
from engine.game import Character
from engine.kit.bags.holding import Holder
from engine.kit.bags.state import Lot
from engine.model import Refusal
from engine.views.bags import lots_of, shows_bag

_MOST_BUTTONS = 60
_STORE, _DROP = "store", "drop"
_Way = Literal["take", "one", "split", "store"]


async def take(visit: Visit, argument: str) -> None:
    """`argument` has the way to take and the thing's digest, or no digest for everything."""
    typed, _, wanted = argument.partition("-")
    how = next((way for way in get_args(_Way) if way == typed), "take")
    things = {name: typed for name, typed in loot.on_offer(visit).items() if wanted in ("", digest(name))}
    visit.play(TakeLoot(things=things, how=how))


async def abandon(visit: Visit, _: str) -> None:
    visit.play(LeaveLoot())


def hand(visit: Visit, owner: Character, argument: str) -> None:
    """Asks what, how many and to whom. `argument` gathers the answers."""
    if not shows_bag(visit.game, owner, visit.viewer):
        raise Refusal("bag-is-secret", name=owner.name)
    lot = _chosen_lot(visit, owner, owner, "hand", argument)
    if lot is None:
        return
    taker = argument.split("-")[2:]
    known = [other for other in views.visible(visit.game) if other is not owner and other.status != "dead"]
    allies = {str(ally.serial): ally for ally in known if ally.side == owner.side}
    if not taker:
        labels = {serial: markup.escape(ally.label) for serial, ally in allies.items()}
        labels |= {way: visit.texts.say(f"button-hand-{way}") for way in (_STORE, _DROP)}
        _ask(visit, visit.texts.say("hand-to-whom", lot=lot), "hand", owner, labels, f"{argument}-")
    elif taker == [_DROP]:
        visit.play(ChangeBag(names=[owner.name], lots=[Lot(thing=lot.thing, count=-lot.count)]))
    elif taker == [_STORE] or taker[0] in allies:
        names = [] if taker == [_STORE] else [allies[taker[0]].name]
        visit.play(GiveThings(giver=owner.name, takers=names, lots=[lot]))
    else:
        raise Refusal("stale-button")


def fetch(visit: Visit, owner: Character, argument: str) -> None:
    if lot := _chosen_lot(visit, owner, visit.game.bag, "fetch", argument):
        visit.play(GiveThings(from_store=True, takers=[owner.name], lots=[lot]))


async def open_shop(visit: Visit, _: str) -> None:
    deal(visit, own_character(visit), "")


def deal(visit: Visit, buyer: Character, argument: str) -> None:
    """`argument` has a section of the shop, and then a deal's digest."""
    sections, texts = visit.ruleset.bags.shop(visit.game, buyer), visit.texts
    if not sections:
        raise Refusal("shop-is-closed")
    if not shows_bag(visit.game, buyer, visit.viewer):
        raise Refusal("bag-is-secret", name=buyer.name)
    section, _, wanted = argument.partition("-")
    deals = {digest(offer.command): offer for offer in sections.get(section, ())}
    if wanted and wanted not in deals:
        raise Refusal("deal-is-gone")
    text = texts.say(
        "shop-front",
        name=buyer.name,
        lots=lots_of(visit.game, buyer),
        xp=buyer.xp,
        empty=not any(sections.values()),
    )
    if wanted:
        visit.play(deals[wanted].command)
        visit.postscript_keyboard.append([Keyboards(visit.table, texts).named("shop")])
    elif deals:
        labels = {key: texts.fact(offer.label) for key, offer in deals.items()}
        _ask(visit, text, "deal", buyer, labels, f"{section}-", back=True)
    else:
        labels = {name: texts.say(f"button-shop-{name}") for name, offers in sections.items() if offers}
        _ask(visit, text, "deal", buyer, labels, "")


def _chosen_lot(visit: Visit, owner: Character, holder: Holder, verb: str, argument: str) -> Lot | None:
    """None while it has had to ask for the thing or the count."""
    texts, lots = visit.texts, {digest(lot.thing): lot for lot in lots_of(visit.game, holder)}
    wanted, count, *_ = [*argument.split("-"), ""]
    if not lots or (wanted and wanted not in lots):
        raise Refusal("thing-is-gone")
    if not wanted:
        labels = {key + ("-1" if lot.count == 1 else ""): texts.fact(lot) for key, lot in lots.items()}
        _ask(visit, texts.say(f"{verb}-what", name=owner.name), verb, owner, labels, "")
        return None
    lot = lots[wanted]
    if not count.isdecimal():
        counts = sorted({1, 2, 3, 5, 10, 50, 100, lot.count // 2, lot.count} - {0})
        labels = {str(number): str(number) for number in counts if number <= lot.count}
        _ask(visit, texts.say("hand-how-many", lot=lot), verb, owner, labels, f"{wanted}-")
        return None
    return Lot(thing=lot.thing, count=int(count))


def _ask(
    visit: Visit,
    text: str,
    verb: str,
    owner: Character,
    labels: dict[str, str],
    prefix: str,
    *,
    back: bool = False,
) -> None:
    keyboards = Keyboards(visit.table, visit.texts)
    buttons: list[Button] = [
        keyboards.button(label, verb, owner, prefix + key) for key, label in [*labels.items()][:_MOST_BUTTONS]
    ]
    way_back = [[keyboards.button(visit.texts.say("button-back"), verb, owner)]] if back else []
    visit.answer(text, [*rows(buttons), *way_back])
