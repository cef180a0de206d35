"""Conditions on a side, the Mana Pond, and colors, and triggers that count or watch for a loss."""

from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import (
    STATUS,
    Word,
    adjective,
    det,
    link,
    noun,
    predet,
    pronoun,
    stat,
)
from cardwright.language.meaning.amounts import derived, measures
from cardwright.language.meaning.conditions import counting, logic
from cardwright.language.meaning.conditions.reading import not_a_condition
from cardwright.language.meaning.discourse import ANYTHING, NONE, ONE, UNIT
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Filler,
    Frame,
    Object,
    One,
    Several,
    Subject,
    Wording,
)
from cardwright.language.meaning.nouns import anaphora, kinds, owners, players, targets
from cardwright.language.meaning.nouns.selectors import ordered, other_than
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import cue_conditions, falling, sequels
from cardwright.language.meaning.sentences.cues import Cue
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import (
    as_list,
    implied,
    with_argument,
    with_first,
)
from cardwright.language.syntax.tree import Duration, NounList, Phrase

_EVERY = det("all", "each") | predet("all", "each")


def _side_has(scope: Scope, team: Phrase, held: NounList) -> ex.Condition:
    side, rest = owners.side_of(scope, team)
    rest.only(det("the"))
    if side not in ("you", "opponent"):
        raise not_a_condition(scope)
    return counting.exists(scope, held, side)


def _alike(scope: Scope, things: NounList, colors: Phrase) -> ex.Condition:
    """Of Gems, which have one color each."""
    gems = targets.pool(scope, things.one().without(predet("all", "both")), ANYTHING)
    is_same = colors.find(det("that")) is not None
    colors.only(det("that", "all"), predet("all"), adjective("different"))
    if gems.kind != "gem" or not gems.plural or is_same == bool(colors.find(adjective("different"))):
        raise not_a_condition(scope)
    return ex.Compare(ex.Variety("color", gems.selector), "=", ONE if is_same else ex.Count(gems.selector))


def _against_the_other(scope: Scope, own: Phrase, way: Word) -> ex.Condition:
    """ "If my Life is higher" than that of the enemy named, and "if theirs is" than this card's."""
    left = measures.measure(scope, own)
    if not isinstance(left, ex.Stat) or not scope.discourse.named("unit", "opponent"):
        raise Unreadable(scope.clause, f"{scope.quote(scope.clause)} doesn't say what it is compared with")
    other = anaphora.named_enemy(scope, scope.clause)
    if other.plural or left.of not in (other.selector, scope.me().selector):
        raise not_a_condition(scope)
    named = {anaphora.identity(m.things) for m in scope.discourse.mentions if m.is_other("unit", "both")}
    if len(named) > 1:
        raise Unreadable(scope.clause, f"{scope.quote(scope.clause)} doesn't say what it is compared with")
    right = ex.Stat(left.stat, scope.me().selector if left.of == other.selector else other.selector)
    return ex.Matches(left.of, (ex.Measures(left.stat, ">" if way.value == "more" else "<", right),))


def _alone(scope: Scope, unit: NounList, place: Phrase) -> ex.Condition:
    who = targets.target(scope, unit, UNIT)
    shape = place.only(det("its", "their", "this", "my")).value
    if who.plural or who.side == "both":
        raise not_a_condition(scope)
    near = ex.Near(cast(ex.Relation, shape), who.selector)
    return logic.none_of(ex.Units(who.side, ordered([near, other_than(who.selector)])))


def _all_occupied(scope: Scope, columns: Phrase) -> ex.Condition:
    side, rest = owners.side_of(scope, columns)
    if side not in ("you", "opponent") or not rest.find(_EVERY):
        raise not_a_condition(scope)
    rest.only(_EVERY)
    return ex.Compare(ex.EmptyColumns(side), "=", NONE)


def _has_rolled(scope: Scope) -> bool:
    outcomes = scope.discourse.outcomes
    return bool(outcomes) and outcomes[-1].verb == "roll" and not scope.discourse.named("unit", "both")


def _roll_is(scope: Scope, bound: Phrase) -> ex.Condition:
    return counting.amount_is(scope, ex.Value(scope.discourse.outcomes[-1].var), bound)


def _gave_barrier(scope: Scope) -> bool:
    return any(isinstance(step, st.Inflict) and step.status == "barrier" for step in scope.earlier_steps)


def overflow_is_saved(scope: Scope, cue: Cue) -> Cue:
    """What is done with a Gem that overflows is always done instead of recycling it."""
    if [clause.action for clause in cue.clauses] != ["overflow"] or not cue.body:
        return cue
    *first, last = cue.body
    clause = cue.clauses[0]
    return replace(
        cue, clauses=(clause.without(clause.find_aux("would")),), body=(*first, sequels.without_instead(last))
    )


