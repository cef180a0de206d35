import json
import subprocess
import sys

import pytest
from cardwright.cli.main import COMMANDS

import cardwright
from tests.support.files import TROOP, project, run, run_json, snapshot, write

ASP = f'- {{name: Asp, {TROOP}, abilities: ["-2: Poison an enemy."], notes: SECRET, extra: {{a: SECRET}}}}\n'
TYPO = ASP.replace("Poison", "Posion")


def make(root, cards=ASP, **files):
    return write(root, {"cardwright.yaml": "game: gow\n", "cards/a.yaml": cards, **files})


def bundle_of(folder):
    return json.loads((folder / "effects.json").read_bytes())


@pytest.mark.parametrize("game", ["gow", "idc"])
def test_a_new_project_checks_and_builds(tmp_path, monkeypatch, game):
    assert run("new", tmp_path / "my-set", "--game", game).exit_code == 0
    monkeypatch.chdir(tmp_path / "my-set/cards")
    code, report = run_json("check", "--strict")
    assert (code, report["diagnostics"], report["summary"]["decks"]) == (0, [], 1)
    assert report["summary"]["compiled"] == report["summary"]["abilities"] > 0
    monkeypatch.chdir(tmp_path)
    assert run("build", "my-set").exit_code == 0
    assert "My Set" in (tmp_path / "site/index.html").read_text("utf-8")
    assert bundle_of(tmp_path / "site")["engine"] == game
    assert run("new", "my-set", "--game", game).exit_code == 2


@pytest.mark.parametrize("game", ["gow", "idc"])
def test_the_starter_set_is_copied_whole(tmp_path, game):
    assert run("new", tmp_path, "--game", game, "--starter").exit_code == 0
    assert len(list((tmp_path / "decks").iterdir())) >= 4 and (tmp_path / "cardwright.yaml").is_file()


def test_the_bundle_is_the_same_from_any_format_or_folder(tmp_path):
    hero = "- {name: Warden, type: hero}\n"
    sheet = "Name,Type,Rarity,Color,ATK,HP,Text\nAsp,Troop,Common,Red,1,2,-2: Poison an enemy.\n"
    make(tmp_path / "a", ASP + hero)
    make(tmp_path / "b", hero, **{"cards/z/z.csv": sheet})
    first, second = (run("compile", tmp_path / name, "-o", "-").stdout for name in "ab")
    assert first == second and "SECRET" not in first
    fields = {
        "rarity": "common",
        "colors": ["red"],
        "attack": 1,
        "armor": 0,
        "life": 2,
        "tags": [],
        "copies": 1,
    }
    assert json.loads(first)["cards"][0]["fields"] == fields


def test_a_failed_build_leaves_the_last_good_output(tmp_path):
    root, site = make(tmp_path / "set"), tmp_path / "site"
    assert run("build", root, "-o", site).exit_code == 0
    before = snapshot(site)
    make(root, TYPO + "- {name: Axe, type: weapon}\n")
    assert run("build", root, "-o", site).exit_code == 1
    assert snapshot(site) == before
    assert run("build", root, "-o", site, "--keep-going").exit_code == 1
    (card,) = bundle_of(site)["cards"]
    assert card["abilities"] == [{"text": "-2: Posion an enemy.", "effect": {"kind": "manual"}}]


def test_build_replaces_a_compiled_bundle_and_keeps_out_of_the_sources(tmp_path):
    root = make(tmp_path)
    assert run("compile", root, "-o", root / "site/effects.json").exit_code == 0
    make(root, ASP.replace("Asp", "Adder"))
    assert run("build", root, "-o", root / "site").exit_code == 0
    assert bundle_of(root / "site")["cards"][0]["name"] == "Adder"
    assert run("build", root, "-o", root / "cards/site").exit_code == 2
    assert run("check", root / "site/index.html").exit_code == 1


