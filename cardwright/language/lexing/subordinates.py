"""Brings clauses that hang on a noun, and the results of a roll, to the one form that the grammar has."""

from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import COMMON_NOUN, SENTENCE_EDGE
from cardwright.language.lexing.qualifiers import contact_subject
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.words import Word

_THAT = w.pronoun("that") | w.det("that")
_PIPS = w.NUMBER | w.adjective("even", "odd")
_GOVERNS = w.classes("prep", "verb", "sub", "stop", "conj") | w.link("than")
_OPENS_RESULT = SENTENCE_EDGE | w.classes("colon")

_rules = Rules()
regularize = _rules.apply


@_rules.of(
    COMMON_NOUN, w.pronoun("that"), w.det("this", "the", "your", "its") | w.pronoun("it", "you", "self")
)
def _that_it_deals(around: Context, noun: Word, that: Word, subject: Word) -> Rewritten:
    """ "Damage that it deals" is "damage it deals"."""
    return noun, subject._replace(start=that.start)


@_rules.of(w.noun("damage"), _THAT, w.noun("target") | w.participle("equip"), COMMON_NOUN)
def _that_target_deals(_: Context, damage: Word, that: Word, which: Word, unit: Word) -> Rewritten:
    return damage, which._replace(start=that.start), unit


@_rules.of(w.aux("would"), w.verb("deal", "take"))
def _it_would_deal(around: Context, would: Word, verb: Word) -> Rewritten:
    """A rule about "damage it would deal" is about the damage that it deals."""
    start = contact_subject(around.earlier) if around.earlier else None
    if start is None or around.earlier[start - 1] not in w.noun("damage"):
        return None
    return [verb._replace(start=would.start, form="s")]


@_rules.of(w.noun("end"), w.link("of"), w.det("each", "any", "a"), w.noun("turn"), w.sub("in which"))
def _turn_in_which(_: Context, end: Word, of: Word, each: Word, turn: Word, which: Word) -> Rewritten:
    """At its end, what happened in a turn is what happened this turn."""
    return (
        end,
        of,
        each._replace(value="each"),
        turn,
        Word("conj", ",", turn.end, turn.end),
        which._replace(value="if"),
    )


@_rules.of(w.post("it has"), w.done("equip") | w.participle("equip") | w.verb("equip"))
def _it_has_equipped(around: Context, has: Word, equipped: Word) -> Rewritten:
    if around.previous not in w.noun("magic item") or equipped.form != "past":
        return None
    return spelt(has, has, "link", "attached to"), spelt(equipped, equipped, "pronoun", "it")


@_rules.of(w.aux("have"), w.verb("get"), w.det() | w.NUMBER)
def _have_got(_: Context, have: Word, got: Word, first: Word) -> Rewritten:
    return have._replace(cls="verb", end=got.end), first


@_rules.of(w.det("any"), w.NUMBER, w.link("of"))
def _any_one_of(_: Context, any_: Word, number: Word, of: Word) -> Rewritten:
    return number._replace(start=any_.start), of


@_rules.of(w.pronoun("anything", "everyone"), w.link("other than"), w.MATERIAL)
def _other_than_iron(_: Context, anything: Word, other: Word, material: Word) -> Rewritten:
    return anything, spelt(other, other, "prep", "except"), material


@_rules.of(w.pronoun("anything"), w.verb("draw", "play", "discard"))
def _anyone(around: Context, anyone: Word, verb: Word) -> Rewritten:
    """Whoever draws or plays a card is a player."""
    if verb.form != "s":
        return None
    return Word("det", "a", anyone.start, anyone.start), spelt(anyone, anyone, "noun", "player"), verb


@_rules.of(COMMON_NOUN | w.pronoun("you", "it", "them", "self"), w.aux("do"))
def _before_they_do(around: Context, noun: Word, do: Word) -> Rewritten:
    """The "do" of "before blockers do" and "than you do" repeats the verb."""
    governor = next((word for word in reversed(around.earlier) if word in _GOVERNS), None)
    is_last = around.following in SENTENCE_EDGE | w.conj()
    return [noun._replace(end=do.end)] if is_last and governor in w.prep("before") | w.link("than") else None


@_rules.of(w.adverb("either"))
def _not_that_either(around: Context, either: Word) -> Rewritten:
    """The "either" of "it can't block either" is "also"."""
    is_denied = any(word in w.aux("can't", "don't") for word in around.earlier)
    is_last = around.following in SENTENCE_EDGE and around.previous not in w.verb() | w.prep()
    return [either._replace(value="also")] if is_denied and is_last else None


@_rules.of(w.link("whose"), w.stat(), w.verb("be"), w.adjective("more", "less"), w.link("than"))
def _whose_is_more(_: Context, whose: Word, stat: Word, be: Word, more: Word, than: Word) -> Rewritten:
    """ "Whose attack is greater than" is "with more attack than"."""
    return (
        whose._replace(value="with"),
        spelt(stat, stat, more.cls, more.value),
        stat._replace(start=be.start, end=more.end),
        than,
    )


