"""Clauses that are true or false: "it is Burning", "you have 3 or more Gold Counters", "heads"."""

from collections.abc import Callable
from dataclasses import replace
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects.steps import Damage, Destroy, Strike
from cardwright.effects.walk import walk
from cardwright.language.binder import amounts, events, filters, players, references, targets, things, times
from cardwright.language.binder.scope import (
    ANYTHING,
    NONE,
    ONE,
    UNIT,
    Mention,
    Outcome,
    Scope,
    Want,
    other_side,
)
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Located, Phrase, Word

_OPPOSITE: dict[str, ex.Comparison] = {"<": ">=", "<=": ">", ">=": "<", ">": "<="}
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
    found = _chance_result(scope, clause) or _state(scope, clause)
    if clause.verb:
        clause.verb.use()
    return negated(found) if is_negative else found


def last_outcome(scope: Scope, verb: str, where: Located) -> Outcome:
    found = next((outcome for outcome in reversed(scope.outcomes) if outcome.verb == verb), None)
    if found is None:
        what = "coin is flipped" if verb == "flip" else "die is rolled"
        raise Unreadable(where, f"no {what} before {scope.quote(where)}")
    return found


def is_chance_result(phrase: Phrase) -> bool:
    head = phrase.head
    return phrase.is_noun("heads", "tails") or head.cls == "number" or head.means("adjective", "even", "odd")


def chance_result(scope: Scope, group: Group) -> ex.Condition:
    """ "Heads", "a 6", "4 or more", "1-3", "even"."""
    if group.first.is_noun("heads", "tails"):
        flip = last_outcome(scope, "flip", group)
        if flip.dice != 1:
            raise Unreadable(group, "more than one coin is flipped", 'write "for each heads"')
        group.first.take("det", "a")
        return ex.CoinShows(flip.var, "heads" if group.first.head.use().value == "heads" else "tails")
    roll = last_outcome(scope, "roll", group)
    possible = range(roll.dice, 6 * roll.dice + 1)
    results: set[int] = set()
    for phrase in group.each():
        phrase.take("det", "a")
        for word in (*phrase.words, phrase.head):
            if word.type == "MOD_CONJ":
                word.use()
            elif word.cls == "number" or word.means("adjective", "even", "odd"):
                results.update(_results(word.use(), possible))
    return ex.Rolled(roll.var, tuple(sorted(results)))


def _results(word: Word, possible: range) -> list[int]:
    number = word.number
    if word.cls == "adjective":
        return [result for result in possible if result % 2 == (word.value == "odd")]
    if word.high is not None:
        return list(range(number, min(word.high, max(number, possible.stop)) + 1))
    tests = {">=": range(number, possible.stop), ">": range(number + 1, possible.stop)}
    tests |= {
        "<=": range(possible.start, min(number + 1, possible.stop)),
        "<": range(possible.start, min(number, possible.stop)),
    }
    if word.form not in ("", "=", *tests):
        raise Unreadable(word, "this is not a result of a die")
    # A result that the dice can't show is kept, for the roll table check to report.
    return list(tests.get(word.form) or [number + (word.form == ">") - (word.form == "<")])


def _chance_result(scope: Scope, clause: Clause) -> ex.Condition | None:
    subject, action = clause.subject, clause.action
    about = subject.first if subject else None
    is_about_chance = (
        about is None
        or about.is_noun("result", "coin", "die")
        or (about.head.means("pronoun", "you") and action in ("roll", "flip", "get"))
        or (
            about.head.means("pronoun", "it")
            and any(outcome.verb in ("roll", "flip") for outcome in scope.outcomes)
        )
    )
    if not is_about_chance or action not in ("", "be", "roll", "flip", "get", "reveal"):
        return None
    group = clause.object(is_chance_result)
    if group and about:
        about.head.use()
        about.take("det", "the", "your")
    return group and chance_result(scope, group)


