"""Whatever is added to the effects must change a match, in each game that has the notion.

These tests show that nothing is ignored. That it does the right thing is for each game's scenarios.
"""

import json
from pathlib import Path
from typing import get_args

import pytest

from cardwright.effects import rules, steps
from cardwright.effects.codec import from_json
from cardwright.effects.expressions import Cards
from cardwright.effects.node import NODES
from cardwright.effects.shapes import shapes
from cardwright.effects.walk import walk
from cardwright.engine.decisions import SetupError
from cardwright.engine.start import start_match
from cardwright.engine.table import EXTRAS
from tests.support.engine import ENGINES, bundle_of, card, starter_set
from tests.support.language import Line
from tests.support.probes import LEADERS, alike
from tests.support.samples import probes_of
from tests.support.samples.kit import Kit, each_turn

PROBES = {game: probes_of(game) for game in ENGINES}

# Other games' steps and fields, which the engine refuses.
REFUSED = {
    "gow": {"counter", "withdraw", "silence", *EXTRAS},
    "duel": {
        *("choose area", "choose color", "pool", "reposition", "exchange"),
        *("start storm", "extend storm", "end storm"),
    },
    "idc": {
        *("silence", *EXTRAS),
        *("choose area", "choose color", "pool"),
        *("reposition", "exchange", "strike", "start storm", "extend storm", "end storm"),
    },
}


def words(op, listed):
    return (f"{op}: {word}" for word in listed.split(", "))


# Other games' notions, which this one's language has no words for: blocks, spell phases and materials
# in gow and the duel; Gems, Columns and Storms in idc, and statuses until a project defines some.
_DUEL_PERMISSIONS = (
    "taunt",
    "attack at once",
    "attack units at once",
    "attack twice",
    "ignore taunt",
    "must attack",
)
_DUEL_WORDINGS = {
    "event: lose keyword": "When this {unit} loses {keyword}, draw a card.",
    "restriction: be banished": "This {unit} can't be banished.",
    "grant.single": 'When this {unit} dies, give an ally "When this dies, draw a card." (not stackable)',
}
_OF_THE_DUEL = {*_DUEL_WORDINGS, *words("permission", "attack units at once, attack twice, ignore taunt")}
FOREIGN = {
    "duel": {
        *("trait", "bonus", "skill", "column", "empty columns", "room", "storm", "phase", "free play"),
        *("equip to", "immunity.exceptions", "restriction.exceptions", "armament.also"),
        *words("event", "directions, passive phase, status phase, block, blocked, unblocked, block over"),
        *words("event", "attach, swap, step up, pool, overflow, storm start, storm end"),
        *words("state", "armed, blocking, blocked, unblocked, spent"),
        *words("near", "ahead, behind, opposing, row, column, blocking, blocked by"),
        *words("restriction", "block, be blocked, swap, receive gems, attack alone, let pass"),
        *(f"permission: {word}" for word in get_args(rules.Keyword) if word not in _DUEL_PERMISSIONS),
    },
    "gow": {
        *_OF_THE_DUEL,
        *("phase", "attack limit", "play terms", "equip to"),
        *("immunity.exceptions", "restriction.exceptions", "armament.also"),
        *words("event", "directions, block, blocked, unblocked, attack over, block over"),
        *words("state", "armed, attacking, blocking, blocked, unblocked"),
        *words("near", "blocking, blocked by"),
        *words("restriction", "block, be blocked, attack alone, let pass, be stolen, have text"),
        *words("permission", "long reach, lethal poison, attack at once, cast at once, act at once, trample"),
        *words("permission", "block two, one blocker, must attack, block any, need not block"),
        "permission: must be blocked",
    },
    "idc": {
        *_OF_THE_DUEL,
        *("trait", "bonus", "column", "empty columns", "storm", "spot", "free play", "room", "state: spent"),
        *("inflict", "inflict random", "move status"),
        *words("event", "passive phase, gain status, lose status, cleanse, attach, swap, step up, pool"),
        *words("event", "status phase, overflow, storm start, storm end"),
        *words("near", "ahead, behind, beside, adjacent, opposing, row, column"),
        *words("restriction", "be cleansed, swap, receive gems"),
        *words("permission", "attack from back-line, attack back-line, attack hero, carry-over, taunt"),
        *words("permission", "attack without empty column, ignore barrier, attack past barrier"),
    },
}


