"""Doing something more than once: "twice", "for each Elf", "Do this 3 times"."""

from collections.abc import Sequence

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import rewrite, walk
from cardwright.language.lexing.words import NUMBER, Located, adjective, noun, pronoun
from cardwright.language.meaning import loops, normal_form
from cardwright.language.meaning.amounts import numbers, scaling
from cardwright.language.meaning.discourse import ANYTHING, ONE, UNIT, Things
from cardwright.language.meaning.normal_form import with_variables
from cardwright.language.meaning.nouns import kinds, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import flow, orders
from cardwright.language.meaning.sentences.statements import Parts, Repeated
from cardwright.language.meaning.variables import CHOICES, variables_read, variables_set
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Argument, Clause, Order, Scaling

_USES_UP = (st.Move, st.Destroy, st.Summon, st.Play, st.Attach, st.TakeControl, st.Transform)
_HOW = 'write "Do this 3 times: …"'


def _scalings(clause: Clause) -> tuple[Argument, ...]:
    return tuple(argument for argument in clause.arguments if isinstance(argument, Scaling))


def times_over(scope: Scope, rest: Clause, start: int) -> None:
    """Repeat the steps of an order whose frame had no use for its "twice" or its "for each"."""
    often = [argument for argument in rest.arguments if argument.value in ("times", "for each")]
    if not often:
        return
    if len(often) > 1:
        raise Leftover(often[1])
    steps, word = scope.steps, None if often[0].nouns else often[0].word
    count = (
        ex.Number(word.number) if word else scaling.scale(scope, tuple(often)).of(scope, ONE, scope.clause)
    )
    if start >= len(steps) or any(isinstance(step, st.Apply) for step in steps[start:]):
        raise Unreadable(scope.clause, "a rule can't be repeated")
    start = _reach(scope, often[0], start)
    while word and start + 1 < len(steps) and _is_picked_once(steps[start], steps[start + 1 :]):
        start += 1
    _loop_back(scope, start, count)


def _reach(scope: Scope, often: Argument, start: int) -> int:
    """Where the repeated steps start. After a comma, the "twice" of "A and B, twice" is of both."""
    block = scope.blocks[-1]
    is_last = scope.clause.joined_by == "and" and scope.following is None and often.end == scope.clause.end
    if not is_last or block.last_action is None or block.last_action >= start:
        return start
    if scope.line.text[: often.start].rstrip().endswith(","):
        return block.last_action
    if not all(isinstance(step, st.Inflict) for step in block.steps[start:]):
        return start
    question = "could repeat the whole sentence, since a status is given but once"
    return scope.line.rivals.choose(often, question, (start, block.last_action), "usual")


def _is_picked_once(step: st.Step, later: list[st.Step]) -> bool:
    """ "Hit an enemy twice" is one enemy. A random one, or one that the verb uses up, is picked anew."""
    if not (isinstance(step, CHOICES) and step.pick == "chosen"):
        return False
    return not any(isinstance(use, _USES_UP) and use.what == ex.Ref(step.var) for use in later)


def _loop_back(scope: Scope, start: int, count: ex.Amount) -> None:
    scope.steps[start:] = [st.Repeat(count, tuple(scope.steps[start:]))]
    loops.seal(scope, scope.steps[-1])


def _loop(scope: Scope, count: ex.Amount, body: Parts) -> None:
    with scope.sealed() as inner:
        flow.chain(inner, body)
    scope.emit(st.Repeat(count, tuple(inner.steps)))


def _amends_a_loop(scope: Scope, count: ex.Amount) -> bool:
    """Read "If …, do this 5 times instead", if a loop comes just before it."""
    branch, outer = scope.blocks[-1], scope.blocks[-2].steps if len(scope.blocks) > 1 else []
    if not (branch.is_branch and not branch.steps and outer and isinstance(loop := outer[-1], st.Repeat)):
        return False
    own = sorted(variables_set(loop))
    scope.emit(with_variables(st.Repeat(count, loop.steps), {var: scope.new_var() for var in own}))
    branch.amends = (len(outer) - 1, len(outer))
    return True


def repeat(scope: Scope, statement: Repeated) -> None:
    head, clause = statement.head, statement.head.clause
    times, scalings = clause.find_adverb("times"), _scalings(clause)
    printed: ex.Amount | None = ex.Number(times.word.number) if times and times.word else None
    if (
        printed
        and not statement.body
        and (instead := clause.find_adverb("instead"))
        and _amends_a_loop(scope, printed)
    ):
        clause.only(times, instead)
        return
    if statement.body:
        if not times and (times := clause.find_object(noun("time"))) and times.nouns:
            printed, rest = numbers.printed_count(scope, times.nouns.one())
            rest.only()
        if not times:
            raise Unreadable(head, "this doesn't say how many times", _HOW)
        clause.only(times, *scalings)
        _loop(scope, scaling.scale(scope, scalings).of(scope, printed, head), statement.body)
        return
    is_conditional = scope.blocks[-1].is_branch and not scope.steps
    block = scope.blocks[-2 if is_conditional else -1]
    before = sum(isinstance(part, Order) and part.start < head.start for part in scope.sentence)
    is_joined = before if is_conditional else head.joined_by
    start = block.last_action if is_joined else block.last_sentence and block.last_sentence[0]
    if start is None or (is_conditional and before > 1):
        raise Unreadable(head, "it isn't clear what is repeated", _HOW)
    if times and printed != ONE:
        raise Unreadable(times, "it isn't clear whether the first time is one of these", _HOW)
    if aim := clause.find_after("on", "to", "against", test=lambda phrase: kinds.is_thing(scope, phrase)):
        clause.only(times, clause.find_adverb("again"), aim)
        _on_another(scope, aim, block.steps[start:])
        return
    if is_conditional:
        clause.only(times, clause.find_adverb("again"))
        _once_more(scope, head, block.steps[start:], is_same=bool(is_joined))
        return
    clause.only(times, clause.find_adverb("again"), *scalings)
    more = scaling.scale(scope, scalings).of(scope, ONE, head)
    _loop_back(scope, start, ex.Number(2) if more == ONE else numbers.added(ONE, more))


