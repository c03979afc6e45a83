import pytest

from tests.support.chat import Chat


@pytest.fixture
def chat():
    return Chat("Мастер: /newgame")


@pytest.fixture
def send(tmp_path):
    def send(chat, content, name="pack.toml", caption="", private=False):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        chat.rehearsal.sent.clear()
        chat.run(chat.rehearsal.chat.post("Мастер", caption, private=private, file=tmp_path / name))
        return "\n".join(message.text for message in chat.sent)

    return send
