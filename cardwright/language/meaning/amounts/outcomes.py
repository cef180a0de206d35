"""Amounts that refer back to a step or to the trigger: "that much", "the damage dealt", "the result"."""

from __future__ import annotations

from cardwright.effects import expressions as ex
from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import COUNTER, MATERIAL, Located, adjective, det, noun, pronoun
from cardwright.language.meaning.discourse import Outcome
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Phrase, Qualifier

_HAS_AMOUNT = (
    "keyword",
    "keyword target",
    "damage",
    "heal",
    "gain stat",
    "lose stat",
    "gain resource",
    "spend resource",
)
_SAME_ACT = {
    **dict.fromkeys(("lose", "remove", "reduce", "cleanse"), ("lose", "cleanse")),
    "give": ("gain",),
    **dict.fromkeys(("deal", "take"), ("deal",)),
    **dict.fromkeys(("steal", "drain", "move"), ("steal",)),
}
_STUFF = w.stat() | COUNTER | MATERIAL | noun("damage", "amount", "point", "ap", "mana", "status", "effect")
_VAGUE = noun("amount", "point", "effect", "one", "counter")


def trigger_has_amount(scope: Scope, *others: ex.EventKind) -> bool:
    return bool(scope.events) and all(event.kind in (*_HAS_AMOUNT, *others) for event in scope.events)


def _no_amount(scope: Scope, where: Located) -> Unreadable:
    message = f"{scope.quote(where)} doesn't refer to any amount before it"
    return Unreadable(where, message, code="unclear-pronoun")


def that_much(scope: Scope, where: Located) -> ex.Amount:
    """The latest amount that the text doesn't print, or else the trigger's, or else the latest."""
    outcomes = scope.discourse.outcomes
    counted = [o for o in outcomes if o.verb not in ("choose", "reveal", "flip") or o.noun == "number"]
    unknown = [outcome for outcome in counted if not outcome.is_known]
    if not unknown and trigger_has_amount(scope):
        return ex.EventAmount()
    if not counted:
        raise _no_amount(scope, where)
    latest = (unknown or counted)[-1]
    return ex.Count(latest.things.selector) if latest.things else ex.Value(latest.var)


def named(scope: Scope, phrase: Phrase) -> ex.Amount | None:
    """ "The damage dealt", "each Gold Counter spent", "the result". None if the phrase is no such thing."""
    if phrase.head in noun("tails") and (flips := _of(scope, "flip")):
        phrase.only()
        return ex.Difference(ex.Number(flips[-1].dice), ex.Value(flips[-1].var))
    # A participle has a number when "this turn" follows it.
    done = next(
        (q for q in phrase.qualifiers if q.word in w.done() | w.contact() and not q.word.number), None
    )
    if (found := _candidates(scope, phrase, done)) is None:
        return None
    if not found and (phrase.head in noun("result", "heads") or not trigger_has_amount(scope)):
        raise _no_amount(scope, phrase)
    if done and done.phrase and done.phrase.only() not in pronoun("you", "it"):
        raise Leftover(done.phrase)
    phrase.only(det("the", "that"), adjective("negative"), adjective("current") if done else None, done)
    return ex.Value(found[-1].var) if found else ex.EventAmount()


def _of(scope: Scope, *verbs: str) -> list[Outcome]:
    return [outcome for outcome in scope.discourse.outcomes if outcome.verb in verbs]


def _candidates(scope: Scope, phrase: Phrase, done: Qualifier | None) -> list[Outcome] | None:
    head = phrase.head
    if head in noun("result", "heads") or (head in noun("amount") and not done and phrase.find(det("the"))):
        return _of(scope, "flip" if head in noun("heads") else "roll")
    if done:
        acts = _of(scope, *_SAME_ACT.get(done.word.value, (done.word.value,)))
        # "Each one spent" is an amount only if no cards could be meant.
        is_of_units = done.word.value == "heal" or any(act.things for act in acts)
        if head in _STUFF or (head in noun("one", "counter") and len(acts) == 1 and not is_of_units):
            return [o for o in acts if not o.things and (head in _VAGUE or o.noun in ("", head.value))]
    if head in noun("damage", "healing") and phrase.find(det("that", "the")) and not phrase.qualifiers:
        return _of(scope, "deal" if head in noun("damage") else "heal")
    return None
