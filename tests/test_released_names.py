"""What a release offered to other programs still imports from where it did."""

from importlib import import_module
from pathlib import Path

import pytest

# A module on each line, and then its public names.
LINES = Path(__file__).with_name("released-names.txt").read_text().splitlines()


def resolves(holder, dotted):
    first, _, rest = dotted.partition(".")
    return hasattr(holder, first) and (not rest or resolves(getattr(holder, first), rest))


@pytest.mark.parametrize("line", LINES, ids=lambda line: line.split()[0])
def test_a_released_module_keeps_its_names(line):
    module, *names = line.split()
    assert [name for name in names if not resolves(import_module(module), name)] == []
