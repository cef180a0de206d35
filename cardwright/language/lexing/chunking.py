"""Finds the noun phrases: which word of each is its noun, and which only describe it."""

from collections.abc import Sequence

from cardwright.language.lexing import words as w
from cardwright.language.lexing.categories import DESCRIPTIONS, NOUNS, QUALITIES
from cardwright.language.lexing.words import NOTHING, Terminal, Word, WordClass

_TERMINALS: dict[WordClass, Terminal] = {
    "verb": "VERB",
    "aux": "AUX",
    "sub": "SUB",
    "adverb": "ADVERB",
    "prep": "PREP",
    "link": "LINK",
    "post": "POSTWORD",
    "done": "POSTWORD",
    "relative": "LINK",
    "pronoun": "PRONOUN",
    "possessive": "POSSESSIVE",
    "stop": "STOP",
    "colon": "JOIN",
    "bullet": "JOIN",
}
_BRACKETS: dict[str, Terminal] = {"(": "LPAR", ")": "RPAR", "[": "LBRACKET", "]": "RBRACKET"}
_IN_NOMINAL: frozenset[Terminal] = frozenset({"NOUN", "BARE", "MODIFIER", "NUMBER", "MOD_CONJ"})

_FIGHTER = (
    w.noun("ally", "enemy", "unit", "troop", "hero", "minion", "god", "badass", "rogue", "combatant")
    | w.noun("wild card", "attacker", "blocker", "defender", "target", "card", "one", "token")
)  # fmt: skip
_GEAR = w.noun("weapon", "magic item")
_ABILITY = w.noun("spell", "trait", "skill")
_OWNED = (
    _FIGHTER | _GEAR | _ABILITY | w.noun("column", "row", "front", "back", "team", "hand", "deck", "gem deck")
    | w.noun("pond", "discard", "gem", "visitation", "relic", "turn", "ability", "effect")
)  # fmt: skip
_DAMAGE_KIND = w.STATUS | w.stat() | _ABILITY | w.noun("visitation", "skull gem", "weapon", "combat")
_SIDED = (
    w.noun("card effect") | _OWNED | w.classes("tag", "name", "rarity") | w.noun("death", "healing", "buff")
)
_END_OF_PILE = w.noun("top", "bottom")
_QUANTITY = w.NUMBER | w.LABEL
_OPENS_TERMS = w.sub() | w.prep("until", "during", "on") | w.det("this") | w.adverb("permanently")
_NON = w.adjective("non")


def tag_phrases(words: Sequence[Word]) -> list[Word]:
    """Gives each word a terminal, from right to left, so that each knows whether its phrase goes on."""
    line = w.padded(words)
    for at in range(len(words) - 1, -1, -1):
        word = line[at]
        line[at] = word.tagged(_TERMINALS.get(word.cls) or _terminal(line, at))
    return line[: len(words)]


def _terminal(line: Sequence[Word], at: int) -> Terminal:
    word, following = line[at], line[at + 1]
    goes_on = following.terminal in _IN_NOMINAL
    if word in NOUNS:
        describes = goes_on and (
            following.terminal == "MOD_CONJ"
            or _modifies(word, _next_noun(line, at + 1, word in _END_OF_PILE), line[at - 1])
        )
        return "MODIFIER" if describes else "NOUN"
    if word.cls == "det":
        return "DET" if goes_on or following.terminal == "DET" else "BARE"
    if word.cls == "conj":
        return "MOD_CONJ" if _joins_modifiers(line, at) else "CONJ"
    if word in DESCRIPTIONS:
        if not goes_on or _starts_another(word, following):
            return "BARE"
        return "NUMBER" if word.cls == "number" else "MODIFIER"
    if word.cls == "predet":
        return "PREDET" if goes_on or following.terminal in ("DET", "PRONOUN", "PREDET") else "BARE"
    return _BRACKETS[word.value] if word.cls == "bracket" else "UNKNOWN"


def _starts_another(word: Word, following: Word) -> bool:
    """Whether a new phrase starts after a description: "give X 2 Armor", "deal 3 next turn"."""
    if word in w.adjective("next"):
        return False
    return (
        word.plural
        or following in w.adjective("next") | w.det()
        or (following in _QUANTITY | w.PAIR and word.cls != "adjective" and not _is_size(following))
        or (word.cls == "label" and following in w.STATUS | w.KEYWORD)
    )


def _is_size(word: Word) -> bool:
    """The pair of "two 1/1 Sheep"."""
    return word in w.PAIR and word.terminal == "MODIFIER"


