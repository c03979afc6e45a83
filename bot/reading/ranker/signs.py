"""What the ranker sees of a head: its word, its clause, the vetoes against it, and the post around it."""

from collections import Counter
from collections.abc import Iterable, Sequence

from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.heads import Head, is_handled
from bot.reading.orders.mentions import is_stranger
from bot.reading.orders.vetoes import FINAL
from bot.reading.ranker.gist import IN_CHARACTER, MOVE, Gist, part_of, scope_of
from bot.reading.ranker.models import Features
from bot.reading.syntax.clauses import Clause, Sentence
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.syntax.subjects import is_tool


def flags(prefix: str, names: Iterable[object]) -> Features:
    return {f"{prefix} {name}": 1 for name in names}


def head_features(vetoes: dict[Head, list[str]], gist: Gist, post: Post) -> dict[Head, Features]:
    context = post.context
    plain = [head for head in vetoes if not vetoes[head]]
    of_post = post_features(post, gist) | {"plain heads": len(plain)}
    of_sentence = {
        sentence: _sentence_features(sentence, post) for sentence in {head.clause.sentence for head in vetoes}
    }
    of_clause = {clause: _clause_features(clause, post) for clause in {head.clause for head in vetoes}}
    alike = Counter(head.action for head in vetoes)
    beside = Counter((head.action, head.clause.sentence) for head in vetoes)
    features = {}
    for head, against in vetoes.items():
        if not FINAL.isdisjoint(against):
            continue
        family, sentence = context.family(head.action), head.clause.sentence
        rivals = [other for other in plain if other.action != head.action]
        features[head] = {
            **of_post,
            **of_sentence[sentence],
            **of_clause[head.clause],
            **_word_features(head),
            **family_features(head.action, gist, post),
            **flags("veto", against),
            "vetoes": len(against),
            "sentence gist": gist.sentences[sentence].get(family, 0),
            "sentence gist of a move": gist.sentences[sentence][MOVE],
            "heads alike": alike[head.action],
            "heads alike in sentence": beside[head.action, sentence],
            "rivals before": sum(other.mark.start < head.mark.start for other in rivals),
            "rivals after": sum(other.mark.start > head.mark.start for other in rivals),
            "rivals in clause": sum(other.clause is head.clause for other in rivals),
            "rivals in sentence": sum(other.clause.sentence is sentence for other in rivals),
        }
    return features


def post_features(post: Post, gist: Gist) -> Features:
    return {
        "length": len(post.passages.text),
        "sentences": len(post.story),
        "first person": post.first_person,
        "asks": sum(sentence.question for sentence in post.story),
        "fighting": post.context.scene.fighting,
        "table talk": sum("table" in mark.hints for sentence in post.story for mark in sentence.marks),
        "gist of a move": gist.chances[MOVE],
        "speech": len(post.sentences) - len(post.story),
        "gist in character": gist.chances[IN_CHARACTER],
    }


def family_features(action: str, gist: Gist, post: Post) -> Features:
    context = post.context
    family = context.family(action)
    others = {context.family(other) for other in context.scene.actions} - {family}
    chance = gist.chances.get(family, -1)
    return {
        f"family {family}": 1,
        f"aim {context.actions[action].aim}": 1,
        "shared": action in context.lexicon.shared,
        "named manoeuvre": action in context.lexicon.action_kinds,
        "gist": chance,
        "gist lead": chance - max((gist.chances.get(other, 0) for other in others), default=0),
    }


def _word_features(head: Head) -> Features:
    mark, context = head.mark, head.context
    hinted = [
        word
        for word in head.clause.sentence.marks
        if any(head.action in context.hinted(hint) for hint in word.hints)
    ]
    return {
        f"strength {head.strength}": 1,
        f"form {mark.form.name}": 1,
        f"kind {mark.kind}": 1,
        f"verb {head.verb}": 1,
        **flags("word", mark.hints),
        **flags("word", mark.roles & _WORD_ROLES),
        **flags(
            "word", (tag for tag in ("perf", "tran", "futr", "plur", "ablt") if mark.word.is_likely(tag))
        ),
        "phrase": mark.phrase,
        "unknown word": not mark.word.known,
        "is subject": mark is head.clause.subject,
        "after preposition": mark.preposition is not None,
        "named": head.named,
        "counted": head.counted,
        "targets": len(head.targets),
        "hints in sentence": len(hinted),
        "hints in clause": sum(word in head.clause.marks for word in hinted),
    }


