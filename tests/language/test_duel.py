"""The duel's text: lines of several abilities, a designer's words, and tokens that share a card's name."""

import pytest

from cardwright.effects import abilities as ab
from cardwright.effects.expressions import Has
from cardwright.effects.walk import walk
from cardwright.language import Bearer
from cardwright.language.advice.completion import Usage, next_words
from tests.support import files
from tests.support.language import Line, duel, guide_examples

GAME = """
name: Tidewrack
extends: duel
words:
  unit: sailor
  leader: captain
  attack: might
  health: hull
  mana: tide point
  Swift: Rush
  Rush: Board
  When played: Ahoy
  Freeze: {name: Becalm, forms: [Becalmed]}
fields:
  fleet: {role: color, values: [Corsair, Navy]}
"""
UNIT = Bearer("unit")


def project(root, cards="[]"):
    return files.project(
        root, {"cardwright.yaml": "game: game.yaml", "game.yaml": GAME, "cards/a.yaml": cards}
    )


@pytest.fixture(scope="module")
def renamed(tmp_path_factory):
    return project(tmp_path_factory.mktemp("renamed")).compiler.language


def test_every_example_is_said_back_to_the_same_effect():
    lines = [line for line in guide_examples() if line.game == "duel"]
    assert [str(line) for line in lines if line.reworded(line.said()).read().effect != line.effect()] == []


@pytest.mark.parametrize(
    "parts",
    [
        ("Guard.", "Shield.", "On death: Draw a card."),
        ("When played: Draw a card. Gain 2 armor.", "Can't attack leaders."),
        ("On death: Draw a card.", "At the end of your turn, gain 1 armor."),
    ],
)
def test_a_line_of_several_abilities_means_each_of_them(parts):
    def flat(effect):
        return [each for part in ab.parts_of(effect) for each in getattr(part, "rules", (part,))]

    apart = [each for part in parts for each in flat(duel(part))]
    assert flat(duel(" ".join(parts))) == apart
    assert flat(duel(" ".join(part.removesuffix(".") for part in parts))) == apart


@pytest.mark.parametrize(
    ("new", "own"),
    [
        ("Ahoy: Give your sailors +1 might.", "When played: Give your units +1 attack."),
        ("Ahoy: Restore 3 hull to your captain.", "When played: Restore 3 health to your leader."),
        ("Ahoy: Gain 2 tide points.", "When played: Gain 2 mana."),
        ("Ahoy: Gain an empty tide point slot.", "When played: Gain an empty mana slot."),
        ("Ahoy: Becalm an enemy.", "When played: Freeze an enemy."),
        ("Ahoy: Destroy a Becalmed sailor.", "When played: Destroy a Frozen unit."),
        ("Whenever this sailor attacks, gain +1 might.", "Whenever this unit attacks, gain +1 attack."),
        ("Rush", "Swift"),
        ("Board", "Rush"),
        ("Guard", "Guard"),
    ],
)
def test_a_designers_words_mean_the_duels_and_are_said_back(renamed, new, own):
    assert renamed.read(new, UNIT).effect == duel(own)
    said = renamed.say(duel(own), UNIT)
    assert renamed.read(said, UNIT).effect == duel(own)
    assert not {"unit", "units", "leader", "mana", "health"} & set(said.strip(".").split())


@pytest.mark.parametrize(
    ("pronoun", "noun"),
    [
        ("If you have a weapon, give it +1/+1.", "If you have a weapon, give your weapon +1/+1."),
        (
            "If your opponent has a weapon, destroy it.",
            "If your opponent has a weapon, destroy your opponent's weapon.",
        ),
        (
            "Summon a 1/1 Vole. If you're holding a spell, give it Guard.",
            "Summon a 1/1 Vole. If you're holding a spell, give that unit Guard.",
        ),
    ],
)
def test_it_after_a_condition(pronoun, noun):
    assert duel(f"When played: {pronoun}") == duel(f"When played: {noun}")


@pytest.mark.parametrize(
    "text",
    [
        "When played: If a friendly unit died this turn, resummon it.",
        "When played: Gain 1 armor for each enemy unit. Then destroy them.",
    ],
)
def test_a_pronoun_does_not_fall_back_on_the_card_that_a_label_implies(text):
    assert [problem.code for problem in Line(text, "duel").read().problems] == ["unclear-pronoun"]


