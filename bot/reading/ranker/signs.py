"""What the ranker sees of a head: its word, its clause, the vetoes against it, and the post around it."""

from collections.abc import Iterable, Sequence

from bot.reading.context import ReadContext
from bot.reading.lexicon.vocabulary import Role
from bot.reading.lexicon.words import VERBS, Form
from bot.reading.orders.heads import Head, is_handled
from bot.reading.orders.mentions import is_stranger
from bot.reading.orders.vetoes import is_firmly_stopped
from bot.reading.ranker.gist import HAS_MOVE, HOLDS, HOLDS_AFTER, HOLDS_BEFORE, IN_CHARACTER, TELLS_MOVE, Gist
from bot.reading.ranker.models import Features
from bot.reading.ranker.spells import Spells
from bot.reading.ranker.suggestions import SUGGESTED, heads_to_weigh
from bot.reading.ranker.wording import part_of, scope_of
from bot.reading.repertoire import Move
from bot.reading.syntax.clauses import Clause, Doer, Sentence
from bot.reading.syntax.marks import Mark
from bot.reading.syntax.parsing import Post
from bot.reading.syntax.subjects import is_tool


def flags(prefix: str, names: Iterable[object]) -> Features:
    return {f"{prefix} {name}": 1 for name in names}


class Signs:
    def __init__(self, post: Post, vetoes: dict[Head, list[str]], gist: Gist) -> None:
        self.post, self.gist, self._spells = post, gist, Spells(post)
        self.plain = [head for head in vetoes if not vetoes[head]]
        self.of_post = _post_features(post, gist) | {"plain heads": len(self.plain)}
        self._weighed = weighed = heads_to_weigh(vetoes, gist, self._spells, post)
        told = {head.clause.sentence for head in weighed}
        of_clause = {clause: _clause_features(clause, post) for part in told for clause in part.clauses}
        of_sentence = {part: self.of_post | _sentence_features(part, post, gist, of_clause) for part in told}
        of_move = {move: _move_features(move, gist, post) for move in {head.move for head in weighed}}
        self._listed = [head for head in vetoes if head.strength != "implied"]
        self.heads = {
            head: {
                **of_sentence[head.clause.sentence],
                **of_clause[head.clause],
                **of_move[head.move],
                **_word_features(head),
                **self._gists(head),
                **self._company(head),
                **flags("veto", against),
                **(
                    self._spells.features(head.thing, head.clause)
                    if head.thing in post.context.scene.purposes
                    else {}
                ),
                "vetoes": len(against),
                "stopped": is_firmly_stopped(head, against),
            }
            for head, against in weighed.items()
        }

    def _gists(self, head: Head) -> Features:
        gist, clause, (broad, narrow) = self.gist, head.clause, head.context.classes[head.move]
        around, here = gist.sentences[clause.sentence], gist.clause(clause)
        return {
            "sentence gist": around[broad],
            "sentence narrow gist": around[narrow],
            "sentence gist share": around[broad] / (abs(gist.post[broad]) + 0.01),
            "clause gist": here[broad],
            "clause narrow gist": here[narrow],
            "clause narrow share": here[narrow] / (abs(gist.post[narrow]) + 0.01),
            "clause tells a move": here[TELLS_MOVE],
            "holds": here[HOLDS],
            "holds by the clause before": gist.clause(clause.before)[HOLDS_AFTER] if clause.before else -1,
            "holds by the next": next((gist.clause(part)[HOLDS_BEFORE] for part in clause.following(1)), -1),
        }

    def _company(self, head: Head) -> Features:
        """How it stands among the other heads."""
        classes, sentence = head.context.classes, head.clause.sentence
        alike = [other for other in self._weighed if other.move == head.move]
        rivals = [other for other in self.plain if other.action != head.action]
        kindred = [other for other in rivals if classes[other.move][0] == classes[head.move][0]]
        return {
            "heads alike": len(alike),
            "heads alike in sentence": sum(other.clause.sentence is sentence for other in alike),
            "plain alike": sum(other in self.plain and other is not head for other in alike),
            "denied elsewhere": sum(
                other.move == head.move and other not in self._weighed for other in self._listed
            ),
            "rivals before": sum(other.mark.start < head.mark.start for other in rivals),
            "rivals after": sum(other.mark.start > head.mark.start for other in rivals),
            "rivals in clause": sum(other.clause is head.clause for other in rivals),
            "rivals in sentence": sum(other.clause.sentence is sentence for other in rivals),
            "kindred rivals": len(kindred),
            "kindred rivals in clause": sum(other.clause is head.clause for other in kindred),
            **flags(
                "on word of",
                (
                    other.verb or other.action
                    for other in self._listed
                    if other.mark is head.mark and other is not head
                ),
            ),
        }


def _post_features(post: Post, gist: Gist) -> Features:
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
        **_table_features(post.context),
    }


def _share_of_present(post: Post) -> float:
    """In a post that is told in the present, a past verb is only its background."""
    verbs = [clause.verb for part in post.story for clause in part.clauses if clause.verb]
    return sum(verb.form != Form.PAST for verb in verbs) / (len(verbs) or 1)


def _table_features(context: ReadContext) -> Features:
    scene = context.scene
    distances = [figure.distance for figure in scene.figures if figure.foe and figure.distance]
    return {
        "actions of scene": len(scene.actions),
        "friends": sum(not figure.foe for figure in scene.figures) - 1,
        "spells": len(scene.purposes),
        "nearest foe": min(distances, default=0),
        **flags("role", context.figures[scene.author].roles),
    }


def _move_features(move: Move, gist: Gist, post: Post) -> Features:
    context, action = post.context, move.action
    broad, narrow = context.classes[move]
    others = {context.classes[other] for other in context.repertoire.moves} - {(broad, narrow)}
    rival = max((gist.post[other] for other, _ in others if other != broad), default=0)
    sibling = max((gist.post[other] for root, other in others if root == broad), default=0)
    held = (thing for thing, use in context.scene.things.items() if use == "attack")
    return {
        f"family {context.family(action)}": 1,
        f"family narrow {narrow}": 1,
        f"root {broad}": 1,
        "narrow gist": gist.post[narrow],
        "narrow gist lead": gist.post[narrow] - sibling,
        f"aim {context.actions[action].aim}": 1,
        "shared": action in context.lexicon.shared,
        "named manoeuvre": action in context.lexicon.action_kinds,
        "gist": gist.post[broad],
        "gist lead": gist.post[broad] - rival,
        **flags("armed to", ("shoot" if "shoot" in context.hints_of(thing) else "strike" for thing in held)),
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
        "suggested": head.verb == SUGGESTED,
        "named at distance": max((context.figures[name].distance or 0 for name in head.names), default=0),
        **flags("named of role", (role for name in head.names for role in context.figures[name].roles)),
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
            yield f"{scope_of(clause, post.context)} verb"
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
