"""Merges the runs that act as one word (", and then", "2 of", "that died"), and restores nouns left out."""

from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import COMMON_NOUN, NOMINAL, NOUNS, SENTENCE_EDGE
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.words import NOTHING, Word

_CONJUNCTION = w.conj("and", "or", "but", "then")
_STOP, _COLON = w.term("stop"), w.term("colon")
_OF = w.link("of")

_merges = Rules()


def merge(words: Sequence[Word]) -> list[Word]:
    return _merges.apply(words)


def _latest(words: Sequence[Word], pattern: w.Pattern) -> Word:
    return next((word for word in reversed(words) if word in pattern), NOTHING)


# Marks and conjunctions. A conjunction's `form` is the mark before it.


@_merges.of(w.conj(), _CONJUNCTION)
def _comma_and(_: Context, first: Word, last: Word) -> Rewritten:
    return [last._replace(form="," if "," in (first.value, first.form) else "")]


@_merges.of(_STOP, _CONJUNCTION)
def _stop_and(_: Context, stop: Word, word: Word) -> Rewritten:
    """ "; then" and ". Or" go on with the sentence. ". Then" just starts another."""
    return [word._replace(form=";") if stop.value == ";" or word in w.conj("or") else stop]


@_merges.of(w.conj("or"))
def _opening_or(around: Context, word: Word) -> Rewritten:
    return None if around.earlier else [word._replace(form=";")]


@_merges.of(w.conj("then") | _STOP, w.conj(","))
def _idle_comma(_: Context, word: Word, comma: Word) -> Rewritten:
    return [word]


@_merges.of(w.classes("stop", "colon", "conj"), w.term("bullet"))
@_merges.of(w.conj(","), w.post("both sides", "including self"))
def _idle_mark(_: Context, mark: Word, word: Word) -> Rewritten:
    return [word]


@_merges.of(w.conj("then"), w.verb())
def _subject_then(around: Context, then: Word, verb: Word) -> Rewritten:
    """ "Each player then draws"."""
    has_subject = (
        around.previous not in SENTENCE_EDGE and _latest(around.earlier, w.verb() | _STOP).cls != "verb"
    )
    return [verb] if has_subject and verb.form == "s" and not then.form else None


@_merges.of(w.conj("and", "or"), w.prep("to", "from"))
@_merges.of(w.conj("or"), w.prep("by"))
def _repeated_preposition(around: Context, conjunction: Word, word: Word) -> Rewritten:
    """The second "to" of "to an enemy and to your Hero"."""
    first = _latest(around.earlier, w.prep() | w.verb() | _STOP)
    return [conjunction] if first.value.endswith(word.value) and around.following.cls != "verb" else None


@_merges.of(w.conj("but"), w.pronoun("self") | w.det("this"))
def _all_but_this(around: Context, but: Word, this: Word) -> Rewritten:
    """ "All Troops but this one"."""
    after = w.padded(around.later)[this.cls == "det"]
    if but.form or not around.previous.plural or after not in SENTENCE_EDGE:
        return None
    return spelt(but, but, "link", "other than"), this


@_merges.of(w.conj("but"), w.MATERIAL)
def _all_but_iron(_: Context, but: Word, material: Word) -> Rewritten:
    return None if but.form else (spelt(but, but, "prep", "except"), material)


# Quantities.


@_merges.of(w.NUMBER | w.det("all", "each", "any", "both"), _OF)
def _partitive(_: Context, word: Word, of: Word) -> Rewritten:
    """ "2 of", "each of"."""
    return [word._replace(cls="predet", value=word.value or "some", end=of.end)]


@_merges.of(w.det("another"), _OF, w.det("your"))
def _another_of(_: Context, another: Word, of: Word, your: Word) -> Rewritten:
    """ "Another of your Troops" is "one of your other Troops"."""
    one_of = Word("predet", "some", another.start, of.end, number=1)
    return one_of, your, spelt(another, of, "adjective", "other")


@_merges.of(w.det("no"), _OF, w.det("your"))
def _none_of(_: Context, none: Word, of: Word, your: Word) -> Rewritten:
    return none._replace(end=of.end), your


@_merges.of(w.det("no"), w.aux("can"))
@_merges.of(w.det("no"), _OF, w.pronoun("them"), w.aux("can"))
def _neither_can(_: Context, *run: Word) -> Rewritten:
    """ "Neither of them can" is "they can't"."""
    return spelt(run[0], run[-2], "pronoun", "them"), spelt(run[-1], run[-1], "aux", "can't")


@_merges.of(w.det("all", "both"), w.det())
def _predeterminer(_: Context, word: Word, determiner: Word) -> Rewritten:
    """ "All your Troops"."""
    return word._replace(cls="predet"), determiner


