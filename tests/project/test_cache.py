import random
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from PIL import Image
from ruamel.yaml import YAML

from cardwright.language import Language
from cardwright.project.cache import loading, store
from cardwright.project.checking import check_paths
from tests.support.files import TROOP, run, write, xlsx
from tests.support.lints import as_cards

LINT_CASES = YAML(typ="safe").load(Path(__file__).parents[1] / "checks" / "lint_cases.yaml")


def troop(name, *abilities, more=""):
    texts = ", ".join(f'"{text}"' for text in abilities)
    return f"- {{name: {name}, {TROOP}, abilities: [{texts}]{more}}}\n"


@pytest.fixture
def root(tmp_path):
    return write(
        tmp_path,
        {
            "cardwright.yaml": "game: gow\n",
            "cards/a.yaml": troop("Asp", "-1: Posion an enemy.") + troop("Axe", "-4: Destroy an enemy."),
            "cards/b.yaml": troop("Bat", "-1: Draw a card.", "-2: Gain 1 Armor."),
            "decks/d.txt": "9 Bat\n",
        },
    )


def checked(root):
    """The codes of a cached run, having held all of its report to that of a run with no cache."""
    cached = check_paths([root], cache=True)
    assert cached == check_paths([root])
    return [d.code for d in cached.diagnostics if not d.place.file.startswith("decks/")]


def records(root):
    return sorted((root / ".cardwright" / "check").iterdir())


def spy(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(arguments[1]) or real(*arguments))
    return calls


def test_only_the_changed_file_is_read_and_only_its_changed_line_parsed(root, monkeypatch):
    checked(root)
    files, lines = spy(monkeypatch, loading, "read_card_file"), spy(monkeypatch, Language, "read")
    write(root, {"cards/b.yaml": troop("Bat", "-1: Draw a card.", "-2: Gain 2 Armor.")})
    check_paths([root], cache=True)
    assert (files, lines) == (["cards/b.yaml"], ["-2: Gain 2 Armor."])
    check_paths([root], cache=True)
    assert files == ["cards/b.yaml"]


@pytest.mark.parametrize(
    ("unchanged", "before", "after", "code"),
    [
        (troop("Asp"), troop("Bat", "-1: Draw a card."), troop("ASP", "-1: Draw a card."), "duplicate-name"),
        (troop("Asp"), troop("Bat", "-1: Draw a card."), troop("Bat"), "duplicate-card"),
        (troop("Asp", "-2: Draw a card."), "", troop("Bat", "-1: Draw a card."), "strictly-better"),
        (troop("Asp", "-1: Summon a Zog from your Deck."), troop("Zog"), troop("Bat"), "unknown-word"),
        (troop("Asp", "-1: Spend 1 Gold to draw a card."), troop("Bat", "-1: Gain 1 Gold."), "", "no-source"),
        (troop("Asp", "-4: Destroy an enemy Elf."), "", "- {name: H, type: hero, tags: [Elf]}", "hits-hero"),
    ],
)
def test_a_change_in_one_file_reaches_the_cards_of_another(root, unchanged, before, after, code):
    write(root, {"cards/a.yaml": unchanged, "cards/b.yaml": before})
    for _ in range(2):
        write(root, {"cards/b.yaml": before})
        assert checked(root) == []
        write(root, {"cards/b.yaml": after})
        assert checked(root) == checked(root) == [code]


@pytest.mark.parametrize("game", ["gow", "idc"])
def test_random_edits_give_what_a_fresh_run_gives(tmp_path, game):
    chance = random.Random(8)
    cases = [
        text for games in LINT_CASES.values() for texts in games.get(game, {}).values() for text in texts
    ]
    cards = [[card for card in as_cards(text, game).splitlines() if card] for text in cases]
    files = {f"cards/{name}.yaml": [] for name in "abcde"}
    write(tmp_path, {"cardwright.yaml": f"game: {game}\n"})
    seen = set()
    for _ in range(30):
        if chance.random() < 0.2:
            chance.choice(list(files.values())).clear()
        for card in chance.choice(cards):
            more = chance.choice(["", "", "", "draft: true, ", "allow: [no-source, hits-hro], "])
            card = card.replace("{name: ", f"{{{more}name: N{chance.randrange(40)}{chance.choice(' !')} ")
            lines = chance.choice(list(files.values()))
            lines.insert(chance.randint(0, len(lines)), card)
        write(tmp_path, {name: "\n".join(lines) for name, lines in files.items()})
        seen.update(checked(tmp_path))
    assert len(seen) >= 8


