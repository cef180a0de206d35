"""What must hold of all text. CARDWRIGHT_TEXT_SCALE=50 tries fifty times as many lines."""

import os
import random
import re
from functools import cache

import pytest

from cardwright.effects.codec import from_json, to_json
from cardwright.engine.cards import Catalog
from cardwright.engine.start import start_match
from tests.support.engine import GAMES, bundle_of, card, check_conserved, play_out
from tests.support.language import Line, guide_examples, language
from tests.support.sentences import composed

SCALE = int(os.environ.get("CARDWRIGHT_TEXT_SCALE", "1"))

pytestmark = pytest.mark.parametrize("game", GAMES)

_OPPOSITES = """
enemy/allied enemies/allies ally/enemy Attack/Armor Armor/Life Life/Attack health/attack gain/lose
gains/loses more/less less/more highest/lowest lowest/highest strongest/weakest weakest/strongest if/unless
unless/if heads/tails tails/heads start/end rUp/rDwn double/triple twice/half half/twice Row/Column
Column/Row Front-Line/Back-Line Back-Line/Front-Line behind/beside Burn/Web Stun/Web Poison/Web Web/Stun
Freeze/Web Barrier/Enrage Frozen/Webbed Poisoned/Webbed Red/Blue Green/Blue Gold/Souls Souls/Gold Mech/Orc
Goblin/Orc Witch/Giant Demon/Giant fire/wood iron/wood silver/wood hand/deck positive/negative
negative/positive can't/can can/can't isn't/is attacks/dies dies/attacks attacking/blocking
blocking/attacking damaged/undamaged Hero/Troop god/minion two/five three/five turn/match ACTIVE/PASSIVE
PASSIVE/ACTIVE
"""
_SWAPS = [
    (rf"(?<![\w-]){old}(?![\w'-])", new) for old, new in (pair.split("/") for pair in _OPPOSITES.split())
]
_SWAPS += [(r"\byour\b(?! opponent)", "your opponent's"), (r"\byour opponent's", "your")]
_SWAPS += [(word, "") for word in (r"(?<=\w )True ", "non-", "[Yy]ou may ", r" \(carry-over\)", "TEMPORARY ")]
_SWAPS += [(r"\brandom (?=enem|all)", ""), ("up to (?=[0-9t])", ""), ("ADVANCED ", "")]
_UNKNOWN_CLAUSES = ("{} and juggle.", "{}, if the moon is full.", "{}. Whistle.", "{} (except on Sundays).")
_STRAY_WORDS = ("{} Deck.", "{} the.", "{} with.", "{}. Troop minion.", "{} 7 7.")


@cache
def compiled_lines(game):
    made = composed(game, 0, 100 * SCALE)
    compiled = [line for line in made if line.compiled()]
    assert len(compiled) > 0.7 * len(made), "the composer no longer speaks the language"
    return [line for line in guide_examples() if line.game == game and line.read().effect] + compiled


def some_of(game, count):
    lines = compiled_lines(game)
    return random.Random(0).sample(lines, min(count * SCALE, len(lines)))


def assert_none(faults):
    if faults := list(faults):
        pytest.fail(
            "\n".join([f"{len(faults)} faults:", *sorted(faults, key=len)[: 20 * SCALE]]), pytrace=False
        )


def test_the_plain_english_form_reads_back_to_the_same_effect(game):
    assert_none(
        f"{line}\n    is said as {said}"
        for line in compiled_lines(game)
        if line.reworded(said := line.said()).read().effect != line.effect()
    )


def test_every_effect_survives_json_and_can_be_described(game):
    for line in compiled_lines(game):
        assert from_json(to_json(line.effect())) == line.effect(), line
        assert language(game).describe(line.effect(), line.bearer), line


def changes_of(text):
    for found in re.finditer(r"\d+", text):
        yield f"{text[: found.start()]}{int(found[0]) + 1}{text[found.end() :]}"
    for pattern, new in _SWAPS:
        for found in re.finditer(pattern, text):
            yield text[: found.start()] + new + text[found.end() :]


def test_changing_a_number_or_a_word_changes_the_effect_or_is_refused(game):
    assert_none(
        f"{line}\n    means the same as {changed}"
        for line in some_of(game, 150)
        for changed in changes_of(line.text)
        if line.reworded(changed).compiled() == line.effect()
    )


@pytest.mark.parametrize("endings", [_UNKNOWN_CLAUSES, _STRAY_WORDS], ids=["unknown clause", "stray words"])
def test_an_addition_that_means_nothing_is_refused(game, endings):
    pick = random.Random(0).choice
    longer = (line.reworded(pick(endings).format(line.text.removesuffix("."))) for line in some_of(game, 80))
    assert_none(str(line) for line in longer if line.compiled())


