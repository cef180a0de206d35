"""Stated rules, sideboards, limits by name and formats."""

import json
from pathlib import Path

import pytest
import yaml
from jsonschema import validate

from cardwright import check_project, load_project
from cardwright.model.game_schema import game_schema
from tests.support.deck_rules import DECK, GAME, SKERRIES
from tests.support.files import run, run_json, write
from tests.support.publish import GOW


def judged(tmp_path, deck, settings="", file="gulls.txt", game=GAME):
    files = {**SKERRIES, "game.yaml": game, f"decks/{file}": deck}
    files["cardwright.yaml"] += settings
    project = load_project(write(tmp_path, files))
    assert [d for d in project.errors if not d.place.file.startswith("decks/")] == []
    checked = next(deck for deck in project.decks if deck.file == f"decks/{file}")
    assert checked.legal == (not any(d.is_error for d in checked.diagnostics))
    return checked


def found(checked):
    """A rule's name, or else the code."""
    names = (d.message.split('"')[1] if d.code == "deck-rule" else d.code for d in checked.diagnostics)
    return [name + "?" * (not d.is_error) for name, d in zip(names, checked.diagnostics, strict=True)]


def zones(checked):
    return {(entry.zone, entry.card.name): entry.count for entry in checked.deck.entries}


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        (DECK, []),
        ("Old Gull\n3 Deckhand\n2 Lookout", ["Crew"]),
        ("Old Gull\n3 Deckhand\n2 Lookout\nSideboard\nPearl", ["Crew"]),
        ("Grey Seal\n3 Deckhand\n3 Lookout\nPup", ["Crew"]),
        ("Hermit\n2 Deckhand", []),
        (DECK + "2 Pup", []),
        (DECK + "3 Pup", ["Influence"]),
        (DECK + "3 Pup\n2 Bribe", []),
        (DECK + "2 Pup\n3 Stowaway", []),
        (DECK + "2 Pup\nSideboard\nPup", []),
        ("Grey Seal\n3 Deckhand\n3 Lookout\n3 Skua", []),
        ("Hermit\n2 Deckhand\nLookout", ["Influence"]),
        ("Hermit\nDeckhand\n3 Stowaway\nBuoy", ["Early game"]),
        ("Old Gull\n2 Lookout\n3 Skua\nPearl", []),
        ("Old Gull\nLookout\n3 Skua\n2 Pearl", ["Early game"]),
        (DECK + "Skua\nDiver", ["Two waters"]),
        (DECK + "Skua\nSideboard\nDiver", ["Two waters"]),
        (DECK + "Soren's Chart", []),
        (DECK + "2 Soren's Chart", ["Printed limit"]),
        (DECK + "Sideboard\nDeckhand", ["copy-limit"]),
        (DECK + "Sideboard\n2 Pearl\n2 Pup", ["deck-size"]),
        (DECK + "2 Rip Tide", ["copy-limit"]),
        (DECK + "4 Rare Catch\n2 Pearl", []),
        (DECK + "5 Rare Catch", ["copy-limit"]),
        (DECK + "3 Pearl", ["copy-limit"]),
        (DECK + "scout-a\n2 scout-b", ["Printed limit?"]),
        (DECK + "2 scout-a\n2 scout-b", ["copy-limit?", "Printed limit?"]),
        ("Format: open sea\n" + DECK + "scout-a\nscout-b", []),
        ("Format: Open-Sea\n" + DECK + "scout-a\n2 scout-b", ["Printed limit"]),
        ("Format: open sea\n" + DECK + "Skua\nDiver\nSideboard\n2 Pearl\n3 Pup", []),
        ("Format: cup\n" + DECK, ["copy-limit", "copy-limit"]),
        ("Old Gull\n2 Deckhand\n2 Lookout\n2 Skua\nformat : CUP # Friday", []),
        ("Format: cup\nOld Gull\n2 Deckhand\n2 Lookout\nBribe\nRip Tide", ["not-in-format"] * 2),
        ("Format: cpu\n" + DECK, ["bad-deck-line"]),
        ("Format: open sea\nFormat: cup\n" + DECK, ["bad-deck-line"]),
        (DECK + "SB: 2 Parl", ["unknown-card"]),
        (DECK + "Sideboard: 2 Karten\n2 Pearl", []),
        # One fault is told once.
        ("3 Deckhand\n3 Pup", ["deck-size"]),
        (DECK + "Hermit", ["deck-size"]),
        ("Old Gul\n3 Deckhand\n3 Pup", ["unknown-card"]),
        ("Old Gull\n3 Deckhand\n3 Lookuot", ["unknown-card"]),
    ],
)
def test_a_deck_against_each_rule(tmp_path, deck, expected):
    assert found(judged(tmp_path, deck)) == expected


