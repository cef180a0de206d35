"""Verbs that make new cards: tokens, copies, and what a unit is transformed into."""

import re
from dataclasses import replace
from typing import Any, Literal, cast

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import (
    NAME,
    NUMBER,
    Action,
    Preposition,
    Word,
    adjective,
    det,
    link,
    noun,
    post,
    pronoun,
    stat,
)
from cardwright.language.meaning import loops
from cardwright.language.meaning.amounts import scaling
from cardwright.language.meaning.discourse import HARM, ONE, UNIT, Outcome, Things, Want, other_side
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Either,
    Frame,
    Object,
    One,
    Several,
)
from cardwright.language.meaning.frames.slots import Placed
from cardwright.language.meaning.nouns import filters, kinds, models, owners, players, targets
from cardwright.language.meaning.nouns.models import Model
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import gains, roles, summoning
from cardwright.language.meaning.verbs.objects import choice_of
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Argument, Clause, NounList, Phrase

Pile = Literal["hand", "top", "bottom", "shuffled"]
_PLACES = kinds.AREA | kinds.LINE
_BOTH_SIDES = re.compile("each|both|either|left", re.IGNORECASE)
_GAPS = noun("column", "slot")
_NEAR = ("ahead", "behind", "beside", "adjacent", "opposing")


class _Bringing(After):
    """What a token comes "with". In "a copy of an enemy with 3 or less Attack", the original has that."""

    def __init__(self) -> None:
        super().__init__("with", Several("STATS", roles.anything), None, lifts=True)

    def _detached(self, scope: Scope, phrase: Phrase) -> tuple[Phrase, Phrase] | None:
        gift, rest = models.with_place_lifted(phrase).split(link("with"))
        if gift:
            return gift, rest
        found = super()._detached(scope, phrase)
        return found if found and _is_a_setting(found[0]) else None


class _AmongThem(Adverb):
    """ "Randomly", of a choice of tokens."""

    def place(self, scope: Scope, clause: Clause) -> Placed:
        made = scope.clause.find_object()
        return super().place(scope, clause) if made and made.nouns and made.nouns.is_choice else None


def _is_a_setting(phrase: Phrase) -> bool:
    """ "1 Life", where "+1 Life" is a gift."""
    number = phrase.find(NUMBER)
    is_plain = number is not None and not number.form and not phrase.find(adjective("extra", "more"))
    return phrase.head in stat() and (is_plain or bool(phrase.leads))


def _bring(scope: Scope, made: Things, gift: Phrase) -> None:
    on, gift = gift.split(link("on"))
    if on and on.only() not in pronoun("it", "them"):
        raise Leftover(on)
    if _is_a_setting(gift):
        scope.emit(summoning.start_with(scope, made, gift))
    else:
        gains.grant(replace(scope, duration=scope.duration or st.PERMANENT), NounList((gift,)), made)


def _made(scope: Scope, step: st.Create | st.Transform, what: Things) -> Things:
    """Emit a step, and let later text speak of what it makes."""
    assert step.result is not None
    if what.plural:
        scope.discourse.plural_vars.add(step.result)
    scope.emit(step)
    for verb in dict.fromkeys((scope.clause.action, step.op)):
        scope.discourse.outcomes.append(Outcome(verb, "", step.result, what, True))
    return what


def _resize(scope: Scope, made: Things, model: Model) -> None:
    for name, size in zip(scope.dialect.stat_pairs, model.size or (), strict=False):
        scope.emit(st.ChangeStat(made.selector, name, "set", ex.Number(size)))


def create(
    scope: Scope,
    nouns: NounList,
    scaled: tuple[Argument, ...],
    to: Pile | Literal["play"],
    player: ex.Player,
    spot: st.Spot | None = None,
    times: ex.Amount | None = None,
) -> Things:
    """The tokens of a list. With "or", the player picks one of them."""
    side: ex.Side = "both" if isinstance(player, ex.Owner) else player
    options, made = [], []
    for phrase in nouns.each():
        inner = scope.nested() if nouns.is_choice else scope
        model = models.read(inner, phrase)
        _check_type(scope, phrase, model, to)
        scale = scaling.scale(inner, scaled)
        count = scale.of(scope, model.count or (None if scale.base or phrase.head.plural else ONE), phrase)
        if times and count != ONE:
            raise Leftover(phrase)
        count = times or count
        var = scope.new_var()
        is_armed = model.type == scope.dialect.equipment
        is_card = to != "play" or model.type in scope.dialect.piles_in_play
        kind: Any = "card" if is_card else "equipment" if is_armed else "unit"
        what = Things(
            ex.Ref(var), kind, side, count != ONE or model.is_several or side != player, model.nouns
        )
        made.append(_made(inner, st.Create(model.of, count, to, player, spot, var), what))
        _resize(inner, what, model)
        options.append(tuple(inner.steps))
    randomly = scope.clause.find_adverb("randomly", "random")
    if nouns.is_choice:
        scope.emit(st.Modes(tuple(options), "random" if randomly else "you"))
    if len(made) > 1:
        together = ex.Together(tuple(each.selector for each in made))
        is_many = not nouns.is_choice or any(each.plural for each in made)
        for each in made:
            scope.mention(each, nouns, by_noun_only=True)
        made = [replace(made[0], selector=together, plural=is_many, nouns=frozenset())]
    return _take_over(scope, made[0], nouns)


