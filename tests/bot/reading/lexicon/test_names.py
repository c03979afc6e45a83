"""Names as they are typed."""

import pytest

from bot.reading.lexicon.morphology import analyse
from bot.reading.lexicon.name_forms import DECLINED, KINDRED, closeness, name_words
from bot.reading.lexicon.names import roster_of
from bot.reading.text.tokens import tokenize
from engine.scene import Figure


@pytest.mark.parametrize(("ending", "cases"), name_words("ru").declensions.items())
def test_an_invented_name_takes_every_case_of_its_ending(ending, cases):
    assert all(closeness(f"зорбук{case}", f"зорбук{ending}") >= DECLINED for case in cases)


def test_the_sieve_passes_every_word_that_a_name_starts_with():
    figures = [Figure("Мария"), Figure("Эльф 2"), Figure("Ян", epithets=("старик",)), Figure("Кораг")]
    roster = roster_of(figures, "ru")
    tokens = tokenize("вижу Машу, второго эльфа, 2-го ельфа, Яну, старика, Карага и стену")
    named = [at for at in range(len(tokens)) if roster.mentions_at(tokens, at, KINDRED)]

    assert [tokens[at].text for at in named] == [
        *("машу", "второго", "эльфа", "2", "ельфа", "яну", "старика", "карага")
    ]
    assert roster.starts([analyse(token.text) for token in tokens]) == named
