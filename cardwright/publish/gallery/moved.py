"""Pages at the addresses that version 0.1 gave, which dropped letters such as æ and ø."""

import posixpath
from collections.abc import Iterator, Mapping

from cardwright.publish.edition import Edition
from cardwright.publish.gallery.views import Views
from cardwright.publish.names import NO_LETTERS, file_stem, readable_stems

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Moved</title><meta name="robots" content="noindex">
<meta http-equiv="refresh" content="0; url={to}"><link rel="canonical" href="{to}">
<main><h1>Moved</h1><a href="{to}">This page has a new address.</a></main></html>
"""


def redirects(edition: Edition, views: Views, files: Mapping[str, bytes]) -> dict[str, bytes]:
    """One for each page among `files` that had another address, unless a page has that now."""
    return {
        old: _PAGE.format(to=posixpath.relpath(new, posixpath.dirname(old) or ".")).encode()
        for old, new in _addresses(edition, views)
        if new in files and old not in files
    }


def _addresses(edition: Edition, views: Views) -> Iterator[tuple[str, str]]:
    for card_id in edition.by_id:
        yield f"cards/{file_stem(card_id, NO_LETTERS)}.html", f"cards/{file_stem(card_id)}.html"
    stems = readable_stems(edition.deck_keys.values(), NO_LETTERS)
    for deck in edition.decks:
        yield f"decks/{stems[edition.deck_keys[deck.file]]}.html", f"decks/{edition.deck_stem(deck)}.html"
    label = views.groups_label
    folder = readable_stems([label], NO_LETTERS)[label]
    if folder == readable_stems([label])[label]:
        folder = views.groups_stem
    yield f"{folder}.html", f"{views.groups_stem}.html"
    for name, stem in readable_stems(views.group_addresses, NO_LETTERS).items():
        yield f"{folder}/{stem}.html", views.group_addresses[name]
