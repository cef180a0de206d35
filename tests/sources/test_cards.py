import json
import unicodedata

import pytest
from PIL import Image

from tests.support.files import TROOP, cards, codes, faults, project

CLEAN = """\
- name: Café Asp
  type: troop
  rarity: ultra rare
  colors: [blue, yellow]
  kingdom: Dragon's Claw
  tags: [Dwarf]
  attack: 2
  life: 3
  flavor: It’s “fine”.
  abilities:
    - "-3: Deal 4 damage to an enemy."
"""


def load(tmp_path, content, name="cards/a.yaml", **more):
    return project(tmp_path, {name: content}, **more)


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.encode("cp1252"),
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        unicodedata.normalize("NFD", CLEAN),
        CLEAN.replace("ultra rare", "Ultra-Rare").replace("type: troop", "TYPE: Troop"),
        CLEAN.replace("ultra rare", "ULTRA_RARE").replace("Dragon's Claw", "dragon’s claw"),
        CLEAN.replace("colors", "Colours").replace("attack", "ATK").replace("life", "HP"),
        CLEAN.replace("name", "title").replace("abilities", "text").replace("flavor", "flavour"),
        CLEAN.replace("colors: [blue, yellow]", "color: Blue/Yellow").replace("[Dwarf]", "dwarves"),
        CLEAN.replace("[blue, yellow]", "blue, yellow").replace("attack: 2", 'attack: "2"'),
        CLEAN.replace('"-3: Deal 4 damage to an enemy."', "-3: Deal 4 damage to an enemy."),
        CLEAN.replace('"-3: Deal 4 damage to an enemy."', ">\n      -3: Deal 4 damage\n      to an enemy."),
        CLEAN.replace('\n    - "-3: Deal 4 damage to an enemy."', " |\n    -3: Deal 4 damage to an enemy."),
        CLEAN + "    -\n-\n",
        f"---\n---\ncards:\n{CLEAN}...\n",
        "defaults: {attack: 2, breaking_point: 4}\ncards:\n" + CLEAN.replace("  attack: 2\n", ""),
        "base: &base {atk: 9, life: 3}\ncards:\n" + CLEAN.replace("life: 3", "<<: *base"),
    ],
)
def test_a_file_as_people_save_it_gives_the_clean_card(tmp_path, saved):
    (card,) = cards(load(tmp_path / "my sét", saved, "cards/é b/a.yml"))
    assert (card.name, card.id, card.type, card.tags) == ("Café Asp", "cafe-asp", "troop", ("Dwarf",))
    fields = {"rarity": "ultra rare", "colors": ("blue", "yellow"), "kingdom": "Dragon's Claw"}
    assert card.fields == {**fields, "attack": 2, "armor": 0, "life": 3}
    assert card.flavor == "It’s “fine”."
    assert [ability.text for ability in card.abilities] == ["-3: Deal 4 damage to an enemy."]


@pytest.mark.parametrize(
    "text",
    [
        "-3: DEAL 4 DAMAGE TO AN ENEMY AND GAIN 1 ARMOR.",
        "−3: Deal\u00a04  damage to an enemy and gain 1 Armour",
        "–3: deal four damage to an enemy and gain one armor.",
    ],
)
def test_ability_text_in_any_spelling_has_one_effect(tmp_path, text):
    texts = json.dumps([text, "-3: Deal 4 damage to an enemy and gain 1 Armor."])
    typed, clean = load(tmp_path, f"- {{name: A, {TROOP}, abilities: {texts}}}").cards[0].abilities
    assert typed.effect == clean.effect is not None


@pytest.mark.parametrize(
    ("game", "card", "text"),
    [
        ("gow", "type: hero", "=2 PASSIVE: Gain 1 Armor."),
        ("gow", "type: hero", "1,5: +2 Attack."),
        ("idc", "type: rogue\n  attack: 1\n  health: 1", "Skill: Draw a card."),
    ],
)
def test_an_unquoted_prefix_is_not_a_key(tmp_path, game, card, text):
    loaded = load(tmp_path, f"- name: A\n  {card}\n  abilities:\n  - {text}\n", game=game)
    (ability,) = loaded.cards[0].abilities
    assert ability.text == text and ability.effect is not None


