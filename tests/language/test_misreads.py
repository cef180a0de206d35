"""Lines that invite a wrong reading mean what a reader takes them to, or say that they are in doubt."""

import re
from pathlib import Path

import pytest

from tests.support.language import Line
from tests.support.scenarios import scenario_tests

test_play = scenario_tests(Path(__file__).with_name("misreads.yaml"))
test_play_idc = scenario_tests(Path(__file__).with_name("misreads_idc.yaml"))


def line(text):
    return Line(text, "gow" if text[0] in "-=" else "idc")


def pairs(table):
    return [tuple(map(str.strip, block.strip().splitlines())) for block in table.strip().split("\n\n")]


# Each line, and the same said so that it can't be mistaken.
SAME = """
=1: Take 1 less damage from attacks, but 1 more Spell damage.
=1: Take 1 less damage from attacks. Take 1 more Spell damage.

Takes 1 less damage from spells, but 1 more damage in combat.
Takes 1 less damage from spells. Takes 1 more damage in combat.

=2: Your Beasts take 1 less damage from attacks, but 1 more from spells.
=2: Your Beasts take 1 less damage from attacks. Your Beasts take 1 more damage from spells.

=2: Your Beasts take no damage from attacks, but take 1 more from spells.
=2: Your Beasts take no damage from attacks. Your Beasts take 1 more damage from spells.

=2: Your Beasts take 1 less damage, but deal 1 less to Giants.
=2: Your Beasts take 1 less damage. Your Beasts deal 1 less damage to Giants.

=2: Your Beasts get +2 Attack, but -1 Armor.
=2: Your Beasts get +2 Attack. Your Beasts get -1 Armor.

Takes 1 less damage from Demons but 2 more from spells.
Takes 1 less damage from Demons. Takes 2 more damage from spells.

-2: Stun all Troops except your Elves and Orcs.
-2: Stun all Troops except allied Elves and allied Orcs.

-2: Discard all cards except Elves and Orcs in your hand.
-2: Discard all cards in your hand except Elves and Orcs.

If this minion is unblocked, gain 2 magic.
When this minion is unblocked, gain 2 magic.

If this minion isn't blocked, your opponent loses 1 magic.
When this minion is unblocked, your opponent loses 1 magic.

Gain 1 magic if this minion is attacking or blocking.
When this minion attacks or blocks, gain 1 magic.

If this minion is blocking a Demon, draw a card.
When this minion blocks a Demon, draw a card.

If this minion is unblocked, it gets +2/+0.
While this minion is unblocked, it gets +2/+0.

Can't be blocked by Demons unless they have a silver weapon.
Can't be blocked by Demons without a silver weapon.

Can't be blocked by minions if they are Demons.
Can't be blocked by minions that are Demons.

Can't block Demons unless they are damaged.
Can't block undamaged Demons.

Immune to Demons unless they have a silver weapon.
Immune to Demons without a silver weapon.

=2: Can't be attacked by Giants unless they have Barrier.
=2: Can't be attacked by Giants without Barrier.

Spell 2: Your opponent draws a card or their god takes 2 damage.
Spell 2: Your opponent draws a card or takes 2 damage.

-3: Deal 2 damage to all enemies, twice if there is a Storm.
-3: If there is a Storm, [Deal 2 damage to all enemies twice]. Otherwise, deal 2 damage to all enemies.

-3: Gain 2 Gold, double if there is a Storm.
-3: Gain 2 Gold, twice as much if there is a Storm.

-3: Gain 2 Gold, and 1 Soul for each Elf.
-3: Gain 2 Gold. Gain 1 Soul for each Elf.

Immune to iron, and to fire on your turn.
Immune to iron. Immune to fire on your turn.

Skill: Take 2 damage or discard a card.
Skill: Choose one: take 2 damage; [Discard a card. If you can't, take 2 damage].

-3: Draw a card, twice if you control an Elf.
-3: If you control an Elf, [Draw a card twice]. Otherwise, draw a card.

-3: Deal 2 damage to an enemy, as True damage if it is Burning.
-3: Choose an enemy. If it is Burning, deal 2 True damage to it. Otherwise, deal 2 damage to it.

Skill: Give a minion +1/+0, permanently if it's a Demon.
Skill: Choose a minion. If it's a Demon, give it +1/+0 permanently. Otherwise, give it +1/+0 this turn.

Immune to iron, and to fire while blocking.
Immune to iron. While blocking, this minion is immune to fire.

=2 PASSIVE: This Troop has +1 Attack, and +2 Armor while in the Front-Line.
=2 PASSIVE: This Troop has +1 Attack. While this Troop is in the Front-Line, it has +2 Armor.

-3: Burn an enemy, and an ally if you control an Elf.
-3: Burn an enemy. If you control an Elf, Burn an ally.

Skill: Discard a card or take 2 damage.
Skill: Choose one: [Discard a card. If you can't, take 2 damage]; take 2 damage.

Spell 2: Each player discards a card or loses 2 magic.
Spell 2: Discard a card or lose 2 magic. Your opponent discards a card or loses 2 magic.

-2: If this Troop didn't attack or cast a Spell last turn, pool a Gem.
-2: If this Troop didn't attack last turn and this Troop didn't cast a Spell last turn, pool a Gem.

=2 ADVANCED: This Troop's attacks Burn and Stun Giants.
=2 ADVANCED: When this Troop attacks an enemy Giant, Burn the defender and Stun the defender.

-2: If I am the only ally in the Front-Line, draw a card.
-2: If I am in the Front-Line and there are no other allies in the Front-Line, draw a card.

While you control another Vampire, both get +1/+0.
While you control another Vampire, this minion and all your other Vampires get +1/+0.

=2 ADVANCED: This Troop's attacks Poison Troops with no Armor.
=2 ADVANCED: When this Troop attacks an enemy Troop with no Armor, Poison the defender.

=2 ADVANCED: This Troop's attacks inflict Burn on Giants.
=2 ADVANCED: When this Troop attacks an enemy Giant, Burn the defender.

-2: Burn all enemy Troops. Gain 2 Souls for each Troop that was already Burning.
-2: Burn all enemy Troops. Gain 2 Souls for each enemy Troop that was already Burning.

-2: Burn all enemy Troops. If any Troop was already Burning, gain 1 Gold.
-2: Burn all enemy Troops. If any of them were already Burning and a Troop, gain 1 Gold.

Takes 1 less damage from non-silver weapons and from spells.
Takes 1 less damage from non-silver weapons. Takes 1 less damage from spells.

Takes double damage from fire spells or iron weapons.
Takes double damage from fire spells. Takes double damage from iron weapons.

-2: Summon 2 Troops. They gain Enrage and are recycled at the end of the turn.
-2: Summon 2 Troops. They gain Enrage. At the end of the turn, recycle them.

-2: Reveal the top 3 cards of your deck. Summon a Giant.
-2: Reveal the top 3 cards of your deck. Summon a Giant from among them.

-2: Reveal the top 3 Gems of your Gem Deck. Attach a Red Gem to an ally.
-2: Reveal the top 3 Gems of your Gem Deck. Attach a Red Gem from among them to an ally.

-2: Reveal your hand. If you control no Troops, draw a card.
-2: Reveal your hand. If there are no allied Troops, draw a card.

-2: Deal 2 damage to all enemies, or 4 to Dragons.
-2: For each enemy, deal 2 damage to it, or 4 if it is a Dragon.

-2: Deal 2 damage to an enemy, or 4 to Frozen enemies.
-2: Deal 2 damage to an enemy, or 4 if it is Frozen.

-2: If this Troop attacked or was attacked last turn, draw a card.
-2: If this Troop attacked last turn or was attacked last turn, draw a card.

-2: If an ally was Stunned or destroyed this turn, draw a card.
-2: If an ally was Stunned this turn or was destroyed this turn, draw a card.

-2: If you have a Giant or a Dragon in your hand, gain 1 Gold.
-2: If you have a Giant or Dragon in your hand, gain 1 Gold.

-2: If you have a Giant and a Dragon in your hand, gain 1 Gold.
-2: If you have a Giant in your hand and a Dragon in your hand, gain 1 Gold.

=2: When this Troop kills or Stuns a Giant, draw a card.
=2: When this Troop kills a Giant or Stuns a Giant, draw a card.

Can't be damaged or targeted by spells.
Can't be damaged by spells. Can't be targeted by spells.

When this minion is damaged or destroyed by a spell, draw a card.
When this minion is damaged by a spell or is destroyed by a spell, draw a card.

When this minion damages or kills a Giant, draw a card.
When this minion damages a Giant or kills a Giant, draw a card.

=2: When an ally is Stunned or destroyed, draw a card.
=2: When an ally is Stunned or is destroyed, draw a card.

=2: Enemies can't attack or cast Spells during a Storm.
=2: While there is a Storm, enemies can't attack or cast Spells.

-2: Distribute 4 Armor among allies with no Armor.
-2: Choose all allies with no Armor. Distribute 4 Armor among them.

If your god would take damage, reduce it to 1.
If your god would take damage, reduce that damage to 1.

=2: This Troop can't damage Giants.
=2: All Giants can't be damaged by this Troop.

=2: Giants take double damage from this Troop.
=2: All Giants take double damage from this Troop.

-2: Prevent all attacks this turn.
-2: Prevent all attack damage this turn.

-2: All allies' next attack deals 2 extra damage.
-2: Each ally's next attack deals 2 extra damage.

-2: Create a copy of an ally and put it on the bottom of your deck.
-2: Put a copy of an ally on the bottom of your deck.

-2: Pick-up 4 cards. Summon a Knight from among them and recycle the other cards.
-2: Pick-up 4 cards. Summon a Knight from among them and recycle the rest.

-2: Destroy an enemy Troop. Your Hero gains Armor equal to the Armor it had.
-2: Destroy an enemy Troop. Your Hero gains Armor equal to that enemy's Armor.

Spell 2: Deal 1 damage to each enemy minion without a weapon, and 2 to each one with an iron weapon.
Spell 2: Deal 1 damage to each enemy minion without a weapon, and 2 to each enemy minion with an iron weapon.

Spell 2: Heal all your minions for 2. The Werewolves also get +2/+0.
Spell 2: Heal all your minions for 2. Those that are Werewolves also get +2/+0.

-2: Stun all non-Orc and non-Mech enemies.
-2: Stun all enemies that aren't Orcs or Mechs.

-2: Stun all non-Orcs and non-Mechs.
-2: Stun all units that aren't Orcs or Mechs.

-2: Stun all enemies except Orcs with Barrier.
-2: Stun all enemies except Barriered Orcs.

Can't be blocked except by rogues or minions with long reach.
Can't be blocked except by a rogue or a minion with long reach.

-2: Stun or Web an enemy and draw a card.
-2: Stun or Web an enemy. Draw a card.

-2: Draw a card or pool a Gem, and gain 1 Gold.
-2: Draw a card or pool a Gem. Gain 1 Gold.

-2: Draw a card and gain 1 Gold, twice.
-2: Do this 2 times: draw a card and gain 1 Gold.

-2: Summon a Troop from your hand twice.
-2: Do this 2 times: summon a Troop from your hand.

-2: Deal 1 True damage to an ally. Deal 4 to the enemy Hero.
-2: Deal 1 True damage to an ally. Deal 4 damage to the enemy Hero.

-2: Pool 2 Gems. If you pooled a Red Gem, draw a card.
-2: Pool 2 Gems. If any of them are Red, draw a card.

-2: Heal an ally for up to 4. Gain that much Gold.
-2: Heal an ally for up to 4. Gain Gold equal to the amount healed.

-2: Pick up 3 Gems. Deal 1 damage to an enemy for each Red Gem picked up, then recycle them.
-2: Pick up 3 Gems. Deal 1 damage to an enemy for each Red Gem picked up, then recycle those Gems.

-2: Halve an enemy's Attack (rUp) and gain Gold equal to the Attack it had.
-2: Note an enemy's Attack (call it X). Halve its Attack (rUp) and gain X Gold.

=2 PASSIVE: When this Troop is played, give an ally 2 Attack as long as this Troop is alive.
=2 PASSIVE: When this Troop is played, give an ally 2 Attack until this Troop dies.

When this minion is played, as long as it is in play, enemy minions can't block.
When this minion is played, enemy minions can't block until this minion dies.

When this minion is killed by silver or a spell, draw a card.
When this minion is killed by silver or is killed by a spell, draw a card.

-2: If an Elf and an Orc are in play, draw a card.
-2: If an Elf is in play and an Orc is in play, draw a card.

-2: Stun all enemies except Troops in the Back-Line with Barrier.
-2: Stun all enemies except Barriered Back-Line Troops.

-2: Summon a Troop other than a Dragon from your hand.
-2: Summon a non-Dragon Troop from your hand.

-2: Stun an enemy now, and Silence it at the start of your next turn.
-2: Stun an enemy. At the start of your next turn, Silence it.

Spell 1: Gain 1 magic for each Witch and 2 for each Demon in your hand.
Spell 1: Gain 1 magic for each Witch in your hand. Gain 2 magic for each Demon in your hand.

-2: Gain 1 Gold for each Elf and each Orc in your hand.
-2: Gain 1 Gold for each Elf or Orc in your hand.

-2: Give an ally an additional attack.
-2: An ally attacks again.

=2: Each ally's first attack each turn deals 2 extra damage.
=2: The first time each ally would deal attack damage each turn, that amount is increased by 2.

-2: Give 2 Armor to allies in the Front-Line and 1 to those in the Back-Line.
-2: Give 2 Armor to allies in the Front-Line. Give 1 Armor to allies in the Back-Line.

Spell 1: Search your deck for a card other than a magic item and put it into your hand.
Spell 1: Search your deck for a card that isn't a magic item and put it into your hand.

-2: The next time each enemy attacks, gain 1 Gold.
-2: For each enemy, [The next time it attacks, gain 1 Gold].

Spell 1: A minion gets +2/+0 permanently. If you control a Witch, it gets +4/+0 instead.
Spell 1: A minion gets +2/+0 permanently. If you control a Witch, it gets +4/+0 permanently instead.

-2: Stun enemies in the Front-Line and Burn those in the Back-Line.
-2: Stun enemies in the Front-Line. Burn enemies in the Back-Line.

Your minions with long reach get +1/+0 and those without long reach get +0/+1.
Your minions with long reach get +1/+0. Your minions without long reach get +0/+1.

-2: Discard all cards except Weapons.
-2: Discard all cards that aren't Weapons.

=2: Your opponent can't play Troops other than Goblins.
=2: Your opponent can't play non-Goblin Troops.

-2: Each enemy's next Spell costs 1 more.
-2: For each enemy, its next Spell costs 1 more.

While you control both copies of this minion, each gets +1/+0.
While you control two or more copies of this minion, this minion gets +1/+0.
"""

