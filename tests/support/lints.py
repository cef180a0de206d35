"""Throwaway sets for the lints: a line of text to a card, each card unlike the others."""

import json
from functools import cache

from cardwright.checks.registry import run_lints
from cardwright.project import bare_project, with_cards
from cardwright.sources.text import SourceText
from cardwright.sources.yaml_file import read_yaml

_FIELDS = {
    "troop": "rarity: mythic, colors: [red], attack: {up}, life: {down}",
    "weapon": "rarity: rare, attack: {up}, breaking_point: {down}",
    "hero": "armor: {up}, life: {down}",
    "combatant": "attack: {up}, health: {down}",
    "god": "attack: {up}, health: {down}",
}
_DUEL_FIELDS = {
    "unit": "cost: 1, attack: {up}, health: {down}",
    "weapon": "cost: 1, attack: {up}, durability: {down}",
    "leader": "health: {down}",
    "spell": "cost: 1",
    "relic": "cost: 1",
}
_ORDINARY = {"gow": "troop", "idc": "combatant", "duel": "unit"}
bare = cache(bare_project)


def as_cards(text, game):
    """YAML for lines of card text. "weapon| " before a line sets its type, and " && " joins two on a card."""
    if text.startswith("- {"):
        return text
    cards = []
    for number, line in enumerate(text.splitlines(), 1):
        kind, _, abilities = line.strip().rpartition("| ")
        kind = kind or _ORDINARY[game]
        fields = (
            (_DUEL_FIELDS if game == "duel" else _FIELDS)
            .get(kind, "unique: false")
            .format(up=number, down=9999 - number)
        )
        listed = json.dumps(abilities.split(" && "), ensure_ascii=False)
        cards.append(f"- {{name: Card {number}, type: {kind}, {fields}, abilities: {listed}}}")
    return "\n".join(cards)


def diagnostics(text, game="gow"):
    (cards,) = read_yaml(SourceText("cards.yaml", as_cards(text, game)), [])
    project = with_cards(bare(game), cards)
    return [*project.diagnostics, *project.settled(run_lints(project))]


def codes(text, game="gow"):
    return [diagnostic.code for diagnostic in diagnostics(text, game)]
