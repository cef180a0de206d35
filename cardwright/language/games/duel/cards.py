"""Cards that are drawn by kind, copied, or sent to a named player."""

from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, adjective, det, link, noun, participle, post
from cardwright.language.meaning import loops
from cardwright.language.meaning.amounts import numbers, scaling
from cardwright.language.meaning.discourse import ANYTHING, ONE, Things, Want
from cardwright.language.meaning.frames import Adverb, After, Either, Frame, Object, One, Several, Wording
from cardwright.language.meaning.nouns import coordination, descriptions, kinds, models, players, targets
from cardwright.language.meaning.nouns.selectors import ordered
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles, summoning, tokens
from cardwright.language.meaning.verbs.objects import Named
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Argument, NounList, Phrase

_KIND = noun("minion", "visitation", "weapon", "relic", "card")


def _is_of_a_kind(scope: Scope, phrase: Phrase) -> bool:
    """ "A Beast", "two 1-cost cards", but not "two cards" or "that unit"."""
    narrows = any(
        word.cls in ("tag", "rarity", "kingdom", "keyword") for word in (*phrase.words, phrase.head)
    )
    narrows |= bool(phrase.find(adjective("measuring", "parity", "highest", "lowest") | link("with")))
    is_typed = phrase.head in _KIND and phrase.head not in noun("card")
    return (narrows or is_typed) and kinds.is_thing(scope, phrase) and not phrase.find(det("that", "these"))


def _draw(
    scope: Scope, player: ex.Player, cards: NounList, deck: Phrase | None, scaled: tuple[Argument, ...]
) -> None:
    if deck and players.zone(scope, deck)[1] not in (None, player):
        raise Unreadable(deck, "a player draws only from their own deck")
    kinds_drawn = coordination.spread(cards).all()
    drawn = [_draw_one_kind(scope, player, phrase, scaled) for phrase in kinds_drawn]
    whole = replace(drawn[0], selector=ex.Together(tuple(each.selector for each in drawn)), plural=True)
    scope.mention(drawn[0] if len(drawn) == 1 else whole, cards)


def _draw_one_kind(scope: Scope, player: ex.Player, phrase: Phrase, scaled: tuple[Argument, ...]) -> Things:
    side: ex.Side = player if isinstance(player, str) else "both"
    count: ex.Amount | None
    measure = phrase.linked(link("with"))
    if any(each and each.find(adjective("highest", "lowest") | det("all")) for each in (phrase, measure)):
        if side == "both" or scaled:
            raise Leftover(phrase)
        picked = targets.target(replace(scope, actor=side), phrase, Want(("card",), zone="deck"))
        scope.discourse.mentions.pop()
        count, where = ex.Count(picked.selector), [ex.Among(picked.selector)]
        is_plural = picked.plural
    else:
        printed, rest = numbers.quantity(scope, phrase.without(adjective("random"), post("random")))
        stated, _, found, rest = descriptions.classify(scope, rest)
        if stated:
            raise Leftover(phrase)
        kinds.finish(rest)
        count, where = scaling.scale(scope, scaled).of(scope, printed, phrase), found  # type: ignore[assignment]
        is_plural = count != ONE
    drawn = Things(ex.This(), "card", side, is_plural, frozenset({phrase.head.value}))
    var = scope.outcome("draw", "", count, drawn)
    if is_plural:
        scope.discourse.plural_vars.add(var)
    scope.emit(st.Draw(player, count, var, ordered(where)))
    return replace(drawn, selector=ex.Ref(var))


def _is_then_put(scope: Scope) -> bool:
    then = scope.following.clause if scope.following else None
    return then is not None and then.action in ("add", "put", "shuffle")


def _copy(scope: Scope, cards: NounList, zone: Phrase | None) -> None:
    """A copy is made in your hand, from where the text may send it on."""
    originals = targets.target(scope, cards, ANYTHING, zone)
    if originals.kind != "card" and not _is_then_put(scope):
        raise Unreadable(scope.clause, "this doesn't say where the copy goes", 'write "Summon a copy of …"')
    copies = Things(ex.This(), "card", "you", originals.plural, frozenset({"copy", "token"}))
    var = scope.outcome("copy", "", None, copies)
    scope.discourse.mentions[:] = [m for m in scope.discourse.mentions if m.position < scope.clause.start]
    scope.emit(st.Create(originals.selector, ONE, "hand", "you", None, var))
    scope.mention(replace(copies, selector=ex.Ref(var)), cards)


def _fill_hand(scope: Scope, hand: Phrase, what: NounList) -> None:
    single = replace(what.one(), head=what.first.head._replace(form=""))
    owner = players.zone(scope, hand)[1] or "you"
    tokens.create(scope, NounList((single,)), (), "hand", owner, None, ex.Everything())


def _catch_up(scope: Scope) -> st.Step:
    return st.Draw(
        "you", ex.Difference(ex.Count(ex.Cards("hand", "opponent")), ex.Count(ex.Cards("hand", "you")))
    )


