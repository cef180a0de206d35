"""Small projects to publish, and ways to run the commands on them."""

import io
import subprocess
from pathlib import Path

from PIL import Image

from tests.support import files as project_files

STARTERS = Path(__file__).parent.parent.parent / "cards"
SETTINGS = """\
game: gow
title: Cogs and Crypts
version: "0.3"
gallery:
  kingdoms: {Adana: complete}
"""

CARDS = """\
- {name: Warden of Cogs, type: hero, kingdom: Adana}
- name: Clockwork Sentry
  type: troop
  rarity: common
  colors: [blue, yellow]
  kingdom: Adana
  tags: [Mech]
  attack: 2
  armor: 3
  life: 6
  artist: The Cog Studio
  flavor: It has never been late.
  notes: private-note
  extra: {owner: private-extra}
  abilities:
    - "-3: Deal 4 damage to an enemy Troop and Burn it."
- name: Mana Leech
  type: troop
  rarity: rare
  colors: [purple]
  kingdom: Khetar
  tags: [Undead]
  attack: 1
  life: 4
  abilities:
    - "-2: Mana Burn an enemy Troop."
    - "=1 PASSIVE: When this Troop dies, gain 1 Soul Counter."
- name: Émber Drake
  type: troop
  rarity: ultra rare
  colors: [red]
  tags: [Dragon]
  attack: 5
  life: 4
  abilities:
    - "=1 PASSIVE: This Troop is immune to Burn."
- name: Dragon's Tooth
  type: weapon
  rarity: epic
  colors: [blue]
  attack: 3
  breaking_point: 2
  abilities:
    - "-1: Spend 2 Soul Counters to draw a card."
- {name: Secret Prototype, type: troop, rarity: epic, colors: [red], attack: 9, life: 9, draft: true}
"""
NAMES = ["Warden of Cogs", "Clockwork Sentry", "Mana Leech", "Émber Drake", "Dragon's Tooth"]

DECK = """\
Warden of Cogs
5 Clockwork Sentry
4 Mana Leech
3 Émber Drake
2 Dragon's Tooth
11 Skull Gem
10 Blue Gem
10 Purple Gem
5 Red Gem
"""

GOW = {
    "cardwright.yaml": SETTINGS + "limits: {size: {deck: 25}}\n",
    "cards/set.yaml": CARDS,
    "decks/cogs.txt": DECK,
}

IDC = {
    "cardwright.yaml": "game: idc\ntitle: Hounds\n",
    "cards/set.yaml": """\
- {name: Storm Crow, type: god, attack: 3, health: 20,
   abilities: ["Spell 2: Deal 2 magic damage to target minion."]}
- {name: Moon Pack, type: combatant, attack: 3, health: 3, tags: [Werewolf], immunities: [iron]}
""",
    "decks/pack.txt": "Storm Crow\n4 Moon Pack\n",
}

OWN_GAME = {
    "cardwright.yaml": "game: game.yaml\n",
    "game.yaml": """\
id: tides
name: Tides
fields:
  price: {kind: number, role: cost}
  power: {kind: number or text, role: stat}
  realm: {kind: choice, role: group, values: [North, South]}
  cargo: {kind: text}
  margin: {kind: text, role: hidden}
types:
  ship: {optional: [price, power, realm, cargo, margin]}
""",
    "cards/ships.yaml": """\
- {name: Ferry, type: ship, price: 2, power: X+4, realm: North, cargo: Salt, margin: private-margin,
   copies: 3, abilities: ["Row, row.<br/>Then rest."]}
- {name: Galleon, type: ship, price: 7, power: 6, realm: South}
""",
}

MARKUP = '<img src=x onerror=alert(1)></script> #panic("x") *[a](b)* & {{ 7*7 }}'


def edited(old: str, new: str, files: dict = GOW) -> dict:
    assert old in files["cards/set.yaml"]
    return {**files, "cards/set.yaml": files["cards/set.yaml"].replace(old, new)}


def with_cards(*lines: str) -> dict:
    """A project of plain Troops, each given as the inside of a YAML mapping."""
    plain = "type: troop, rarity: common, colors: [red], attack: 1, life: 1"
    cards = "".join(f"- {{{line}, {plain}}}\n" for line in lines)
    return {"cardwright.yaml": SETTINGS, "cards/set.yaml": cards}


def picture(color: str) -> bytes:
    saved = io.BytesIO()
    Image.new("RGB", (8, 8), color).save(saved, "PNG")
    return saved.getvalue()


def run(*arguments, code=0):
    result = project_files.run(*arguments)
    assert result.exit_code == code, result.output
    return result


def commit(repository: Path, tag: str) -> None:
    settings = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", tag], ["tag", "--no-sign", tag]):
        subprocess.run(["git", *settings, *command], cwd=repository, check=True, capture_output=True)
