"""Effects written out by hand: prefixes, defaults and pronouns."""

import pytest

from cardwright.effects import abilities as a
from cardwright.effects import expressions as x
from cardwright.effects import rules as r
from cardwright.effects import steps as s
from cardwright.effects.walk import walk
from tests.support.language import gow, idc

THIS, FIRST, SECOND = x.This(), x.Ref(0), x.Ref(1)
ENEMIES, ALLIES = x.Units("opponent"), x.Units("you")
TROOP = (x.Has("type", "troop"),)
DRAW = (s.Draw("you", x.Number(2)),)
ONCE = a.Limit(1, "turn")
PASSIVE_PHASE = (x.Event("passive phase", player="you"),)
DIES = (x.Event("death", target=THIS),)
STRONGER = (r.StatBonus(THIS, "attack", "more", x.Number(2)),)


def gain(who, stat, amount, duration=s.PERMANENT):
    return s.ChangeStat(who, stat, "gain", x.Number(amount), duration)


@pytest.mark.parametrize(
    ("text", "effect"),
    [
        ("-3: Draw 2 cards.", a.Activated(a.Spell(3), DRAW)),
        ("-0: Draw 2 cards.", a.Activated(a.Spell(0), DRAW)),
        ("=2 ACTIVE: Draw 2 cards.", a.Activated(a.Trait(2), DRAW, ONCE)),
        ("=2 ADVANCED ACTIVE: Draw 2 cards.", a.Activated(a.Trait(2, advanced=True), DRAW)),
        ("=2 PASSIVE: Draw 2 cards.", a.Triggered(a.Trait(2), PASSIVE_PHASE, DRAW, ONCE)),
        ("=2: Draw 2 cards.", a.Triggered(a.Trait(2), PASSIVE_PHASE, DRAW, ONCE)),
        ("=1 PASSIVE: When I die, draw 2 cards.", a.Triggered(a.Trait(1), DIES, DRAW, ONCE)),
        ("=1 ADVANCED: When I die, draw 2 cards.", a.Triggered(a.Trait(1, advanced=True), DIES, DRAW)),
        ("=1 PASSIVE: This Troop has +2 Attack.", a.Continuous(a.Trait(1), STRONGER)),
        (
            "=1 PASSIVE: Gain 2 Attack.",
            a.Triggered(a.Trait(1), PASSIVE_PHASE, (gain(THIS, "attack", 2),), ONCE),
        ),
        (
            "=1 PASSIVE: At the start of your turn, draw 2 cards.",
            a.Triggered(a.Trait(1), (x.Event("turn start", player="you"),), DRAW, ONCE),
        ),
        (
            "=1 ACTIVE ADVANCED TEMPORARY: Gain 2 Attack.",
            a.Activated(a.Trait(1, temporary=True, advanced=True), (gain(THIS, "attack", 2),)),
        ),
        ("3: +2 Attack.", a.Continuous(a.Bonus(((3, 3),)), STRONGER)),
        ("0: Gain 2 Attack.", a.Continuous(a.Bonus(((0, 0),)), STRONGER)),
        ("1,5: +2 Attack.", a.Continuous(a.Bonus(((1, 1), (5, 5))), STRONGER)),
        ("1-5: +2 Attack.", a.Continuous(a.Bonus(((1, 5),)), STRONGER)),
        ("5,1-2: +2 Attack.", a.Continuous(a.Bonus(((1, 2), (5, 5))), STRONGER)),
    ],
)
def test_gow_prefixes(text, effect):
    assert gow(text) == effect


@pytest.mark.parametrize(
    ("kind", "text", "effect"),
    [
        ("god", "Spell 2: Draw 2 cards.", a.Activated(a.Spell(2), DRAW)),
        ("god", "Spell 0: Draw 2 cards.", a.Activated(a.Spell(0), DRAW, ONCE)),
        ("rogue", "Skill: Draw 2 cards.", a.Activated(a.Skill(), DRAW, ONCE)),
        ("rogue", "Skill: Draw 2 cards. Once per round.", a.Activated(a.Skill(), DRAW, a.Limit(1, "round"))),
        ("rogue", "Skill: When I die, draw 2 cards.", a.Triggered(a.Skill(), DIES, DRAW, ONCE)),
        ("rogue", "When I die, draw 2 cards.", a.Triggered(None, DIES, DRAW)),
        ("rogue", "Gets +2/+0.", a.Continuous(None, STRONGER)),
        ("rogue", "Unique.", a.Unique()),
        ("rogue", "Unique. Gets +2/+0.", a.Compound((a.Unique(), a.Continuous(None, STRONGER)))),
        ("visitation", "Draw 2 cards.", a.Triggered(None, (x.Event("directions"),), DRAW)),
        (
            "magic item",
            "Equipped minion gets +2/+0.",
            a.Continuous(None, (r.StatBonus(x.Bearer(), "attack", "more", x.Number(2)),)),
        ),
    ],
)
def test_idc_prefixes(kind, text, effect):
    assert idc(text, kind) == effect


