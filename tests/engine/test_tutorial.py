"""The example of docs/adding-a-system.md, taken from the page itself."""

import re
import subprocess
import sys
from pathlib import Path
from types import ModuleType

import pytest

from engine.orders import SURRENDER, Order
from engine.rulesets import ruleset_of
from tests.support.table import Table, refused

ROOT = Path(__file__).parents[2]
(EXAMPLE,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/adding-a-system.md").read_text("utf-8"), re.S)


@pytest.fixture
def brawl(monkeypatch):
    module = ModuleType("engine.rulesets.brawl")
    monkeypatch.setitem(sys.modules, module.__name__, module)
    exec(EXAMPLE, vars(module))
    table = Table("brawl")
    table.join("Ann", might=4)
    table.enemy("Thug", hp=9)
    table.enemy("Shade", hidden="yes")
    table.fight()
    yield table
    ruleset_of.cache_clear()


def test_the_example_plays_a_fight_to_its_end(brawl):
    with refused("cannot-punch"):
        brawl.declare("Ann", Order(action="punch", target="Ann"))
    brawl.declare("Ann", Order(action="punch"))
    assert brawl["Ann"].question.options == [offer.orders for offer in brawl.offers("Ann")]
    brawl.declare("Ann", Order(action="punch", target="Thug"))
    brawl.dice("Ann", 5)
    brawl.dice("Shade", 2)
    punches = [
        (event.target, event.damage, event.might) for event in brawl.close() if event.kind == "punched"
    ]
    assert punches == [("Thug", 9, 4), ("Ann", 5, None)]
    assert (brawl["Thug"].status, brawl["Ann"].hp, brawl["Ann"].hurt_by) == ("down", 5, ["Shade"])
    brawl.declare("Shade", Order(action=SURRENDER))
    brawl.close()
    assert (brawl.state["fight"], brawl["Ann"].hp) == (False, 5)


def test_the_example_passes_mypy(tmp_path):
    example = tmp_path / "brawl.py"
    example.write_text(EXAMPLE, "utf-8")
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", example], cwd=ROOT, capture_output=True, text=True
    )
    assert checked.returncode == 0, checked.stdout + checked.stderr
