"""How many planted typos `check` finds in a project's text, and how many of its cards it flags as they are.

python benchmarks/proofreading.py PROJECT... [--rounds 20] [--seed 1] [--show]

The cards' names, tags, rules text and flavor are copied to a game with no compiler and no vocabulary. Each
round mistypes one word of four or more letters, picked at random, on one card in ten. A typo that makes
another word counts like any other. It is found if a warning points at it.
"""

import argparse
import json
import random
import re
import string
import tempfile
from collections import Counter
from pathlib import Path

import cardwright
from cardwright.model.dictionary import dictionary

CODES = ("spelling", "inconsistent-wording")
WORD = re.compile(r"(?<![\w'’{<\[/])[A-Za-z]{4,}(?![\w'’])")
ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
BESIDE = {key: row[max(at - 1, 0) : at] + row[at + 1 : at + 2] for row in ROWS for at, key in enumerate(row)}
SLIPS = {
    "swapped": lambda w, at, chance: w[:at] + w[at + 1 : at + 2] + w[at] + w[at + 2 :],
    "dropped": lambda w, at, chance: w[:at] + w[at + 1 :],
    "doubled": lambda w, at, chance: w[:at] + w[at] + w[at:],
    "next key": lambda w, at, chance: w[:at] + chance.choice(BESIDE[w[at]]) + w[at + 1 :],
    "any letter": lambda w, at, chance: w[:at] + chance.choice(string.ascii_lowercase) + w[at + 1 :],
    "extra letter": lambda w, at, chance: w[:at] + chance.choice(string.ascii_lowercase) + w[at:],
}


def cards_of(path: Path) -> list[dict]:
    project = cardwright.load_project(path)
    paragraphs = project.definition.with_role("text")
    return [
        {
            "id": card.id,
            "name": card.name,
            "tags": list(card.tags),
            "abilities": "\n".join(ability.text for ability in card.abilities),
            "flavor": " ".join(filter(None, [card.flavor, *map(card.fields.get, paragraphs)])),
        }
        for card in (compiled.card for compiled in project.cards)
    ]


def warnings(cards: list[dict], root: Path) -> list[tuple[int, str, cardwright.Diagnostic]]:
    """Each with its card's index and the words that it points at. The file has a card to a line."""
    lines = [json.dumps({key: v for key, v in card.items() if v}, ensure_ascii=False) for card in cards]
    (root / "cards" / "all.json").write_text("[" + ",\n ".join(lines) + "]", encoding="utf-8")
    return [
        (d.place.line - 1, lines[d.place.line - 1][d.place.column - 2 : d.place.end_column - 2], d)
        for d in cardwright.check_project(root)
        if d.code in CODES
    ]


def plant(card: dict, chance: random.Random) -> tuple[dict, str, str, str, str] | None:
    """The mistyped card, the field, the kind of slip, the word and the typo."""
    words = [(key, found) for key in ("abilities", "flavor") for found in WORD.finditer(card[key])]
    if not words:
        return None
    key, found = chance.choice(words)
    word, kind = found[0], chance.choice(list(SLIPS))
    typo = SLIPS[kind](word.lower(), chance.randrange(len(word)), chance)
    typo = typo.upper() if word.isupper() else typo.title() if word[0].isupper() else typo
    if typo.lower() == word.lower():
        return plant(card, chance)
    return {**card, key: card[key][: found.start()] + typo + card[key][found.end() :]}, key, kind, word, typo


def measure(path: Path, root: Path, rounds: int, seed: int, show: bool) -> None:
    cards = cards_of(path)
    clean = warnings(cards, root)
    worded = [at for at, card in enumerate(cards) if card["abilities"] or card["flavor"]]
    flagged = {at for at, _, _ in clean}
    print(
        f"{path}: {len(flagged)} of {len(worded)} cards with text flagged ({len(flagged) / len(worded):.1%})"
    )
    for at, _, d in clean if show else ():
        print(f"    {cards[at]['name']}: {d.message}; {d.help.partition('?')[0]}")
    chance, planted, found = random.Random(seed), Counter(), Counter()
    for _ in range(rounds):
        picked = chance.sample(worded, max(len(worded) // 10, 1))
        typos = {at: typo for at in picked if (typo := plant(cards[at], chance))}
        told = warnings([typos[at][0] if at in typos else card for at, card in enumerate(cards)], root)
        for at, (_, key, kind, word, typo) in typos.items():
            helps = [d.help.lower() for index, words, d in told if index == at and typo in words]
            makes = "another word" if dictionary("en").frequency(typo.lower()) else "no word"
            for group in ("all", f"in {key}", f"making {makes}", kind):
                planted[group] += 1
                found[group] += bool(helps)
            planted["right suggestion"] += bool(helps)
            found["right suggestion"] += any(f'"{word.lower()}"' in help for help in helps)
            if show and not helps:
                print(f"    missed in {key}, making {makes}: {typo} for {word}")
    for group in (
        "all",
        "in abilities",
        "in flavor",
        "making no word",
        "making another word",
        *SLIPS,
        "right suggestion",
    ):
        if planted[group]:
            print(
                f"  {group:<20} {found[group]:>5} of {planted[group]:<5} {found[group] / planted[group]:.1%}"
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("projects", nargs="+", type=Path)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--show", action="store_true", help="list the flagged cards and the missed typos")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        (root / "cards").mkdir()
        (root / "cardwright.yaml").write_text("game: game.yaml\n", encoding="utf-8")
        (root / "game.yaml").write_text("name: Proof\nrepeated_names: true\n", encoding="utf-8")
        for path in options.projects:
            measure(path, root, options.rounds, options.seed, options.show)


if __name__ == "__main__":
    main()