def test_a_breach_names_the_rule_the_figure_and_the_cards(tmp_path):
    (fault,) = judged(tmp_path, DECK + "Stowaway\nDiver\n2 Pup\nPearl\n", "").diagnostics[:1]
    assert (fault.code, fault.place.line, fault.help) == ("deck-rule", 6, "take out 3 Points")
    assert fault.message == (
        'the rule "Influence" allows at most 4 with Old Gull, and this deck has 7 Points: '
        "2 Pup (4) and 1 Diver (3)"
    )


def test_a_zone_that_nothing_limits_may_be_empty_but_not_crowded(tmp_path):
    game = GAME.replace("leader: 1, ", "")
    assert found(judged(tmp_path, "2 Deckhand\n3 Diver", game=game)) == []
    assert found(judged(tmp_path, DECK + "Grey Seal", game=game)) == ["Crew", "Influence"]


@pytest.mark.parametrize(
    ("rule", "fits", "breaks"),
    [
        ("where: {faction: {not: [Neutral, {of: leader, field: faction}]}}, max: 0", "Skua", "Pup"),
        ("where: {cost: {min: {of: Leader, field: Budget}}}, max: 0", "Skua", "Diver"),
        ("where: {points: null, faction: Crab}, max: 0", "Bribe", "Stowaway"),
        ("where: {points: {not: null}, faction: Crab}, max: 0", "Stowaway", "Bribe"),
        ("where: {name: [Pup, Pearl]}, max: 1", "Pup", "Pup\nPearl"),
        ("zone: [deck, sideboard], distinct: type, max: 1", "Pup", "Sideboard\nPearl"),
        ("each: card, zone: deck, min: 2", "2 Pup", "Pup"),
        ("each: card, distinct: waters, max: 1", "Pup", "Skua"),
        ("each: card, where: {type: tricks}, sum: cost, max: 5", "Pearl", "2 Pearl"),
        ("where: {faction: Seal/Crab}, zone: 'deck, sideboard', max: 1", "Pup", "Pup\nBribe"),
        ("sum: cost, max: 12", "Skua", "Diver"),
    ],
)
def test_a_project_adds_a_rule(tmp_path, rule, fits, breaks):
    settings = f"limits:\n  rules:\n    - {{name: Mine, {rule}}}\n"
    assert found(judged(tmp_path, DECK + fits, settings)) == []
    assert found(judged(tmp_path, DECK + breaks, settings)) == ["Mine"]


def test_a_project_replaces_a_rule_by_name_and_its_formats_follow(tmp_path):
    settings = "limits: {rules: [{name: crew, zone: deck, min: 2}]}\nformats: {Cup: {banned: []}}"
    assert found(judged(tmp_path, "Format: cup\nOld Gull\n2 Deckhand\nRip Tide", settings)) == []
    assert found(judged(tmp_path, "Format: cup\nOld Gull\n2 Deckhand\nBribe", settings)) == ["not-in-format"]


def test_a_key_that_is_a_value_and_a_name_keeps_the_first_meaning(tmp_path):
    game = GAME.replace("[Core, Dawn, Dusk]", "[Core, Dawn, Dusk, Pup]").replace("Rip Tide: 1", "Pup: 1")
    assert found(judged(tmp_path, DECK + "2 Pup", game=game)) == []


