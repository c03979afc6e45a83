from bot.reading.story.evidence import Case, Option
from bot.reading.story.judge import decided
from bot.reading.story.words import Act

BLOW, NO_MOVE = Option(Act.ATTACK, "Маша", True, {}), Option(None, None, True, {})
OTHER_BLOW = Option(Act.ATTACK, "Артём", False, {})


def in_doubt(chances, *, read=BLOW, chosen=None):
    cases = {name: Case([], {}, [read]) for name in chances}
    best = {name: (chosen or read, value) for name, value in chances.items()}
    verdicts = decided(cases, best, 0.6)
    return [name for name, verdict in verdicts.items() if not verdict.sure]


def test_the_least_likely_move_of_an_unlikely_post_is_in_doubt():
    assert in_doubt({"Орк": 0.75, "Шаман": 0.7, "Волк": 0.99}) == ["Шаман"]


def test_a_crowd_of_likely_moves_is_no_doubt():
    assert in_doubt({f"Крыса {number}": 0.95 for number in range(20)}) == []


def test_a_missing_move_is_supplied_in_silence_and_a_named_target_is_never_swapped_so():
    assert in_doubt({"Орк": 0.99}, read=NO_MOVE, chosen=OTHER_BLOW) == []
    assert in_doubt({"Орк": 0.99}, read=BLOW, chosen=OTHER_BLOW) == ["Орк"]