def test_the_duels_word_works_while_it_is_free(renamed):
    text = "When played: Give a unit +1 attack and Swift."
    assert renamed.read(text, UNIT).effect == duel(text)


def test_advice_is_in_the_designers_words(renamed):
    (problem,) = renamed.read("Ahoy: Give a sailor +2 armor.", UNIT).problems
    assert "only a captain" in problem.message
    assert "leader" not in problem.help
    assert ("Cost", "2 tide points.") in renamed.describe(duel("Pay 2: Draw a card."), UNIT)


def test_completion_offers_the_designers_words_first(renamed):
    offered = [word.text for word in next_words(renamed, "Give your cap", UNIT, None, Usage(""))]
    assert offered[:2] == ["captain", "captains"]
    assert "captaines" not in offered


def test_a_fields_values_describe_cards(renamed):
    effect = renamed.read("Your Corsair sailors have +1 might.", UNIT).effect
    assert renamed.say(effect, UNIT) == "All allied Corsair sailors have +1 might."


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("Summon a Vole.", '"Summon a 2/2 Vole."'),
        ("Guard, Flying", "if it is a new keyword"),
        ("Simmer 2", "if it is a new keyword"),
        ("Serve: Draw a card.", "say so under `words`"),
        ("Guard (It hogs the plate.)", "make it that word's `reminder`"),
    ],
)
def test_an_unknown_word_is_told_how_to_become_known(text, advice):
    (problem,) = Line(text, "duel").read().problems
    assert advice in problem.help


@pytest.mark.parametrize("price", ["Pay 2 mana", "2 mana", "(2) Mana"])
def test_a_price_in_mana_is_the_prefix(price):
    effect = Line(f"{price}: Draw a card.", "duel").read().effect
    assert effect is not None and effect == Line("Pay 2: Draw a card.", "duel").read().effect


@pytest.mark.parametrize("price", ["2 health", "Pay 2 health", "(2)", "2", "Draw a card. Pay 2 armor"])
def test_another_price_is_not_read_as_an_instruction(price):
    (problem,) = Line(f"{price}: Draw a card.", "duel").read().problems
    assert problem.code == "bad-prefix" and 'write "Pay 2:' not in problem.help


@pytest.mark.parametrize(("size", "expected"), [("1/1", []), ("2/2", ["token-stats"])])
def test_a_token_with_a_cards_name_is_warned_of_other_stats(tmp_path, size, expected):
    cards = f"""
- {{name: Gull, type: sailor, cost: 1, might: 1, hull: 1}}
- {{name: Whistle, type: spell, cost: 1, abilities: [Summon a {size} Gull.]}}
"""
    assert files.codes(project(tmp_path, cards)) == expected


def unlisted(root, tag):
    cards = f"""
        - {{name: Drake, type: unit, cost: 1, attack: 1, health: 1, tags: [{tag}, Enemy]}}
        - {{name: Call, type: spell, cost: 1, abilities: [Draw a Wyrm., Destroy an enemy unit.]}}
        """
    return files.project(root, {"cardwright.yaml": "game: duel", "cards/a.yaml": cards})


def test_text_may_name_a_tag_that_cards_carry_where_none_are_listed(tmp_path):
    draw, destroy = unlisted(tmp_path / "a", "Wyrm").named("Call").abilities
    assert Has("tag", "wyrm") in walk(draw.effect)
    assert destroy.effect == duel("Destroy an enemy unit.")
    assert [error.code for error in unlisted(tmp_path / "b", "Newt").errors] == ["unknown-word"]


@pytest.mark.parametrize(
    ("listed", "codes"), [("Guard, Shield, Draw a card.", []), ("Gain Guard, Shield", ["bad-value"])]
)
def test_a_keyword_in_a_bracketed_list_needs_no_quotes(tmp_path, listed, codes):
    cards = f"- {{name: Ash, type: unit, cost: 1, attack: 1, health: 1, abilities: [{listed}]}}"
    loaded = files.project(tmp_path, {"cardwright.yaml": "game: duel", "cards/a.yaml": cards})
    assert [error.code for error in loaded.errors] == codes


def test_a_delayed_start_of_turn_is_said_back_as_the_next():
    line = Line("At the start of your next turn, draw 2 cards.", "duel", "spell")
    assert line.said() == line.text