def test_text_stays_as_typed(tmp_path):
    read = cards(
        load(tmp_path, "- {name: No, type: hero, id: 010}\n- {name: 1984, type: hero, flavor: 1.10}")
    )
    assert [(card.name, card.id, card.flavor) for card in read] == [
        ("No", "010", None),
        ("1984", "1984", "1.10"),
    ]
    assert read[0].fields == {"colors": (), "armor": 0, "life": 35}


def test_json_with_tabs_and_escapes(tmp_path):
    text = json.dumps(
        {"cards": [{"name": "Sun \U0001f31e/", "type": "hero", "life": 30.0, "art": None}]}, indent="\t"
    )
    (card,) = cards(load(tmp_path, text, "cards/a.json"))
    assert (card.name, card.fields["life"]) == ("Sun \U0001f31e/", 30)


@pytest.mark.parametrize("content", ["", "# nothing yet\n", "cards:\n", "[]"])
def test_an_empty_file_has_no_cards(tmp_path, content):
    assert cards(load(tmp_path, content)) == []


@pytest.mark.parametrize(
    ("old", "new", "fault", "words"),
    [
        ("attack: 2", "atack: 2", ("unknown-field", 7, 3), 'did you mean "attack"?'),
        ("attack: 2", "attack: 2\n  bp: 1", ("unknown-field", 8, 3), "a Troop has no"),
        ("attack: 2", "attack: 2\n  ATK: 3", ("duplicate-key", 8, 3), "the same field"),
        ("  attack: 2\n", "", ("missing-field", 1, 9), '"attack"'),
        ("attack: 2", "attack:", ("missing-field", 7, 3), '"attack"'),
        ("attack: 2", "attack: -1", ("bad-value", 7, 11), "0 or more"),
        ("attack: 2", "attack: true", ("bad-value", 7, 11), "whole number"),
        ("attack: 2", "attack: 2.5", ("bad-value", 7, 11), "whole number"),
        ("attack: 2", "attack: 1.000", ("bad-value", 7, 11), "some countries"),
        ("attack: 2", "attack: [2]", ("bad-value", 7, 11), "a list"),
        ("attack: 2", "attack: 1000001", ("too-large", 7, 11), "1,000,000"),
        ("attack: 2", "attack: " + "9" * 9000, ("too-large", 7, 11), "1,000,000"),
        ("life: 3", "life: 0", ("bad-value", 8, 9), "1 or more"),
        ("ultra rare", "uncommon", ("bad-value", 3, 11), "common"),
        ("blue, yellow", "blue, yelow", ("bad-value", 4, 18), '"yellow"'),
        ("[blue, yellow]", "Blue/Pink", ("bad-value", 4, 16), "Pink"),
        ("[blue, yellow]", "[]", ("missing-field", 4, 3), "colors"),
        ("Dragon's Claw", "Atlantis", ("bad-value", 5, 12), "vocabulary"),
        ("Dragon's Claw", "Dragonâ€™s Claw", ("bad-value", 5, 18), "decoded wrongly"),
        ("Dwarf", "Robot", ("bad-value", 6, 10), "not a tag"),
        ("type: troop", "type: trop", ("bad-value", 2, 9), '"troop"'),
        ("type: troop", "type: gem", ("bad-value", 2, 9), "hero, troop or weapon"),
        ("It’s “fine”.", "The #1 foe", ("cut-short", 9, 15), "double quotes"),
        ("It’s “fine”.", "He said: no", ("bad-file", 9, 18), "quote the line"),
        ("It’s “fine”.", "*sigh* Again.", ("bad-file", 9, 11), "double quotes"),
        ("It’s “fine”.", "!Hola", ("bad-file", 9, 11), "double quotes"),
        ("It’s “fine”.", '"Run," he said.', ("bad-file", 9, 18), "double quotes"),
        ('"-3: Deal 4 damage to an enemy."', "-3: Choose one:\n      - Draw", ("bad-file", 11, 21), "quote"),
        ("  life", "\tlife", ("bad-file", 8, 1), "tab"),
        ('enemy."', "enemy.", ("bad-file", 11, 7), "never closed"),
        ("Café Asp", "skull gem", ("duplicate-name", 1, 9), "built-in"),
        ("Deal 4", "Deal " + "4" * 2000, ("too-large", 11, 8), "2,000"),
        (
            '\n    - "-3: Deal 4 damage to an enemy."',
            " [-3: Draw a card, then pool a Gem.]",
            ("bad-value", 10, 32),
            "comma",
        ),
    ],
)
def test_one_fault_gives_one_diagnostic(tmp_path, old, new, fault, words):
    loaded = load(tmp_path, CLEAN.replace(old, new))
    assert faults(loaded) == [fault]
    assert words in f"{loaded.diagnostics[0].message} {loaded.diagnostics[0].help}"


