"""Amounts, durations and comparisons in words."""

from functools import partial

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.counters import counter_of
from cardwright.language.saying import events, nouns
from cardwright.language.saying.voice import Held, Voice

_STATS = {
    "gems": "Gems attached",
    "counters": "counters",
    "statuses": "status effects",
    "negative statuses": "negative status effects",
    "positive statuses": "positive status effects",
}
_DURATIONS = {
    "permanent": "permanently",
    "this turn": "this turn",
    "this round": "this round",
    "until your turn": "until your next turn",
    "through your turn": "until the end of your next turn",
    "through opponent's turn": "until the end of your opponent's next turn",
    "during your turn": "during your next turn",
    "during opponent's turn": "during your opponent's next turn",
    "while in play": "while this card is in play",
}
_ORDINALS = ("first", "second", "third")
_BOUNDS = {
    ">=": "{} or more",
    "<=": "{} or less",
    "=": "exactly {}",
    ">": "more than {}",
    "<": "less than {}",
}


def stat(voice: Voice, name: str) -> str:
    if counter := counter_of(name):
        return voice.resource(counter)
    life = voice.term("stat", voice.dialect.life)
    return {"maximum": f"maximum {life}", "damage": f"missing {life}", "rarity": "rarity", **_STATS}.get(
        name
    ) or voice.term("stat", name)


def duration(voice: Voice, lasting: st.Duration, usual: st.Duration | None = None) -> str:
    """A duration with its leading space; nothing when it is the usual one."""
    if lasting == usual:
        return ""
    return (
        f" for {lasting.turns.value} turn{'s' * (lasting.turns.value != 1)}"
        if lasting.turns
        else f" {_DURATIONS[lasting.span]}"
    )


def _is_numeral(amount: ex.Amount) -> bool:
    return isinstance(amount, ex.Number | ex.Between) or (
        isinstance(amount, ex.Times) and _is_numeral(amount.of)
    )


def count(voice: Voice, amount: ex.Amount) -> str:
    """An amount that stands before its noun."""
    if isinstance(amount, ex.Value) and voice.style != "labels":
        return "that many"
    if isinstance(amount, ex.Count) and isinstance(amount.of, ex.Ref):
        return "that many"
    return measure(voice, amount)


def measure(voice: Voice, amount: ex.Amount) -> str:
    """An amount as a noun phrase of its own."""
    match amount:
        case ex.Number(value):
            return str(value)
        case ex.Between(low, high):
            return f"{low.value}-{high.value}"
        case ex.Everything():
            return "all"
        case ex.Sum((ex.Difference(one, other), _)) if _is_gap(amount):
            return f"the difference between {measure(voice, one)} and {measure(voice, other)}"
        case ex.Times(factor, of):
            return f"{'twice' if factor == 2 else 'triple'} {measure(voice, of)}"
        case ex.Half(of, rounding):
            return f"half {measure(voice, of)} {rounded(voice, rounding)}"
        case ex.Stat("excess", of):
            return f"the excess damage on {nouns.things(voice, of)}"
        case ex.Variety("card", of):
            return f"the number of different {nouns.things(voice, of, 'many').replace('many ', '')}"
        case ex.Variety(aspect, of):
            kinds = "colors" if aspect == "color" else "types"
            return f"the number of different {kinds} among {nouns.things(voice, of)}"
        case ex.Stat(name, of) if name in _STATS or counter_of(name):
            return f"the number of {stat(voice, name).removesuffix(' attached')} on {nouns.things(voice, of)}"
        case ex.Stat(name, of):
            return nouns.possessive(voice, of, stat(voice, name))
        case ex.Resource(name, player):
            return nouns.belonging_to(voice, player, voice.resource(name))
        case ex.Value(var):
            is_roll = voice.held.get(var, Held("")).noun == "result"
            return voice.label(var) if voice.style == "labels" else "the result" if is_roll else "that much"
        case ex.EventAmount():
            return "that much" if voice.style != "labels" else "the event's amount"
        case ex.Difference(of, less) if not _is_tails(voice, amount):
            return f"{measure(voice, of)} minus {measure(voice, less)}"
    return f"the number of {_counted(voice, amount, True)}"


def rounded(voice: Voice, rounding: ex.Rounding) -> str:
    return f"(rounded {rounding})"


