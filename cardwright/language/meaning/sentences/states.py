"""Tells the sentences that describe a lasting state from instructions."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import COUNTER, adjective, det, noun, participle, pronoun
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences import scoping
from cardwright.language.meaning.sentences.statements import Parts
from cardwright.language.syntax.tree import Clause, Order, Trigger


def without_idle_trigger(parts: Parts) -> Parts:
    """In "It ignores immunities when it deals damage", the last words say only when that matters."""
    if len(parts) != 2 or parts[0].clause.action != "ignore" or not isinstance(trigger := parts[1], Trigger):
        return parts
    clause = trigger.clause
    hit = clause.find_object(noun("damage"))
    is_same = clause.subject is None or clause.subject.first.head in pronoun("it", "he", "them")
    is_plain = trigger.word.value in ("when", "whenever") and len(trigger.clauses) == 1
    if not (
        is_plain and clause.action == "deal" and is_same and hit and hit.nouns and not hit.nouns.first.words
    ):
        return parts
    hit.nouns.one().only()
    clause.only(clause.subject, hit)
    return parts[:1]


def is_about_bearer(scope: Scope, parts: Parts) -> bool:
    """What an item's bearer "gains", it has for as long as it carries the item."""
    clause, mentions = parts[0].clause, scope.discourse.mentions
    if scope.is_equipment and scope.line.heading.prefix is None and clause.action in ("aid", "give"):
        # "Protects the bearer from spells".
        return clause.subject is None and clause.verb is not None and clause.verb.form == "s"
    holds = clause.action in ("gain", "lose") or (clause.action in ("get", "have") and len(parts) > 1)
    if not (scope.is_equipment and scope.line.heading.prefix is None and clause.subject and holds):
        return False
    phrase = clause.subject.first
    is_pronoun = phrase.head in pronoun() and bool(mentions) and all(m.things.is_self for m in mentions)
    return is_pronoun or phrase.head in noun("bearer") or phrase.find(participle("equip")) is not None


def stands_alone(steps: list[st.Step], parts: Parts) -> bool:
    """Whether a sentence after a triggered one is a state of its own, as "Immune to Burn." is."""
    clause = parts[0].clause
    is_own = clause.subject is None or clause.subject.first.find(det("this", "your") | participle("equip"))
    is_stative = clause.find_after("immune to") or clause.find_aux("can't", "can") or not clause.verb
    is_untimed = isinstance(parts[0], Order) and not any(part.clause.duration for part in parts)
    return (
        scoping.test_word(parts[0]) == "while"
        or bool(((is_own and is_stative) or _is_about_excess(steps, clause)) and is_untimed)
        or _counts_own(steps, parts)
    )


def _is_about_excess(steps: list[st.Step], clause: Clause) -> bool:
    """ "Excess damage goes through …" is of every attack, unless it could be of a hit just dealt."""
    damage = clause.subject.first if clause.subject else None
    if damage is None or damage.head not in noun("damage"):
        return False
    is_excess = damage.find(adjective("excess", "extra", "current")) or clause.find_after("beyond killing")
    return bool(is_excess and (clause.front or not any(isinstance(step, st.Damage) for step in steps)))


def _counts_own(steps: list[st.Step], parts: Parts) -> bool:
    """After "put a counter on this minion", "It gets +1/+0 for each counter on it" is a lasting state."""
    clause, last = parts[0].clause, steps[-1] if steps else None
    counts = clause.find_after("for each", "equal to", test=noun("marker") | COUNTER) and not clause.duration
    return (
        isinstance(last, st.ChangeCounters)
        and last.on == ex.This()
        and clause.action in ("get", "have")
        and bool(counts)
    )
