"""Making, changing and removing characters: the part that is the same in every system."""

from collections.abc import Collection
from itertools import count
from typing import Any

from engine import events, limits, renaming, rounds, stats
from engine.formulas import amounts
from engine.game import OUT_OF_FIGHT, Character, Game, Side
from engine.keys import MAX, Change, Settings, Value, apply_settings, displaced, keys_of
from engine.keys import clean_name as clean_name
from engine.kit import idle_keys
from engine.kit.effects import shifts, usables
from engine.model import Refusal, fold
from engine.orders import EVERYONE, PASS, USE, Order
from engine.turn import Turn


class DescriptionChanged(events.Event):
    name: str
    erased: bool


def namesake(game: Game[Any], name: str) -> Character | None:
    return next((character for character in game.seated if fold(character.name) == fold(name)), None)


def refuse_others_short_name(game: Game[Any], character: Character, name: str) -> None:
    """The card would show two of that name."""
    for other in game.seated:
        if other is not character and other.status != "dead" and fold(other.short or "") == fold(name):
            raise Refusal("new-name-taken", name=other.short)


def apply_keys(
    game: Game[Any], character: Character, settings: Settings, *, signed_changes: bool = False
) -> list[Change]:
    """The system's keys and the table's own stats."""
    known, others = keys_of(type(character)), stats.without(game, settings)
    if unknown := [key for key in others if key not in known]:
        raise Refusal("unknown-key", key=unknown[0], keys=[*known, *game.rules.stats])
    changes = apply_settings(character, others, signed_changes=signed_changes)
    if "tricks" in settings:
        character.tricks = usables.known_tricks(game, character.tricks)
    if "short" in settings and character.short:
        refuse_others_short_name(game, character, character.short)
        if namesake(game, character.short) not in (None, character):
            raise Refusal("new-name-taken", name=character.short)
    return changes + stats.apply(game, character, settings, signed_changes=signed_changes)


def seat(turn: Turn[Any], character: Character, settings: Settings) -> None:
    """Fills in a blank sheet and puts it at the table. The name of one who has died may be taken again."""
    game = turn.game
    character.name = clean_name(character.name)
    if taken := namesake(game, character.name):
        fallen_enemy = taken.is_enemy and not taken.active
        if taken.status != "dead" and not fallen_enemy:
            raise Refusal("name-taken", name=taken.name, enemy=character.owner is None)
        remove(game, taken)
    refuse_others_short_name(game, character, character.name)
    if len(game.characters) + len(game.bench) >= limits.CHARACTERS:
        raise Refusal("table-full", limit=limits.CHARACTERS)

    apply_keys(game, character, amounts.rolled(turn, character, settings, blank=True))
    if "hp" in settings and character.hp < 1:
        raise Refusal("out-of-range", key="hp", value=character.hp, low=1, high=limits.NUMBER)
    if "max_hp" not in settings:
        character.max_hp = character.hp
    elif "hp" not in settings:
        character.hp = character.max_hp
    _check_hp(character)
    character.serial = game.vault.next_serial()
    renaming.give_own_dice(game, character)
    game.characters[character.name] = character
    turn.ruleset.create(
        turn, character, {*settings, *(["hp", "max_hp"] if {"hp", "max_hp"} & {*settings} else [])}
    )
    idle_keys.point_out(turn, turn.ruleset.idle_keys(game, character), settings)


def figures(turn: Turn[Any], character: Character) -> list[Value]:
    """What confirms a new sheet."""
    own = stats.values(turn.game, character)
    return [
        *turn.ruleset.figures(character),
        *(Value(key=stat, value=own[stat]) for stat in own if own[stat]),
    ]


def summon(
    turn: Turn[Any], kind: str, blank: Character, settings: Settings, number: int = 1, side: Side = "enemy"
) -> None:
    """Adds the GM's characters, made like `blank`, over what the library has under that kind and name."""
    game = turn.game
    if not 1 <= number <= limits.ENEMIES_AT_ONCE:
        raise Refusal("too-many-enemies", limit=limits.ENEMIES_AT_ONCE)
    known = game.look_up(kind, blank.name)
    name, remembered = known if known else (clean_name(blank.name), dict[str, str]())
    if "hp" in settings:
        remembered.pop("max_hp", None)
    for key in displaced(type(blank), settings):
        remembered.pop(key, None)
    settings = {**remembered, **settings}
    added: list[Character] = []
    for numbered in _numbered(game, name, number):
        character = blank.model_copy(update={"name": numbered, "side": side}, deep=True)
        # Where one stands is that one's own, and so are its nicknames.
        own = settings if not added else _without(settings, "cell", "nicknames", "short")
        seat(turn, character, own)
        if turn.context.private and character.side == "enemy" and "hidden" not in settings:
            character.hidden = True
        added.append(character)
    shared = _without(settings, "cell", "nicknames", "short", "reserve")
    game.remember(kind, name, shared | ({"hidden": "yes"} if added[0].hidden else {}))

    fighting = game.fight is not None and not turn.ruleset.takes_turns and not added[0].reserve
    shown = figures(turn, added[0]) if turn.may_show(added[0]) else []
    turn.tell(events.Added(names=[character.name for character in added], figures=shown, fighting=fighting))
    if fighting:
        rounds.admit(turn, added)
    elif added[0].reserve:
        turn.tell(events.Reserved(names=[character.name for character in added]))


