"""Phrases that set a bound: "3 or more", "no", "less Life than this Troop"."""

from typing import cast

from cardwright.effects import expressions as ex
from cardwright.language.binder import amounts, players, references, targets, things
from cardwright.language.binder.scope import NONE, ONE, UNIT, Scope
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Phrase, Word


def comparison(scope: Scope, phrase: Phrase, stat: str | None = None) -> tuple[ex.Comparison, ex.Amount]:
    """How much a phrase asks for: "3 or more", "no", "more … than this Troop". `stat` is what it measures."""
    link = phrase.qualifier("link", "of")
    if link and link.phrase and link.phrase.head.cls == "number":
        # "An Attack of 3 or less".
        phrase.take("det", "a")
        phrase.detach("of")
        phrase = link.phrase
    if word := phrase.find("number") or next((w for w in phrase.leads if w.value == "some"), None):
        if not word.form and stat == "gems" and word.number:
            raise Unreadable(
                word,
                "this could mean exactly so many Gems, or at least",
                f'write "exactly {word.number}" or "{word.number} or more"',
            )
        exact = word.number == 0 or (stat is not None and not stat.endswith(("statuses", "counters")))
        sign = {"": "=" if exact else ">=", "up to": "<="}.get(word.form, word.form)
        return cast(ex.Comparison, sign), amounts.constant(word, ("", "up to", "<", "<=", "=", ">=", ">"))
    if phrase.take("det", "no"):
        return "=", NONE
    if (word := phrase.find("adjective", "more", "less")) and (other := phrase.detach("than")):
        phrase.take("det", "a")
        return ">" if word.use().value == "more" else "<", _compared_with(scope, other, stat)
    if word := phrase.find("adjective", "at least", "at most"):
        bound: ex.Comparison = ">=" if word.value == "at least" else "<="
        if (other := phrase.detach("than")) and word.use():
            return bound, _compared_with(scope, other, stat)
        if stat:
            return bound, _as_before(scope, word.use(), stat)
    phrase.take("det", "a", "any")
    return ">=", ONE


def _as_before(scope: Scope, word: Word, stat: str) -> ex.Amount:
    """ "With equal or lower Attack" than the unit last named, or else than this card."""
    named = references.by_noun(scope, word, UNIT, lambda earlier: not earlier.plural)
    return ex.Stat(stat, (named or scope.me(word)).selector)


def _compared_with(scope: Scope, other: Phrase, stat: str | None) -> ex.Amount:
    if stat and other.head.means("pronoun", "theirs"):
        rival = references.pronoun(scope, other.head, UNIT)
        if rival.selector == scope.leader("you").selector:
            # "Your god has less health than theirs".
            rival = scope.leader("opponent")
        if references.is_self(rival):
            raise references.unnamed(scope, other)
        return ex.Stat(stat, rival.selector)
    if stat and other.head.means("pronoun", "mine"):
        return ex.Stat(stat, scope.me(other.head.use()).selector)
    if stat and other.is_noun("same") and other.owner:
        other.head.use()
        other = other.owner
    if stat == scope.dialect.life and other.is_noun("opponent") and players.player(scope, other):
        return ex.Stat(stat, scope.leader("opponent").selector)
    if stat and things.is_thing(scope, other) and not other.leads:
        if other.head.plural or other.find("det", "any", "each", "all"):
            raise Unreadable(other, "a stat can be compared with one unit's", 'write "the strongest …"')
        return ex.Stat(stat, targets.target_phrase(scope, other, UNIT).selector)
    return amounts.measure(scope, other)
