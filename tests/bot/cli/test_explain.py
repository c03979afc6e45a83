"""`starpost explain`"""

import pytest

from bot.cli import main

TABLE = "Мастер: /newgame\nМаша: /join Маша\nМастер: /enemy Гоблин\nМастер: /fight\n"
STAGES = ["Passages", "Marks", "Clauses", "Heads", "Drafts", "Rules", "Ranker", "Result"]


@pytest.fixture
def explain(tmp_path, capsys):
    def run(script):
        path = tmp_path / "post.play"
        path.write_bytes(script if isinstance(script, bytes) else script.encode())
        return main(["explain", str(path)]), capsys.readouterr()

    return run


def test_the_last_post_is_shown_stage_by_stage(explain):
    code, printed = explain(f"{TABLE}Маша: пас\nМаша: Вчера я отступала. Теперь рублю гоблина.\n~ state")
    lines = printed.out.splitlines()
    assert (code, [line for line in lines if line in STAGES], lines[-1]) == (0, STAGES, "  attack Гоблин")
    assert "  «Вчера я отступала»: by author (я), is_other_time" in lines


def test_a_command_s_words_are_explained_too(explain):
    code, printed = explain(f"{TABLE}Маша: /do пас")
    assert (code, "  final, as meant_for_the_bot" in printed.out) == (0, True)


@pytest.mark.parametrize(
    ("script", "code", "cause"),
    [(TABLE, 1, "not read as a move"), ("~ state", 2, "no posts"), (b"\xff", 2, "UTF-8")],
)
def test_a_script_with_nothing_to_explain_says_why(explain, script, code, cause):
    result, printed = explain(script)
    assert (result, cause in printed.err) == (code, True)
