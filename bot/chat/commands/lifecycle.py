"""Starting, ending and erasing a game, and the way into its private chat."""

from bot.chat.cards import CARD
from bot.chat.commands import arguments
from bot.chat.commands.export import send_chronicle
from bot.chat.commands.help import how_to_start
from bot.chat.commands.seats import member_of
from bot.chat.keyboards import Keyboards
from bot.chat.visit import Visit
from bot.outgoing import Button
from bot.packs.starter import starter_pack
from bot.store.tables import Table
from engine import limits
from engine.commands.bookkeeping import SetRules
from engine.commands.seats import EndGame
from engine.model import Refusal
from engine.referee import new_game
from engine.rulesets import SYSTEMS

_ID_LENGTH = 12


async def newgame(visit: Visit, args: str) -> None:
    assert visit.source is not None
    if visit.private:
        await start(visit, "")
        return
    if visit.found and not visit.game.ended:
        raise Refusal("game-is-on", name=visit.game.members[visit.game.gms[0]].name)
    head, settings = arguments.split_settings(visit.words, args)
    system = visit.words.meaning("values.newgame", head) if head else SYSTEMS[0]
    if system not in SYSTEMS:
        choices = [visit.texts.markup(visit.texts.say("system-choice", system=system)) for system in SYSTEMS]
        raise Refusal(
            "unknown-system", word=head[: limits.NAME_LENGTH], systems=visit.texts.markup("\n".join(choices))
        )

    started = new_game(system, visit.author.id, member_of(visit.author), visit.chance.secret())
    earlier = [*visit.table.earlier, visit.table.id] if visit.found else []
    game_id = visit.chance.secret()[:_ID_LENGTH]
    visit.found = Table(game_id, visit.source.place, started.game, visit.source.title, earlier=earlier)
    visit.before, visit.commit.claim = None, visit.source.place
    visit.record(started, {"kind": "new-game"}, started.game.round_key)
    visit.play(starter_pack(system, visit.game.rules.language))
    if settings:
        # Read again, now that the system's own keys are known.
        visit.play(SetRules(settings=arguments.split_settings(visit.words, args)[1]))
    visit.commit.undo_push = None
    visit.link_private_chat(visit.author.id)
    if not await visit.messenger.sees_posts(visit.place.chat):
        visit.send(visit.place, visit.texts.say("privacy-warning"))


async def start(visit: Visit, _: str) -> None:
    if visit.found and not visit.game.ended and visit.private:
        visit.answer(visit.texts.say("private-welcome", title=visit.table.title, gm=visit.by_gm))
    elif visit.private:
        link = f"https://t.me/{visit.messenger.username}?startgroup=new&admin=pin_messages"
        visit.answer(
            visit.texts.say("private-start"), [[Button(label=visit.texts.label("button-add"), url=link)]]
        )
    else:
        visit.answer(
            visit.texts.say("start-in-game")
            if visit.found and not visit.game.ended
            else how_to_start(visit.texts)
        )


async def secret(visit: Visit, _: str) -> None:
    if visit.private:
        await start(visit, "")
        return
    link = f"https://t.me/{visit.messenger.username}?start={visit.table.id}"
    visit.answer(
        visit.texts.say("secret-invitation"), [[Button(label=visit.texts.label("button-secret"), url=link)]]
    )


async def endgame(visit: Visit, _: str) -> None:
    visit.play(EndGame())
    await send_chronicle(visit)


async def forget(visit: Visit, _: str) -> None:
    _require_head_gm(visit)
    keyboard = [[Keyboards(visit.table, visit.texts).named("forget", argument=str(visit.table.entries))]]
    visit.answer(visit.texts.say("forget-warning", games=1 + len(visit.table.earlier)), keyboard)


async def erase(visit: Visit, entries: str) -> None:
    _require_head_gm(visit)
    # The warning was about the game as it stood. Once play has gone on, a stray tap must not wipe it.
    if entries != str(visit.table.entries):
        raise Refusal("stale-button")
    visit.commit.erase = [visit.table.id, *visit.table.earlier]
    visit.send_as_is(visit.table.place, action="retire", slot=CARD)
    visit.send(visit.table.place, visit.texts.say("forgotten"))


def _require_head_gm(visit: Visit) -> None:
    if visit.author.id != visit.game.gms[0]:
        raise Refusal("head-gm-only")
