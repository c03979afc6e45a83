"""What the ranker sees of a head: its word, its clause, the vetoes against it, and the post around it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from heapq import nlargest

from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.heads import Head, is_handled
from bot.reading.orders.mentions import is_stranger
from bot.reading.orders.vetoes import FINAL
from bot.reading.ranker.gist import HAS_MOVE, IN_CHARACTER, TELLS_MOVE, Gist, part_of, scope_of
from bot.reading.ranker.models import Features
from bot.reading.syntax.clauses import Clause, Doer, Sentence
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.syntax.subjects import is_tool

_MOST_HEADS = 20


def flags(prefix: str, names: Iterable[object]) -> Features:
    return {f"{prefix} {name}": 1 for name in names}


def head_features(vetoes: dict[Head, list[str]], gist: Gist, post: Post) -> dict[Head, Features]:
    context = post.context
    plain = [head for head in vetoes if not vetoes[head]]
    of_post = post_features(post, gist) | {"plain heads": len(plain)}
    weighed = _worth_weighing(vetoes, gist)
    told = {head.clause.sentence for head in weighed}
    of_clause = {clause: _clause_features(clause, post) for part in told for clause in part.clauses}
    of_sentence = {sentence: _sentence_features(sentence, post, gist, of_clause) for sentence in told}
    of_action = {action: family_features(action, gist, post) for action in {head.action for head in weighed}}
    alike = Counter(head.action for head in vetoes)
    beside = Counter((head.action, head.clause.sentence) for head in vetoes)
    features = {}
    for head in weighed:
        against = vetoes[head]
        sentence, (broad, narrow) = head.clause.sentence, context.classes[head.action]
        here = gist.sentences[sentence]
        rivals = [other for other in plain if other.action != head.action]
        features[head] = {
            **of_post,
            **of_sentence[sentence],
            **of_clause[head.clause],
            **_word_features(head),
            **of_action[head.action],
            **flags("veto", against),
            "vetoes": len(against),
            "sentence gist": here.get(broad, -1),
            "sentence narrow gist": here.get(narrow, -1),
            "sentence gist share": here.get(broad, 0) / (gist.post.get(broad, 0) + 0.01),
            "heads alike": alike[head.action],
            "heads alike in sentence": beside[head.action, sentence],
            "rivals before": sum(other.mark.start < head.mark.start for other in rivals),
            "rivals after": sum(other.mark.start > head.mark.start for other in rivals),
            "rivals in clause": sum(other.clause is head.clause for other in rivals),
            "rivals in sentence": sum(other.clause.sentence is sentence for other in rivals),
        }
    return features


def _worth_weighing(vetoes: dict[Head, list[str]], gist: Gist) -> list[Head]:
    """Of a long post, only those in the sentences that sound most like a move, which bounds its cost."""
    heads = [head for head in vetoes if FINAL.isdisjoint(vetoes[head])]

    def promise(head: Head) -> float:
        return gist.sentences[head.clause.sentence][TELLS_MOVE] / (1 + len(vetoes[head]))

    best = set(nlargest(_MOST_HEADS, heads, key=promise))
    return [head for head in heads if head in best]


def post_features(post: Post, gist: Gist) -> Features:
    return {
        "length": len(post.passages.text),
        "sentences": len(post.story),
        "first person": post.first_person,
        "asks": sum(sentence.question for sentence in post.story),
        "fighting": post.context.scene.fighting,
        "table talk": sum("table" in mark.hints for sentence in post.story for mark in sentence.marks),
        "gist of a move": gist.post[HAS_MOVE],
        "best passage": gist.post[TELLS_MOVE],
        "foes named": sum(post.context.figures[name.names[0]].foe for name, _ in post.names),
        "author named": any(post.context.scene.author in name.names for name, _ in post.names),
        "present tense": _share_of_present(post),
        "speech": len(post.sentences) - len(post.story),
        "gist in character": gist.post[IN_CHARACTER],
    }


def _share_of_present(post: Post) -> float:
    """In a post that is told in the present, a past verb is only its background."""
    verbs = [clause.verb for part in post.story for clause in part.clauses if clause.verb]
    return sum(verb.form != Form.PAST for verb in verbs) / (len(verbs) or 1)


def family_features(action: str, gist: Gist, post: Post) -> Features:
    context = post.context
    broad, narrow = context.classes[action]
    others = [context.classes[other] for other in context.scene.actions if other != action]
    chance, narrow_chance = gist.post.get(broad, -1), gist.post.get(narrow, -1)
    rival = max((gist.post.get(other, 0) for other, _ in others if other != broad), default=0)
    sibling = max((gist.post.get(other, 0) for root, other in others if root == broad), default=0)
    return {
        f"family {context.family(action)}": 1,
        f"root {broad}": 1,
        "narrow gist": narrow_chance,
        "narrow gist lead": narrow_chance - sibling,
        f"aim {context.actions[action].aim}": 1,
        "shared": action in context.lexicon.shared,
        "named manoeuvre": action in context.lexicon.action_kinds,
        "gist": chance,
        "gist lead": chance - rival,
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
        "borne out": head.borne_out,
        "counted": head.counted,
        "targets": len(head.targets),
        "hints in sentence": len(hinted),
        "hints in clause": sum(word in head.clause.marks for word in hinted),
    }


def _clause_features(clause: Clause, post: Post) -> Features:
    verb, subject = clause.verb, clause.subject
    owner = subject and clause.before_mark(subject)
    feminine = post.context.is_feminine(post.context.scene.author)
    gendered = verb is not None and verb.form == Form.PAST and verb.word.is_likely("masc", "femn")
    return {
        f"doer {clause.doer.name}": 1,
        f"mood {clause.mood}": 1,
        f"clause verb {verb and verb.form.name}": 1,
        f"subject {subject and _kind_of_subject(subject)}": 1,
        f"agent {clause.agent and _kind_of_subject(clause.agent)}": 1,
        **flags("subject hints", subject.hints if subject else ()),
        **flags("subject owner", owner.roles & _TELLING_ROLES if owner else ()),
        "third person beside I": post.first_person and clause.doer != Doer.AUTHOR,
        **flags("with", _contents(clause.marks, clause, post)),
        **flags("opener", clause.opener.roles if clause.opener else ()),
        "purpose": clause.purpose,
        "has a purpose": any(part.purpose for part in clause.following(2)),
        "terse clause": clause.terse,
        "clause length": len(clause.marks),
        "clauses before": clause.place,
        "clauses after": len(clause.sentence.clauses) - clause.place - 1,
        "other gender": bool(
            gendered and verb and feminine is not None and verb.word.is_likely("femn") != feminine
        ),
    }


def _sentence_features(
    sentence: Sentence, post: Post, gist: Gist, of_clause: dict[Clause, Features]
) -> Features:
    contents = (name for clause in sentence.clauses for name in of_clause[clause] if name.startswith("with "))
    earlier, later = post.sentences[: sentence.number], post.sentences[sentence.number + 1 :]
    moves = [[gist.sentences[part][TELLS_MOVE] for part in side] for side in (earlier, later)]
    tells = gist.sentences[sentence][TELLS_MOVE]
    return {
        **flags("sentence", contents),
        "sentence tells a move": tells,
        "sentence lead": tells - max([0, *moves[0], *moves[1]]),
        "move before": max(moves[0], default=0),
        "move after": max(moves[1], default=0),
        "move beside": max([0, *moves[0][-1:], *moves[1][:1]]),
        "sentence length": len(sentence.marks),
        f"zone {sentence.zone.name}": 1,
        "question": sentence.question,
        f"next doer {later[0].clauses[0].doer.name if later else None}": 1,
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