def _burn(scope: Scope, what: Things) -> st.Step:
    return st.Move(what.selector, "removed", scope.outcome("banish", "", None, what))


def _is_of_a_deck(scope: Scope, phrase: Phrase) -> bool:
    return phrase.head in noun("card") and phrase.find(noun("top")) is not None


def _summon(
    scope: Scope, side: ex.Side, what: Named, entering: Phrase | None, receiver: NounList | None
) -> None:
    """A card from each deck goes to its own side, and so does a dead unit that comes back."""
    start, first = len(scope.steps), what.direct(scope)
    is_unplaced = first and not (
        what.source or first.qualifiers or first.find(adjective("dead") | participle())
    )
    if first and is_unplaced and first.find(det("a") | NUMBER) and scope.clause.action == "summon":
        message = f"this doesn't say where {scope.quote(first)} comes from"
        raise Unreadable(
            first, message, 'add "random" or "from your hand", or give its stats, as in "a 2/2 …"'
        )
    # Summoning makes what was mentioned the summoner's, so note whose it was.
    sides = {mention.things.selector: mention.things.side for mention in scope.discourse.mentions}
    summoning.summon(replace(scope, actor=side), what, entering)
    at, step = next((at, s) for at, s in enumerate(scope.steps) if at >= start and isinstance(s, st.Summon))
    is_back = scope.clause.action in ("revive", "return")
    if (
        is_back
        and entering
        and isinstance(level := scope.steps[-1], st.ChangeStat)
        and level.stat == "health"
    ):
        # It comes back wounded, and no smaller.
        scope.steps[-1] = replace(level, stat="remaining health") if level.mode == "set" else level
    if receiver:
        scope.steps[at] = replace(step, player=players.players(scope, receiver))
    elif isinstance(step.what, ex.Together) and (side == "both" or _is_from_each(scope)):
        parts = zip(step.what.parts, ("you", "opponent"), strict=False)
        scope.steps[at : at + 1] = [st.Summon(part, None, whose) for part, whose in parts]  # type: ignore[arg-type]
    elif side == "both" or (is_back and sides.get(step.what, scope.discourse.side_of(step.what)) != "you"):
        scope.steps[at] = loops.one_at_a_time(scope, replace(step, player=ex.Owner(step.what)), step.what)
    else:
        scope.steps[at] = replace(step, player=side)


def _is_from_each(scope: Scope) -> bool:
    piles = [s.among for s in scope.steps if isinstance(s, st.Choose)][-2:]
    return [getattr(pile, "player", None) for pile in piles] == ["you", "opponent"]


_ARRIVES: dict[str, Any] = {
    "side": roles.SIDE,
    **{name: slot for name, slot in summoning.ARRIVES.items() if name != "_doer"},
    "entering": summoning.Entering(),
    "receiver": After("for", Several("PLAYER", players.is_player), None),
}


def _is_there_already(scope: Scope) -> bool:
    return not scope.clause.find_object(lambda phrase: models.is_new(scope, phrase)) or (
        tokens.has_source(scope)
    )


FRAMES = (
    Frame(("summon", "revive"), _summon, "Summon a unit from your hand.", _is_there_already, **_ARRIVES),
    Frame(
        ("put", "return"),
        _summon,
        "Your opponent puts a unit from their deck into play.",
        _is_there_already,
        _play=After(("into", "to", "in", "on"), Wording("play", noun("play"))),
        **_ARRIVES,
    ),
    Frame(
        "fill",
        _fill_hand,
        "Fill your hand with random spells.",
        _doer=roles.DOER,
        hand=Object(One("your hand", noun("hand"))),
        what=After("with", Several("CARDS", models.is_new), lifts=True),
    ),
    Frame(
        "draw",
        _catch_up,
        "Draw cards until you have as many as your opponent.",
        _doer=roles.DOER,
        _cards=Object(Wording("cards", noun("card")), None),
        _until=Adverb("as many as"),
    ),
    Frame(
        "remove",
        _burn,
        "Remove the top 2 cards of your deck.",
        _doer=roles.DOER,
        what=Object(roles.Targets(Want(("card",)), _is_of_a_deck)),
    ),
    Frame(
        "draw",
        _draw,
        "Draw a spell from your deck.",
        player=roles.PLAYER,
        cards=Object(Several("CARDS", _is_of_a_kind)),
        deck=Either(
            After("from", One("your deck", noun("deck"))),
            After("in", One("your deck", noun("deck")), lifts=True),
            default=None,
        ),
        scaled=scaling.SCALED,
    ),
    Frame(
        "copy",
        _copy,
        "Copy a random spell in your hand.",
        _doer=roles.DOER,
        cards=Object(Several("CARDS", kinds.is_thing)),
        zone=After("from", One("ZONE", players.ZONE), None),
    ),
)
