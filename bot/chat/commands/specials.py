"""The commands that belong to one rule system."""

from bot.chat.commands import arguments
from bot.chat.visit import Visit
from engine.command import Special


def run_special(visit: Visit, command: str, special: type[Special], args: str) -> None:
    if special.gm_only:
        visit.require_gm()
    if special.needs_arguments and not args:
        visit.explain(command)
        return
    head, settings = arguments.split_settings(visit.words, args)
    subjects, text = _subjects(visit, special, head)
    text = arguments.unquoted(text.strip(" :,"))
    section = f"values.{special.words_from or command}"
    meanings = [visit.words.meaning(section, word.strip(",.;:")) or word for word in text.split()]
    picture = visit.ruleset.picture(visit.game)
    visit.play(special(subjects=subjects, text=text, words=meanings, settings=settings))
    visit.show_picture = special.redraws and visit.ruleset.picture(visit.game) != picture


def _subjects(visit: Visit, special: type[Special], text: str) -> tuple[list[str], str]:
    if special.most_subjects > 2:
        return arguments.several_names(visit, text)
    if special.one_by_one:
        names, rest = arguments.several_names(visit, text, joined=True)
        if rest.strip(" :,") or len(names) < 2:
            return names, rest
    return arguments.leading_names(visit, text, special.most_subjects)
