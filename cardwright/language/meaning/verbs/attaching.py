"""Verbs that put Gems, Weapons and items on units, or move them from one to another."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, Word, det, noun, predet, pronoun
from cardwright.language.meaning.discourse import HELP, Things, Want
from cardwright.language.meaning.frames import Adverb, After, Either, Every, Frame, Object, Several
from cardwright.language.meaning.nouns import kinds, owners, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.meaning.verbs.objects import ZONE, Cards, Named, Taken, at_hand, choice_of
from cardwright.language.meaning.verbs.roles import DOER
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase

CARRIER = Several("UNIT", kinds.is_thing)
SPLIT = Adverb("split", default=None)
_TO = After(("to", "on", "among"), CARRIER, None)
_FROM = Either(After(("from", "from among"), ZONE), After("among", Several("them", pronoun())), default=None)


def attach(scope: Scope, what: Named, to: NounList | None, split: Word | None) -> st.Step:
    first = what.direct(scope)
    is_gem = first is not None and first.head in noun("gem")
    if is_gem and to is None:
        roles.check_means_self(scope)
    want = Want(("gem", "equipment", "card"), zone="pond" if is_gem else None if what.source else "hand")
    found = what.pick(scope, want, None if what.source else at_hand(scope, what))
    return _onto(scope, found, to, split, replace(HELP, side="you"))


def _onto(scope: Scope, what: Things, to: NounList | None, split: Word | None, want: Want) -> st.Step:
    is_gem = what.kind == "gem"
    if to:
        carrier = targets.target(scope, to, want)
    else:
        is_leaders = not is_gem and scope.dialect.defaults.carrier == scope.dialect.leader
        carrier = scope.leader("you") if is_leaders else scope.me()
    # "Attach them to allies" names no number of those, and so leaves it to you.
    is_loose = (
        to
        and what.plural
        and not (to.first.find(det("all", "each", "both") | predet() | NUMBER) or to.first.head in pronoun())
    )
    if (split or (is_loose and scope.clause.find_after("to"))) and carrier.plural and is_gem:
        each, receiver = scope.new_var(), scope.new_var()
        one = (st.Choose(receiver, carrier.selector), st.Attach(ex.Ref(each), ex.Ref(receiver)))
        return st.ForEach(each, what.selector, one)
    if split:
        raise Unreadable(split, "only Gems can be split, and only among several units")
    if carrier.plural and not (carrier.each and is_gem):
        raise Unreadable(
            scope.clause, "this can be attached to only one unit at a time", 'start with "For each ally,"'
        )
    return st.Attach(what.selector, owners.holder_of(scope, carrier, "gems").selector)


def _is_carried(scope: Scope, phrase: Phrase) -> bool:
    is_this = scope.is_equipment and phrase.find(det("this")) is not None
    return is_this or phrase.head in noun("gem", scope.dialect.equipment)


def _move(scope: Scope, what: Named, to: NounList | None, split: Word | None) -> st.Step:
    found = what.pick(scope, Want(("gem", "equipment")))
    if to is None:
        help = 'write "from …" and "to …"'
        raise Unreadable(scope.clause, "this doesn't say which unit gets it", help, "unclear-target")
    return _onto(scope, found, to, split, HELP if found.kind == "gem" else replace(HELP, side="you"))


def _steal(scope: Scope, what: Named, to: NounList | None, split: Word | None) -> st.Step | None:
    found, after = what.pick(scope, Want(("gem", "equipment"), "harm")), scope.following
    if to is None and split is None:
        if after and after.clause.action in ("attach", "equip", "put", "add"):
            return None
        if found.kind == "gem":
            choice = choice_of(scope, found)
            if choice and isinstance(choice.among, ex.Cards):
                return st.Move(found.selector, "your pond")
            help = 'add "and attach them to this Troop", or "and put them in your Mana Pond"'
            if choice is None or not isinstance(choice.among, ex.Attached):
                raise Unreadable(scope.clause, "this doesn't say where the Gems go", help)
            message = "this doesn't say where the Gems go, so they are attached to this card"
            scope.warn(scope.clause, "unclear-target", message, help)
    return _onto(scope, found, to, split, replace(HELP, side="you"))


_MOVES = {
    "_doer": DOER,
    "what": Object(Cards("GEMS or EQUIPMENT", _is_carried, _FROM)),
    "to": _TO,
    "split": SPLIT,
}

FRAMES = (
    Frame(
        ("attach", "equip"),
        attach,
        "Attach a Gem from your Mana Pond to an ally.",
        _doer=DOER,
        what=Taken(source=_FROM),
        to=_TO,
        split=SPLIT,
        _how=Every(Adverb("free", "back")),
    ),
    Frame("move", _move, "Move a Gem from this Troop to another ally.", None, **_MOVES),
    Frame(("steal", "take"), _steal, "Steal a magic item from an enemy minion.", None, **_MOVES),
)
