"""The message that offers what the fallen have left, kept current as it is taken."""

from bot.chat.bags import lists
from bot.chat.keyboards import Keyboards, digest
from bot.chat.visit import Visit
from bot.outgoing import Button, Keyboard
from engine.commands.bags import BagChanged
from engine.commands.loot import sharers
from engine.kit.bags.state import Lot
from engine.model import fold

LOOT = "loot"
_MOST_ROWS = 20


def offer_bags(visit: Visit) -> None:
    """A button under the GM's gift, and under the opening of the shop."""
    if visit.before is None or visit.private or not (visit.events and visit.by_gm):
        return
    keyboards, rules, game = Keyboards(visit.table, visit.texts), visit.ruleset.bags, visit.game
    receivers = (None, *(player.name for player in game.players))
    if rules.is_shop_open(game) and not rules.is_shop_open(visit.before):
        visit.add_postscript(visit.texts.say("shop-opened"), [[keyboards.named("shop")]])
    elif any(isinstance(event, BagChanged) and event.name in receivers for event in visit.events):
        visit.postscript_keyboard.append([keyboards.named("bag")])


def keep_loot(visit: Visit) -> None:
    """New loot gets a new message, and any other change edits the last one."""
    before, piles = visit.before.piles if visit.before else {}, visit.game.piles
    if piles == before:
        return
    if piles.keys() - before.keys():
        offer(visit)
    elif piles:
        text, keyboard = _message(visit)
        visit.send_as_is(visit.table.place, action="edit", text=text, keyboard=keyboard, slot=LOOT)
    else:
        visit.send_as_is(visit.table.place, action="retire", slot=LOOT)


def offer(visit: Visit) -> None:
    text, keyboard = _message(visit)
    if visit.private and visit.before and visit.before.piles == visit.game.piles:
        visit.answer(text, keyboard)
    else:
        visit.send_as_is(visit.table.place, text=text, keyboard=keyboard, slot=LOOT)


def on_offer(visit: Visit) -> dict[str, list[str]]:
    """Each thing as bags spell it, with the ways that the piles do: a GM writes «15 крон» and «1 крона»."""
    piles = visit.game.piles.values()
    written = [lot for pile in piles if pile.from_gm for lot in pile.things.items()]
    names = lists.spellings(visit, [Lot(thing=typed, count=count) for typed, count in written])
    things: dict[str, list[str]] = {}
    for typed in dict.fromkeys(typed for pile in piles for typed in pile.contents):
        things.setdefault(names.get(typed, typed), []).append(typed)
    return {name: things[name] for name in sorted(things, key=fold)}


def _message(visit: Visit) -> tuple[str, Keyboard]:
    game, texts, keyboards = visit.game, visit.texts, Keyboards(visit.table, visit.texts)
    piles = game.piles.values()
    lots = [
        Lot(thing=thing, count=sum(pile.contents.get(typed, 0) for pile in piles for typed in spellings))
        for thing, spellings in on_offer(visit).items()
    ]
    names = [*dict.fromkeys(pile.name for pile in piles)]
    text = texts.say(
        "loot-offered", names=names[-_MOST_ROWS:], lots=lots[:_MOST_ROWS], more=len(lots[_MOST_ROWS:])
    )

    def button(how: str, lot: Lot | None = None) -> Button:
        label = texts.say(f"button-loot-{how if lot or how == 'store' else 'all'}", lot=lot)
        return keyboards.button(label, "take", argument=f"{how}-{digest(lot.thing) if lot else ''}")

    keyboard = []
    for lot in lots[:_MOST_ROWS]:
        ways = {"take": True, "one": lot.count > 1, "split": 1 < len(sharers(game.players)) <= lot.count}
        keyboard.append([button(how, lot) for how, offered in ways.items() if offered])
    everything = [*([button("take")] if len(lots) > 1 else []), button("store")]
    return text, [*keyboard, everything, [keyboards.named("abandon")]]
