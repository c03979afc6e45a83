"""An enemy's move as orders of its own system, which the players' reader knows the words of."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from bot.reading.story.cast import Cast
from bot.reading.story.clauses import Clause
from bot.reading.story.deeds import Deed
from bot.reading.story.memory import Referent
from bot.reading.story.moves import Doubt, Move
from bot.reading.story.ships import ship_orders
from bot.reading.story.targets import Aim
from bot.reading.story.words import BLOWS, EXITS, STEPS, Act, Cue, story_file
from engine.orders import EVERYONE, LEAVE_FIGHT, PASS, SURRENDER, Order
from engine.scene import Scene

# Reads a text as if it followed `/order`.
OrderReader = Callable[[str, Scene], list[Order]]
_MOST_CLAUSES = 4


class Translator:
    def __init__(self, text: str, cast: Cast, language: str, reader: OrderReader) -> None:
        self._text, self._cast, self._reader = text, cast, reader
        self._plain = story_file(language).plain
        self._readings: dict[tuple[str, tuple[str, ...], tuple[str, ...]], list[Order]] = {}

    def orders(self, name: str, move: Move) -> tuple[list[Order], bool]:
        """With whether they are in doubt."""
        scene, unclear = self._cast.scenes[name], move.doubt is not None
        deeds = [deed for deed in move.deeds if deed.act not in EXITS]
        exits = [order for deed in move.deeds if deed.act in EXITS for order in self._exit(deed, scene)]
        draws_off = self._cast.at_sea and any(
            not deed.sure and "open" in deed.clauses[0].ship_orders for deed in move.deeds
        )
        if draws_off:
            return self._ship_orders(scene, move)
        if exits and not deeds:
            return exits, unclear
        if self._cast.at_sea:
            orders, unclear = self._ship_orders(scene, move)
            return [*orders, *exits], unclear
        if named := self._named_orders(scene, move):
            strikes_too = any(deed.act in BLOWS for deed in deeds) and not _is_hostile(named[0], scene)
            return [*named, *exits], strikes_too
        own = self._own_orders(scene, move)
        if self._is_particular(own, scene) and self._bears_out(own, deeds, scene):
            return [*own, *exits], unclear and bool(deeds)
        if deeds and deeds[0].act in STEPS and not self._cast.has_map:
            return self._step_without_map(deeds[0], own, scene), unclear
        plain = [order for deed in deeds for order in self._plain_orders(deed, scene)]
        return [*plain, *exits], unclear or bool(deeds and not plain)

    def plain(self, name: str, act: Act | None, target: str | None) -> list[Order]:
        """A move that no one clause tells."""
        if act is None:
            return []
        deed, scene = (
            Deed(act, Referent((name,)), [], Aim((target,)) if target else None),
            self._cast.scenes[name],
        )
        return self._exit(deed, scene) if act in EXITS else self._plain_orders(deed, scene)

    def _ship_orders(self, scene: Scene, move: Move) -> tuple[list[Order], bool]:
        orders, unclear = ship_orders(
            move, lambda deed, clause: self._read(" ".join(self._wording(deed, clause)), scene)
        )
        orders = [order for order in orders if order.action in scene.actions or order.action == PASS]
        targets = [name for deed in move.deeds if deed.aim and deed.aim.named for name in deed.targets]
        return [_aimed(order, targets[0], scene) for order in orders] if targets and orders[:1] != [
            Order(action=PASS)
        ] else orders, unclear or move.doubt == Doubt.DOER

    def _step_without_map(self, deed: Deed, own: list[Order], scene: Scene) -> list[Order]:
        """To go for a hero is to attack them. A step back is a retreat only if it is told as one."""
        if deed.act == Act.GO:
            return self._plain_orders(replace(deed, act=Act.ATTACK), scene) if deed.targets else []
        return [] if any(mark.is_preposition for mark in deed.clauses[0].marks) else own

    def _exit(self, deed: Deed, scene: Scene) -> list[Order]:
        if deed.act == Act.RUN and self._cast.has_map:
            cell = next((mark.cell for clause in deed.clauses for mark in clause.marks if mark.cell), None)
            return [
                order.model_copy(update={"cell": cell}) for order in self._read(self._plain[Act.RUN], scene)
            ]
        return [Order(action=SURRENDER if deed.act == Act.SURRENDER else LEAVE_FIGHT)]

    def _named_orders(self, scene: Scene, move: Move) -> list[Order]:
        """A pack's actions that only their own words declare. To the story's lists those may be scenery."""
        worded = {name for name, action in scene.actions.items() if action.by_own_words}
        told = [deed for deed in move.told if worded and not deed.negated][-_MOST_CLAUSES:]
        texts = (" ".join(self._wording(deed, clause)) for deed in told for clause in deed.clauses)
        found = {order.action: order for text in texts for order in self._read(text, scene)}
        targets = [name for deed in move.deeds if deed.act in BLOWS for name in deed.targets]
        orders = [order for action, order in found.items() if action in worded]
        return [_aimed(order, targets[0], scene) for order in orders] if targets else orders

    def _own_orders(self, scene: Scene, move: Move) -> list[Order]:
        """What the players' reader makes of the enemy's own clauses."""
        ally = scene.author not in self._cast.enemies
        kept = [
            deed
            for deed in move.told
            if not deed.negated
            and deed.act not in (*EXITS, Act.IDLE)
            and (ally or deed.act not in (Act.SCENERY, Act.NOISE))
        ][-_MOST_CLAUSES:]
        text = ", ".join(" ".join(self._wording(deed, clause)) for deed in kept for clause in deed.clauses)
        orders = self._read(text, scene) if text else []
        targets = [name for deed in move.deeds if deed.act in BLOWS for name in deed.targets]
        if len(targets) == 1:
            orders = [_aimed(order, targets[0], scene) for order in orders]
        return [
            order
            for order in orders
            if order.target or order.cell or order.using or scene.actions[order.action].aim == "none"
        ]

    def _is_particular(self, orders: list[Order], scene: Scene) -> bool:
        """Whether they say more than the name of a move would: a manoeuvre, a spell, a cell or a count."""
        plain = {order.action for word in self._plain.values() for order in self._read(word, scene)}
        detailed = any(
            order.action not in plain or order.cell or order.using or order.count for order in orders
        )
        return detailed or (bool(orders) and scene.author not in self._cast.enemies)

    def _wording(self, deed: Deed, clause: Clause) -> Iterator[str]:
        """A clause without its subject, and without the pronouns that only the whole post explains."""
        subject = deed.subject.mark if deed.subject else None
        for mark in clause.marks:
            about_actor = mark.who and (mark.owns or set(mark.who.pool) & set(deed.who.names))
            pronoun = mark.has(Cue.YOU, Cue.YOU_ALL, Cue.HIM, Cue.HER, Cue.THEM)
            if mark is not subject and not about_actor and not pronoun:
                yield self._text[mark.token.start : mark.end]

    def _bears_out(self, orders: list[Order], deeds: list[Deed], scene: Scene) -> bool:
        """Whether the players' reader has found the same move, if perhaps in finer detail."""
        if any(order.action == "cast" and not order.using for order in orders) and not scene.things:
            return False
        hostile = [order for order in orders if _is_hostile(order, scene)]
        if not deeds:
            return (
                not hostile or any(order.using for order in hostile) or scene.author not in self._cast.enemies
            )
        wanted = {name for deed in deeds if deed.aim for name in deed.aim.names}
        if deeds[0].act in BLOWS:
            others = [order for order in orders if order not in hostile and not (order.cell or order.using)]
            # «Стрела летит в Машу» is no leap of the archer's.
            approached = wanted - {EVERYONE} if deeds[0].subject else set()
            aimless = all(
                scene.actions[order.action].aim == "none" or order.target in approached for order in others
            )
            return bool(hostile) and {order.target for order in hostile} - {None} == wanted and aimless
        if deeds[0].act == Act.IDLE:
            return any(order.cell for order in orders)
        aimed = {order.target for order in orders} - {None, scene.author}
        return not hostile and (aimed == wanted or any(order.cell for order in orders))

    def _plain_orders(self, deed: Deed, scene: Scene) -> list[Order]:
        if deed.act == Act.IDLE:
            return [Order(action=PASS)]
        act = Act.ATTACK if deed.act == Act.THREATEN else deed.act
        orders = self._read(self._plain[act], scene) or (
            self._read(self._plain[Act.ATTACK], scene) if act in BLOWS else []
        )
        if not orders or scene.actions[orders[0].action].aim == "none":
            return orders
        if act not in BLOWS and (
            cell := next((mark.cell for clause in deed.clauses for mark in clause.marks if mark.cell), None)
        ):
            return [orders[0].model_copy(update={"cell": cell})]
        targets = deed.aim.names if deed.aim and deed.aim.names else [orders[0].target]
        return [orders[0].model_copy(update={"target": target}) for target in targets]

    def _read(self, text: str, scene: Scene) -> list[Order]:
        """Twins are read once. The scene has no action for leftover words, as a story is full of them."""
        key = text, tuple(scene.actions), tuple(scene.things)
        if key not in self._readings:
            actions = {name: action for name, action in scene.actions.items() if not action.free_text}
            orders = self._reader(text, replace(scene, actions=actions))
            self._readings[key] = [
                order.model_copy(update={"target": None}) if order.target == scene.author else order
                for order in orders
            ]
        return [
            order.model_copy(update={"target": scene.author})
            if order.target is None
            and scene.actions[order.action].unaimed != "allow"
            and scene.actions[order.action].aim == "friend"
            else order
            for order in self._readings[key]
        ]


def _is_hostile(order: Order, scene: Scene) -> bool:
    action = scene.actions[order.action]
    foes = {figure.name for figure in scene.figures if figure.foe}
    return action.aim == "foe" or (not action.takes_cell and order.target in foes)


def _aimed(order: Order, target: str, scene: Scene) -> Order:
    lacks = not (order.target or order.cell) and scene.actions[order.action].aim in ("foe", "anyone")
    return order.model_copy(update={"target": target}) if lacks else order
