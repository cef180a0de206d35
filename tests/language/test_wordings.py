"""Wordings of one meaning give equal effects, however they were typed."""

import unicodedata
from random import Random

import pytest

from cardwright.effects import expressions as x
from cardwright.effects.walk import walk
from cardwright.language import Bearer, Language
from cardwright.model.builtin import builtin_definition
from cardwright.model.vocabulary import Term
from tests.support.language import Line, gow, guide_examples, idc, language

GOW_WORDINGS = [
    "-1: Deal 3 damage to all enemies. Gain 1 Attack and 2 Life for each one killed."
    "|-1: Deal 3 damage to all enemies. Gain 1 Attack for each one killed. Gain 2 Life for each one killed.",
    "-3: Burn an enemy. If they have 3 or more Gems attached, recycle 1 of them."
    "|-3: Burn an enemy. If it has 3 or more Gems attached, recycle a Gem attached to it.",
    "-4: Recycle an allied Troop, then summon a different Troop from your Deck."
    "|-4: Choose an allied Troop (call it X). Recycle X. Choose a Troop in your Deck other than X"
    " (call it Y). Summon Y.",
    "-1: Web a non-Mech enemy Orc or Dragon.|-1: Web an enemy Orc or Dragon that isn't a Mech.",
    "-1: Web a Front-Line enemy Orc or Dragon.|-1: Web an enemy Orc or Dragon in the Front-Line.",
    "-1: Web a non-Orc, non-Mech enemy Dragon.|-1: Web an enemy Dragon that isn't an Orc or a Mech.",
    "-1: Each damaged or Frozen enemy takes 1 damage.|-1: Deal 1 damage to all damaged or Frozen enemies.",
    "-1: Web an enemy without Burn or Poison and deal 1 damage to it."
    "|-1: Web an enemy without Burn or Poison. Deal 1 damage to it.",
    "-1: Web an enemy and an allied Elf or Orc gains 1 Life."
    "|-1: Web an enemy. An allied Elf or Orc gains 1 Life.",
    "-1: Choose one: all allies gain Barrier; or gain 1 Attack."
    "|-1: Choose one: • All allies gain Barrier. • Gain 1 Attack.",
    "-1: Web an enemy Troop. Draw a card. Destroy that Troop."
    "|-1: Web an enemy Troop. Draw a card. Destroy that enemy.",
    "-1: Choose one: gain 2 Armor; or gain 1 Attack this turn."
    "|-1: Choose one: • Gain 2 Armor. • Gain 1 Attack this turn.",
    "-1: Gain 1 Gold for every 2 allies. Gain Life equal to half my Armor (rUp)."
    "|-1: Gain 1 Gold for every 2 allies (rDwn). Gain Life equal to half my Armor (rUp).",
    "-1: Cleanse an ally of Poison.|-1: Remove Poison from an ally.",
    "=1: When you draw a Goblin, draw another card.|=1: When you draw a Goblin, draw a card.",
    "=1: When your opponent draws a card, draw another card."
    "|=1: When your opponent draws a card, draw a card.",
    "=1: When an Elf dies, Cleanse all other allies."
    "|=1: When an Elf dies, Cleanse all allies other than this Troop.",
    "-1: Web a non-Red Goblin or Orc.|-1: Web a Goblin or Orc enemy that is not Red.",
    "-1: Web a Common or Rare Goblin or Orc.|-1: Web a Common or Rare Goblin or a Common or Rare Orc.",
    "-1: Cleanse an ally. If you control another Mech, draw a card."
    "|-1: Cleanse an ally. If you control a Mech other than this Troop, draw a card.",
    "-1: Deal 2 damage to an enemy Row. Stun the survivors."
    "|-1: Deal 2 damage to an enemy Row and Stun those that survive."
    "|-1: Deal 2 damage to an enemy Row. Stun every surviving enemy.",
    "-1: Deal 2 damage to an enemy. If it dies, draw a card."
    "|-1: Deal 2 damage to an enemy and draw a card if it dies.",
    "-1: Your opponent chooses: you draw a card, or you gain 1 Gold."
    "|-1: Your opponent chooses one: you draw a card, or you gain 1 Gold.",
    "-1: Start a Storm of any color.|-1: Start a Storm of your choice.",
    "-1: Web an enemy that is both Stunned and Frozen.|-1: Web an enemy that is Stunned and Frozen.",
    "=1: Allied Goblin Spells cost 1 less.|=1: Your Goblins' Spells cost 1 less.",
    "-1: Give an ally a Gem from your Mana Pond.|-1: Attach a Gem from your Mana Pond to an ally.",
    "-1: Take 2 damage and gain twice that much Gold.|-1: Take 2 damage and gain twice as much Gold.",
    "-1: Restore 2 BP to your Weapon.|-1: Repair your Weapon by 2.",
    "-1: Recycle the top 2 cards of your Deck.|-1: Recycle 2 cards from the top of your Deck.",
    "-1: Attach the top Gem of your Gem Deck.|-1: Attach a Gem from the top of your Gem Deck.",
    "=1: Allies gain 1 Armor when attacked or healed."
    "|=1: When an ally is attacked or healed, it gains 1 Armor.",
    "-1: Cleanse this Troop.|-1: Cleanse this one.|-1: Cleanse me.|-1: Cleanse myself.",
    "=1: When I die, gain 1 Gold.|=1: When this Troop is destroyed, gain 1 Gold."
    "|=1: On death, gain a Gold Counter."
    "|=1: Gain 1 Gold when this Troop is killed.",
    "-1: Spend 2 Gold to draw a card.|-1: Pay 2 Gold to draw 1 card."
    "|-1: Spend 2 Gold. If you do, draw a card.",
    "-1: Start a Red Storm.|-1: Create a Red Storm.|-1: Conjure a Red Storm.|-1: Summon a Red Storm.",
    "-1: Give an ally 2 Armor.|-1: Grant 2 Armor to an ally.|-1: An ally gains 2 Armor.",
    "-1: Remove 2 Armor from an enemy.|-1: Eliminate 2 Armor from an enemy.|-1: Reduce an enemy's Armor by 2."
    "|-1: An enemy loses 2 Armor.",
    "-1: Deal 2 damage to all enemies.|-1: Deal 2 damage to each enemy.|-1: Every enemy takes 2 damage.",
    "-1: Burn an enemy.|-1: Inflict Burn on an enemy.|-1: Choose an enemy. Burn it.|-1: Burn target enemy.",
    "-1: Web a random enemy.|-1: Web an enemy at random.",
    "-1: Cleanse all allied Mechs.|-1: Cleanse your Mechs.|-1: Cleanse each Mech you control."
    "|-1: Cleanse all Mech allies.",
    "-1: Web all Frozen enemies.|-1: Web each enemy that is Frozen.|-1: Web all enemies with Freeze.",
    "-1: Draw a card and pool a Gem.|-1: Draw a card, then pool a Gem.|-1: Draw a card. Pool a Gem.",
    "-1: If there is a Storm, draw a card.|-1: Draw a card if there's a Storm.",
    "-1: Draw a card unless there is a Storm.|-1: If there is no Storm, draw a card.",
    "-1: Gain Armor equal to my Gold.|-1: Gain Armor equal to your Gold.",
    "-1: Gain Life equal to half my Armor (rUp).|-1: Gain Life equal to half this Troop's Armor, rounded up.",
    "-1: Gain 2 Attack this turn.|-1: Until end of turn, gain 2 Attack."
    "|-1: Gain 2 Attack until the end of the turn.",
    "=1: Immune to Stun.|=1: Can't be Stunned.|=1: This Troop cannot be Stunned.|=1: Immunity to Stun.",
    "1-3: +1 Attack.|1,2,3: +1 Attack.|3,1-2: +1 Attack.",
]
IDC_WORDINGS = [
    "Minions with 3 or less health except Demons can't attack."
    "|Minions with 3 or less health other than Demons can't attack.",
    "Skill: Deal 2 damage to a minion, ignoring immunities."
    "|Skill: Deal 2 damage to a minion. This ignores immunities."
    "|Skill: Deal 2 damage to a minion. This damage ignores immunities.",
    "This minion's attack equals the number of cards in your hand."
    "|This minion's attack is equal to the number of cards in your hand.",
    "Skill: Swap this minion's attack and remaining health.|Skill: Swap this minion's attack and health.",
    "Gets +1/+0 and can't be blocked while your god is damaged."
    "|While your god is damaged, this minion gets +1/+0 and can't be blocked.",
    "Can't attack or block unless your god is damaged.|Unless your god is damaged, can't attack or block.",
    "Spell 2: Destroy a minion that isn't a Witch or a Demon."
    "|Spell 2: Destroy a minion that isn't a Witch or Demon.",
    "When this minion would take lethal damage from a Witch, prevent it."
    "|When this minion would take damage from a Witch, if that much is equal or higher than this minion's "
    "health, prevent it.",
    "Skill: If each player has a Witch, draw a card."
    "|Skill: If you control a Witch and your opponent controls a Witch, draw a card.",
    "Skill: If either player has no cards in hand, draw a card."
    "|Skill: If you have no cards in hand or your opponent has no cards in hand, draw a card.",
    "Skill: If this minion or your god is damaged, draw a card."
    "|Skill: If this minion is damaged or your god is damaged, draw a card.",
    "Skill: If both gods are damaged, draw a card.|Skill: If all gods are damaged, draw a card.",
    "Skill: If your god has less health than theirs, draw a card."
    "|Skill: If your god has less health than the enemy god, draw a card.",
    "Skill: Destroy one of each player's minions.|Skill: Destroy an allied minion and an enemy minion.",
    "Skill: Return a Witch to play.|Skill: Summon a Witch from your discard pile.",
    "Can't be targeted by enemy spells or skills.|Can't be targeted by enemy spells or enemy skills.",
    "Skill: If your god has 5 health or lower, draw a card."
    "|Skill: If your god has 5 or less health, draw a card.",
    "When this minion dies, put it back in your hand.|When this minion dies, return it to your hand.",
    "Whenever you attack with a Witch, draw a card.|Whenever one of your Witches attacks, draw a card.",
    "Spell 1: Destroy a minion that has already taken damage.|Spell 1: Destroy a damaged minion.",
    "Spell 1: Enemy minions can't attack or use skills on their next turn."
    "|Spell 1: Enemy minions can't attack or use skills during your opponent's next turn.",
    "Spell 1: A minion gets +2/+0.|Spell 1: Give target minion 2 attack until end of turn.",
    "Spell 1: Heal a minion for 2.|Spell 1: Restore 2 health to a minion."
    "|Spell 1: Heal 2 damage from a minion.",
    "Unblockable.|Can't be blocked.|This minion cannot be blocked.",
    "Long reach.|Has long reach.|This minion has long reach.",
    "Your Faeries get +1/+0.|Fairies you control have +1 attack.",
]


