from pathlib import Path

import pytest

import locales
from tests.support.chat import Chat

SCRIPTS = [
    *sorted(Path(__file__).parent.glob("scenarios/*.play")),
    *sorted(locales.ROOT.glob("*/samples/*.play")),
]


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: f"{path.parent.parent.name}/{path.name}")
def test_script_plays_as_it_expects(path):
    chat = Chat()
    assert "┌" in chat(path.read_text("utf-8"), str(path))
    chat.finish()
