"""Leaving out text in another language: a translated file or column, a Latin motto, gibberish."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from cardwright.checks.proofreading import edits
from cardwright.checks.proofreading.passages import Passage
from cardwright.checks.proofreading.usage import words_in
from cardwright.model.dictionary import LANGUAGES, OBSCURE, dictionary

_ENOUGH_FOR_A_COLUMN, _ENOUGH_FOR_A_PASSAGE = 12, 4
"""Different words, to tell by them alone that text is not in our language."""
_COMMON = 5000


def in_language(
    passages: Sequence[tuple[Passage, str]], language: str, names: set[str]
) -> list[tuple[Passage, str]]:
    """Of one file's passages, each with its bare text. `names` are words of no language."""
    words = {text: words_in(text) for passage, text in passages if passage.kind != "compiled"}
    uses = Counter(word for some in words.values() for word in some if len(word) > 2)
    listed = dictionary(language)
    # The English list has many foreign words among its obscure ones.
    floor = OBSCURE if language == "en" else 0
    ours = {word for word in uses if max(map(listed.frequency, word.split("'"))) > floor}
    strange = uses.keys() - ours - names
    # What a file keeps saying is its jargon, which says nothing of one passage's language.
    new = {word for word in strange if uses[word] < 3}

    def is_a_foreign_column(some: set[str]) -> bool:
        against, behind = some & strange, some & ours
        if len(against) <= len(behind) or len(against) + len(behind) >= _ENOUGH_FOR_A_COLUMN:
            return len(against) > len(behind)
        others = (dictionary(other) for other in LANGUAGES if other != language)
        return any(sum(other.frequency(word) > 0 for word in against) > len(behind) for other in others)

    def is_a_slip(word: str) -> bool:
        near = edits.listed_neighbours(word, listed).items()
        return any(chance == edits.SLIP and listed.frequency(meant) > _COMMON for meant, chance in near)

    def is_a_foreign_passage(some: set[str]) -> bool:
        against, telling = some & new, len(some & new) + len(some & ours)
        if telling < _ENOUGH_FOR_A_PASSAGE or len(against) <= 0.6 * telling:
            return False
        return 2 * sum(map(is_a_slip, against)) <= len(against)

    columns: dict[str, set[str]] = defaultdict(set)
    for passage, text in passages:
        columns[passage.field].update(words.get(text, ()))
    foreign = {key for key, some in columns.items() if is_a_foreign_column(some)}
    return [
        (passage, text)
        for passage, text in passages
        if passage.kind == "compiled" or not (passage.field in foreign or is_a_foreign_passage(words[text]))
    ]