# Each line, its warning, and the reading that stands.
IN_DOUBT = """
-3: Gain 2 Attack, and 2 Armor until your next turn.
partial-duration
-3: Until your next turn, gain 2 Attack and 2 Armor.

Spell 2: Sacrifice a minion to heal your god for its health.
ambiguous
Spell 2: Sacrifice a minion to heal your god for the sacrificed minion's health.

-2: Draw 3 cards. Gain 1 Gold for each Troop.
ambiguous
-2: Draw 3 cards. Gain 1 Gold for each Troop in play.

Spell 2: Discard 3 cards. Gain 1 magic for each minion.
ambiguous
Spell 2: Discard 3 cards. Gain 1 magic for each minion in play.

-2: Destroy all enemy Troops. Gain 1 Gold for each Giant.
ambiguous
-2: Destroy all enemy Troops. Gain 1 Gold for each Giant in play.

-2: Reveal your hand. If you have no Troops, draw a card.
ambiguous
-2: Reveal your hand. If the number of them that is a Troop is none, draw a card.

-2: Reveal the top 3 cards of your deck. Gain 1 Gold. Summon a Giant.
ambiguous
-2: Reveal the top 3 cards of your deck. Gain 1 Gold. Summon a Giant from your hand.

-2: Stun an enemy and an ally at random.
ambiguous
-2: Stun a random enemy and a random ally.

-2: Deal 2 damage to an enemy and 1 to an ally at random.
ambiguous
-2: Deal 2 damage to an enemy. Deal 1 damage to a random ally.

Deals 1 more and takes 1 less damage from Giants.
ambiguous
Deals 1 more damage to Giants. Takes 1 less damage from Giants.

Deals 1 more and takes 1 less damage in combat.
ambiguous
Deals 1 more damage in combat. Takes 1 less damage in combat.

Spell 2: Your minions' next attack deals 2 extra damage.
ambiguous
Spell 2: Your minions' next attacks deal 2 extra damage.

-2: Deal 2 damage to all enemies or 4 to Dragons.
ambiguous
-2: Choose one: deal 2 damage to all enemies; deal 4 damage to all enemy Dragons.

When this minion kills a minion with a silver weapon, draw a card.
ambiguous
When this minion kills a minion that has a silver weapon, draw a card.

=2: When this Troop kills an enemy with Poison, draw a card.
ambiguous
=2: When this Troop kills a Poisoned enemy, draw a card.

-2: Reveal the top card of your Deck. Deal damage to an enemy equal to its Attack.
ambiguous
-2: Reveal the top card of your Deck. Deal damage to an enemy equal to that enemy's Attack.

-2: Draw a card or gain 2 Gold and Stun an enemy.
ambiguous
-2: Choose one: • Draw a card. • Gain 2 Gold and Stun an enemy.

-2: Stun each enemy Troop behind a Troop with Barrier.
ambiguous
-2: Stun each enemy Troop behind a Barriered Troop.

-2: Deal 2 damage to an enemy and Burn it twice.
ambiguous
-2: Deal 2 damage to an enemy. Burn it twice.

Damage to your god is dealt to this minion instead while it has 3 or more health.
ambiguous
Damage to your god is dealt to this minion instead while this minion has 3 or more health.

-2: Give an ally 2 Attack and gain 2 Armor this turn.
partial-duration
-2: Give an ally 2 Attack. Gain 2 Armor this turn.

Minions that block Witches with long reach take 1 damage.
ambiguous
When a minion blocks a Witch with long reach, deal 1 damage to the blocker.

-2: Stun an enemy with less Attack than an ally with Barrier.
ambiguous
-2: Stun an enemy with less Attack than a Barriered ally.

-2: Stun all enemies except Dragons in the Front-Line.
ambiguous
-2: Stun all enemies except Front-Line Dragons.

-2: Draw a card and gain 1 Gold at the end of your turn.
ambiguous
-2: At the end of your turn, draw a card and gain 1 Gold.

-2: Gain 3 Attack, then lose 3 Life at the end of your turn.
ambiguous
-2: Gain 3 Attack. At the end of your turn, lose 3 Life.
"""

