"""Pairing old cards with new ones by their names, in time and memory that grow as their number does."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from rapidfuzz import fuzz

from cardwright.model.spelling import folded

_ALIKE = 75
_FEW = 6
"""A clue that more names than this share tells them apart too little to be worth following."""
_LONGEST_END = 30


def _clues(name: str) -> set[str]:
    """What a name may keep through a renaming: a word, two in a row, its start or its end."""
    words, sizes = name.split(), range(min(len(name), _LONGEST_END) + 1)
    starts, ends = (f"{name[:n]}\n" for n in sizes), (f"\n{name[len(name) - n :]}" for n in sizes)
    return {*words, *map(" ".join, pairwise(words)), *starts, *ends}


def _likely_pairs(old: list[str], new: list[str]) -> Iterator[tuple[float, int, int]]:
    holders: dict[str, list[int]] = {}
    for at, name in enumerate(new):
        for clue in _clues(name):
            holders.setdefault(clue, []).append(at)
    rare = {clue: found for clue, found in holders.items() if len(found) <= _FEW}
    for was, name in enumerate(old):
        by_word = {at for word in name.split() for at in rare.get(word, ())}
        for at in {at for clue in _clues(name) for at in rare.get(clue, ())}:
            likeness = fuzz.token_set_ratio(name, new[at])
            if likeness >= _ALIKE or at in by_word:
                yield likeness, was, at


def pair_names(old: Sequence[str], new: Sequence[str], only_alike: bool) -> dict[int, int]:
    """Places in `old`, each with one in `new`: the most alike first, and then the rest in their order."""
    paired: dict[int, int] = {}
    taken: set[int] = set()
    if only_alike or len(old) + len(new) > 2:
        likely = _likely_pairs([*map(folded, old)], [*map(folded, new)])
        for likeness, was, at in sorted(likely, key=lambda it: (-it[0], abs(it[1] - it[2]), it[1:])):
            if was not in paired and at not in taken and (likeness >= _ALIKE or not only_alike):
                paired[was] = at
                taken.add(at)
    if not only_alike:
        left = [was for was in range(len(old)) if was not in paired]
        paired.update(zip(left, (at for at in range(len(new)) if at not in taken), strict=False))
    return paired
