"""Probes of standing rules, and of each of their fields."""

from dataclasses import replace
from typing import get_args

from cardwright.effects import abilities as a
from cardwright.effects import expressions as x
from cardwright.effects import rules as r
from cardwright.effects import steps as s
from tests.support.samples.kit import (
    ALL,
    ALWAYS,
    DECK,
    HAND,
    HIT,
    IT,
    MARK,
    NEVER,
    N,
    each_turn,
    holds,
    often,
    one_of,
    show,
    size,
)


def add_rules(kit):
    rule, troops, allies, gow, life = kit.rule, kit.troops, kit.allies, kit.gow, kit.life
    strong = x.Units("both", (x.Measures("attack", ">", kit.middling),))
    two, is_strong = N(2), strong.where

    def watching(*where):
        return often(show(size(ALL, *where)))

    def iron(**more):
        return each_turn(s.Damage(troops, N(1), materials=("iron",), **more))

    rule(
        r.StatBonus(troops, "attack", "more", N(1)),
        who=strong,
        stat=life,
        direction=...,
        amount=two,
        base=...,
    )
    rule(r.StatBonus(HAND, "cost", "less", two), minimum=two)
    tag = "witch" if kit.game == "idc" else "beast"
    rule(r.Kinship(troops, (tag,)), watching(x.Has("tag", tag)), who=strong, tags=("other",))
    rule(r.Kinship(troops, ("other",)), watching(x.Has("tag", tag)), also=...)

    marking = (each_turn(MARK),)
    rule(r.Bestow(troops, "mark", marking), who=strong, abilities=marking * 2)
    rule(r.Grant(troops, marking), who=strong, abilities=marking * 2)
    rule(r.Bestow(troops, "mark", ()), watching(x.Has("keyword", "mark")), keyword="other")

    kinds = ["status", "material"] if gow else ["material", "weapons", "skills", "visitations"]
    kinds = ["status"] if kit.duel else kinds
    burn = [each_turn(s.Inflict(troops, kit.status))] * (gow or kit.duel)
    rule(r.Immunity(troops, "spells", kit.status), *burn, who=strong, against=kinds, source=strong)
    rule(r.Immunity(troops, "material", "iron"), iron(), value="wood")
    rule(r.Immunity(troops, "weapons"), holds(r.Armament(ALL, ("iron",))), exceptions=("iron",))

    rule(r.Restriction(ALL, "attack"), who=strong, deed="cast")
    rule(r.Restriction(ALL, "be targeted"), other=strong)
    buff = each_turn(s.ChangeStat(troops, "attack", "gain", N(1)))
    rule(r.Restriction(ALL, "gain stat", detail="attack"), buff, detail=life)
    rule(r.Restriction(troops, "die"), iron(), exceptions=("iron",))

    summon = each_turn(one_of(replace(DECK, where=(kit.is_troop,))), s.Summon(IT))
    deeds = ["draw", "summon", *["pool"] * gow]
    ban = r.PlayerRestriction("you", "play")
    rule(
        ban,
        summon,
        put=lambda rule: replace(holds(rule), condition=x.TurnOf("you")),
        player="opponent",
        deed=deeds,
    )
    rule(ban, where=is_strong)
    rule(
        r.Permission(ALL, "attack hero" if gow else "attack at once"),
        who=strong,
        keyword="trample" if kit.game == "idc" else "taunt",
    )
    rule(r.Armament(troops, ("iron",)), watching(x.Has("material", "iron")), who=strong, materials=("wood",))
    rule(r.Armament(troops, ("other",)), watching(x.Has("material", "iron")), also=...)

    cheaper = r.CostChange(ALL, "spell", "less", two)
    rule(cheaper, who=strong, of=..., direction=..., amount=N(1), minimum=two, kind="damage")
    allowance = r.Allowance("you", kit.fuel, "more", N(1))
    storm = [replace(each_turn(s.StartStorm("red")), limit=a.Limit(1, "match"))] * gow
    rule(allowance, *storm, of=["pond", "storm"] if gow else ["kept magic"], direction=..., amount=N(0))
    rule(allowance, holder=kit.fighter, player="opponent")
    rule(r.FreePlay("you"), player="opponent", where=is_strong)
    rule(r.AttackLimit("you", N(1)), holder=kit.fighter, player="opponent", most=two)
    rule(r.PlayTerms(NEVER), holder=kit.fighter, condition=ALWAYS)
    rule(r.PlayTerms(), holder=kit.fighter, price=(s.Damage(x.Units("you"), N(1)),))
    rule(r.EquipTo(x.Subset(allies, is_strong)), holder=kit.gear, who=allies)

    heal = x.Event("heal")
    changes = [change for change in get_args(r.Change) if change not in (r.MARKS[1:] if gow else ["true"])]
    rule(r.Modify(HIT, "add", two), event=heal, change=changes, amount=N(1), condition=NEVER)
    rule(r.Modify(HIT, "halve"), rounding=...)
    rule(r.Modify(HIT, "prevent"), iron(ignores_immunity=True), immunity=...)
    rule(r.Modify(HIT, "absorb", two), renews=...)
    rule(r.Modify(HIT, "absorb", two, renews=True), per=...)
    rule(r.Instead(HIT, (MARK,)), event=x.Event("death"), steps=(), condition=NEVER)

    def later(rule):
        return each_turn(s.Apply(rule, s.THIS_TURN))

    def for_good(rule):
        return each_turn(s.Apply(rule, s.PERMANENT))

    rule(r.Grant(x.This(), marking), put=for_good, single=...)
    rule(r.Reaction(HIT, (MARK,)), put=later, event=heal, steps=(), condition=NEVER)
