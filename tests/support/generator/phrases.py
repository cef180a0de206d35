"""Targets, amounts, conditions and durations, each as words together with what the guide says they mean."""

from typing import NamedTuple

from cardwright.effects import expressions as x
from cardwright.effects import steps as st
from tests.support.generator.writer import a

NOT_THIS = x.Fails(x.Among(x.This()))
NONE = x.Number(0, printed=False)
_SIDES = {"you": ("allied", "friendly"), "opponent": ("enemy",)}
_PEOPLE = {"you": ("ally", "allies"), "opponent": ("enemy", "enemies")}


class Kind(NamedTuple):
    """A description of units, with no determiner."""

    one: str
    many: str
    units: x.Units


class Target(NamedTuple):
    text: str
    selector: x.Selector
    picks: tuple = ()
    plural: bool = False


def tag(name):
    return x.Has("tag", name.lower())


def narrowed(units, *filters):
    return x.Units(units.side, (*units.where, *filters))


def bound(w):
    words, number = w.number()
    text, comparison = w.any(
        (f"{words} or less", "<="),
        (f"{words} or more", ">="),
        (f"at least {words}", ">="),
        (f"at most {words}", "<="),
        (f"more than {words}", ">"),
        (f"less than {words}", "<"),
        (f"exactly {words}", "="),
    )
    return text, comparison, number


def stat_test(w):
    stat, (text, comparison, number) = w.stat(), bound(w)
    return f"{text} {stat}", x.Measures(stat.lower(), comparison, number)


def _adjectives(w, tags, states):
    (first, second), (this, that) = map(tag, tags), (w.game.states[state] for state in states)
    return w.any(
        (states[0], [this]),
        (states[0], [this]),
        (f"{states[0]} or {states[1]}", [x.Either((this, that))]),
        (f"non-{tags[0]}", [x.Fails(first)]),
        (f"{states[0]} non-{tags[0]}", [this, x.Fails(first)]),
        (f"non-{tags[0]}{w.any(',', '', ' and')} non-{tags[1]}", [x.Fails(first), x.Fails(second)]),
    )


def _qualifier(w, name, state):
    """Its words for one and for several, and its filters."""
    (measured, test), stat = stat_test(w), w.stat()
    (held, has), (other, has_other) = w.some(w.game.possessions.items(), 2)
    than = x.Measures(stat.lower(), "<", x.Stat(stat.lower(), x.This()))
    is_so = w.game.states[state]
    one, *many, filters = w.any(
        (f"with {measured}", [test]),
        (f"that has {measured}", f"that have {measured}", [test]),
        (f"with {held}", [has]),
        (f"without {held}", [x.Fails(has)]),
        (f"with {held} or {other}", [x.Either((has, has_other))]),
        (f"with {held} and {other}", [has, has_other]),
        (f"without {held} or {other}", [x.Fails(has), x.Fails(has_other)]),
        (f"with less {stat} than {w.this}", [than]),
        (f"that is {state}", f"that are {state}", [is_so]),
        (f"that isn't {state}", f"that aren't {state}", [x.Fails(is_so)]),
        (f"that isn't {a(name)}", f"that aren't {w.game.tags[name]}", [x.Fails(tag(name))]),
    )
    return one, many[0] if many else one, filters


def kind(w, side, leaders=True, simple=False, either=False):
    """With `leaders`, it may take in the Hero or god. With `either`, its noun may be two tags."""
    names, states, fighter = w.some(w.game.tags, 5), w.some(w.game.states, 3), w.game.fighter
    plurals = [w.game.tags[name] for name in names]
    nouns = [(fighter, f"{fighter}s", [w.is_fighter])] * 3 + [(names[0], plurals[0], [tag(names[0])])]
    if either:
        both = x.Either((tag(names[0]), tag(names[1])))
        nouns.append((f"{names[0]} or {names[1]}", f"{plurals[0]} or {plurals[1]}", [both]))
    one, many, filters = w.any(*nouns)
    if side != "both" and leaders and w.often(0.3):
        (one, many), filters = _PEOPLE[side], []
    elif side == "you" and w.often(0.15):
        one, many, simple = f"{one} you control", f"{many} you control", True
    elif side != "both":
        word = w.any(*_SIDES[side])
        one, many = f"{word} {one}", f"{word} {many}"
    if w.often(0.3):
        words, more = _adjectives(w, names[2:4], states[:2])
        one, many, filters = f"{words} {one}", f"{words} {many}", filters + more
    if not simple and w.often(0.3):
        for_one, for_many, more = _qualifier(w, names[4], states[2])
        one, many, filters = f"{one} {for_one}", f"{many} {for_many}", filters + more
    return Kind(one, many, x.Units(side, tuple(filters)))


