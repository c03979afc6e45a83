"""Hands a press to its button's handler, if the presser may use it here and now."""

import dataclasses

from bot.chat.buttons.registry import ON_CHARACTER, ON_TABLE, CharacterButton
from bot.chat.keyboards import Tap, stamp_of
from bot.chat.visit import Visit
from bot.incoming import THE_GROUP, Person, Press
from engine.game import Character
from engine.model import Refusal


async def handle_press(visit: Visit, press: Press) -> None:
    tap = Tap.of(press.data)
    button = (ON_CHARACTER if tap.serial else ON_TABLE).get(tap.verb)
    if button is None or visit.found is None or tap.game != visit.table.id:
        raise Refusal("stale-button")
    sheets = visit.game.characters.values()
    character = next((sheet for sheet in sheets if str(sheet.serial) == tap.serial), None)
    if (tap.serial and character is None) or (visit.game.ended and tap.verb != "forget"):
        raise Refusal("stale-button")
    await _recognise_anonymous_gm(visit, press, character, gm_only=button.gm_only)
    if button.gm_only:
        visit.require_gm()
    if (
        character
        and isinstance(button, CharacterButton)
        and not (button.open_to_all or _is_theirs(visit, character))
    ):
        raise Refusal("not-your-button", name=character.name)
    if not button.timeless and tap.stamp != stamp_of(visit.game, character):
        raise Refusal("old-round-button" if visit.game.fight else "stale-button")

    if isinstance(button, CharacterButton):
        assert character is not None
        visit.in_place = button.in_place
        button.handler(visit, character, tap.argument)
    else:
        await button.handler(visit, tap.argument)


async def _recognise_anonymous_gm(
    visit: Visit, press: Press, character: Character | None, *, gm_only: bool
) -> None:
    """A press always names a user, so any admin may press for a game that is run in the group's name."""
    as_gm = gm_only or visit.character is None or (character and character.owner is None)
    in_question = THE_GROUP in visit.game.gms and as_gm and not visit.by_gm
    if in_question and await visit.messenger.is_admin(visit.table.place.chat, press.author.id):
        visit.source = dataclasses.replace(
            press, author=Person(THE_GROUP, visit.game.members[THE_GROUP].name)
        )


def _is_theirs(visit: Visit, character: Character) -> bool:
    return visit.by_gm or character.owner == visit.author.id
