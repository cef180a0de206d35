"""Each fault gets one problem, at its words. In these lines, «…» marks the words."""

import pytest

from cardwright.language import Bearer
from tests.support.language import Line, gow, language


def the_problem(marked, game="gow", kind=""):
    text = marked.replace("«", "").replace("»", "")
    reading = Line(text, game, kind).read()
    (problem,) = reading.problems
    assert f"{text[: problem.start]}«{text[problem.start : problem.end]}»{text[problem.end :]}" == marked
    assert (reading.effect is None) == (problem.severity == "error")
    assert problem.help
    return problem


@pytest.mark.parametrize(
    ("code", "marked", "fix"),
    [
        ("bad-prefix", "«Draw» a card.", None),
        ("bad-prefix", "«5-1:» +1 Attack.", None),
        ("bad-prefix", "«Skill 2:» Draw a card.", None),
        ("bad-prefix", "«Spell 2:» Draw a card.", None),
        ("bad-prefix", "«=2 ACTIVE PASSIVE:» Draw a card.", None),
        ("bad-prefix", "«=2 ADVANCED ADVANCED:» Draw a card.", None),
        ("bad-prefix", "«= PASSIVE:» Draw a card.", None),
        ("bad-prefix", "«-2 ACTIVE:» Draw a card.", None),
        ("bad-prefix", "«#NAME?»", None),
        ("bad-prefix", "«-2» Draw a card.", "-2:"),
        ("bad-prefix", "«=2 ACTIVE» Draw a card.", "=2 ACTIVE:"),
        ("bad-prefix", "«-2» Attack for all enemies.", None),
        ("unknown-word", "-2: «Silenec» an enemy.", "Silence"),
        ("unknown-word", "-2: Deal 2 «damge» to an enemy.", "damage"),
        ("unknown-word", "-2:  Stun\u00a0an «ENEMEY».", "ENEMY"),
        ("unknown-word", "-2: «Hypnotize» an enemy.", None),
        ("unknown-word", "-2: Summon a «Brass Hound».", None),
        ("unclear-pronoun", "-2: Web an enemy and Cleanse an ally. Enrage «it».", None),
        ("unclear-pronoun", "-2: Stun «it».", None),
        ("wrong-verb", "-2: «Draw» a Gem.", "Pool"),
        ("wrong-verb", "-2: Gain 1 Gold and «pool» a card.", "draw"),
        ("wrong-verb", "-2: Your opponent «draws» 2 Gems.", "pools"),
        ("too-large", "-2: Gain «1000001» Gold.", None),
        ("too-large", "«-1000001:» Gain 1 Gold.", None),
        ("unreadable-text", "-2: Gain «1.5» Gold.", None),
    ],
)
def test_gow_errors(code, marked, fix):
    problem = the_problem(marked)
    assert (problem.code, problem.severity, problem.fix) == (code, "error", fix)


@pytest.mark.parametrize(
    ("code", "kind", "marked"),
    [
        ("bad-prefix", "god", "«Skill 2:» Draw a card."),
        ("bad-prefix", "god", "«Spell 2» Draw a card."),
        ("bad-prefix", "god", "«Spell:» Draw a card."),
        ("bad-prefix", "god", "«-2:» Draw a card."),
        ("bad-prefix", "visitation", "«Spell 1:» Draw a card."),
        ("unknown-word", "god", "Spell 1: Gain 2 «Armor»."),
        ("unknown-word", "god", "Spell 1: Destroy a «Hero»."),
    ],
)
def test_idc_errors(code, kind, marked):
    assert the_problem(marked, "idc", kind).code == code


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("bad-prefix", "=2 ACTIVE: When this Troop attacks, draw a card."),
        ("bad-prefix", "-2: When this Troop dies, draw a card."),
        ("unclear-target", "-2: Deal 3 damage."),
        ("unclear-target", "-2: Cleanse an ally and deal 3 damage."),
        ("unclear-target", "-2: Stun an enemy and Web another enemy. Deal 3 damage."),
        ("wrong-verb", "-2: Put the top Gem of your Gem Deck into your hand."),
        ("unreadable-text", "-2:"),
        ("unreadable-text", "-2: Deal 3 damage to"),
        ("unreadable-text", "-2: Enemy an Stun."),
        ("unreadable-text", "-2: Choose an enemy."),
        ("unreadable-text", "-2: Stun a card in your hand."),
        ("unreadable-text", "-2: Draw a card (and pool a Gem."),
    ],
)
def test_text_that_says_too_little_or_the_impossible(code, text):
    reading = Line(text).read()
    assert (reading.effect, [problem.code for problem in reading.problems]) == (None, [code])
    assert code != "unreadable-text" or "manual: true" in reading.problems[0].help


