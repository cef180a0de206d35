import json
import random
import re
import subprocess
import sys
from pathlib import Path

import pytest
from cardwright.cli.main import cli
from click.testing import CliRunner

import cardwright
from cardwright.engine.chance import Chance
from cardwright.engine.view import options_by_id
from tests.support.files import write
from tests.support.playtest import FREE, starter, starter_match, yard

GAMES = ["gow", "idc", "duel"]


def positions(game, seed, most=120):
    """A seeded random match, at each of its decisions."""
    bundle, luck = starter(game).bundle(), random.Random(seed)
    match = cardwright.start_match(
        bundle, [d.cards for d in luck.sample(bundle.decks, 2)], seed=seed, log=True
    )
    while match.pending and match.decisions < most:
        yield match
        match.choose(luck.choice(list(options_by_id(match))))
    yield match


def things_in(view):
    waiting = [t for zone in view["zones"] for t in zone["things"]] + (view["pending"] or {}).get(
        "things", []
    )
    for thing in waiting:
        waiting += thing.get("attached", [])
    return {thing["id"]: thing for thing in waiting}


def hidden_from(match, player):
    piles = [(seat, name) for seat in (0, 1) for name in match.seats[seat].piles if name.endswith("deck")]
    return {thing for seat, name in [*piles, (1 - player, "hand")] for thing in match.seats[seat].piles[name]}


@pytest.mark.parametrize("game", GAMES)
def test_a_view_is_the_same_whatever_is_hidden_and_whatever_the_luck(game):
    for seed in range(3):
        for match in positions(game, seed):
            for player in (0, 1):
                twin = match.imagined_by(player, seed + 99)
                twin.log, luck = match.log, match.chance.state
                assert twin.view(player, len(match.log)) == match.view(player, len(match.log))
                assert match.chance.state == luck


@pytest.mark.parametrize("game", GAMES)
def test_a_view_holds_every_open_thing_and_no_hidden_one(game):
    for seed in range(3, 6):
        for match in positions(game, seed):
            for player in (0, 1):
                view = match.view(player, len(match.log))
                assert json.loads(json.dumps(view)) == view
                asked = match.pending and match.pending.player == player
                offered = set(match.pending.options) if asked and match.pending.kind == "thing" else set()
                shown, hidden = things_in(view), hidden_from(match, player) - offered
                assert shown.keys() == set(range(len(match.cards))) - hidden
                assert (view["pending"] is not None) == bool(asked)
                rows = [row for seat in view["players"] for row in seat["rows"] + seat["beside"]]
                places = [place for row in rows for place in row["places"]]
                placed = [t for place in places for t in place["things"]] + [
                    s["leader"] for s in view["players"]
                ]
                assert {u.id for u in match.units.values() if u.bearer is None} <= set(placed)
                options = view["pending"]["options"] if asked else []
                assert len({option["label"] for option in options}) == len(options)
                for option in options:
                    spots = {*option["things"], *(spot for pick in option["picks"] for spot in pick)}
                    assert spots <= {*shown, *(place["id"] for place in places)}


@pytest.mark.parametrize("game", GAMES)
def test_an_event_names_a_hidden_thing_only_once_it_has_been_shown(game):
    kinds = set()
    for seed in range(6, 10):
        told, known = 0, [set(), set()]
        for match in positions(game, seed, most=300):
            for player in (0, 1):
                open_now = set(range(len(match.cards))) - hidden_from(match, player)
                for event in match.view(player, told)["events"]:
                    kinds.add(event["kind"])
                    is_own_draw = (event["kind"], event["player"]) == ("draw", player)
                    if is_own_draw or event["kind"] in ("reveal", "play", "summon", "pool", "attach"):
                        known[player] |= set(event["things"])
                    assert set(event["things"]) <= known[player] | open_now, event
                known[player] = open_now | (
                    known[player] if match.pending and match.pending.source else set()
                )
            told = len(match.log)
    assert {"turn", "draw", "play", "attack", "damage", "death"} <= kinds


TROOP = "type: troop, rarity: common, colors: [red], attack: 1, life: 9"


@pytest.mark.parametrize(
    ("line", "named_to"),
    [
        ("Recycle a random card from your hand.", {0}),
        ("Recycle the top card of your Deck.", set()),
        ("Reveal the top card of your Deck.", {0, 1}),
    ],
)
def test_a_card_that_moves_unseen_is_not_named(line, named_to, tmp_path):
    cards = (
        f"- {{name: Mole, {TROOP}, abilities: ['=0 PASSIVE: When this Troop enters play, {line.lower()}']}}"
    )
    project = cardwright.load_project(
        write(tmp_path, {"cardwright.yaml": "game: gow", "cards/a.yaml": cards})
    )
    match = cardwright.start_match(project.bundle(), [{"Mole": 20}] * 2, first=0, log=True)
    told = len(match.log)
    match.choose(next(key for key in options_by_id(match) if key.startswith("play")))
    moves = [[e for e in match.view(p, told)["events"] if e["kind"] in ("move", "reveal")] for p in (0, 1)]
    assert [(bool(e["things"]), "Mole" in e["text"]) for [e] in moves] == [
        (p in named_to,) * 2 for p in (0, 1)
    ]


def test_a_duel_is_shown_in_the_projects_own_words():
    views = [match.view(0) for match in positions("duel", 1, most=200)]
    assert {view["words"]["mana"] for view in views} == {"Oil"}
    held = {
        word for view in views for thing in things_in(view).values() for word in thing.get("keywords", ())
    }
    assert held and not held & {"Guard", "Hidden", "On Death", "Arrival"}


