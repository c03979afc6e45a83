"""Turns a visit's events into messages: the answer, the summary, whispers and calls to move."""

from collections.abc import Sequence

from bot.chat import checks, companions, questions, sheet_buttons
from bot.chat.bags import loot
from bot.chat.cards import keep_card, send_picture
from bot.chat.keyboards import Keyboards
from bot.chat.reviews import keep_review
from bot.chat.visit import Visit
from bot.incoming import Place, Press
from bot.outgoing import Keyboard
from bot.render.summary import tell
from engine import events, views
from engine.events import Event
from engine.game import Character

# These concern only whoever caused them.
_NOT_FOR_ONLOOKERS = (events.Asked, events.QuestionDropped, events.Undone)
_MOVE_EVENTS = (events.Asked, events.Declared, events.Withdrawn, events.PostUnread)


def announce(visit: Visit, cards_wait_until: int | None) -> None:
    told = [event for event in checks.untold(visit) if not isinstance(event, events.Prompted)]
    close = next((at for at, event in enumerate(told) if isinstance(event, events.RoundClosed)), len(told))
    answer, summary = told[:close], told[close:]
    questions.clear_settled(visit)
    loot.offer_bags(visit)
    questions.redraw_changed(visit)
    if visit.private:
        _answer_in_private(visit, answer, said_more=bool(summary))
    else:
        _answer_in_group(visit, _public(answer))
    if visit.postscript:
        visit.answer(*visit.take_postscript())
    if visit.in_place and isinstance(visit.source, Press) and summary:
        visit.answer(visit.texts.say("confirmed"))
    _post(visit, visit.table.place, _public(summary))
    _whisper(visit, answer, summary)
    checks.keep_checks(visit)
    loot.keep_loot(visit)
    sheet_buttons.prompt_growth(visit)
    if visit.show_picture:
        send_picture(visit, visit.place, visit.author.id)
    if visit.keep_card:
        keep_review(visit)
        keep_card(visit, cards_wait_until)
    for prompt in visit.events:
        if isinstance(prompt, events.Prompted):
            _prompt(visit, prompt)


def _public(told: Sequence[Event]) -> list[Event]:
    return [event for event in told if event.audience is None]


def _text(visit: Visit, told: Sequence[Event]) -> str:
    return tell(visit.texts, [event.record() for event in told])


def _post(visit: Visit, place: Place, told: Sequence[Event]) -> None:
    if text := _text(visit, told):
        visit.send(place, text, _offered_keyboard(visit, told))


def _answer(visit: Visit, told: Sequence[Event], remark: str = "") -> bool:
    text = _text(visit, told)
    if not text:
        return False
    mover = _mover(visit, told)
    if mover and mover.question and any(isinstance(event, events.Asked) for event in told):
        listing, keyboard = questions.choices(visit, mover, mover.question)
        visit.answer("\n".join(filter(None, [text, listing])), keyboard, slot=questions.slot_of(mover))
    else:
        keyboard = _offered_keyboard(visit, told) or (_move_keyboard(visit, mover, told) if mover else [])
        postscript, more_buttons = visit.take_postscript()
        more_buttons += companions.next_to_move(visit, mover) if mover else []
        visit.answer(
            "\n".join(filter(None, [text, remark, postscript])),
            [*keyboard, *more_buttons],
            silent=isinstance(told[0], events.PostUnread),
        )
    return True


def _answer_in_group(visit: Visit, told: list[Event]) -> None:
    # An edit notifies nobody, so a call to the GM cannot ride on one; and a flood must not thin it out.
    apart = [event for event in told if visit.in_place and getattr(event, "members", None)]
    if any(isinstance(event, events.FightEnded) for event in told):
        apart = told
    _answer(visit, [event for event in told if event not in apart])
    _post(visit, visit.table.place, apart)


def _answer_in_private(visit: Visit, told: list[Event], *, said_more: bool) -> None:
    public = _public(told)
    secret = [event for event in told if event.audience is not None and visit.viewer.hears(event.audience)]
    unheard = not visit.by_gm and not any(visit.game.members[gm].private for gm in visit.game.gms)
    remark = visit.texts.say("secret-unheard") if unheard else ""
    if not _answer(visit, secret, remark) and (public or said_more):
        visit.answer(visit.texts.say("said-in-group", title=visit.table.title))
    _post(visit, visit.table.place, public)


def _whisper(visit: Visit, answer: list[Event], summary: list[Event]) -> None:
    if all(event.audience is None for event in (*answer, *summary)):
        return
    for number, member in visit.game.members.items():
        viewer = views.viewer_of(visit.game, number)
        answered = visit.private and number == visit.author.id
        heard = [
            event
            for event in (summary if answered else [*answer, *summary])
            if event.audience is not None
            and viewer.hears(event.audience)
            and not isinstance(event, _NOT_FOR_ONLOOKERS)
        ]
        if member.private and (text := _text(visit, heard)):
            visit.send(Place(number), f"{visit.texts.say('whisper', title=visit.table.title)}\n{text}")


def _offered_keyboard(visit: Visit, told: Sequence[Event]) -> Keyboard:
    keyboards = Keyboards(visit.table, visit.texts)
    if any(isinstance(event, events.StarDoubted) for event in told):
        return [[keyboards.named("close"), keyboards.named("wait")]]
    if any(isinstance(event, events.GameStarted) for event in told):
        return keyboards.starters()
    if any(isinstance(event, events.SpoilsOffered) for event in told):
        return [[keyboards.named("spoils"), keyboards.named("withhold")]]
    for event in told:
        if isinstance(event, events.Returned) or (isinstance(event, events.AwayChanged) and not event.away):
            return [[keyboards.named("recap")]]
        if isinstance(event, events.Added) and (event.fighting or visit.private):
            added = [visit.game.characters[name] for name in event.names if name in visit.game.characters]
            if added and not added[0].reserve:
                return [[keyboards.named("reserve", argument=f"{added[0].serial}-{added[-1].serial}")]]
    return []


def _mover(visit: Visit, told: Sequence[Event]) -> Character | None:
    """Whose move the answer is about, while its round is open."""
    moves = [event for event in told if isinstance(event, _MOVE_EVENTS)]
    if not moves or (visit.before and visit.before.round_key != visit.game.round_key):
        return None
    asked = next((event for event in moves if isinstance(event, events.Asked)), None)
    if asked is None and len(moves) > 1:
        return None
    return visit.game.characters.get((asked or moves[0]).actor)


def _move_keyboard(visit: Visit, character: Character, told: Sequence[Event]) -> Keyboard:
    keyboards = Keyboards(visit.table, visit.texts)
    if any(isinstance(event, events.PostUnread) for event in told):
        return keyboards.unread(character)
    by_text = not isinstance(visit.source, Press)
    if (character.orders and by_text) or character.exit or not views.shows_offers(character, visit.viewer):
        return keyboards.change(character)
    return keyboards.menu(character, visit.viewer)


def _prompt(visit: Visit, prompt: events.Prompted) -> None:
    game, texts = visit.game, visit.texts
    character = game.characters.get(prompt.actor)
    if character is None or character not in views.awaited(game):
        return
    member = game.gms[0] if character.owner is None else character.owner
    same = game.members[member].name == character.name
    text = texts.say("prompted", actor=character.name, member=member, same=same, defending=prompt.defending)
    keyboards = Keyboards(visit.table, texts)
    visit.send(visit.table.place, text, keyboards.menu(character, views.TABLE))
    if not views.shows_offers(character) and game.members[member].private:
        visit.send(Place(member), text, keyboards.menu(character, views.viewer_of(game, member)))