def test_settings_and_the_game_definition_are_part_of_the_key(root):
    write(root, {"cards/b.yaml": troop("Bat", more=", tags: [Clown]")})
    assert checked(root) == ["unknown-word", "hits-hero", "bad-value"]
    write(root, {"cardwright.yaml": "game: gow\nvocabulary: {tags: [Clown]}\nlint: {ignore: [hits-hero]}"})
    assert checked(root) == ["unknown-word"]
    own = "id: own\nname: Own\nfields: {cost: {kind: number, max: 5}}\ntypes: {unit: {required: [cost]}}\n"
    write(
        root, {"cardwright.yaml": "game: own.yaml", "own.yaml": own, "cards/a.yaml": "- {name: A, cost: 4}"}
    )
    (root / "cards/b.yaml").unlink()
    assert checked(root) == []
    assert len(records(root)) == 1
    write(root, {"own.yaml": own.replace("5", "3")})
    assert checked(root) == ["bad-value"]


def test_another_version_reads_everything_again(root, monkeypatch):
    checked(root)
    files = spy(monkeypatch, loading, "read_card_file")
    monkeypatch.setattr(store, "_our_version", lambda: "another")
    checked(root)
    assert files == ["cards/a.yaml", "cards/b.yaml"]


def test_pictures_are_watched(root):
    write(root, {"cards/a.yaml": troop("Asp", more=", art: asp.png")})
    assert checked(root) == ["bad-art"]
    Image.new("RGB", (4, 4)).save(root / "asp.png")
    assert checked(root) == checked(root) == []
    write(root, {"asp.png": "not a picture"})
    assert checked(root) == ["bad-art"]


def test_a_workbook_keeps_its_cells_and_notes(root):
    rows = [
        ["Name", "Type", "Text"],
        ["Hal", "hero", "-1: Posion an enemy."],
        ["Sal", "hero"],
        ["Val", "hero"],
    ]
    write(root, {"cards/a.yaml": "", "cards/c.xlsx": xlsx({"Heroes": rows, "Ideas": [["some", "day"]]})})
    assert checked(root) == checked(root) == ["unknown-word", "duplicate-card"]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"unknown-word", b"unknown-card"),
        lambda data: bytes(range(256)),
    ],
)
def test_a_damaged_record_is_a_miss(root, damage):
    expected = checked(root)
    for record in records(root):
        record.write_bytes(damage(record.read_bytes()))
    assert checked(root) == expected == ["unknown-word", "hits-hero"]


def test_a_cache_that_cannot_be_written_changes_nothing(root):
    expected = checked(root)
    record = records(root)[0]
    record.unlink()
    record.mkdir()
    assert checked(root) == expected
    shutil.rmtree(root / ".cardwright")
    write(root, {".cardwright": "a file in the way"})
    assert checked(root) == checked(root) == expected
    assert (root / ".cardwright").read_text() == "a file in the way"


def test_runs_at_once_agree(root):
    with ThreadPoolExecutor(4) as pool:
        reports = list(pool.map(lambda _: check_paths([root], cache=True), range(8)))
    assert reports == [check_paths([root])] * 8
    assert len(records(root)) == 2


def test_the_command_writes_a_cache_that_git_ignores_unless_told_not_to(root):
    fresh = run("check", root, "--no-cache")
    assert not (root / ".cardwright").exists()
    assert run("check", root).output == run("check", root).output == fresh.output
    assert "*" in (root / ".cardwright" / ".gitignore").read_text().splitlines()
    run("check", root, "--fix")
    assert checked(root) == ["hits-hero"]