def _take_over(scope: Scope, new: Things, nouns: NounList | Phrase) -> Things:
    """After "a copy of an ally", "it" is the copy, and "that ally" could be either."""
    start, mentions = scope.clause.start, scope.discourse.mentions
    mentions[:] = [replace(m, by_noun_only=True) if m.position >= start else m for m in mentions]
    return scope.mention(new, nouns)


def _can_be_summoned(scope: Scope, card_type: str | None) -> bool:
    dialect = scope.dialect
    is_wielded = card_type == dialect.equipment and dialect.defaults.carrier == dialect.leader
    return not card_type or card_type in (*dialect.unit_types, *dialect.piles_in_play) or is_wielded


def _check_type(scope: Scope, phrase: Phrase, model: Model, to: str) -> None:
    dialect = scope.dialect
    if model.type == dialect.leader:
        raise Unreadable(phrase, f"no second {dialect.printed(dialect.leader)} can be made")
    if to == "play" and not _can_be_summoned(scope, model.type):
        message = f"{scope.quote(phrase)} is no {dialect.printed(dialect.fighter)}, so it can't be summoned"
        raise Unreadable(phrase, message, 'write "Add … to your hand"')


def _receiver(scope: Scope, doer: ex.Player, named: NounList | None) -> ex.Player:
    """After "for": a player, or the side of the board that is one's."""
    if named is None:
        return doer
    if doer != scope.actor:
        raise Leftover(named)
    if named.first.head not in noun("team", "enemy"):
        return players.players(scope, named)
    owner, rest = players.possessor(scope, named.one())
    if owner is None and not (rest.head in noun("enemy") and rest.find(det("the"))):
        raise Unreadable(named, f"{scope.quote(named)} doesn't say whose", 'write "for your opponent"')
    rest.only(det("the"))
    return owner or "opponent"


def _spot(scope: Scope, phrase: Phrase) -> tuple[st.Spot | None, ex.Side | None, bool, Phrase]:
    """Where a token stands, on whose side if that is said, and whether it is in each such place."""
    for qualifier in phrase.qualifiers:
        word, place = qualifier.word, qualifier.phrase
        if word in link("in") and place and place.head in _GAPS and place.find(adjective("empty")):
            owner, rest = players.possessor(scope, place)
            rest.only(adjective("empty", "allied"), det("a", "any", "each", "all"))
            is_each = bool(place.find(det("each", "all")))
            spot = st.Spot("empty column") if place.head in noun("column") else None
            return spot, cast(ex.Side | None, owner), is_each, phrase.without(qualifier)
        if word.value in _NEAR or (word in link("in") and place and place.head in _PLACES):
            found, _ = filters.of_qualifiers(scope, replace(phrase, qualifiers=(qualifier,)))
            match found:
                case [ex.Near(relation, unit)]:
                    own = scope.discourse.side_of(unit)
                    side = (
                        None if relation == "column" else other_side(own) if relation == "opposing" else own
                    )
                    is_each = bool(_BOTH_SIDES.search(scope.written(word)))
                    return st.Spot(relation, unit), side, is_each, phrase.without(qualifier)
                case [ex.Has("line", line), *sides]:
                    side = cast(ex.Side, cast(ex.Has, sides[0]).value) if sides else None
                    return st.Spot(cast(Any, line)), side, False, phrase.without(qualifier)
    return None, None, False, phrase


def _is_created_in_hand(scope: Scope, phrase: Phrase) -> bool:
    """What can't be summoned is, and so is the Wolf of "Create a Wolf and add it to your hand"."""
    then = scope.following.clause if scope.following else None
    is_put = then and then.action in ("put", "add", "shuffle") and then.find_object(pronoun("it", "them"))
    is_held = is_put or not _can_be_summoned(scope, models.type_of(scope, phrase))
    return scope.clause.action == "create" and bool(is_held)


