"""A gallery's folder, or its bundle, in the place of a project."""

import json
import shutil
from pathlib import Path

import pytest
from jsonschema import validate

from cardwright import load_bundle, load_project, simulate
from cardwright.effects.schema import effects_schema
from cardwright.project.published import load_published
from tests.support.deck_rules import DECK, SKERRIES
from tests.support.files import run, run_json, write
from tests.support.publish import GOW

QUICK = ("--games", 3, "--jobs", 1, "--bot", "random")


def published(folder, files):
    """The folder of the source, and a copy of the bundle with no source near it."""
    source = write(folder / "source", files)
    (folder / "site").mkdir()
    run("compile", source, "-o", folder / "site/effects.json", "--keep-going")
    return source, folder / "site"


def test_a_bundle_carries_the_legal_decks_and_names_no_draft(tmp_path):
    decks = {"decks/short.txt": "Old Gull", "decks/next.txt": DECK + "Secret Weapon"}
    files = {
        **SKERRIES,
        **decks,
        "decks/sea.yaml": "name: At Sea\nformat: open sea\ncards: {Hermit: 1, Deckhand: 2}",
    }
    files["cardwright.yaml"] += (
        "limits:\n  copies: {secret weapon: 1}\n"
        "  rules: [{name: A, where: {name: [Secret Weapon, Pup]}, max: 1}]"
    )
    text = (published(tmp_path, files)[1] / "effects.json").read_text("utf-8")
    assert "secret" not in text.lower() and "private-note" not in text
    validate(json.loads(text), effects_schema())
    gulls = {"old-gull": 1, "deckhand": 3, "lookout": 3}
    assert json.loads(text)["decks"] == [
        {"id": "gulls", "name": "gulls", "cards": gulls, "aside": {"sideboard": {"pearl": 2}}},
        {"id": "sea", "name": "At Sea", "cards": {"hermit": 1, "deckhand": 2}, "format": "open sea"},
    ]


@pytest.mark.parametrize("files", [GOW, SKERRIES], ids=["gow", "own"])
def test_a_published_set_gives_the_same_bundle_again(tmp_path, files):
    source, site = published(tmp_path, files)
    assert load_published(site / "effects.json").bundle().cards == load_project(source).bundle().cards


@pytest.mark.parametrize("part", ["", "effects.json"])
def test_a_deck_is_judged_as_its_source_would(tmp_path, monkeypatch, part):
    source, site = published(tmp_path, SKERRIES)
    monkeypatch.chdir(write(tmp_path, {"mine.txt": DECK + "3 Pup\nRip Tide\nSideboard\nDeckhand"}))
    theirs, ours = (
        run_json("deck", "mine.txt", "--legal-in", "cup", "--project", p) for p in (source, site / part)
    )
    for said in (theirs[1], ours[1]):
        said["diagnostics"] = [(d["code"], d["message"], d["line"]) for d in said["diagnostics"]]
    assert ours == theirs
    assert {code for code, _, _ in ours[1]["diagnostics"]} == {"copy-limit", "deck-rule", "not-in-format"}
    assert run("deck", "gulls", "--project", site / part).exit_code == 0
    write(tmp_path, {"mine.txt": DECK + "Secret Weapon"})
    assert [d["code"] for d in run_json("deck", "mine.txt", "--project", site)[1]["diagnostics"]] == [
        "unknown-card"
    ]


def test_matches_are_played_as_its_source_would(tmp_path, monkeypatch):
    source, site = published(tmp_path, GOW)
    monkeypatch.chdir(
        write(tmp_path, {"lists/cogs.txt": GOW["decks/cogs.txt"], "short.txt": "Warden of Cogs"})
    )
    expected = run_json("simulate", source / "decks", source / "decks", *QUICK)
    assert expected[1]["games"] == 3
    assert run_json("simulate", "lists/cogs.txt", "cogs", "--project", site, *QUICK) == expected
    assert run_json("simulate", "lists", site, "--project", site, *QUICK) == expected
    by_name = simulate(load_bundle(site / "effects.json"), ["cogs", "cogs"], games=3, bot="random")
    assert by_name["decks"] == expected[1]["decks"]
    assert "cogs against cogs" in run("play", "cogs", "lists/cogs.txt", "--project", site).output
    assert run("play", "short.txt", "cogs", "--project", site).exit_code == 1
    result = run("play", "cog", "cogs", "--project", site)
    assert (result.exit_code, "it has cogs" in result.output) == (2, True)


@pytest.mark.parametrize("name", ["gow", "idc", "orchard"])
def test_a_released_bundle_serves(tmp_path, name):
    stored = Path(__file__).parent.parent / "released/0.1.0"
    deck = shutil.copy(next((stored / name / "decks").iterdir()), tmp_path)
    assert run_json("deck", deck, "--project", stored / f"{name}.effects.json") == run_json(
        "deck", deck, "--project", stored / name
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('"cardwright-effects"', '"other"'),
        ('"types": {', '"kinds": {'),
        ('"type": "captain", "fields"', '"type": "admiral", "fields"'),
        ('"crew": 6', '"crew": "six"'),
        ('"tags": [], "copies"', '"tags": 3, "copies"'),
        ('"sum": "points"', '"sum": "pints"'),
        ('"size": {"leader"', '"size": {"loader"'),
        ('{"max": 2}', '{"max": "two"}'),
        ('"deckhand": 3', '"deckhand": -3'),
        ('"deckhand": 3', '"nobody": 3'),
    ],
)
def test_a_damaged_bundle_is_an_error(tmp_path, old, new):
    source, site = published(tmp_path, SKERRIES)
    text = (site / "effects.json").read_text("utf-8")
    assert old in text
    write(site, {"effects.json": text.replace(old, new)})
    code, said = run_json("deck", source / "decks/gulls.txt", "--project", site)
    assert (code, [d["code"] for d in said["diagnostics"]]) == (1, ["bad-file"])
