"""Probes of selectors, filters, amounts and conditions, and of the fixed words."""

from dataclasses import replace
from typing import get_args

from cardwright.effects import abilities as a
from cardwright.effects import expressions as x
from cardwright.effects import rules as r
from cardwright.effects import steps as s
from tests.support.samples.kit import (
    ALL,
    DECK,
    HAND,
    HIT,
    IT,
    MARK,
    THIS,
    N,
    differ,
    each_turn,
    holds,
    often,
    one_of,
    show,
    size,
    when,
)


def add_expressions(kit):
    amounts, filters, conditions, life = kit.amounts, kit.filters, kit.conditions, kit.life
    held, troops, is_troop = x.Count(HAND), kit.troops, kit.is_troop
    zones = ("hand", "deck", "discard", *(("gem deck", "pond") if kit.gow else ()), *["relics"] * kit.duel)
    for name, things in {
        "this": [THIS, ALL],
        "units": [x.Units(side) for side in get_args(x.Side)],
        "column": [x.Column("opponent", kit.allies), x.Units("opponent")],
        "subset": [ALL, x.Subset(ALL, (is_troop,))],
        "union": [THIS, troops, x.Together((THIS, troops))],
    }.items():
        amounts(name, *(x.Stat(life, each) for each in things))
    amounts("cards", *(x.Count(x.Cards(zone, "you")) for zone in zones))
    amounts("attached", x.Count(x.Attached("equipment", ALL)), *[x.Count(x.Attached("gems", ALL))] * kit.gow)
    amounts("ref", x.Count(IT), before=[one_of(troops)])
    amounts("participant", *(x.Stat(life, x.Participant(role)) for role in get_args(x.Role)))
    amounts("owner", held, x.Count(x.Cards("hand", x.Owner(x.Units("opponent")))))
    kit.probes["bearer"] = differ(
        *(often(show(size(who, x.Among(ALL), x.Fails(x.Among(THIS))))) for who in (THIS, x.Bearer())),
        holder=kit.gear,
    )

    damaged, comparisons = x.State("damaged"), get_args(x.Comparison)
    filters("has", is_troop)
    filters("state", damaged)
    filters("measures", *(x.Measures("attack", how, kit.middling) for how in comparisons))
    filters("near", x.Near("blocking" if kit.game == "idc" else "beside", kit.foes))
    aspects = ("tag", "side", "card", *["color"] * kit.gow)
    filters("shares", *(x.Shares(aspect, IT) for aspect in aspects), before=[one_of(troops)])
    filters("took part", *(x.TookPart("damage", role) for role in get_args(x.Role)))
    filters("parity", x.Parity("attack", odd=True), x.Parity("attack", odd=False))
    filters("field is", x.FieldIs("tags", "witch" if kit.game == "idc" else "beast"))
    filters("among", x.Among(THIS))
    filters("either", is_troop, damaged, x.Either((is_troop, damaged)))
    filters("fails", is_troop, x.Fails(is_troop))

    amounts("number", N(1), N(2))
    amounts("between", N(1), N(4), x.Between(N(1), N(4)))
    losses = (s.ChangeStat(troops, "attack", "lose", loss) for loss in (N(0), N(1), x.Everything()))
    kit.probes["everything"] = differ(*map(each_turn, losses))
    amounts("count", held, x.Count(ALL))
    amounts("stat", *(x.Stat(stat, ALL) for stat in ("attack", life, "maximum", "damage")))
    amounts("resource", x.Resource(kit.fuel, "you"))
    amounts("empty columns", x.EmptyColumns("you"), x.EmptyColumns("opponent"))
    amounts(
        "variety",
        x.Count(ALL),
        x.Variety("tag", ALL),
        x.Variety("card", ALL),
        *[x.Variety("color", ALL)] * kit.gow,
    )
    amounts("room", N(0), x.Room("you"))
    amounts("depth", x.Count(DECK), x.Depth("you", (is_troop,)))
    amounts("value", x.Value(0), before=[s.Roll(0)])
    amounts("event amount", N(1), x.EventAmount())
    amounts("tally", x.Tally(HIT), x.Tally(x.Event("attack")))
    amounts("sum", held, N(2), x.Sum((held, N(2))))
    amounts("difference", held, N(2), x.Difference(held, N(2)))
    amounts("per", held, *(x.Per(N(3), held, N(2), way) for way in get_args(x.Rounding)))
    amounts("times", held, x.Times(2, held), x.Times(3, held))
    amounts("half", held, *(x.Half(held, way) for way in get_args(x.Rounding)))
    amounts("capped", held, N(4), x.Capped(held, N(4)))

    mine, few = x.TurnOf("you"), x.Compare(held, "<", N(4))
    conditions("matches", x.Matches(THIS, (damaged,)))
    conditions("compare", *(x.Compare(held, how, N(4)) for how in comparisons))
    storm = s.If(mine, (s.StartStorm("red"),), (s.EndStorm(),))
    conditions("storm", x.StormActive(("red",)), before=[storm])
    conditions("turn", mine, x.TurnOf("opponent"))
    conditions("phase", *(x.InPhase((phase,)) for phase in (1, 2, 3)))
    conditions("chance", x.Chance(N(20)), x.Chance(N(80)))
    conditions("coin shows", x.CoinShows(0, "heads"), x.CoinShows(0, "tails"), before=[s.Flip(0)])
    conditions("rolled", x.Rolled(0, (1,)), x.Rolled(0, (2, 3)), before=[s.Roll(0)])
    conditions("throw", x.Throw("die", (1,)), x.Throw("coin", (1,)))
    conditions("not", mine, x.Not(mine))
    conditions("named", x.Named("mine", mine))
    conditions("all", mine, few, x.AllOf((mine, few)))
    conditions("any", mine, few, x.AnyOf((mine, few)))
    kit.probes["event"] = differ(None, when(HIT, MARK), when(replace(HIT, target=THIS), MARK))
    count = show(x.Count(ALL))
    kit.probes["event.after"] = differ(when(HIT, count), when(replace(HIT, after=True), count))


