"""What the post has said so far, and so whom «он», «второй», «остальные» or «тебя» means."""

from dataclasses import dataclass, field, replace

from bot.reading.story.cast import Cast, Names, families, number_of
from bot.reading.story.marks import Mark, Who
from bot.reading.story.words import Cue


@dataclass(frozen=True)
class Referent:
    names: Names = ()  # empty for somebody or something outside the fight
    sure: bool = True
    loose: bool = False  # «все», «остальные»: it yields to whatever is told of one of them by name
    maybe: Names = ()  # others who may be meant too


@dataclass(frozen=True)
class Seen:
    names: Names
    sentence: int
    acts: bool  # as a subject
    feminine: bool | None
    sure: bool = True


@dataclass
class Memory:
    cast: Cast
    named: frozenset[str]  # the enemies that are subjects by name anywhere in the post
    seen: list[Seen] = field(default_factory=list)
    busy: set[str] = field(default_factory=set)  # have been given a move
    struck_by: dict[str, str] = field(default_factory=dict)  # the hero whom the post has at each enemy
    addressee: str | None = None
    addressed_in: int = -2  # the sentence
    sentence: int = 0
    nearby: Names = ()  # the heroes that this sentence names

    def note(self, referent: Referent, mark: Mark | None, *, acts: bool, verb: Mark | None = None) -> None:
        feminine = None
        if verb and verb.word.is_likely("masc", "femn"):
            feminine = verb.word.is_likely("femn")
        elif mark and mark.who and mark.who.named and len(referent.names) == 1:
            feminine = self.cast.is_feminine(referent.names[0])
        elif mark and not mark.word.is_likely("plur") and mark.word.is_likely("masc", "femn"):
            feminine = mark.word.is_likely("femn")
        self.seen.append(Seen(referent.names, self.sentence, acts, feminine, referent.sure))

    def focus(self, pool: Names | None = None, *, acting: bool = False) -> Seen | None:
        """The enemies last spoken of."""
        fitting = (
            seen
            for seen in reversed(self.seen)
            if seen.names and set(seen.names) <= set(pool or self.cast.enemies) and (seen.acts or not acting)
        )
        return next(fitting, None)

    def is_recent(self, sentence: int) -> bool:
        return self.sentence - sentence <= 1

    def may_be_enemy(self, who: Who) -> bool:
        return not who.pool or self.cast.is_enemy(who.pool)

    def free(self, pool: Names) -> Names:
        return tuple(name for name in pool if name not in self.busy)

    def enemies_meant(self, who: Who) -> Referent:
        if not who.places and (fighting := tuple(name for name in who.pool if name not in self.cast.absent)):
            who = replace(who, pool=fighting)
        if len(who.pool) == 1 and not who.picks & {Cue.REST, Cue.OTHER}:
            return Referent(who.pool)
        pool = who.pool or self._implied_pool(who)
        if who.places:
            return self._numbered(who, pool)
        if who.picks & {Cue.REST, Cue.OTHER, Cue.FELLOWS}:
            return self._others(who, pool)
        if who.plural:
            return self._several(who, pool)
        return self._one_of(who, pool)

    def pronoun(self, mark: Mark, among: Names | None) -> Referent:
        """`among` narrows it down where the clause shows which side is meant."""
        plural = mark.has(Cue.THEY, Cue.THEM)
        feminine = mark.has(Cue.SHE, Cue.HER) or (mark.has(Cue.THAT) and mark.word.is_likely("femn"))
        doer = next((seen.names for seen in reversed(self.seen) if seen.acts), ())
        if among == self.cast.enemies and mark.has(Cue.HE, Cue.SHE, Cue.THEY):
            among += tuple(name for name in doer if name in self.cast.absent)
        fitting = [
            seen
            for seen in reversed(self.seen)
            if (len(seen.names) > 1) == plural
            and (plural or seen.feminine in (None, feminine))
            and (among is None or (seen.names and set(seen.names) <= set(among)))
        ]
        if among and not plural and len(among) == 1:
            return Referent(among)
        if not (fitting or plural) and among == self.cast.heroes and (hero := self.focus(among)):
            return Referent(hero.names, sure=self.is_recent(hero.sentence))  # a name may mislead: Индиана
        last = self.focus()
        if plural and not fitting and last and len(twins := self.cast.twins(last.names[0])) > 1:
            return Referent(twins, loose=True)  # after «один из них»
        if not fitting:
            everyone = among or self.cast.enemies
            if plural or len(everyone) == 1:
                return Referent(
                    everyone,
                    sure=len(families(everyone)) == 1 or (bool(among) and self.sentence <= 1),
                    loose=plural,
                )
            alike = tuple(name for name in among or () if self.cast.is_feminine(name) in (None, feminine))
            among = tuple(name for name in alike if self.cast.is_feminine(name) == feminine) or alike or among
            return Referent(self.free(among)[:1] or among[:1], sure=len(alike) == 1) if among else Referent()
        recent = [seen for seen in fitting if seen.sentence == fitting[0].sentence]
        prefers_subject = mark.has(Cue.HE, Cue.SHE, Cue.THEY)
        best = next((seen for seen in recent if seen.acts == prefers_subject), fitting[0])
        rivals = {seen.names for seen in recent if seen.acts and self.cast.is_enemy(seen.names)}
        return Referent(
            best.names,
            bool(best.names) and best.sure and not (len(rivals) > 1 and best.sentence == self.sentence),
        )

    def stranger(self, mark: Mark | None, *, plural: bool) -> Referent:
        """An unknown word for someone who fights the heroes: whoever the post leaves over."""
        enemies, feminine = self.cast.enemies, bool(mark and mark.word.is_likely("femn"))
        if len(enemies) == 1:
            return Referent(() if plural else enemies)
        unplaced = tuple(name for name in self.free(enemies) if name not in self.named)
        hinted = self.cast.hinted(mark.word) if mark else ()
        unplaced = tuple(name for name in unplaced if name in hinted) or unplaced
        alike = tuple(name for name in unplaced if plural or self.cast.is_feminine(name) in (None, feminine))
        kin = [group for group in families(alike or unplaced) if (len(group) > 1) == plural]
        focus = self.focus()
        if not plural and focus and len(focus.names) == 1 and self.free(focus.names):
            retold = self.is_recent(focus.sentence) and focus.feminine in (None, feminine)
            if retold or not kin:
                return Referent(focus.names, sure=retold and len(self.cast.twins(focus.names[0])) == 1)
        likeliest = next(iter(kin), (unplaced or self.free(enemies) or enemies)[:1])
        return Referent(likeliest, sure=len(kin) == 1 and (plural or len(alike or unplaced) == 1))

    def _implied_pool(self, who: Who) -> Names:
        """Whom a mention with no noun picks from."""
        enemies = self.cast.enemies
        groups = [group for group in families(enemies) if len(group) > 1]
        focus = self.focus(tuple(name for group in groups for name in group)) if groups else None
        twins = self.cast.twins(focus.names[0]) if focus else groups[0] if len(groups) == 1 else ()
        size = 2 if Cue.BOTH in who.picks else who.count
        last = self.focus(acting=True)
        led = Cue.BAND in who.picks and last and set(last.names).isdisjoint(twins)
        if Cue.MINIONS in who.picks or led:
            return twins or self.free(enemies)
        singles = [
            seen.names[0] for seen in self.seen if len(seen.names) == 1 and self.is_recent(seen.sentence)
        ]
        if size == len(met := self.free(tuple(name for name in enemies if name in singles))):
            return met  # «Маша ранила орка, Артём — шамана. Оба отвечают»
        if size == len(enemies) or (who.picks & {Cue.ALL, Cue.NONE, Cue.FOE, Cue.BAND} and not size):
            return enemies
        if Cue.REST in who.picks and who.plural and (not size or len(self.free(twins)) < size):
            return enemies
        if size and last and len(last.names) == size and not who.picks & {Cue.REST, Cue.OTHER}:
            return last.names
        return twins or enemies

    def _numbered(self, who: Who, pool: Names) -> Referent:
        places = range(1, who.count + 1) if who.count and who.places == [1] else who.places
        if not any(map(number_of, pool)):
            return Referent(tuple(pool[place - 1] for place in places if place <= len(pool)), sure=False)
        names = tuple(name for name in pool if number_of(name) in places)
        return Referent(names or self.free(pool)[:1], sure=len(families(names)) == 1)

    def _others(self, who: Who, pool: Names) -> Referent:
        last = self.focus(pool, acting=True) or self.focus(pool)
        apart = last.names if last and len(last.names) < len(pool) else ()
        left = tuple(name for name in self.free(pool) if name not in apart)
        unnamed = tuple(name for name in left if name not in self.named)
        if not who.plural:
            if not left:
                return Referent(self.free(pool)[:1] or pool[:1], sure=len(pool) == 1)
            counted = Cue.OTHER in who.picks and len(families(left)) == 1
            return Referent((unnamed or left)[:1], sure=counted or len(unnamed or left) == 1)
        if who.count:
            chosen = unnamed if len(unnamed) >= who.count else left
            return Referent(chosen[: who.count], sure=len(chosen) >= who.count)
        return Referent(left, loose=True)

    def _several(self, who: Who, pool: Names) -> Referent:
        size = 2 if Cue.BOTH in who.picks else who.count
        groups = [group for group in families(pool) if len(group) > 1]
        if size and size < len(pool):
            free = next((group for group in groups if len(group) == size), self.free(pool))
            return Referent(
                (free or pool)[:size], sure=len(free) == size or (len(groups) == 1 and not who.described)
            )
        return Referent(pool, sure=not (who.described and len(pool) > 2 and not size), loose=True)

    def _one_of(self, who: Who, pool: Names) -> Referent:
        free = tuple(name for name in self.free(pool) if name not in self.named) or self.free(pool) or pool
        engaged = tuple(name for name in free if set(self.cast.opponents.get(name, ())) & set(self.nearby))
        if Cue.ONE in who.picks:
            return Referent(free[:1], sure=len(families(free)) == 1)
        if len(engaged) == 1:
            return Referent(engaged)
        focus = self.focus(pool)
        if focus and len(focus.names) == 1 and not who.described and self.sentence - focus.sentence <= 2:
            return Referent(
                focus.names, focus.sure and (who.named or bool(self.free(focus.names)) or not self.free(pool))
            )
        return Referent((engaged or free)[:1], sure=len(pool) == 1 or len(free) == 1)