def _modifies(word: Word, noun: Word, before: Word) -> bool:
    """Whether a noun describes a later one: "enemy Troop", "Poison damage"."""
    if noun is NOTHING or (word.plural and word.cls != "tag"):
        return False
    if noun in w.noun("damage"):
        return word in _DAMAGE_KIND
    if word in w.KEYWORD:
        return (
            not word.form
            and before not in w.link("with", "without")
            and noun in _FIGHTER | _GEAR | w.TAG | w.noun("relic", "visitation")
        )
    if word in w.noun("healing", "damage", "buff"):
        return noun in _ABILITY | w.noun("visitation")
    if noun in w.noun("color"):
        return word in w.noun("gem")
    if noun in w.noun("storm"):
        return word in w.noun("skull gem", "troop", "weapon")
    if word in w.noun("token") or noun in w.noun("token"):
        return word in _FIGHTER | _GEAR | w.TAG and noun in _FIGHTER | _GEAR | w.noun("copy")
    if word in w.PAIR | w.NAME and noun in w.NAME | w.TAG | w.noun("card", "troop", "minion", "weapon"):
        return before in w.det("a", "another") | _QUANTITY | w.PAIR and (word in w.PAIR) == (
            noun.cls != "noun"
        )
    if noun in w.noun("card") and word.cls == "noun":
        return word in _OWNED | _END_OF_PILE | w.noun("skull gem")
    if word in w.noun("enemy", "ally"):
        is_deed = noun in w.stat("attack") and noun.plural
        return (
            noun in _SIDED
            or is_deed
            or (noun in w.KEYWORD and noun.terminal == "MODIFIER")
            or (noun.cls == "counter" and before in w.det("all") | w.predet("all"))
        )
    if word in w.noun("target") and noun in w.noun("spell", "skill", "healing"):
        return True
    if word.cls == "tag" and noun in _ABILITY and noun.plural:
        return True
    if word in w.TAG | w.noun("front", "back", "target"):
        return not word.plural and noun in w.TAG | _FIGHTER | _GEAR | w.noun("relic", "visitation")
    if word in _END_OF_PILE:
        return noun in w.noun("card", "gem")
    return word.cls == "status" and noun in w.noun("status", "effect")


def _next_noun(line: Sequence[Word], at: int, may_count: bool = False) -> Word:
    """The noun after the descriptions that start here. A rarity may stand for one."""
    while (word := line[at]) in DESCRIPTIONS or word.terminal == "MOD_CONJ":
        if word in _QUANTITY and not may_count:
            return NOTHING
        at += 1
    return word if word in NOUNS else line[at - 1] if line[at - 1].cls == "rarity" else NOTHING


def _joins_modifiers(line: Sequence[Word], at: int) -> bool:
    """Whether a conjunction stands between two descriptions of one thing: "Red or Blue Gems"."""
    left, conjunction, right = line[at - 1], line[at], line[at + 1]
    if right.terminal not in ("MODIFIER", "NOUN", "BARE", "NUMBER") or conjunction in w.conj("then", "but"):
        return False
    if line[at - 2] in _NON and right in _NON and not left.plural and line[at + 2].terminal == "MODIFIER":
        return True
    last = at + 1
    while line[last + 1].terminal == "MOD_CONJ":
        last += 2
    if conjunction in w.conj(",") and last == at + 1:
        return False
    is_set_off = conjunction in w.conj("and") and conjunction.form and line[at - 2] not in w.conj(",")
    if is_set_off and line[last].terminal == "BARE" and line[last + 1] in _OPENS_TERMS:
        # "Immune to iron, and fire while blocking".
        return False
    is_attributive = line[last].terminal == "MODIFIER"
    if left.cls == right.cls == "number":
        return line[last].terminal == "BARE" and conjunction not in w.conj("and")
    if left.cls == "material" and right in _NON:
        return True
    if left.plural or right in w.NUMBER | w.noun("target"):
        return False
    if left in QUALITIES:
        return right.cls == "material" if left.cls == "material" else right in QUALITIES or is_attributive
    noun = _next_noun(line, last + 1) if is_attributive else NOTHING
    if noun in w.noun("damage"):
        return (left.cls != "status" or right.cls == "status") and left in _DAMAGE_KIND
    if is_attributive and left.cls == right.cls:
        return left in w.TAG | w.STATUS | w.KEYWORD or noun in w.noun("storm")
    after_link = line[at - 2].cls == "link" or (line[at - 2].cls == "conj" and line[at - 4].cls == "link")
    are_held = left.cls == right.cls and left in w.STATUS | w.KEYWORD
    return are_held and after_link and conjunction not in w.conj("and")
