"""Phrases that set a bound: "3 or more", "no", "less Life than this Troop"."""

from typing import cast

from cardwright.effects import expressions as ex
from cardwright.language.lexing.words import NUMBER, Word, adjective, det, link, noun, pronoun
from cardwright.language.meaning.amounts import measures, numbers, outcomes
from cardwright.language.meaning.discourse import NONE, ONE, UNIT, Things
from cardwright.language.meaning.nouns import anaphora, kinds, players, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Phrase

_SIGNS: dict[str, ex.Comparison] = {
    "more": ">",
    "less": "<",
    "at least": ">=",
    "at most": "<=",
    "exactly": "=",
}


def comparison(
    scope: Scope, phrase: Phrase, stat: str | None = None
) -> tuple[ex.Comparison, ex.Amount, Phrase]:
    """How much a phrase asks for, which with no bound is some. `stat` is what it measures."""
    value, rest = phrase.split(link("of"))
    if value and value.head in NUMBER:
        # "An Attack of 3 or less".
        number = value.find(NUMBER) or value.head
        value.only(number)
        return *_bound(number, stat), rest.without(det("a"))
    if word := numbers.number_in(phrase):
        return *_bound(word, stat), phrase.without(word)
    if word := phrase.find(det("no")):
        return "=", NONE, phrase.without(word)
    rival, rest = phrase.split(link("than"))
    word = phrase.find(adjective("more", "less", "at least", "at most", "exactly"))
    if word and rival:
        return _SIGNS[word.value], _rival_amount(scope, rival, stat), rest.without(word, det("a"))
    if stat and (much := phrase.find(det("that much"))) and not phrase.leads and not word:
        return "=", outcomes.that_much(scope, much), phrase.without(much)
    doer = scope.clause.subject.first if scope.pure and scope.clause.subject else None
    is_own = (
        doer
        and scope.clause.action in ("attack", "destroy", "damage")
        and (doer.find(det("this")) or doer.head in pronoun("self"))
    )
    asked = scope.clause.subject.first if scope.testing and scope.clause.subject else None
    is_own = is_own or (
        asked
        and asked.find(det("another"))
        and not any(not m.things.is_self and m.position < asked.start for m in scope.discourse.mentions)
    )
    if word and stat and word in adjective("more", "less") and is_own:
        # In "attacks a Troop with lower Attack", there is only this card to compare it with.
        return _SIGNS[word.value], ex.Stat(stat, scope.me(word).selector), phrase.without(word)
    if word and stat and word in adjective("at least", "at most"):
        # "With equal or lower Attack" than the unit last named, or else than this card.
        named = anaphora.by_noun(scope, word, UNIT, lambda earlier: not earlier.plural)
        return _SIGNS[word.value], ex.Stat(stat, (named or scope.me(word)).selector), phrase.without(word)
    some = phrase.find(det("a", "any"))
    return ">=", ONE, phrase.without(some) if some else phrase


def _bound(number: Word, stat: str | None) -> tuple[ex.Comparison, ex.Amount]:
    """A plain number is exact for a stat, and a least for a count of things."""
    if not number.form and stat == "gems" and number.number:
        help = f'write "exactly {number.number}" or "{number.number} or more"'
        raise Unreadable(number, "this could mean exactly so many Gems, or at least", help)
    is_exact = number.number == 0 or (stat is not None and not stat.endswith(("statuses", "counters")))
    sign = {"": "=" if is_exact else ">=", "up to": "<="}.get(number.form, number.form)
    return cast(ex.Comparison, sign), numbers.constant(number, ("", "up to", "<", "<=", "=", ">=", ">"))


def _rival_amount(scope: Scope, rival: Phrase, stat: str | None) -> ex.Amount:
    """What follows "than": an amount, or a unit whose stat is meant."""
    if stat and rival.head in noun("same") and rival.owner:
        rival.only(rival.owner)
        rival = rival.owner
    if stat and (unit := _rival_unit(scope, rival, stat)):
        return ex.Stat(stat, unit.selector)
    return measures.measure(scope, rival)


def _rival_unit(scope: Scope, rival: Phrase, stat: str) -> Things | None:
    if rival.head in pronoun("theirs"):
        named = anaphora.pronoun(scope, rival.only(), UNIT)
        if named.selector == scope.leader("you").selector:
            # "Your god has less health than theirs".
            return scope.leader("opponent")
        if named.is_self:
            raise anaphora.unnamed(scope, rival)
        return named
    if rival.head in pronoun("mine"):
        return scope.me(rival.only())
    if stat == scope.dialect.life and rival.head in noun("opponent"):
        players.player(scope, rival)
        return scope.leader("opponent")
    if not kinds.is_thing(scope, rival) or rival.leads:
        return None
    if rival.head.plural or rival.find(det("any", "each", "all")):
        raise Unreadable(rival, "a stat can be compared with one unit's", 'write "the strongest …"')
    return targets.target(scope, rival, UNIT)
