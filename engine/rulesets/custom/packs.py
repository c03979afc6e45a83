"""What a pack does to a table that already has rules and sheets."""

from engine import limits
from engine.commands.pack_faults import PackFault, PackRefusal, Spot
from engine.commands.packs import RULES, SHEETS
from engine.events import TableChanged
from engine.game import Library
from engine.keys import YES, Settings
from engine.kit.effects.laying import KIND as EFFECT
from engine.model import Refusal, fold
from engine.rulesets.custom import events, figures
from engine.rulesets.custom.compiling import rulebook_of, stats_in
from engine.rulesets.custom.entries import ACTION, DERIVED, OUTCOME, RESOURCE, STAT
from engine.rulesets.custom.state import SYSTEM_KEYS, CustomGame, CustomRules
from engine.turn import Turn

_FIGURES = (STAT, DERIVED, RESOURCE)
# The entries that name stats and actions in their keys.
_DEPENDANTS = (*SHEETS, EFFECT)


def make_room(turn: Turn[CustomGame], library: Library, rules: Settings) -> None:
    """A whole system takes the place of the table's. Any other pack adds to it."""
    game, old_title = turn.game, turn.game.rules.title
    if "title" in rules and library.get(ACTION):
        another = old_title is not None and fold(rules["title"]) != fold(old_title)
        if another or library.get(STAT):
            _drop_the_rest(turn, library, rules, keeps_secrets=not another)
        if another and old_title:
            turn.tell(events.SystemReplaced(title=old_title))
    # A number may move from one section to another.
    for kind in _FIGURES:
        moved = {fold(name) for other in _FIGURES if other != kind for name in library.get(other, {})}
        for name in [name for name in game.library.get(kind, {}) if fold(name) in moved]:
            del game.library[kind][name]
    # The order of actions and outcomes matters, so a pack that has them all sets it.
    for kind in (ACTION, OUTCOME):
        old = {fold(name): name for name in game.library.get(kind, {})}
        places = {fold(name): place for place, name in enumerate(library.get(kind, {}))}
        if old and old.keys() <= places.keys():
            game.library[kind] = {old[name]: game.library[kind][old[name]] for name in places if name in old}


def adopt_rules(turn: Turn[CustomGame]) -> None:
    """Refuses rules that could not be played. Otherwise every sheet gains what it lacks."""
    game, packs_own = turn.game, stats_in(turn.game.library)
    dropped = _dropped(game, packs_own)
    faults = [
        PackFault(Spot(kind, name, key), Refusal("unknown-key", key=key, keys=packs_own))
        for kind in (_DEPENDANTS if dropped else ())
        for name, settings in game.library.get(kind, {}).items()
        for key in _keys_among(settings, dropped)
    ]
    from_packs = {*map(fold, packs_own + game.pack_stats)}
    tables_own = [stat for stat in game.rules.stats if fold(stat) not in from_packs]
    game.rules.stats, game.pack_stats = [*packs_own, *tables_own], packs_own
    if len(game.rules.stats) > limits.LIST_ITEMS:
        faults.append(PackFault(Spot(RULES), Refusal("too-many-stats", limit=limits.LIST_ITEMS)))
    book = rulebook_of(game)
    if faults:
        raise PackRefusal.of_all(faults)
    known = turn.ruleset.actions(game, None)
    game.own_words = {action: words for action, words in game.own_words.items() if action in known}
    for hero in game.seated:
        figures.fill_in(turn, book, hero, with_hp=False)


def tell_of_kept_stats(turn: Turn[CustomGame]) -> None:
    """`/rules` has just told of its new list, but the pack's stats have stayed in it."""
    changes = (change for event in turn.events if isinstance(event, TableChanged) for change in event.changes)
    for change in changes:
        if change.key == "stats":
            change.after = list(turn.game.rules.stats)


def check_actions(game: CustomGame, names: list[str]) -> None:
    for name in names:
        if game.look_up(ACTION, name) is None:
            raise Refusal("no-such-action", word=name, key="actions")


def _drop_the_rest(turn: Turn[CustomGame], new: Library, rules: Settings, *, keeps_secrets: bool) -> None:
    """Sheets keep their numbers. The library's entries lose what the new rules would refuse."""
    game, gone = turn.game, []
    # A file that was taken in the group has no secret actions in it, nor their outcomes.
    secret = secret_actions(game) if keeps_secrets else set()
    figures_kept = {fold(name) for kind in _FIGURES for name in new.get(kind, {})}
    for kind in (*_FIGURES, ACTION, OUTCOME):
        kept = figures_kept if kind in _FIGURES else {*map(fold, new.get(kind, {}))}
        for name, settings in [*game.library.get(kind, {}).items()]:
            if fold(name) not in kept and not is_secret(kind, name, settings, secret):
                del game.library[kind][name]
                gone.append(name)
    for key in SYSTEM_KEYS:
        if key not in rules:
            setattr(game.rules, key, CustomRules.model_fields[key].default)
    stats, actions = _dropped(game, stats_in(new)), secret | {*map(fold, new[ACTION])}
    for settings in (entry for kind in _DEPENDANTS for entry in game.library.get(kind, {}).values()):
        for key in _keys_among(settings, stats):
            del settings[key]
        if known := [name for name in settings.pop("actions", "").split(",") if fold(name) in actions]:
            settings["actions"] = ",".join(known).strip()
    if gone and keeps_secrets:
        turn.tell(events.RulesDropped(names=gone))


def secret_actions(game: CustomGame) -> set[str]:
    """Everyone plays by the rules, however they came. Only personal actions can be sent in secret."""
    actions = game.library.get(ACTION, {})
    sent = game.secret_entries.get(ACTION, ())
    return {fold(name) for name in sent if actions.get(name, {}).get("personal") == YES}


def is_secret(kind: str, name: str, settings: Settings, secret: set[str]) -> bool:
    """Whether the entry is one of these secret actions, or an outcome of one."""
    owners = {ACTION: [name], OUTCOME: settings.get("actions", "").split(",")}.get(kind, [])
    return not secret.isdisjoint(map(fold, owners))


def _dropped(game: CustomGame, kept: list[str]) -> set[str]:
    return {*map(fold, game.pack_stats)} - {*map(fold, kept)}


def _keys_among(settings: Settings, names: set[str]) -> list[str]:
    return [key for key in settings if fold(key.replace("_", " ")) in names]
