"""The posts.toml files as data. docs/vocabulary.md describes their format."""

import re
import tomllib
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files

from pydantic import Field

from engine.model import Model


class Role(StrEnum):
    """What a word does in a sentence: the lists under [grammar]."""

    UNITS = auto()  # what a number counts: «успеха»
    DAMAGE = auto()  # the unit of a named move
    TIMES = auto()  # «раза»
    TIMES_SIGNS = auto()  # the x of «x2»
    ALL = auto()
    REST = auto()
    LAST = auto()  # one more success: «последний»
    EVERYONE = auto()
    EACH = auto()
    EVENLY = auto()
    SPENDS = auto()  # verbs that take a count: «трачу»
    GOES = auto()  # verbs whose subject is a count: «уходит»
    REPORTS = auto()  # a number beside these tells of the dice: «выпало»
    BACK = auto()  # ties a count to the action before: «на это»
    USES = auto()  # verbs that make a deed of a noun: «делаю выпад»
    INTENDS = auto()  # verbs that make a deed of an infinitive: «пытаюсь»
    WISHED = auto()  # …but these only with «бы»: «хотел»
    WOULD = auto()
    MODALS = auto()  # an infinitive beside these is only talk: «надо»
    NEGATIONS = auto()
    RETRACTIONS = auto()  # take back all that went before
    AMENDMENTS = auto()  # take back the last order
    CONDITIONS = auto()
    CHOICES = auto()
    ADDITIONS = auto()
    AGAIN = auto()
    JOINERS = auto()
    CONTRASTS = auto()  # start a main clause
    SUBORDINATORS = auto()
    PURPOSES = auto()
    QUESTIONS = auto()
    TIMES_PAST = auto()  # make a past tense a true past: «уже»
    TIMES_OTHER = auto()  # any time but this round
    NOW = auto()
    RECALLS = auto()
    THINKS = auto()  # the tag after a thought
    SAYS = auto()  # verbs before reported words: «учили»
    OFFTOPIC = auto()  # life outside the game
    I = auto()  # noqa: E741
    ME = auto()
    SELF = auto()
    OWN = auto()
    MY = auto()
    WE = auto()  # what authors call their own character
    CREW = auto()  # subjects of a shared action
    HE = auto()
    SHE = auto()
    HIM = auto()
    HER = auto()
    THEM = auto()
    YOU = auto()
    OTHERS = auto()  # pronouns that are never the author
    SOMEONE = auto()  # a target left open
    WEAKEST = auto()  # a target by its state: «подранок»
    STRONGEST = auto()
    NEAREST = auto()
    FARTHEST = auto()
    OFFENDER = auto()  # whoever wounded the author: «обидчик»
    SAME = auto()  # the last round's target: «туда же»
    REPEATS = auto()  # the last round's move: «то же самое»
    RELATIVES = auto()  # open a clause that says who is meant: «того, кто…»
    ROLLS = auto()  # verbs that ask for the dice for a deed: «бросаю на…»
    FLOORS = auto()  # …and what a thing is merely thrown on: «на пол»
    FOES = auto()
    FRIENDS = auto()
    COMPANY = auto()  # taking someone along
    TOWARDS = auto()  # prepositions before a target
    BESIDE = auto()  # prepositions before a bystander
    TOOLS = auto()  # …of which these may lead a mere weapon: «из лука»
    LEADS_TO = auto()  # …and these an action or a goal: «к атаке»
    AGAINST = auto()  # …and these a foe
    PAIRS = auto()  # …and these a second target: «Машу с Корагом»
    OUT_OF = auto()  # «два из трёх»
    PRICE = auto()  # …and these a count: «за успех»
    APIECE = auto()  # «по одному»
    BUYS = auto()  # lead from a count to a deed
    OTHERWISE = auto()  # conditions that lead their consequence
    TAGS = auto()  # make a question of a statement: «…, ок?»
    NO = auto()  # a retraction when it stands by itself
    ON_TOP = auto()  # additions wherever they stand: «вдобавок»
    ORDERS = auto()  # verbs of command
    PRAISE = auto()  # make a remark of a noun: «отличный удар»
    BEHALF = auto()  # prepositions before the friend who is helped: «за Корага»
    GESTURES = auto()  # verbs that do a foe no harm: «разглядываю гоблина»
    URGES = auto()  # a call to others: «давайте», «пусть»
    AGAINST_HARM = auto()  # leads what a defence is against: «от»
    BLOWS = auto()  # a number of these is a count: «две стрелы»
    MEASURES = auto()  # …and a number of these never is: «два шага»
    BOTH = auto()  # two targets, not a count: «обоих»
    HALF = auto()  # of the successes
    UNSPENT = auto()  # a count beside these buys nothing: «в реакцию», «сгорает»
    LATER = auto()  # what stands beside these is put off: «на потом»
    MAIN = auto()  # name a ship's main guns outright, as «огонь» does not
    WEAPONS = auto()
    BODY = auto()
    FILLERS = auto()


PREPOSITIONS = frozenset([Role.TOWARDS, Role.BESIDE])


class Words(Model):
    words: list[str] = []
    aimed: list[str] = []
    roots: list[str] = []
    terse: list[str] = []
    on_self: list[str] = Field([], alias="self")
    false_friends: list[str] = Field([], alias="not")
    objects: list[str] = []
    hints: list[str] = []
    peaceful: bool = False
    kind_of: str | None = None  # a wider common verb


class ActionWords(Words):
    takes: list[str] = []  # common verbs
    default: bool = False
    alone: bool = False
    shared: bool = False
    prepares: str | None = None


class UsingWords(Model):
    action: str | None = None
    words: list[str] = []


class ModifierWords(Model):
    words: list[str]
    turns: dict[str, str]
    asks: bool = True  # which action is meant, when it stands alone


class Vocabulary(Model):
    lists: dict[str, str] = {}
    verbs: dict[str, Words] = {}
    actions: dict[str, ActionWords] = {}
    topics: dict[str, list[str]] = {}
    using: dict[str, UsingWords] = {}
    modifiers: dict[str, ModifierWords] = {}
    grammar: dict[Role, list[str]] = {}
    cell_letters: dict[str, str] = {}
    numbers: dict[int, list[str]] = {}
    repeats: dict[int, list[str]] = {}
    endings: dict[str, list[str]] = {}
    slips: dict[str, str] = {}
    letters: dict[str, str] = {}
    prefixes: list[str] = []
    asides: list[str] = []
    labels: list[str] = []

    def expand(self, phrase: str) -> str:
        return re.sub(r"\$(\w+)", lambda found: self.lists[found[1]], phrase)


@cache
def languages() -> tuple[str, ...]:
    return tuple(
        sorted(folder.name for folder in files("locales").iterdir() if (folder / "posts.toml").is_file())
    )


def systems() -> set[str]:
    folders = (folder for language in languages() for folder in (files("locales") / language).iterdir())
    return {folder.name for folder in folders if (folder / "posts.toml").is_file()}


def vocabularies(system: str) -> list[Vocabulary]:
    """The system's words and then the common ones, in every language: players mix them."""
    folders = [files("locales") / language for language in languages()]
    paths = [folder / system / "posts.toml" for folder in folders]
    paths += [folder / name for folder in folders for name in ("posts.toml", "verbs.toml", "reading.toml")]
    found = [Vocabulary(**tomllib.loads(path.read_text("utf-8"))) for path in paths if path.is_file()]
    lists = {name: words for vocabulary in reversed(found) for name, words in vocabulary.lists.items()}
    return [vocabulary.model_copy(update={"lists": lists}) for vocabulary in found]
