"""Each veto stops the word that it is meant for."""

import pytest

from bot.reading.orders.heads import heads_in
from bot.reading.orders.vetoes import VETOES, vetoes_of
from tests.bot.reading.scenes import GROUND, SEA, parsed, scene

STOPPED = {
    "only_talk": ("надо бить гоблина", "бить"),
    "offtopic": ("на работе завал, убегаю", "убегаю"),
    "imagined": ("представляю, как бью гоблина", "бью"),
    "hits_the_author": ("Саданул меня обухом.", "Саданул"),
    "by_another": ("Враг атакует.", "атакует"),
    "asked_of_another": ("Приказываю Корагу атаковать", "атаковать"),
    "muted": ("вчера бил гоблина", "бил"),
    "spoken": ("— Залп!", "Залп"),
    "negated": ("Враг не намерен отступать.", "отступать"),
    "ungoverned_infinitive": ("учусь стрелять", "стрелять"),
    "participle": ("смотрю на атакующего", "атакующего"),
    "idle_noun": ("Удар был страшен.", "Удар"),
    "object_of_another_action": ("Прикрываю отход Маши", "отход"),
    "terse_word_in_story": ("Мой щит потемнел от времени.", "щит"),
    "unaimed_everyday_verb": ("Медленно достаю.", "достаю"),
    "leads_to_another_action": ("ухожу в защиту", "ухожу"),
    "other_object": ("прикрываю свечу", "прикрываю"),
    "wrong_side": ("бью Машу", "бью"),
    "only_implied": ("щекочу шамана", "щекочу"),
    "unpaid_deed": ("опрокидываю стол", "опрокидываю"),
    "roll_beside_an_action": ("бросок на атаку", "бросок"),
    "put_aside": ("Откладываю атаку.", "атаку"),
    "verb_of_a_spend": ("два успеха уходят в гоблина", "уходят"),
    "tool_of_another_act": ("Толкаю орка щитом.", "щитом"),
}
FIELD = """
    Мастер: /newgame technos
    Рей: /join Рей снаряжение=Щит
    Мастер: /enemy Орк
    Мастер: /fight
"""
TABLES = {"spoken": (SEA, "Грей", "doomsday"), "tool_of_another_act": (FIELD, "Рей", "technos")}


def vetoes_by_word(text, script=GROUND, author="Артём", system="doomsday"):
    post = parsed(text, scene(script, author), system)
    return [(post.typed(head.mark), vetoes_of(head)) for head in heads_in(post)]


@pytest.mark.parametrize("veto", [veto.__name__ for veto in VETOES])
def test_a_veto_stops_its_example(veto):
    text, word = STOPPED[veto]
    found = vetoes_by_word(text, *TABLES.get(veto, ()))
    assert any(typed == word and veto in against for typed, against in found), found


def test_a_plain_verb_has_no_veto():
    assert vetoes_by_word("Рублю гоблина.") == [("Рублю", [])]
