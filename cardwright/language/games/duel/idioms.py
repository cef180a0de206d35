"""Spells out whole orders that a duel's text shortens: "summon this from your deck", "restore its health"."""

from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.words import Word

_THIS = w.pronoun("this", "self") | w.det("this")
_FROM, _IN = w.prep("from") | w.link("from", "in"), w.link("in")
_PILE = w.det("your"), w.noun("hand", "deck")

_rules = Rules()


def spelt_out(words: Sequence[Word]) -> list[Word]:
    return _rules.apply(words)


@_rules.of(w.conj(","), w.verb("summon"), w.det("this"), w.noun("minion", "card"), _FROM, *_PILE)
@_rules.of(w.conj(","), w.verb("summon"), _THIS, _FROM, *_PILE)
def _summon_this_from(_: Context, comma: Word, summon: Word, this: Word, *rest: Word) -> Rewritten:
    """It has to be there, and its trigger works there."""
    here = summon._replace(end=summon.start)
    test = [("sub", "if"), ("pronoun", "this"), ("verb", "be"), ("link", "in"), ("det", "your")]
    words = [spelt(here, here, *word) for word in (*test, ("noun", rest[-1].value), ("conj", ","))]  # type: ignore[arg-type]
    return comma, *words, summon, spelt(this, rest[-1], "pronoun", "this")


@_rules.of(w.sub("if"), _THIS, w.verb("be"), _IN, *_PILE, w.conj(","), w.verb(), w.pronoun("it"))
def _if_this_is_held(_: Context, *run: Word) -> Rewritten:
    """The "it" straight after is this card, and not the one that set the trigger off."""
    return *run[:-1], run[-1]._replace(value="this")


@_rules.of(w.verb("heal"), w.det("its"), w.stat("health", "attack", "cost"), w.prep("to"), w.det("your"))
def _restore_its_health(_: Context, restore: Word, its: Word, stat: Word, *rest: Word) -> Rewritten:
    """To somebody else, so it is the amount."""
    here = its._replace(end=its.start)
    return (
        restore,
        spelt(here, here, "stat", "health"),
        spelt(here, here, "prep", "equal to"),
        its,
        stat,
        *rest,
    )
