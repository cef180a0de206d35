"""Reading lines of card text, and the examples of the language guide."""

import re
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardwright.language import Bearer, Language
from cardwright.language.problems import Unreadable
from cardwright.model.builtin import builtin_definition

ROOT = Path(__file__).parents[2]
GUIDE = sorted((ROOT / "docs").glob("language*.md"))
_ORDINARY = {"gow": "troop", "idc": "combatant", "duel": "unit"}
_FENCE = re.compile(r"^```(gow|idc|duel) ?(.*)\n((?:.+\n)+?)```$", re.MULTILINE)
_SPAN = re.compile(r"`([^`]+\.)`")


@cache
def language(game):
    return Language(game, builtin_definition(game).vocabulary)


class Line(NamedTuple):
    """An ability, and the kind of card that it is printed on."""

    text: str
    game: str = "gow"
    type: str = ""

    @property
    def bearer(self):
        return Bearer(self.type or _ORDINARY[self.game], "mythic" if self.game == "gow" else None)

    def reworded(self, text):
        return self._replace(text=text)

    def read(self):
        return language(self.game).read(self.text, self.bearer)

    def compiled(self):
        """Its effect or None, without the advice that makes a refusal slow."""
        with suppress(Unreadable):
            return language(self.game).compared(self.text, self.bearer, None)[0].effect

    def effect(self):
        reading = self.read()
        assert reading.effect is not None, f"{self.text}: {reading.problems[0].message}"
        return reading.effect

    def said(self):
        return language(self.game).say(self.effect(), self.bearer)

    def __str__(self):
        return f"[{self.game} {self.bearer.type}] {self.text}"


def gow(text, type=""):
    return Line(text, "gow", type).effect()


def idc(text, type=""):
    return Line(text, "idc", type).effect()


def duel(text, type=""):
    return Line(text, "duel", type).effect()


def _table_rows():
    """The game and first heading of each table of the guide, with each of its rows."""
    for page in GUIDE:
        for table in re.findall(r"(?:^\|.*\n)+", page.read_text("utf-8"), re.MULTILINE):
            header, _, *rows = table.splitlines()
            game = "duel" if page.stem.endswith("duel") else "gow"
            yield from ((game, header.split("|")[1].strip(), row) for row in rows)


@cache
def guide_examples():
    """Every line in a game's fence, and every sentence in a table that isn't shown as refused."""
    found = [
        Line(text, game, kind)
        for page in GUIDE
        for game, kind, block in _FENCE.findall(page.read_text("utf-8"))
        for text in block.splitlines()
    ]
    for game, heading, row in _table_rows():
        found += (Line(text, game) for text in _SPAN.findall(row)[heading in ("Refused", "Kind") :])
    return tuple(dict.fromkeys(found))


def guide_refusals():
    """Each line that the guide shows as refused, with its code if the guide gives one."""
    return [
        (Line(_SPAN.findall(row)[0], game), row.split("|")[2].strip(" `") if heading == "Refused" else None)
        for game, heading, row in _table_rows()
        if heading in ("Refused", "Kind")
    ]