def _each_player(scaled: tuple[Argument, ...]) -> Argument | None:
    """A token "for each player" is that player's."""
    for argument in scaled:
        if argument.value == "for each" and argument.nouns and argument.nouns.first.head in noun("player"):
            argument.nouns.one().only()
            return argument
    return None


def _summon(
    scope: Scope,
    doer: ex.Player,
    what: NounList,
    receiver: NounList | None,
    place: NounList | None,
    entering: NounList | None,
    scaled: tuple[Argument, ...],
    source: Phrase | None,
    play: Phrase | None = None,
) -> None:
    gifts: tuple[Phrase, ...] = ()
    if len(what.members) > 1 and what.first.qualifier(link("with")) and not entering:
        # "A Wolf with 2 Attack and 3 Life".
        gift, first = what.first.split(link("with"))
        gifts, what = (*filter(None, [gift]), *what.all()[1:]), NounList((first,))
    player, last = _receiver(scope, doer, receiver), what.members[-1]
    if (each := _each_player(scaled)) and player == scope.actor:
        player, scaled = "both", tuple(argument for argument in scaled if argument is not each)
    if play:
        play.only(post("theirs", "yours"))
        last = replace(last, qualifiers=(*last.qualifiers, *play.qualifiers))
    in_its_place = place.one() if place and place.first.head in noun("place") else None
    if not place and (inner := last.linked(link("in"))) and inner.head in noun("place"):
        in_its_place, last = last.split(link("in"))
    if place and not in_its_place:
        last = replace(last, qualifiers=(*last.qualifiers, models.located(place.one())))
    if source:
        last = models.with_source(last, source)
    if word := last.find(post("theirs", "yours") | models.SIDE):
        if player != scope.actor:
            raise Leftover(word)
        player, last = (
            "you" if word in post("yours") | adjective("allied") else "opponent",
            last.without(word),
        )
    is_stated = bool(receiver or word or scope.clause.subject)
    spot, side, is_each, last = _spot(scope, models.with_place_lifted(last))
    if in_its_place:
        if spot:
            raise Leftover(in_its_place)
        gone, rest = owners.possessor(scope, in_its_place, UNIT)
        if gone is None:
            raise Leftover(in_its_place)
        rest.only()
        spot = None if "spot" in scope.dialect.lacks else st.Spot("column", gone.selector)
        player = player if is_stated else players.controller(gone)
    elif side in ("you", "opponent") and side != player:
        if is_stated:
            raise Unreadable(what, "that place is on the other side")
        player = side
    times = ex.Everything() if is_each else None
    what = replace(what, members=(*what.members[:-1], last))
    is_held = not spot and _is_created_in_hand(scope, last)
    made = create(scope, what, scaled, "hand" if is_held else "play", player, spot, times)
    for gift in (*(entering.all() if entering else ()), *gifts):
        _bring(scope, made, gift)


def _fill(scope: Scope, place: Phrase, what: NounList) -> None:
    """ "Fill your board with Sheep"."""
    if "spot" in scope.dialect.lacks:
        raise Unreadable(scope.clause, f"in {scope.dialect.title} a side is never full", "say how many")
    owner, rest = players.possessor(scope, place)
    head = rest.only(det("the"))
    spot = st.Spot(cast(Any, head.value)) if head in kinds.LINE else None
    if owner is None and spot is None:
        raise Unreadable(place, f"{scope.quote(place)} doesn't say whose", 'write "your side"')
    single = replace(what.one(), head=what.first.head._replace(form=""))
    create(scope, NounList((single,)), (), "play", owner or "you", spot, ex.Everything())


def _add(
    scope: Scope,
    doer: ex.Player,
    what: NounList,
    zone: Phrase,
    scaled: tuple[Argument, ...],
    end: Pile | None,
) -> None:
    their = zone.find(det("their")) if doer == "both" else None
    owner, rest = players.possessor(scope, zone.without(their))
    head = rest.only(det("the"))
    to = "hand" if head in noun("hand") else "shuffled" if scope.clause.action == "shuffle" else end
    if to is None or (to == "hand" and end):
        help = 'write "on top of", "on the bottom of" or "shuffle … into"'
        raise Unreadable(zone, "this doesn't say where in the deck", help)
    create(scope, what, scaled, to, owner or doer)