COD = """<cockatrice_deck><zone name="main"><card number="2" name="Pup"/></zone>
<zone name="side"><card name="Pup"/><card name="Old Gull"/><card name="Buoy"/></zone></cockatrice_deck>"""


@pytest.mark.parametrize(
    ("file", "text"),
    [
        ("a.txt", "Old Gull\n2 Pup\nBuoy\nSideboard (1)\nPup"),
        ("a.txt", "Side:\nPup\nLeader: Old Gull\nMain\n2 Pup\nBuoy"),
        ("a.txt", "Old Gull\nPup\nSB: 1 Pup\nPup\nBuoy"),
        ("a.txt", "// Sideboard\nPup\n// Deck\n2 Pup\nBuoy\nOld Gull"),
        ("a.txt", "Old Gull\n2 Pup\nBuoy\nSideboard\nTricks:\nSailors:\nPup"),
        ("a.txt", "Sideboard\nPup\nSailors:\n2 Pup\nBuoy\nOld Gull"),
        ("a.txt", "Old Gull\n2 Pup\nSideboard\n# sailors\nPup\n# deck\nBuoy"),
        ("a.yaml", "cards: {Old Gull: 1, Pup: 2, Buoy: 1}\nsideboard: {Pup: 1}"),
        ("a.cod", COD),
    ],
)
def test_a_type_of_two_zones_goes_by_its_heading(tmp_path, file, text):
    checked = judged(tmp_path, text, file=file)
    expected = {("leader", "Old Gull"): 1, ("deck", "Pup"): 2, ("deck", "Buoy"): 1, ("sideboard", "Pup"): 1}
    assert (zones(checked), found(checked)) == (expected, ["Crew"])
    assert (checked.deck.counts["pup"], checked.deck.played["pup"]) == (3, 2)


def test_a_types_heading_after_the_main_deck_divides_the_sideboard(tmp_path):
    assert zones(judged(tmp_path, DECK + "Sideboard\nPup\nTricks:\nPearl"))["sideboard", "Pearl"] == 1


def test_a_card_that_no_sideboard_takes_is_reported(tmp_path):
    checked = judged(tmp_path, DECK + "Sideboard\nBuoy")
    assert (zones(checked)["deck", "Buoy"], found(checked)) == (1, ["bad-deck-line?"])


def test_a_sideboard_survives_a_cockatrice_export(tmp_path):
    run("export", write(tmp_path / "set", SKERRIES) / "decks", "--to", "cockatrice", "-o", tmp_path / "out")
    again = judged(tmp_path / "again", (tmp_path / "out/decks/gulls.cod").read_text("utf-8"), file="a.cod")
    assert zones(again) == zones(judged(tmp_path / "first", SKERRIES["decks/gulls.txt"]))


