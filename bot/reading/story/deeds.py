"""One thing that an enemy is told to do, and the state of the walk that finds it."""

from dataclasses import dataclass, field

from bot.reading.story.cast import Names
from bot.reading.story.clauses import Clause
from bot.reading.story.memory import Memory, Referent, Seen
from bot.reading.story.subjects import Kind, Subject
from bot.reading.story.targets import Aim
from bot.reading.story.words import QUIET, Act


@dataclass(eq=False)
class Deed:
    act: Act
    who: Referent
    clauses: list[Clause]
    aim: Aim | None = None
    sure: bool = True  # of the act
    negated: bool = False
    implied: bool = False  # the clause names a weapon or a victim, and no enemy
    subject: Subject | None = None

    @property
    def start(self) -> int:
        return self.clauses[0].marks[0].token.start

    @property
    def sentence(self) -> int:
        return self.clauses[0].sentence

    @property
    def targets(self) -> Names:
        return self.aim.names if self.aim else ()

    @property
    def cell(self) -> str | None:
        return next(filter(None, (clause.cell for clause in self.clauses)), None)

    @property
    def is_plain(self) -> bool:
        return self.sure and (self.aim is None or self.aim.sure)


@dataclass(frozen=True)
class Step:
    """What the walk made of a clause."""

    clause: Clause
    kind: Kind | None  # of its subject
    doers: Names
    happens: bool
    aim: Aim | None
    by_heroes: bool  # its sentence tells what they do
    met: list[Seen]  # whom it speaks of
    moves: list[Deed]
    addressee: str | None  # named in this sentence or the one before

    @property
    def is_unknown(self) -> bool:
        return self.clause.finite is not None and not self.clause.tells(*QUIET)


@dataclass
class Sentence:
    """What one clause hands to the next."""

    subject: Subject | None = None
    main: Subject | None = None  # that of the main clause, which a subordinate one only interrupts
    main_waits: bool = False  # it has had no verb yet
    recalls: bool = False  # what its subordinate clauses tell is remembered
    waiting: bool = False  # the subject has had no verb yet
    deed: Deed | None = None  # the subject's last
    elsewhen: bool = False
    unreal: bool = False
    supposes: bool = False  # some clause of it was unreal
    by_heroes: bool = False  # the last who struck in it was a hero
    follows: bool = False  # «туда же»: its blows go where the last one went
    leading: list[Clause] = field(default_factory=list)  # gerunds that stand before their subject


@dataclass
class Walk:
    memory: Memory
    deeds: list[Deed] = field(default_factory=list)
    addresses: bool = False  # it says «ты» to someone
    in_present: bool = False  # the post is, so what it tells in the past is over
    steps: list[Step] = field(default_factory=list)
    passed: list[Step] = field(default_factory=list)  # those in which no move was found
    now: Sentence = field(default_factory=Sentence)
    last_subject: Subject | None = None  # of an earlier sentence

    def last_move(self, *, other_than: Names = ()) -> Deed | None:
        moves = (deed for deed in reversed(self.deeds) if deed.act not in QUIET)
        return next((deed for deed in moves if deed.who.names != other_than), None)
