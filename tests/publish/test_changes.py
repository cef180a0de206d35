import json

import pytest
from markdown_it import MarkdownIt

from cardwright.project import load_project
from cardwright.publish.changes.compare import compare
from cardwright.publish.changes.pairing import pair_names
from cardwright.publish.edition import Edition
from cardwright.publish.gallery import gallery_files
from tests.support.files import write
from tests.support.publish import GOW, MARKUP, SETTINGS, commit, edited, picture, run, with_cards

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


SAME = [
    ("-1: Gain 2 Armor and 1 Attack.", "-1: Gain 1 Attack and 2 Armor."),
    ("-1: Gain 1 Gold and 1 Soul.", "-1: Gain 1 Soul and 1 Gold."),
    ("-1: Poison and Silence an enemy.", "-1: Silence and Poison an enemy."),
    ("-1: Burn and Poison all enemies.", "-1: Poison all enemies and Burn all enemies."),
    (
        "-1: Deal 2 damage to an enemy Troop and draw a card.",
        "-1: Draw a card. Deal 2 damage to an enemy Troop.",
    ),
    ("-1: Deal 2 damage to an enemy and Burn it.", "-1: Burn an enemy and deal 2 damage to it."),
    ("-1: Give an ally 1 Armor and Stun an enemy.", "-1: Stun an enemy and give an ally 1 Armor."),
    ("-1: Cleanse an ally and heal it for 2 Life.", "-1: Heal an ally for 2 Life and Cleanse it."),
    ("-1: Draw a card and pool a Gem.", "-1: Pool a Gem and draw a card."),
    ("-1: Choose one: draw a card; or gain 1 Armor.", "-1: Choose one: gain 1 Armor; or draw a card."),
    (
        "=1 PASSIVE: This Troop is immune to Burn and Web.",
        "=1 PASSIVE: This Troop is immune to Web and Burn.",
    ),
    (
        "-1: Flip a coin. If heads, draw a card. If tails, gain 1 Armor.",
        "-1: Flip a coin. If tails, gain 1 Armor. If heads, draw a card.",
    ),
    (
        "-1: Flip a coin. If heads, draw a card. If tails, gain 1 Armor.",
        "-1: Flip a coin. If heads, gain 1 Armor. If tails, draw a card.",
    ),
    ("-1: Flip a coin. If heads, draw a card.", "-1: Flip a coin. If tails, draw a card."),
    (
        "-1: Roll a die. On 1-3, draw a card. On 4-6, gain 1 Armor.",
        "-1: Roll a die. On 4-6, gain 1 Armor. Otherwise, draw a card.",
    ),
    ("=1 TEMPORARY ACTIVE: Gain 2 Attack.", "=1 ACTIVE: Gain 2 Attack until end of turn."),
    ("=1 TEMPORARY PASSIVE: Stun an enemy.", "=1 PASSIVE: Stun an enemy until end of turn."),
]
DIFFERENT = [
    ("-1: Burn and Freeze an enemy.", "-1: Freeze and Burn an enemy."),
    ("-1: Cleanse a Troop and Poison it.", "-1: Poison a Troop and Cleanse it."),
    ("-1: Draw a card, then discard a card.", "-1: Discard a card, then draw a card."),
    ("-1: Gain 2 Armor. Deal 2 damage to all Troops.", "-1: Deal 2 damage to all Troops. Gain 2 Armor."),
    (
        "-1: Give an ally Barrier and deal 1 damage to it.",
        "-1: Deal 1 damage to an ally and give it Barrier.",
    ),
    (
        "-1: Gain 2 Attack. Deal damage to an enemy equal to this Troop's Attack.",
        "-1: Deal damage to an enemy equal to this Troop's Attack. Gain 2 Attack.",
    ),
    (
        "-1: Burn an enemy. Deal 2 damage to all Burning enemies.",
        "-1: Deal 2 damage to all Burning enemies. Burn an enemy.",
    ),
    (
        "-1: Gain 1 Gold. Gain 1 Armor for each Gold you have.",
        "-1: Gain 1 Armor for each Gold you have. Gain 1 Gold.",
    ),
    ("-1: Stun an enemy Mech and give an ally 1 Armor.", "-1: Give an ally 1 Armor and Stun an enemy Mech."),
    ("-1: Gain 2 Armor and 1 Attack.", "-1: Gain 2 Attack and 1 Armor."),
    ("-1: Flip a coin. If heads, draw a card.", "-1: Flip a coin. If tails, draw 2 cards."),
    ("-1: Roll a die. On 1-3, draw a card.", "-1: Roll a die. On 1-4, draw a card."),
    ("=1 TEMPORARY ACTIVE: Gain 2 Attack.", "=1 ACTIVE: Gain 2 Attack."),
    (
        "=1 TEMPORARY ACTIVE: Gain 2 Attack. Stun an enemy.",
        "=1 ACTIVE: Gain 2 Attack until end of turn. Stun an enemy.",
    ),
    (
        "=1 TEMPORARY ACTIVE: Inflict a random negative status on an enemy.",
        "=1 ACTIVE: Inflict a random negative status on an enemy.",
    ),
]


def with_abilities(*cards):
    return with_cards(*(f"name: Imp {n}, abilities: {json.dumps(texts)}" for n, texts in enumerate(cards)))


