"""Dealing and taking damage."""

from typing import Any, Literal, NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import MATERIAL, Word, det, pronoun, stat
from cardwright.language.meaning import loops
from cardwright.language.meaning.discourse import HARM, Things, Want
from cardwright.language.meaning.frames import (
    Adverb,
    After,
    Aux,
    Either,
    Every,
    Filler,
    Frame,
    Object,
    Subject,
)
from cardwright.language.meaning.nouns import players
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import hits, roles
from cardwright.language.meaning.verbs.hits import AMOUNT, DAMAGE, IT, Hit
from cardwright.language.meaning.verbs.roles import DOER, ActedOn, Flag, Recipient, Targets, Who
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList


class Dealer(NamedTuple):
    units: Things
    first_step: int
    """Where the steps that come after picking them start."""


def _read_dealer(scope: Scope, subject: NounList) -> Dealer | None:
    if subject.first.head in pronoun("you"):
        roles.read_doer(scope, subject)
        return None
    units = roles.read_subject(scope, subject, Want(("unit", "equipment", "card"), "help"))
    _settle_whose(scope, units)
    return None if units.is_self else Dealer(units, len(scope.steps))


def _is_on_itself(scope: Scope) -> bool:
    return scope.clause.find_after("to", test=pronoun("itself")) is not None


def _settle_whose(scope: Scope, dealer: Things) -> None:
    """In "deals damage equal to its Attack to an enemy", the Attack is the dealer's."""
    size, to = scope.clause.find_after("equal to"), scope.clause.find_after("to")
    if not (size and size.nouns and (its := size.nouns.first.find(det("its", "their")))):
        return
    if to and to.start < size.start and not dealer.is_self and not _is_on_itself(scope):
        message = f"{scope.quote(its)} could mean the dealer or the target"
        raise Unreadable(its, message, 'put "equal to …" before "to …"', "unclear-pronoun")
    is_attack = size.nouns.first.head in stat("attack") and its.value == "its"
    if is_attack and dealer.kind == "unit" and not dealer.plural:
        scope.discourse.referents[size.nouns.first] = dealer


def _refuse_victim(scope: Scope, nouns: NounList) -> Things:
    leader = scope.dialect.printed(scope.dialect.leader)
    help = f'write "the enemy {leader}"' if players.is_player(scope, nouns.first) else ""
    raise Unreadable(nouns, f"{scope.quote(nouns)} is not a unit, and only units take damage", help)


def _sharing(scope: Scope, words: tuple[Word, ...], to: Things) -> Literal["chosen", "random"] | None:
    """ "Divided among enemies as you choose" says it twice."""
    if not words and (among := scope.clause.find_after("among")):
        message = "this could be a share for each, or all of it"
        raise Unreadable(among.word or among, message, 'write "split among" or "to"')
    if words and not to.plural:
        raise Unreadable(words[-1], "damage can be split only among several units")
    return None if not words else "random" if any(w.value == "split randomly" for w in words) else "chosen"


def _check_not_total(scope: Scope, amount: ex.Amount, to: Things) -> None:
    """As in "Remove all Armor from all enemies and deal that much damage to them"."""
    totals = [
        step.result for step in scope.steps if isinstance(step, st.ChangeStat) and step.to == to.selector
    ]
    if to.plural and isinstance(amount, ex.Value) and amount.var in totals:
        message = "this could be each one's own amount, or the total"
        raise Unreadable(scope.clause, message, 'start with "For each"')


def _volley(scope: Scope, dealer: Dealer, to: Things) -> None:
    """Several dealers hit one chosen target. A random one, or one found by place, is each one's own."""
    dealers, start = dealer.units.selector, dealer.first_step
    if to.selector == dealers:
        message = "this doesn't say who they hit"
        raise Unreadable(scope.clause, message, 'start with "Choose an enemy."', "unclear-target")
    while (
        isinstance(pick := scope.steps[start], st.Choose)
        and pick.pick != "random"
        and dealers not in walk(pick)
    ):
        start += 1
    scope.steps[start:] = [loops.for_each(scope, dealers, scope.steps[start:])]
    loops.seal(scope, scope.steps[start])


def damage(
    scope: Scope,
    to: Things,
    hit: Hit,
    split: tuple[Word, ...],
    source: Dealer | None = None,
    made_of: tuple[str, ...] = (),
    **manner: bool,
) -> None:
    if not split:
        _check_not_total(scope, hit.amount, to)
    step = st.Damage(
        to.selector,
        hit.amount,
        true=hit.true,
        materials=tuple(sorted({*hit.materials, *made_of})),
        split=_sharing(scope, split, to),
        source=source.units.selector if source else None,
        result=scope.outcome("deal", "damage", hit.amount),
        marks=(),
        **manner,
    )
    if source and source.units.plural and _is_on_itself(scope):
        scope.emit(loops.for_each(scope, to.selector, [step]))
        loops.seal(scope, scope.steps[-1])
        return
    scope.emit(loops.on_each(scope, step, to))
    if source and source.units.plural:
        _volley(scope, source, to)


DEALER = Subject(Filler("UNITS", roles.anything, _read_dealer), default=None, active=True)
VICTIMS = Either(
    Recipient(HARM, "to", "among", "on"),
    Object(Targets(HARM)),
    After("to", Filler("UNITS", roles.anything, _refuse_victim)),
    default=roles.named_enemy,
)
_HIT = Either(Object(AMOUNT), Object(IT))
MANNER: dict[str, Any] = {
    "split": Every(Adverb("split", "split randomly")),
    "carry_over": Flag("carry-over"),
    "ignores_immunity": Flag("piercing"),
    "ignores_barrier": Flag("past barrier"),
    "with_weapon": Flag("own weapon"),
    "_each": Adverb("each", "back", default=None),
}

FRAMES = (
    Frame("deal", damage, "Deal 3 damage to an enemy.", source=DEALER, to=VICTIMS, hit=_HIT, **MANNER),
    Frame("deal", damage, "An enemy is dealt 3 damage.", _be=Aux("be"), to=Who(HARM), hit=_HIT, **MANNER),
    Frame(
        "inflict",
        damage,
        "Inflict 3 damage on an enemy.",
        source=DEALER,
        to=VICTIMS,
        hit=Object(DAMAGE),
        **MANNER,
    ),
    Frame(
        ("take", "receive", "gain", "get", "have"),
        damage,
        "An enemy takes 3 damage.",
        to=Who(HARM),
        hit=Object(DAMAGE),
        **MANNER,
    ),
    Frame(
        "take",
        damage,
        "When an ally would take damage, this card takes it instead.",
        to=Who(HARM),
        hit=Object(IT),
        **MANNER,
    ),
    Frame(
        "damage",
        damage,
        "Hit an enemy for 3.",
        _doer=DOER,
        to=ActedOn(HARM),
        hit=Either(After("for", AMOUNT), Object(DAMAGE)),
        made_of=After(
            ("with", "by"), Filler("MATERIAL", MATERIAL, hits.read_materials), default=(), lifts=True
        ),
        **MANNER,
    ),
)