SURPRISES = """
=1: Take 1 less damage from attacks, but take 1 more if there is a Storm.
ambiguous
=1: Take 1 less damage from attacks. Take 1 more damage from attacks if there is a Storm.

=1: Take 1 less damage from attacks, but 1 more if there is a Storm.
ambiguous
=1: Take 1 less damage from attacks. Take 1 more damage from attacks if there is a Storm.

Take 1 less damage from attacks, but 1 more if there is a Witch.
ambiguous
Take 1 less damage from attacks. Take 1 more damage from attacks if there is a Witch.

Deals 1 more damage to Giants, but 2 more if there is a Witch.
ambiguous
Deals 1 more damage to Giants. Deals 2 more damage to Giants if there is a Witch.

=2: Your Beasts get +2 Attack, but +3 if there is a Storm.
ambiguous
=2: Your Beasts get +2 Attack. Your Beasts get +3 Attack if there is a Storm.

-3: Deal 2 damage to an enemy, twice if it dies.
ambiguous
-3: Choose an enemy. If it is dead, [Deal 2 damage to it twice]. Otherwise, deal 2 damage to it.

Immune to iron, and to fire when blocking.
ambiguous
When this minion blocks, it is immune to iron and fire.

-3: Deal 2 damage to an enemy, as True damage during a Storm.
ambiguous
-3: During a Storm, deal 2 True damage to an enemy.

-2: All enemy Troops lose 1 Attack, and Beasts lose 2.
ambiguous
-2: All enemy Troops lose 1 Attack. Enemy Beasts also lose 2 Attack.

If this minion would die, it survives with 1 health and loses its skills.
ambiguous
If this minion would die, it survives with 1 health. It loses its skills permanently.

When this minion dies, an ally gains long reach.
ambiguous
When this minion dies, an ally gains long reach permanently.

Takes 1 less damage from iron weapons and spells.
ambiguous
Takes 1 less damage from iron weapon or spell damage.

-2: Give an enemy Troop 3 Armor, then steal it.
ambiguous
-2: Give an enemy Troop 3 Armor, then steal that unit.

-2: Give an enemy Troop Barrier, then steal it.
ambiguous
-2: Give an enemy Troop Barrier, then steal that unit.

Can't attack or block Giants.
ambiguous
Can't attack. Can't block Giants.

Can't be blocked or targeted by spells.
ambiguous
Can't be blocked. Can't be targeted by spells.

=2: When this Troop is Stunned or damaged by a Spell, draw a card.
ambiguous
=2: When this Troop is damaged by a Spell or is Stunned, draw a card.

Gets +1 attack and has trample during your turn.
ambiguous
Gets +1 attack. Has trample during your turn.

-2: Give an ally 2 Attack and another ally 2 Armor this turn.
partial-duration
-2: Give an ally 2 Attack. Give another ally 2 Armor this turn.

-2: Stun an enemy and Web another enemy until your next turn.
partial-duration
-2: Stun an enemy. Web another enemy until your next turn.

-2: Reveal the top 3 cards of your Deck. Gain 1 Gold for each Troop.
ambiguous
-2: Reveal the top 3 cards of your Deck. Gain 1 Gold for each Troop among them.

-2: Stun an enemy Troop. If it has Armor, steal it.
ambiguous
-2: Stun an enemy Troop. If it has Armor, steal that unit.

=2: When an enemy gains Barrier, steal it.
ambiguous
=2: When an enemy gains Barrier, steal that unit.

When an enemy minion equips a magic item, destroy it.
ambiguous
When an enemy minion equips a magic item, destroy that minion.

=1 PASSIVE: When this Troop is played, give an ally 2 Attack as long as you control an Orc.
ambiguous
=1 PASSIVE: When this Troop is played, give an ally 2 Attack if you control an Orc.

Spell 1: Your god gains 3 health.
fleeting-health
Spell 1: Your god gains 3 health this turn.

=2 ADVANCED: Spend 1 Gold to gain 1 Armor.
compulsory-cost
=2 ADVANCED PASSIVE: Spend 1 Gold to gain 1 Armor.

=1 PASSIVE: Stun enemies that attack this Troop.
once-per-turn
=1 PASSIVE: When an enemy attacks this Troop, Stun the attacker.

Spell 1: A minion gets an additional attack this turn.
ambiguous
Spell 1: A minion gets +1 attack this turn.

-2: Gain 1 Gold at the end of your turn and draw a card.
ambiguous
-2: At the end of your turn, gain 1 Gold and draw a card.

-2: Deal 3 damage to an enemy and 2 to an ally. If there is a Storm, deal 5 damage instead.
ambiguous
-2: Deal 3 damage to an enemy. Deal 2 damage to an ally. If there is a Storm, deal 5 damage instead.

Can't block a minion if it is a Giant.
ambiguous
Can't block a minion if this minion is a Giant.

-2: Draw a card. Choose all enemies.
does-nothing
-2: Draw a card.

-2: Stun an enemy. Cast.
does-nothing
-2: Stun an enemy.

-2: Stun an enemy. Choose it.
does-nothing
-2: Stun an enemy.

=2: When this Troop is attacked twice each turn, gain 1 Armor.
ambiguous
=2: When this Troop is attacked, gain 1 Armor. Twice each turn.

Can block two attackers if they are Giants.
ambiguous
Can block two attackers if this minion is a Giant.
"""