@pytest.mark.parametrize(
    ("text", "steps"),
    [
        ("Stun an enemy.", [s.Choose(0, ENEMIES), s.Inflict(FIRST, "stun")]),
        ("Stun a Troop.", [s.Choose(0, x.Units("opponent", TROOP)), s.Inflict(FIRST, "stun")]),
        ("Stun all Troops.", [s.Inflict(x.Units("both", TROOP), "stun")]),
        ("Stun each other Troop.", [s.Inflict(x.Units("both", (*TROOP, x.Fails(x.Among(THIS)))), "stun")]),
        ("Give an ally 2 Armor.", [s.Choose(0, ALLIES), gain(FIRST, "armor", 2)]),
        (
            "Give another ally 2 Armor.",
            [s.Choose(0, x.Units("you", (x.Fails(x.Among(THIS)),))), gain(FIRST, "armor", 2)],
        ),
        ("Gain 2 Life.", [gain(THIS, "life", 2)]),
        ("Heal 2 Life.", [s.Heal(THIS, "life", x.Number(2))]),
        ("Lose 2 Life.", [s.ChangeStat(THIS, "life", "lose", x.Number(2))]),
        ("Take 2 damage.", [s.Damage(THIS, x.Number(2))]),
        ("Gain 2 Gold.", [s.ChangeResource("you", "gold", "gain", x.Number(2))]),
        (
            "Stun the weakest enemy.",
            [s.Choose(0, ENEMIES, "lowest", by="strength"), s.Inflict(FIRST, "stun")],
        ),
        ("Summon a Troop.", [s.Choose(0, x.Cards("hand", "you", TROOP)), s.Summon(FIRST)]),
        (
            "Stun an enemy, then deal 4 damage.",
            [s.Choose(0, ENEMIES), s.Inflict(FIRST, "stun"), s.Damage(FIRST, x.Number(4))],
        ),
        (
            "Deal 2 damage to all enemies, boosted by all allies.",
            [s.Damage(ENEMIES, x.Sum((x.Number(2), x.Count(ALLIES))))],
        ),
        (
            "Deal 2 damage to all enemies for every 3 Souls you have.",
            [s.Damage(ENEMIES, x.Per(x.Number(2), x.Resource("soul", "you"), x.Number(3)))],
        ),
        (
            "Gain Armor equal to half my Gold.",
            [s.ChangeStat(THIS, "armor", "gain", x.Half(x.Resource("gold", "you"), "down"))],
        ),
    ],
)
def test_gow_defaults(text, steps):
    assert list(gow(f"-1: {text}").steps) == steps


def test_a_weapon_gives_its_hero_what_only_a_unit_can_have():
    assert gow("-1: Gain 2 Armor.", "weapon").steps == (gain(x.Bearer(), "armor", 2),)
    assert gow("-1: Gain Barrier.", "weapon").steps == (s.Inflict(x.Bearer(), "barrier"),)
    assert gow("-1: Gain 2 BP.", "weapon").steps == (gain(THIS, "breaking point", 2),)


def test_idc_buffs_end_with_the_turn_and_harm_may_hit_either_side():
    assert idc("Spell 1: Gain 2 attack.").steps == (gain(THIS, "attack", 2, s.THIS_TURN),)
    assert idc("Spell 1: Gain 2 attack permanently.").steps == (gain(THIS, "attack", 2),)
    assert idc("Spell 1: Destroy a minion.").steps[0].among == x.Units("both", (x.Has("type", "minion"),))


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("-1: Stun an enemy and Web it.", FIRST),
        ("-1: Stun an enemy and Web them.", FIRST),
        ("-1: Stun an enemy. Draw a card and gain 2 Armor. Web that enemy.", FIRST),
        ("-1: Stun an enemy. Cleanse this Troop. Web it.", FIRST),
        ("-1: Cleanse this Troop and Stun an enemy, then Web it.", FIRST),
        ("-1: Stun an enemy. Cleanse an ally. Web it.", SECOND),
        ("-1: Stun an enemy. Cleanse an ally and Web it.", SECOND),
        ("-1: Stun an enemy and Cleanse an ally. Web that enemy.", FIRST),
        ("-1: Stun an enemy and Cleanse an ally. Web that ally.", SECOND),
        ("-1: Cleanse this Troop. Web it.", THIS),
        ("=1: When an enemy dies, Cleanse an ally and Web that ally.", FIRST),
        ("=1: When an enemy attacks this Troop, Web it.", x.Participant("actor")),
        ("=1: When this Troop attacks an enemy, Web it.", x.Participant("target")),
        ("=1: When this Troop is attacked, Web the attacker.", x.Participant("actor")),
    ],
)
def test_pronouns(text, meant):
    (webbed,) = (node.to for node in walk(gow(text)) if isinstance(node, s.Inflict) and node.status == "web")
    assert webbed == meant


def test_an_amendment_is_one_hit_whose_condition_is_read_after_the_choice():
    assert gow("-1: Deal 2 damage to an enemy. If it is Frozen, deal 5 instead.").steps == (
        s.Choose(0, ENEMIES),
        s.If(
            x.Matches(FIRST, (x.Has("status", "freeze"),)),
            (s.Damage(FIRST, x.Number(5)),),
            (s.Damage(FIRST, x.Number(2)),),
        ),
    )


def test_more_of_the_same_changes_the_event_and_is_not_a_trigger():
    assert gow("=1 ADVANCED: When you gain Gold, gain 2 more.") == a.Replacement(
        a.Trait(1, advanced=True),
        r.Modify(x.Event("gain resource", player="you", detail="gold"), "add", x.Number(2)),
    )
