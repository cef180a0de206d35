"""Things that a condition or a count speaks of in passing, which a later "it" or "them" may mean."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import Located
from cardwright.language.meaning.discourse import Kind, Mention, Things, Want
from cardwright.language.meaning.scope import Scope
from cardwright.language.records import replace


def note(scope: Scope, where: Located, selector: ex.Selector, plural: bool) -> None:
    if not isinstance(selector, ex.Units | ex.Cards | ex.Attached):
        return
    nouns = {f.value for f in selector.where if isinstance(f, ex.Has) and f.aspect in ("type", "tag")}
    kind: Kind
    if isinstance(selector, ex.Units):
        kind, side = "unit", selector.side
    elif isinstance(selector, ex.Cards):
        kind = "gem" if selector.zone in ("pond", "gem deck") else "card"
        side = selector.player if isinstance(selector.player, str) else "both"
    else:
        kind, side = "gem" if selector.what == "gems" else "equipment", scope.discourse.side_of(selector.to)
    things = Things(selector, kind, side, plural, frozenset(nouns))
    scope.discourse.aside = Mention(things, scope.discourse.sentence, where.end)


def note_witness(scope: Scope, where: Located, condition: ex.Condition) -> None:
    """What there must be, for a condition to hold."""
    match condition:
        case ex.Compare(ex.Count(of), ">=" | ">", least):
            note(scope, where, of, least != ex.Number(1) or condition.comparison == ">")
        case ex.Matches(holder, tests):
            for test in tests:
                if test == ex.State("equipped"):
                    note(scope, where, ex.Attached("equipment", holder), plural=False)
                elif isinstance(test, ex.Measures) and test.stat == "gems" and test.comparison in (">", ">="):
                    note(scope, where, ex.Attached("gems", holder), plural=True)


def within_reach(scope: Scope, where: Located, want: Want, singular: bool) -> Things | None:
    """The last such things, if they suit the verb and nothing else has been named since."""
    aside, discourse = scope.discourse.aside, scope.discourse
    if aside is None or aside.position > where.start or scope.pure or scope.testing:
        return None
    things = aside.things
    is_stale = aside.sentence != discourse.sentence and (singular or things.kind == "unit")
    if is_stale or things.kind not in want.kinds or (singular and things.plural) or _jars(things, want):
        return None
    since = (m for m in discourse.mentions if aside.position <= m.position < where.start)
    if any(not m.things.is_self for m in since):
        return None
    is_pair = things.kind == scope.this.kind == "unit" and not (things.plural or singular)
    if is_pair and "both" in scope.written(scope.clause).lower().split()[:2]:
        # "While you control another Vampire, both get +1/+0".
        return replace(things, selector=ex.Together((ex.This(), things.selector)), plural=True)
    return things


def settled(
    scope: Scope, where: Located, want: Want, aside: Things, named: Things | None, singular: bool
) -> Things:
    """Which is meant: the things spoken of in passing, or those that the usual rule finds."""
    meant = aside
    if named is not None:
        # Where a card in hand can be changed as a unit can, holding one is still only a condition.
        is_held = aside.kind == "card" and "card" in scope.dialect.defaults.changed
        if (is_held and not named.is_self) or not _is_rival(aside, named, want, singular):
            return named
        if scope.dialect.defaults.amended == "same target" and _amends(scope, named):
            return named
        is_likelier = _is_likelier(scope, aside, named, want, singular)
        options = (aside, named) if is_likelier else (named, aside)
        meant = scope.line.rivals.choose(where, "could mean more than one thing here", options, "usual")
    if meant is not aside:
        return meant
    if not singular:
        return replace(aside, plural=True)
    var = scope.new_var()
    scope.emit(st.Choose(var, aside.selector))
    return replace(aside, selector=ex.Ref(var))


def _amends(scope: Scope, named: Things) -> bool:
    is_instead = any(part.clause.find_adverb("instead") for part in scope.sentence)
    return is_instead and isinstance(named.selector, ex.Ref)


def _jars(things: Things, want: Want) -> bool:
    """Whether it would be harm to your own, or help to an enemy."""
    side = "you" if things.is_self else things.side
    return things.kind == "unit" and (want.intent, side) in (("harm", "you"), ("help", "opponent"))


def _is_placed_by(aside: Things, named: Things) -> bool:
    tests = getattr(aside.selector, "where", ())
    return any(isinstance(test, ex.Near) and test.to == named.selector for test in tests)


def _is_rival(aside: Things, named: Things, want: Want, singular: bool) -> bool:
    """In "Stun an enemy. If you have a Dragon, Burn it", nobody thinks of the Dragon."""
    if not singular and named.plural:
        return _jars(named, want)
    is_counted = aside.plural and not singular
    return aside.kind != "unit" or is_counted or _jars(named, want) or _is_placed_by(aside, named)


def _is_likelier(scope: Scope, aside: Things, named: Things, want: Want, singular: bool) -> bool:
    if aside.kind == "unit":
        return _jars(named, want) or _is_placed_by(aside, named) or (named.is_self and not singular)
    is_held_by_it = isinstance(aside.selector, ex.Attached) and aside.selector.to == named.selector
    if aside.kind == "equipment" and scope.dialect.defaults.asked_about == "is meant":
        return True
    if is_held_by_it and singular:
        # Where only leaders hold anything, the holder is too great a prize.
        return scope.dialect.defaults.carrier == scope.dialect.leader
    return not (singular and named.is_self)
