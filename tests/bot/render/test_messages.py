import pytest
from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.types import FluentInt

from bot.render.messages import Messages, TextFault

SOURCE = """
-axe = { $case ->
    [gent] топора
   *[nomn] топор
}
    .gender = male
dice = { $number ->
    [0] нет кубов
    [one] { $number } куб
    [few] { $number } куба
   *[many] { NUMBER($number, useGrouping: 0) } кубов
}
    .title = Кубы
line = { dice.title }:{ " " }{ dice }, { -axe } и два { -axe(case: "gent") }, { 2.5 } { -axe.gender ->
    [male] его
   *[other] её
}
broken = { nowhere } { $nobody } { FAIL() } цел
"""


@pytest.fixture
def messages(tmp_path):
    (path := tmp_path / "main.ftl").write_text(SOURCE, "utf-8")
    return Messages("ru", [path], {"FAIL": lambda: 1 / 0})


@pytest.mark.parametrize("number", [0, 1, 3, 11, 21, 1001, 5000])
def test_it_says_what_fluent_itself_says(messages, number):
    bundle, arguments = FluentBundle(["ru"], use_isolating=False), {"number": FluentInt(number)}
    bundle.add_resource(FluentResource(SOURCE))
    own = bundle.format_pattern(bundle.get_message("line").value, arguments)
    assert (messages["line"](arguments), []) == own


def test_a_broken_message_warns_and_says_the_rest(messages):
    with pytest.warns(TextFault) as warned:
        assert messages["broken"]({}) == "nowhere nobody FAIL() цел"
    assert len(warned) == 3