def _equip(scope: Scope, what: NounList, bearer: NounList | None) -> None:
    dialect = scope.dialect
    if bearer is None and dialect.defaults.carrier == dialect.leader:
        create(scope, what, (), "play", "you")
        return
    unit = targets.target(scope, bearer, Want(intent="help")) if bearer else scope.me()
    made = create(scope, what, (), "hand", players.controller(unit))
    scope.emit(st.Attach(made.selector, unit.selector))
    scope.discourse.mentions.pop()
    scope.mention(replace(made, kind="equipment"), what)


def _is_equipment(scope: Scope, phrase: Phrase) -> bool:
    return models.is_new(scope, phrase) and models.type_of(scope, phrase) == scope.dialect.equipment


def _transform(scope: Scope, old: NounList | None, new: NounList, randomly: Word | None = None) -> None:
    dialect, fighter = scope.dialect, scope.dialect.printed(scope.dialect.fighter)
    # A Sheep that is to become a Wolf is as likely to be one's own.
    want = replace(UNIT if old and old.first.head in NAME | pronoun() else HARM, moves=True)
    want = replace(want, kinds=("unit", "card")) if "card" in dialect.defaults.changed else want
    what = (
        targets.target(scope, old, want, randomly=bool(randomly)) if old else scope.mention(scope.me(), new)
    )
    if scope.is_leader(what.selector):
        raise Unreadable(scope.clause, f"a {dialect.printed(dialect.leader)} can't be transformed")
    is_dying = not scope.would and any(e.kind == "death" and e.target == what.selector for e in scope.events)
    if what.dead or is_dying:
        message = f"a {fighter} that has died can't be transformed"
        raise Unreadable(scope.clause, message, 'write "would die" and "instead", or summon the new one')
    _pick_only_fighters(scope, what)
    if randomly and new.is_choice:
        raise Unreadable(randomly, "this doesn't say which is random", 'write "a random enemy"')
    if not new.is_choice:
        _turn_into(scope, what, new.one())
        return
    branches = [(scope.nested(), form) for form in new.each()]
    made = tuple(_turn_into(inner, what, form).selector for inner, form in branches)
    scope.emit(st.Modes(tuple(tuple(inner.steps) for inner, _ in branches)))
    _take_over(scope, replace(what, selector=ex.Together(made), nouns=frozenset()), new)


def _turn_into(scope: Scope, what: Things, new: Phrase) -> Things:
    dialect, fighter = scope.dialect, scope.dialect.printed(scope.dialect.fighter)
    gift, new = new.split(link("with"))
    model = models.read(scope, new, any_card=True)
    _pick_only_fighters(scope, model.things)
    stays = what.nouns & dialect.piles_in_play.keys()
    is_any = what.kind == "card" and model.type != dialect.leader and (not stays or model.type in stays)
    if model.type and not is_any and (model.type not in dialect.unit_types or model.type == dialect.leader):
        raise Unreadable(new, f"{scope.quote(new)} is no {fighter}, so no {fighter} can become one")
    if model.count not in (None, ONE) or model.is_several:
        raise Unreadable(new, f"each {fighter} becomes just one other")
    var = scope.new_var()
    fresh = replace(what, selector=ex.Ref(var), nouns=model.nouns)
    _made(scope, st.Transform(what.selector, model.of, var), fresh)
    scope.steps[-1] = loops.on_each(scope, scope.steps[-1], what)
    _resize(scope, fresh, model)
    mentions = scope.discourse.mentions
    mentions[:] = [m for m in mentions if m.things.selector != what.selector]
    _take_over(scope, fresh, new)
    if gift:
        _bring(scope, fresh, gift)
    return fresh


def _pick_only_fighters(scope: Scope, things: Things | None) -> None:
    if things and (choice := choice_of(scope, things)) and things.kind == "unit":
        models.leave_out_leaders(scope, choice)


