import gc

from bot.reading.syntax.clauses import Clause
from tests.bot.reading.scenes import heard


def clauses_alive():
    return sum(type(found) is Clause for found in gc.get_objects())


def test_a_post_that_was_read_leaves_no_clause_for_the_collector():
    gc.disable()
    try:
        before = clauses_alive()
        assert heard("Делаю шаг вперёд, выдыхаю и бью гоблина.")
        assert clauses_alive() == before
    finally:
        gc.enable()
