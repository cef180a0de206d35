"""Cards that are drawn by kind, copied, or sent to a named player."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import adjective, det, link, noun, post
from cardwright.language.meaning.amounts import numbers, scaling
from cardwright.language.meaning.discourse import ANYTHING, ONE, Things, Want
from cardwright.language.meaning.frames import After, Either, Frame, Object, One, Several
from cardwright.language.meaning.nouns import descriptions, kinds, players, targets
from cardwright.language.meaning.nouns.selectors import ordered
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Argument, NounList, Phrase

_KIND = noun("minion", "visitation", "weapon", "relic", "card")


def _is_of_a_kind(scope: Scope, phrase: Phrase) -> bool:
    """ "A Beast", "two 1-cost cards", but not "two cards" or "that unit"."""
    narrows = any(
        word.cls in ("tag", "rarity", "kingdom", "keyword") for word in (*phrase.words, phrase.head)
    )
    narrows |= bool(
        phrase.find(adjective("measuring", "odd cost", "even cost", "highest", "lowest") | link("with"))
    )
    is_typed = phrase.head in _KIND and phrase.head not in noun("card")
    return (narrows or is_typed) and kinds.is_thing(scope, phrase) and not phrase.find(det("that", "these"))


def _draw(
    scope: Scope, player: ex.Player, cards: NounList, deck: Phrase | None, scaled: tuple[Argument, ...]
) -> None:
    if deck and players.zone(scope, deck)[1] not in (None, player):
        raise Unreadable(deck, "a player draws only from their own deck")
    drawn = [_draw_one_kind(scope, player, phrase, scaled) for phrase in cards.all()]
    whole = replace(drawn[0], selector=ex.Together(tuple(each.selector for each in drawn)), plural=True)
    scope.mention(drawn[0] if len(drawn) == 1 else whole, cards)


def _draw_one_kind(scope: Scope, player: ex.Player, phrase: Phrase, scaled: tuple[Argument, ...]) -> Things:
    side: ex.Side = player if isinstance(player, str) else "both"
    count: ex.Amount | None
    if phrase.find(adjective("highest", "lowest")) or phrase.find(det("all")):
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


FRAMES = (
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
