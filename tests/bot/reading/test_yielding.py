import pytest

from tests.support.chat import Chat

DUEL = "Мастер: /newgame дуэль\nАнтон: /join Томми\nОля: /join Кораг\nМастер: /fight Томми Кораг\n"


@pytest.mark.parametrize(
    ("post", "ends"),
    [
        ("— Я сдаюсь, — говорит Томми.", True),
        ("Томми бросает меч на песок и сдаётся.", True),
        ("Признаю поражение.", True),
        ("Не сдаюсь!", False),
        ("— Сдавайся! — кричу я.", False),
        ("— Скорее умру, чем сдамся!", False),
        ("Если он ударит ещё раз, сдаюсь.", False),
        ("— Сдаюсь, сдаюсь… — бормочу я и бью исподтишка.", False),
    ],
)
def test_only_an_outright_surrender_ends_the_duel(post, ends):
    assert Chat(f"{DUEL}Антон: {post}").state["fight"] != ends