@pytest.mark.parametrize(("pairs", "kind"), [(SAME, "wording"), (DIFFERENT, "functional")])
def test_meanings_are_compared(tmp_path, pairs, kind):
    old, new = (with_abilities(*([pair[side]] for pair in pairs)) for side in (0, 1))
    run("check", write(tmp_path / "old", old))
    found = {
        each["differences"][0]["old"] + each["differences"][0]["new"]: each["kind"]
        for each in diff(tmp_path, old, new)["changes"]
    }
    assert found == {was + now: kind for was, now in pairs}


def test_the_order_of_abilities_matters_only_if_they_answer_one_event(tmp_path):
    spells = ["-1: Draw a card.", "-2: Gain 1 Armor."]
    deaths = [f"=1 PASSIVE: When this Troop dies, {verb} a card." for verb in ("draw", "discard")]
    report = diff(tmp_path, with_abilities(spells, deaths), with_abilities(spells[::-1], deaths[::-1]))
    assert kinds(report) == [("Imp 1", "functional"), ("Imp 0", "cosmetic")]


TYPOS = [
    ("rarity: common", "rarity: comon"),
    ("attack: 2", "atack: 2"),
    ("armor: 3", "armr: 3"),
    ("life: 6", "life: 6x"),
    ("  type: troop\n  rarity: common", "  type: trop\n  rarity: common"),
    ("[blue, yellow]", "[blue, yellow"),
    ('  abilities:\n    - "-3', '  abilties:\n    - "-3'),
]


@pytest.mark.parametrize(("right", "wrong"), TYPOS)
def test_a_card_with_a_typo_is_neither_removed_nor_new(tmp_path, right, wrong):
    sound = Edition(load_project(write(tmp_path / "sound", GOW)))
    faulty = Edition(load_project(write(tmp_path / "faulty", edited(right, wrong))))
    assert faulty.project.errors
    assert compare(sound, faulty, "then").changes == ()
    mended = compare(faulty, sound, "then")
    assert mended.changes == ()
    assert ("clockwork-sentry" in mended.to_print) == ("clockwork-sentry" not in faulty.by_id)


def test_a_typo_hides_no_other_change(tmp_path):
    old = edited("and Burn it", "and Brun it", edited("rarity: common", "rarity: comon"))
    [change] = diff(tmp_path, old, edited("life: 6", "life: 7"))["changes"]
    assert [(d["what"], d["kind"]) for d in change["differences"]] == [
        ("Life", "functional"),
        ("Ability", "wording"),
    ]


def test_changed_rules_and_limits_are_listed(tmp_path):
    changed = "rules: {starting_hand: 6, attack_lanes: true}\nlimits: {size: {deck: 25}, copies: {epic: 3}}\n"
    new = {**GOW, "cardwright.yaml": SETTINGS + changed}
    assert diff(tmp_path, GOW, new)["rules"] == [
        {"what": "Starting hand", "old": "5", "new": "6"},
        {"what": "Attack lanes", "old": "no", "new": "yes"},
        {"what": "Copies of one Epic card", "old": "at most 2", "new": "at most 3"},
    ]
    assert "changes since old\n\nRules and limits\n  Starting hand: 5 -> 6" in diff(
        tmp_path, GOW, new, "text"
    )
    assert "- Starting hand: ~~5~~ → 6" in diff(tmp_path, GOW, new, "markdown")
    page = gallery_files(load_project(tmp_path / "new"), since=str(tmp_path / "old"))["whats-new.html"]
    assert b"<dt>Starting hand</dt>\n<dd><del>5</del> <ins>6</ins>" in page


@pytest.mark.parametrize("rename", ["Great {} {}", "{} {} the Bold", "{}s {}", "Old {} {} II"])
def test_many_cards_that_play_alike_are_paired_by_their_names(rename):
    names = [(kind, n) for kind in ("Wolf", "Knight", "Asp") for n in range(40)]
    old, new = [f"{kind} {n}" for kind, n in names], [rename.format(*name) for name in reversed(names)]
    assert pair_names(old, new, only_alike=False) == {at: len(names) - 1 - at for at in range(len(names))}


def test_cards_that_name_each_other_are_renamed_together(tmp_path):
    def ring(*names):
        calls = zip(names, [*names[1:], names[0]], strict=True)
        line = "name: {}, armor: {}, abilities: ['-2: Summon a {} from your hand.']"
        return with_cards(*(line.format(name, n, other) for n, (name, other) in enumerate(calls)))

    report = diff(tmp_path, ring("Pip", "Mote", "Tig"), ring("Squeak", "Dusty", "Bounder"))
    assert [kind for _, kind in kinds(report)] == ["renamed"] * 3 + ["wording"] * 3


@pytest.mark.parametrize(
    ("vocabulary", "kind"),
    [("", "wording"), ("vocabulary: {statuses: [{name: Poison, has: You can't draw cards.}]}", "functional")],
)
def test_a_redefined_status_is_not_moved_past_other_steps(tmp_path, vocabulary, kind):
    lines = ("Poison this Troop. Draw a card.", "Draw a card. Poison this Troop.")
    settings = {"cardwright.yaml": SETTINGS + vocabulary}
    old, new = (with_cards(f"name: Imp, abilities: ['-1: {line}']") | settings for line in lines)
    assert kinds(diff(tmp_path, old, new)) == [("Imp", kind)]
