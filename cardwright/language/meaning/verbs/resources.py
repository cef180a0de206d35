"""What a player has: gained, lost, spent, stolen, doubled and traded."""

from dataclasses import replace
from typing import Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import adjective, det, noun, post, pronoun, stat
from cardwright.language.meaning.amounts import measures, numbers, scaling
from cardwright.language.meaning.discourse import HARM, Want
from cardwright.language.meaning.frames import After, Filler, Frame, Object, One, Several
from cardwright.language.meaning.nouns import players, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.grants import Grant, Mode
from cardwright.language.meaning.verbs.roles import DOER, PLAYER
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Argument, NounList, Phrase

_HELD = adjective("current") | post("remaining")
_MORE = adjective("extra", "more")


def is_resource(scope: Scope, phrase: Phrase) -> bool:
    return measures.resource_named(scope, phrase) is not None


def is_supply(scope: Scope, phrase: Phrase) -> bool:
    """A resource that a player is handed anew each turn or round."""
    return phrase.head.value in scope.dialect.resources


def _is_the_enemy(nouns: NounList) -> bool:
    """ "The enemy", as a player."""
    is_team = nouns.first.head in noun("enemy", "team") and nouns.first.find(det("the")) is not None
    if is_team:
        nouns.one().only(det("the"), noun("enemy"))
    return is_team


def _player(scope: Scope, grant: Grant, phrase: Phrase) -> tuple[ex.Player, Phrase]:
    named = grant.named
    if named is None:
        owner, rest = players.possessor(scope, phrase)
        return owner or scope.actor, rest
    if players.is_player(scope, named.first):
        return players.players(scope, named), phrase.without(det("their", "your"), _HELD)
    if _is_the_enemy(named):
        return "opponent", phrase
    unit = grant.holder or targets.live(scope, named, Want(("unit", "equipment")))
    if not unit.is_self and scope.dialect.leader not in unit.nouns:
        raise Unreadable(
            named, f"only a player has {scope.quote(phrase.head)}", 'write "you" or "your opponent"'
        )
    return unit.side, phrase


def change(scope: Scope, grant: Grant, phrase: Phrase) -> None:
    name, is_income = phrase.head.value, is_supply(scope, phrase) and grant.mode == "gain"
    player, rest = _player(scope, grant, phrase)
    less, none = rest.find(adjective("less")), rest.find(det("no")) if is_income else None
    rest = rest.without(less, none, _MORE)
    amount: ex.Amount = ex.Everything()
    if none:
        rest.only()
        if unread := grant.by or next(iter(grant.scaled), None):
            raise Leftover(unread)
    else:
        is_owned = bool(phrase.owner or phrase.find(det("your", "their", "my", "his")))
        amount = grant.amount(scope, rest, ex.Resource(name, player), is_owned)
    mode: Mode = "lose" if less or none or grant.sign == "-" else grant.mode
    if grant.usual:
        usual = numbers.constant(grant.usual.only(), ("",))
        if not (
            is_income
            and (scope.is_income or grant.lasting or scope.duration)
            and isinstance(amount, ex.Number)
            and amount != usual
        ):
            raise scope.misfit()
        mode, amount = (
            "gain" if amount.value > usual.value else "lose",
            ex.Number(abs(amount.value - usual.value)),
        )
    side = None if isinstance(player, ex.Owner) else player
    duration = (
        roles.lasts(scope, _when_handed(name, grant.lasting), side) if is_supply(scope, phrase) else None
    )
    is_now = duration in (None, st.THIS_TURN, st.Duration("this round"))
    is_standing = (
        scope.is_income or scope.states == "always" or (scope.states == "by verb" and grant.action == "have")
    )
    if is_supply(scope, phrase) and side and (not is_now or (duration is None and is_standing)):
        if duration is None and scope.states == "never" and scope.line.heading.duration == st.THIS_TURN:
            message = "this doesn't say for how long, so it is read as for the rest of the match"
            scope.warn(scope.clause, "ambiguous", message, 'add "permanently" or "for 2 rounds"')
            duration = st.PERMANENT
        allowed = cast(Literal["ap", "magic"], name)
        scope.apply(rules.Allowance(side, allowed, "more" if mode == "gain" else "less", amount), duration)
    elif (
        not is_now or none or grant.action == "have" or (mode == "gain" and isinstance(amount, ex.Everything))
    ):
        raise scope.misfit()
    elif grant.action == "give" and player == "opponent" and phrase.find(det("your")):
        # What is given out of your own is gone.
        paid = st.ChangeResource("you", name, "lose", amount, var := scope.outcome("lose", name, amount))
        scope.emit(paid, st.ChangeResource(player, name, mode, ex.Value(var)))
    else:
        scope.emit(st.ChangeResource(player, name, mode, amount, scope.outcome(mode, name, amount)))