def _state(scope: Scope, clause: Clause) -> ex.Condition:
    subject, action = clause.subject, clause.action
    if (
        times.has_duration(clause)
        or clause.take_aux("did", "didn't")
        or (clause.verb and clause.verb.form == "past" and not _is_outcome(scope, clause))
    ) and action not in ("be", "have", "control"):
        return _happened(scope, clause)
    if subject and subject.first.head.means("pronoun", "there") and action == "be":
        subject.first.head.use()
        return _exists(scope, clause, None)
    if subject and subject.first.is_noun("storm") and action == "be":
        return _storm(scope, clause, subject)
    is_it = subject and subject.first.head.means("pronoun", "it") and action == "be"
    turn = clause.object(lambda phrase: phrase.is_noun("turn")) if is_it else None
    if subject and turn and (side := times.whose_turn(scope, turn.first)):
        subject.first.head.use()
        return ex.TurnOf(side)
    if subject and players.is_player(scope, subject.first) and action in ("have", "control"):
        return _exists(scope, clause, players.side(scope, subject))
    if subject and players.is_zone(subject.first) and action in ("be", "have"):
        return _zone_holds(scope, clause, subject.first)
    if (
        subject
        and subject.first.head.means("pronoun", "self")
        and clause.peek_object(lambda p: amounts.resource_named(scope, p))
    ):
        subject.first.head.use()
        return _exists(scope, clause, "you")
    is_count = subject and any(word.value == "number of" for word in subject.first.leads)
    if subject and action == "be" and (is_count or not things.is_thing(scope, subject.first)):
        return _amount_is(scope, clause, subject.first)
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
    return _matches(scope, clause, subject, lambda: _predicate(scope, clause), want)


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
    lead = next((word for word in phrase.leads if word.value in ("any", "all", "some")), None)
    is_indefinite = (
        lead or phrase.find("det", "a", "any", "no", "all", "another", "each") or phrase.find("number")
    )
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
        if is_leader and tests in ((_DEAD,), (ex.Fails(_DEAD),), (ex.State("in play"),)):
            # A dead Hero is no longer among the units.
            present = ex.Compare(ex.Count(found.selector), ">=", ONE)
            return negated(present) if tests == (_DEAD,) else present
        return ex.Matches(found.selector, tests)
    every = (lead.use().value == "all" if lead and lead.value != "some" else False) or phrase.take(
        "det", "all", "each"
    )
    comparison, amount = amounts.comparison(scope, phrase)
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
    passing = [
        filter for filter in passing if filter != ex.State("in play") or not isinstance(candidates, ex.Units)
    ]
    return ex.Compare(ex.Count(things.subset(candidates, passing)), comparison, amount)


def _has_struck(scope: Scope) -> bool:
    """Whether "destroyed" can speak of an earlier step; if not, it looks back on the turn."""
    earlier = (node for block in scope.blocks for step in block for node in walk(step))
    return any(isinstance(node, Damage | Strike | Destroy) for node in earlier)


def _happened(scope: Scope, clause: Clause) -> ex.Condition:
    when = times.duration(scope, clause)
    if when and when.span != "this turn":
        raise Unreadable(clause, "the engine remembers only what happened this turn")
    # "No ally died", "you cast 2 or more Spells", "you cast another Spell".
    counted = [
        g.first
        for g in (clause.subject, *(a.group for a in clause.back if not a.word))
        if g and (g.first.find("det", "no") or g.first.find("number"))
    ]
    comparison, amount = amounts.comparison(scope, counted[0]) if counted else (">=", ONE)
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


def _storm(scope: Scope, clause: Clause, storms: Group) -> ex.Condition:
    state = clause.object(lambda phrase: phrase.head.means("adjective", "active"))
    if state:
        state.first.head.use()
    kinds = sorted(kind for phrase in storms.each() for kind in events.storm_kinds(phrase))
    if not state and not clause.adverb("in play") and storms is clause.subject:
        colors = clause.object(lambda phrase: phrase.head.cls == "color")
        if colors is None:
            raise Unreadable(clause, f"{scope.quote(clause)} is not a condition that the engine can check")
        kinds = sorted(
            events.storm_kinds(Phrase(colors.first.head, [*colors.first.words, colors.first.head]))
        )
    for phrase in storms.members:
        phrase.take("det", "a", "any", "the")
        phrase.take("adjective", "active", "current")
        phrase.take_post("in play")
    active = ex.StormActive(tuple(kinds))
    return ex.Not(active) if storms.first.take("det", "no") else active