@pytest.mark.parametrize("flavor", ["It bites. #todo", "It bites  # reword this", "Spaß“ und Größe"])
def test_ordinary_text_and_comments_get_no_warning(tmp_path, flavor):
    assert codes(load(tmp_path, CLEAN.replace("It’s “fine”.", flavor))) == []


def test_the_largest_number_and_ability_are_allowed(tmp_path):
    text = f"- {{name: A, type: hero, life: 1000000, abilities: [{{manual: true, text: {'x' * 2000}}}]}}"
    assert cards(load(tmp_path, text))[0].fields["life"] == 1_000_000


def test_a_second_colon_hides_no_other_fault(tmp_path):
    text = "- name: A\n  type: hero\n  flavor: So: no\n  life: 0\n- name: B\n  flavor: Or: yes\n"
    expected = [("bad-file", 3, 13), ("bad-value", 4, 9), ("missing-field", 5, 9), ("bad-file", 6, 13)]
    assert faults(load(tmp_path, text)) == expected


def test_manual_under_plain_text_is_shown_its_form(tmp_path):
    text = '- name: A\n  type: hero\n  abilities:\n    - "-1: Juggle."\n      manual: true\n'
    project = load(tmp_path, text)
    assert faults(project) == [("bad-file", 5, 7)]
    assert "- {text:" in project.diagnostics[0].help


def test_a_faulty_default_is_told_once(tmp_path):
    text = "defaults: {type: hero, kingdom: Adanna}\ncards: [{name: A}, {name: B}]"
    assert faults(load(tmp_path, text)) == [("bad-value", 1, 33)]


def test_a_faulty_rarity_does_not_also_bar_a_bonus(tmp_path):
    text = CLEAN.replace("-3: Deal 4 damage to an enemy.", "1,5: +2 Attack.")
    assert codes(load(tmp_path, text)) == ["bonus-not-allowed"]
    assert codes(load(tmp_path, text.replace("ultra rare", "mythik"))) == ["bad-value"]


def test_two_cards_with_one_name_show_both_places(tmp_path):
    files = {
        "cards/a.yaml": "- {name: Pan's Pipe, type: hero}",
        "cards/b.yaml": "\n- {name: PAN’S PIPE, type: hero}",
    }
    (fault,) = project(tmp_path, files).diagnostics
    assert (fault.code, str(fault.place)) == ("duplicate-name", "cards/b.yaml:2:10")
    assert [str(place) for _, place in fault.related] == ["cards/a.yaml:1:10"]


def test_names_that_differ_only_in_punctuation_get_their_own_ids(tmp_path):
    lines = [f'- {{name: "{name}", type: hero}}' for name in ("Fire!", "Fire", "Fire?")]
    ids, again = ({c.name: c.id for c in cards(load(tmp_path, "\n".join(o)))} for o in (lines, lines[::-1]))
    assert ids == again and ids["Fire"] == "fire" and len(set(ids.values())) == 3


