"""What reads as a remark in a deck list, and may be more: the end of a name, or a sideboard's heading."""

import re
from typing import Literal

from cardwright.diagnostics import Diagnostic
from cardwright.diagnostics.wording import a, quoted
from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition
from cardwright.model.spelling import nearest
from cardwright.sources.card_index import MARK, CardIndex
from cardwright.sources.nodes import Scalar

_SET_ASIDE = re.compile(
    r"[\W_\d]*(?:side[ -]?(?:board|deck)?|sb|maybe[ -]?(?:board)?|considering|extra deck|reserves?)"
    r"[\W_\d]*(?:cards?\W*)?",
    re.IGNORECASE,
)
_LATER_PART = re.compile(r"\s(?:#|//|\(?[x×]\s?[0-9]+\)?$|\([0-9]+\)$)")

Doubt = Literal["none", "may be a name", "is a name"]


def ending_of(rest: str) -> tuple[str, str] | None:
    """Of what follows a name: its mark and words, up to any further remark or count."""
    found = MARK.match(rest)
    if not found or re.match(r"\s*\([x×]?[0-9]+[x×]?\)", rest):
        return None
    return found[1], _LATER_PART.split(rest[found.end() :])[0].strip()


def looks_like_a_name(rest: str) -> bool:
    """ "#3" and "// Flow" do, and "# cheap" doesn't."""
    mark, words = ending_of(rest) or ("", "")
    if mark == "#":
        return re.fullmatch(r"[0-9]+\w?", words) is not None
    last = words.split()[-1:]
    return mark == "//" and 0 < len(words.split()) <= 4 and words[0].isupper() and last[0][0].isupper()


def doubt(name: str, rest: str, index: CardIndex) -> Doubt:
    """Whether `rest`, which follows a card's `name` on its line, belongs to the name of another."""
    mark, words = ending_of(rest) or ("", "")
    if not words:
        return "none"
    endings = index.endings(name, mark)
    if endings and (nearest(words, endings) or (mark == "#" and looks_like_a_name(rest))):
        return "is a name"
    if mark == "#":
        likely = looks_like_a_name(rest) or (bool(endings) and "# " not in rest)
    else:
        is_split = index.has_split_cards and looks_like_a_name(rest)
        likely = bool(endings) or (mark == "//" and (is_split or index.find(words) is not None))
    return "may be a name" if likely else "none"


def cut_name(name: Scalar, rest: Scalar) -> Diagnostic:
    message = f"{quoted(rest.text)} is read as a remark, so this line is the card {quoted(name.text)}"
    help = "if it is part of a card's name, check the spelling; if it is a remark, give it a line of its own"
    return rest.fault("cut-short", message, help, "warning")


def sets_aside(comment: Scalar) -> bool:
    """Other programs head a sideboard with a comment: "// Sideboard", "# Side (15)"."""
    return len(comment.text) < 100 and _SET_ASIDE.fullmatch(comment.text) is not None


def not_for_sideboard(name: Scalar, card: Card, definition: GameDefinition) -> Diagnostic:
    kind, zone = definition.types[card.type], definition.zones[definition.zone_of(card.type)]
    message = f"{a(kind.label)} can't be in the sideboard, so {quoted(card.name)} counts in the {zone.label}"
    return name.fault("bad-deck-line", message, "move it up, or take it out", "warning")


def lost_heading(comment: Scalar) -> Diagnostic:
    message = f"{quoted(comment.text)} is read as a comment, so the cards below it count as part of the deck"
    help = "to leave them out, start each of their lines with #"
    return comment.fault("bad-deck-line", message, help, "warning")
