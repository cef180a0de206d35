"""Handing Gems to a Troop, and taking them off one."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import (
    NUMBER,
    STATUS,
    adjective,
    det,
    done,
    noun,
    participle,
    post,
    pronoun,
    stat,
)
from cardwright.language.meaning.amounts import derived
from cardwright.language.meaning.discourse import HARM, Things, Want
from cardwright.language.meaning.frames import After, Either, Frame, Object, Of, One, Wording
from cardwright.language.meaning.nouns import players, results, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.attaching import CARRIER, SPLIT, attach
from cardwright.language.meaning.verbs.objects import ZONE, Cards, Named
from cardwright.language.meaning.verbs.roles import DOER
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import as_list, implied
from cardwright.language.syntax.tree import NounList, Phrase, Qualifier, Until


def _take_off(scope: Scope, what: Named) -> st.Step | None:
    """A Gem that leaves a unit is recycled, unless the sentence goes on to say where it goes."""
    gems, then = what.pick(scope, Want(("gem",), "harm")), scope.following
    if (
        then
        and then.clause.action in ("attach", "put", "add", "give", "move", "return", "pool", "recycle")
        and then.clause.find_object(pronoun("it", "them"))
        and not then.clause.find_object(stat() | STATUS)
    ):
        return None
    return st.Move(gems.selector, "bottom", scope.outcome("recycle", "", None, gems))


def _lose(scope: Scope, holder: NounList | None, gems: Phrase) -> st.Step | None:
    """ "It loses a Gem" is "Remove a Gem from it", and several lose one each."""
    if holder is None or players.is_player(scope, holder.first):
        raise scope.misfit('write, say, "Recycle a Gem from your Mana Pond"')
    loser = targets.target(scope, holder, HARM)
    if loser.plural:
        scope.mention(replace(loser, each=True), holder)
    source = Phrase(implied("pronoun", "them", holder))
    scope.discourse.referents[source] = loser
    plain = gems.without(det("its", "their"), post("attached"), participle("attach"))
    return _take_off(scope, Named(as_list(plain), as_list(source)))


def _fill(scope: Scope, pond: Phrase) -> st.Step:
    room = derived.room(scope, pond)
    return st.Pool(
        room.side, room, scope.outcome("pool", "", room, Things(ex.This(), "gem", room.side, True))
    )


def _pool_until(scope: Scope, until: Until) -> st.Step:
    clause = until.clause
    full = clause.find_object(adjective("full"))
    if not (
        clause.action == "be"
        and clause.subject
        and clause.subject.first.head in noun("pond")
        and full
        and full.nouns
    ):
        raise scope.misfit('write "until your Mana Pond is full"')
    clause.only(clause.subject, full)
    full.nouns.one().only()
    return _fill(scope, clause.subject.one())


def _refund(scope: Scope, gems: Phrase, to: NounList | None) -> st.Step:
    """The Gems that paid for this Spell go back on a unit."""
    plain = gems.without(participle("spend"), done("spend"), det("its"))
    spent = replace(plain, qualifiers=(*plain.qualifiers, Qualifier(implied("done", "spend", gems, "past"))))
    if number := spent.find(NUMBER) or spent.find(det("a")):
        count = number._replace(cls="predet", value="some", number=number.number or 1)
        spent = replace(spent.without(number), leads=(count,))
    if to is None and any(event.actor not in (ex.This(), ex.Bearer()) for event in scope.events):
        raise Unreadable(
            scope.clause, "this doesn't say who gets them", 'add "to the caster"', "unclear-target"
        )
    return attach(scope, Named(as_list(spent)), to, None)


FRAMES = (
    Frame(
        "give",
        attach,
        "Give an ally a Gem from your Mana Pond.",
        _doer=DOER,
        what=Object(Cards("GEMS", noun("gem"), After("from", ZONE, None))),
        to=Either(After("to", CARRIER), Object(CARRIER)),
        split=SPLIT,
    ),
    Frame(
        ("remove", "drain", "discard"),
        _take_off,
        "Remove 2 Gems from an enemy.",
        _doer=DOER,
        when=lambda scope: scope.clause.action != "discard" or scope.clause.find_after("from"),
        what=Object(Cards("GEMS", noun("gem"))),
    ),
    Frame(
        "lose", _lose, "An enemy loses a Gem.", holder=roles.SUBJECT, gems=Object(One("GEMS", noun("gem")))
    ),
    Frame(
        "refund",
        _refund,
        "Deal 3 damage to an enemy. If it dies, refund 2 Gems.",
        when=results.is_cast,
        _doer=DOER,
        gems=Object(One("GEMS", noun("gem"))),
        to=After("to", CARRIER, None),
    ),
    Frame(
        "fill", _fill, "Fill your Mana Pond.", _doer=DOER, pond=Object(One("your Mana Pond", noun("pond")))
    ),
    Frame(
        "pool",
        _pool_until,
        "Pool Gems until your Mana Pond is full.",
        until=Of(Until, "until your Mana Pond is full"),
        _gems=Object(Wording("Gems", noun("gem")), None),
    ),
    Frame(
        ("put", "add"),
        attach,
        "Put a Gem from your Mana Pond on an ally.",
        _doer=DOER,
        what=Object(Cards("GEMS", noun("gem"), After("from", ZONE))),
        to=After(("on", "to"), CARRIER),
        split=SPLIT,
    ),
)
