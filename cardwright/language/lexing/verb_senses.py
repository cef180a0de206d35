"""Decides whether a word that could be a verb is one here, and if so a main verb or a participle."""

from cardwright.language.lexing import words as w
from cardwright.language.lexing.lexemes import Lexeme
from cardwright.language.lexing.neighbours import CLOSES_PHRASE, OPENS_CLAUSE, Neighbours
from cardwright.language.lexing.qualifiers import contact_subject
from cardwright.language.lexing.words import Word

_NO_OBJECT = w.stat() | w.STATUS | w.noun("damage", "spell", "turn", "round", "status", "effect")
_TAKES_BASE_FORM = w.pronoun("self", "you", "them")
_BETWEEN_VERBS = w.aux("not") | w.adverb("also", "already", "only", "fully", "now", "immediately", "instead")
_MORTAL = w.pronoun("it") | w.noun("troop", "minion", "ally", "enemy", "hero", "god")
_BE_OR_HAVE = w.verb("be", "have")


def as_verb(lexeme: Lexeme, near: Neighbours) -> Word | None:
    """None if another of its senses fits better."""
    word, before = lexeme.as_word("verb"), near.before()
    is_only_verb = len(lexeme.senses) == 1
    if _follows_auxiliary(near) and (word.form != "ing" or is_only_verb):
        return _or_auxiliary(word, near)
    if word in _BE_OR_HAVE and (is_only_verb or before.cls != "det"):
        return _or_auxiliary(word, near)
    if word.form == "past":
        return _past(lexeme, word, near)
    if word.form == "ing":
        return word if is_only_verb or (before.cls == "sub" and not near.is_nominal()) else None
    if word in w.verb("cast", "damage"):
        # "Cast" and "hit" are their own participles.
        has_agent = is_only_verb and before in CLOSES_PHRASE and near.may_be(1, w.prep("by"))
        is_counted = (
            is_only_verb
            and before in w.noun("troop", "enemy", "unit")
            and near.before(2) in w.prep("for each") | w.noun("enemy")
            and near.verb_is_behind()
        )
        if (
            has_agent
            or (is_counted and not word.form)
            or (word in w.verb("cast") and before in w.noun("spell"))
        ):
            return word._replace(cls="done")
    if word in w.verb("die") and before in _MORTAL and near.opener() in w.sub("if"):
        # "Should it die".
        return word._replace(form=word.form or "s") if not (before.plural or word.form == "ing") else word
    if word in w.verb("get") and _participle_follows(near):
        return word._replace(cls="aux", value="be")
    return word if is_only_verb or _is_verb(lexeme, word, near) else None


def _follows_auxiliary(near: Neighbours) -> bool:
    """The "not" of "is not" is none."""
    before = near.before()
    if before.cls == "adverb" or before in w.aux("not"):
        return near.before(2).cls == "aux"
    return before.cls == "aux"


def _participle_follows(near: Neighbours) -> bool:
    at = 1
    while near.may_be(at, _BETWEEN_VERBS):
        at += 1
    if near.may_be(at, w.verb("cast", "damage", "put", "set")) and not near.may_be(at, w.noun()):
        return True
    return near.verb_form(at) == "past" and not near.may_be(at + 1, w.noun("gem", "minion", "troop"))


def _or_auxiliary(word: Word, near: Neighbours) -> Word:
    """ "Be" and "have" are auxiliaries before a participle."""
    return word._replace(cls="aux") if word in _BE_OR_HAVE and _participle_follows(near) else word


def _past(lexeme: Lexeme, word: Word, near: Neighbours) -> Word | None:
    """Tells "if it died" from "each Gem recycled" and "the summoned Troop"."""
    before = near.before()
    if before in CLOSES_PHRASE and before.cls != "rarity":
        if lexeme.may_be(w.post() | w.link() | w.adverb("split")):
            return None
        needs_verb = near.opener() in w.sub() | w.conj() and not (near.verb_is_behind() or near.is_counting())
        if needs_verb and not near.verb_is_ahead():
            return word
        describes = before in w.noun("enemy", "ally", "target") and not before.plural
        return word._replace(cls="participle" if describes and near.may_be(1, w.noun()) else "done")
    if lexeme.may_be(w.adjective() | w.adverb()):
        return None
    describes = near.is_nominal() and not near.may_be(1, w.NUMBER)
    return word._replace(cls="participle") if describes or before not in w.sub() | w.conj() else word


def _object_follows(near: Neighbours) -> bool:
    """Whether a target comes next, or after more verbs: "Poison and Burn them"."""
    at = 1
    while near.may_be(at, w.conj("and", ",", "or")):
        at += 2 if near.may_be(at + 1, w.conj("and", "or")) else 1
        if not near.may_be(at, w.verb()) or (near.is_finite(at) and near.verb_is_behind()):
            return False
        at += 1
    return not near.may_be(at, _NO_OBJECT) and not near.is_time(at) and near.opens_phrase(at)


