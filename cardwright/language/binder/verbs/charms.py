""" "Hex" and "bless": verbs that pick who gets the debuff or the buff that follows them."""

from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder.scope import HARM, HELP, UNIT, Scope, Things
from cardwright.language.binder.verbs import goods, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Phrase


def charm(scope: Scope, clause: Clause) -> None:
    """ "Hex an enemy minion. It gets -1/-1", "Buff a minion with +2/+2"."""
    if clause.peek_object(
        lambda phrase: phrase.head.cls == "pair" or phrase.qualifier("link", "with") and _carries_pair(phrase)
    ):
        assert clause.verb is not None
        clause.verb.value = "give"
        goods.give(scope, clause)
        return
    roles.doer(scope, clause)
    helpful = None if clause.action == "mark" else clause.action in ("buff", "aid")
    want = UNIT if helpful is None else HELP if helpful else HARM
    _promise(scope, clause, roles.required(scope, clause, want), helpful)


def _carries_pair(phrase: Phrase) -> bool:
    return any(qualifier.phrase and qualifier.phrase.head.cls == "pair" for qualifier in phrase.qualifiers)


def puts_a_charm(scope: Scope, clause: Clause) -> bool:
    """ "Put a hex on an enemy minion"."""
    named = clause.peek_object(lambda phrase: phrase.is_noun("buff", "debuff") and phrase.find("det", "a"))
    if named is None or named.group is None or not clause.peek("on"):
        return False
    named.take()
    named.group.first.take("det", "a")
    roles.doer(scope, clause)
    helpful = named.group.first.head.use().value == "buff"
    who = roles.recipient(scope, clause, HELP if helpful else HARM, "on")
    if who is None:
        raise roles.misfit(scope, clause)
    _promise(scope, clause, who, helpful)
    return True


def _promise(scope: Scope, clause: Clause, who: Things, helpful: bool | None) -> None:
    if scope.promise:
        raise Unreadable(clause, "an ability can name one buff or debuff in this way")
    scope.promise = (who.selector, helpful, clause)


def check_kept(scope: Scope, steps: list[st.Step]) -> None:
    """The words alone do nothing, so the text has to go on to say what the buff or the debuff is."""
    if scope.promise is None:
        return
    who, helpful, where = scope.promise
    for step in walk(tuple(steps)):
        is_change = (
            isinstance(step, st.ChangeStat) and step.mode != {True: "lose", False: "gain", None: ""}[helpful]
        )
        if (is_change or isinstance(step, st.Apply)) and who in walk(step):
            return
    example = "It gets +1/+1." if helpful else "It gets -1/-1."
    raise Unreadable(
        where, f"{scope.quote(where)} doesn't say what that does", f'go on with, say, "{example}"'
    )
