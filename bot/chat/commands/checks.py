"""/check and /ask."""

import re

from bot.chat.bags import thing_names
from bot.chat.checks import show_open_checks
from bot.chat.commands import arguments
from bot.chat.commands.specials import run_special
from bot.chat.visit import Visit
from bot.reading.lexicon.morphology import analyse
from engine import limits
from engine.commands.checks import AnswerCheck, AskCheck, CallCheck, OwnCheck
from engine.keys import number
from engine.kit.checks.calling import owed_by
from engine.kit.checks.state import CheckCall
from engine.model import Refusal, fold

_NUMBER = re.compile(r"[+−–-]?[0-9]+")
_MARKS = ',.;!?«»"()'


async def check(visit: Visit, args: str) -> None:
    """A system that lets players roll checks of their own has a command of this name, with its own answer."""
    own = visit.ruleset.specials.get("check")
    if not visit.by_gm and answer_owed(visit, args):
        return
    if own and not (visit.by_gm and _needs_the_table(visit, args)):
        run_special(visit, "check", own, args)
        return
    visit.require_gm()
    if not args:
        visit.explain("check")
        return
    names, call, _ = _read(visit, args, ("difficulty", "bonus"))
    visit.play(CallCheck(names=names, call=call))


async def ask(visit: Visit, args: str) -> None:
    if not args:
        if not show_open_checks(visit):
            visit.explain("ask")
        return
    names, call, settings = _read(visit, args, ("difficulty", "bonus", "deadline"))
    seconds = visit.words.duration(settings["deadline"]) if "deadline" in settings else None
    if "deadline" in settings and seconds is None:
        raise Refusal("bad-check-deadline", text=settings["deadline"][: limits.NAME_LENGTH])
    visit.play(AskCheck(names=names, call=call, seconds=seconds))


def answer_owed(visit: Visit, label: str = "", *, only_by_label: bool = False) -> bool:
    """Rolls the sender's check of that label, or else the earliest. False if none waits for them."""
    game = visit.game
    keys = [
        key
        for own in game.characters_of(visit.author.id)
        for key in owed_by(game, own, private=visit.private)
    ]
    named = [key for key in keys if label and thing_names.held_thing(label, [game.checks[key].call.label])]
    if chosen := named or ([] if only_by_label else keys):
        visit.play(AnswerCheck(check=chosen[0]))
    return bool(chosen)


def roll_own(visit: Visit, actor: str | None, label: str) -> None:
    stat, others = _stat_in(visit, label.split())
    call = CheckCall(label=" ".join(label.split()), words=_meanings(visit, others), stat=stat)
    visit.play(OwnCheck(actor=actor, call=call))


def _meanings(visit: Visit, words: list[str]) -> list[str]:
    return [visit.words.meaning("values.check", word.strip(_MARKS)) or word for word in words]


def _needs_the_table(visit: Visit, args: str) -> bool:
    """Whether it names a group, one of the table's own stats, or a reason after a colon."""
    head, _ = arguments.split_settings(visit.words, args)
    names, rest = arguments.several_names(visit, head)
    plain, _ = arguments.leading_names(visit, head, limits.ENEMIES_AT_ONCE)
    rolled, _, reason = rest.strip(" :,").partition(":")
    has_reason = len(reason.split()) > 1 and not _NUMBER.search(reason)
    return bool(names) and (names != plain or has_reason or _stat_in(visit, rolled.split())[0] is not None)