def _on_another(scope: Scope, aim: Argument, steps: list[st.Step]) -> None:
    """ "Repeat this on a different enemy" puts that one in the place of the only target."""
    assert aim.nouns is not None
    pick = next(iter(steps), None)
    picks = [node for node in walk(tuple(steps)) if isinstance(node, CHOICES)]
    if not (isinstance(pick, st.Choose) and len(picks) == 1 and isinstance(pick.among, ex.Units)):
        raise Unreadable(aim, "it isn't clear which target this replaces", "write the instruction again")
    other = targets.target(scope, aim.nouns, UNIT)
    if other.plural:
        raise Unreadable(aim, "this can be repeated on one unit at a time", 'start with "For each enemy,"')
    aimed = rewrite(tuple(steps[1:]), lambda node: other.selector if node == ex.Ref(pick.var) else node)
    _once_more(scope, aim, list(aimed), is_same=False)


def _once_more(scope: Scope, where: Located, steps: list[st.Step], is_same: bool) -> None:
    """Under a condition, the earlier steps stay as they are, and are done a second time."""
    if not steps or any(isinstance(node, st.Apply) for node in walk(tuple(steps))):
        raise Unreadable(where, "a rule can't be repeated")
    while is_same and len(steps) > 1 and _is_picked_once(steps[0], steps[1:]):
        steps = steps[1:]
    scope.emit(*afresh(scope, steps))


def afresh(scope: Scope, steps: Sequence[st.Step]) -> tuple[st.Step, ...]:
    """A copy of some steps that sets variables of its own."""
    fresh = {var: var for var in variables_read(tuple(steps))}
    fresh |= {var: scope.new_var() for step in steps for var in sorted(variables_set(step))}
    return normal_form.with_variables(tuple(steps), fresh)


def for_each(scope: Scope, opening: Clause, each: Argument, body: Parts) -> None:
    """ "For each enemy, …"."""
    assert each.nouns is not None
    nouns, discourse = each.nouns, scope.discourse
    first = nouns.first
    spent = discourse.outcomes[-1] if discourse.outcomes else None
    is_bare = first.head in pronoun("them") and not (
        first.leads or first.qualifiers or len(nouns.members) > 1
    )
    if is_bare and spent and spent.verb == "spend" and not any(m.things.plural for m in discourse.mentions):
        # "Spend any number of Map Counters. For each, …"
        opening.only(each)
        _loop(scope, ex.Value(spent.var), body)
        return
    if (
        not kinds.is_thing(scope, first)
        or first.find(NUMBER | adjective("empty"))
        or any(q.word.number for q in first.qualifiers)
    ):
        opening.only(each)
        _loop(scope, scaling.scale(scope, (each,)).of(scope, ONE, nouns), body)
        return
    name = opening.find_adverb("call it")
    opening.only(each, name)
    whole, var = targets.pool(scope, nouns, ANYTHING), scope.new_var()
    one = Things(ex.Ref(var), whole.kind, whole.side, nouns=whole.nouns)
    with scope.sealed() as inner:
        discourse.mentions[:] = [mention for mention in discourse.mentions if mention.position != nouns.start]
        discourse.sentence += 1
        scope.mention(one, nouns)
        if name and name.word:
            orders.label(inner, name.word, one)
        flow.chain(inner, body)
    scope.emit(st.ForEach(var, whole.selector, tuple(inner.steps)))


def one_for_each(scope: Scope, start: int) -> None:
    """ "Recycle a Gem from each enemy" and "attach a Gem to each ally" pick anew for every unit."""
    discourse, steps = scope.discourse, scope.steps[start:]
    picks = [step.among for step in steps if isinstance(step, st.Choose) and step.pick != "all"]
    holders = [among.to for among in picks if isinstance(among, ex.Attached)]
    holders += [step.to for step in steps if isinstance(step, st.Attach)]
    whole = next((h for h in holders if isinstance(h, ex.Ref) and h.var in discourse.plural_vars), None)
    if whole and any(
        mention.things.each and mention.things.selector == whole for mention in discourse.mentions
    ):
        naming = [step for step in steps if isinstance(step, CHOICES) and step.var == whole.var]
        scope.steps[start:] = [*naming, loops.for_each(scope, whole, [s for s in steps if s not in naming])]
        loops.seal(scope, scope.steps[-1])