def as_a_loss(scope: Scope, cue: Cue) -> Cue:
    """A Barrier that "breaks" is lost, and Armor that does, or that is all lost, drops to 0."""
    clause = cue.clauses[0]
    if len(cue.clauses) > 1 or clause.action not in ("break", "remove", "destroy", "lose"):
        return cue
    subject, what = clause.subject, None
    if subject and subject.first.head in stat("life", "armor") | STATUS:
        subject, what = falling.owner_of(subject.one())
    elif (
        subject and subject.first.head in pronoun("it") and clause.action == "break" and _gave_barrier(scope)
    ):
        what = implied("status", "barrier", subject)
    level = clause.find_after("to") or clause.find_object()
    named = level.nouns.one() if level and level.nouns and len(level.nouns.members) == 1 else None
    if clause.action == "lose":
        if what or not (named and named.head in stat("armor") and named.find(det("all") | predet("all"))):
            return cue
        what = named.only(det("all", "its"), predet("all"))
    elif what is None or level or what in stat("life"):
        return cue
    zero = Word("number", "", clause.end, clause.end, "<=")
    return falling.loss(cue, clause.without(level), subject, what, None if what in STATUS else zero)


def as_a_count(scope: Scope, cue: Cue) -> Cue:
    """ "Cast your second Spell each turn" is a cast, when just two have been cast this turn."""
    clause = cue.clauses[0]
    nth = clause.find_object(lambda phrase: phrase.find(_NTH))
    period = clause.moment or clause.duration or clause.find_after("in", test=noun("turn"))
    if not (nth and nth.nouns and len(cue.clauses) == 1):
        return cue
    turn, counted = nth.nouns.one().split(link("in", "of"))
    turn = turn or (period.nouns.one() if period and period.nouns else None)
    word = counted.find(_NTH)
    if word is None or turn is None or turn.only(det("each", "a", "the")) not in noun("turn"):
        return cue
    plain = counted.without(word, det("your", "their", "its", "the"))
    clause = with_argument(clause.without(period), nth, single := with_first(nth, plain))
    number = Word("number", "", word.start, word.end, "=", _ORDINALS.index(word.value) + 1)
    this_turn = Duration(
        None, as_list(Phrase(implied("noun", "turn", turn), (implied("det", "this", turn),)))
    )
    so_many = with_first(nth, replace(plain, words=(number, *plain.words)))
    subject = clause.subject and replace(clause.subject)
    asked = replace(
        with_argument(clause, single, so_many),
        subject=subject,
        verb=clause.verb and clause.verb._replace(form="past"),
    )
    if subject and not (
        subject.first.head in pronoun() | noun("opponent") or subject.first.find(det("this"))
    ):
        return cue
    return replace(cue, clauses=(clause,)).asking(
        cue_conditions.test_of(replace(asked, back=(*asked.back, this_turn)))
    )


_ORDINALS = ("first", "second", "third")
_NTH = adjective("first", "second", "third")
_THINGS = Several("THINGS", counting.anything)

CONDITIONS = (
    Frame(
        "be",
        _all_occupied,
        "If all your Columns are occupied, draw a card.",
        columns=Subject(One("all your Columns", noun("column"))),
        _occupied=Object(Wording("occupied", adjective("occupied"))),
    ),
    Frame(
        ("have", "control", "hold"),
        _side_has,
        "If the enemy team has a Dragon, draw a card.",
        team=Subject(One("a team", noun("team"))),
        held=Object(_THINGS),
    ),
    Frame(
        "hold",
        counting.zone_holds,
        "If your Mana Pond holds a Red Gem, draw a card.",
        zone=Subject(One("ZONE", players.ZONE)),
        cards=Object(One("CARDS", counting.anything)),
    ),
    Frame(
        ("be", "have"),
        _alike,
        "Pool 2 Gems. If they are the same color, draw a card.",
        things=Subject(_THINGS),
        colors=Object(One("the same color", noun("color"))),
    ),
    Frame(
        "be",
        _against_the_other,
        "Deal 2 damage to an enemy. If my Life is higher, draw a card.",
        own=Subject(One("STAT", stat())),
        way=Object(
            Filler(
                "higher",
                lambda scope, p: p.head in adjective("more", "less") and not (p.words or p.qualifiers),
                lambda scope, nouns: nouns.one().only(),
            )
        ),
    ),
    Frame(
        "be",
        _alone,
        "If this Troop is alone in its Row, draw a card.",
        unit=Subject(_THINGS),
        _alone=Adverb("alone"),
        place=After("in", One("its Row", kinds.AREA)),
    ),
    Frame(
        "be",
        _roll_is,
        "Roll a die. If it is lower than the number of enemies, draw a card.",
        when=_has_rolled,
        _it=Subject(Wording("it", pronoun("it"))),
        bound=Object(One("more than AMOUNT", lambda scope, p: p.qualifier(link("than")))),
    ),
    Frame(
        "spend",
        lambda scope: ex.Compare(ex.Resource("ap", "you"), "=", NONE),
        "If you spent all your AP, draw a card.",
        _you=Subject(Wording("you", pronoun("you"))),
        _have=Aux("have", default=None),
        _all=Object(
            Filler(
                "all your AP",
                lambda scope, p: p.head in noun("ap") and p.find(predet("all")),
                lambda scope, nouns: nouns.one().only(predet("all"), det("your")),
            )
        ),
    ),
    Frame(
        "be",
        lambda scope, pond: ex.Compare(derived.room(scope, pond), "=", NONE),
        "If your Mana Pond is full, draw a card.",
        pond=Subject(One("a Mana Pond", noun("pond"))),
        _full=Object(Wording("full", adjective("full"))),
    ),
)