_NEW = Several("TOKENS", models.is_new)
_EQUIPMENT = Several("TOKEN", _is_equipment)
_FORM = Several("TOKEN", models.is_form)
_OLD = Several("UNITS", kinds.is_thing)
_PILE = One("ZONE", noun("hand", "deck"))
_SIDE = Several("PLAYER", lambda scope, p: players.is_player(scope, p) or p.head in noun("team", "enemy"))
_SUMMONS: dict[str, Any] = {
    "doer": roles.PLAYER,
    "what": Object(_NEW),
    "receiver": Either(After(("for", "on", "to"), _SIDE), After("in", _SIDE, lifts=True), default=None),
    "place": After(("to", "into", "on", "at"), Several("PLACE", _PLACES | _GAPS | noun("place")), None),
    "source": After("from", One("ZONE", noun("hand", "discard")), None),
    "entering": _Bringing(),
    "_randomly": _AmongThem("randomly", "random", default=None),
    "scaled": scaling.SCALED,
}
_ADDS: dict[str, Any] = {
    "doer": roles.PLAYER,
    "what": Object(_NEW),
    "scaled": scaling.SCALED,
    "_randomly": _SUMMONS["_randomly"],
}
_ENDS: tuple[tuple[Preposition, Pile, str], ...] = (
    ("on top of", "top", "Put a copy of an ally on top of your deck."),
    ("on bottom of", "bottom", "Put a copy of an ally on the bottom of your deck."),
)
_INTO: tuple[Action, ...] = ("transform", "convert", "set")
_BECOMES: dict[str, Any] = {"old": roles.SUBJECT, "_be": Aux("be", default=None)}


def has_source(scope: Scope) -> bool:
    clause = scope.clause
    is_summoned = clause.action in ("summon", "create") or clause.find_after("into", test=noun("play"))
    is_model = is_summoned and clause.find_object(models.is_a_copy_of_any)
    if is_model and clause.find_after("from", test=noun("hand", "discard")):
        return False
    return clause.find_after("from", "from among", "among") is not None


def makes_some(scope: Scope) -> bool:
    """Whether the clause's object is yet to be made."""
    return not has_source(scope) and bool(scope.clause.find_object(lambda it: models.is_new(scope, it)))


def _says_where(scope: Scope) -> bool:
    """With a place on the board, to "place" a token is to summon it."""
    made = scope.clause.find_object()
    phrases = [*made.nouns.first.phrases()] if made and made.nouns else []
    # In "a copy of an ally in the Back-Line", it is the ally that stands there.
    is_copy = len(phrases) > 1 and phrases[0].head in noun("copy")
    beside = [q for p in phrases for q in p.qualifiers if not (is_copy and q.word in link("in"))]
    is_placed = any(q.word.value in _NEAR or (q.phrase and q.phrase.head in _PLACES | _GAPS) for q in beside)
    is_placed = is_placed or bool(scope.clause.find_after("into", "on", test=_PLACES | _GAPS))
    return is_placed and not has_source(scope)


def _frame(verbs: Any, make: Any, example: str, **slots: Any) -> Frame[None]:
    """What comes "from" somewhere is not new."""
    return Frame(verbs, make, example, lambda scope: not has_source(scope), **slots)


FRAMES = (
    _frame(
        ("put", "add"),
        _summon,
        "Put a copy of an ally into play.",
        play=After(("into", "to", "in", "on"), One("play", noun("play"))),
        **_SUMMONS,
    ),
    _frame(
        "fill",
        _fill,
        "Fill your side with copies of this Troop.",
        _doer=roles.DOER,
        place=Object(One("your side", noun("team") | kinds.LINE)),
        what=After("with", _NEW, lifts=True),
    ),
    _frame(
        ("add", "put", "create", "shuffle"),
        _add,
        "Add a copy of an ally to your hand.",
        zone=Either(After(("to", "into", "in"), _PILE), After("in", _PILE, lifts=True)),
        end=None,
        **_ADDS,
    ),
    *(
        _frame(("add", "put", "create"), _add, example, zone=After(where, _PILE), end=end, **_ADDS)
        for where, end, example in _ENDS
    ),
    Frame("put", _summon, "Place a copy of an ally behind this Troop.", _says_where, **_SUMMONS),
    _frame(("summon", "create"), _summon, "Summon a copy of an ally.", **_SUMMONS),
    _frame(
        ("equip", "give"),
        _equip,
        "Give an ally a copy of an enemy Weapon.",
        _doer=roles.DOER,
        what=Either(Object(_EQUIPMENT), After("with", _EQUIPMENT, lifts=True)),
        bearer=Either(After(("to", "on"), _OLD), Object(_OLD), default=None),
    ),
    Frame(
        _INTO,
        _transform,
        "Transform an enemy into a copy of an ally.",
        _doer=roles.DOER,
        old=Object(_OLD),
        new=After(("into", "to"), _FORM),
        randomly=roles.RANDOMLY,
    ),
    Frame(
        _INTO, _transform, "An ally transforms into a copy of an enemy.", new=After("into", _FORM), **_BECOMES
    ),
    Frame("become", _transform, "An ally becomes a copy of an enemy.", new=Object(_FORM), old=roles.SUBJECT),
)
