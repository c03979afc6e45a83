"""A new sheet as `/join` and `/enemy` are given it: by keys, or as a pasted form."""

from dataclasses import dataclass
from functools import partial

from bot.chat.bags import lists
from bot.chat.commands import arguments
from bot.chat.forms import Form, FormReader
from bot.chat.visit import Visit
from bot.render import markup
from engine import limits, stats
from engine.commands.bags import is_plain_thing
from engine.commands.packs import ENEMY, shown_library
from engine.keys import keys_of
from engine.model import Refusal, fold

# In a form these words mean something else: «Сторона: добро».
_NEVER_IN_FORMS = ("side", "hidden", "reserve", "tricks")


@dataclass(frozen=True)
class NewSheet:
    name: str
    settings: dict[str, str]
    remarks: list[str]  # on what of a form did not become a figure
    things: list[str]  # a form's inventory, as typed


def new_sheet(visit: Visit, args: str, *, with_bag: bool = False) -> NewSheet:
    stows = partial(_stows, visit) if with_bag else None
    form = FormReader(visit.words, partial(_key_of, visit), partial(_takes, visit), stows).read(args)
    name, typed = arguments.new_sheet(visit.words, "\n".join(form.typed), visit.game.rules.stats)
    if twice := typed.keys() & form.settings.keys() or ({"name"} if name and "name" in typed else None):
        raise Refusal("key-twice", key=min(twice))
    name = name or typed.pop("name", "") or arguments.unquoted(form.name)
    if not name and "hero" not in typed and (form.settings or form.story or form.things):
        raise Refusal("form-without-name")
    arguments.refuse_reserved(visit.words, name)
    if form.name and fold(arguments.unquoted(form.name)) != fold(name):
        form.story.insert(0, form.name)
    settings = typed | form.settings
    story = "\n".join([*form.story, *filter(None, [settings.get("description")])])
    if form.story:
        settings["description"] = markup.shorten(story, limits.DESCRIPTION_LENGTH)
    return NewSheet(name, settings, _remarks(visit, form, story), form.things)


def _key_of(visit: Visit, label: str) -> str | None:
    label = label.replace(".", "")
    if stats.named(visit.game, label):
        return fold(label)
    key = visit.words.meaning("form_keys", label) or visit.words.key(label)
    return key if key in keys_of(visit.ruleset.character_type) and key not in _NEVER_IN_FORMS else None


def _takes(visit: Visit, key: str, value: str) -> bool:
    game = visit.game
    game = game.model_copy(update={"library": shown_library(game, gm=visit.by_gm)})
    try:
        visit.ruleset.check_entry(game, ENEMY, key, {key: value})
    except Refusal:
        return False
    return True


def _stows(visit: Visit, item: str) -> bool:
    """By the rules of a player's own `/bag`."""
    try:
        lots = lists.read_lots(visit, item, None)
    except Refusal:
        return False
    plain = all(lot.count > 0 and is_plain_thing(visit.game, visit.ruleset, lot.thing) for lot in lots)
    return plain and visit.game.rules.bags != "gm"


def _remarks(visit: Visit, form: Form, story: str) -> list[str]:
    say = visit.texts.say
    remarks = []
    if numbers := form.numbers_left_out:
        remarks.append(say("form-numbers-left-out", numbers="; ".join(numbers)))
    if form.unfit:
        lines = [markup.shorten(line, 2 * limits.NAME_LENGTH) for line in form.unfit]
        remarks.append(say("form-values-unfit", lines="; ".join(lines)))
    if form.things_left:
        things = [
            markup.shorten(thing, limits.NAME_LENGTH) for thing in form.things_left[: limits.LIST_ITEMS]
        ]
        remarks.append(say("form-things-left", things=", ".join(things)))
    if form.story:
        cut = len(story) > limits.DESCRIPTION_LENGTH
        remarks.append(say("form-story-kept", cut=cut, limit=limits.DESCRIPTION_LENGTH))
    return remarks
