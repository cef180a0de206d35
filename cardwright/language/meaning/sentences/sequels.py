"""What hangs on the statement before it: "if you do", "if you don't" and "otherwise"."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import flow
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.meaning.variables import CHOICES, variables_read, variables_set
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import with_clause
from cardwright.language.syntax.tree import Opening, Part


def steps_of(scope: Scope, body: Parts) -> tuple[st.Step, ...]:
    inner = scope.nested()
    flow.chain(inner, body)
    return tuple(inner.steps)


def without_instead(part: Part) -> Part:
    return with_clause(part, part.clause.without(part.clause.find_adverb("instead")))


def _is_an_offer(rule: rules.Rule) -> bool:
    """ "You may cast a spell for free" holds for later, and nothing is cast now."""
    is_free = isinstance(rule, rules.CostChange) and isinstance(rule.amount, ex.Everything)
    return is_free or isinstance(rule, rules.FreePlay)


def if_done(scope: Scope, head: Part, body: Parts, succeeded: bool) -> None:
    block, start = scope.steps, scope.blocks[-1].last_action
    attempt = block[-1] if block else None
    if isinstance(attempt, st.Attempt):
        block.pop()
    elif isinstance(attempt, st.Apply) and _is_an_offer(attempt.rule):
        message = f"{scope.quote(head)} is asked at once, before the offer can be taken up"
        raise Unreadable(head, message, 'write "The next time you … this turn, …"')
    elif start is None or start >= len(block) or (isinstance(attempt, st.If) and isinstance(head, Opening)):
        raise Unreadable(head, f"it isn't clear what {scope.quote(head)} refers to")
    else:
        attempt, block[start:] = st.Attempt(tuple(block[start:])), []
    if succeeded and not (scope.would or attempt.then or attempt.otherwise) and says_instead(body):
        _upgrade(scope, head, attempt, body)
        return
    steps = steps_of(scope, body)
    if succeeded:
        block.append(replace(attempt, then=(*attempt.then, *steps)))
    else:
        block.append(replace(attempt, otherwise=(*attempt.otherwise, *steps)))


def says_instead(body: Parts) -> bool:
    return any(part.clause.find_adverb("instead") for part in body)


def _upgrade(scope: Scope, head: Part, price: st.Attempt, body: Parts) -> None:
    """ "… If you do, deal 5 instead": what is replaced happens only if the price is not paid."""
    block, inner = scope.steps, scope.nested(is_branch=True)
    flow.chain(inner, body)
    start, end = inner.blocks[-1].amends or (0, 0)
    replaced = tuple(block[start:end])
    made = {var for step in replaced for var in variables_set(step)}
    if not replaced or end < len(block) or made & variables_read((price, tuple(inner.steps))):
        raise Unreadable(
            head, 'it isn\'t clear what this "instead" replaces', 'write "You may …. Otherwise, …"'
        )
    if (
        isinstance(pick := block[start - 1], CHOICES)
        and start
        and pick.var not in variables_read((price, tuple(inner.steps)))
    ):
        start -= 1
    # A later "that much" is the size of the effect, and not of its price.
    paid = set(variables_set(price))
    scope.discourse.outcomes[:] = [outcome for outcome in scope.discourse.outcomes if outcome.var not in paid]
    block[start:] = [replace(price, then=tuple(inner.steps), otherwise=tuple(block[start:]))]


def otherwise(scope: Scope, head: Part, body: Parts) -> None:
    last = scope.steps[-1] if scope.steps else None
    if not isinstance(last, st.If | st.Attempt | st.Table) or getattr(last, "otherwise", None):
        raise Unreadable(head, '"otherwise" needs an "if" or a "may" just before it')
    steps = steps_of(scope, (without_instead(body[0]), *body[1:]))
    if isinstance(last, st.Table):
        dice = next(outcome.dice for outcome in scope.discourse.outcomes if outcome.var == last.var)
        left = set(range(dice, 6 * dice + 1)) - {result for entry in last.entries for result in entry.results}
        scope.steps[-1] = replace(last, entries=(*last.entries, st.Entry(tuple(sorted(left)), steps)))
    else:
        scope.steps[-1] = replace(last, otherwise=steps)
