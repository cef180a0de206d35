"""Our icons, and the words that call for them."""

import re
from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from typing import Literal
from xml.etree import ElementTree


@cache
def outlines() -> dict[str, str]:
    sheet = ElementTree.fromstring((files("cardwright.templates") / "icons" / "icons.svg").read_bytes())
    return {icon.attrib["id"]: icon.attrib["d"] for icon in sheet}


@cache
def _by_word() -> dict[str, dict[str, str]]:
    from ruamel.yaml import YAML

    text = (files("cardwright.templates") / "icons" / "words.yaml").read_text(encoding="utf-8")
    return {
        kind: {word: name for name, words in listed.items() for word in words.split()}
        for kind, listed in YAML(typ="safe").load(text).items()
    }


def suggested(kind: Literal["emblems", "scenes"], phrases: Iterable[str]) -> str | None:
    """What the first phrase with a known word calls for."""
    known = _by_word()[kind]
    for phrase in phrases:
        # The last word says what a thing is, unless "of" follows: a Tomb Asp, the Warden of Cogs.
        for part in re.split(r" of |, ", phrase.lower()):
            for word in reversed(re.findall("[a-z]+", part)):
                for form in (word, word.removesuffix("s"), word.removesuffix("es")):
                    if form in known:
                        return known[form]
    return None