def test_a_draft_has_warnings_and_is_published_on_request(tmp_path):
    root = make(
        tmp_path / "set",
        TYPO.replace("notes", "draft: true, notes") + "- {name: Idea, type: troop, draft: yes}",
    )
    code, report = run_json("check", root)
    assert (code, {d["severity"] for d in report["diagnostics"]}) == (0, {"warning"})
    assert run("check", root, "--strict").exit_code == 1
    assert run("build", root, "-o", tmp_path / "site").exit_code == 0
    assert not any(
        b"Asp" in content
        for name, content in snapshot(tmp_path / "site").items()
        if name.endswith(("html", "json"))
    )
    assert run("build", root, "-o", tmp_path / "site", "--drafts").exit_code == 0
    assert [card["name"] for card in bundle_of(tmp_path / "site")["cards"]] == ["Asp"]
    assert "Idea" in (tmp_path / "site/index.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("on_card", "settings", "expected"),
    [
        ("", "", ["cut-short", "bad-value"]),
        ("allow: [cut-short, bad-value]", "", ["bad-value"]),
        ("", "lint: {ignore: [cut-short, bad-value]}", ["bad-value"]),
        ("allow: cut-shot", "", ["cut-short", "bad-value", "unknown-code"]),
    ],
)
def test_only_warnings_can_be_silenced(tmp_path, on_card, settings, expected):
    card = f"- name: A\n  type: hero\n  flavor: The #1 foe\n  life: 0\n  {on_card}\n"
    loaded = project(tmp_path, {"cardwright.yaml": f"game: gow\n{settings}", "cards/a.yaml": card})
    assert [d.code for d in loaded.diagnostics] == expected


@pytest.mark.parametrize(
    ("settings", "code", "line"),
    [
        ("title: X", "missing-field", 1),
        ("game: gwo", "bad-value", 1),
        ("game: gow\ntitel: X", "unknown-field", 2),
        ("game: gow\nrules: {magic_per_round: 3}", "unknown-field", 2),
        ("game: gow\nrules: {attack_lanes: 3}", "bad-value", 2),
        ("game: gow\ngallery: {kingdoms: {Adana: done}}", "bad-value", 2),
        ("game: [gow", "bad-file", 1),
    ],
)
def test_faulty_settings_are_json_too(tmp_path, settings, code, line):
    exit_code, report = run_json("check", write(tmp_path, {"cardwright.yaml": settings}))
    assert exit_code == 1
    assert [(d["code"], d["file"], d["line"]) for d in report["diagnostics"]] == [
        (code, "cardwright.yaml", line)
    ]


def test_settings_reach_the_bundle(tmp_path):
    loaded = project(tmp_path, {"cardwright.yaml": "game: gow\nversion: 0.10\nrules: {Starting Hand: 6}"})
    assert loaded.version == "0.10"
    assert loaded.bundle().rules.items() >= {"starting_hand": 6, "turn_limit": 100, "storm_turns": 5}.items()


def test_a_path_chooses_what_is_reported(tmp_path):
    root = make(tmp_path / "set", **{"cards/b.yaml": "- {name: B}", "decks/d.txt": "Asp"})
    assert run_json("check", root / "cards/a.yaml")[1]["summary"] == {
        "cards": 1,
        "abilities": 1,
        "compiled": 1,
        "manual": 0,
        "decks": 0,
        "errors": 0,
        "warnings": 0,
    }
    assert {d["file"] for d in run_json("check", root / "decks")[1]["diagnostics"]} == {"decks/d.txt"}