def _is_verb(lexeme: Lexeme, word: Word, near: Neighbours) -> bool:
    """For a word that could also be a noun or an adjective."""
    before, second = near.before(), near.before(2)
    if before in w.NUMBER and second in w.det("a") and near.before(3) in w.prep("on") and near.opens_phrase():
        # "On a 6 draw a card".
        return not word.form and near.may_be(1, w.det() | w.NUMBER)
    if before in w.pronoun("that") and second in CLOSES_PHRASE:
        return True
    if before in w.pronoun("you") and near.is_finite() and contact_subject(near.chosen) is not None:
        return True
    if (
        word.form == "s"
        and word in w.verb("damage")
        and (before in w.pronoun("it", "he", "self") or second in w.det("this"))
    ):
        # "Any minion it wounds".
        return True
    if word.form == "s" and word in w.verb("destroy") and not near.chosen and near.may_be(1, w.det()):
        return True
    if word in w.verb("buff", "debuff", "counter"):
        opens = before in OPENS_CLAUSE | w.adverb() | w.prep("to") and not word.form
        return opens and near.opens_phrase() and not near.may_be(1, w.noun("spell"))
    if "predet" in lexeme.senses:
        # "Double its Attack", but "double damage".
        return before in OPENS_CLAUSE | w.adverb() and not near.may_be(1, w.noun("damage") | w.NUMBER)
    if before.cls == "conj":
        if "adjective" in lexeme.senses and before in w.conj("or") and second.cls == "stat":
            # "5 health or lower".
            return near.opens_phrase()
        if second.cls == "verb":
            return True
        is_held = second in w.STATUS and near.before(3) in w.link("with", "without")
        if is_held and "status" in lexeme.senses and near.may_be(1, w.conj()):
            # "An enemy without Burn or Poison and deal 1 damage to it".
            return False
        if word.form == "s" and before not in w.conj(",") and not near.verb_is_ahead():
            return second not in w.noun("spell")
    if before in OPENS_CLAUSE | w.prep("to") or (before.cls == "adverb" and not near.verb_is_behind()):
        return _opens_clause(lexeme, word, near)
    return before in CLOSES_PHRASE and not near.is_finite() and _follows_subject(word, near)


def _opens_clause(lexeme: Lexeme, word: Word, near: Neighbours) -> bool:
    """Whether the first word of a clause is its verb: "Burn an enemy", but "Burn deals 1 more"."""
    if word in w.verb("attack") and near.may_be(3 if near.is_time() else 1, w.adverb("if able")):
        return True
    if word in w.verb("play") and not near.chosen and near.may_be(1, w.sub("if", "while")):
        return True
    if word.form == "s":
        return near.before().cls != "sub" and not near.verb_is_ahead() and _object_follows(near)
    if word in w.verb("damage") and near.may_be(3 if near.may_be(1, w.det("this")) else 2, w.verb("deal")):
        # "Damage this minion deals".
        return False
    return (
        _object_follows(near)
        or (word in w.verb("draw", "pool") and near.may_be(1, w.sub("until")))
        or (word in w.verb("put") and near.may_be(1, w.STATUS))
        or (
            word in w.verb("play") and near.before() in w.classes("", "stop") and near.may_be(1, w.prep("on"))
        )
        or (word in w.verb("discard") and near.may_be(1, w.adverb("after use") | w.link("down to")))
        or (word in w.verb("attack") and near.may_be(1, w.link("with")))
        or (word in w.verb("die") and "noun" in lexeme.senses)
    )


def _follows_subject(word: Word, near: Neighbours) -> bool:
    """Whether the phrase before the word is its subject, going by their agreement."""
    before = near.before()
    is_caused = not word.form and any(
        each in w.verb("have", "make", "let") and not each.form for each in near.chosen[-5:]
    )
    if is_caused and word not in w.verb("attack") and not word.value.startswith("status:"):
        return _object_follows(near)
    if word.form == "s" and near.chosen[0] in w.pronoun("whoever") and near.may_be(1, w.det("a") | w.NUMBER):
        # "Whoever kills this minion draws a card".
        return True
    if near.verb_is_behind():
        agrees = not before.plural if word.form else before in _TAKES_BASE_FORM
        return agrees and contact_subject(near.chosen) is not None and not near.is_nominal()
    if word.form == "s":
        # "Enemy attacks deal 1 less".
        second = near.before(2)
        return not (before in w.noun("enemy", "ally") and second in OPENS_CLAUSE and second.cls != "sub")
    return (
        before.plural or before in _TAKES_BASE_FORM or (before.cls == "tag" and not near.may_be(1, w.prep()))
    )