def _read(visit: Visit, args: str, keys: tuple[str, ...]) -> tuple[list[str], CheckCall, dict[str, str]]:
    """«все внимательность 2: следы у двери». What follows a colon is only for the players to read."""
    head, settings = _settings(visit, args, keys)
    names, rest = arguments.several_names(visit, head)
    if not names:
        raise Refusal("check-whom", word=head.partition(" ")[0][: limits.NAME_LENGTH])
    _refuse_unknown_name(visit, rest)
    rolled, _, reason = rest.strip(" :,").partition(":")
    if _NUMBER.fullmatch(reason.strip()):
        rolled, reason = f"{rolled} {reason}", ""
    words = _without_difficulty(visit, rolled.split(), settings)
    stat, others = _stat_in(visit, words)
    subject = " ".join(words[1:] if words[1:] and visit.words.meaning("check", words[0]) == "on" else words)
    difficulty = settings.get("difficulty")
    call = CheckCall(
        label=" — ".join(filter(None, (arguments.unquoted(part.strip(" ,")) for part in (subject, reason)))),
        words=_meanings(visit, others),
        stat=stat,
        difficulty=None if difficulty is None else number("difficulty", difficulty, 1, limits.NUMBER),
        bonus=number("bonus", settings.get("bonus", "0"), -limits.NUMBER, limits.NUMBER),
    )
    return names, call, settings


def _refuse_unknown_name(visit: Visit, rest: str) -> None:
    """In «Маша и Вася взлом» a stranger's name must not pass for the label."""
    after = arguments.without_joiners(visit, rest)
    word, joiner = after.partition(" ")[0].strip(_MARKS), rest.removesuffix(after).strip()
    meaning = analyse(fold(word))
    is_name = word.istitle() and (not meaning.known or meaning.can_be("Name"))
    if word and (joiner.strip(", ") or (joiner and is_name)):
        arguments.one_name(visit, word)


def _settings(visit: Visit, args: str, keys: tuple[str, ...]) -> tuple[str, dict[str, str]]:
    """Words after a number are more of the label: «сложность=2 на засаду»."""
    head, typed = arguments.split_settings(visit.words, args)
    settings: dict[str, str] = {}
    for word, text in typed.items():
        key = visit.words.meaning("keys-check", word) or word
        if key not in keys:
            raise Refusal("unknown-check-key", word=word[: limits.NAME_LENGTH])
        if key in settings:
            raise Refusal("key-twice", key=key)
        if key != "deadline" and (found := re.fullmatch(rf"({_NUMBER.pattern})(:|,? )(.*)", text)):
            head, text = f"{head}{found[2]}{found[3]}", visit.words.value(key, found[1])
        settings[key] = text
    return head, settings


def _without_difficulty(visit: Visit, words: list[str], settings: dict[str, str]) -> list[str]:
    """Moves «сложность 2», or the only number, from the words to the settings."""
    places = [place for place, word in enumerate(words) if _NUMBER.fullmatch(word.strip(_MARKS))]
    for key in ("bonus", "difficulty"):
        for place in places:
            if place and visit.words.meaning("keys-check", words[place - 1]) == key and key not in settings:
                settings[key] = visit.words.value(key, words[place].strip(_MARKS))
                return _without_difficulty(visit, words[: place - 1] + words[place + 1 :], settings)
    # «Прыжок через 3 ямы»
    places = [
        place for place in places if not (0 < place < len(words) - 1 and _is_preposition(words[place - 1]))
    ]
    if len(places) != 1:
        return words
    typed = visit.words.value("bonus", words[places[0]].strip(_MARKS))
    key = "bonus" if typed[0] in "+-" else "difficulty"
    if key in settings:
        return words
    settings[key] = typed
    return words[: places[0]] + words[places[0] + 1 :]


def _is_preposition(word: str) -> bool:
    return analyse(fold(word)).is_likely("PREP")


def _stat_in(visit: Visit, words: list[str]) -> tuple[str | None, list[str]]:
    """The table's own stat that the words name, in any case, and the other words."""
    for stat in sorted(visit.game.rules.stats, key=len, reverse=True):
        for length in {1, len(stat.split())}:
            for start in range(len(words) - length + 1):
                if thing_names.same_thing(" ".join(words[start : start + length]), [stat]):
                    return stat, words[:start] + words[start + length :]
    return None, words