@_rules.of(w.link("than"), w.det("its"), w.adjective("allied"))
def _than_its_own(around: Context, than: Word, its: Word, own: Word) -> Rewritten:
    return (than, spelt(its, own, "pronoun", "it")) if around.following in SENTENCE_EDGE | w.conj() else None


@_rules.of(COMMON_NOUN, w.pronoun("it", "self", "he"), w.verb("be"), w.adjective("blocking"))
@_rules.of(COMMON_NOUN, w.det("this"), w.noun("minion"), w.verb("be"), w.adjective("blocking"))
def _it_is_blocking(around: Context, noun: Word, *clause: Word) -> Rewritten:
    """ "The minion it is blocking" is "the minion blocked by it"."""
    *blocker, _, blocking = clause
    if around.previous not in w.det() | w.adjective() | w.noun("enemy", "target"):
        return None
    by = Word("link", "blocked by", blocker[0].start, blocker[0].start)
    return noun, by, *blocker[:-1], blocker[-1]._replace(end=blocking.end)


@_rules.of(w.det("its") | w.classes("possessive"), w.noun("player"))
def _its_player(_: Context, its: Word, player: Word) -> Rewritten:
    return its, player._replace(value="owner")


@_rules.of(w.prep("from"), w.det("any"), w.NUMBER, w.stat("attack"))
def _any_one_attack(_: Context, source: Word, any_: Word, one: Word, attack: Word) -> Rewritten:
    return (source, any_._replace(end=one.end), attack) if (one.number, one.form) == (1, "") else None


@_rules.of(w.NUMBER, w.noun("damage"), w.link("in"), w.det("a") | w.NUMBER, w.noun("turn"))
def _in_one_turn(_: Context, most: Word, damage: Word, within: Word, one: Word, turn: Word) -> Rewritten:
    """A limit "in a single turn" holds for each."""
    if most.form not in (">", "<=") or (one in w.NUMBER and one.number != 1):
        return None
    return most, damage, spelt(within, one, "det", "each"), turn


@_rules.of(w.sub("so"), w.pronoun("it", "he", "them"), w.aux("can't"))
def _so_it_cant(_: Context, so: Word, it: Word, cant: Word) -> Rewritten:
    """ "Charm a minion so it can't block" says what the charm does."""
    return spelt(so, so, "conj", "and"), it, cant


def _has_rolled(earlier: Sequence[Word]) -> bool:
    return any(word in w.verb("roll") for word in earlier)


@_rules.of(_OPENS_RESULT, _PIPS, w.conj(","))
def _bare_result(around: Context, mark: Word, result: Word, comma: Word) -> Rewritten:
    """ "1-2, draw a card" is "on 1-2, draw a card"."""
    if around.following in _PIPS | w.conj() or not _has_rolled(around.earlier):
        return None
    return mark, Word("prep", "on", result.start, result.start), result, comma


@_rules.of(_OPENS_RESULT, w.prep("on"), w.det("a"), _PIPS)
def _result_without_comma(around: Context, mark: Word, on: Word, a: Word, result: Word) -> Rewritten:
    if around.following not in w.classes("verb", "pronoun", "det") or not _has_rolled(around.earlier):
        return None
    return mark, on, a, result, Word("conj", ",", result.end, result.end)


@_rules.of(w.adverb("turn over"))
def _until_the_turn_is_over(_: Context, until: Word) -> Rewritten:
    return Word("det", "this", until.start, until.start), spelt(until, until, "noun", "turn")


@_rules.of(w.noun("magic item"), w.post("it holds"))
def _it_holds(_: Context, item: Word, holds: Word) -> Rewritten:
    return item, Word("link", "attached to", holds.start, holds.start), spelt(holds, holds, "pronoun", "it")


@_rules.of(w.noun("spell"), _THAT, w.verb("heal"))
@_rules.of(w.noun("spell"), _THAT, w.verb("deal"), w.noun("damage"))
def _spells_that(around: Context, spell: Word, that: Word, verb: Word, *damage: Word) -> Rewritten:
    """ "Spells that heal" are "healing spells"."""
    if around.following not in SENTENCE_EDGE | w.classes("verb", "aux", "conj"):
        return None
    kind = Word("adjective", "damaging") if damage else Word("noun", "healing")
    return kind._replace(start=spell.start, end=spell.start), spell._replace(end=(verb, *damage)[-1].end)


@_rules.of(_PIPS, w.conj(",") | w.classes("colon"), w.pronoun("nothing"))
def _nothing(around: Context, result: Word, mark: Word, nothing: Word) -> Rewritten:
    happens = Word("verb", "happen", nothing.end, nothing.end, "s")
    return (result, mark, nothing, happens) if around.following in SENTENCE_EDGE else None
