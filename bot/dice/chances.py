"""The answer to /odds."""

from fractions import Fraction

from bot.render.texts import Texts
from engine.notation import Formula, Goal, Pool
from engine.odds import odds_of

_MOST_ROWS = 12
_LONGEST_DENOMINATOR = 99_999
# Rows of a long table are spread over what is neither nearly sure nor nearly hopeless.
_RARE = Fraction(1, 200)


def success_pool(number: int, texts: Texts) -> Formula:
    pool = Pool(number=number, sides=6, success=Goal(relation="≥", value=5))
    return Formula(text=texts.label("odds-pool", number=number), pools=[pool])


def word_odds(formula: Formula, texts: Texts) -> str:
    odds = odds_of(formula)
    lines = [texts.say("odds-head", formula=formula.text, mean=decimal(odds.mean, 2, texts))]
    if formula.goal:
        return "\n".join([*lines, texts.say("odds-goal", chance=_chance(odds.chance(formula.goal), texts))])
    if formula.counts_successes and min(odds.ways) == 0:
        nothing = odds.chance(Goal(relation="=", value=0))
        lines.append(texts.say("odds-none", chance=_chance(nothing, texts)))
    rows = list(odds.ladder())
    if len(rows) > _MOST_ROWS:
        rows = [row for row in rows if _RARE <= row[1] <= 1 - _RARE] or rows
    if len(rows) > 2 * _MOST_ROWS:
        rows = rows[:: -(-len(rows) // _MOST_ROWS)]
    lines += [
        texts.say("odds-row", total=total, chance=_chance(chance, texts), successes=formula.counts_successes)
        for total, chance in rows
    ]
    return "\n".join(lines)


def decimal(number: Fraction, places: int, texts: Texts) -> str:
    text = f"{float(round(number, places)):.{places}f}".rstrip("0").rstrip(".")
    return text.replace(".", texts.label("decimal-mark")).replace("-", "−")


def _chance(chance: Fraction, texts: Texts) -> str:
    if chance in (0, 1):
        return f"{100 * chance}%"
    # Rounding must not make the possible look impossible, or certain.
    shown = min(max(100 * chance, Fraction(1, 10)), Fraction(999, 10))
    sign = "" if shown == 100 * chance else "<" if shown < 1 else ">"
    exact = f" ({chance})" if chance.denominator <= _LONGEST_DENOMINATOR else ""
    return f"{sign}{decimal(shown, 1, texts)}%{exact}"
