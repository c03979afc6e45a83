"""Packs in, and packs, exports and maps out, through the Bot API."""

import io
import math

import pytest
from PIL import Image

from bot.cli import verify
from bot.packs.reading import LARGEST_PACK
from bot.telegram import messenger
from tests.support.botapi import ApiError, Fault

PACK = '["враги"."Виверна"]\n"хп" = 7\n'.encode()


async def has_wyvern(party):
    return "Виверна" in (await party.game()).library.get("enemy", {})


async def upload(party, author, content=PACK, name="pack.toml"):
    post = party.chat.post_file(author, name, content)
    await party.settle()
    return post


async def test_a_pack_is_downloaded_and_a_failed_download_is_told(live, party, monkeypatch):
    monkeypatch.setattr(messenger, "DOWNLOAD_SECONDS", 0.5)
    live.api.fail("getFile", Fault.HANG)
    for loaded in (False, True):
        post = await upload(party, party.gm)
        assert party.said[-1].reply_to is post
        assert await has_wyvern(party) == loaded


async def test_a_players_file_is_loaded_only_when_the_gm_replies_with_the_command(live, party):
    post = await upload(party, party.masha)
    assert await party.say(party.gm, "Спасибо, гляну", reply_to=post) == []
    assert live.api.called("getFile") == []
    await party.say(party.gm, "/pack", reply_to=post)
    assert await has_wyvern(party)


async def test_a_pack_too_big_is_refused_before_any_download(live, party):
    post = await upload(party, party.gm, PACK + b"#" * LARGEST_PACK)
    (refusal,) = party.chat.said(after=post)
    assert f"{LARGEST_PACK // 2**20} МБ" in refusal.text
    assert (live.api.called("getFile"), await has_wyvern(party)) == ([], False)


async def test_a_pack_handed_out_loads_at_another_table(live, party):
    await upload(party, party.gm)
    (sent,) = await party.say(party.gm, "/pack")
    other = await live.fight()
    await upload(other, other.gm, sent.file, sent.fields["document"]["file_name"])
    assert await has_wyvern(other)


async def test_an_export_arrives_in_its_topic_and_verifies(live, tmp_path):
    forum = live.api.group(forum=True)
    party = await live.fight(forum, topic=forum.open_topic())
    party.post(party.masha, "Атакую гоблина")
    party.post(party.gm, "Тесак опускается ⭐")
    await party.say(party.gm, "/endfight")
    page, data = await party.say(party.gm, "/export")
    assert page.fields["document"]["file_name"].startswith("Таверна-")
    assert "Тесак опускается" in page.file.decode()
    (file := tmp_path / "export.json").write_bytes(data.file)
    assert verify.main(file) == 0


async def on_a_map(live):
    party = live.party()
    party.post(party.gm, "/newgame technos")
    party.post(party.masha, "/join Маша сила=8 ловкость=6 выносливость=10 гекс=B2")
    party.post(party.gm, "/enemy Страж сила=5 ловкость=3 выносливость=10 гекс=B3")
    await party.say(party.gm, "/fight")
    return party


async def test_a_map_comes_before_the_card_and_on_request(live):
    party = await on_a_map(live)
    (picture,) = [message for message in party.said if message.file]
    assert picture.id < party.card.id
    (again,) = await party.say(party.masha, "/map")
    assert Image.open(io.BytesIO(again.file)).format == "PNG"


@pytest.mark.parametrize("refusal", [413, ApiError(400, "Bad Request: not enough rights to send files")])
@pytest.mark.usefixtures("fast_time")
async def test_whoever_asked_for_a_refused_file_is_told(live, refusal):
    for method in ("sendPhoto", "sendDocument"):
        live.api.fail(method, refusal, times=math.inf)
    party = await on_a_map(live)
    assert "Раунд 1" in party.card.text
    assert not any("не принял" in message.text for message in party.said)
    (told,) = await party.say(party.gm, "/pack")
    assert "не принял файл «technos.toml»" in told.text
    (told,) = await party.say(party.masha, "/map")
    assert "не принял картинку" in told.text