def add_words(kit):
    """Each kind of event, state, relation, deed and keyword, with what it takes to bring it about."""
    troops, foes, gow = kit.troops, kit.foes, kit.gow
    buff = s.ChangeStat(troops, "attack", "gain", N(1))
    cleanse = (s.Inflict(foes, kit.status), s.RemoveStatus(foes, "negative")) if gow or kit.duel else ()
    summon = (one_of(replace(DECK, where=(kit.is_troop,))), s.Summon(IT))
    scenes = {
        "summon": summon,
        **dict.fromkeys(("keyword", "keyword target"), (s.Perform("dig", (), target=foes),)),
        "gain keyword": (s.Apply(r.Bestow(foes, "barbs", ()), s.THIS_TURN),),
        "recycle": (one_of(HAND), s.Move(IT, "bottom")),
        "discard": (one_of(HAND), s.Move(IT, "discard")),
        "gain resource": (MARK,) * kit.duel,
        "cleanse": cleanse,
        "be cleansed": cleanse,
        "storm end": (s.StartStorm("red"),) * gow,
        "spend resource": (
            s.ChangeResource("you", "gold", "gain", N(1)),
            s.ChangeResource("you", "gold", "spend", N(1)),
        ),
        "be healed": (kit.scratch, kit.mend),
        "be destroyed": (one_of(foes), s.Destroy(IT)),
        "be banished": (one_of(foes), s.Move(IT, "removed")),
        "be transformed": (one_of(foes), one_of(troops, 1), s.Transform(IT, x.Ref(1))),
        "be stolen": (one_of(foes), s.TakeControl(IT)),
        "gain stat": (buff,),
        "be buffed": (buff,),
        "lose stat": (replace(buff, mode="lose"),),
        "be debuffed": (replace(buff, mode="lose"),),
        "ignore barrier": (s.Inflict(ALL, "barrier"),) * gow,
        "attack past barrier": (s.Inflict(ALL, "barrier"),) * gow,
    }
    immune = holds(r.Immunity(troops, "spells"))
    standing = {
        "be immune": (immune,),
        "have text": (holds(r.StatBonus(troops, "attack", "more", N(1))),),
        "ignore immunity": (immune,),
        "have keyword": (holds(r.Permission(troops, "attack hero" if gow else "attack at once")),),
        "let pass": (holds(r.Permission(troops, "need not block")),),
    }

    def scene(word):
        return (each_turn(*scenes.get(word, ())), *standing.get(word, ()))

    for kind in get_args(x.EventKind):
        holder = "visitation" if kind == "directions" else None
        kit.probes[f"event: {kind}"] = differ(when(kind), when(kind, MARK), given=scene(kind), holder=holder)
    for state in get_args(x.StateName):
        lifted = [s.PickUp(0, "deck", "you", N(1))] * (state == "picked up")
        made = [each_turn(s.Create(kit.allies))] * (state == "token")
        kit.filters(
            f"state: {state}",
            x.State(state),
            among=x.Together((DECK, HAND))
            if state in ("in hand", "in deck")
            else DECK
            if state == "spent"
            else x.Together((ALL, IT, x.Participant("target"))),
            before=lifted,
            given=(a.Unique(), *made),
        )
    for relation in get_args(x.Relation):
        kit.filters(f"near: {relation}", x.Near(relation, kit.allies))
    for deed in get_args(r.Deed):
        kit.probes[f"restriction: {deed}"] = differ(None, holds(r.Restriction(ALL, deed)), given=scene(deed))
    for word in get_args(r.Keyword):
        who = (
            x.Subset(ALL, (x.Measures("attack", ">", kit.middling),))
            if word in ("taunt", "must be blocked")
            else ALL
        )
        kit.probes[f"permission: {word}"] = differ(None, holds(r.Permission(who, word)), given=scene(word))