@pytest.mark.parametrize("in_game", [False, True])
@pytest.mark.parametrize(
    ("stated", "code", "at"),
    [
        ("limits: {rules: [{name: A, sum: pionts, max: 1}]}", "unknown-field", "pionts"),
        ("limits: {rules: [{name: A, sum: faction, max: 1}]}", "bad-value", "faction"),
        ("limits: {rules: [{name: A, zone: dekc, max: 1}]}", "bad-value", "dekc"),
        ("limits: {rules: [{name: A, where: {faction: Gul}, max: 1}]}", "bad-value", "Gul"),
        ("limits: {rules: [{name: A, where: {factoin: Gull}, max: 1}]}", "unknown-field", "factoin"),
        ("limits: {rules: [{name: A, where: {name: Pupp}, max: 1}]}", "unknown-card", "Pupp"),
        ("limits: {rules: [{name: A, where: {cost: {most: 2}}, max: 1}]}", "unknown-field", "most"),
        ("limits: {rules: [{name: A, where: {cost: {field: cost}}, max: 1}]}", "missing-field", "{field"),
        ("limits: {rules: [{name: A, where: {faction: {max: 2}}, max: 1}]}", "bad-value", "{max: 2"),
        ("limits: {rules: [{name: A, where: Gull, max: 1}]}", "bad-value", "Gull"),
        ("limits: {rules: [{name: A, sum: cost}]}", "missing-field", "A,"),
        ("limits: {rules: [{max: 1}]}", "missing-field", "{max"),
        ("limits: {rules: [{name: A, min: 3, max: 2}]}", "bad-value", "2"),
        ("limits: {rules: [{name: A, max: lots}]}", "bad-value", "lots"),
        ("limits: {rules: [{name: A, sum: cost, distinct: set, max: 2}]}", "bad-value", "distinct"),
        ("limits: {rules: [{name: A, each: deck, max: 2}]}", "bad-value", "deck"),
        ("limits: {rules: [{name: A, max: {field: budget}}]}", "missing-field", "{field"),
        ("limits: {rules: [{name: A, max: {of: leader}}]}", "missing-field", "{of"),
        ("limits: {rules: [{name: A, max: {of: hero, field: budget}}]}", "bad-value", "hero"),
        ("limits: {rules: [{name: A, max: {of: leader, field: points}}]}", "bad-value", "points"),
        ("limits: {rules: [{name: A, max: {of: leader, field: faction}}]}", "bad-value", "faction"),
        ("limits: {rules: [Crew]}", "bad-value", "Crew"),
        ("formats: {x: {banned: [Pup, Rip Tied]}}", "unknown-card", "Rip"),
        ("formats:\n  x:\n    banned: Pup, Rip Tied", "unknown-card", "Rip"),
        ("formats: {x: {baned: [Pup]}}", "unknown-field", "baned"),
        ("formats: {x: {where: {set: Noon}}}", "bad-value", "Noon"),
        ("formats: {x: {where: {faction: {of: leader, field: faction}}}}", "bad-value", "{of"),
        ("formats: {x: {limits: {rules: [{name: A, zone: z, max: 1}]}}}", "bad-value", "z,"),
        ("formats: [x]", "bad-value", "[x"),
        ("limits: {copies: {Rip Tied: 1}}", None, "Rip"),
    ],
)
def test_a_faulty_rule_is_one_located_error(tmp_path, in_game, stated, code, at):
    files = {**SKERRIES, "game.yaml": GAME.split("limits:")[0], "decks/gulls.txt": DECK}
    file = "game.yaml" if in_game else "cardwright.yaml"
    files[file] += stated
    (fault,) = check_project(write(tmp_path, files))
    place = (file, files[file].count("\n") + 1, stated.splitlines()[-1].index(at) + 1)
    assert (fault.place.file, fault.place.line, fault.place.column) == place
    assert (fault.code, fault.is_error) == (code or ("bad-value" if in_game else "unknown-field"), True)


def test_the_schema_takes_the_rules_and_a_bundles_definition_reads_back(tmp_path):
    validate(yaml.safe_load(GAME), game_schema())
    definition = load_project(write(tmp_path, SKERRIES)).definition
    files = {"cardwright.yaml": "game: game.json", "game.json": json.dumps(definition.to_json())}
    again = load_project(write(tmp_path, files)).definition
    assert (again.limits, again.formats) == (definition.limits, definition.formats)


def test_a_built_in_game_gains_rules_formats_and_a_sideboard(tmp_path):
    game = """\
extends: gow
zones: {sideboard: {drawn: false}}
limits: {rules: [{name: Dragons, where: {tags: Dragon}, max: 3}]}
formats:
  plain: {where: {rarity: {not: mythic}, kingdom: [Adana, Khetar, null]}}
  home: {where: {kingdom: Adana}}
"""
    settings = GOW["cardwright.yaml"].replace("game: gow", "game: game.yaml")
    deck = "Format: plain\n" + GOW["decks/cogs.txt"] + "Sideboard\n"
    root = write(
        tmp_path,
        {**GOW, "cardwright.yaml": settings, "game.yaml": game, "decks/cogs.txt": deck + "2 Skull Gem"},
    )
    file = root / "decks/cogs.txt"
    assert check_project(root) == ()
    outside = [d["card"] for d in run_json("deck", file, "--legal-in", "home")[1]["diagnostics"]]
    assert outside == ["Mana Leech", "Émber Drake", "Dragon's Tooth"]
    with_side = run_json("simulate", file, file, "--games", 2, "--jobs", 1, "--bot", "random")
    file.write_text(deck, "utf-8")
    assert with_side == run_json("simulate", file, file, "--games", 2, "--jobs", 1, "--bot", "random")


