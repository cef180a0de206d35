import json
import random
import shutil

import pytest
from cardwright.cli.main import cli
from click.testing import CliRunner

from tests.support.files import run
from tests.support.playtest import FREE, starter_folder, yard


def play(*arguments, typed):
    keys = "".join(f"{line}\n" for line in typed)
    return CliRunner().invoke(cli, ["play", *map(str, arguments)], keys, catch_exceptions=False)


@pytest.mark.parametrize("game", ["gow", "idc", "duel"])
@pytest.mark.parametrize("mode", [["--bot", "random"], ["--hot-seat"]])
def test_either_game_is_played_to_its_end_and_retold(game, mode, tmp_path):
    decks, luck = sorted((starter_folder(game) / "decks").iterdir())[:2], random.Random(0)
    typed = ["help", "cards", "hint", "board", "log", "discard", *(luck.randint(1, 3) for _ in range(600))]
    file = tmp_path / "match.json"
    result = play(*decks, *mode, "--seed", 1, "--rule", "turn_limit=6", "--save", file, typed=typed)
    ending = "Nobody had won after 6 turns"
    assert (result.exit_code, ending in result.stdout.splitlines()[-1]) == (0, True)
    told = run("replay", file, "--boards").stdout
    assert "Turn 6: " in told and ending in told and "played by a person" in told


def test_the_bots_hand_stays_hidden(tmp_path):
    decks = yard(tmp_path)
    shown = play(
        decks["thugs"], decks["bards"], FREE, "--first", 1, "--seed", 1, typed=["log", "cards"]
    ).stdout
    assert "Thug" in shown and "Bot drew a card." in shown
    assert "Bard" not in shown


def test_wrong_answers_are_asked_again_and_conceding_loses(tmp_path):
    decks = yard(tmp_path)
    typed = ["0", "99", "²", "[/x]", "", "card bar", "card nothing", "save", "concede"]
    shown = play(decks["thugs"], decks["bards"], FREE, "--first", 1, "--seed", 1, typed=typed).stdout
    assert shown.count("Type a number from 1 to") == 5
    assert "Sing a song. (manual" in shown and "Neither deck has such a card." in shown
    assert shown.endswith("Player conceded.\n")


def test_the_end_of_input_leaves_the_match_saved_and_unfinished(tmp_path):
    decks, file = yard(tmp_path), tmp_path / "left.json"
    assert play(decks["thugs"], decks["bards"], FREE, "--seed", 1, "--save", file, typed=[]).exit_code == 0
    assert run("replay", file).stdout.endswith("The match was left unfinished.\n")


@pytest.fixture
def saved_loop(tmp_path):
    decks = yard(tmp_path / "set")
    options = ("--games", 2, "--jobs", 1, "--bot", "random", "--save-only", "loop", "--save-limit", 1)
    run("simulate", decks["echoes"], decks["statues"], FREE, "--save", tmp_path / "saved", *options)
    (file,) = (tmp_path / "saved").iterdir()
    return file


def test_a_saved_loop_is_retold_briefly_with_its_project_gone(saved_loop, tmp_path):
    shutil.rmtree(tmp_path / "set")
    short, whole = (run("replay", saved_loop, *more).stdout for more in ([], ["--full"]))
    assert short.endswith("An endless loop of Echo ended the match.\n")
    assert "more events" in short and len(short.splitlines()) < 150 < len(whole.splitlines())


VERSION_1 = {
    "format": "cardwright-match",
    "version": 1,
    "title": "Yard",
    "game": "idc",
    "origin": "played with seed 1",
    "rules": {"turn_limit": 2},
    "players": [{"name": name, "bot": "random", "deck": "thugs", "cards": {"Thug": 8}} for name in "AB"],
    "result": {"kind": "win", "winner": 1, "reason": "A conceded.", "board": []},
    "turns": [
        {"number": n, "player": n - 1, "board": [f"board {n}"], "events": [f"Event {n}\x1b[2J."]}
        for n in (1, 2)
    ],
}


def test_a_file_of_version_1_is_retold_from_any_turn(tmp_path):
    file = tmp_path / "old.json"
    file.write_text(json.dumps(VERSION_1), "utf-16")
    told = run("replay", file, "--from-turn", 2).stdout
    assert "Turn 2: B (thugs)\n  | board 2\n  Event 2" in told
    assert "Event 1" not in told and "\x1b" not in told
    assert run("replay", file, "--from-turn", 3).exit_code == 2


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "not a saved match"),
        ("[" * 100_000, "not a saved match"),
        ('{"format": "cardwright-effects"}', "not a saved match"),
        (json.dumps({**VERSION_1, "version": 2}), "upgrade"),
        (json.dumps({**VERSION_1, "players": []}), "damaged at players"),
        (json.dumps({**VERSION_1, "turns": [{**VERSION_1["turns"][0], "player": 2}]}), "at turns.0.player"),
    ],
    ids=["empty", "deep", "a bundle", "newer", "no players", "a third player"],
)
def test_a_file_that_is_not_a_saved_match(tmp_path, text, words):
    (tmp_path / "bad.json").write_text(text, "utf-8")
    result = run("replay", tmp_path / "bad.json")
    assert (result.exit_code, "error[bad-file]" in result.stdout, words in result.stdout) == (1, True, True)


def test_a_narrow_menu_breaks_between_options(monkeypatch):
    monkeypatch.setenv("COLUMNS", "50")
    decks = sorted((starter_folder("idc") / "decks").iterdir())[:2]
    shown = play(*decks, "--seed", 1, "--first", 1, typed=["quit"]).stdout
    menu = shown.partition("Play a card:\n")[2].partition("Player>")[0].splitlines()
    assert len(menu) > 1 and all(line.lstrip().startswith("[") for line in menu[1:])
