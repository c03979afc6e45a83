import re
from xml.etree import ElementTree

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.render import markup

line = st.one_of(
    st.builds(lambda n: f"<b>Маша</b> {'😀&amp;я ' * n}", st.integers(0, 1500)),
    st.builds(lambda n: "ы" * n, st.integers(1, 5000)),
    st.builds(lambda n: ", ".join(markup.mention(each + 1, "Оля") for each in range(n)), st.integers(1, 20)),
    st.builds(lambda n: "\n".join(["<b>x</b> <i>y</i>"] * n), st.integers(1, 120)),
)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(line, min_size=1, max_size=3), st.lists(line, min_size=1, max_size=3))
def test_splitting_keeps_the_text_and_the_tags_within_the_limits(results, details):
    whole = "\n".join([*results, markup.folded(details)])
    parts = markup.split(whole)
    for part in parts:
        root = ElementTree.fromstring(f"<root>{part.replace(' expandable', '')}</root>")
        assert len("".join(root.itertext()).encode("utf-16-le")) // 2 <= 4096
        assert len(list(root.iter())) - 1 <= 100
        assert len(list(root.iter("a"))) <= 5
    assert re.sub(r"\s", "", "".join(map(markup.plain, parts))) == re.sub(r"\s", "", markup.plain(whole))


def test_a_cut_falls_between_lines_and_reopens_the_quote():
    first, second = markup.split("итоги\n" + markup.folded(["а" * 3000, "б" * 3000]))
    assert (first, second) == ("итоги\n" + markup.folded(["а" * 3000]), markup.folded(["б" * 3000]))