@pytest.mark.parametrize(("tricky", "plain"), pairs(SAME))
def test_a_line_means_what_its_plain_wording_does(tricky, plain):
    assert line(tricky).effect() == line(plain).effect()
    assert line(tricky).read().problems == ()


@pytest.mark.parametrize(("text", "code", "plain"), pairs(IN_DOUBT) + pairs(SURPRISES))
def test_a_doubtful_line_keeps_a_reading_and_is_warned_of(text, code, plain):
    assert [(problem.code, problem.severity) for problem in line(text).read().problems] == [(code, "warning")]
    assert line(text).effect() == line(plain).effect()
    assert line(plain).read().problems == ()


@pytest.mark.parametrize(
    "text", [text for text, *_ in pairs(IN_DOUBT)] + ["-2: Web an enemy and Cleanse an ally. Enrage it."]
)
def test_a_wording_is_offered_for_each_rival(text):
    (problem,) = line(text).read().problems
    offered = [line(wording).read() for wording in re.findall(r'"([^"]+\.)"', problem.help)]
    assert len({reading.effect for reading in offered if reading.effect and not reading.problems}) == 2


def test_what_an_item_gives_to_a_unit_that_unit_has_while_it_carries_it():
    item = Line("Gives +1/+1 to a Giant.", "idc", "magic item")
    assert item.effect() == item.reworded("Equip to a Giant. It gets +1/+1.").effect()
    assert [problem.code for problem in item.read().problems] == ["ambiguous"]


