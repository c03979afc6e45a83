import pytest

from bot.packs.starter import read_starter
from engine.commands.packs import LoadPack, Pack
from tests.engine.rulesets.technos.arena import GUARD, KIRA, RAY, Arena, do, hit
from tests.support.table import Table, refused


def purse(table):
    return table[RAY].credits, table[RAY].crowns, table[RAY].aura


@pytest.mark.parametrize(
    ("ray", "thing", "left"),
    [
        ({"faction": "technos", "credits": 200, "crowns": 900}, "Меч", (80, 900, 0)),
        ({"faction": "arcans", "credits": 900, "crowns": 200}, "Меч", (900, 80, 0)),
        ({"faction": "arcans", "crowns": 20, "aura": 2}, "Меч", (0, 900, 1)),
        ({"faction": "arcans", "crowns": 500, "aura": 1}, "Пистолет", (850, 500, 0)),
        ({"credits": 1500, "aura": 1}, "Силовое поле", (500, 0, 0)),
    ],
)
def test_t26_each_side_pays_in_its_coin_and_aura_serves_both(ray, thing, left):
    table = Arena(ray=ray, pack=True)
    table.special("buy", RAY, thing)
    assert (purse(table), table[RAY].items[0].name) == (left, thing)


def test_t26_crowns_do_not_buy_what_is_priced_in_credits():
    table = Arena(ray={"crowns": 5000}, pack=True)
    with refused("cannot-pay"):
        table.special("buy", RAY, "Пистолет")


def test_t26_an_aura_is_1000_of_either():
    table = Arena(ray={"aura": 3})
    table.special("exchange", RAY, "2 aura credits")
    table.special("exchange", RAY, "1 aura crowns")
    table.special("exchange", RAY, "1000 credits aura")
    assert purse(table) == (1000, 1000, 1)
    for text in ("500 credits aura", "1000 credits crowns"):
        with refused("how-to-exchange"):
            table.special("exchange", RAY, text)


@pytest.mark.parametrize(("terms", "left"), [({"price": 91}, 955), ({"price": 1, "currency": "aura"}, 500)])
def test_t26_mending_costs_half_the_price(terms, left):
    table = Arena(ray={"credits": 1000})
    table.sword(**terms)
    with refused("not-broken"):
        table.special("mend", RAY, "Меч")
    table.round(hit(), ray_dice=[1])
    table.special("mend", RAY, "меча")
    assert (table[RAY].credits, [weapon.name for weapon in table[RAY].weapons]) == (left, ["Меч"])


def test_selling_brings_half_of_what_was_paid():
    table = Arena(ray={"credits": 100}, pack=True)
    table.special("buy", RAY, "Щит", price=60)
    table.special("sell", RAY, "Щит")
    assert (table[RAY].credits, table[RAY].items, table[RAY].max_hp) == (70, [], 30)


@pytest.mark.parametrize(
    "command", ["item", "spell", "skill", "injury", "rune", "buy", "sell", "mend", "exchange"]
)
def test_only_the_gm_changes_a_sheet(command):
    with refused("gm-only"):
        Arena(pack=True).special(command, RAY, "Меч", by=RAY)


def test_t27_a_shield_adds_hp_and_block_and_needs_a_free_hand():
    table = Arena(ray={"gear": "Меч,Щит,Молот", "defences": "block"}, pack=True)
    assert table[RAY].max_hp == 35
    with refused("does-not-fit"):
        table.special("equip", [], "Молот, Щит", by=RAY)
    table.round(guard=[hit(RAY)], guard_dice=[50], ray_dice=[30])
    assert table.totals() == [55]
    with refused("equip-in-fight"):
        table.special("equip", [], "Молот", by=RAY)
    table.special("equip", RAY, "Молот")
    assert (table[RAY].hp, table[RAY].max_hp) == (28, 30)


def test_t27_putting_a_shield_down_and_up_neither_fells_nor_heals():
    table = Arena(ray={"gear": "Щит"}, pack=True)
    table.set(RAY, hp=2)
    table.special("equip", [], "nothing", by=RAY)
    assert table[RAY].hp == 1
    table.special("equip", [], "Щит", by=RAY)
    assert table[RAY].hp == 2


def test_t28_one_implant_a_slot_except_for_a_mantis():
    table = Arena(ray={"gear": "Сервомышцы"}, guard={"faction": "arcans"}, pack=True)
    with refused("slot-taken"):
        table.special("item", RAY, "Сервомышцы")
    with refused("other-faction"):
        table.special("item", GUARD, "Оптика")
    with refused("implant-without-slot"):
        table.special("item", RAY, "Чип", type="implant")
    table.join(KIRA, race="Мантис", gear="Сервомышцы,Сервомышцы")
    assert table[KIRA].rating("strength") == 5 + 2 * 3


