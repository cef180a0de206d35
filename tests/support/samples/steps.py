"""Probes of the kinds of ability, and of steps."""

from dataclasses import replace
from typing import get_args

from cardwright.effects import abilities as a
from cardwright.effects import expressions as x
from cardwright.effects import rules as r
from cardwright.effects import steps as s
from tests.support.engine import probing_set
from tests.support.samples.kit import (
    ALL,
    ALWAYS,
    DECK,
    HIT,
    IT,
    MARK,
    NEVER,
    OTHER_MARK,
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


def add_abilities(kit):
    def usable(prefix):
        return a.Activated(prefix, (MARK,), a.Limit(1, "turn"))

    def under(prefix):
        return replace(each_turn(MARK), prefix=prefix)

    limited = (replace(often(MARK), limit=a.Limit(1, per)) for per in ("turn", "round", "match"))
    kit.probes |= {
        "activated": differ(None, usable(a.Spell(1)), replace(usable(a.Spell(1)), steps=())),
        "spell": differ(usable(a.Spell(1)), usable(a.Spell(2))),
        "trait": differ(None, under(a.Trait(0)), under(a.Trait(1))),
        "bonus": differ(None, under(a.Bonus(((0, 0),))), under(a.Bonus(((1, 9),)))),
        "skill": differ(usable(a.Skill()), usable(a.Spell(0)), holder=kit.fighter),
        "limit": differ(None, often(MARK), *limited),
        "triggered": differ(None, each_turn(MARK), when("turn end", MARK)),
        "continuous": differ(None, holds(r.StatBonus(kit.troops, "attack", "more", N(1)))),
        "replacement": differ(None, a.Replacement(None, r.Modify(HIT, "prevent"))),
        "unique": differ(None, a.Unique(), given=(often(show(size(ALL, x.State("unique")))),)),
        "compound": differ(each_turn(MARK), a.Compound((each_turn(MARK), each_turn(MARK)))),
    }


def add_steps(kit):
    step, troops, foes, life = kit.step, kit.troops, kit.foes, kit.life
    hurt, number, burn = [s.Damage(IT, N(1))], [show(x.Value(0))], s.Inflict(foes, kit.status)
    picks = ["chosen", "all", "highest", "lowest"]
    step(s.Choose(0, troops, "random", by="attack"), after=hurt, pick=picks, count=[N(2)])
    step(s.ChooseArea(0, "row", "opponent"), after=hurt, shape=["column"], pick=["random"])
    step(s.ChooseColor(0), after=[show(size(ALL, x.Shares("color", IT)))])
    step(s.ChooseNumber(0, N(3)), after=number)
    step(s.Note(0, N(3)), after=number)
    step(s.Perform("dig", (show(N(1)),)))
    step(s.Roll(0), after=number)
    step(s.Flip(0), after=number)
    # In a duel, a split is chosen only by a card that is played or activated.
    paid = {"on": lambda *steps: a.Activated(a.Spell(0), steps, a.Limit(1, "turn"))} if kit.duel else {}
    step(s.Damage(troops, N(3)), **paid, split=["chosen", "random"], carry_over=[True])
    step(s.Heal(ALL, life, N(1)), [kit.scratch], split=[True])
    step(s.ChangeStat(troops, "attack", "gain", N(1)), mode=["lose", "set"])
    step(s.TransferStat(foes, THIS, "attack", N(1), life))
    step(s.SwapStats(IT, "attack", IT, life), [one_of(troops)])
    step(s.ChangeCounters(THIS, "gain", N(1)), after=[show(x.Stat("counters", THIS))], mode=["lose"])
    step(burn, status=["poison"])
    step(s.InflictRandom(troops, N(1), "negative"), polarity=["positive", "fitting"])
    weaken = s.ChangeStat(foes, "attack", "lose", N(1))
    step(s.RemoveStatus(foes, "negative" if kit.gow else "debuffs"), [burn if kit.gow else weaken])
    step(s.MoveStatus(foes, THIS, kit.status), [burn], copy=[True])
    step(s.Destroy(foes))
    step(s.Silence(foes))
    step(s.Reposition(IT, "swap"), [one_of(troops)], to=["front", "back", "column", "empty column"])
    step(s.Exchange(IT), [s.Choose(0, foes, "random", N(2))])
    step(s.Strike(IT), [one_of(kit.allies)])
    step(s.Withdraw(x.Participant("actor")), on=lambda *steps: when("attack", *steps))
    step(s.TakeControl(IT), [one_of(troops)], taker=["opponent"])
    step(
        s.Move(IT, "hand"),
        [one_of(troops)],
        to=["bottom", "top", "shuffled", "discard", "removed"],
        player=["opponent"],
    )
    step(s.Draw("you", N(1)), player=["opponent", "both"], where=[(kit.is_troop,)])
    step(s.Pool("you", N(1)))
    step(s.PickUp(0, "deck", "you", N(2)), after=[show(x.Count(IT))])
    step(s.Shuffle("deck", "you"))
    in_deck = [one_of(replace(DECK, where=(kit.is_troop,)))]
    step(s.Summon(IT), in_deck, [show(x.Count(x.Ref(1)))], player=["opponent"], result=[1])
    step(s.Play(IT), in_deck)
    model = s.Printed(next(card for card in probing_set(kit.game)[1][0] if kit.is_fighter(card)))
    step(s.Create(IT), [one_of(troops)], to=["hand", "top", "bottom", "shuffled"], player=["opponent"])
    step(s.Transform(foes, model))
    kit.probes["printed"] = differ(None, each_turn(s.Create(model, to="hand")))
    token = s.Described("unit", N(1), N(2))
    others = {"type": "weapon", "attack": N(2), "health": N(1), "abilities": (each_turn(MARK),)}
    tokens = (token, *(replace(token, **{field: value}) for field, value in others.items()))
    kit.probes["described"] = differ(None, *(each_turn(s.Create(each)) for each in tokens))
    draws = (s.RandomCard((x.Measures("attack", how, kit.middling),)) for how in "<>")
    kit.probes["random card"] = differ(None, *(each_turn(s.Create(each)) for each in draws))
    spots = (None, s.Spot("front"), s.Spot("back"), s.Spot("beside", kit.allies))
    spots = spots[::3] if kit.duel else spots
    kit.probes["spot"] = differ(*(each_turn(s.Create(model, spot=spot)) for spot in spots))
    arm = [
        one_of(replace(DECK, where=(x.Has("type", kit.gear),))),
        s.Attach(IT, troops if kit.game == "idc" else THIS),
    ]
    step(arm[1], arm[:1])
    step(
        s.ChangeResource("opponent", "mark", "gain", N(2)),
        given=[each_turn(show(N(1)))],
        mode=["lose", "spend", "steal"],
    )
    step(s.StartStorm("red"), kind=["blue"])
    once = replace(each_turn(s.StartStorm("red")), limit=a.Limit(1, "match"))
    step(s.ExtendStorm(N(2)), given=[once])
    step(s.EndStorm(), given=[once])
    step(s.Counter(), on=lambda *steps: when("cast", *steps))
    step(s.Win(), player=["opponent"])
    bonus = r.StatBonus(troops, "attack", "more", N(1))
    step(s.Apply(bonus, s.THIS_TURN))
    # "This round" is another name for "until your turn".
    spans = (
        s.Duration(span, N(3) if span == "turns" else None)
        for span in get_args(s.Span)
        if span != "this round"
    )
    watch = often(show(x.Stat("attack", troops)))
    lasting = (often(s.Apply(bonus, span)) for span in spans)
    kit.probes["duration"] = differ(None, *lasting, given=(watch,), holder=kit.fighter)
    step(s.If(ALWAYS, (MARK,), (OTHER_MARK,)), condition=[NEVER])
    step(s.Attempt((s.Destroy(foes),), (MARK,), (OTHER_MARK,)), optional=[True], then=[()], otherwise=[()])
    step(s.ForEach(0, ALL, (show(x.Stat(life, IT)),)), among=[THIS])
    step(s.Repeat(N(2), (MARK,)), times=[N(3)])
    step(s.Modes(((MARK,), (OTHER_MARK,))), pick=["opponent", "random"])
    step(s.Table(0, (s.Entry((1, 2), (MARK,)),)), [s.Roll(0)])
    tables = (s.Table(0, (s.Entry(results, (MARK,)),)) for results in ((1, 2), (3,)))
    kit.probes["entry"] = differ(*(each_turn(s.Roll(0), table) for table in tables))