@pytest.mark.parametrize(
    "text",
    [
        "-2: Stun all enemies but one.",
        "-2: Remove all Armor from all enemies and deal that much damage to them.",
        "-2: Deal 3 damage to an enemy. Then if it has 2 or less Life, deal 3 extra damage.",
        "=1: When an ally dies in the Front-Line, gain 1 Soul.",
        "-2: Gain 1 Gold and 1 Soul. If you have 3, draw a card.",
        "=1: When your opponent gains Gold, gain 1 more.",
        "=1: Has +1 Attack and gains 1 Armor when attacked.",
        "-2: Destroy all other Troops in this Column.",
        "-2: Destroy the Troop in front of an enemy.",
        "-2: Sacrifice an ally to deal damage to an enemy equal to its Attack.",
        "-2: If both players cast a Spell this turn, draw a card.",
        "-2: If this Troop has more Attack than any enemy, draw a card.",
        "-2: Stun a player's Troops.",
        "-2: Stun the survivors.",
        "-2: Stun an enemy. Gain 1 Gold for each of them.",
        "=1: Gain double Armor.",
        "=1: Gain twice as much Gold.",
        "-2: Steal half as much Armor (rUp) from an enemy.",
        "-2: Swap your Hero with an allied Troop.",
        "-2: Summon a Troop from the top of your Deck.",
        "-2: Deal 6 damage among all enemies.",
        "-2: Move 2 Gems between two allies.",
        "-2: Attach 3 Gems among your Troops.",
        "-2: Cleanse an ally and restore 3 Life.",
        "-2: Heal an ally for 3 and remove Poison.",
        "-2: Summon a Goblin from your hand and attach a Gem.",
        "-2: Look at your opponent's hand and recycle a card.",
        "-2: This turn, damage dealt to your Hero is dealt to this Troop instead, reduced by 2.",
        "=1: Other allied Goblins gain 1 Attack when played.",
        "=1: Burn enemies when summoned.",
        "=1: Allies gain 1 Armor on attack.",
        "-2: Gain 2 Armor and 1 Attack. If there is a Storm, gain 4 instead.",
        "-2: Don't draw a card.",
        "-2: Deal 2 damage to two Columns.",
        "-2: Deal 3 damage to your enemy Hero.",
        "-2: Randomly swap places with another allied Troop.",
        "-2: Flip a coin. Heads: Stun an enemy. Draw a card. Tails: Take 2 damage.",
        "=1: Spells cost 1 more.",
        "-2: Draw a card from your opponent's Deck.",
        "-2: An enemy loses 2 Gold.",
        "-2: Web an enemy and give an ally 2 Armor. Poison that enemy Deck.",
        "-2: Each player loses half their Gold (rUp).",
        "-2: If an enemy isn't Frozen, gain 1 Gold.",
        "-2: Deal 2 damage to an enemy for each allied Mech. If there is a Storm, deal 3 instead.",
        "=1: When a player draws a card, they gain 1 Gold.",
        "=1: When all allies die, gain 1 Soul.",
        "=1: When this Troop doesn't attack, gain 1 Soul.",
        "=1: An ally has +1 Attack.",
        "=1: This Troop isn't immune to Burn.",
        "=1: This Troop can attack the allied Hero directly.",
    ],
)
def test_text_that_is_near_a_construction_is_not_taken_for_it(text):
    assert Line(text).read().effect is None