def test_t28_a_knocked_out_implant_gives_little_or_nothing_until_a_repair_that_restores_no_hp():
    table = Arena(ray={"gear": "Оптика,Сервомышцы", "machine": "yes", "hp": 10, "max_hp": 30}, pack=True)
    table.special("item", RAY, "Кости", type="implant", slot="bones", endurance=2, disabled="yes")
    for implant in ("Оптика", "Сервомышцы"):
        table.special("item", RAY, implant, disabled="yes")
    assert (table[RAY].modifier("to_hit"), table[RAY].rating("strength")) == (2, 8)
    table.dice(RAY, 39, 40, 40)
    table.declare(RAY, do("repair", RAY, 2, using="Оптика"), do("repair", RAY, using="Кости"))
    assert (table[RAY].modifier("to_hit"), table[RAY].hp, table[RAY].max_hp) == (10, 10, 36)


def test_t28_a_pulse_knocks_out_gear():
    table = Arena(ray={"spells": "Импульс"}, guard={"gear": "Пистолет", "cell": "B6"}, pack=True)
    table.round(do("cast", GUARD), guard=[do("shoot", RAY)], ray_dice=[50])
    assert table.lapses == [("shoot", "nothing-to-shoot-with")]


def test_t29_runes_add_to_their_own_item_and_never_twice():
    table = Arena(ray={"gear": "Меч,Кинжал"}, guard={"faction": "technos", "gear": "Меч"}, pack=True)
    table.special("rune", RAY, "Меч: руна пламени")
    table.special("rune", RAY, "Меч меткости")
    with refused("same-rune"):
        table.special("rune", RAY, "Меч Руна пламени")
    with refused("other-faction"):
        table.special("rune", GUARD, "Меч Руна пламени")
    table.round(hit(count=2), ray_dice=[50, 50])
    assert (table.totals(), table.blows()) == ([73, 68], [("hit", 13), ("hit", 9)])


def test_t29_a_rune_runs_down_and_magic_recharges_it():
    table = Arena(ray={"gear": "Меч", "spells": "Подзарядка"}, pack=True)
    table.special("rune", RAY, "Меч Руна гнева", strength=2, charges=2)
    strengths = []
    for _ in range(2):
        table.fight()
        table.set(GUARD, hp=0)
        table.enemy(GUARD)
        strengths.append(table[RAY].rating("strength"))
    table.dice(RAY, 35)
    table.declare(RAY, do("recharge"))
    assert [*strengths, table[RAY].rating("strength")] == [10, 8, 10]


def test_t29_a_draining_hit_runs_a_rune_down():
    table = Arena(guard={"gear": "Щит"}, pack=True)
    table.special("rune", GUARD, "Щит Руна оплота")
    table.sword(effect="drain")
    table.round(hit(), ray_dice=[50])
    assert table[GUARD].guard_now == 10


def test_an_item_with_a_type_owes_nothing_to_its_namesake_in_the_pack():
    table = Arena(pack=True)
    table.sword(called="Молот")
    table.special("item", GUARD, "Молот", damage=9)
    own, borrowed = table.item(RAY, "Молот"), table.item(GUARD, "Молот")
    assert [(thing.hands, thing.damage) for thing in (own, borrowed)] == [(1, 6), (2, 9)]


def test_a_new_item_joins_the_catalogue_and_can_be_changed_or_taken():
    table = Arena()
    table.sword(called="Тесак")
    table.special("item", GUARD, "тесак")
    table.special("item", GUARD, "тесак", damage="+2")
    table.special("item", RAY, "— тесак")
    assert (table[RAY].items, table.item(GUARD, "Тесак").damage) == ([], 8)


@pytest.mark.parametrize("language", ["ru", "en"])
def test_every_enemy_of_the_starter_pack_hurts_a_newcomer(language):
    pack = read_starter("technos", language)
    for name in pack.library["enemy"]:
        table = Table("technos")
        table.play(LoadPack(pack=pack))
        table.join(RAY)
        table.enemy(name)
        table.fight()
        table.dice(name, *[80] * 9)
        table.dice(RAY, *[20] * 9)
        table.close()
        assert table[RAY].hp < 15, name


def test_the_two_starter_packs_have_the_same_figures():
    def figures(language):
        library = read_starter("technos", language).library
        return [
            {key: value for key, value in entry.items() if key not in ("gear", "spells")}
            for entries in library.values()
            for entry in entries.values()
        ]

    assert figures("ru") == figures("en")


def test_a_pack_enemy_with_unknown_gear_is_refused():
    with refused("not-in-catalogue"):
        Arena().play(LoadPack(pack=Pack(library={"enemy": {"Вор": {"gear": "Праща"}}})))