def picked(w, text, units, plural=False, **how):
    var, w.has_named = w.variable(), True
    return Target(text, x.Ref(var), (st.Choose(var, units, **how),), plural)


def leader(w, side):
    whose = "your" if side == "you" else w.any("the enemy", "your opponent's")
    return Target(f"{whose} {w.game.leader}", x.Units(side, (x.Has("type", w.game.leader.lower()),)))


def chosen(w, side, leaders=True):
    """One unit that the player picks."""
    if w.often(0.1):
        # With no side, harm goes to an enemy in Gems of War. Anything else may go to either.
        found = kind(w, "both")
        unsaid = "opponent" if w.is_gow and side == "opponent" else "both"
        return picked(w, a(found.one), x.Units(unsaid, found.units.where))
    found = kind(w, side, leaders, either=True)
    if side == "you" and not w.has_named and w.often(0.25):
        return picked(w, f"another {found.one}", narrowed(found.units, NOT_THIS))
    return picked(w, w.any(a(found.one), a(found.one), f"target {found.one}"), found.units)


def one(w, side, leaders=True):
    found, stat = kind(w, side, leaders, simple=True), w.stat()
    match w.any(*["chosen"] * 6, "random", "ranked", "extreme", "leader" if leaders else "chosen"):
        case "random":
            text = w.any(f"a random {found.one}", f"{a(found.one)} at random")
            return picked(w, text, found.units, pick="random")
        case "ranked":
            word, pick = w.any(("strongest", "highest"), ("weakest", "lowest"))
            return picked(w, f"the {word} {found.one}", found.units, pick=pick, by="strength")
        case "extreme":
            word, pick = w.any(("highest",) * 2, ("lowest",) * 2, ("most", "highest"), ("least", "lowest"))
            text = f"the {found.one} with the {word} {stat}"
            return picked(w, text, found.units, pick=pick, by=stat.lower())
        case "leader":
            w.has_named = True
            return leader(w, side)
    return chosen(w, side, leaders)


def every(w, side, leaders=True):
    found, was_first, w.has_named = kind(w, side, leaders, either=True), not w.has_named, True
    units, spared = found.units, [name for name in w.game.tags if tag(name) not in _tests(found.units)]
    match w.any("all", "all", "each", "each", "other", "except", "and"):
        case "each":
            return Target(f"{w.any('each', 'every')} {found.one}", units)
        case "other" if side == "you" and was_first:
            return Target(f"all other {found.many}", narrowed(units, NOT_THIS), plural=True)
        case "except" if spared:
            names = w.some(spared, min(len(spared), w.any(1, 2)))
            text = f"all {found.many} except {' and '.join(w.game.tags[name] for name in names)}"
            return Target(text, narrowed(units, *(x.Fails(tag(name)) for name in names)), plural=True)
        case "and":
            names = w.some(w.game.tags, 2)
            text = f"all {w.any(*_SIDES[side])} {' and '.join(w.game.tags[name] for name in names)}"
            return Target(text, x.Units(side, (x.Either(tuple(map(tag, names))),)), plural=True)
    return Target(f"all {found.many}", units, plural=True)


def _tests(units):
    return [
        test
        for found in units.where
        for test in (found, getattr(found, "filter", None), *getattr(found, "filters", ()))
    ]


def several(w, side, leaders=True):
    found, (words, count) = kind(w, side, leaders), w.number(2)
    text, how = w.any(
        (words, {}), (f"up to {words}", {"up_to": True}), (f"{words} random", {"pick": "random"})
    )
    return picked(w, f"{text} {found.many}", found.units, True, count=count, **how)


def target(w, side, leaders=True):
    return w.any(one, one, one, every, every, several)(w, side, leaders)


def counted(w):
    """Its words for one and for several, and how many there are."""
    if w.often(0.25):
        whose, player = w.any(("your", "you"), ("your opponent's", "opponent"))
        return f"card in {whose} hand", f"cards in {whose} hand", x.Count(x.Cards("hand", player))
    found = kind(w, w.any("you", "opponent"))
    return found.one, found.many, x.Count(found.units)