def _when_handed(name: str, lasting: Argument | None) -> Argument | None:
    """A player is handed the magic for their next round on their next turn."""
    if not (name == "magic" and lasting and lasting.nouns and lasting.value != "until"):
        return lasting
    period = lasting.nouns.first
    if not (period.head in noun("round") and period.find(adjective("next"))):
        return lasting
    turn = replace(period, head=period.head._replace(value="turn"))
    return replace(lasting, nouns=roles.with_first(lasting.nouns, turn))


def _portion(scope: Scope, phrase: Phrase, whole: ex.Resource) -> ex.Amount | None:
    amount, rest = numbers.quantity(scope, phrase, whole)
    if amount is None:
        amount, rest = numbers.share(scope, rest, whole)
    rest.only()
    return amount


def pay(scope: Scope, phrase: Phrase, player: ex.Player) -> st.Step:
    name = measures.resource_named(scope, phrase)
    if name is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a player can spend")
    amount = _portion(
        scope, phrase.without(det("your", "their", "my"), _HELD, _MORE), ex.Resource(name, player)
    )
    if amount is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} doesn't say how much")
    return st.ChangeResource(player, name, "spend", amount, scope.outcome("spend", name, amount))


def _spend(scope: Scope, player: ex.Player, price: NounList) -> None:
    for phrase in price.all():
        scope.emit(pay(scope, phrase, player))


def _check_victim(scope: Scope, victim: NounList) -> None:
    if _is_the_enemy(victim):
        return
    side: ex.Side | None = None
    if players.is_player(scope, victim.first):
        side = players.side(scope, victim)
    elif victim.first.head in pronoun("them"):
        side = targets.target(scope, victim, HARM).side
    if side != "opponent":
        raise Unreadable(victim, "this can only be stolen from your opponent")


def _steal(scope: Scope, loot: NounList, scaled: tuple[Argument, ...]) -> None:
    scale = scaling.scale(scope, scaled)
    for phrase in loot.all():
        name = measures.resource_named(scope, phrase)
        owner, rest = players.possessor(scope, phrase)
        if name is None or owner not in (None, "opponent"):
            raise scope.misfit()
        amount = scale.of(scope, _portion(scope, rest, ex.Resource(name, "opponent")), phrase)
        scope.emit(st.ChangeResource("opponent", name, "steal", amount, scope.outcome("steal", name, amount)))


def _double(scope: Scope, what: Phrase, most: ex.Number | None) -> st.Step:
    held = measures.measure(scope, what)
    if not isinstance(held, ex.Resource):
        raise scope.misfit()
    return st.ChangeResource(held.player, held.name, "gain", ex.Capped(held, most) if most else held)


def _is_no_stat(scope: Scope, phrase: Phrase) -> bool:
    return is_resource(scope, phrase) or (roles.anything(scope, phrase) and phrase.head not in stat())


_RESOURCES = Several("AMOUNT RESOURCE", is_resource)

FRAMES = (
    Frame(
        "spend",
        _spend,
        "Spend 2 Gold to draw a card.",
        player=PLAYER,
        price=Object(Several("AMOUNT RESOURCE", _is_no_stat)),
    ),
    Frame("sacrifice", _spend, "Sacrifice 2 Gold to draw a card.", player=PLAYER, price=Object(_RESOURCES)),
    Frame(
        ("steal", "drain"),
        _steal,
        "Steal 2 Gold from your opponent.",
        _doer=DOER,
        _victim=After("from", Filler("your opponent", roles.anything, _check_victim), default=None),
        loot=Object(_RESOURCES),
        scaled=scaling.SCALED,
    ),
    Frame(
        "take",
        _steal,
        "Take 2 Gold from your opponent.",
        _doer=DOER,
        _victim=After("from", Filler("your opponent", roles.anything, _check_victim)),
        loot=Object(_RESOURCES),
        scaled=scaling.SCALED,
    ),
    Frame(
        "double",
        _double,
        "Double your Gold.",
        _doer=DOER,
        what=Object(One("your RESOURCE", is_resource)),
        most=roles.MOST,
    ),
)