def test_a_place_after_several_exceptions_is_of_each_and_is_warned_of():
    tricky = line("Spell 2: Destroy all damaged minions except Demons and Giants you control.")
    plain = line("Spell 2: Destroy all damaged minions except allied Demons and allied Giants.")
    assert tricky.effect() == plain.effect()
    assert [(problem.code, problem.severity) for problem in tricky.read().problems] == [
        ("ambiguous", "warning")
    ]


def test_damage_that_a_minion_comes_with_is_said_back_as_damage():
    said = line("Enemy minions come into play with 1 damage on them.").said()
    assert said == "An enemy minion comes into play with 1 damage on it."


def test_neither_is_never_this_card():
    assert line("Can block two attackers as long as neither is a Giant.").read().effect is None


@pytest.mark.parametrize("text", ["Takes 1 less Gold.", "Deals 2 extra magic to gods."])
def test_a_noun_is_never_taken_for_damage(text):
    assert line(text).read().effect is None


@pytest.mark.parametrize(
    ("text", "side"),
    [
        ("Play on any minion.", "both"),
        ("Can be equipped to enemy minions.", "both"),
        ("Play on a minion.", "you"),
    ],
)
def test_an_item_goes_on_the_side_that_it_names(text, side):
    item = Line(text, "idc", "magic item")
    assert [rule.who.side for rule in item.effect().rules] == [side]
    assert item.reworded(item.said()).effect() == item.effect()


