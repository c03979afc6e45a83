import subprocess
import sys

# In a new process, since this one has imported aiogram whole.
_PROGRAM = """
from bot.telegram.loading import load_aiogram

load_aiogram()
import bot.cli.serve
from aiogram import types

print(types.Message.__pydantic_complete__)
print(types.Message.model_validate({"message_id": 1, "date": 1, "chat": {"id": 7, "type": "group"}}).chat.id)
"""


def test_a_type_of_aiogram_is_built_only_when_it_is_used():
    ran = subprocess.run([sys.executable, "-c", _PROGRAM], capture_output=True, text=True, check=False)
    assert ran.stdout.split() == ["False", "7"], ran.stderr