def test_options_from_a_deck_are_listed_whatever_its_order():
    match = starter_match("idc", 1)
    deck = match.seats[0].piles["deck"]
    lists = []
    for seed in (1, 2):
        Chance(seed).shuffle(deck)
        match.pending = match.pending._replace(player=0, kind="thing", options=tuple(deck))
        lists.append(match.view(0)["pending"])
    assert lists[0] == lists[1] and len(lists[0]["things"]) == len(deck)


def test_a_wrong_id_or_player_is_refused_and_changes_nothing():
    match = starter_match("gow", 1)
    before = match.view(0)
    for wrong in ("attack:999:1", "", 0, None, ["end turn"]):
        with pytest.raises(cardwright.Refused, match="The ids are: end turn"):
            match.choose(wrong)
    with pytest.raises(ValueError, match="a player is 0 or 1"):
        match.view(2)
    assert match.view(0) == before
    assert [zone["things"] for zone in match.view(None)["zones"] if zone["name"] == "hand"] == [[], []]
    match.concede(0)
    with pytest.raises(cardwright.Refused, match="over"):
        match.choose("end turn")


@pytest.mark.parametrize("game", GAMES)
def test_a_match_with_no_log_has_the_same_views(game):
    bundle, luck = starter(game).bundle(), random.Random(1)
    decks = [deck.cards for deck in bundle.decks[:2]]
    plain, logged = (cardwright.start_match(bundle, decks, seed=4, log=log) for log in (False, True))
    while plain.pending and plain.decisions < 80:
        if plain.decisions % 7 == 3:
            fork = plain.clone()
            fork.apply(fork.pending.options[0])
            assert len(fork.view(0)["events"]) >= len(logged.log) and plain.view(0) == logged.view(0)
        key = luck.choice(list(options_by_id(plain)))
        plain.choose(key)
        logged.choose(key)
    plain.concede(0)
    logged.concede(0)
    assert plain.view(1) == logged.view(1) and plain.view(1)["events"][-1]["kind"] == "result"
    assert plain.log is None and plain.imagined_by(0, 1).view(1)["events"] == []


@pytest.mark.parametrize(
    ("game", "card", "labels"),
    [
        (
            "gow",
            f"{TROOP}, abilities: ['=0 ACTIVE: Choose one: • Draw 2 cards. • Pool 2 Gems.']",
            ["Draw 2 cards", "Pool 2 Gems"],
        ),
        (
            "duel",
            "type: spell, cost: 0, abilities: ['Choose One - Draw 2 cards; or gain 7 armor.']",
            ["Draw 2 cards", "Give 7 armor to your leader"],
        ),
    ],
)
def test_a_mode_is_labelled_with_what_it_does(game, card, labels, tmp_path):
    files = {"cardwright.yaml": f"game: {game}", "cards/a.yaml": f"- {{name: Fork, {card}}}"}
    bundle = cardwright.load_project(write(tmp_path, files)).bundle()
    match = cardwright.start_match(type(bundle).loads(bundle.dumps()), [{"Fork": 20}] * 2, first=0)
    while match.pending.kind != "option":
        keys = sorted(options_by_id(match))
        match.choose(next((key for key in keys if key.startswith(("activate", "play"))), keys[-1]))
    options = match.view(match.pending.player)["pending"]["options"]
    assert [(o["id"], o["label"]) for o in options] == [("option 1", labels[0]), ("option 2", labels[1])]
    match.choose("option 1")
    assert any(event["text"].endswith("took option 1: draw 2 cards.") for event in match.view(0)["events"])


def speak(decks, *lines, flags=()):
    arguments = ["play", *map(str, decks), FREE, "--first", "1", "--seed", "1", "--format", "json", *flags]
    result = CliRunner().invoke(cli, arguments, b"\n".join(lines), catch_exceptions=False)
    assert result.exit_code == 0
    return [json.loads(line) for line in result.stdout.splitlines()]


def test_the_command_answers_each_line_with_a_view(tmp_path):
    decks = yard(tmp_path)
    wrong = [b"{", b"\xff\xfe", b"[]", b'{"choose": "nothing"}', b"{}"]
    first, *refused, last = speak([decks["thugs"], decks["bards"]], *wrong, b"", b'{"concede": true}')
    assert "Bot drew a card." in [event["text"] for event in first["events"]]
    assert "bard" not in json.dumps(first).lower()
    assert [(bool(v["error"]), v["pending"], v["events"]) for v in refused] == [
        (True, first["pending"], [])
    ] * 5
    assert (last["result"]["winner"], last["pending"]) == (1, None)


def test_the_documented_client_finishes_a_match(tmp_path):
    page = (Path(__file__).parents[2] / "docs" / "clients.md").read_text(encoding="utf-8")
    client = "import random; random.seed(1)\n" + re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    decks = yard(tmp_path)
    command = [sys.executable, "-c", client, decks["thugs"], decks["statues"], FREE, "--seed", "1"]
    told = subprocess.run(command, capture_output=True, text=True, check=True, timeout=120).stdout
    assert "Player played " in told and " won" in told.splitlines()[-1]


def test_an_effect_and_a_bundle_give_their_json():
    bundle = starter("gow").bundle()
    written = json.loads(bundle.dumps())
    assert bundle.to_json() == written
    line = next(line for card in written["cards"] if card["type"] == "troop" for line in card["abilities"])
    assert cardwright.compile_ability(line["text"], starter("gow")).to_json() == line["effect"]
