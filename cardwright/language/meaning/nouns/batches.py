"""A noun with no place, after a verb that dealt with several things: "Draw 3 cards. … for each Troop"."""

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import TAG, adjective, det, noun
from cardwright.language.meaning.discourse import Outcome, Things, Want
from cardwright.language.meaning.nouns import kinds, targets
from cardwright.language.meaning.nouns.selectors import filters_of, subset
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.variables import CHOICES
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Phrase

_SHOWING = ("reveal", "pick up")
_HANDLING = (*_SHOWING, "draw", "discard", "recycle", "destroy")
_SIDED = det("your", "my", "their") | noun("enemy", "ally", "target") | adjective("allied", "enemy")


def is_unplaced(scope: Scope, phrase: Phrase) -> bool:
    """Whether it names a kind of card, and not whose or where."""
    is_kind = phrase.head in kinds.CARD_TYPE | TAG | noun(scope.dialect.fighter)
    return is_kind and not (phrase.qualifiers or phrase.owner or phrase.find(_SIDED))


def is_just_shown(scope: Scope) -> bool:
    """Whether nothing has been done since some things were shown, so that they were shown for this."""
    done = [step for step in scope.earlier_steps if not isinstance(step, CHOICES)]
    return bool(done) and isinstance(done[-1], st.Reveal | st.PickUp)


def _latest(scope: Scope) -> Outcome | None:
    outcomes = reversed(scope.discourse.outcomes)
    return next((o for o in outcomes if o.verb in _HANDLING and o.things and o.things.plural), None)


def counted(scope: Scope, phrase: Phrase, in_play: Things, holder: ex.Side | None) -> Things:
    """What is counted: the things in play, or those of the batch. `holder` is the player who "has" them."""
    latest = _latest(scope)
    if not (latest and (batch := latest.things) and batch.kind != "gem" and is_unplaced(scope, phrase)):
        return in_play
    is_their_hand = "zone" in batch.nouns and batch.side == holder and scope.clause.action == "have"
    if not isinstance(in_play.selector, ex.Units | ex.Attached) or (holder and not is_their_hand):
        return in_play
    is_likelier = is_just_shown(scope) and latest.verb in _SHOWING
    question = "could count those in play, or only those that this ability has just dealt with"
    if not scope.line.rivals.choose(phrase, question, (is_likelier, not is_likelier), "usual"):
        return in_play
    if batch.kind == "unit" == in_play.kind:
        return replace(batch, selector=subset(batch.selector, filters_of(in_play.selector)))
    return targets.pool(scope, phrase, Want(("card",)), batch, remember=False)