def scrambled(game, count):
    """Real lines with words shuffled, dropped, repeated or borrowed; known words in any order; and noise."""
    chance, lines = random.Random(0), compiled_lines(game)
    known = sorted(language(game).lexicon.words())
    marks = [*".,:;()[]/+-%'\"•\0\n\u0301\u202e\ud800\U0001f0cf²٣İ", "'s", "9" * 30, "1-", "X", "0"]
    for _ in range(count):
        line = chance.choice(lines)
        prefix, colon, rest = line.text.partition(": ") if ": " in line.text[:24] else ("", "", line.text)
        words, other = rest.split(), chance.choice(lines).text.split()
        at = chance.randrange(len(words))
        made = chance.choice(
            [
                chance.sample(words, len(words)),
                words[:at],
                words[:at] + words[at + 1 :],
                words[: at + 1] + words[at:],
                words[:at] + other[chance.randrange(len(other)) :],
                [*words[:at], chance.choice(known), *words[at + 1 :]],
                [*words[:at], chance.choice(known + marks * 10), *words[at:]],
                chance.choices(known, k=chance.randrange(1, 8)),
                chance.choices(marks + words, k=chance.randrange(1, 8)),
            ]
        )
        yield line.reworded(prefix + colon + " ".join(made))


def fault_in_reading(line):
    try:
        reading = line.read()
        if reading.effect is not None:
            line.said()
            language(line.game).describe(reading.effect, line.bearer)
    except Exception as error:
        return repr(error)
    if (reading.effect is None) != any(problem.severity == "error" for problem in reading.problems):
        return "has both an effect and an error, or neither"
    for problem in reading.problems:
        if not (0 <= problem.start <= problem.end <= len(line.text) and problem.message and problem.help):
            return f"has no place, message or help: {problem}"
    return None


def test_no_text_gives_a_traceback(game):
    lines = [*scrambled(game, 150 * SCALE), *composed(game, 0, 30 * SCALE)]
    lines += [
        Line("-1: " * (game == "gow") + piece * 190, game) for piece in ("[", "(", "if it is ", "half of ")
    ]
    assert_none(f"{line!r}\n    {fault}" for line in lines if (fault := fault_in_reading(line)))


def printed_card(number, game, kind, lines):
    fields = {"attack": 2, "life" if game == "gow" else "health": 25 if kind in ("hero", "god") else 6}
    if game == "gow":
        fields |= {"rarity": "common", "colors": ["red"], "tags": [("Mech", "Goblin")[number % 2]]}
        fields |= {"breaking_point": 2} if kind == "weapon" else {}
    else:
        fields |= {"tags": [("Witch", "Demon")[number % 2]], "weapon": (None, "iron", "silver")[number % 3]}
    return card(f"Card {number}", kind, *(line.effect() for line in lines), **fields)


def tables_of(game, lines):
    """Small sets that between them print every line, each with a deck."""
    leader = "hero" if game == "gow" else "god"
    lines = random.Random(0).sample(lines, len(lines))
    for start in range(0, len(lines), 16):
        batch = lines[start : start + 16]
        groups = [(leader, [line for line in batch if line.type == leader])]
        for kind in sorted({line.bearer.type for line in batch} - {leader}):
            alike = [line for line in batch if line.bearer.type == kind]
            groups += [(kind, alike[at : at + 4]) for at in range(0, len(alike), 4)]
        cards = [printed_card(number, game, *group) for number, group in enumerate(groups)]
        deck = {made.id: 1 if made.type == leader else 3 for made in cards}
        deck |= {"skull-gem": 4, "red-gem": 20} if game == "gow" else {}
        yield batch, bundle_of(game, cards), deck


def test_whatever_compiles_can_be_played(game):
    accidents = [line for line in scrambled(game, 500 * SCALE) if line.compiled()]
    used = printed = 0
    for seed, (batch, bundle, deck) in enumerate(tables_of(game, compiled_lines(game) + accidents)):
        try:
            match = start_match(
                Catalog(bundle), [deck, deck], seed=seed, rules={"turn_limit": 24}, log=True, count_usage=True
            )
            play_out(match, seed, check_conserved)
        except Exception as error:
            error.add_note("\n".join(["The cards printed:", *map(str, batch)]))
            raise
        used, printed = used + len(match.usage), printed + len(batch)
    assert used > printed / 4, "too few abilities were used for this to show anything"
