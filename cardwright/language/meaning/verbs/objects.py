"""The slot for what a verb takes from somewhere. What it wants of that hangs on its other slots."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, TAG, Word, det, link, noun, pronoun
from cardwright.language.meaning.discourse import Things, Want
from cardwright.language.meaning.frames import After, Either, Filler, Object, Patient, Several, Slot, Subject
from cardwright.language.meaning.frames.slots import REQUIRED, Fits
from cardwright.language.meaning.nouns import batches, players, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.records import record
from cardwright.language.syntax.tree import NounList, Phrase

ZONE = Several(
    "ZONE", lambda scope, phrase: phrase.head not in noun("game") and roles.anything(scope, phrase)
)
FROM = After(("from", "from among", "among"), ZONE, None)


@record
class Named:
    """A verb's object, unread, with the words that go with it."""

    nouns: NounList | None = None
    source: NounList | None = None
    randomly: Word | None = None

    def direct(self, scope: Scope) -> Phrase | None:
        """Its first phrase, if it is written after this very verb."""
        is_direct = self.nouns and self.nouns not in (scope.clause.subject, scope.clause.shared)
        return self.nouns.first if self.nouns and is_direct else None

    def pick(self, scope: Scope, want: Want, among: Things | None = None) -> Things:
        """With no "from", what isn't already known is picked `among` those."""
        if self.nouns is None:
            is_harm = want.intent == "harm" and "unit" in want.kinds
            return roles.named_enemy(scope) if is_harm else roles.no_target(scope)
        first = self.direct(scope)
        is_new = first and not (first.head in pronoun() | NUMBER or first.find(det("that", "the", "this")))
        source = zones(self.source) or (among if is_new else None)
        return targets.target(scope, self.nouns, want, source, self.randomly is not None)


def zones(source: NounList | None) -> NounList | Phrase | None:
    """Where to look: in "your hand or discard pile" both are yours, and "from play" goes without saying."""
    if source is None:
        return None
    first = source.first
    if source.is_choice and all(map(players.is_zone, source.members)):
        owned = (
            replace(z, words=z.words or first.words, owner=z.owner or first.owner) for z in source.members
        )
        return replace(source, members=tuple(owned))
    if source.one().head in noun("play"):
        first.only()
        return None
    return first


def Cards(name: str = "CARDS", fits: Fits = roles.can_be_acted_on, source: Slot = FROM) -> Filler:
    return Filler(
        name,
        fits,
        lambda scope, nouns, **words: Named(nouns, **words),
        source=source,
        randomly=roles.RANDOMLY,
    )


def Taken(name: str = "CARDS", source: Slot = FROM) -> Slot:
    return Patient(Cards(name, source=source), lambda scope: Named())


def Moved(default: object = REQUIRED) -> Slot:
    """What goes somewhere: the object, or the subject of "It returns to your hand"."""
    mover = Cards(fits=lambda scope, p: roles.can_be_acted_on(scope, p) and not players.is_player(scope, p))
    return Either(Object(Cards()), Subject(mover), Patient(Cards()), default=default)


def last_result(scope: Scope, *verbs: str) -> Things | None:
    """What the latest of these verbs picked up or showed."""
    return next((o.things for o in reversed(scope.discourse.outcomes) if o.verb in verbs and o.things), None)


def at_hand(scope: Scope, what: Named) -> Things | None:
    """Where a card or Gem of your own comes from, if the text doesn't say and has turned some up."""
    if picked_up := last_result(scope, "pick up"):
        return picked_up
    shown, first = last_result(scope, "reveal"), what.direct(scope)
    if not (shown and first and shown.plural and shown.side == "you") or what.source:
        return None
    is_alike = (shown.kind == "gem") == (first.head in noun("gem"))
    is_placed = first.qualifier(link("in", "from")) or first.find(det("your", "that", "the", "this"))
    if not is_alike or is_placed or first.head in pronoun() | NUMBER or not _is_waiting(scope, shown):
        return None
    if batches.is_just_shown(scope):
        return shown
    return scope.line.rivals.choose(first, "could be one of those revealed, or not", (None, shown), "usual")


def _is_waiting(scope: Scope, shown: Things) -> bool:
    """Whether things that were turned up have yet to be put away."""
    moved = (step.what for step in scope.steps if isinstance(step, st.Move))
    return shown.plural and "zone" not in shown.nouns and shown.selector not in moved


def choice_of(scope: Scope, things: Things) -> st.Choose | None:
    """The step of this block that picked them."""
    return next(
        (s for s in scope.steps if isinstance(s, st.Choose) and ex.Ref(s.var) == things.selector), None
    )


def own(scope: Scope, side: ex.Side, what: Named, want: Want) -> Things:
    """The object of a verb that a player does to what is their own."""
    first, outcomes = what.direct(scope), scope.discourse.outcomes
    is_bare = first is not None and not (first.qualifiers or what.source)
    if first and what.nouns and is_bare and first.head in NUMBER and outcomes and outcomes[-1].verb == "draw":
        # "Draw two cards, then discard one" is any card in the hand.
        card = Word("noun", "card", first.head.start, first.head.end)
        first = replace(first, head=card, words=(*first.words, first.head))
        what = replace(what, nouns=replace(what.nouns, members=(first, *what.nouns.members[1:])))
    elif first and is_bare and first.head in noun() | TAG and _follows_a_look(scope):
        raise Unreadable(scope.clause, "this doesn't say whose card", 'add "from it" or "from your hand"')
    if first and first.head in noun("card") and "unit" in want.kinds:
        want = replace(want, kinds=("card", "gem"))
    return what.pick(
        replace(scope, actor=side), want, _turned_up(scope, first) if first and is_bare else None
    )


def _turned_up(scope: Scope, phrase: Phrase) -> Things | None:
    """After "Pick up 4 cards", the "any Weapons" that go somewhere are among those, and not in play."""
    shown = last_result(scope, "pick up", "reveal")
    is_waiting = shown and shown.kind == "card" and _is_waiting(scope, shown)
    return shown if is_waiting and batches.is_unplaced(scope, phrase) else None


def _follows_a_look(scope: Scope) -> bool:
    """As in "Look at your opponent's hand and recycle a card"."""
    last = scope.steps[-1] if not scope.clause.subject and scope.steps else None
    return isinstance(last, st.Reveal) and scope.discourse.side_of(last.what) == "opponent"
