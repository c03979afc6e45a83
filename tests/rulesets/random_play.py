"""A table that plays at random. It knows only the ruleset interface, so it plays a new system unchanged."""

import random
import re
from dataclasses import dataclass
from typing import Literal, get_args, get_origin

from bot.chat.commands.arguments import split_settings
from bot.packs.starter import starter_pack
from bot.render.texts import texts_for
from bot.words import words_for
from engine import undo, views
from engine.command import Command
from engine.commands import bags, bookkeeping, declaring, effects, fighting, memory, pacing, packs, seats
from engine.game import Member, UnreadPost
from engine.keys import keys_of
from engine.kit.bags.state import Lot
from engine.model import Refusal
from engine.orders import EVERYONE, EXITS, USE, Order, Question
from engine.referee import new_game, play
from engine.rulesets import ruleset_of
from engine.turn import Context

GM = 1
PLAYERS = {2: "Маша", 3: "Артём", 4: "Ян <u>&", 5: "Ann Lee"}
ENEMIES = ("Гоблин", "Старая ведьма", "Ogre")
# A hidden enemy of this name has HP that no other figure comes near, so a leak is easy to spot.
LURKER = "Затаившийся"
LURKERS_HP = range(8200, 8800)
CELLS = [f"{column}{row}" for column in "ABCDEFGH" for row in range(1, 8)]
EFFECTS = {
    "яд <u>&": {"rounds": "2", "hp": "-d2"},
    "оглушение": {"rounds": "1", "skip": "yes"},
    "бодрость": {"rounds": "3", "hp": "+1", "max_hp": "2"},
    "метка": {},
}
THINGS = {
    "зелье": {"heals": "d4", "lifts": "яд <u>&"},
    "граната <u>&": {"deals": "d3", "radius": "1"},
    "дротик": {"deals": "1", "targets": "2", "rounds": "2", "hp": "-1"},
    "эликсир": {"aim": "self", "rounds": "2", "max_hp": "3"},
}
TRICKS = {"Рёв": {"targets": "all", "rounds": "1", "skip": "yes"}, "Молитва": {"heals": "2", "radius": "2"}}
# These are set by moves of their own.
_NOT_AT_RANDOM = ("hp", "max_hp", "hidden", "side", "reserve", "language", "reminder")


@dataclass(frozen=True)
class Attempt:
    command: Command
    by: int | None = GM
    private: bool = False
    wait: int = 1  # seconds before it

    def __str__(self):
        fields = str(self.command.model_dump(exclude_defaults=True))[:250]
        return f"{self.by}{' in private' * self.private}: {self.command.kind} {fields}"


def speaking_for(character, make, *, private=False, **fields):
    return Attempt(make(actor=character.name, **fields), character.owner or GM, private)


def pressing(character, offer, *, afresh, private):
    return speaking_for(
        character, declaring.Declare, orders=offer.orders, manner="button", adds=not afresh, private=private
    )


