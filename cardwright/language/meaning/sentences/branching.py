"""Conditions, before or after what they govern."""

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import Located, Word, det, predet
from cardwright.language.meaning import loops
from cardwright.language.meaning.conditions import logic
from cardwright.language.meaning.conditions.reading import condition_of
from cardwright.language.meaning.nouns import players
from cardwright.language.meaning.scope import Scope, Steps
from cardwright.language.meaning.sentences import closings, flow, offers, repeating, scoping, sequels, whiles
from cardwright.language.meaning.sentences.statements import ByChance, Guarded, Parts
from cardwright.language.meaning.variables import CHOICES, variables_read, variables_set
from cardwright.language.problems import Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Clause, Subordinate

_DEAD = ex.State("dead")


def circumstance(scope: Scope, clause: Clause) -> tuple[ex.Condition, Clause] | None:
    """A condition with no "if", such as "during a Storm", and the rest of its clause."""
    return next(filter(None, (read(scope, clause) for read in scope.dialect.circumstances)), None)


def branch(scope: Scope, body: Parts) -> Steps:
    inner = scope.nested(is_branch=True)
    flow.chain(inner, body)
    return inner.blocks[-1]


def _chance(word: Word) -> ex.Chance:
    return ex.Chance(ex.Number(word.number))


def by_chance(scope: Scope, statement: ByChance) -> None:
    lists = [a.nouns for a in statement.body[0].clause.back if a.nouns and a.value in ("", "to", "on")]
    if each := next((n for n in lists if n.first.find(det("each") | predet("each"))), None):
        message = f"this is read as one chance for all, and not as one for {scope.quote(each)}"
        scope.warn(each, "ambiguous", message, 'write "all", or start with "For each enemy,"')
    conditional(scope, _chance(statement.chance), branch(scope, statement.body), statement.body[0])


def leading(scope: Scope, head: Subordinate, body: Parts) -> None:
    clause = head.clause
    if not scoping.test_word(head):
        raise Unreadable(head, f"{scope.quote(head)} can't stand here")
    if clause.verb is None and clause.aux and not clause.back and clause.subject and len(head.clauses) == 1:
        # "If you do", "unless they can't".
        players.players(scope, clause.subject)
        did, did_not = clause.find_aux("do", "did"), clause.find_aux("don't", "didn't", "can't")
        clause.only(clause.subject, did or did_not)
        sequels.if_done(scope, head, body, succeeded=bool(did) != (head.word.value == "unless"))
    elif not _is_special(scope, head, body):
        condition, taken = _condition(scope, head), branch(scope, body)
        whiles.warn_if_asked_once(scope, head, taken.steps)
        conditional(scope, condition, _looking_back(scope, head, condition, taken), head)


def _is_special(scope: Scope, test: Subordinate, body: Parts) -> bool:
    """Read an "unless" that names a price, or a "while" that says how long."""
    if offers.is_price(test):
        offers.unless_paid(scope, test.clause, body)
    elif test.word.value == "while" and whiles.says_how_long(scope, test):
        whiles.read(scope, test, body)
    else:
        return False
    return True


def trailing(scope: Scope, statement: Guarded) -> None:
    test = statement.condition
    if statement.chance is None and _is_special(scope, test, statement.body):
        return
    body, plain = closings.manner_apart(scope, statement) or (statement.body, [])
    taken, asking = branch(scope, body), scope.nested()
    if plain and plain == taken.steps:
        closings.warn_of_reach(scope, test)
        plain = []
    condition = _condition(asking, test)
    steps, first = list(taken.steps), []
    whiles.warn_if_asked_once(scope, test, steps)
    # What the condition speaks of has to be picked before it is asked.
    asked = variables_read((condition, tuple(asking.steps)))
    while steps and isinstance(steps[0], CHOICES) and (asked & _set_by(steps) or steps[:1] == plain[:1]):
        plain = plain[steps[:1] == plain[:1] :]
        first.append(steps.pop(0))
    if variables_read(condition) & _set_by(steps):
        raise Unreadable(test, "this condition can't be known until the instruction before it is over")
    first += asking.steps
    if plain:
        if _DEAD in walk(condition):
            message = f"{scope.quote(test)} is asked before any of this is done"
            scope.warn(test, "ambiguous", message, 'write ", and again if …"')
        plain = list(repeating.afresh(scope, plain)) if isinstance(plain[0], CHOICES) else plain
        scope.emit(*first, _of_each(scope, st.If(condition, tuple(steps), tuple(plain)), test))
        return
    start, end = taken.amends or (len(scope.steps), 0)
    scope.steps[start:start] = first
    amends = taken.amends and (start + len(first), end + len(first))
    taken = _looking_back(scope, test, condition, Steps(steps, amends=amends))
    if statement.chance:
        taken = replace(taken, steps=[st.If(_chance(statement.chance), tuple(taken.steps))])
    conditional(scope, condition, taken, test)


