import pytest

from tests.support.chat import Chat


@pytest.fixture
def table():
    return Chat("""
        Мастер: /newgame
        Маша: /join Маша хп=5 кубы=3
        Артём: /join Артём хп=5 кубы=3
        Мастер: /enemy Гоблин хп=20 кубы=2
    """)


@pytest.fixture
def fight(table):
    """The goblin deals a fixed 1, so only the players' dice matter."""
    table("Мастер: /set Гоблин урон=1\nМастер: /fight")
    return table