class RandomTable:
    def __init__(self, system, seed, opening=()):
        """`opening` has the GM's commands that come before each fight."""
        self.random = random.Random(f"{system} {seed}")
        self.ruleset, self.opening = ruleset_of(system), opening
        self.game = new_game(system, GM, Member(name="Мастер"), f"secret {seed}").game
        self.now = 1_800_000_000
        self.log = []
        self._steps = []  # for /undo: each step, and where its rolls begin
        self._rolls = []
        self._queue = [Attempt(starter_pack(system, "ru")), *map(self._join, list(PLAYERS)[:3])]

    def outcome_of(self, attempt, game=None):
        """Leaves the table as it is. A Refusal is returned."""
        now = self.now + attempt.wait
        context = Context(attempt.by, now, now, f"secret after {len(self.log)}", attempt.private)
        try:
            return play(game or self.game, attempt.command, context)
        except Refusal as refusal:
            return refusal

    def keep(self, attempt, outcome):
        self.now += attempt.wait
        if isinstance(outcome, Refusal):
            return
        self.game = outcome.game
        if isinstance(attempt.command, undo.Undo):
            self._steps.pop()
        if outcome.step:
            self._steps.append((outcome.step, len(self._rolls), attempt.private))
        self._rolls += outcome.rolls

    def next_attempt(self):
        in_fight = self.game.fight is not None
        moves = {
            self._press: 40 if in_fight else 4,
            self._write: 12 if in_fight else 3,
            self._close: 12 if in_fight else 1,
            self._prepare_fight: 0 if in_fight else 8,
            self._roll: 5 * self.ruleset.rolls_first,
            self._answer: 20 * any(character.question for character in self.game.characters.values()),
            self._write_unclearly: 8 * in_fight,
            self._special: min(16, 3 + len(self.ruleset.specials)),
            self._set: 4,
            self._effect: 4,
            self._supply: 5,
            self._use: 10 * any(sheet.bag or sheet.tricks for sheet in self.game.characters.values()),
            self._recast: 5,
            self._come_or_go: 3,
            self._reinforce: 2,
            self._undo: 3 * bool(self._steps),
            self._manage: 3,
            self._remember: 4,
        }
        while not self._queue:
            if self.game.characters:
                self._queue += self.random.choices(list(moves), list(moves.values()))[0]()
            else:
                self._queue.append(self._join(self.random.choice(list(PLAYERS))))
        self.log.append(self._queue.pop(0))
        return self.log[-1]

    def someone(self):
        """Most often one whom the round waits for."""
        everyone = list(self.game.characters.values())
        likely = self.random.choice([views.awaited(self.game)] * 3 + [self.game.fighters] * 2 + [everyone])
        return self.random.choice(likely or everyone)

    def _chance(self, probability):
        return self.random.random() < probability

    def _press(self):
        character, afresh = self.someone(), self._chance(0.15)
        offers = views.offers(self.game, character, afresh=afresh)
        if not offers:
            return self._roll() if self.ruleset.rolls_first else []
        # By action first, or the many cells to walk to would crowd out the rest.
        action = self.random.choice(sorted({offer.order.action for offer in offers}))
        offer = self.random.choice([offer for offer in offers if offer.order.action == action])
        return [pressing(character, offer, afresh=afresh, private=character.secret or self._chance(0.15))]

    def _write(self):
        """Whatever the post reader might make of a post, allowed or not."""
        character = self.someone()
        if self._chance(0.1):
            return [speaking_for(character, declaring.Withdraw)]
        orders = [self._order(character) for _ in range(self.random.choice([1, 1, 2, 3]))]
        manner, adds = self.random.choice(["prose", "command"]), self._chance(0.2)
        fields = {"orders": orders, "manner": manner, "adds": adds, "post": len(self.log)}
        return [speaking_for(character, declaring.Declare, private=self._chance(0.15), **fields)]

    def _write_unclearly(self):
        character = self.someone()
        if character.owner is None:
            return [
                speaking_for(character, declaring.Declare, orders=[Order(action=self.random.choice(EXITS))])
            ]
        options = [[self._order(character)] for _ in range(self.random.choice([1, 2, 6]))]
        question = Question(reason="choice", options=options, doubts_move=self._chance(0.2))
        unread = declaring.MarkUnread(post=UnreadPost(id=len(self.log), excerpt="пост <u>&"))
        asking = speaking_for(character, declaring.Ask, question=question, private=self._chance(0.15))
        others = [speaking_for(character, make) for make in (declaring.Repeat, declaring.SetQuestionAside)]
        return [self.random.choice([asking, asking, Attempt(unread, character.owner), *others])]

    def _order(self, character):
        scene = views.scene(self.game, character)
        action, grammar = self.random.choice(list(scene.actions.items()))
        order = Order(action=action)
        if scene.things and self._chance(0.3):
            order.using, usual = self.random.choice(list(scene.things.items()))
            if usual in scene.actions and self._chance(0.7):
                order.action, grammar = usual, scene.actions[usual]
        if grammar.takes_cell and self._chance(0.5):
            order.cell = self.random.choice(CELLS)
        elif grammar.aim != "none" and (grammar.unaimed != "allow" or self._chance(0.7)):
            order.target = self.random.choice([*(figure.name for figure in scene.figures), EVERYONE])
        if grammar.counted:
            order.count, order.rest = self.random.choice(
                [(None, False), (None, True), (1, False), (3, False)]
            )
        if grammar.free_text:
            order.text = "рывок <u>&"
        return order

    def _effect(self):
        names, (name, settings) = [self.someone().name], self.random.choice(list(EFFECTS.items()))
        if self._chance(0.2):
            return [Attempt(effects.EndEffect(names=names, effect=self.random.choice([None, name])))]
        if self._chance(0.4):
            sheet = self.game.characters[names[0]]
            numbers = [key for key in keys_of(type(sheet)) if type(getattr(sheet, key)) is int]
            settings = settings | {self.random.choice(numbers): self.random.choice(["-3", "2"])}
        command = effects.LayEffect(names=names, effect=name, settings=settings)
        return [Attempt(command, private=self._chance(0.15))]

    def _supply(self):
        names = [self.someone().name, self.someone().name]
        if self._chance(0.25):
            name, settings = self.random.choice(list(TRICKS.items()))
            return [Attempt(effects.DefineUsable(section="trick", name=name, settings=settings, names=names))]
        name, settings = self.random.choice(list(THINGS.items()))
        describing = [Attempt(effects.DefineUsable(section="thing", name=name, settings=settings))]
        giving = Attempt(bags.ChangeBag(names=names, lots=[Lot(thing=name)]))
        return [*describing * self._chance(0.85), giving]

    def _use(self):
        """Aimed well or badly, alone or beside another order, declared or left as a question."""
        everyone = list(self.game.characters.values())
        character = self.random.choice([sheet for sheet in everyone if sheet.bag or sheet.tricks])
        order = Order(action=USE, using=self.random.choice([*character.bag, *character.tricks]))
        if self._chance(0.2):
            order.cell = self.random.choice(CELLS)
        elif self._chance(0.5):
            order.target = self.random.choice([EVERYONE, *(sheet.name for sheet in everyone)])
        orders = self.random.sample([order, self._order(character)], 2) if self._chance(0.3) else [order]
        if self._chance(0.15):
            return [
                speaking_for(character, declaring.Ask, question=Question(reason="choice", options=[orders]))
            ]
        fields = {"orders": orders, "post": len(self.log), "private": self._chance(0.15)}
        return [speaking_for(character, declaring.Declare, **fields)]

    def _roll(self):
        return [speaking_for(self.someone(), declaring.RollPool, private=self._chance(0.1))]

    def _answer(self):
        character = self.random.choice(
            [character for character in self.game.characters.values() if character.question]
        )
        option = self.random.choice([None, *range(len(character.question.options))])
        fields = {"question": character.question.serial, "option": option, "private": character.secret}
        return [speaking_for(character, declaring.Answer, **fields)]

    def _close(self):
        if self.game.clock.deadline and self._chance(0.3):
            return [Attempt(pacing.Wake(), None, wait=max(1, self.game.clock.deadline - self.now))]
        enemies = [fighter for fighter in self.game.fighters if fighter.owner is None]
        story = {enemy.name: [self._order(enemy)] for enemy in enemies if self._chance(0.3)}
        unclear = [enemy.name for enemy in enemies if self._chance(0.1)]
        star = fighting.CloseRound(
            insisted=self._chance(0.5), story=story, unclear=unclear, post=len(self.log)
        )
        return [Attempt(star)]

    def _prepare_fight(self):
        players = [player.name for player in self.game.players]
        attempts = [Attempt(bookkeeping.SetSheet(names=players, settings={"hp": "max"}))] if players else []
        attempts += [Attempt(command) for command in self.opening]
        enemies = [self._enemy() for _ in range(self.random.choice([0, 0, 1] if self.opening else [1, 1, 2]))]
        names = []
        if self.ruleset.takes_turns:
            everyone = [*players, *(enemy.command.name for enemy in enemies if enemy.command.number == 1)]
            names = self.random.sample(everyone, min(2, len(everyone)))
        terms = self._settings(type(self.game.terms)(), 1) if self._chance(0.3) else {}
        return [*attempts, *enemies, Attempt(fighting.StartFight(names=names, settings=terms))]

    def _enemy(self):
        if self._chance(0.25):
            hp = str(self.random.choice(LURKERS_HP[300:]))
            return Attempt(
                bookkeeping.AddEnemy(name=LURKER, settings={"hp": hp, "hidden": "yes"}), private=True
            )
        name = self.random.choice([*ENEMIES, *self.game.library.get("enemy", {})])
        settings = self._settings(self.ruleset.character_type(name=name), 2)
        if self._chance(0.1):
            settings["side"] = "party"
        command = bookkeeping.AddEnemy(name=name, settings=settings, number=self.random.choice([1, 1, 1, 2]))
        return Attempt(command, private=name == LURKER or self._chance(0.15))

    def _reinforce(self):
        return [
            self._enemy() if self._chance(0.5) else Attempt(fighting.StartFight(names=[self.someone().name]))
        ]

    def _join(self, member):
        name = PLAYERS[member]
        settings = self._settings(self.ruleset.character_type(name=name), 4)
        if self._chance(0.5):
            settings |= self._example("join")[1]
        return Attempt(seats.Join(member=Member(name=name), name=name, settings=settings), member)

    def _come_or_go(self):
        member = self.random.choice(list(PLAYERS))
        own = self.game.played_by(member)
        if own is None or own.status == "dead":
            return [self._join(member)]
        leave, kick = Attempt(seats.Leave(), member), Attempt(seats.Kick(name=self.someone().name))
        return self.random.choice(
            [[leave], [leave, self._join(member)], [kick], [Attempt(seats.GoAway(), member)]]
        )

    def _set(self):
        character = self.someone()
        settings = self._settings(character, 2)
        if self._chance(0.15):
            settings = self._example("set")[1]
        elif self._chance(0.4):
            settings = {"hp": self.random.choice(["0", "1", "-2", "+3", "max"])}
        elif self._chance(0.1) and not character.name.startswith(LURKER):
            settings = self.random.choice([{"hidden": "yes"}, {"hidden": "no"}, {"side": "enemy"}])
        return [
            Attempt(
                bookkeeping.SetSheet(names=[character.name], settings=settings), private=self._chance(0.2)
            )
        ]

    def _recast(self):
        """A new name, a new player, or a fight within the party."""
        character, member = self.someone(), self.random.choice(list(PLAYERS))
        if self.game.fight is None and self._chance(0.4):
            return [Attempt(fighting.StartFight(names=[character.name], rivals=[self.someone().name]))]
        names = (
            [f"{LURKER} в тени"] if character.name.startswith(LURKER) else [*ENEMIES, "Хромой <u>&", "Маша"]
        )
        settings = self.random.choice(
            [
                {"name": self.random.choice(names)},
                {"short": "Кроха <u>&"},
                {"player": "no"},
                {"player": str(member)},
            ]
        )
        command = bookkeeping.SetSheet(
            names=[character.name], settings=settings, member=Member(name=PLAYERS[member])
        )
        return [Attempt(command, private=self._chance(0.2))]

    def _undo(self):
        step, first_roll, secret = self._steps[-1]
        return [Attempt(undo.Undo(step=step, rolls=self._rolls[first_roll:], secret=secret))]

    def _manage(self):
        commands = [
            bookkeeping.SetRules(settings=self._settings(self.game.rules, 2)),
            bookkeeping.SetSheet(settings=self._settings(self.game, 1)),
            bookkeeping.GiveXp(amount=self.random.choice([10, 150, -20])),
            pacing.Resume() if self.game.clock.paused else pacing.Pause(),
            fighting.EndFight() if self.game.fight else fighting.DecideSpoils(give=True),
            *(shortcut.command for shortcut in self.ruleset.shortcuts(self.game)[:2]),
        ]
        return [Attempt(self.random.choice(commands))]

    def _remember(self):
        name, text = self.random.choice(["Тревога", "Прилив <u>&"]), f"слух <u>& {self.random.randrange(3)}"
        commands = [
            memory.SetClock(name=name, limit=self.random.choice([0, 2, 6])),
            memory.SetClock(name=name, limit=6),
            memory.SetClock(name=name, change=self.random.choice([-1, 1, 4])),
            memory.SetClock(name=name, secret=self._chance(0.5)),
            memory.RemoveClock(name=name),
            memory.BeginChapter(title=text),
            memory.TableNote(text=text, add=self._chance(0.7)),
            packs.LoadPack(pack=packs.Pack(library={"hero": {"Ann Lee": self._example("join")[1]}})),
        ]
        return [Attempt(self.random.choice(commands), private=self._chance(0.4))]

    def _special(self):
        if not self.ruleset.specials:
            return []
        name, special = self.random.choice(list(self.ruleset.specials.items()))
        subjects = [self.someone().name for _ in range(special.most_subjects) if self._chance(0.8)]
        words, settings = self._example(name)
        # The example's own characters give way to this table's.
        words = words[len(subjects) :]
        if entries := self._chance(0.4) and list(self.game.library.get(name, ())):
            words = self.random.choice(entries).split()
        elif self._chance(0.15):
            words = self.random.sample([*words, "Диковина <u>&", "3", self.random.choice(CELLS)], 2)
        if name in self.ruleset.catalogue and self._chance(0.3):
            settings = settings | self._settings(self.ruleset.catalogue[name](name="blank"), 2)
        vocabulary, section = words_for("ru", self.game.system), f"values.{special.words_from or name}"
        meanings = [vocabulary.meaning(section, word.strip(",:")) or word for word in words]
        command = special(subjects=subjects, text=" ".join(words), words=meanings, settings=settings)
        by = GM if special.gm_only else self.random.choice([GM, *self.game.members])
        return [Attempt(command, by, self._chance(0.1))]

    def _example(self, command):
        """The words and settings of an example from the command's help."""
        texts = texts_for("ru", self.game.system)
        examples = re.findall(r"<code>/\w+ ([^<]*)", texts.say(f"usage-{command}"))
        head, settings = split_settings(texts.words, self.random.choice(examples or [""]))
        return head.split(), settings

    def _settings(self, model, most):
        """Values near the model's own for a few of its keys: numbers, switches and listed values."""
        values = {}
        for key, mark in keys_of(type(model)).items():
            annotation, present = type(model).model_fields[key].annotation, getattr(model, key)
            if annotation is bool:
                values[key] = ["yes", "no"]
            elif annotation is int:
                near = range(max(mark.low, present - 4), min(mark.high, present + 6) + 1)
                values[key] = [str(number) for number in near if number >= 0] or [str(mark.low)]
            elif get_origin(annotation) is Literal:
                values[key] = get_args(annotation)
        keys = [key for key in values if key not in _NOT_AT_RANDOM]
        return {
            key: self.random.choice(values[key]) for key in self.random.sample(keys, min(most, len(keys)))
        }