def hold_in_reserve(turn: Turn[Any], characters: list[Character]) -> None:
    """It takes them out of the fight that they are in."""
    for character in characters:
        character.reserve = True
        if character.in_fight:
            character.leave_fight()
    turn.tell(events.Reserved(names=[character.name for character in characters]))
    if losers := drop_orphaned_orders(turn, gone=[character.name for character in characters]):
        turn.tell(events.OrdersDropped(names=losers))


def _without(settings: Settings, *keys: str) -> dict[str, str]:
    return {key: value for key, value in settings.items() if key not in keys}


def _numbered(game: Game[Any], name: str, number: int) -> list[str]:
    if number == 1:
        return [name]
    names = (f"{name} {index}" for index in count(2 if namesake(game, name) else 1))
    free = (candidate for candidate in names if namesake(game, candidate) is None)
    return [next(free) for _ in range(number)]


def change(turn: Turn[Any], character: Character, settings: Settings) -> None:
    discreet = not turn.may_show(character)
    settings = amounts.rolled(turn, character, _refilled(turn, character, settings))
    try:
        with shifts.lifted(character, settings):
            changes = _apply_changes(turn.game, character, settings)
    except Refusal as refusal:
        if discreet and refusal.code == "out-of-range":
            raise Refusal("hidden-out-of-range", **refusal.details | {"value": None}) from refusal
        raise
    # Asked again, because the change itself may have hidden or shown the sheet.
    if not turn.may_show(character):
        turn.tell(events.HiddenSheetChanged(name=character.name))
    else:
        if others := [change for change in changes if change.key != "description"]:
            turn.tell(events.SheetChanged(name=character.name, changes=others))
        if "description" in settings:
            turn.tell(DescriptionChanged(name=character.name, erased=character.description is None))
    if "side" in settings:
        character.home_side = None
    _follow_hp(turn, character, revive="hp" in settings)
    turn.ruleset.changed(turn, character, [change.key for change in changes])
    idle_keys.point_out(turn, turn.ruleset.idle_keys(turn.game, character), settings)


def _refilled(turn: Turn[Any], character: Character, settings: Settings) -> Settings:
    stores = turn.ruleset.full_stores(turn.game, character)
    full = {key: stores.get(fold(stats.named(turn.game, key) or key)) for key in settings}
    return {
        key: str(full[key]) if text == MAX and full[key] is not None else text
        for key, text in settings.items()
    }


def _apply_changes(game: Game[Any], character: Character, settings: Settings) -> list[Change]:
    before = character.hp
    hp = settings.get("hp")
    others = {key: value for key, value in settings.items() if key != "hp"}
    changes = apply_keys(game, character, others, signed_changes=True)
    if hp is not None and hp != MAX:
        apply_settings(character, {"hp": hp}, signed_changes=True)
    if hp == MAX or ((hp is None or hp.startswith("+")) and character.hp > character.max_hp):
        character.hp = character.max_hp
    _check_hp(character)
    if hp is not None or character.hp != before:
        changes.append(Change(key="hp", before=before, after=character.hp))
    return changes


def _check_hp(character: Character) -> None:
    if character.hp > character.max_hp:
        raise Refusal("hp-over-max", name=character.name, hp=character.hp)


def _follow_hp(turn: Turn[Any], character: Character, *, revive: bool) -> None:
    if character.hp <= 0 and character.status in ("active", *OUT_OF_FIGHT):
        character.status = "dead" if turn.ruleset.fallen_status(character) == "dead" else "down"
        character.orders, character.question, character.exit, character.unread = [], None, None, []
        character.use = None
    elif revive and character.hp > 0 and character.status in ("down", "dead"):
        character.status = "active"
    else:
        return
    turn.tell(events.StatusChanged(name=character.name, status=character.status))


def remove(game: Game[Any], character: Character) -> None:
    game.characters.pop(character.name, None)
    game.bench.pop(character.name, None)


def drop_orphaned_orders(turn: Turn[Any], gone: Collection[str] = ()) -> list[str]:
    """Takes back orders aimed at someone who has gone. Returns whose they were, but whispers secret ones."""
    known = {None, EVERYONE, *turn.game.characters} - {*gone}
    losers = []
    for character in turn.game.characters.values():
        if all(order.target in known for order in character.declared):
            continue
        kept = [order for order in character.declared if order.target in known]
        uses = [order for order in kept if order.action == USE]
        character.use = character.use.model_copy(update={"orders": uses}) if character.use and uses else None
        kept = [order for order in kept if order.action != USE] or [Order(action=PASS)] * bool(uses)
        character.orders = kept
        if character.secret:
            turn.tell(events.OrdersDropped(names=[character.name], audience=[character.name]))
        else:
            losers.append(character.name)
    return losers
