"""What a sheet offers by buttons: another gender for a new name, and the gains of a new level."""

from bot.chat.keyboards import Keyboards, digest, rows
from bot.chat.visit import Visit
from bot.outgoing import Keyboard
from bot.render import declension
from engine import events
from engine.commands.bookkeeping import SetSheet
from engine.game import Character
from engine.model import Refusal

_GENDERS = ("male", "female", "fixed")


def show_gender(visit: Visit, character: Character) -> None:
    """Only Russian declines names."""
    if visit.texts.language != "ru":
        return
    shown = "fixed" if character.gender == "fixed" else declension.gender_of(character.name, character.gender)
    keyboards, say = Keyboards(visit.table, visit.texts), visit.texts.say
    others = [gender for gender in _GENDERS if gender != shown]
    buttons = [
        keyboards.button(say("button-gender", gender=gender), "gender", character, gender)
        for gender in others
    ]
    visit.add_postscript(say("gender-shown", name=character.name, gender=shown), rows(buttons))


def set_gender(visit: Visit, character: Character, gender: str) -> None:
    if gender not in _GENDERS:
        raise Refusal("stale-button")
    visit.play(SetSheet(names=[character.name], settings={"gender": gender}))
    show_gender(visit, visit.game.character(character.name))


def prompt_growth(visit: Visit) -> None:
    """In a message of its own, since the level may have come with a round's summary."""
    grown = _grown(visit)
    if not grown:
        return
    keyboards = Keyboards(visit.table, visit.texts)
    offered = [character for character in grown if visit.ruleset.advances(visit.game, character)]
    keyboard = _advances(visit, grown[0]) if len(grown) == 1 else keyboards.choice_of("grow", offered)
    names = [character.name for character in grown]
    text = visit.texts.say(
        "growth-due", members=visit.game.gms[:1], names=names, name=names[0], level=bool(grown[0].level)
    )
    visit.send(visit.table.place, text, keyboard)


def _grown(visit: Visit) -> list[Character]:
    before, game, ruleset = visit.before, visit.game, visit.ruleset
    if before is None or not visit.events or any(isinstance(event, events.Undone) for event in visit.events):
        return []
    pairs = [(before.characters.get(player.name), player) for player in game.players if not player.hidden]
    return [
        now
        for was, now in pairs
        if was is not None
        and (
            now.level > was.level
            or (now.xp > was.xp and ruleset.advances(game, now) and not ruleset.advances(before, was))
        )
    ]


def _advances(visit: Visit, character: Character) -> Keyboard:
    keyboards = Keyboards(visit.table, visit.texts)
    return rows(
        keyboards.button(visit.texts.fact(advance.label), "grow", character, digest(advance.label))
        for advance in visit.ruleset.advances(visit.game, character)
    )


def grow(visit: Visit, character: Character, choice: str) -> None:
    advances = visit.ruleset.advances(visit.game, character)
    chosen = next((advance for advance in advances if digest(advance.label) == choice), None)
    if chosen:
        visit.play(chosen.command)
    elif advances and not choice:
        visit.answer(visit.texts.say("growth-menu", name=character.name), _advances(visit, character))
    else:
        raise Refusal("offer-gone")