def _counted(voice: Voice, amount: ex.Amount, plural: bool) -> str:
    """What is counted, with no determiner."""
    if isinstance(amount, ex.Count):
        return nouns.things(
            voice,
            amount.of,
            "many"
            if plural
            and isinstance(amount.of, nouns.Pool | ex.Together)
            and not isinstance(amount.of, ex.Subset)
            else "",
        ).replace("many ", "")
    if isinstance(amount, ex.Difference):
        return "tails"
    if isinstance(amount, ex.EmptyColumns):
        side = {"you": "allied ", "opponent": "enemy ", "both": ""}[amount.side]
        return f"empty {side}Column{'s' * plural}"
    if isinstance(amount, ex.Room):
        return f"empty slot{'s' * plural} in {nouns.belonging_to(voice, amount.side, voice.word('pond'))}"
    if isinstance(amount, ex.Tally):
        return events.tallied(voice, amount.event, plural).replace("this turn", nouns.when(amount.period))
    if isinstance(amount, ex.Resource) and amount.player in ("you", "opponent"):
        return f"{voice.resource(amount.name, plural)} {nouns.player_has(voice, amount.player)}"
    if (
        isinstance(amount, ex.Value)
        and voice.style != "labels"
        and voice.held.get(amount.var) == Held("heads")
    ):
        return "heads"
    return f"of {measure(voice, amount)}"


def _is_gap(amount: ex.Amount) -> bool:
    match amount:
        case ex.Sum((ex.Difference(one, other), second)):
            return second == ex.Difference(other, one)
    return False


def _is_tails(voice: Voice, amount: ex.Difference) -> bool:
    return isinstance(amount.less, ex.Value) and voice.held.get(amount.less.var) == Held("heads")


def _per(voice: Voice, amount: ex.Per) -> str:
    group, counted = amount.group.value, _counted(voice, amount.of, amount.group.value != 1)
    if isinstance(amount.of, ex.Stat) and amount.of.stat in _STATS:
        counted = measure(voice, amount.of).removeprefix("the number of ")
        counted = counted.replace("s on ", " on ", 1) if group == 1 else counted
    is_of_those = isinstance(amount.of, ex.Count) and isinstance(amount.of.of, ex.Ref | ex.Subset)
    if group == 1 and not counted.startswith("of "):
        return f" for each {'of ' * is_of_those}{counted}"
    counted = (
        f"of {counted}"
        if isinstance(getattr(amount.of, "of", None), ex.Ref | ex.Subset) and isinstance(amount.of, ex.Count)
        else counted
    )
    return f" for every {group} {counted}" + (f" {rounded(voice, 'up')}" if amount.rounding == "up" else "")


def _term(voice: Voice, amount: ex.Amount) -> str:
    if isinstance(amount, ex.Capped):
        return f"{_term(voice, amount.of)} (max +{amount.most.value})"
    if isinstance(amount, ex.Count | ex.Tally | ex.EmptyColumns):
        amount = ex.Per(ex.Number(1), amount)
    return (
        measure(voice, amount.each) + _per(voice, amount)
        if isinstance(amount, ex.Per)
        else measure(voice, amount)
    )


def quantity(voice: Voice, amount: ex.Amount) -> tuple[str, str]:
    """The words before the noun, and those that close the clause: "2" and " for each ally"."""
    if isinstance(amount, ex.Capped):
        before, after = quantity(voice, amount.of)
        return before, f"{after} (max {amount.most.value})"
    if isinstance(amount, ex.Difference) and not _is_tails(voice, amount):
        before, after = quantity(voice, amount.of)
        return before, f"{after}, minus {_term(voice, amount.less)}"
    if isinstance(amount, ex.Difference):
        return "1", " for each tails"
    if isinstance(amount, ex.Sum) and not _is_gap(amount):
        before, after = quantity(voice, amount.terms[0])
        return before, after + "".join(f", plus {_term(voice, term)}" for term in amount.terms[1:])
    if isinstance(amount, ex.Per):
        before, after = quantity(voice, amount.each)
        return before, after + _per(voice, amount)
    if isinstance(amount, ex.Count | ex.Tally | ex.EmptyColumns):
        return "1", _per(voice, ex.Per(ex.Number(1), amount))
    if _is_numeral(amount) or isinstance(amount, ex.Everything):
        return measure(voice, amount), ""
    if isinstance(amount, ex.Value | ex.EventAmount) and (words := measure(voice, amount)) == "that much":
        return words, ""
    return "", f" equal to {measure(voice, amount)}"


def of(voice: Voice, amount: ex.Amount, noun: str, plural: str | None = None) -> tuple[str, str]:
    """ "2 Armor", and the words that close the clause."""
    before, after = quantity(voice, amount)
    before = "that many" if before == "that much" and plural not in (None, noun) else before
    return f"{before} {noun if before == '1' else plural or noun}".strip(), after