def test_a_file_with_no_project_needs_a_game(tmp_path):
    write(tmp_path, {"a.yaml": TYPO, "d.yaml": "name: D\ncards:\n  Asp: 6\n"})
    assert run("check", tmp_path / "a.yaml").exit_code == 2
    assert run("check", tmp_path / "none.yaml", "--game", "gow").exit_code == 2
    assert run("check", tmp_path / "a.yaml", "--game", "chess").exit_code == 2
    _, report = run_json("check", tmp_path / "a.yaml", tmp_path / "d.yaml", "--game", "gow")
    assert {"unknown-word", "copy-limit"} <= {d["code"] for d in report["diagnostics"]}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_fix_changes_only_the_faulty_words(tmp_path, encoding):
    files = {
        "cards/a.yaml": "# café\r\n- name: Asp   # keep\r\n  type: hero\r\n"
        "  Lfie:  3\r\n  kingdom: 'Pans Vale'\r\n"
        "  abilities:\r\n  - -2: Posion an enemy.\r\n",
        "cards/b.csv": "Name,Flavor,Type,Text\r\n"
        'B,"é, ""x""\r\ny",hreo,"-2: Posion an enemy, then draw a card."\r\n',
        "decks/d.txt": "2x Skul Gem // é\r\n",
    }
    write(
        tmp_path,
        {"cardwright.yaml": "game: gow", **{name: text.encode(encoding) for name, text in files.items()}},
    )
    run("check", tmp_path, "--fix")
    mends = {"Lfie": "life", "Pans": "Pan''s", "Posion": "Poison", "hreo": "hero", "Skul ": "Skull "}
    for name, text in files.items():
        for old, new in mends.items():
            text = text.replace(old, new)
        assert (tmp_path / name).read_bytes() == text.encode(encoding)


def test_fix_mends_garbled_text(tmp_path):
    make(tmp_path, "- {name: CafÃ© Ã©lan, type: hero, kingdom: Dragonâ€™s Claw}")
    assert run("check", tmp_path, "--fix").exit_code == 0
    mended = (tmp_path / "cards/a.yaml").read_text("utf-8")
    assert mended == "- {name: Café élan, type: hero, kingdom: Dragon’s Claw}"


def test_ci_formats_name_files_from_the_current_folder(tmp_path, monkeypatch):
    make(tmp_path / "my set", '- {name: "50%, A: B", type: hero, life: 0}')
    monkeypatch.chdir(tmp_path)
    assert run("check", "my set", "--format", "github").stdout == (
        "::error file=my set/cards/a.yaml,line=1,col=41,endColumn=41,title=bad-value%3A 50%25%2C A%3A B"
        "::life can't be 0%0Ahelp: use 1 or more\n"
    )
    (sarif,) = json.loads(run("check", "my set", "--format", "sarif").stdout)["runs"]
    place = sarif["results"][0]["locations"][0]["physicalLocation"]
    assert (sarif["columnKind"], place["artifactLocation"]["uri"]) == (
        "unicodeCodePoints",
        "my%20set/cards/a.yaml",
    )
    assert place["region"] == {"startLine": 1, "startColumn": 41, "endLine": 1, "endColumn": 42}


def test_deck_shows_limits_curve_colours_and_odds(tmp_path):
    run("new", tmp_path, "--game", "gow")
    code, report = run_json("deck", tmp_path / "decks/harbor.txt")
    assert (code, report["legal"], report["curve"]) == (0, True, {"2": 10, "3": 4, "5": 3})
    assert report["colors"]["Gem Deck"] == {"blue": 13, "red": 12}
    assert report["odds"][0]["opening"] == pytest.approx(1 - 15504 / 142506)  # 20 choose 5, of 30 choose 5
    write(tmp_path, {"decks/harbor.txt": "16 Skull Gem"})
    result = run("deck", tmp_path / "decks/harbor.txt")
    assert result.exit_code == 1 and "not legal" in result.stdout and "(5 to 15)" in result.stdout


def test_help_imports_no_heavy_library():
    script = (
        "import sys; from cardwright.cli.main import cli; cli(['--help'], standalone_mode=False);"
        "print(sorted({'pydantic', 'lark', 'jinja2', 'typst'} & sys.modules.keys()))"
    )
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert "build" in output and output.endswith("[]\n")


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(command):
    assert f"{command} [OPTIONS]" in run(command, "--help").stdout


def test_the_python_api(tmp_path):
    assert all(getattr(cardwright, name) for name in cardwright.__all__)
    loaded = cardwright.load_project(make(tmp_path / "good"))
    assert loaded.cards[0].abilities[0].effect == cardwright.compile_ability("-2: poison an enemy", "gow")
    assert [d.code for d in cardwright.check_project(make(tmp_path / "bad", TYPO))] == ["unknown-word"]
    with pytest.raises(cardwright.DiagnosticError, match="Posion"):
        cardwright.compile_ability("-2: Posion an enemy.", loaded)