def _exists(scope: Scope, clause: Clause, side: ex.Side | None) -> ex.Condition:
    """ "There are 3 Elves", "you have no Gold Counters", "you control more Troops than your opponent"."""
    group = clause.object()
    if group is None:
        raise Unreadable(clause, f"{scope.quote(clause)} is not a condition that the engine can check")
    phrase = group.first
    if phrase.is_noun("storm"):
        return _storm(scope, clause, group)
    rival = phrase.qualifier("link", "than")
    if (
        rival
        and rival.phrase
        and players.is_player(scope, rival.phrase)
        and side
        and (word := phrase.take("adjective", "more", "less"))
    ):
        phrase.detach("than")
        other = players.side(scope, Group([rival.phrase]))
        left = _held(scope, group, side)
        return ex.Compare(left, ">" if word.value == "more" else "<", _for_side(left, side, other, clause))
    if len(group.members) > 1 and not group.is_choice:
        return ex.AllOf(tuple(_holds(scope, Group([member]), side) for member in group.each()))
    return _holds(scope, group, side)


def _holds(scope: Scope, group: Group, side: ex.Side | None) -> ex.Condition:
    comparison, amount = amounts.comparison(scope, group.first)
    for phrase in group.members:
        phrase.words = [word for word in phrase.words if not (word.used and word.cls == "number")]
    return ex.Compare(_held(scope, group, side), comparison, amount)


def _held(scope: Scope, group: Group, side: ex.Side | None) -> ex.Amount:
    if equipped := group.first.qualifier("done", "equip"):
        equipped.word.use()
    with scope.setting(actor=side or "you"):
        if len(group.members) > 1:
            return ex.Count(targets.pool(scope, group, replace(ANYTHING, side=side)).selector)
        return amounts.measure(scope, group.first, Want(side=side))


def _for_side(amount: ex.Amount, side: ex.Side, other: ex.Side, where: Located) -> ex.Amount:
    counted = amount.of if isinstance(amount, ex.Count) else amount
    if isinstance(counted, ex.Units | ex.EmptyColumns) and counted.side == side:
        swapped: ex.Selector | ex.Amount = replace(counted, side=other)
    elif isinstance(counted, ex.Cards | ex.Resource) and counted.player == side:
        swapped = replace(counted, player=other)
    else:
        raise Unreadable(where, "these two can't be compared")
    return ex.Count(swapped) if isinstance(swapped, ex.Units | ex.Cards) else cast(ex.Amount, swapped)


def _zone_holds(scope: Scope, clause: Clause, phrase: Phrase) -> ex.Condition:
    zone, owner = players.zone(scope, phrase)
    size = ex.Count(ex.Cards(zone, owner or "you"))
    group = clause.object()
    if group and group.first.take("adjective", "empty"):
        return ex.Compare(size, "=", NONE)
    if group is None or clause.action != "have":
        raise Unreadable(clause, f"{scope.quote(clause)} is not a condition that the engine can check")
    comparison, amount = amounts.comparison(scope, group.first)
    group.first.words = [word for word in group.first.words if not word.used]
    with scope.setting(actor=owner if owner in ("you", "opponent") else "both"):
        held = things.pool(scope, group.first, Want(("card", "gem"), zone=zone))
    return ex.Compare(ex.Count(held.selector), comparison, amount)


def _amount_is(scope: Scope, clause: Clause, phrase: Phrase) -> ex.Condition:
    """ "Its Life is 3 or less", "my Attack is higher than its Attack"."""
    left = amounts.measure(scope, phrase)
    if (
        isinstance(left, ex.Stat)
        and left.stat == scope.dialect.life
        and (full := clause.object(lambda p: p.head.means("adjective", "full")))
    ):
        full.first.head.use()
        return ex.Matches(left.of, (ex.Fails(ex.State("damaged")),))
    if equal := clause.prep("equal to"):
        comparison: ex.Comparison = "="
        right = amounts.measure_group(scope, equal)
    elif (group := clause.object()) and (
        group.first.find("number") or group.first.qualifier("link", "than") or group.first.find("det", "no")
    ):
        comparison, right = amounts.comparison(
            scope, group.first, left.stat if isinstance(left, ex.Stat) else "amount"
        )
    else:
        raise Unreadable(clause, f"{scope.quote(clause)} doesn't say what it is compared with")
    if isinstance(left, ex.Stat):
        return ex.Matches(left.of, (ex.Measures(left.stat, comparison, right),))
    return ex.Compare(left, comparison, right)
