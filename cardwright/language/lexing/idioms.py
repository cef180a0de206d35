"""Paraphrases idioms in plainer words: "be the target of" is "be targeted by"."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import SENTENCE_EDGE
from cardwright.language.lexing.rewrites import Context, Rewritten, Rules, spelt
from cardwright.language.lexing.words import Word

_UNIT = w.noun("minion", "combatant", "rogue", "badass", "wild card", "troop", "magic item")
_THAT = w.pronoun("that") | w.det("that")
_OPEN, _CLOSE = w.term("bracket", "("), w.term("bracket", ")")
_ONCE_MORE = w.adverb("times", "again")

_idioms = Rules()


def paraphrase(words: Sequence[Word]) -> list[Word]:
    return _idioms.apply(list(_without_brackets(words)))


def _without_brackets(words: Sequence[Word]) -> Iterator[Word]:
    """ "(4 if it is a Vampire)" is ", or 4 if it is a Vampire"."""
    is_open = False
    for at, word in enumerate(words):
        if word.cls != "bracket":
            yield word
        elif word in _OPEN and _is_alternative(words[at + 1 : at + 4]):
            is_open = True
            yield spelt(word, word, "conj", "or", ",")
        elif word in _CLOSE and is_open:
            is_open = False
        else:
            yield word


def _is_alternative(words: Sequence[Word]) -> bool:
    return any(word in w.sub("if") for word in words) and words[0] in w.NUMBER | _ONCE_MORE


@_idioms.of(w.conj(",", "or", "and", "then"), _ONCE_MORE, w.sub("if", "unless"))
def _again_if(around: Context, join: Word, more: Word, test: Word) -> Rewritten:
    """ ", again if" is ", and do this again if", and ", or twice if" is ", twice if"."""
    if more in w.adverb("times"):
        comma = [] if around.previous in w.conj(",") else [join._replace(value=",", form="")]
        return (*comma, more, test) if join in w.conj("or") else None
    joined = join._replace(value="and", form=",") if join in w.conj(",", "or") else join
    return joined, Word("verb", "repeat", more.start, more.start), more, test


@_idioms.of(w.pronoun("whoever"))
def _whoever(_: Context, word: Word) -> Rewritten:
    """ "Any unit that"."""
    at = word.start, word.end
    return Word("det", "any", *at), Word("noun", "unit", *at), Word("pronoun", "that", *at)


@_idioms.of(w.pronoun("nobody"))
def _nobody(_: Context, word: Word) -> Rewritten:
    return spelt(word, word, "det", "no"), spelt(word, word, "noun", "player")


@_idioms.of(w.link("that was"))
def _that_was(_: Context, word: Word) -> Rewritten:
    return [spelt(word, word, "link", "that is", "past")]


@_idioms.of(w.noun("turn"))
def _turn_into(around: Context, turn: Word) -> Rewritten:
    """ "Turn it into a Sheep", "it turns into a Sheep"."""
    clause = takewhile(lambda each: each not in SENTENCE_EDGE | w.verb(), around.later)
    opens = around.previous in SENTENCE_EDGE | w.classes("conj", "colon", "bullet") | w.aux("may") | w.prep(
        "to"
    )
    is_verb = around.following in w.prep("into") if turn.plural else opens
    if not (is_verb and any(each in w.prep("into") for each in clause)):
        return None
    return [spelt(turn, turn, "verb", "transform", "s" * turn.plural)]


@_idioms.of(w.prep("equals"))
def _equals(_: Context, word: Word) -> Rewritten:
    return spelt(word, word, "verb", "be", "s"), spelt(word, word, "prep", "equal to")


@_idioms.of(w.noun("survivor"))
def _survivors(_: Context, word: Word) -> Rewritten:
    return spelt(word, word, "adjective", "surviving"), word._replace(value="one")


@_idioms.of(w.verb("be", "become"), w.det("the"), w.noun("target"), w.link("of"))
def _be_the_target(_: Context, be: Word, the: Word, target: Word, of: Word) -> Rewritten:
    aimed = spelt(the, target, "verb", "target", "past")
    return be._replace(cls="aux", value="be"), aimed, spelt(of, of, "prep", "by")


@_idioms.of(w.NUMBER, w.post("yours"))
def _one_of_yours(around: Context, number: Word, yours: Word) -> Rewritten:
    """The noun is the last one used for a card in play."""
    noun = next((word for word in reversed(around.earlier) if word in _UNIT), None)
    if noun is None:
        return None
    of, your = spelt(yours, yours, "link", "of"), spelt(yours, yours, "det", "your")
    return number, of, your, spelt(yours, yours, "noun", noun.value, "plural")


@_idioms.of(w.det("a"), w.adjective("allied", "enemy") | w.noun("enemy"), w.noun("one") | w.NUMBER)
def _a_friendly_one(around: Context, a: Word, side: Word, one: Word) -> Rewritten:
    noun = next((word for word in reversed(around.earlier) if word in _UNIT), None)
    is_last = around.following in SENTENCE_EDGE | w.conj() | w.prep() | w.verb()
    if noun is None or noun.plural or not is_last or (one in w.NUMBER and one.end - one.start != len("one")):
        return None
    return a, side, spelt(one, one, "noun", noun.value)


@_idioms.of(w.det("no"), w.verb(), w.conj("or"), w.verb())
def _neither_nor(_: Context, neither: Word, first: Word, nor: Word, second: Word) -> Rewritten:
    """ "Neither attacks nor blocks" is "doesn't attack or block"."""
    return spelt(neither, neither, "aux", "don't"), first._replace(form=""), nor, second._replace(form="")


@_idioms.of(w.PAIR, w.noun("marker"))
def _stat_counter(_: Context, pair: Word, counter: Word) -> Rewritten:
    """A "+1/+1 counter" is a change that lasts."""
    return None if counter.plural else [pair._replace(value="counter", end=counter.end)]


@_idioms.of(w.verb("give"), w.term("unknown", "up", "Up", "UP"))
def _give_up(_: Context, give: Word, up: Word) -> Rewritten:
    """ "Give up its attack". The scanner has already joined the "up to" of "give up to 3 allies"."""
    return [spelt(give, up, "verb", "skip", give.form)]


@_idioms.of(w.conj("then"))
def _afterward(around: Context, then: Word) -> Rewritten:
    """ "Shuffle afterward" says no more than the order of the sentences does."""
    is_last = around.following in SENTENCE_EDGE and around.previous not in SENTENCE_EDGE | w.conj()
    return () if is_last else None


@_idioms.of(w.det("both"), w.det("a") | w.classes("material", "afflicted", "color"))
def _both_of_a_list(around: Context, both: Word, first: Word) -> Rewritten:
    """ "Both a Witch and a Demon", "both iron and silver"."""
    is_list = first.cls == "det" or around.following in w.conj("and")
    return [first._replace(start=both.start)] if is_list else None


@_idioms.of(w.det("any number"), w.pronoun("them"))
def _any_number_of_them(_: Context, number: Word, them: Word) -> Rewritten:
    return number._replace(cls="predet"), them


@_idioms.of(w.det("these"), w.link("in", "with", "without"))
def _those_with(_: Context, those: Word, link: Word) -> Rewritten:
    return those, spelt(those, those, "noun", "one", "plural"), link


@_idioms.of(w.det("these", "any", "all"), _THAT, w.verb("survive") | w.done("survive"))
def _those_that_survive(_: Context, those: Word, that: Word, survive: Word) -> Rewritten:
    return those, spelt(those, those, "noun", "one", "plural"), spelt(that, survive, "relative", "survive")


@_idioms.of(w.prep("for each"), w.participle())
def _each_spent(around: Context, each: Word, spent: Word) -> Rewritten:
    """ "For each spent" is "for each one spent"."""
    is_bare = around.following in SENTENCE_EDGE
    return (each, spelt(each, each, "noun", "one"), spent._replace(cls="done")) if is_bare else None


@_idioms.of(w.noun("damage"), w.post("it has"), w.verb("take") | w.done("take") | w.participle("take"))
def _damage_taken(around: Context, damage: Word, it_has: Word, taken: Word) -> Rewritten:
    """ "The damage it has taken" is the damage that it has."""
    return None if around.following in w.det() | w.prep() else (damage, it_has._replace(end=taken.end))


@_idioms.of(w.prep("equal to"), w.det("the"), w.noun("damage"), w.prep("on"), w.pronoun("it"))
def _damage_on_it(_: Context, equal: Word, the: Word, damage: Word, on: Word, it: Word) -> Rewritten:
    return equal, the, damage, spelt(on, it, "post", "it has")


@_idioms.of(w.conj(","), w.verb("give"))
def _giving(around: Context, comma: Word, giving: Word) -> Rewritten:
    """ "Curse a minion, giving it -1/-1" is "… and give it -1/-1"."""
    if giving.form != "ing" or around.following not in w.pronoun():
        return None
    return comma._replace(value="and"), giving._replace(form="")
