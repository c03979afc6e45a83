"""TDLib's own parser, which is the one behind the Bot API, reads what the samples say."""

import json

import pytest

import locales
from tests.support.botapi.markup import read_text
from tests.support.chat import Chat

tdjson = pytest.importorskip("tdjson", reason="it has no build for this platform")

SAMPLES = [path for language in locales.LANGUAGES for path in locales.files(language, None, "samples/*.play")]


def ask(**request):
    return json.loads(tdjson.td_execute(json.dumps(request).encode()))


def parse(html):
    ask(**{"@type": "setLogVerbosityLevel"}, new_verbosity_level=0)
    return ask(**{"@type": "parseTextEntities"}, text=html, parse_mode={"@type": "textParseModeHTML"})


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parents[1].name}-{path.stem}")
def test_every_message_of_a_sample_is_accepted_and_read_as_the_local_server_reads_it(path):
    chat = Chat()
    chat(path.read_text("utf-8"), str(path))
    mailboxes = chat.run(chat.rehearsal.chat.store.mailboxes())
    texts = {json.loads(queued.body)["text"] for box in mailboxes for queued in box.letters} - {""}
    assert len(texts) > 5
    for html in texts:
        parsed = parse(html)
        assert parsed["@type"] == "formattedText", (html, parsed)
        assert parsed["text"].strip() == read_text(html, "HTML")[0].strip()


@pytest.mark.parametrize("html", ["<b>ход", "1 <два> 3", "<b><i>ход</b></i>"])
def test_it_does_refuse_bad_markup(html):
    assert parse(html)["@type"] == "error"
