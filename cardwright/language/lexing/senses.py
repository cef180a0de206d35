"""Picks one sense for each lexeme, from the words around it: "Burn" is a verb when a target follows."""

from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.lexemes import Lexeme
from cardwright.language.lexing.neighbours import CLOSES_PHRASE, OPENS_CLAUSE, Neighbours
from cardwright.language.lexing.verb_senses import as_verb
from cardwright.language.lexing.words import Word, WordClass

_LIKELIEST_FIRST: tuple[WordClass, ...] = (
    "noun", "stat", "status", "tag", "counter", "keyword", "material", "color", "rarity", "kingdom",
    "afflicted", "adjective", "det", "pronoun", "predet", "sub", "prep", "link", "post", "adverb",
    "conj", "aux",
)  # fmt: skip
_PLAYERS_OWN = w.noun("deck", "player", "discard", "hand", "god", "hero", "pond")
_KIND_OF_CARD = w.TAG | w.noun("minion", "unit", "hero", "visitation", "weapon", "relic", "card", "ally")
_UNSURE = w.verb() | w.aux("do") | w.noun("target") | w.post("would be dealt")
"""Words that need a look around even if they are listed with one sense."""


def choose_senses(lexemes: Sequence[Lexeme]) -> list[Word]:
    words: list[Word] = []
    near = Neighbours(words, lexemes)
    for lexeme in lexemes:
        sense, *others = lexeme.senses.values()
        if others or (sense in _UNSURE and not lexeme.word):
            words.append(_choose(lexeme, near))
        else:
            words.append(lexeme.word or Word(sense.cls, sense.value, lexeme.start, lexeme.end, sense.form))
    return words


def _choose(lexeme: Lexeme, near: Neighbours) -> Word:
    senses, start, end, settled = lexeme
    if settled:
        return Word("noun", "one", start, end) if _one_is_noun(near) else settled
    if "aux" in senses and senses["aux"] in w.aux("do"):
        deals = near.may_be(1, w.NUMBER | w.det("a", "no") | w.predet())
        form = "s" if end - start > len("do") else ""
        return Word("verb", "deal", start, end, form) if deals else lexeme.as_word("aux")
    if "post" in senses and senses["post"] in w.post("would be dealt"):
        return Word("done", "deal", start, end, "past")
    if "noun" in senses and senses["noun"] in w.noun("target") and (verb := _aiming(lexeme, near)):
        return verb
    if "verb" in senses and (verb := as_verb(lexeme, near)):
        return verb
    return lexeme.as_word(_class(lexeme, near) if len(senses) > 1 else next(iter(senses)))


def _one_is_noun(near: Neighbours) -> bool:
    """ "The weakest one", but "the one Troop"."""
    before = near.before()
    is_described = before in w.det() | w.adjective() | w.AFFLICTED | w.COLOR | w.prep("for each")
    return (
        is_described and before not in w.det("a") and not (near.is_nominal() or near.may_be(1, w.link("of")))
    )


def _aiming(target: Lexeme, near: Neighbours) -> Word | None:
    """The verb of "can target", "a Spell targets an ally" or "Spells can't target it"."""
    if near.before() in w.aux("can"):
        return Word("verb", "reach", target.start, target.end)
    if near.before() in w.pronoun("you") and near.before(2) in w.sub() and near.may_be(1, w.det()):
        return Word("verb", "target", target.start, target.end)
    if (
        near.before() in w.noun("spell", "skill", "trait", "visitation") | w.aux("can't")
        and near.opens_phrase()
    ):
        return Word("verb", "target", target.start, target.end, "s" if target.senses["noun"].form else "")
    return None


def _class(lexeme: Lexeme, near: Neighbours) -> WordClass:
    """Of a word with several senses that is no verb here."""
    senses, before = lexeme.senses, near.before()
    after_phrase = before in CLOSES_PHRASE or before.cls == "done"
    if "kingdom" in senses and ("noun" in senses or "stat" in senses) and near.may_be(1, _KIND_OF_CARD):
        return "kingdom"
    if "det" in senses and "pronoun" in senses:
        return "det" if _determines(near, after_phrase and before.plural) else "pronoun"
    if "adverb" in senses and (cls := _adverb_or_other(lexeme, near)):
        return cls
    if "sub" in senses and "prep" in senses:
        is_sub = near.verb_is_ahead() or (before in OPENS_CLAUSE and senses["sub"] in w.sub("when"))
        return "sub" if is_sub else "prep"
    if "link" in senses:
        has_phrase = near.may_be(1, w.det() | w.pronoun() | w.NAME | w.LABEL) and not near.is_time()
        if has_phrase or not ("post" in senses or "adjective" in senses):
            return "link"
    if "post" in senses and after_phrase and not ("adjective" in senses and near.is_nominal()):
        return "post"
    if "noun" in senses and "adverb" in senses:
        return "noun" if before.cls == "det" or (near.is_nominal() and before.cls != "verb") else "adverb"
    if "prep" in senses and "adjective" in senses:
        return "prep" if near.may_be(1, w.NUMBER) else "adjective"
    if "noun" in senses and "adjective" in senses and near.is_nominal():
        return "adjective"
    if "adverb" in senses and "post" in senses:
        return "adverb"
    return next((cls for cls in _LIKELIEST_FIRST if cls in senses), next(iter(senses)))


def _determines(near: Neighbours, after_plural: bool) -> bool:
    """ "That Troop", but "that deals damage" and "Troops that attack"."""
    form = near.verb_form(1)
    is_finite = form == "s" or (form == "past" and not near.is_nominal(2))
    is_relative = form is not None and after_plural and not near.may_be(2, w.prep())
    return near.is_nominal() and not is_finite and not is_relative


def _adverb_or_other(lexeme: Lexeme, near: Neighbours) -> WordClass | None:
    """For "back in", "only", "either" and "each"."""
    if lexeme.may_be(w.adverb("back in")):
        return "prep" if near.opens_phrase() else "adverb"
    if lexeme.may_be(w.adjective("only")):
        is_counted = near.before() in w.link("with") | w.prep("by") and near.may_be(1, w.NUMBER)
        return "adjective" if near.before() in w.det("the", "your") or is_counted else "adverb"
    if lexeme.may_be(w.det("any")):
        return "det" if near.may_be(1, _PLAYERS_OWN) else "adverb"
    if "det" in lexeme.senses:
        return "det" if near.is_nominal() or near.may_be(1, w.link("of")) else "adverb"
    return None
