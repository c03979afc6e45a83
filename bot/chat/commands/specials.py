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
    subjects, text = arguments.leading_names(visit, head, special.most_subjects)
    text = arguments.unquoted(text.strip(" :,"))
    section = f"values.{special.words_from or command}"
    meanings = [visit.words.meaning(section, word.strip(",.;:")) or word for word in text.split()]
    picture = visit.ruleset.picture(visit.game)
    visit.play(special(subjects=subjects, text=text, words=meanings, settings=settings))
    visit.show_picture = special.redraws and visit.ruleset.picture(visit.game) != picture
