import json

import pytest
from markdown_it import MarkdownIt

from tests.support.files import write
from tests.support.publish import GOW, MARKUP, commit, edited, picture, run, with_cards

SENTRY = "Clockwork Sentry"


def diff(folder, old, new, form="json"):
    output = run("diff", write(folder / "old", old), write(folder / "new", new), "--format", form).stdout
    return json.loads(output) if form == "json" else output


def kinds(report):
    return [(change["card"], change["kind"]) for change in report["changes"]]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("private-note", "another note", []),
        ("attack: 9", "attack: 8", []),
        ("Deal 4 damage", "Deal four damage", [(SENTRY, "wording")]),
        ("Deal 4 damage", "Deal 5 damage", [(SENTRY, "functional")]),
        ("-3: Deal", "-2: Deal", [(SENTRY, "functional")]),
        ("life: 6", "life: 7", [(SENTRY, "functional")]),
        ("[Mech]", "[Mech, Knight]", [(SENTRY, "functional")]),
        ("[blue, yellow]", "[yellow, blue]", [(SENTRY, "cosmetic")]),
        ("never been late", "never been early", [(SENTRY, "cosmetic")]),
        (f"name: {SENTRY}", "name: Brass Watchman", [("Brass Watchman", "renamed")]),
        (", draft: true", "", [("Secret Prototype", "added")]),
        ("type: hero,", "type: hero, draft: true,", [("Warden of Cogs", "removed")]),
    ],
)
def test_kinds_of_change(tmp_path, old, new, expected):
    assert kinds(diff(tmp_path, GOW, edited(old, new))) == expected


def test_a_renamed_card_may_change_too(tmp_path):
    new = edited(f"name: {SENTRY}", "name: Watchman\n  id: clockwork-sentry", edited("life: 6", "life: 7"))
    assert kinds(diff(tmp_path, GOW, new)) == [("Watchman", "renamed"), ("Watchman", "functional")]


def test_an_unrelated_card_is_not_a_rename(tmp_path):
    old, new = with_cards("name: Imp, abilities: ['-1: Draw a card.']"), with_cards("name: Elf, armor: 2")
    assert kinds(diff(tmp_path, old, new)) == [("Elf", "added"), ("Imp", "removed")]


def test_naming_a_renamed_card_is_only_wording(tmp_path):
    def cards(name):
        return with_cards(
            f"name: {name}", f"name: Caller, abilities: ['-2: Summon a {name} from your hand.']"
        )

    assert kinds(diff(tmp_path, cards("Pip"), cards("Squeak"))) == [
        ("Squeak", "renamed"),
        ("Caller", "wording"),
    ]


def test_repainted_art_is_cosmetic(tmp_path):
    def painted(color):
        return {**with_cards("name: Imp, art: art/imp.png"), "art/imp.png": picture(color)}

    assert kinds(diff(tmp_path, painted("red"), painted("blue"))) == [("Imp", "cosmetic")]


def test_only_decks_that_became_illegal_are_named(tmp_path):
    old = {**GOW, "decks/part.txt": "2 Mana Leech\n"}
    report = diff(tmp_path, old, edited("rarity: common", "rarity: epic", old))
    assert kinds(report) == [(SENTRY, "functional")]
    assert report["broken_decks"] == ["decks/cogs.txt"]


def test_markdown_keeps_text_as_text(tmp_path):
    markdown = diff(
        tmp_path, with_cards("name: Imp"), with_cards(f"name: Imp, flavor: '{MARKUP}'"), "markdown"
    )
    last = [token for token in MarkdownIt().parse(markdown) if token.type == "inline"][-1]
    assert [(part.type, part.content) for part in last.children] == [("text", f"Flavor added: {MARKUP}")]


def test_git_revisions_of_a_project_in_a_subfolder(tmp_path, monkeypatch):
    project = write(tmp_path / "a set", GOW)
    commit(tmp_path, "one")
    write(project, edited("life: 6", "life: 7"))
    commit(tmp_path, "two")
    write(project, edited("life: 6", "life: 8"))
    monkeypatch.chdir(project / "cards")
    assert "Life: 6 -> 7" in run("diff", "one", "two").stdout
    assert "Life: 6 -> 8" in run("diff", "one").stdout
    failed = json.loads(run("diff", "three", "--format", "json", code=1).stdout)
    assert [d["code"] for d in failed["diagnostics"]] == ["bad-revision"]


def test_a_broken_card_file_is_an_error_and_not_a_list_of_removals(tmp_path):
    old, new = write(tmp_path / "old", GOW), write(tmp_path / "new", {**GOW, "cards/set.yaml": "- [\n"})
    result = run("diff", old, new, code=1)
    assert "bad-file" in result.output
    assert "Removed" not in result.output


def test_a_short_ability_is_shown_on_two_lines(tmp_path):
    old, new = (with_cards(f'name: Imp, abilities: ["-{cost}: Draw a card."]') for cost in (1, 2))
    assert "was: -1: Draw a card.\n    Ability, now: -2: Draw a card." in diff(tmp_path, old, new, "text")
