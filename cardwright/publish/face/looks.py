"""Which of the theme's colours and icons a card gets."""

import zlib
from collections.abc import Mapping

from cardwright.model.card import Card
from cardwright.model.definition import GameDefinition, Role
from cardwright.model.spelling import name_key
from cardwright.model.theme import Look, StatStyle, Theme, outlines
from cardwright.publish.face.icons import suggested
from cardwright.publish.face.picture import Subject
from cardwright.publish.face.scenery import SCENES

_PLAIN = Look()


def _pick(text: str, count: int) -> int:
    return zlib.crc32(text.encode("utf-8", "replace")) % count


def _find(looks: Mapping[str, Look], value: str) -> Look:
    return next((look for key, look in looks.items() if key.lower() == value.lower()), _PLAIN)


class Looks:
    def __init__(self, definition: GameDefinition, theme: Theme) -> None:
        self.definition = definition
        self.theme = theme
        self._known: dict[tuple[str, str], Look] = {}
        self._emblems = {name_key(name): icon for name, icon in theme.emblems.items()}
        self._keys = {role: self._first(role) for role in ("color", "rarity", "group")}

    def _first(self, role: Role) -> str | None:
        return next(iter(self.definition.with_role(role)), None)

    def key(self, role: Role) -> str | None:
        """The field that plays a part of which a card has only one."""
        return self._keys[role]

    def held(self, card: Card, role: Role) -> tuple[str, ...]:
        value = card.fields.get(self._keys[role] or "")
        return value if isinstance(value, tuple) else () if value in (None, "") else (str(value),)

    def of_value(self, key: str, value: str) -> Look:
        """The look of a colour, rarity or group. It always has a tint."""
        if (key, value) not in self._known:
            field, theme = self.definition.fields[key], self.theme
            look = _find(
                {"color": theme.colors, "rarity": theme.rarities}.get(field.role, theme.groups), value
            )
            spare = theme.metals if field.role == "rarity" else theme.palette
            order = list(self.definition.values_of(key))
            place = order.index(value) if value in order else _pick(value, len(spare))
            given = next((tint for name, tint in field.tints.items() if name.lower() == value.lower()), None)
            tint = look.tint or given or spare[place % len(spare)]
            self._known[key, value] = Look(
                tint=tint, icon=look.icon or suggested("emblems", [value]), ornate=look.ornate
            )
        return self._known[key, value]

    def of_role(self, card: Card, role: Role) -> list[Look]:
        return [self.of_value(self._keys[role] or "", value) for value in self.held(card, role)]

    def pips(self, card: Card) -> tuple[tuple[str, str], ...]:
        """The tint and icon outline of each of a card's colours that has an icon."""
        return tuple((c.tint or "", outlines()[c.icon]) for c in self.of_role(card, "color") if c.icon)

    def colors_need_naming(self, card: Card) -> bool:
        """A frame says "red" by itself, but not "Marshes" or "Respond"."""
        return any(_find(self.theme.colors, value) is _PLAIN for value in self.held(card, "color"))

    def of_type(self, card_type: str) -> Look:
        if ("", card_type) not in self._known:
            look, palette = _find(self.theme.types, card_type), self.theme.palette
            tint = look.tint or palette[list(self.definition.types).index(card_type) % len(palette)]
            icon = look.icon or suggested("emblems", [card_type]) or self.theme.card.emblem
            self._known["", card_type] = Look(tint=tint, icon=icon, ornate=look.ornate)
        return self._known["", card_type]

    def of_marker(self, name: str) -> Look:
        look, palette = _find(self.theme.markers, name), self.theme.palette
        icon = look.icon or suggested("emblems", [name]) or "spark"
        return Look(tint=look.tint or palette[_pick(name, len(palette))], icon=icon)

    def of_stat(self, key: str) -> StatStyle:
        palette = self.theme.palette
        place = list(self.definition.fields).index(key)
        return self.theme.stats.get(key.lower()) or StatStyle(tint=palette[place % len(palette)])

    def tints(self, card: Card) -> tuple[str, ...]:
        """By colour; else by group, in a game whose types don't tell cards apart; else by type."""
        looks = self.of_role(card, "color")
        if not looks and len(self.definition.types) == 1:
            looks = self.of_role(card, "group")
        return tuple(look.tint for look in looks or [self.of_type(card.type)] if look.tint)

    def subject(self, card: Card) -> Subject:
        groups, plain = self.held(card, "group"), self.definition.notation.plain
        flavor = plain(card.flavor or "")
        emblem = (
            self._emblems.get(name_key(card.name))
            or (name_key(card.name) != name_key(card.type) and suggested("emblems", [card.name, *card.tags]))
            or _find(self.theme.types, card.type).icon
            or suggested("emblems", [card.type, flavor, *(plain(a.text) for a in card.abilities)])
        )
        scene = suggested("scenes", [*groups, card.name, *card.tags, card.type, flavor])
        scene = scene or list(SCENES)[_pick(groups[0] if groups else card.id, len(SCENES))]
        # Where a whole type shares a frame's colour, the skies differ more, to tell its cards apart.
        drift = 18 if self.held(card, "color") else 130
        return Subject(card.id, self.tints(card), drift, scene, outlines()[emblem] if emblem else None)
