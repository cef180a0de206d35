"""Write a project of cards whose texts have little in common.

python benchmarks/varied_set.py DIR gow|idc [CARDS [CARDS_A_FILE]]

Each card has one ability: a line of tests/language/golden.jsonl, or one with the words of another after it.
By default there are 1,000, in one file.
"""

import itertools
import json
import random
import sys
from collections.abc import Iterator
from pathlib import Path

from cardwright.language import Bearer, Language
from cardwright.model.builtin import builtin_definition

GOLDEN = Path(__file__).parent.parent / "tests" / "language" / "golden.jsonl"
FIELDS = {
    "gow": {"type": "troop", "rarity": "mythic", "colors": ["red"], "attack": 2, "armor": 0, "life": 3},
    "idc": {"type": "combatant", "attack": 2, "health": 3},
}


def candidates(game: str) -> Iterator[str]:
    rows = map(json.loads, GOLDEN.read_text(encoding="utf-8").splitlines())
    lines = [text for of, card_type, text, _ in rows if of == game and not card_type]
    yield from lines
    pairs = list(itertools.permutations(lines, 2))
    random.Random(1).shuffle(pairs)
    yield from (f"{first} {second.split(': ', 1)[-1]}" for first, second in pairs)


def write_set(root: Path, game: str, count: int = 1000, per_file: int | None = None) -> None:
    language, fields = Language(game, builtin_definition(game).vocabulary), FIELDS[game]
    bearer = Bearer(fields["type"], fields.get("rarity"))
    sound = (text for text in dict.fromkeys(candidates(game)) if language.compiles(text, bearer, None))
    texts = itertools.islice(sound, count)
    cards = [{"name": f"Card {at}", **fields, "abilities": [text]} for at, text in enumerate(texts)]
    (root / "cards").mkdir(parents=True)
    (root / "cardwright.yaml").write_text(f"game: {game}\ntitle: Varied\n", encoding="utf-8")
    size = per_file or count
    for start in range(0, count, size):
        listed = "".join(f"  - {json.dumps(card)}\n" for card in cards[start : start + size])
        (root / "cards" / f"from-{start}.yaml").write_text(f"cards:\n{listed}", encoding="utf-8")


if __name__ == "__main__":
    write_set(Path(sys.argv[1]), sys.argv[2], *map(int, sys.argv[3:]))
