"""The classes and terminals that several passes ask about."""

from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import Terminal

NOUNS = w.classes("noun", "tag", "stat", "status", "counter", "keyword", "name", "pair", "quotation")
QUALITIES = w.classes("adjective", "afflicted", "color", "rarity", "kingdom", "material", "participle")
DESCRIPTIONS = QUALITIES | w.NUMBER | w.LABEL
NOMINAL = NOUNS | DESCRIPTIONS
COMMON_NOUN = w.classes("noun", "tag")
EARLIER_TURN = w.adverb(
    "last turn",
    "your last turn",
    "your opponent's last turn",
    "its last turn",
    "since your last turn",
    "this game",
)
SENTENCE_EDGE = w.classes("stop", "")

VERBAL: frozenset[Terminal] = frozenset({"VERB", "AUX"})
ENDS_PHRASE: frozenset[Terminal] = frozenset({"NOUN", "BARE", "PRONOUN", "POSTWORD", "CONTACT_VERB"})
BOUNDARY: frozenset[Terminal] = frozenset({"CONJ", "JOIN", "STOP", "SUB", "LBRACKET", "RBRACKET", ""})