def with_amount(voice: Voice, keyword: str, amount: ex.Amount | None) -> str:
    """ "Thorns 2", "Thorns equal to its Armor"."""
    before, after = quantity(voice, amount) if amount else ("", "")
    if before == "that much":
        before, after = "", f" equal to that much{after}"
    return voice.keyword(keyword, before) + after


def compared(voice: Voice, comparison: ex.Comparison, amount: ex.Amount, noun: str) -> str:
    """ "3 or more Life", "more Life than its Attack"."""
    if isinstance(amount, ex.Number):
        return (
            f"no {noun}"
            if not amount.printed and comparison == "="
            else f"{_BOUNDS[comparison].format(amount.value)} {noun}"
        )
    if isinstance(amount, ex.Stat) and amount.stat == "rarity":
        degree = {
            "=": "the same",
            ">": "higher",
            "<": "lower",
            ">=": "equal or higher",
            "<=": "equal or lower",
        }[comparison]
        return f"{degree} rarity {'as' if comparison == '=' else 'than'} {nouns.things(voice, amount.of)}"
    if comparison == "=":
        return f"{noun} equal to {measure(voice, amount)}"
    degree = "more" if comparison in (">", ">=") else "less"
    return f"{'equal or ' * comparison.endswith('=')}{degree} {noun} than {measure(voice, amount)}"


def provided(voice: Voice, test: ex.Condition | None) -> str:
    """The words between a trigger and its answer."""
    match test:
        case None:
            return ""
        case ex.AllOf((first, ex.Throw() as throw)):
            return provided(voice, first) + provided(voice, throw)
        case ex.Throw("die", results):
            return f"roll a die. If the result is {results_of(results)}, "
        case ex.Throw("coin", results):
            return f"flip a coin. If the coin is {'heads' if results == (1,) else 'tails'}, "
    return f"if {condition(voice, test)}, "


def condition(voice: Voice, test: ex.Condition, negative: bool = False) -> str:
    if own := voice.manner.condition(voice, test, negative):
        return own
    match test:
        case ex.Not(inner):
            return condition(voice, inner, not negative)
        case ex.AllOf((ex.Matches(_, (ex.Measures(name, how, mark),)), ex.Compare(ex.Sum()))) if not negative:
            level = f"{'below' if how == '<' else 'to at most'} {getattr(mark, 'value', 'half')}"
            return f"it drops {level} {voice.term('stat', name)}"
        case ex.AllOf(parts) | ex.AnyOf(parts):
            is_all = isinstance(test, ex.AllOf) != negative
            return (" and " if is_all else " or ").join(condition(voice, part, negative) for part in parts)
        case ex.Named(keyword, _, amount):
            return with_amount(voice, keyword, amount) + " is not active" * negative
        case ex.StormActive(kinds):
            kind = " or ".join(voice.term("color", kind).title() for kind in kinds)
            return f"there is {'no' if negative else 'a'} {kind}{' ' * bool(kind)}Storm"
        case ex.TurnOf(player):
            return f"it is {nouns.belonging_to(voice, player, 'turn')}"
        case ex.InPhase(phases):
            return f"during the {' or '.join(_ORDINALS[phase - 1] for phase in phases)} spell phase"
        case ex.CoinShows(_, face):
            return f"the coin is {face}"
        case ex.Rolled(_, results):
            return f"the result is {'not ' * negative}{results_of(results)}"
        case ex.Matches(subject, where):
            return _matches(voice, subject, where, negative)
        case ex.Compare():
            return _compare(voice, test, negative)
        case ex.Throw():
            raise ValueError("a throw is said with its trigger")
    return f"a {test.percent.value}% chance comes up"


def results_of(results: tuple[int, ...]) -> str:
    is_run = len(results) > 1 and results == tuple(range(results[0], results[-1] + 1))
    return f"{results[0]}-{results[-1]}" if is_run else " or ".join(map(str, results))