def measure(w):
    stat, (_, many, count), boss = w.stat(), counted(w), leader(w, w.any("you", "opponent"))
    name, resource = w.any(*w.game.resources.items())
    text, amount = w.any(
        (f"{w.this}'s {stat}", x.Stat(stat.lower(), x.This())),
        (f"{boss.text}'s {w.game.life}", x.Stat(w.game.life.lower(), boss.selector)),
        (f"the number of {many}", count),
        (f"your {name}", x.Resource(resource, "you")),
    )
    way = w.any("up", "down")
    return w.any(
        *[(text, amount)] * 3,
        (f"{w.any('twice', 'double')} {text}", x.Times(2, amount)),
        (f"half {text}{w.any(f' (rounded {way})', f', rounded {way}')}", x.Half(amount, way)),
    )


class Amount(NamedTuple):
    """The words before the noun, and those at the end of the clause."""

    before: str
    after: str
    value: x.Amount


def constant(w):
    words, number = w.number()
    return Amount(f"{words} ", "", number)


def amount(w):
    if w.often(0.6):
        return constant(w)
    (words, number), (step, each), (most, cap) = w.number(), w.number(), w.number(3)
    (thing, things, count), (size, group) = counted(w), w.number(2)
    measured, value = measure(w)
    capped = w.any(f" (max {most})", f", up to a maximum of {most}")
    return w.any(
        Amount("", f" equal to {measured}", value),
        Amount("", f" equal to {measured}", value),
        Amount(f"{words} ", f" for each {thing}", x.Per(number, count)),
        Amount(f"{words} ", f" for each {thing}{capped}", x.Capped(x.Per(number, count), cap)),
        Amount(f"{words} ", f" for every {size} {things}", x.Per(number, count, group)),
        Amount(f"{words} ", f", plus {step} for each {thing}", x.Sum((number, x.Per(each, count)))),
        Amount(f"{words} ", f", minus {step} for each {thing}", x.Difference(number, x.Per(each, count))),
        Amount(f"{number.value}-9 ", "", x.Between(number, x.Number(9))),
    )


def duration(w):
    return w.any(
        (w.any("this turn", "until end of turn", "until the end of the turn"), st.THIS_TURN),
        ("until your next turn", st.Duration("until your turn")),
        ("until the end of your next turn", st.Duration("through your turn")),
        ("for 2 turns", st.Duration("turns", x.Number(2))),
        (f"for as long as {w.this} is in play", st.Duration("while in play")),
    )


def about(w, subject, selector):
    """A condition on one unit."""
    (state, is_so), name, (measured, test) = w.any(*w.game.states.items()), w.any(*w.game.tags), stat_test(w)
    held, has = w.any(*w.game.possessions.items())
    text, found = w.any(
        (f"is {state}", is_so),
        (f"isn't {state}", x.Fails(is_so)),
        (f"is {a(name)}", tag(name)),
        (f"is not {a(name)}", x.Fails(tag(name))),
        (f"has {measured}", test),
        (f"has {held}", has),
    )
    return f"{subject} {text}", x.Matches(selector, (found,))


def _simple_condition(w):
    side = w.any("you", "opponent")
    controls = "you control" if side == "you" else "your opponent controls"
    found, (text, comparison, number) = kind(w, "both", simple=True), bound(w)
    count, boss = x.Count(x.Units(side, found.units.where)), leader(w, side)
    name, resource = w.any(*w.game.resources.items())
    hand, deaths = x.Count(x.Cards("hand", "you")), x.Tally(x.Event("death", target=x.Units(side)))
    life = x.Measures(w.game.life.lower(), comparison, number)
    storms = [("there is a Storm", x.StormActive()), ("there is no Storm", x.Not(x.StormActive()))]
    return w.any(
        (f"{controls} {a(found.one)}", x.Compare(count, ">=", x.Number(1))),
        (f"{controls} no {found.many}", x.Compare(count, "=", NONE)),
        (f"{controls} {text} {found.many}", x.Compare(count, comparison, number)),
        (f"you have {text} {name}", x.Compare(x.Resource(resource, "you"), comparison, number)),
        (f"{boss.text} has {text} {w.game.life}", x.Matches(boss.selector, (life,))),
        (w.any("your hand is empty", "you have no cards in your hand"), x.Compare(hand, "=", NONE)),
        (f"{a(_PEOPLE[side][0])} died this turn", x.Compare(deaths, ">=", x.Number(1))),
        about(w, w.this, x.This()),
        *storms * w.is_gow,
    )


def condition(w):
    (first, this), (second, that) = _simple_condition(w), _simple_condition(w)
    w.has_named = True
    if this == that or w.often(0.8):
        return first, this
    word, joined = w.any(("and", x.AllOf), ("or", x.AnyOf))
    return f"{first} {word} {second}", joined((this, that))
