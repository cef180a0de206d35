"""Write a large, sound Gems of War project: 100 cards a file, each with two abilities of about 20 words.

python benchmarks/generated_set.py DIR [CARDS [mixed|linked]]

No two abilities have the same text after the prefix. `mixed` ones join clauses at random. In `linked` ones, a
later clause depends on an earlier one.
"""

import random
import re
import sys
from collections.abc import Iterator
from pathlib import Path

CARDS_A_FILE = 100

# Each part is a list of choices with "|" between them; <name> stands for another part.
PARTS = {
    "n": "1|2|3|4|5|6|7|8|9",
    "few": "2|3",
    "cost": "1|2|3|4|5|6",
    "stat": "Attack|Armor|Life",
    "tag": "Beast|Daemon|Dragon|Dwarf|Elf|Giant|Goblin|Knight|Mech|Merfolk|Orc|Undead",
    "color": "Red|Blue|Green|Yellow|Purple|Brown",
    "harm": "Burn|Poison|Freeze|Stun|Silence|Entangle|Disease",
    "enemy": (
        "an enemy Troop|a random enemy Troop|the enemy Hero|an enemy <tag>|the weakest enemy Troop"
        "|the enemy Troop with the highest <stat>"
    ),
    "enemies": "<enemy>|<enemy>|all enemy Troops|<few> random enemies|each enemy in the front row",
    "allies": "an ally|another ally|all allied Troops|each allied <tag>|your Hero|a random ally",
    "scaled": "|||, plus <cost> for each allied <tag>|, plus 1 for each card in your hand",
    "attack": (
        "deal <n> damage to <enemies><scaled>|deal <n> true damage to <enemies>"
        "|<harm> <enemy> and gain <n> Attack|steal <n> <stat> from <enemy>"
        "|remove <n> Armor from <enemies>"
    ),
    "aid": (
        "give <allies> <n> <stat>|heal <allies> for <n>|gain <n> <stat><scaled>|draw <few> cards"
        "|give <allies> Barrier|give <allies> <n> Attack and <n> Armor"
    ),
    "condition": (
        "there is a Storm|you control another <tag>|you have <few> or more cards in your hand"
        "|this Troop has <n> or more <stat>|your Hero has <n> or less Life"
    ),
    "trigger": (
        "When this Troop attacks|When an enemy Troop dies|At the end of your turn"
        "|When this Troop takes damage|When an ally casts a Spell|At the start of your turn"
    ),
    "mixed spell": (
        "-<cost>: <Attack>, then <aid>.|-<cost>: <Attack>. If <condition>, <aid>."
        "|-<cost>: <Aid>. Then <attack>."
    ),
    "mixed trait": (
        "=<cost> PASSIVE: <trigger>, <attack>, then <aid>.|=<cost> PASSIVE: <trigger>, if <condition>, <aid>."
        "|=<cost> ACTIVE: <Aid>. If <condition>, <attack>."
    ),
    "harmed": "Burning|Poisoned|Frozen|Stunned|Silenced|Entangled|Diseased",
    "linked spell": (
        "-<cost>: Deal <n> damage to <enemy> and <harm> it. If it is <harmed>, gain <n> <stat>."
        "|-<cost>: <harm> <enemy>. Deal <n> damage to it, then gain <n> <stat> for each allied <tag>."
        "|-<cost>: Roll a die. On a <few> or higher, deal <n> damage to <enemy>. Otherwise, gain <n> <stat>."
    ),
    "linked trait": (
        "=<cost> PASSIVE: When this Troop attacks, deal <n> damage to <enemy>, then <harm> it."
        "|=<cost> ACTIVE: Heal an ally for <n>. Give it <n> <stat>,"
        " then deal <n> damage to all <harmed> enemies."
        "|=<cost> PASSIVE: Allied <tag> Troops have +<n> <stat>."
        " This Troop is immune to <harm> and takes <n> less damage."
    ),
}
CHOICES = {name: choices.split("|") for name, choices in PARTS.items()}
SYLLABLES = ("ka", "mor", "thi", "vel", "dra", "sun", "or", "bel", "ni", "gar")
KINGDOMS = ("Adana", "Khetar", "Karakoth", "Zaejin", "Whitehelm")
RARITIES = ("common", "rare", "ultra rare", "epic", "legendary")


def expand(part: str, chance: random.Random) -> str:
    text = re.sub("<(\\w+)>", lambda found: expand(found[1], chance), chance.choice(CHOICES[part.lower()]))
    return text[0].upper() + text[1:] if part[0].isupper() else text


def abilities(kind: str, chance: random.Random) -> Iterator[str]:
    seen = set()
    while True:
        text = expand(kind, chance)
        if (words := text.partition(":")[2]) not in seen and 16 <= len(text.split()) <= 25:
            seen.add(words)
            yield text


def card(number: int, lines: list[str], chance: random.Random) -> str:
    name = "".join(SYLLABLES[int(digit)] for digit in f"{number:03}").title()
    colors = ", ".join(chance.sample(CHOICES["color"], 2)).lower()
    return (
        f"  - name: {name} of the {expand('tag', chance)} Host\n"
        "    type: troop\n"
        f"    rarity: {chance.choice(RARITIES)}\n"
        f"    colors: [{colors}]\n"
        f"    tags: [{expand('tag', chance)}]\n"
        f"    attack: {chance.randint(1, 6)}\n"
        f"    armor: {chance.randint(0, 5)}\n"
        f"    life: {chance.randint(2, 12)}\n"
        "    abilities:\n" + "".join(f'      - "{line}"\n' for line in lines)
    )


def write_set(root: Path, cards: int = 10_000, style: str = "mixed") -> None:
    chance = random.Random(1)
    spells, traits = abilities(f"{style} spell", chance), abilities(f"{style} trait", chance)
    (root / "cards").mkdir(parents=True, exist_ok=True)
    (root / "cardwright.yaml").write_text("game: gow\ntitle: Generated\n", encoding="utf-8")
    for first in range(0, cards, CARDS_A_FILE):
        numbers = range(first, min(first + CARDS_A_FILE, cards))
        text = f"defaults: {{kingdom: {chance.choice(KINGDOMS)}}}\ncards:\n"
        text += "".join(card(number, [next(spells), next(traits)], chance) for number in numbers)
        (root / "cards" / f"part-{first // CARDS_A_FILE:04}.yaml").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    write_set(Path(sys.argv[1]), *map(int, sys.argv[2:3]), *sys.argv[3:])