def _matches(voice: Voice, subject: ex.Selector, where: tuple[ex.Filter, ...], negative: bool) -> str:
    plural = nouns.is_plural(voice, subject)
    named = nouns.things(voice, subject)
    named = "they" if named == "them" else named
    said = [nouns.predicate(voice, filter) for filter in where]
    first = where[0]
    if isinstance(first, ex.Measures) and not isinstance(first.amount, ex.Number) and first.comparison == "=":
        whose = nouns.possessive(voice, subject, stat(voice, first.stat))
        return f"{whose} is {'not ' * negative}equal to {measure(voice, first.amount)}"
    if isinstance(first, ex.Fails) and first.filter == ex.State("dead") and len(where) == 1 and not negative:
        return f"{named} survive{'s' * (not plural)}"
    if where == (ex.Fails(ex.State("damaged")),) and not negative:
        return f"{named} {'are' if plural else 'is'} undamaged"
    clauses = []
    for verb, words in said:
        is_not = verb.endswith("not") != negative
        if verb.startswith("be"):
            clauses.append(f"{'are' if plural else 'is'} {'not ' * is_not}{words}")
        elif verb.endswith("not") and not negative:
            clauses.append(f"{'are' if plural else 'is'} without {words}")
        else:
            clauses.append(
                f"{'do' if plural else 'does'} not have {words}"
                if is_not
                else f"{'have' if plural else 'has'} {words}"
            )
    if len(said) > 1 and len({verb for verb, _ in said}) == 1:
        return f"{named} {clauses[0]} and {' and '.join(words for _, words in said[1:])}"
    return f"{named} {clauses[0]}" + "".join(
        f" {nouns.qualifier(voice, filter, plural)}" for filter in where[1:]
    )


def _compare(voice: Voice, test: ex.Compare, negative: bool) -> str:
    left, right = test.left, test.right
    chief = nouns.leader(voice, left.of) if isinstance(left, ex.Count) else None
    if chief and right in (ex.Number(1), ex.Number(0, printed=False)) and test.comparison in ("=", ">="):
        return f"{chief} is {'dead' if (test.comparison == '=') != negative else 'alive'}"
    is_whether = (test.comparison, right) in ((">=", ex.Number(1)), ("=", ex.Number(0, printed=False)))
    if isinstance(left, ex.Tally) and left.period:
        said = _compare(voice, ex.Compare(ex.Tally(left.event), test.comparison, right), negative)
        return said.replace("this turn", nouns.when(left.period))
    if isinstance(left, ex.Tally) and left.event.kind == "cast" and right == ex.Number(2, printed=False):
        return f"you {'did not ' * negative}cast another {voice.word('spell')} this turn"
    if isinstance(left, ex.Tally) and left.since:
        said = _compare(voice, ex.Compare(ex.Tally(left.event), test.comparison, right), negative)
        return said.replace("this turn", "this round" if left.since == "you" else "in your opponent's round")
    if isinstance(left, ex.Tally) and left.event.kind == "cast" and test.comparison == "<=" and not negative:
        spells = compared(voice, test.comparison, right, voice.word("spell", True))
        caster = "you" if left.event.actor == ex.Units("you") else events.one(voice, left.event.actor)
        return f"{caster} cast {spells} this turn"
    if isinstance(left, ex.Tally) and is_whether:
        return events.happened(voice, left.event, (test.comparison == "=") != negative)
    if isinstance(left, ex.Tally) and isinstance(right, ex.Number) and not negative:
        bounded = partial(compared, voice, test.comparison, right)
        if counted := events.happened_to(voice, left.event, bounded):
            return counted
    if (
        isinstance(left, ex.Count)
        and isinstance(left.of, nouns.Pool)
        and not isinstance(left.of, ex.Subset)
        and isinstance(right, ex.Number)
        and not negative
    ):
        if (test.comparison, right.value) == (">=", 1):
            return f"there is {nouns.things(voice, left.of, 'a')}"
        return f"there are {compared(voice, test.comparison, right, _counted(voice, left, True))}"
    if (
        isinstance(left, ex.Count)
        and isinstance(left.of, ex.Subset)
        and (test.comparison, right, negative) == (">=", ex.Number(1), False)
        and nouns.is_plural(voice, left.of.of)
    ):
        return "any of " + _matches(voice, left.of.of, left.of.where, False).replace("they ", "them ", 1)
    if isinstance(left, ex.Resource) and isinstance(right, ex.Number) and not negative:
        held = compared(voice, test.comparison, right, voice.resource(left.name))
        return f"{nouns.player_has(voice, left.player)} {held}"
    if isinstance(right, ex.Number):
        bound = "none" if not right.printed else _BOUNDS[test.comparison].format(right.value)
    else:
        words = {
            "=": "equal to",
            ">": "higher than",
            "<": "lower than",
            ">=": "equal or higher than",
            "<=": "equal or lower than",
        }
        bound = f"{words[test.comparison]} {measure(voice, right)}"
    return f"{measure(voice, left)} is {'not ' * negative}{bound}"
