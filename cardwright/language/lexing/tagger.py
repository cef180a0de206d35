"""Gives each word its terminal, looking a little way ahead so that the grammar can stay LALR(1)."""

from __future__ import annotations

from cardwright.language.lexing import joins, merging
from cardwright.language.lexing.draft import Word
from cardwright.language.lexing.runs import BOUNDARY, END, ENDS_PHRASE, word_at
from cardwright.language.lexing.senses import DESCRIPTIONS, NOUNS, contact_start

_TERMINALS = {
    "verb": "VERB",
    "aux": "AUX",
    "sub": "SUB",
    "adverb": "ADVERB",
    "prep": "PREP",
    "link": "LINK",
    "post": "POSTWORD",
    "done": "POSTWORD",
    "relative": "LINK",
    "predet": "PREDET",
    "det": "DET",
    "pronoun": "PRONOUN",
    "possessive": "POSSESSIVE",
    "stop": "STOP",
    "colon": "JOIN",
    "bullet": "JOIN",
    "conj": "CONJ",
}
_BRACKETS = {"(": "LPAR", ")": "RPAR", "[": "LBRACKET", "]": "RBRACKET"}
_FIGHTERS = frozenset(
    {"ally", "enemy", "unit", "troop", "hero", "minion", "god", "badass", "rogue", "combatant", "wild card"}
    | {"attacker", "blocker", "defender", "target", "card", "one"}
)
_OWNED = _FIGHTERS | {
    "weapon",
    "magic item",
    "column",
    "row",
    "front",
    "back",
    "spell",
    "trait",
    "skill",
    "team",
}
_OWNED |= {"hand", "deck", "gem deck", "pond", "discard", "gem", "visitation", "turn", "ability", "effect"}
_COUNTING = ("for each", "equal to", "boosted by", "plus")


def _modifies(word: Word, noun: Word, before: Word) -> bool:
    """Whether a noun describes a later one: "enemy Troop", "Poison damage"."""
    if word.plural and word.cls != "tag":
        return False
    if noun.means("noun", "damage"):
        return word.cls in ("status", "stat") or word.value in (
            "spell",
            "trait",
            "skill",
            "visitation",
            "skull gem",
            "weapon",
            "combat",
        )
    if word.means("noun", "healing", "damage", "buff"):
        return noun.means("noun", "spell", "skill", "trait", "visitation")
    if noun.means("noun", "storm"):
        return word.value in ("skull gem", "troop", "weapon")
    if noun.means("noun", "card") and word.cls == "noun":
        return word.value in _OWNED or word.value in ("skull gem", "top", "bottom")
    if word.means("noun", "enemy", "ally"):
        is_deed = noun.means("stat", "attack") and noun.plural
        return (
            noun.cls in ("tag", "name", "rarity")
            or noun.value in _OWNED
            or noun.value in ("death", "healing", "buff")
            or is_deed
            or (noun.cls == "counter" and before.value == "all")
        )
    if word.means("noun", "target") and noun.means("noun", "spell", "skill", "healing"):
        return True
    if word.cls == "tag" and noun.means("noun", "spell", "trait", "skill") and noun.plural:
        return True
    if word.cls == "tag" or word.means("noun", "front", "back", "target"):
        return not word.plural and (
            noun.cls == "tag" or (noun.cls == "noun" and noun.value in _FIGHTERS | {"weapon", "magic item"})
        )
    if word.means("noun", "top", "bottom"):
        return noun.means("noun", "card", "gem")
    return word.cls == "status" and noun.means("noun", "status", "effect")


def _next_noun(words: list[Word], at: int, after_top: bool) -> Word:
    while (word := word_at(words, at)).cls in DESCRIPTIONS or word.type == "MOD_CONJ":
        if word.cls in ("number", "label") and not after_top:
            return END
        at += 1
    return (
        word
        if word.cls in NOUNS
        else word_at(words, at - 1)
        if word_at(words, at - 1).cls == "rarity"
        else END
    )