def test_art(tmp_path):
    root = tmp_path / "set"
    (root / "art").mkdir(parents=True)
    for path in (root / "art/good.png", tmp_path / "outside.png"):
        Image.new("RGB", (4, 4)).save(path)
    Image.new("1", (10_001, 10_000)).save(root / "art/vast.png")
    (root / "art/cut.png").write_bytes((root / "art/good.png").read_bytes()[:45])
    (root / "art/link.png").symlink_to(tmp_path / "outside.png")
    arts = ["art/good.png", "art/god.png", "art/cut.png", "../outside.png", "art/link.png", "art/vast.png"]
    loaded = load(root, "\n".join(f"- {{name: C{i}, type: hero, art: {art}}}" for i, art in enumerate(arts)))
    assert [(d.code, d.place.line) for d in loaded.diagnostics] == [
        *(("bad-art", n) for n in (2, 3, 4, 5)),
        ("too-large", 6),
    ]
    assert loaded.diagnostics[0].help == 'did you mean "art/good.png"?'
    assert [compiled.card.art for compiled in loaded.cards] == ["art/good.png", *[None] * 5]


def bomb(levels):
    lines = [f"l{n}: &l{n} [{', '.join([f'*l{n - 1}'] * 10)}]" for n in range(1, levels)]
    return "\n".join(["l0: &l0 [x]", *lines])


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.yaml", "- name: A\n  type: hero\n  extra: " + "{a: " * 48 + "1" + "}" * 48, []),
        ("a.yaml", "- name: A\n  type: hero\n  extra: " + "{a: " * 49 + "1" + "}" * 49, ["too-large"]),
        ("a.yaml", "[" * 100_000, ["too-large"]),
        ("a.json", "[" * 100_000, ["too-large"]),
        (
            "a.yaml",
            "\n".join(["l0: &l0 [x]", *(f"l{n}: &l{n} [*l{n - 1}]" for n in range(1, 60))]),
            ["too-large"],
        ),
        ("a.yaml", bomb(6), []),
        ("a.yaml", bomb(7), ["too-large"]),
        ("a.yaml", "&a [*a]", ["bad-file"]),
        ("a.json", '[{"name": "A",}]', ["bad-file"]),
        ("a.yaml", b"\x89PNG\0\0", ["bad-file"]),
        ("a.yaml", "- {type: hero, name: é".encode() + b" \xe9}", ["bad-value"]),
        ("a.yaml", b"- name: \x81\xe9", ["bad-file"]),
        ("a.yaml", "- name: Asp".encode("utf-16-le"), ["bad-file"]),
    ],
    ids=lambda value: str(value)[:12],
)
def test_limits_and_unreadable_files(tmp_path, name, content, expected):
    assert codes(load(tmp_path, content, f"cards/{name}")) == expected


def test_a_file_past_the_size_limit_is_not_read(tmp_path):
    (tmp_path / "cards").mkdir()
    with (tmp_path / "cards/a.yaml").open("wb") as file:
        file.truncate(50_000_001)
    assert codes(project(tmp_path, {})) == ["too-large"]


def test_a_new_tag_that_is_like_an_old_one_is_told_how_to_be_added(tmp_path):
    (fault,) = project(tmp_path, {"cards/a.yaml": f"- {{name: Asp, tags: [Shaman], {TROOP}}}"}).diagnostics
    assert fault.help.startswith('did you mean "Human"? If not, ')
    assert "vocabulary: {tags: [...]}" in fault.help


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Дракон", "cp1251"),
        ("Меч Огня", "cp1251"),
        ("ドラゴン", "shift_jis"),
        ("造成三点伤害", "gbk"),
        ("드래곤", "euc_kr"),
        ("Δράκος", "cp1253"),
        ("Strzała ognistego płomienia", "cp1250"),
    ],
)
def test_another_code_page_is_not_taken_for_windows_1252(tmp_path, name, encoding):
    (fault,) = load(tmp_path, f"- type: hero\n  name: {name}\n".encode(encoding)).diagnostics
    assert (fault.code, fault.place.line, "encoding" in fault.message) == ("bad-file", 2, True)


@pytest.mark.parametrize("name", ["Þýðing óþægð", "Jäääär", "ÆØÅ äöü", "«É…» ½×¼ ••••", "¡Ñu! nº1 3m³"])
def test_crowded_accents_in_windows_1252(tmp_path, name):
    (card,) = cards(load(tmp_path, f"- name: {name}\n  type: hero\n".encode("cp1252")))
    assert card.name == name