def test_deck_asks_about_a_format(tmp_path):
    file = write(tmp_path, SKERRIES) / "decks/gulls.txt"
    code, said = run_json("deck", file)
    assert (code, said["format"], said["formats"]) == (0, None, {"cup": False, "open sea": True})
    assert said["curve"] == {"1": 3, "2": 3}
    result = run("deck", file, "--legal-in", "Cup")
    assert (result.exit_code, "gulls: not legal in Cup" in result.output) == (1, True)
    result = run("deck", file, "--legal-in", "cop")
    assert (result.exit_code, "use cup or open sea" in result.output) == (2, True)


def test_the_cache_keeps_what_a_rule_asks_of_a_card(tmp_path):
    files = {
        **SKERRIES,
        "cards/set.yaml": SKERRIES["cards/set.yaml"].replace("Pearl,", "Pearl, artist: Inky,"),
    }
    files["cardwright.yaml"] += "limits: {rules: [{name: Guest art, where: {artist: Inky}, max: 1}]}"
    root = write(tmp_path, files)
    for _ in range(2):
        assert [d["code"] for d in run_json("check", root)[1]["diagnostics"]] == ["deck-rule"]
    assert any(Path(root, ".cardwright").iterdir())


def test_the_changelog_tells_of_rules_and_bans_but_names_no_draft(tmp_path):
    old = write(tmp_path / "old", {**SKERRIES, "game.yaml": GAME.replace("Rip Tide, Secret Weapon", "Pup")})
    new = write(tmp_path / "new", {**SKERRIES, "game.yaml": GAME.replace("waters, max: 2", "waters, max: 1")})
    said = run("diff", old, new).output
    assert all(words in said for words in ("Rip Tide in Cup", "Pup in Cup", "distinct: waters, max: 1"))
    assert "Secret" not in said


@pytest.mark.parametrize("name", ['Ann "Ace" Oar', "Ann “Ace” Oar", "ann 'ace' oar"])
def test_a_name_matches_with_any_quotation_marks(tmp_path, name):
    assert zones(judged(tmp_path, f"{DECK}2 {name}"))["deck", "Ann “Ace” Oar"] == 2


@pytest.mark.parametrize(
    ("kind", "label", "written"),
    [("identity", "Identities", "Identities"), ("hero", "Heroes", "Heros"), ("boss", "Bosses", "bosses")],
)
def test_a_types_plural_is_english(tmp_path, kind, label, written):
    files = {
        "cardwright.yaml": f"game: game.yaml\nlimits: {{quota: {{{written}: 1}}}}",
        "game.yaml": f"name: Test\ntypes: {{{kind}: {{}}, event: {{}}}}",
        "cards/set.yaml": f"- {{name: Zed, type: {kind}}}",
        "decks/a.txt": f"{written}:\n1 Zed",
    }
    project = load_project(write(tmp_path, files))
    assert project.diagnostics == ()
    assert [verdict.label for verdict in project.decks[0].verdicts] == [label]


def test_a_rule_that_is_no_mapping_is_not_blamed_on_the_file(tmp_path):
    files = {**SKERRIES, "cardwright.yaml": "game: game.yaml\nlimits: {rules: [Faction]}"}
    assert [d.message for d in check_project(write(tmp_path, files)) if d.is_error] == [
        "this must be a mapping"
    ]