@pytest.mark.parametrize(
    "text",
    [
        "Skill: Sacrifice this minion. Your god heals for its remaining health.",
        "When this minion dies, deal damage to target minion equal to its attack.",
        "Spell 2: An enemy minion gets -1/-0 for as long as it stays in play.",
        "Skill: When this minion attacks, target enemy minion can't block it.",
        "Can't be blocked by a single minion.",
        "Spell 3: Each player discards their hand and draws that many cards.",
        "Spell 2: Frighten an enemy minion.",
        "Spell 2: Heal your god for 1 while this minion is in play.",
        "Spell 2: Only one minion may attack this turn.",
        "When this minion is attacked, it gets +0/+1.",
        "Spell 2: Return the top card of your discard pile to your hand.",
        "Spell 2: Your opponent chooses one: discard a card, or sacrifice a minion.",
        "Can't be hurt by weapons unless they're silver.",
        "Spell 1: The next time this minion would die, roll a die. On a 6, it survives with 1 health.",
        "Whenever you attack, the attacker gets +1/+0.",
        "Whenever a player casts a spell, your opponent gains 1 magic and that player draws a card.",
        "Whenever a player draws a card, that player discards a card. Once per turn.",
        "Damage dealt by this minion ignores immunities and can't be healed.",
        "Damage dealt by this minion can't be prevented and is increased by 1.",
    ],
)
def test_idc_text_that_is_near_a_construction_is_not_taken_for_it(text):
    assert Line(text, "idc").read().effect is None


def test_an_error_says_how_far_the_text_was_understood():
    (problem,) = Line("-2: Draw a card among your Hero.").read().problems
    assert "Draw a card" in problem.message
    assert '"your Hero"' in problem.message


def test_each_misspelling_is_reported_with_its_own_fix():
    problems = Line("-2: Silenec an enemy and gain 2 Armro.").read().problems
    assert [problem.fix for problem in problems] == ["Silence", "Armor"]


def test_a_fix_is_not_offered_unless_the_line_then_compiles():
    assert the_problem("-2: Draw 2 «Silenec».").fix is None


@pytest.mark.parametrize(
    ("kind", "rarity", "allowed"),
    [
        ("hero", None, True),
        ("troop", "mythic", True),
        ("troop", "legendary", False),
        ("weapon", "mythic", False),
    ],
)
def test_only_heroes_and_mythic_troops_have_bonuses(kind, rarity, allowed):
    reading = language("gow").read("1-2: Immune to Burn.", Bearer(kind, rarity))
    assert [problem.code for problem in reading.problems] == ([] if allowed else ["bonus-not-allowed"])


def test_the_limits_are_inclusive():
    assert gow("-2: Gain 1,000,000 Gold.") == gow("-2: Gain 1000000 Gold.")
    assert gow("-2: Draw a card.".ljust(2000)) == gow("-2: Draw a card.")
    assert [problem.code for problem in Line("-2: Draw a card.".ljust(2001)).read().problems] == ["too-large"]


@pytest.mark.parametrize(
    ("code", "marked", "sound"),
    [
        (
            "missing-rounding",
            "-2: Gain Life equal to «half» my Armor.",
            "-2: Gain Life equal to half my Armor (rDwn).",
        ),
        ("once-per-turn", "=1: «Whenever» an ally dies, draw a card.", "=1: When an ally dies, draw a card."),
        ("once-per-turn", "=1: «Each time» I attack, draw a card.", "=1: When I attack, draw a card."),
    ],
)
def test_a_warning_leaves_the_meaning_alone(code, marked, sound):
    problem = the_problem(marked)
    assert (problem.code, problem.severity) == (code, "warning")
    assert Line(sound).read().problems == ()
    assert gow(marked.replace("«", "").replace("»", "")) == gow(sound)