def _set_by(steps: list[st.Step]) -> set[int]:
    return {var for step in steps for var in variables_set(step)}


def _condition(scope: Scope, test: Subordinate) -> ex.Condition:
    found = condition_of(replace(scope, pure=True) if scope.states == "always" else scope, test.clauses)
    return logic.negated(found) if test.word.value == "unless" else found


def _looking_back(scope: Scope, test: Subordinate, condition: ex.Condition, taken: Steps) -> Steps:
    """ "Burn an enemy. If it was already Burning, …" asks how things stood before the Burn."""
    clause, block = test.clause, scope.steps
    was = clause.action in ("be", "have") and clause.verb and clause.verb.form == "past"
    if taken.amends or not (was or clause.find_adverb("already") or clause.find_aux("already")):
        return taken
    about = variables_read(condition)
    touching = (
        at
        for at, step in enumerate(block)
        if not isinstance(step, CHOICES) and (variables_read(step) & about or not about)
    )
    start = next(touching, None)
    if start is None or _DEAD in walk(condition) or _set_by(block[start:]) & about:
        return taken
    if any(variables_set(step) - {getattr(step, "result", None)} for step in block[start:]):
        raise Unreadable(test, '"already" can look back over plain instructions only')
    return Steps([*block[start:], *taken.steps], amends=(start, len(block)))


def conditional(scope: Scope, condition: ex.Condition, taken: Steps, where: Located) -> None:
    block, steps = scope.steps, tuple(taken.steps)
    last = block[-1] if isinstance(condition, ex.CoinShows) and block else None
    if taken.amends:
        _in_place_of(scope, condition, steps, taken.amends, where)
    elif isinstance(last, st.If) and not last.otherwise and logic.negated(last.condition) == condition:
        block[-1] = replace(last, otherwise=steps)
    elif not _waits_for_death(scope, condition, steps, where):
        block.append(_of_each(scope, st.If(condition, steps), where))


def _waits_for_death(
    scope: Scope, condition: ex.Condition, steps: tuple[st.Step, ...], where: Located
) -> bool:
    """Where nothing dies until the turn's end, "if that kills it" has to wait for that."""
    if scope.dialect.defaults.death == "at once" or _DEAD not in walk(condition):
        return False
    message = "nothing dies until damage resolves"
    if not scope.steps and any(e.kind in ("attack", "block", "damage", "attack over") for e in scope.events):
        raise Unreadable(where, message, 'write "When this minion kills a minion, …"')
    if not any(isinstance(step, st.Damage) for step in scope.steps):
        return False
    if not isinstance(condition, ex.Matches) or condition.where != (_DEAD,):
        raise Unreadable(where, message, 'write "When it dies this turn, …"')
    scope.emit(st.Apply(rules.Reaction(ex.Event("death", target=condition.subject), steps), st.THIS_TURN))
    return True


def _in_place_of(
    scope: Scope, condition: ex.Condition, steps: tuple[st.Step, ...], amends: tuple[int, int], where: Located
) -> None:
    block, (start, end) = scope.steps, amends
    is_too_soon = _DEAD in walk(condition) or _set_by(block[start:]) & variables_read(condition)
    if is_too_soon or (len(steps) > 1 and end < len(block)):
        raise Unreadable(where, "this condition can't be known until the instruction that it changes is over")
    before = block[start - 1] if start else None
    if isinstance(before, CHOICES) and before.var not in variables_read(
        (condition, steps, tuple(block[end:]))
    ):
        start -= 1
        scope.discourse.close(_set_by([*block[start:end], *steps]))
    block[start:end] = [_of_each(scope, st.If(condition, steps, tuple(block[start:end])), where)]


def _of_each(scope: Scope, step: st.If, where: Located) -> st.Step:
    """ "If they are Burning, Stun them" is asked of each of them."""
    subjects = (node.subject for node in walk(step.condition) if isinstance(node, ex.Matches))
    several = next(
        (s for s in subjects if isinstance(s, ex.Ref) and s.var in scope.discourse.plural_vars), None
    )
    if several is None:
        hit = getattr(step.then[0], "to", None) if step.otherwise and step.then else None
        return loops.one_at_a_time(scope, step, hit)
    if not all(several in walk(action) for action in (*step.then, *step.otherwise)):
        message = "it isn't clear whether one of them is enough"
        raise Unreadable(where, message, 'write "if any of them" or "if all of them"')
    return loops.one_at_a_time(scope, step, several)