def _joins_modifiers(words: list[Word], at: int) -> bool:
    """Whether a conjunction stands between two descriptions of one thing: "Red or Blue Gems"."""
    left, right, conj = word_at(words, at - 1), word_at(words, at + 1), words[at]
    if conj.value not in (",", "and", "or") or right.type not in ("MODIFIER", "NOUN", "BARE", "NUMBER"):
        return False
    end = at + 1
    while word_at(words, end + 1).type == "MOD_CONJ":
        end += 2
    if conj.value == "," and end == at + 1:
        return False
    is_attributive = words[end].type == "MODIFIER"
    if left.cls == right.cls == "number":
        return words[end].type == "BARE" and conj.value != "and"
    if left.cls == "material" and right.means("adjective", "non"):
        return True
    if left.cls in DESCRIPTIONS - {"number", "label"} and not left.plural:
        return (
            right.cls in DESCRIPTIONS - {"number", "label"}
            and (left.cls != "material" or right.cls == "material")
            or (is_attributive and right.cls != "number" and left.cls != "material")
        )
    if left.plural or right.cls == "number":
        return False
    if is_attributive and _next_noun(words, end + 1, False).means("noun", "damage"):
        return (left.cls != "status" or right.cls == "status") and _modifies(
            left, Word("noun", "damage"), END
        )
    if is_attributive and left.cls == right.cls:
        return left.cls in ("tag", "status") or _next_noun(words, end + 1, False).means("noun", "storm")
    after_link = (
        word_at(words, at - 2).cls == "link"
        or word_at(words, at - 2).cls == "conj"
        and word_at(words, at - 4).cls == "link"
    )
    return left.cls == right.cls == "status" and after_link and conj.value != "and"


def _tag_phrases(words: list[Word]) -> None:
    """Right to left, so that each word knows whether its phrase goes on."""
    for at in range(len(words) - 1, -1, -1):
        word, following = words[at], word_at(words, at + 1)
        goes_on = following.type in ("NOUN", "BARE", "MODIFIER", "NUMBER", "MOD_CONJ")
        if word.cls in NOUNS:
            noun = _next_noun(words, at + 1, word.value in ("top", "bottom")) if goes_on else END
            is_modifier = following.type == "MOD_CONJ" or (
                noun is not END and _modifies(word, noun, word_at(words, at - 1))
            )
            word.type = "MODIFIER" if is_modifier else "NOUN"
        elif word.cls in DESCRIPTIONS:
            starts_anew = (
                following.cls in ("number", "pair", "label") and word.cls != "adjective" or word.plural
            )
            if (word.cls == "label" and following.cls in ("status", "keyword")) or following.means(
                "adjective", "next"
            ):
                starts_anew = True
            if word.means("adjective", "next") or not starts_anew:
                word.type = ("NUMBER" if word.cls == "number" else "MODIFIER") if goes_on else "BARE"
            else:
                word.type = "BARE"
        elif word.cls == "conj" and _joins_modifiers(words, at):
            word.type = "MOD_CONJ"
        elif (
            word.cls == "det"
            and not goes_on
            and following.type != "DET"
            or word.cls == "predet"
            and not goes_on
            and following.type not in ("DET", "PRONOUN", "PREDET")
        ):
            word.type = "BARE"
        else:
            word.type = (
                _BRACKETS[word.value] if word.cls == "bracket" else _TERMINALS.get(word.cls, "UNKNOWN")
            )


def _tag_links(words: list[Word]) -> list[Word]:
    """Tell the prepositions that belong to a noun from those that belong to the verb."""
    out: list[Word] = []
    counting, verb = False, ""
    for at, word in enumerate(words):
        last, following = word_at(out, len(out) - 1), word_at(words, at + 1)
        after_phrase = last.type in ENDS_PHRASE
        if word.cls == "relative" and (word.number or following.type not in ("DET", "PRONOUN", "NOUN")):
            word.type = "POSTWORD"
        elif word.type == "LINK" and not after_phrase:
            word.type = "PREP"
        elif word.type == "POSTWORD" and not after_phrase:
            word.type = "ADVERB"
        elif (
            after_phrase
            and word.type == "PREP"
            and (
                _belongs_to_noun(word, following, word_at(words, at + 2), last, counting)
                or (word.value == "on" and _is_held(last, following, verb))
            )
        ):
            word.cls, word.type = "link", "LINK"
        elif word.type == "AUX" and word.value == "not" and last.type == "VERB":
            word.type = "ADVERB"
        elif word.type == "ADVERB" and last.type == "AUX" and following.type in ("AUX", "VERB"):
            word.type = "AUX"
        elif word.type == "VERB" and word.value in _CONTACT_VERBS and word.form != "ing":
            _mark_contact(out, word, words[at + 1 :])
        if word.type in ("PREP", "VERB", "STOP"):
            counting = word.value in _COUNTING
            verb = word.value if word.type == "VERB" else verb
        out.append(word)
    return out


