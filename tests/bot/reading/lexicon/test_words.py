"""What the vocabularies make of single words and of the GM's descriptions."""

import pytest
from bot.reading.lexicon.epithets import epithets_in

from bot.reading.lexicon.words import Form, lexicon_of
from tests.bot.reading.scenes import scene


@pytest.mark.parametrize("system", ["doomsday", "duel", "technos", "styles", "custom"])
@pytest.mark.parametrize(
    ("word", "verb"), [("полоснула", "attack"), ("пальнул", "shoot"), ("увернусь", "dodge")]
)
def test_every_system_draws_on_the_common_verbs(system, word, verb):
    assert verb in {meaning.verb for meaning in lexicon_of(system).term(word).meanings}


@pytest.mark.parametrize(
    ("word", "form"),
    [("рублю", Form.FIRST), ("рубанув", Form.GERUND), ("ваншотаю", Form.FIRST), ("удар", Form.NOUN)],
)
def test_a_word_has_a_form_even_if_no_dictionary_has_it(word, form):
    assert lexicon_of("doomsday").term(word).form == form


@pytest.mark.parametrize(("typed", "meant"), [("атакюу", "атакую"), ("крышу", "крышу")])
def test_only_an_unknown_word_is_mended(typed, meant):
    assert lexicon_of("doomsday").corrected(typed) == meant


def test_a_description_gives_epithets_to_the_gm_s_characters_alone():
    story = "Шаман, тощий старик в балахоне, смеётся. Маша, рыжая лучница, молчит."
    assert epithets_in(story, scene().figures, "ru") == {"Шаман": ["тощий", "старик", "балахон"]}
