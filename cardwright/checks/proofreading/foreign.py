"""Leaving out text in another language: a translated file or column, a Latin motto, gibberish."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from cardwright.checks.proofreading.passages import Passage
from cardwright.checks.proofreading.usage import words_in
from cardwright.model.dictionary import OBSCURE, dictionary

_ENOUGH_FOR_A_COLUMN, _ENOUGH_FOR_A_PASSAGE = 12, 4
"""Different words, to tell a language by."""


def in_language(
    passages: Sequence[tuple[Passage, str]], language: str, names: set[str]
) -> list[tuple[Passage, str]]:
    """Of one file's passages, each with its bare text. `names` are words of no language."""
    words = {text: words_in(text) for passage, text in passages if passage.kind != "compiled"}
    uses = Counter(word for some in words.values() for word in some if len(word) > 2)
    frequency = dictionary(language).frequency
    heard = {word: max(map(frequency, word.split("'"))) for word in uses}
    # The English list has many foreign words among its obscure ones.
    floor = OBSCURE if language == "en" else 0
    ours = {word for word in uses if heard[word] > floor}
    strange = uses.keys() - ours - names

    def is_foreign(some: set[str], strange: set[str], enough: int, share: float) -> bool:
        against, telling = len(some & strange), len(some & strange) + len(some & ours)
        return telling >= enough and against > share * telling

    columns: dict[str, set[str]] = defaultdict(set)
    for passage, text in passages:
        columns[passage.field].update(words.get(text, ()))
    foreign = {key for key, some in columns.items() if is_foreign(some, strange, _ENOUGH_FOR_A_COLUMN, 0.5)}
    # What a file keeps saying is its jargon, which says nothing of one passage's language.
    new = {word for word in strange if uses[word] < 3}
    return [
        (passage, text)
        for passage, text in passages
        if passage.kind == "compiled"
        or not (passage.field in foreign or is_foreign(words[text], new, _ENOUGH_FOR_A_PASSAGE, 0.6))
    ]