@_merges.of(w.pronoun("that much"), NOMINAL)
def _that_much_damage(_: Context, much: Word, noun: Word) -> Rewritten:
    return None if noun in w.NUMBER else (much._replace(cls="det"), noun)


@_merges.of(w.det("both") | w.adverb("each"), w.verb())
def _floating_quantifier(around: Context, each: Word, verb: Word) -> Rewritten:
    """ "They each gain" says no more than "they gain"."""
    return [verb._replace(start=each.start)] if around.previous in COMMON_NOUN | w.pronoun() else None


@_merges.of(w.conj(","), w.NUMBER)
def _cap(around: Context, comma: Word, number: Word) -> Rewritten:
    """A last ", up to 5" is "max 5"."""
    if number.form != "up to" or around.following not in SENTENCE_EDGE:
        return None
    return Word("prep", "max", number.start, number.start), number._replace(form="")


@_merges.of(w.NUMBER, NOUNS | w.MATERIAL, w.conj("or"), w.adjective("more", "less"))
def _late_bound(around: Context, number: Word, noun: Word, _: Word, more: Word) -> Rewritten:
    """ "3 Attack or less" is "3 or less Attack"."""
    if number.form or around.following in NOMINAL:
        return None
    return number._replace(form=">=" if more in w.adjective("more") else "<="), noun._replace(end=more.end)


# Relative clauses.


@_merges.of(w.pronoun("that") | w.det("that"), w.verb() | w.done())
def _relative(around: Context, that: Word, verb: Word) -> Rewritten:
    """ "A Troop that died"."""
    is_relative = around.previous in COMMON_NOUN | w.post() | w.pronoun("anything")
    return [spelt(that, verb, "relative", verb.value, verb.form)] if is_relative else None


@_merges.of(w.relative() | w.done(), w.det("this"), w.noun("turn"))
def _died_this_turn(_: Context, verb: Word, this: Word, turn: Word) -> Rewritten:
    """The time belongs to the past verb, whose `number` records it."""
    is_past = verb.form == "past" or verb in w.relative("cast") | w.done("cast")
    if not is_past or verb in w.relative("deal") | w.done("deal"):
        return None
    return [verb._replace(end=turn.end, number=1)]


@_merges.of(w.done(), w.det("this") | w.pronoun("this"), w.term("unknown", "way", "Way", "WAY"))
@_merges.of(w.link("that is", "that isn't"), w.adverb("already", "now"))
@_merges.of(w.pronoun("that much"), _OF)
@_merges.of(w.det("its", "his"), w.adjective("allied"))
@_merges.of(w.adverb("either"), _COLON)
def _said_by_the_first(_: Context, first: Word, *others: Word) -> Rewritten:
    """ "Recycled this way", "that is already", "that many of", "its own", "either:"."""
    return [first._replace(end=others[-1].end)]


@_merges.of(w.link("that isn't"), w.link() | w.prep("from"))
def _that_is_not_in(_: Context, that: Word, link: Word) -> Rewritten:
    return [spelt(that, link, "link", link.value, "not")]


@_merges.of(w.link("that is"), w.link() | w.prep("from") | w.post("in play"))
def _that_is_in(_: Context, that: Word, link: Word) -> Rewritten:
    return [link._replace(start=that.start)]


@_merges.of(w.link("whose"), NOMINAL, w.verb("be"))
def _whose(_: Context, whose: Word, noun: Word, be: Word) -> Rewritten:
    """ "Whose Attack is 2 or less" is "with an Attack of 2 or less"."""
    return whose._replace(value="with"), noun, spelt(be, be, "link", "of")


@_merges.of(w.det("the"), w.adjective("enemy"), w.noun("enemy"))
def _opposing_enemy(_: Context, the: Word, opposing: Word, enemy: Word) -> Rewritten:
    """In "the opposing enemy", the adjective can't be there to name the side."""
    return None if enemy.plural else (the, opposing._replace(value="facing"), enemy)


# Nouns that are left out.


@_merges.of(w.det("any", "all", "each", "these"), w.link("that is", "that isn't"))
def _any_that_are(_: Context, word: Word, link: Word) -> Rewritten:
    return word, spelt(word, word, "noun", "one", "plural"), link


@_merges.of(w.prep("for each"), _STOP | w.conj())
def _for_each_of_them(_: Context, each: Word, mark: Word) -> Rewritten:
    return each, spelt(each, each, "pronoun", "them"), mark


@_merges.of(w.term("possessive"), w.classes("stop", "conj", "sub", "prep", "adverb"))
def _bare_possessive(_: Context, possessive: Word, word: Word) -> Rewritten:
    """ "Swap its Life with that Troop's"."""
    return possessive, spelt(possessive, possessive, "noun", "same"), word
