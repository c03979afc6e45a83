"""/effect, /thing and /trick."""

import re

from bot.chat.bags import lists, thing_names
from bot.chat.commands import arguments
from bot.chat.visit import Visit
from engine import limits
from engine.commands.effects import DefineEffect, DefineUsable, EndEffect, LayEffect, TakeTrick
from engine.kit.effects.usables import THING, TRICK
from engine.model import Refusal, fold

_SIGNED = re.compile(r"(.*?)(?:\s*\+|(?<!\S)([-−–—]))\s*(\S.*)", re.DOTALL)


async def effect(visit: Visit, args: str) -> None:
    """«Орк яд раунды=3 хп=-2» lays one, «Орк -яд» ends it, and with no name it goes to the library."""
    head, settings = arguments.sheet_settings(visit.words, args)
    signed = _SIGNED.fullmatch(head)
    if signed and signed[1]:
        names, name = arguments.all_names(visit, signed[1]), signed[3]
    else:
        names, name = arguments.several_names(visit, head)
    name = arguments.unquoted(name.strip(" :,."))
    if not name:
        visit.explain("effect")
    elif names and signed and signed[2] and not settings:
        every = arguments.means_everyone(visit.words, name)
        visit.play(EndEffect(names=names, effect=None if every else name))
    elif names:
        _check_no_stray_number(name)
        visit.play(LayEffect(names=names, effect=name, settings=settings))
    elif settings and (len(name.split()) == 1 or args.startswith(("«", '"', "“"))):
        visit.play(DefineEffect(effect=name, settings=settings))
    else:
        # Its first word is likelier a mistyped name than a part of the effect's.
        arguments.one_name(visit, name.split()[0])
        visit.explain("effect")


async def thing(visit: Visit, args: str) -> None:
    name, settings = arguments.split_settings(visit.words, args, kind=THING)
    holder, _, rest = name.partition(" ")
    if rest and fold(holder) in map(fold, visit.game.characters):
        raise Refusal("thing-has-no-holder", name=holder, thing=rest[: limits.NAME_LENGTH])
    if name := arguments.unquoted(name.strip(" :,.")):
        # «Бинты» must describe the «бинт» that is in a bag already.
        name = thing_names.same_thing(name, lists.known_things(visit, secret_too=True)) or name
        visit.play(DefineUsable(section=THING, name=name, settings=settings))
    else:
        visit.explain("thing")


async def trick(visit: Visit, args: str) -> None:
    """«Шаман Огненная волна урон=2» describes and gives one, and «Шаман -Огненная волна» takes it away."""
    head, settings = arguments.split_settings(visit.words, args, kind=TRICK)
    quoted = head != arguments.unquoted(head) or visit.game.look_up(TRICK, head)
    names, name = ([], head) if quoted else arguments.several_names(visit, head, joined=True)
    signed = _SIGNED.fullmatch(name := name.strip(" :,."))
    name = arguments.unquoted(signed[3] if signed and not signed[1] else name)
    if not name:
        visit.explain("trick")
    elif names and signed and signed[2] and not (signed[1] or settings):
        visit.play(TakeTrick(names=names, trick=name))
    else:
        visit.play(DefineUsable(section=TRICK, name=name, settings=settings, names=names))


def _check_no_stray_number(name: str) -> None:
    """«яд на 3 раунда» must not become a label that never ends."""
    if re.search(r"\d", name):
        raise Refusal("effect-needs-keys", text=name[:60])