def is_played(game, name):
    return (REFUSED[game] | FOREIGN[game]).isdisjoint((name, name.partition(".")[0]))


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in ENGINES for name in PROBES[game] if is_played(game, name)]
)
def test_it_changes_play(game, name):
    assert alike(game, *PROBES[game][name]) == []


@pytest.mark.parametrize(("game", "name"), [("gow", "permission: trample"), ("idc", "permission: taunt")])
def test_a_rule_that_does_nothing_is_not_mistaken_for_one_that_does(game, name):
    assert len(alike(game, *PROBES[game][name], matches=3)) == 1


@pytest.mark.parametrize("text", _DUEL_WORDINGS.values(), ids=list(_DUEL_WORDINGS))
def test_what_only_the_duel_plays_is_refused_by_the_other_languages(text):
    assert Line(text.format(unit="unit", keyword="Shield"), "duel").effect()
    assert Line("=1: " + text.format(unit="Troop", keyword="Taunt"), "gow").compiled() is None
    assert Line(text.format(unit="minion", keyword="Trample"), "idc").compiled() is None


@pytest.mark.parametrize("game", ENGINES)
def test_every_operation_and_every_field_of_a_rule_is_probed(game):
    fields = {f"{rule.op}.{field}" for rule in get_args(rules.Rule) for field in shapes(rule.op)}
    # Manual text does nothing by design, and a card that is revealed shows only in the log.
    # A keyword's amount is in its abilities already.
    assert {*NODES, *fields} - set(PROBES[game]) == {"manual", "reveal", "bestow.amount"}


def test_the_duel_plays_all_that_its_starter_and_its_recorded_lines_compile_to():
    lines = (Path(__file__).parents[1] / "language" / "golden.jsonl").read_text(encoding="utf-8").splitlines()
    effects = [
        from_json(row[-1]) for row in map(json.loads, lines) if row[0] == "duel" and isinstance(row[-1], dict)
    ]
    fields = ("kind", "state", "relation", "deed", "keyword")
    effects += [line.effect for printed in starter_set("duel")[0].printed for line in printed.abilities]
    nodes = list(walk(tuple(effects)))
    used = {node.op for node in nodes} | {
        f"{n.op}: {getattr(n, f)}" for n in nodes for f in fields if hasattr(n, f)
    }
    assert "permission: taunt" in used
    assert [name for name in used if not is_played("duel", name)] == []


def test_everything_is_played_in_some_game():
    assert [name for name in PROBES["gow"] if not any(is_played(game, name) for game in ENGINES)] == []


@pytest.mark.parametrize("game", ENGINES)
@pytest.mark.parametrize("private", [False, True])
def test_a_revealed_card_is_told_to_those_who_may_see_it(game, private):
    peek = each_turn(steps.Reveal(Cards("hand", "opponent"), private))
    cards = [
        card("Seer", LEADERS[game], peek, life=9, health=9),
        card("Blind", LEADERS[game], life=9, health=9),
    ]
    cards.append(card("Secret", Kit(game).fighter, life=1, health=1))
    decks = [{"Seer": 1}, {"Blind": 1, "Secret": 1}]
    match = start_match(bundle_of(game, cards), decks, first=0, log=True, asks_all=True)
    while match.turn == 0:
        match.apply(match.pending.options[-1])
    [line] = [line for line in match.log if line.private_to != 1 and "Secret" in line.text]
    assert ["Secret" in line.seen_by(player) for player in (0, 1)] == [True, not private]


@pytest.mark.parametrize(("game", "op"), [(game, op) for game in ENGINES for op in sorted(REFUSED[game])])
def test_an_operation_of_another_game_is_refused_before_play(game, op):
    ability = list(PROBES[game][op].variants.values())[-1]
    with pytest.raises(SetupError, match=f'Stray: this game has no "{op}"'):
        start_match(bundle_of(game, [card("Stray", LEADERS[game], *ability)]), [{"Stray": 1}, {}])