@pytest.mark.parametrize(
    ("read", "wordings"), [*((gow, line) for line in GOW_WORDINGS), *((idc, line) for line in IDC_WORDINGS)]
)
def test_wordings_of_one_meaning_are_equal(read, wordings):
    first, *others = wordings.split("|")
    assert [other for other in others if read(other) != read(first)] == []


def _meaning(line):
    """A described token's name is kept as it was typed."""
    return repr(line.read().effect).lower()


FORMS = {
    "lower case": str.lower,
    "upper case": str.upper,
    "title case": lambda text: " ".join(word[0].upper() + word[1:] for word in text.split()),
    "curly quotes": lambda text: text.replace("'", "\u2019"),
    "a true minus": lambda text: text.replace("-", "\u2212"),
    "an en dash": lambda text: text.replace("-", "\u2013"),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "doubled spaces": lambda text: f" {text.replace(' ', '  ')} ",
    "line breaks": lambda text: text.replace(". ", ".\r\n"),
    "no full stop": lambda text: text.removesuffix("."),
    "number words": lambda text: text.replace(" 2 ", " two ").replace(" 3 ", " three "),
    "British spelling": lambda text: text.replace("Armor", "Armour").replace("color", "colour"),
}


@pytest.mark.parametrize("form", FORMS)
def test_how_an_example_is_typed_does_not_change_it(form):
    # A letter that names a thing is always a capital.
    examples = [line for line in guide_examples() if form != "lower case" or " X" not in line.text]
    retyped = [(line, line.reworded(FORMS[form](line.text))) for line in examples]
    retyped = [(line, other) for line, other in retyped if line != other]
    assert retyped
    retyped = Random(form).sample(retyped, min(len(retyped), 120))
    assert [other.text for line, other in retyped if _meaning(other) != _meaning(line)] == []


