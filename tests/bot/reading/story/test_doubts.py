import pytest

from bot.chat.star_posts import story_of
from bot.cli.score_stars import _game_after
from bot.reading.story.moves import Doubt

YARD = (
    "ГМ: /newgame",
    "Катя: /join Маша",
    "Дима: /join Артём",
    "ГМ: /enemy Орк",
    "ГМ: /enemy Шаман",
    "ГМ: /enemy Гоблин x2",
    "ГМ: /fight",
)


def read(post, judged=True):
    return story_of(_game_after(YARD)[0], post, judged=judged)


@pytest.mark.parametrize(
    ("post", "doubt"),
    [
        ("Орк проделывает свой коронный номер.", Doubt.VERB),
        ("Орк бьёт Машу. Шаман сидит на пне.", Doubt.LEFT_OUT),
        ("Шаман указывает на Машу, и из земли вырастают шипы.", Doubt.LEFT_OUT),
        ("Орк мотает головой. У вас есть раунд.", Doubt.LEFT_OUT),
        ("Орк бьёт Машу. Чья-то тень накрывает Артёма.", Doubt.DOER),
        ("Орк бьёт Машу. Знаменосец колдобродит у ворот.", Doubt.STRANGER),
        ("Орк бьёт Машу и сдаётся.", Doubt.RIVALS),
        ("Орк сдаётся. Тут же нож входит Маше в бок.", Doubt.DOER),
        ("Артём спотыкается о корень. Орк атакует.", Doubt.TARGET),
        ("Шаман поднимает руки.", Doubt.ACT),
    ],
)
def test_the_rules_doubt_what_they_may_have_missed(post, doubt):
    story = read(post, judged=False)
    assert story.unclear
    assert doubt in story.doubts.values()


@pytest.mark.parametrize(
    "post",
    [
        "Гоблин визжит.",
        "Орк заскрежетал зубами. Дождь хлещет Машу по лицу.",
        "Орк смотрит на Машу.",
        "Гоблин с воем уходит в сторону.",
        "Орк сопит. Ваш ход.",
        "Где-то бьёт колокол. Чайки орут.",
        "Маша бьёт орка, и тот пошатывается.",
        "Всё равно. Один за другим.",
    ],
)
def test_scenery_gives_no_move_and_no_doubt(post):
    story = read(post)
    assert (story.orders, story.unclear) == ({}, [])


@pytest.mark.parametrize(
    ("post", "moves"),
    [
        ("Орк бьёт Машу. Гоблины визжат.", {"Орк": ("attack", "Маша")}),
        ("1й на Машу, 2й на Артёма", {"Гоблин 1": ("attack", "Маша"), "Гоблин 2": ("attack", "Артём")}),
        (
            "первый бьет машу второй артема",
            {"Гоблин 1": ("attack", "Маша"), "Гоблин 2": ("attack", "Артём")},
        ),
        ("Коротышка 2 кусает Машу.", {"Гоблин 2": ("attack", "Маша")}),
        ("Шаман уходит. Он не вернётся.", {"Шаман": ("leave_fight", None)}),
        ("Орк роняет топор: «Не бейте!»", {"Орк": ("surrender", None)}),
        ("Орк хотел ударить Машу, но передумал.", {"Орк": ("pass", None)}),
        ("Орк бьёт туда, где стоит Артём.", {"Орк": ("attack", "Артём")}),
        ("Маша отлетает к стене от пинка орка.", {"Орк": ("attack", "Маша")}),
        ("Орк плюёт не в Машу, а в Артёма.", {"Орк": ("attack", "Артём")}),
        ("Орк переключается с Маши на Артёма.", {"Орк": ("attack", "Артём")}),
        ("Орк едва не сносит Маше голову.", {"Орк": ("attack", "Маша")}),
        ("Орк обещает убить всех и бьёт Машу.", {"Орк": ("attack", "Маша")}),
        ("Шаман натравливает орка на Артёма.", {"Орк": ("attack", "Артём")}),
        (
            "Маша ранила орка, Артём задел шамана. Оба отвечают своим обидчикам.",
            {"Орк": ("attack", "Маша"), "Шаман": ("attack", "Артём")},
        ),
        ("Шаман склоняется над орком и перевязывает рану.", {"Шаман": ("heal", "Орк")}),
    ],
)
def test_a_clear_post_needs_no_review(post, moves):
    story = read(post)
    assert {name: (order.action, order.target) for name, (order,) in story.orders.items()} == moves
    assert not story.unclear
