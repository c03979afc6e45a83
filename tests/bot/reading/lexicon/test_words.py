"""What the vocabularies make of single words."""

import pytest

from bot.reading.lexicon.words import Form, lexicon_of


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


@pytest.mark.parametrize("typed", ["треляю", "зтреляю", "тсреляю", "ыстреляю"])
def test_a_slip_in_the_first_letter_is_found(typed):
    assert "стреляю" in lexicon_of("doomsday").neighbours(typed)