def with_words(game, **words):
    vocabulary = builtin_definition(game).vocabulary
    added = {kind: (*getattr(vocabulary, kind), Term(name=name)) for kind, name in words.items()}
    return Language(game, vocabulary.model_copy(update=added))


def words_in(reading):
    assert reading.effect is not None, reading.problems
    return [node for node in walk(reading.effect) if isinstance(node, x.Has | x.Resource)]


def test_a_projects_words_work_like_the_games_own():
    ours = with_words("gow", tags="Automaton", counters="Steam", kingdoms="Côte Noire")
    tagged = "-1: Cleanse all allied Automatons."
    assert words_in(ours.read(tagged, Bearer("troop"))) == [x.Has("tag", "automaton")]
    assert [problem.code for problem in Line(tagged).read().problems] == ["unknown-word"]
    counted = ours.read("-1: Gain 1 Armor for each Steam Counter you have.", Bearer("troop"))
    assert words_in(counted) == [x.Resource("steam", "you")]
    for form in ("NFC", "NFD"):
        text = unicodedata.normalize(form, "-1: Cleanse all Côte Noire allies.")
        assert words_in(ours.read(text, Bearer("troop"))) == [x.Has("kingdom", "côte noire")]


def test_a_projects_material_is_a_type_of_damage():
    reading = with_words("idc", materials="Salt").read("Spell 1: Deal 1 salt damage to a god.", Bearer("god"))
    assert reading.effect.steps[-1].materials == ("salt",)


