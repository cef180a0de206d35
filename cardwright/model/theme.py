"""A game's look: the colours, fonts and icons that the gallery and the print share."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Literal
from xml.etree import ElementTree

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field

from cardwright.model.builtin import shipped_yaml
from cardwright.model.definition import GameDefinition

FONTS = ("Alegreya Sans", "Cinzel", "Vollkorn")
"""Those that need no file."""


@cache
def outlines() -> dict[str, str]:
    """Our icons, each as a path in a 100 by 100 box."""
    sheet = ElementTree.fromstring((files("cardwright.templates") / "icons" / "icons.svg").read_bytes())
    return {icon.attrib["id"]: icon.attrib["d"] for icon in sheet}


def _color(value: str) -> str:
    if not re.fullmatch(r"#[0-9a-fA-F]{6}", value):
        raise ValueError('a colour is written "#rrggbb", in quotes')
    return value.lower()


def _icon(value: str) -> str:
    if value not in outlines():
        raise ValueError(f"the icons are {', '.join(outlines())}")
    return value


def _pattern(value: str) -> str:
    try:
        groups = re.compile(value).groupindex
    except re.error as error:
        raise ValueError(f"it isn't a regular expression ({error})") from None
    if "badge" not in groups:
        raise ValueError("it needs a group (?P<badge>…)")
    return value


Hex = Annotated[str, AfterValidator(_color)]
_ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Icon = Annotated[str, _ANY_CASE, AfterValidator(_icon)]


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class FontChoice(_Part):
    """Each is the name of one of our fonts, or the path of a font file in the project."""

    body: str
    display: str
    bold: str | None = None
    italic: str | None = None


class PageColors(_Part):
    background: Hex
    surface: Hex
    text: Hex
    muted: Hex
    line: Hex
    accent: Hex


class PageStyle(_Part):
    light: PageColors
    dark: PageColors


class CardStyle(_Part):
    corners: Annotated[Literal["round", "cut"], _ANY_CASE]
    pattern: Annotated[Literal["facets", "braid", "lines", "none"], _ANY_CASE]
    edge: Hex
    paper: Hex
    ink: Hex
    metal: Hex
    tint: Hex
    """The colour of card backs."""
    emblem: Icon


class Look(_Part):
    """How a colour, type, rarity, group or marker is shown."""

    tint: Hex | None = None
    icon: Icon | None = None
    ornate: bool = False


class StatStyle(_Part):
    shape: Annotated[Literal["swords", "shield", "heart", "hexagon", "coin"], _ANY_CASE] = "hexagon"
    tint: Hex = "#566275"


class Prefix(_Part):
    """What comes before an ability's colon. Its group `badge` is drawn as one; `words` follows in bold."""

    pattern: Annotated[str, AfterValidator(_pattern)]
    term: str | None = None
    tint: Hex = "#1f54a8"


class Theme(_Part):
    fonts: FontChoice
    page: PageStyle
    card: CardStyle
    palette: Annotated[tuple[Hex, ...], Field(min_length=1)]
    metals: Annotated[tuple[Hex, ...], Field(min_length=1)]
    colors: dict[str, Look] = {}
    types: dict[str, Look] = {}
    rarities: dict[str, Look] = {}
    groups: dict[str, Look] = {}
    markers: dict[str, Look] = {}
    stats: dict[str, StatStyle] = {}
    emblems: dict[str, Icon] = {}
    """The emblem of a card's generated picture, by the card's name."""
    prefixes: tuple[Prefix, ...] = ()
    currency: str | None = None
    """What Spells are paid in, as the gallery's `spends:` calls it."""


@cache
def _shipped(name: str) -> Mapping[str, Any]:
    for file in (files("cardwright.templates") / "themes").iterdir():
        if file.name == f"{name}.yaml":
            return dict(shipped_yaml(file))
    return {}


def _merged(base: Any, changes: Any) -> Any:
    if not (isinstance(base, Mapping) and isinstance(changes, Mapping)):
        return changes
    # Keys match in any case, and keep the spelling that they had first.
    spelling = {key.lower(): key for key in base}
    merged = dict(base)
    for key, value in changes.items():
        known = spelling.get(key.lower(), key)
        merged[known] = _merged(base.get(known), value)
    return merged


def theme_for(definition: GameDefinition, changes: Any = None) -> Theme:
    """The default theme, changed by the game's and then by the project's. Raises `ValidationError`."""
    game = _merged(_shipped("default"), _shipped(definition.engine or "default"))
    renamed = {term.name.lower(): own for own, term in definition.words.items()}
    game = game | {"markers": _rekeyed(game.get("markers", {}), _capitals(definition))}
    if isinstance(changes, Mapping):
        by_key = ("types", "stats")
        changes = {k: _rekeyed(v, renamed) if str(k).lower() in by_key else v for k, v in changes.items()}
    return Theme.model_validate(_merged(game, changes or {}))


def _capitals(definition: GameDefinition) -> dict[str, str]:
    return {own: term.name[:1].upper() + term.name[1:] for own, term in definition.words.items()}


def _rekeyed(looks: Any, keys: Mapping[str, str]) -> Any:
    """A marker goes by the designer's word. A type or a stat goes by its key, whichever word names it."""
    if not isinstance(looks, Mapping):
        return looks
    return {keys.get(str(key).lower(), key): look for key, look in looks.items()}
