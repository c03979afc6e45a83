"""/enemy, /fight, /next and /endfight."""

from bot.chat import gm_story
from bot.chat.commands import arguments, forms, seats
from bot.chat.visit import Visit
from bot.reading.lexicon.names import match_name
from engine.commands import bookkeeping, fighting
from engine.model import Refusal
from engine.scene import Figure


async def enemy(visit: Visit, args: str) -> None:
    args, number = arguments.take_copies(visit.words, args)
    sheet = forms.new_sheet(visit, args)
    name, (settings, member) = sheet.name, seats.with_player(visit, sheet.settings)
    if not name:
        visit.explain("enemy")
        return
    similar = [] if settings or visit.game.look_up("enemy", name) else _similar_enemies(visit, name)
    visit.play(
        bookkeeping.AddEnemy(name=name, settings=settings, number=number, similar=similar, member=member)
    )
    seats.welcome(visit, settings)
    for remark in sheet.remarks:
        visit.add_postscript(remark)
    await gm_story.learn_of_newcomers(visit)


def _similar_enemies(visit: Visit, name: str) -> list[str]:
    game = visit.game
    secret = [] if visit.private else game.secret_entries.get("enemy", [])
    known = [Figure(name=entry) for entry in game.library.get("enemy", {}) if entry not in secret]
    return match_name(name, known, game.rules.language)


async def fight(visit: Visit, args: str) -> None:
    head, settings = arguments.split_settings(visit.words, args)
    head, against = arguments.parted_by(visit.words, "against", head)
    names = arguments.all_names(visit, head)
    rivals = arguments.all_names(visit, against) if against is not None else None
    if rivals is not None and not (names and rivals):
        raise Refusal("two-sides-needed")
    if arguments.means_everyone(visit.words, head.partition(" ")[0].rstrip(",")):
        rivals = rivals or []
        names = [name for name in names if not visit.game.characters[name].in_fight and name not in rivals]
    visit.play(fighting.StartFight(names=names, rivals=rivals, settings=settings))


async def next_(visit: Visit, _: str) -> None:
    visit.play(fighting.CloseRound(insisted=True))


async def endfight(visit: Visit, _: str) -> None:
    visit.play(fighting.EndFight())
