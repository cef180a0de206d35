"""Looking along a list of words."""

from cardwright.language.lexing.draft import Word

ENDS_PHRASE = ("NOUN", "BARE", "PRONOUN", "POSTWORD", "CONTACT_VERB")
BOUNDARY = ("CONJ", "JOIN", "STOP", "SUB", "LBRACKET", "RBRACKET", "")
END = Word("", "")


def word_at(words: list[Word], at: int) -> Word:
    return words[at] if 0 <= at < len(words) else END
