"""Which of a sheet's columns hold the stats of a built-in game, and what the sheet calls them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import word_key
from cardwright.sources.inference.listing import Listing
from cardwright.sources.inference.meanings import Meaning
from cardwright.sources.inference.synonyms import Synonyms, looked_up, synonyms_of
from cardwright.sources.values import whole_number

PAIR = re.compile(r"(\d+) ?/ ?(\d+)")
BOTH_STATS = "both stats"


@dataclass(frozen=True, slots=True)
class Claim:
    meaning: Meaning
    renames: tuple[tuple[str, str], ...] = ()
    """The game's own words, each with the name that the header gives it."""
    rank: int = 0
    """Of two columns for one field, the lower has it."""


def claimed_columns(listing: Listing, game: GameDefinition) -> dict[str, Claim]:
    """By the key of each column."""
    synonyms = synonyms_of(game.id)
    claims = [
        (key, claim)
        for key, values in listing.columns().items()
        if key not in listing.private
        for claim in _claims(listing.headers[key], values, game, synonyms)
    ]
    found: dict[str, Claim] = {}
    for key, claim in sorted(claims, key=lambda pair: pair[1].rank):
        may_repeat = claim.meaning.field in ("tags", "abilities")
        if key not in found and (
            may_repeat or all(c.meaning.field != claim.meaning.field for c in found.values())
        ):
            found[key] = claim
    return found


def has_its_shape(listing: Listing, game: GameDefinition) -> bool:
    """Whether it has a column for each number of the game's fullest type of card."""
    held = {claim.meaning.field for claim in claimed_columns(listing, game).values()}
    fullest = max(game.types.values(), key=lambda kind: len(kind.required))
    held |= set(game.with_role("stat")) if BOTH_STATS in held else set()
    return held.issuperset(fullest.required)


def _claims(header: str, values: list[str], game: GameDefinition, synonyms: Synonyms) -> Iterator[Claim]:
    header = re.sub(r"\s*\(.*\)$|[:*.]+$", "", header)
    key = word_key(header)
    if key in map(word_key, synonyms.tags):
        yield Claim(Meaning("tags", "the card's tags"))
    elif key in map(word_key, synonyms.texts):
        yield Claim(Meaning("abilities", "rules text"))
    elif key in game.with_role("rarity"):
        yield Claim(Meaning(key, "the card's rarity"))
    elif key in map(word_key, synonyms.pairs) and 2 * sum(map(bool, map(PAIR.fullmatch, values))) > len(
        values
    ):
        named = (claim for half in header.split("/") for claim in _stat_claims(half, synonyms))
        renames = tuple(pair for claim in named for pair in claim.renames)
        yield Claim(Meaning(BOTH_STATS, "both of the card's stats"), renames)
    elif key in game.fields or _is_numbers(values):
        yield from _stat_claims(header, synonyms)


def _is_numbers(values: list[str]) -> bool:
    return 2 * sum(whole_number(value) is not None for value in values) >= len(values)


def _stat_claims(header: str, synonyms: Synonyms) -> Iterator[Claim]:
    short = looked_up(header, synonyms.short)
    if stat := looked_up(short[0] if short else header, synonyms.stats):
        own, word = stat
        rank = 2 * (own != word) + (word_key(header) != word_key(word))
        yield Claim(Meaning(own, f"the card's {own}"), (stat,) * (own != word), rank)
    elif paid_in := looked_up(re.sub(r"(?i)[ _]?cost$", "", header), synonyms.resources):
        yield Claim(Meaning("cost", f"the card's cost, in {paid_in[1]}"), (paid_in,), 4)