_CONTACT_VERBS = (
    "attack",
    "damage",
    "deal",
    "take",
    "destroy",
    "block",
    "cast",
    "start",
    "play",
    "summon",
    "spend",
    "recycle",
    "discard",
)


def _belongs_to_noun(word: Word, following: Word, after: Word, noun: Word, counting: bool) -> bool:
    if word.value == "from":
        return following.cls == "kingdom" or (following.value == "the" and after.cls == "kingdom")
    if (
        word.value == "except"
        and noun.cls in ("noun", "tag")
        and noun.value != "weapon"
        and following.cls != "material"
    ):
        word.value = "other than"
        return True
    if word.value == "among" and counting and following.cls == "pronoun":
        word.value = "in"
        return True
    if word.value == "at":
        return following.means("adjective", "full") and noun.cls in ("noun", "tag")
    return word.value == "on" and counting and noun.value in ("status", "gem", "effect", "magic item", "buff")


def _is_held(noun: Word, holder: Word, verb: str) -> bool:
    """Whether "on" says where counters or wounds are: "for each point of damage on it"."""
    is_unit = holder.cls == "pronoun" or holder.means("det", "this")
    is_wound = (
        noun.means("noun", "damage") and is_unit and verb not in ("deal", "inflict", "prevent", "reduce")
    )
    return noun.means("noun", "marker") or is_wound


def _mark_contact(out: list[Word], verb: Word, rest: list[Word]) -> None:
    start = contact_start(out, len(out))
    if start is None:
        return
    run_start = next((at for at in range(start - 1, -1, -1) if out[at].type in BOUNDARY), -1)
    run_rest = next((rest[:at] for at, word in enumerate(rest) if word.type in BOUNDARY), rest)
    has_other_verb = any(word.type in ("VERB", "AUX") for word in (*out[run_start + 1 :], *run_rest))
    takes_object = bool(run_rest) and run_rest[0].type in ("NUMBER", "NOUN", "MODIFIER")
    if has_other_verb and not takes_object:
        out.insert(start, Word("contact", "", out[start].start, out[start].start, type="CONTACT", used=True))
        verb.cls, verb.type = "contact", "CONTACT_VERB"


def _lower_causative(words: list[Word]) -> list[Word]:
    """ "You may have this Troop take …" is "this Troop may take …"; "make it attack" is "it must attack"."""
    for at, word in enumerate(words):
        if not (word.type == "VERB" and word.value in ("have", "make") and not word.form):
            continue
        end = next(
            (i for i in range(at + 1, len(words)) if words[i].type in (*BOUNDARY, "VERB", "AUX", "PREP")), at
        )
        verb_at = end + 1 if words[end].means("prep", "to") else end
        verb = word_at(words, verb_at)
        if word.value == "make" and words[end].means("prep", "immune to"):
            word.value = "give"
            continue
        if verb.type != "VERB" and word_at(words, end - 1).means("stat", "attack") and word.value == "make":
            end = verb_at = end - 1
            verb = words[end] = Word("verb", "attack", words[end].start, words[end].end, type="VERB")
        start = (
            at - 2
            if word_at(words, at - 2).means("pronoun", "you") and word_at(words, at - 1).means("aux", "may")
            else at
        )
        if (
            verb.type == "VERB"
            and not verb.form
            and end > at + 1
            and word_at(words, start - 1).means("prep", "to")
        ):
            # "Discard a card to make your opponent discard one".
            words[start - 1].type = "JOIN"
        if (
            verb.type != "VERB"
            or verb.form
            or end == at + 1
            or word_at(words, start - 1).type not in BOUNDARY
        ):
            continue
        modal = "may" if start < at else "must" if verb.value in ("attack", "block") else "will"
        auxiliary = Word("aux", modal, words[start].start, word.end, type="AUX")
        return _lower_causative([*words[:start], *words[at + 1 : end], auxiliary, *words[verb_at:]])
    return words


def tag(words: list[Word]) -> list[Word]:
    words = merging.merge_fixed(words)
    _tag_phrases(words)
    tagged = joins.Joins(_tag_links(_lower_causative(words))).run()
    for at, word in enumerate(tagged):
        # After a comma, "with 1 Life" can only belong to the verb.
        if word_at(tagged, at - 1).type == "COMMA" and word.type in ("LINK", "POSTWORD"):
            word.type = "PREP" if word.type == "LINK" else "ADVERB"
    return tagged
