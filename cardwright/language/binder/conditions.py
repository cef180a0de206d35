"""Clauses that are true or false: "it is Burning", "you have 3 or more Gold Counters", "heads"."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects.node import Node
from cardwright.effects.steps import Damage, Destroy, Strike
from cardwright.effects.walk import rewrite, walk, with_field
from cardwright.language.binder import (
    amounts,
    chances,
    comparing,
    counting,
    events,
    filters,
    players,
    references,
    targets,
    things,
    times,
)
from cardwright.language.binder.scope import (
    ANYTHING,
    NONE,
    ONE,
    UNIT,
    Mention,
    Scope,
    Want,
    other_side,
)
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group

_OPPOSITE: dict[str, ex.Comparison] = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}
_EVERY = ("all", "each", "both")
_DEAD = ex.State("dead")


def negated(condition: ex.Condition) -> ex.Condition:
    if isinstance(condition, ex.Not):
        return condition.condition
    if (
        isinstance(condition, ex.Matches)
        and len(condition.where) == 1
        and isinstance(condition.subject, ex.This | ex.Bearer | ex.Participant)
    ):
        return replace(condition, where=(filters.negated(condition.where[0]),))
    if isinstance(condition, ex.CoinShows):
        return replace(condition, face="tails" if condition.face == "heads" else "heads")
    if isinstance(condition, ex.TurnOf):
        return ex.TurnOf(other_side(condition.player))
    if isinstance(condition, ex.Compare):
        if (condition.comparison, condition.right) == (">=", ONE):
            return ex.Compare(condition.left, "=", NONE)
        if (condition.comparison, condition.right) == ("=", NONE):
            return ex.Compare(condition.left, ">=", ONE)
        if condition.comparison in _OPPOSITE:
            return replace(condition, comparison=_OPPOSITE[condition.comparison])
    return ex.Not(condition)


def condition_of(scope: Scope, clauses: list[Clause]) -> ex.Condition:
    """The condition of one clause, or of several joined by "and" or by "or"."""
    with scope.setting(in_condition=True):
        parts = [_condition(scope, clause) for clause in clauses]
    joins = {clause.join.use().value for clause in clauses[1:] if clause.join}
    if len(joins) > 1:
        raise Unreadable(clauses[-1], 'a condition can\'t mix "and" with "or"')
    return (
        parts[0] if len(parts) == 1 else ex.AnyOf(tuple(parts)) if "or" in joins else ex.AllOf(tuple(parts))
    )


def _condition(scope: Scope, clause: Clause) -> ex.Condition:
    clause.adverb("already", "also", "now")
    clause.take_aux("already", "also", "now")
    clause.take_aux("do")
    is_negative = clause.take_aux("not", "don't", "didn't") or clause.adverb("not")
    some = clause.subject and (
        clause.subject.first.find("det", "a", "any") or clause.subject.first.find("number")
    )
    if is_negative and some and clause.action in ("be", "have"):
        raise Unreadable(
            clause,
            "this could mean none of them, or just one",
            'write "if no enemy is …" or "if there is an enemy without …"',
        )
    found = chances.asked_of_chance(scope, clause) or _state(scope, clause)
    if clause.verb:
        clause.verb.use()
    return negated(found) if is_negative else found


def _state(scope: Scope, clause: Clause) -> ex.Condition:
    subject, action = clause.subject, clause.action
    if (found := counting.blockers(scope, clause) or counting.in_a_zone(scope, clause)) is not None:
        return found
    if (
        times.has_duration(clause)
        or clause.take_aux("did", "didn't")
        or (clause.verb and clause.verb.form == "past" and not _is_outcome(scope, clause))
    ) and action not in ("be", "have", "control"):
        return _happened(scope, clause)
    if subject and subject.first.head.means("pronoun", "there") and action == "be":
        subject.first.head.use()
        return counting.exists(scope, clause, None)
    if subject and subject.first.is_noun("storm") and action == "be":
        return counting.storm(scope, clause, subject)
    is_it = subject and subject.first.head.means("pronoun", "it") and action == "be"
    turn = clause.object(lambda phrase: phrase.is_noun("turn")) if is_it else None
    if subject and turn and (side := times.whose_turn(scope, turn.first)):
        subject.first.head.use()
        return ex.TurnOf(side)
    if subject and players.is_player(scope, subject.first) and action in ("have", "control"):
        is_one_enough = subject.first.find("det", "a", "any") is not None
        side = players.side(scope, subject)
        held = counting.exists(scope, clause, side)
        return _of_each_player(held, is_one_enough, clause) if side == "both" else held
    if subject and players.is_zone(subject.first) and action in ("be", "have"):
        return counting.zone_holds(scope, clause, subject.first)
    if (
        subject
        and subject.first.head.means("pronoun", "self")
        and clause.peek_object(lambda p: amounts.resource_named(scope, p))
    ):
        subject.first.head.use()
        return counting.exists(scope, clause, "you")
    is_count = subject and any(word.value == "number of" for word in subject.first.leads)
    if subject and action == "be" and (is_count or not things.is_thing(scope, subject.first)):
        return counting.amount_is(scope, clause, subject.first)
    if action in ("destroy", "break") and clause.peek_object() and not _has_struck(scope):
        return _happened(scope, clause)
    if (
        action in ("destroy", "break")
        and (victims := clause.object())
        and (
            subject
            and subject.first.head.means("pronoun", "this", "that", "it")
            or (subject and subject.first.is_noun("damage", "spell", "effect"))
        )
    ):
        subject.first.head.use()
        subject.first.take("det", "this", "that", "the")
        return _matches(scope, clause, victims, lambda: [_DEAD], UNIT, named_only=True)
    if (
        subject
        and action == "be"
        and (only := clause.object(lambda phrase: phrase.take("adjective", "only")))
    ):
        alone = targets.target(scope, subject, UNIT).selector
        only.first.words = [word for word in only.first.words if word.value != "the" or not word.use()]
        others = things.subset(targets.pool(scope, only, UNIT).selector, [ex.Fails(ex.Among(alone))])
        return ex.Compare(ex.Count(others), "=", NONE)
    want = Want(("unit", "equipment", "card")) if action == "have" else ANYTHING
    if action in ("die", "survive") or clause.peek_object(lambda phrase: phrase.head.cls == "afflicted"):
        # A card that was just drawn can't be what dies or is Burning.
        want = Want(("unit", "equipment"))
    if action == "equip" and subject and subject.first.is_noun(scope.dialect.equipment) and not clause.back:
        if not scope.dialect.one_weapon and subject.first.find("det", "a", "no"):
            raise Unreadable(clause, "this doesn't say to whom", 'write "this minion has a magic item"')
        want = replace(want, side="you")
    return _matches(scope, clause, subject, lambda: _predicate(scope, clause), want)


def _of_each_player(condition: ex.Condition, is_one_enough: bool, where: Clause) -> ex.Condition:
    """ "If each player has a Witch" is asked of them one at a time."""

    def asked_of(side: ex.Side) -> ex.Condition:
        def narrowed(node: Node) -> Node:
            field = "side" if isinstance(node, ex.Units) else "player"
            return with_field(node, field, side) if getattr(node, field, None) == "both" else node

        return rewrite(condition, narrowed)

    both = (asked_of("you"), asked_of("opponent"))
    if both[0] == both[1]:
        raise Unreadable(where, "this can't be asked of each player", 'write "you" or "your opponent"')
    return ex.AnyOf(both) if is_one_enough else ex.AllOf(both)


def _is_outcome(scope: Scope, clause: Clause) -> bool:
    """Whether "is destroyed" or "died" is about how a unit now stands, and not about an event."""
    if (
        clause.action == "damage"
        and not clause.back
        and any(word.value == "be" and word.form == "past" for word in clause.aux)
    ):
        if not clause.has_aux("already"):
            raise Unreadable(
                clause,
                "this could mean before this ability, or by it",
                'write "was already damaged" or "took damage this turn"',
            )
        return True
    if clause.action == "equip" and clause.peek("with") and not times.has_duration(clause):
        return True
    if clause.peek("by", "from", "with", "in") or clause.action not in (
        "die",
        "survive",
        *filters.PARTICIPLES,
    ):
        return False
    be = next((word for word in clause.aux if word.value == "be"), None)
    return clause.action in ("die", "survive", "destroy") or (
        be.form != "past" if be else clause.subject is None
    )


def _predicate(scope: Scope, clause: Clause) -> list[ex.Filter]:
    action, verb = clause.action, clause.verb
    if action in ("die", "break", "survive"):
        return [ex.Fails(_DEAD) if action == "survive" else _DEAD]
    if action in filters.PARTICIPLES and (
        clause.take_aux("be") or (verb and verb.form == "past" and not clause.subject)
    ):
        if action == "equip" and (item := clause.prep("with")):
            return [filters.possession(scope, item.first)]
        if action == "block" and (blockers := clause.prep("blocked by", "by")):
            return filters.of_link(scope, "blocked by", blockers.first)
        return [filters.PARTICIPLES[action]]
    if verb and verb.form == "ing" and action in ("attack", "block"):
        clause.take_aux("be")
        return [ex.State("attacking" if action == "attack" else "blocking")]
    if action == "have" and (group := clause.object()):
        options = [filters.possession(scope, phrase) for phrase in group.each()]
        return [filters.either(options)] if group.is_choice else options
    if action in ("be", ""):
        if clause.adverb("in play"):
            return [ex.State("in play")]
        for argument in clause.open():
            if argument.group and argument.word is None and argument.group.first.head.cls == "stat":
                # "Is at or below 3 health".
                return [filters.possession(scope, cast(Group, argument.take().group).first)]
            if argument.group and argument.word is None:
                return filters.predicate(scope, cast(Group, argument.take().group))
            link, group = argument.word, argument.group
            if link and group and (found := filters.of_link(scope, link.value, group.first)):
                argument.take()
                return found
    raise Unreadable(clause, f"{scope.quote(clause)} is not a condition that the engine can check")


def _matches(
    scope: Scope,
    where: Clause,
    subject: Group | None,
    read: Callable[[], list[ex.Filter]],
    want: Want,
    named_only: bool = False,
) -> ex.Condition:
    """`read` gives the filters once the subject is bound, since they may refer to it."""
    if subject is None:
        # "Poison an enemy. If already Poisoned, …" is about the unit last named.
        named = references.by_noun(scope, where, UNIT, lambda earlier: True)
        meant = named if named and not references.is_self(named) else scope.me(where)
        return ex.Matches(scope.mention(meant, where).selector, filters.ordered(read()))
    phrase = subject.first
    lead = next((word for word in phrase.leads if word.value in ("any", "some", *_EVERY)), None)
    is_indefinite = lead or phrase.find("det", "a", "any", "no", "another", *_EVERY) or phrase.find("number")
    is_indefinite = is_indefinite or (
        phrase.head
        if phrase.head.cls == "name" and phrase.head.value != scope.bearer.id and not phrase.words
        else None
    )
    if not is_indefinite and len(subject.members) > 1 and all(map(references.is_pointing, subject.members)):
        named_units = [targets.target_phrase(scope, member, want) for member in subject.each()]
        if not any(unit.plural for unit in named_units):
            tests = filters.ordered(read())
            each = tuple(ex.Matches(unit.selector, tests) for unit in named_units)
            return ex.AnyOf(each) if subject.is_choice else ex.AllOf(each)
    if not is_indefinite and not (phrase.head.plural and not phrase.find("det", "these", "the")):
        found = targets.target(scope, subject, want)
        if (
            found.plural
            and not isinstance(found.selector, ex.Ref)
            and not (phrase.head.cls == "pronoun" and scope.in_while)
        ):
            raise Unreadable(
                subject,
                f"it isn't clear whether one of {scope.quote(subject)} is enough",
                'write "any of them"',
            )
        tests = filters.ordered(read())
        for stat in {filter.stat for filter in tests if isinstance(filter, ex.Measures)}:
            found = amounts.holder_of(scope, found, stat, reading=True)
        is_leader = isinstance(found.selector, ex.Units) and scope.dialect.leader in found.nouns
        if found.kind == "equipment" and tests == (ex.State("equipped"),):
            # An item is equipped for as long as it is in play.
            tests = (ex.State("in play"),)
        if isinstance(found.selector, ex.Units) and tests == (ex.State("in play"),):
            return ex.Compare(ex.Count(found.selector), ">=", ONE)
        if is_leader and tests in ((_DEAD,), (ex.Fails(_DEAD),)):
            # A dead Hero is no longer among the units.
            present = ex.Compare(ex.Count(found.selector), ">=", ONE)
            return negated(present) if tests == (_DEAD,) else present
        return ex.Matches(found.selector, tests)
    every = (lead and lead.value != "some" and lead.use().value in _EVERY) or phrase.take("det", *_EVERY)
    if every and phrase.head.means("det", "both"):
        phrase.head.cls, phrase.head.value = "pronoun", "them"
    comparison, amount = comparing.comparison(scope, phrase)
    phrase.leads.clear()
    if named_only and phrase.head.cls != "pronoun":
        named = references.by_noun(scope, phrase, UNIT, lambda _: True)
        side, _, narrowing = things.classify(scope, phrase)
        if named is None:
            raise references.unnamed(scope, phrase)
        narrowing += [ex.Has("side", side)] if side and side != named.side else []
        candidates = things.subset(named.selector, narrowing)
    else:
        candidates = targets.pool(scope, subject, want).selector
        scope.mentions.append(
            Mention(scope.bound[subject], scope.sentence, subject.start, closed=phrase.head.cls != "pronoun")
        )
    passing = read()
    if every:
        if len(passing) != 1:
            raise Unreadable(subject, '"all" can be checked for one thing at a time')
        return ex.Compare(ex.Count(things.subset(candidates, [filters.negated(passing[0])])), "=", NONE)
    if _DEAD in passing and isinstance(candidates, ex.Units):
        named = references.by_noun(scope, phrase, UNIT, lambda earlier: isinstance(earlier.selector, ex.Ref))
        if named is None:
            raise Unreadable(subject, "this doesn't say when", 'add "this turn", or start with "When"')
        candidates = things.subset(named.selector, list(candidates.where))
    implied = {ex.Units: ex.State("in play"), ex.Attached: ex.State("equipped")}.get(type(candidates))
    passing = [filter for filter in passing if filter != implied]
    return ex.Compare(ex.Count(things.subset(candidates, passing)), comparison, amount)


def _has_struck(scope: Scope) -> bool:
    """Whether "destroyed" can speak of an earlier step; if not, it looks back on the turn."""
    earlier = (node for block in scope.blocks for step in block for node in walk(step))
    return any(isinstance(node, Damage | Strike | Destroy) for node in earlier)


def _happened(scope: Scope, clause: Clause) -> ex.Condition:
    when = times.duration(scope, clause)
    if when and when.span != "this turn":
        raise Unreadable(clause, "the engine remembers only what happened this turn")
    if clause.subject and (every := clause.subject.first.find("det", *_EVERY)):
        raise Unreadable(every, "the engine remembers that something happened, and not that it did to each")
    # "No ally died", "you cast 2 or more Spells", "you cast another Spell".
    counted = [
        g.first
        for g in (clause.subject, *(a.group for a in clause.back if not a.word))
        if g and (g.first.find("det", "no") or g.first.find("number"))
    ]
    if counted and counted[0].head.cls == "number":
        raise Unreadable(counted[0], f"{scope.quote(counted[0])} doesn't say of what")
    comparison, amount = comparing.comparison(scope, counted[0]) if counted else (">=", ONE)
    if (
        counted
        and (counted[0].head.cls in ("stat", "counter", "material") or counted[0].is_noun("damage", "ap"))
        and amount != NONE
    ):
        raise Unreadable(
            counted[0], "the engine remembers how often something happened this turn, but not how much"
        )
    for phrase in counted[:1]:
        phrase.words = [word for word in phrase.words if not word.used]
    happenings = events.events_of(scope, clause)
    if len(happenings) > 1 and (comparison, amount) not in ((">=", ONE), ("=", NONE)):
        raise Unreadable(clause, "one kind of event can be counted at a time")
    tallies = tuple(ex.Compare(ex.Tally(event), comparison, amount) for event in happenings)
    return tallies[0] if len(tallies) == 1 else ex.AllOf(tallies) if amount == NONE else ex.AnyOf(tallies)