NAMES = {"Brass Hound": "hound", "Burn": "burn-card", "Dragon's Tooth": "tooth", "Goblin King": "king"}


def read_named(text, names=NAMES):
    return language("gow").read(text, Bearer("troop", "rare", "hound"), language("gow").card_names(names))


@pytest.mark.parametrize(
    ("written", "card"),
    [("Dragon's Tooth", "tooth"), ("Dragon\u2019s Tooth", "tooth"), ("Goblin King", "king")],
)
def test_a_card_name_becomes_its_id(written, card):
    text = f"-1: Summon a {written} from your hand."
    reading = read_named(text)
    assert x.Has("card", card) in words_in(reading)
    assert [(name, text[start:end]) for name, start, end in reading.names] == [(card, written)]
    names = language("gow").card_names(NAMES)
    assert read_named(language("gow").say(reading.effect, Bearer("troop"), names)).effect == reading.effect


def test_an_ability_that_an_item_grants_is_the_items_own():
    granted, own = 'Equipped minion gains "Skill: Heal this minion for 1."', "Skill: Heal this minion for 1."
    effects = [Line(text, "idc", "magic item").read().effect for text in (granted, own)]
    assert effects[0] == effects[1] is not None


def test_a_cards_own_name_is_the_card():
    assert read_named("=1: When Brass Hound dies, draw a card.").effect == gow("=1: When I die, draw a card.")


def test_a_word_of_the_game_wins_over_a_card_name():
    assert read_named("-1: Burn an enemy.").effect == gow("-1: Burn an enemy.")


def test_a_reading_that_names_a_card_does_not_outlive_the_card():
    text = "-1: Summon a Goblin King from your hand."
    assert read_named(text).effect is not None
    assert x.Has("card", "other") in words_in(read_named(text, {"Goblin King": "other"}))
    assert read_named(text, {"Brass Hound": "hound"}).effect is None
