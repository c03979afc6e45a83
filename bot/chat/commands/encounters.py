"""/encounter lists the prepared fights, sets one out, or saves the present one."""

from bot.chat.commands import arguments
from bot.chat.keyboards import Keyboards, digest, rows
from bot.chat.visit import Visit
from bot.outgoing import Keyboard
from bot.reading.lexicon.names import match_name
from bot.render.markup import escape, shorten
from engine import limits
from engine.commands.encounters import SaveEncounter, SetOutEncounter
from engine.commands.fighting import StartFight
from engine.commands.packs import shown_entries
from engine.encounters.entry import ENCOUNTER
from engine.model import Refusal, fold
from engine.scene import Figure

_MOST_BUTTONS = 30


async def encounter(visit: Visit, args: str) -> None:
    name = arguments.unquoted(" ".join(args.split()))
    first, _, rest = name.partition(" ")
    if visit.game.look_up(ENCOUNTER, name):
        _set_out(visit, name)
    elif name.startswith("+") or visit.words.meaning("values.encounter", first.rstrip(":")) == "save":
        if not (new := arguments.unquoted(name[1:] if name.startswith("+") else rest)):
            raise Refusal("encounter-needs-name")
        visit.play(SaveEncounter(name=new))
    else:
        _choose(visit, name)


async def set_out_pressed(visit: Visit, argument: str) -> None:
    name = next((name for name in _shown(visit) if digest(name) == argument), None)
    if name is None:
        raise Refusal("stale-button")
    visit.in_place = True
    _set_out(visit, name)


async def start_pressed(visit: Visit, _: str) -> None:
    visit.play(StartFight())


def _shown(visit: Visit) -> list[str]:
    return sorted(shown_entries(visit.game, ENCOUNTER, gm=visit.private), key=fold)


def _choose(visit: Visit, typed: str) -> None:
    """By buttons, unless what was typed is another case of one name."""
    known, texts = _shown(visit), visit.texts
    named = match_name(typed, [Figure(name=name) for name in known], texts.language) if typed else []
    if len(named) == 1:
        _set_out(visit, named[0])
        return
    listed = named or [name for name in known if fold(typed) in fold(name)] or known
    text = texts.say(
        "encounters-listed",
        word=shorten(typed, limits.NAME_LENGTH),
        number=len(listed),
        more=max(0, len(listed) - _MOST_BUTTONS),
        private=visit.private,
    )
    visit.answer(text, _buttons(visit, listed))


def _buttons(visit: Visit, names: list[str]) -> Keyboard:
    keyboards = Keyboards(visit.table, visit.texts)
    return rows(
        keyboards.button(escape(name), "encounter", None, digest(name)) for name in names[:_MOST_BUTTONS]
    )


def _set_out(visit: Visit, name: str) -> None:
    picture = visit.ruleset.picture(visit.game)
    visit.play(SetOutEncounter(name=name))
    visit.show_picture = visit.ruleset.picture(visit.game) != picture
    if visit.game.fight is None:
        start = Keyboards(visit.table, visit.texts).named("start-fight")
        visit.add_postscript(visit.texts.say("encounter-ready"), [[start]])
