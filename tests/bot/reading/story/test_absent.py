import pytest

from bot.chat.star_posts import story_of
from bot.cli.score_stars import _game_after, _held_at_review
from engine.views.review import ReviewAbsent, review

PIER = (
    "ГМ: /newgame",
    "Катя: /join Маша",
    "Дима: /join Артём",
    "ГМ: /enemy Орк",
    "ГМ: /enemy Гоблин x3",
    "ГМ: /enemy Чайки x2 резерв=да",
    "ГМ: /fight",
    "ГМ: /set Гоблин 1 хп=0",
)


@pytest.mark.parametrize(
    ("post", "absent"),
    [
        ("Чайки клюют Артёма.", ["Чайки 1", "Чайки 2"]),
        ("Чайки кричат. Они клюют Артёма.", ["Чайки 1", "Чайки 2"]),
        ("Первый гоблин бьёт Машу.", ["Гоблин 1"]),
        ("Орк и Гоблин 1 бьют Машу.", ["Гоблин 1"]),
    ],
)
def test_a_blow_of_one_out_of_the_fight_is_named_in_the_review(post, absent):
    game, now = _game_after(PIER)
    story = story_of(game, post)
    assert set(story.orders) <= {"Орк"}
    assert ReviewAbsent(names=absent) in review(_held_at_review(story, game, now)).loose_ends


@pytest.mark.parametrize("post", ["Чайки кричат.", "Первый гоблин лежит без движения."])
def test_those_out_of_the_fight_may_be_scenery(post):
    story = story_of(_game_after(PIER)[0], post)
    assert (story.orders, story.unclear, story.absent) == ({}, [], [])


def test_a_group_is_those_of_it_who_still_fight():
    story = story_of(_game_after(PIER)[0], "Гоблины бьют Машу.")
    assert (list(story.orders), story.unclear, story.absent) == (["Гоблин 2", "Гоблин 3"], [], [])
