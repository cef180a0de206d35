"""Restores what the text has already said, and drops what says nothing: "if you have 3", "the Troops hit"."""

from itertools import pairwise, takewhile

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import COMMON_NOUN, SENTENCE_EDGE
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.short_phrases import PAUSE
from cardwright.language.lexing.words import NOTHING, Word

_TALLY = w.COUNTER | w.noun("ap", "marker") | w.term("material", "magic")
_COUNTED = _TALLY | w.stat() | w.noun("card", "gem", "skull gem", "die", "result")
_HARMS = w.verb("deal", "damage", "destroy", "steal", "drain")
_UNIT = w.noun("troop", "minion", "enemy", "ally", "unit", "combatant") | w.TAG

_rules = Rules()
fill_gaps = _rules.apply


def clause_so_far(around: Context) -> list[Word]:
    """The latest word first."""
    return list(takewhile(lambda word: word not in PAUSE, reversed(around.earlier)))


def _follows_harm(around: Context) -> bool:
    """Whether an earlier order did harm, and this is no trigger or condition."""
    clause = clause_so_far(around)
    earlier = around.earlier[: len(around.earlier) - len(clause)]
    return any(word in _HARMS and not word.form for word in earlier) and w.sub().first_in(clause) is None


@_rules.of(w.verb("have"), w.NUMBER | w.det("no", "any"))
def _have_so_many(around: Context, have: Word, many: Word) -> Rewritten:
    """ "If you have 3 or more" counts the one thing that has been counted."""
    tally = _only_tally(around) if around.following in SENTENCE_EDGE | w.conj(",") else None
    return tally and (have, many, tally._replace(start=many.end, end=many.end))


@_rules.of(w.verb("spend"), w.pronoun("them", "it"), w.det("all"))
@_rules.of(w.verb("spend"), w.det("all"), w.link("of"), w.pronoun("them", "it"))
def _spend_them_all(around: Context, spend: Word, *rest: Word) -> Rewritten:
    tally, end = _only_tally(around), rest[-1].end
    return tally and (spend, spelt(rest[0], rest[-1], "det", "all"), tally._replace(start=end, end=end))


def _only_tally(around: Context) -> Word | None:
    """The counters that the text has spoken of, if it has counted nothing else."""
    pairs = pairwise((*around.earlier, NOTHING))
    counted = {word.value: word for word, then in pairs if word in _COUNTED and then not in w.noun("damage")}
    return _TALLY.first_in(counted.values()) if len(counted) == 1 else None


@_rules.of(_UNIT, w.verb("damage"))
def _those_hit(around: Context, units: Word, hit: Word) -> Rewritten:
    """ "Hit" is its own participle, and "the Troops hit" were damaged this way."""
    is_whole = around.following in PAUSE | w.classes("verb", "aux") or any(
        word in w.term("unknown", "way") for word in around.later[1:2]
    )
    if hit.form or not (is_whole and _follows_harm(around)):
        return None
    return units, hit._replace(cls="done", form="past")


@_rules.of(_UNIT, w.pronoun("this"), w.verb("destroy", "damage"))
@_rules.of(_UNIT, w.det("this"), w.noun("spell"), w.verb("destroy", "damage"))
def _those_it_kills(around: Context, units: Word, this: Word, *rest: Word) -> Rewritten:
    """ "Each Troop this kills" is each one destroyed this way."""
    if around.following not in PAUSE or not _follows_harm(around):
        return None
    return units, spelt(this, rest[-1], "done", rest[-1].value, "past")


@_rules.of(w.sub("if"), w.pronoun("you"), w.verb("win", "lose"))
def _if_you_win(around: Context, test: Word, you: Word, win: Word) -> Rewritten:
    """The player who flips calls heads."""
    if around.following not in PAUSE or w.noun("coin").first_in(around.earlier) is None:
        return None
    return test, spelt(you, win, "noun", "heads" if win in w.verb("win") else "tails")


@_rules.of(w.conj("or"), w.NUMBER, w.prep("on"), w.det("a"), w.NUMBER)
def _or_on_a_six(around: Context, join: Word, size: Word, on: Word, a: Word, face: Word) -> Rewritten:
    """ ", or 5 on a 6" is ", or 5 if the result is 6"."""
    if around.following not in SENTENCE_EDGE or w.verb("roll").first_in(around.earlier) is None:
        return None
    result = spelt(a, a, "det", "the"), spelt(a, a, "noun", "result"), spelt(a, a, "verb", "be", "s")
    return join, size, spelt(on, on, "sub", "if"), *result, face


@_rules.of(w.link("of"), w.det("your"), w.noun("opponent"), w.term("possessive"))
def _one_of_theirs(around: Context, *run: Word) -> Rewritten:
    """ "One of your minions and one of your opponent's"."""
    kinds = {word.value: word for word in around.earlier if word in _UNIT and word.plural}
    if around.previous not in w.NUMBER or around.following not in PAUSE or len(kinds) != 1:
        return None
    return *run, kinds.popitem()[1]._replace(start=run[-1].end, end=run[-1].end)


@_rules.of(w.adverb("if you want"))
def _if_you_want(around: Context, _: Word) -> Rewritten:
    """It says no more than the "may" before it."""
    return () if w.aux("may", "can").first_in(clause_so_far(around)) else None


@_rules.of(w.noun("spell"), w.pronoun("that"), w.verb("deal"), w.noun("damage"), w.verb("deal"))
@_rules.of(w.adjective("damaging"), w.noun("spell"), w.verb("deal"))
def _spells_that_deal(_: Context, *run: Word) -> Rewritten:
    """Only a Spell that deals damage can deal more or less."""
    return spelt(run[0], run[-2], "noun", "spell", next(s.form for s in run if s in w.noun("spell"))), run[-1]


@_rules.of(COMMON_NOUN, w.aux("would"), w.verb("deal"))
def _damage_it_would_deal(around: Context, unit: Word, would: Word, deal: Word) -> Rewritten:
    """Damage that is prevented is never dealt, with or without "would"."""
    clause = clause_so_far(around)
    if w.verb("prevent").first_in(clause) is None or around.following not in w.prep("to"):
        return None
    return unit, deal._replace(start=would.start, form="" if unit.plural else "s")


@_rules.of(w.prep("to"), w.adverb("just"), w.NUMBER)
def _just_one(_: Context, to: Word, just: Word, number: Word) -> Rewritten:
    return to, number._replace(start=just.start)


@_rules.of(w.post("it has"), w.post("remaining"))
def _it_had_left(around: Context, has: Word, left: Word) -> Rewritten:
    is_a_stat = around.previous in w.stat() and w.det("the").first_in(around.earlier[-2:-1])
    return [has._replace(end=left.end)] if is_a_stat else None


@_rules.of(w.verb("attack"), w.adverb("again"), w.det("this"), w.noun("turn"))
def _again_this_turn(around: Context, attack: Word, again: Word, _: Word, turn: Word) -> Rewritten:
    """An extra attack is made at once, and so in this turn."""
    return (attack, again._replace(end=turn.end)) if around.previous in w.aux("may") else None
