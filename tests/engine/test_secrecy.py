"""What each viewer is told and shown, checked on events and views so that no rewording can hide a leak."""

from typing import Annotated

import pytest

from engine import views
from engine.commands.declaring import Declare, RollPool
from engine.commands.packs import LoadPack, Pack
from engine.events import Event
from engine.model import Refusal
from engine.orders import Order
from engine.rulesets import SYSTEMS
from engine.secrecy import MOVE, Concealed, Private, Viewer
from engine.views.viewer import secrets_of
from tests.support.table import Table, refused

GM_IN_PRIVATE = Viewer(gm=True)


class Bled(Event):
    target: str
    left: Annotated[int | None, Concealed("target")]


class Winded(Event):
    names: Annotated[list[str], Private()]


class Plotted(Event):
    actor: Annotated[str, Private(MOVE)]


def ambush(system="doomsday"):
    table = Table(system)
    table.join("Ann")
    table.enemy("Ghost", hp=777, hidden="yes")
    table.fight("Ghost", "Ann")
    return table


@pytest.mark.parametrize(("audience", "left"), [(None, None), (["Ann"], None), ([], 777)])
def test_a_concealed_figure_reaches_the_gm_alone(audience, left):
    (told,) = secrets_of(ambush().game).addressed(Bled(target="Ghost", left=777, audience=audience))
    assert (told.left, told.audience) == (left, audience)


def test_a_line_about_several_is_parted_between_the_table_and_the_gm():
    told = secrets_of(ambush().game).addressed(Winded(names=["Ann", "Ghost"]))
    assert [(event.names, event.audience) for event in told] == [(["Ann"], None), (["Ghost"], [])]


def test_a_secret_move_is_told_to_its_player():
    table = ambush()
    table.declare("Ann", Order(action="pass"), private=True)
    assert [event.audience for event in secrets_of(table.game).addressed(Plotted(actor="Ann"))] == [["Ann"]]


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_view_of_a_hidden_enemy_is_safe_for_its_viewer(system):
    table = ambush(system)
    game, ghost = table.game, table["Ghost"]
    for viewer in (views.TABLE, Viewer(character="Ann")):
        assert views.offers(game, ghost, viewer) == []
        assert views.figure(game, ghost, "hp", viewer) is None
        assert views.sheet(game, ghost, viewer).lines == [views.SheetHidden()]
        assert [row.standing.hp for row in views.card(game, viewer).rows] == [table["Ann"].hp, None]
    assert views.offers(game, ghost, GM_IN_PRIVATE) == views.offers(game, ghost) != []
    assert views.figure(game, ghost, "hp", GM_IN_PRIVATE) == 777


def test_the_order_of_turns_leaves_out_a_hidden_enemy():
    table = ambush("technos")
    assert views.card(table.game).headlines == []
    table.enemy("Orc")
    assert sorted(views.card(table.game).headlines[0].names) == ["Ann", "Orc"]
    assert "Ghost" in views.card(table.game, GM_IN_PRIVATE).headlines[0].names


def test_secret_dice_keep_their_offers_from_the_table():
    table = ambush()
    table.dice("Ann", 5, 5, 5)
    table.declare("Ann", Order(action="attack", target="Ghost", count=1), private=True)
    assert views.offers(table.game, table["Ann"], views.TABLE) == []
    assert views.offers(table.game, table["Ann"], Viewer(character="Ann")) != []


@pytest.mark.parametrize(
    ("system", "kind", "key", "figures"),
    [
        ("duel", "ability", "abilities", {"amount": "77"}),
        ("duel", "artefact", "artefacts", {"amount": "77"}),
        ("technos", "item", "gear", {"type": "melee", "damage": "77"}),
        ("technos", "spell", "spells", {"damage": "77"}),
        ("technos", "skill", "skills", {"damage": "77"}),
        ("styles", "manoeuvre", "manoeuvres", {"damage": "77", "personal": "yes"}),
    ],
)
def test_joining_with_a_secret_entry_is_refused_as_if_there_were_none(system, kind, key, figures):
    def refusal_at(table):
        with pytest.raises(Refusal) as refusal:
            table.join("Ann", **{key: "Doom"})
        return refusal.value.code, refusal.value.details

    pack, secret, public = (
        LoadPack(pack=Pack(library={kind: {"Doom": figures}})),
        Table(system),
        Table(system),
    )
    secret.play(pack, private=True)
    assert refusal_at(secret) == refusal_at(Table(system))
    public.play(pack)
    public.join("Ann", **{key: "Doom"})
    secret.join("Bob")
    secret.set("Bob", **{key: "Doom"})
    assert "Doom" in secret["Bob"].model_dump_json()


def test_a_refused_change_states_no_hidden_figure():
    with refused("hidden-out-of-range") as refusal:
        ambush().set("Ghost", dice="+100")
    assert refusal.value.details["value"] is None


def test_an_open_order_cannot_show_a_players_secret_dice():
    table = ambush()
    table.play(RollPool(), "Ann", private=True)
    with refused("order-over-secret"):
        table.play(Declare(actor="Ann", orders=[Order(action="attack", target="Ghost")]))


@pytest.mark.parametrize("private", [True, False])
def test_a_button_shows_the_formula_of_a_manoeuvre_only_if_it_came_in_the_open(private):
    table = ambush("styles")
    pack = Pack(library={"manoeuvre": {"Doom": {"damage": "77", "reach": "25"}}})
    table.play(LoadPack(pack=pack), private=private)
    (offer,) = (offer for offer in table.offers("Ann") if offer.order.using == "Doom")
    assert (offer.note is None) == private