def _clause_features(clause: Clause, post: Post) -> Features:
    verb, subject = clause.verb, clause.subject
    feminine = post.context.is_feminine(post.context.scene.author)
    gendered = verb is not None and verb.form == Form.PAST and verb.word.is_likely("masc", "femn")
    return {
        f"doer {clause.doer.name}": 1,
        f"mood {clause.mood}": 1,
        f"clause verb {verb and verb.form.name}": 1,
        f"subject {subject and _kind_of_subject(subject)}": 1,
        f"agent {clause.agent and _kind_of_subject(clause.agent)}": 1,
        "owned subject": bool(
            subject and (before := clause.before_mark(subject)) and before.has(Role.HIM, Role.HER)
        ),
        **flags("clause", _contents(clause.marks, clause, post)),
        **flags("opener", clause.opener.roles if clause.opener else ()),
        "purpose": clause.purpose,
        "terse clause": clause.terse,
        "clause length": len(clause.marks),
        "clauses before": clause.place,
        "clauses after": len(clause.sentence.clauses) - clause.place - 1,
        "other gender": bool(
            gendered and verb and feminine is not None and verb.word.is_likely("femn") != feminine
        ),
    }


def _sentence_features(sentence: Sentence, post: Post) -> Features:
    contents = (item for clause in sentence.clauses for item in _contents(clause.marks, clause, post))
    later = post.sentences[sentence.number + 1 :]
    return {
        **flags("sentence", contents),
        f"zone {sentence.zone.name}": 1,
        "question": sentence.question,
        "sentences after": len(later),
        "place": sentence.start / len(post.passages.text),
        "next turns": any(part.clauses[0].opens_with(Role.CONTRASTS, Role.RETRACTIONS) for part in later[:1]),
        "conditional": Role.CONDITIONS in sentence.roles,
    }


def _kind_of_subject(subject: Mark) -> str:
    if subject.kind == "name":
        return f"name {min(subject.closeness, 2)}"
    role = next((role for role in _SUBJECT_ROLES if subject.has(role)), None)
    return role or ("tool" if is_tool(subject) else "creature" if subject.word.is_likely("anim") else "thing")


def _contents(marks: Sequence[Mark], clause: Clause, post: Post) -> Iterable[str]:
    for mark in marks:
        yield from mark.hints
        yield from mark.roles & _TELLING_ROLES
        if mark.kind == "name":
            yield part_of(mark, clause, post.context)
        elif mark.kind in ("count", "cell", "thing", "modifier"):
            yield mark.kind
        elif mark.form in VERBS:
            yield f"{scope_of(clause)} verb"
        elif mark is not clause.subject:
            yield from (test.__name__ for test in (is_handled, is_stranger, _is_means, _is_hit) if test(mark))


def _is_means(mark: Mark) -> bool:
    return mark.form == Form.NOUN and mark.preposition is None and mark.word.is_likely("ablt")


def _is_hit(mark: Mark) -> bool:
    return mark.has(Role.BODY) and mark.preposition is not None and not mark.aside


_WORD_ROLES = frozenset(
    [Role.USES, Role.SPENDS, Role.GESTURES, Role.INTENDS, Role.SAYS, Role.WEAPONS, Role.BODY]
)
_SUBJECT_ROLES = (Role.I, Role.HE, Role.SHE, Role.FOES, Role.WE, Role.OTHERS, Role.CREW, Role.BODY)
_TELLING_ROLES = frozenset([
    Role.I, Role.ME, Role.SELF, Role.OWN, Role.MY, Role.HIM, Role.HER, Role.THEM, Role.YOU, Role.OTHERS,
    Role.FOES, Role.FRIENDS, Role.SOMEONE, Role.WEAPONS, Role.BODY, Role.INTENDS, Role.MODALS, Role.WOULD,
    Role.NEGATIONS, Role.NOW, Role.AGAIN, Role.TIMES_PAST, Role.TIMES_OTHER, Role.RECALLS, Role.OFFTOPIC,
    Role.GESTURES, Role.ORDERS, Role.URGES, Role.PRAISE, Role.REPORTS, Role.AGAINST_HARM, Role.TOWARDS,
    Role.LEADS_TO,
])  # fmt: skip
