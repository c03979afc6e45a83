"""Which mentions of a thing or a named move tell of its use, and how surely."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from bot.reading.lexicon.morphology import analyse
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.syntax.clauses import Clause, Doer, is_mechanical
from bot.reading.syntax.parsing import Post
from bot.reading.text.passages import Zone
from bot.reading.text.tokens import Token, tokenize
from bot.reading.uses import words
from bot.reading.uses.words import Named, kind_of, named_in

# A thing that is taken out in one clause may be thrown this many clauses later.
_FARTHEST_VERB = 5
_MOST_MENTIONS = 20  # each is judged against the whole post


class Certainty(IntEnum):
    MENTIONED = 0  # worth a question only if the post declares nothing else
    DOUBTFUL = 1
    SURE = 2


@dataclass(frozen=True)
class Found:
    named: Named
    clauses: list[Clause]  # from the one that names it to the one that uses it
    verb: str | None  # one of `words.VERBS`
    certainty: Certainty
    count: int | None = None


def uses_in(post: Post, language: str, *, by_anyone: bool = False) -> list[Found]:
    """The surest mention of each thing. With `by_anyone` the caller decides who uses it."""
    tokens = tokenize(post.passages.spoken)
    mentions = list(named_in(tokens, post.context.scene.usables, language))[-_MOST_MENTIONS:]
    finder = _Finder(post, tokens, mentions, by_anyone)
    found = sorted(filter(None, map(finder.use_of, mentions)), key=lambda use: use.certainty)
    if any(not use.named.vague and use.certainty > Certainty.MENTIONED for use in found):
        found = [use for use in found if not use.named.vague]
    return found if by_anyone else list({use.named.usables: use for use in found}.values())


def span_of(clause: Clause) -> range:
    return range(min(mark.start for mark in clause.marks), max(mark.end for mark in clause.marks))


@dataclass(frozen=True)
class _Finder:
    post: Post
    tokens: list[Token]
    mentions: list[Named]
    by_anyone: bool

    def use_of(self, named: Named) -> Found | None:
        clauses = [clause for clause in self.post.clauses if clause.marks]
        clause = next((clause for clause in clauses if named.tokens[0].start in span_of(clause)), None)
        if clause is None or not self._is_read(clause):
            return None
        if clause.sentence.zone == Zone.SPEECH:
            shouted = named.whole and not named.usables[0].is_thing and self._is_bare(named, clause)
            return Found(named, [clause], None, Certainty.MENTIONED) if shouted else None
        if (verb := self._verb_in(clause)) and self._is_object(named, clause):
            return self._by_verb(named, [clause], verb)
        later = [
            other for other in clauses[clauses.index(clause) + 1 :] if other.sentence.zone != Zone.SPEECH
        ]
        for count, other in enumerate(later[:_FARTHEST_VERB] if named.usables[0].is_thing else (), 1):
            if any(again.tokens[0].start in span_of(other) and not again.vague for again in self.mentions):
                break
            if (verb := self._verb_in(other)) and not self._has_own_object(other):
                return self._by_verb(named, [clause, *later[:count]], verb)
        certainty = self._without_verb(named, clause)
        return None if certainty is None else Found(named, [clause], None, certainty)

    def _is_read(self, clause: Clause) -> bool:
        return self.post.context.scene.prose or clause.sentence.zone == Zone.MECHANICS

    def _words(self, clause: Clause) -> Iterator[Token]:
        """But for names: «Машу» is no form of «махать»."""
        span, names = span_of(clause), {mark.token for mark in clause.marks if mark.kind == "name"}
        return (
            token
            for token in self.tokens
            if token.start in span and token.kind == "word" and token not in names
        )

    def _verb_in(self, clause: Clause) -> Token | None:
        verbs = (token for token in self._words(clause) if kind_of(token) in words.VERBS)
        return next(
            (verb for verb in verbs if not analyse(verb.text).is_likely("PRTF", "PRTS", "NOUN")), None
        )

    def _preposition(self, noun: Token) -> Token | None:
        before = reversed(self.tokens[: self.tokens.index(noun)])
        lead = next((token for token in before if not analyse(token.text).is_likely("ADJF", "PRTF")), None)
        return lead if lead and analyse(lead.text).is_likely("PREP") else None

    def _is_object(self, named: Named, clause: Clause) -> bool:
        """Not so in «бросаю взгляд на гранату»; but «склянку с зельем» is the potion."""
        held_in = any(kind_of(token) == words.VESSELS for token in self._words(clause))
        return self._preposition(named.tokens[0]) is None or held_in

    def _has_own_object(self, clause: Clause) -> bool:
        """«бросаю взгляд» is not about the grenade of the clause before."""
        nouns = (token for token in self._words(clause) if analyse(token.text).is_likely("NOUN"))
        return any(
            analyse(noun.text).can_be("NOUN", "inan", "accs") and not self._preposition(noun)
            for noun in nouns
            if kind_of(noun) not in (words.VESSELS, words.PARTS)
        )

    def _is_denied(self, named: Named, clause: Clause) -> bool:
        """It is negated, supposed, wished or asked of another."""
        negations = (token for token in self._words(clause) if Role.NEGATIONS in self._roles(token))
        verb, explicit = clause.verb, self.post.context.explicit
        talk = clause.has(Role.WOULD, Role.WISHED, Role.MODALS) and not clause.has(Role.INTENDS)
        urged = verb is not None and verb.form == Form.SECOND and not explicit
        denied = any(self._denies(negation, named) for negation in negations)
        return not clause.live or denied or urged or (talk and not explicit)

    def _roles(self, token: Token) -> frozenset[Role]:
        return self.post.context.lexicon.term(token.text).roles

    def _denies(self, negation: Token, named: Named) -> bool:
        """«Не глядя кидаю гранату» and «без раздумий пью» deny nothing."""
        following = self.tokens[self.tokens.index(negation) + 1 :][:1]
        if not following or following[0] in named.tokens or kind_of(following[0]) in words.VERBS:
            return True
        return not analyse(following[0].text).is_likely("GRND", "NOUN", "ADVB", "PREP", "ADJF", "PRCL")

    def _is_authors(self, clause: Clause) -> bool:
        return self.by_anyone or clause.doer in (Doer.AUTHOR, Doer.LIKELY_AUTHOR)

    def _by_verb(self, named: Named, clauses: list[Clause], verb: Token) -> Found | None:
        clause, word, kind = clauses[-1], analyse(verb.text), kind_of(verb)
        if self._is_denied(named, clause) or not (self._is_authors(clause) and self._is_read(clause)):
            return None
        usable, context = named.usables[0], self.post.context
        if kind == words.CONSUMES and usable.aim == "foe" and not context.explicit:
            return None
        governor = clause.verb if word.is_likely("INFN") else None
        only_meant = clause.purpose or (governor is not None and not clause.has(Role.INTENDS))
        retold = word.is_likely("past", "GRND") and any(
            order.using == usable.name for order in context.scene.last_orders
        )
        # To hand a thing over is not yet to use it.
        handed = kind == words.THROWS and usable.aim != "foe" and not usable.has_area and usable.is_thing
        aimless = usable.aim is not None or not any(mark.names for mark in clause.marks)
        doubtful = named.vague or (
            not context.explicit and (only_meant or retold or (handed and aimless and usable.held))
        )
        counts = (mark for mark in clauses[0].marks if mark.count and mark.end + 1 == named.tokens[0].start)
        count = next((mark.count.value for mark in counts if mark.count), None)
        return Found(named, clauses, kind, Certainty.DOUBTFUL if doubtful else Certainty.SURE, count)

    def _without_verb(self, named: Named, clause: Clause) -> Certainty | None:
        usable, context = named.usables[0], self.post.context
        if named.vague or self._is_denied(named, clause):
            return None
        if lead := self._preposition(named.tokens[0]):
            # «идёт на таран», «впадаю в ярость»
            entered = Role.TOWARDS in self._roles(lead) and analyse(named.tokens[-1].text).can_be("accs")
            is_move = not usable.is_thing and named.whole and self._is_authors(clause)
            return Certainty.DOUBTFUL if entered and is_move else None
        if usable.aim == "foe" and usable.is_thing and self._flies(named, clause):
            return Certainty.SURE if usable.held and not self.by_anyone else None
        if self._is_bare(named, clause) and (context.explicit or usable.aim):
            in_line = clause.sentence.zone == Zone.MECHANICS or len(self.post.story) == 1 or self.by_anyone
            whole_sentence = all(other is clause or other.terse for other in clause.sentence.clauses)
            return Certainty.SURE if context.explicit or (in_line and whole_sentence) else Certainty.MENTIONED
        if usable.aim is None or not usable.held:
            return None
        is_subject = clause.subject is not None and clause.subject.token in named.tokens
        if not self._is_authors(clause) and (usable.is_thing or not is_subject):
            return None
        if (usable.is_thing and (is_subject or not clause.verb or clause.has(Role.REPORTS))) or not (
            usable.is_thing or named.whole
        ):
            return Certainty.SURE if context.explicit else None
        handled = any(kind_of(token) == words.HANDLES for token in self._words(clause))
        is_means = any(analyse(token.text).is_likely("ablt") for token in named.tokens)
        performed = not usable.is_thing and (self.by_anyone or not is_subject)
        sure = not handled and (context.explicit or performed or (is_means and clause.verb is not None))
        is_object = not (handled or is_subject) and analyse(named.tokens[0].text).can_be("accs")
        return Certainty.SURE if sure else Certainty.DOUBTFUL if is_object else Certainty.MENTIONED

    def _flies(self, named: Named, clause: Clause) -> bool:
        """«граната летит в шамана», unless it is «граната Артёма»."""
        aims = [mark for mark in clause.marks if mark.kind in ("name", "cell")]
        goes = any(Role.GOES in self._roles(token) for token in self._words(clause))
        is_subject = goes and analyse(named.tokens[0].text).can_be("nomn")
        foes = (self.post.context.figures[mark.names[0]].foe for mark in aims if mark.kind == "name")
        return is_subject and bool(aims) and all(mark.preposition for mark in aims) and all(foes)

    def _is_bare(self, named: Named, clause: Clause) -> bool:
        """«граната в орков», «зелье — Маше»"""
        span = range(named.tokens[0].start, named.tokens[-1].end)
        others = [mark for mark in clause.marks if mark.token.start not in span]
        acts = any(mark.kind == "action" and mark.start not in span for mark in clause.marks)
        has_verb = any(mark.form in VERBS and not mark.has(Role.GOES) for mark in others)
        return not (acts or has_verb) and all(map(is_mechanical, others))