@pytest.mark.parametrize(
    "text",
    [
        "If this minion would take damage, set it to 0.",
        "When this minion blocks or is blocked, the other minion takes 1 damage. Draw a card.",
        "Spell 2: You may cast a spell for free. If you do, draw a card.",
        "-2: Stun 2 enemies. Gain 2 Armor and 1 Soul each.",
        "Spell 2: Give a minion +2/+0 and another -2/-0.",
        "-2: Choose 2 allies. Gain 2 Armor each.",
        "=2: When an ally attacks an enemy, if the defender's Attack is higher, draw a card.",
        "-2: Create a copy of an ally. Gain 1 Gold. Put it on the bottom of your deck.",
    ],
)
def test_a_line_is_refused_where_a_plainer_wording_would_change_it(text):
    assert line(text).read().effect is None


@pytest.mark.parametrize("state", ["is unblocked", "is attacking or blocking", "is blocking a Demon"])
def test_magic_that_hangs_on_a_fight_is_warned_of(state):
    text = f"While this minion {state}, your opponent loses 1 magic."
    reading = line(text).read()
    assert [problem.code for problem in reading.problems] == ["does-nothing"]


@pytest.mark.parametrize("state", ["isn't attacking", "is not blocking"])
def test_magic_that_hangs_on_staying_out_of_a_fight_is_warned_of(state):
    reading = line(f"If this minion {state}, gain 1 magic.").read()
    assert [(problem.code, problem.severity) for problem in reading.problems] == [("ambiguous", "warning")]


@pytest.mark.parametrize("by", ["", " by spells"])
def test_to_be_removed_from_the_game_is_to_be_banished(by):
    removed = Line(f"Can't be removed from the game{by}.", "duel")
    assert removed.effect() == Line(f"Can't be banished{by}.", "duel").effect()
