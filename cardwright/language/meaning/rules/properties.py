"""What units count as, what their damage passes through, and the powers that they have lost."""

from typing import NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.language.lexing.words import TAG, Word, adjective, det, noun, predet, stat, term
from cardwright.language.meaning.discourse import HARM, HELP, UNIT, Things
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import Adverb, Filler, Frame, Object, Several, Subject
from cardwright.language.meaning.nouns import owners
from cardwright.language.meaning.rules import lasting
from cardwright.language.meaning.rules.lasting import TIME, Covering, Time
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Leftover
from cardwright.language.syntax.tree import NounList

_LOST: dict[str, tuple[rules.Deed, ...]] = {
    "immunity": ("be immune",),
    "spell": ("cast",),
    "skill": ("activate",),
    "trait": ("activate",),
    "passive ability": ("have text",),
    "ability": ("cast", "activate", "have text"),
}
_PASSED = stat("armor") | term("status", "barrier") | noun("immunity")


class Dealing(NamedTuple):
    """Some units, or just their attacks or Spells."""

    units: ex.Selector
    cause: str | None = None
    once: bool = False


def _read_dealing(scope: Scope, subject: NounList | None) -> Dealing:
    if subject and subject.first.head in noun("damage"):
        # "Its damage ignores immunities" is about the dealer.
        dealer, rest = owners.possessor(scope, subject.one(), UNIT)
        if dealer is None:
            raise scope.misfit()
        event, rest = causes.damage_kind(scope, rest, ex.Event("damage"))
        rest.only()
        if event.materials or len(event.causes) > 1:
            raise scope.misfit()
        return Dealing(dealer.selector, next(iter(event.causes), None))
    if subject is None or not causes.is_deed(subject.first):
        return Dealing(lasting.covered(scope, subject, HELP).selector)
    cause, owner, rest = causes.deed(scope, subject.one())
    rest.only(adjective("next"))
    return Dealing(owner or scope.me().selector, cause, rest.find(adjective("next")) is not None)


DEALING = Subject(Filler("UNITS", roles.anything, _read_dealing), lambda scope: _read_dealing(scope, None))


def _pierce(scope: Scope, dealing: Dealing, ignored: NounList, time: Time) -> None:
    units, cause, once = dealing
    found: list[rules.Rule] = []
    for phrase in ignored.each():
        head = phrase.only(det("all"))
        if head in stat("armor"):
            found.append(rules.Modify(ex.Event("damage", units, causes=(cause,) if cause else ()), "true"))
        elif head in _PASSED and cause is None:
            found.append(rules.Permission(units, "ignore immunity" if head in noun() else "ignore barrier"))
        elif head in term("status", "barrier") and cause == "attack":
            found.append(rules.Permission(units, "attack past barrier"))
        else:
            raise Leftover(phrase)
    lasting.put(scope, None, found, time, once)


def _kinship(scope: Scope, who: Things, kin: NounList, also: Word | None, time: Time) -> None:
    heads = [phrase.only(det("a")) for phrase in kin.all()]
    if odd := [head for head in heads if head not in TAG]:
        raise Leftover(odd[0])
    keeps_own = scope.clause.action == "count as" or also is not None
    lasting.put(
        scope, who, [rules.Kinship(who.selector, tuple(sorted(h.value for h in heads)), keeps_own)], time
    )


def _lose_powers(scope: Scope, who: Things, lost: NounList, time: Time) -> None:
    heads = [phrase.only(det("all", "its", "their", "his"), predet("all")) for phrase in lost.all()]
    if odd := [head for head in heads if head.value not in _LOST]:
        raise Leftover(odd[0])
    lasting.put(
        scope,
        who,
        [rules.Restriction(who.selector, deed) for head in heads for deed in _LOST[head.value]],
        time,
    )


FRAMES = (
    Frame(
        "ignore",
        _pierce,
        "This card's attacks ignore Armor.",
        dealing=DEALING,
        ignored=Object(Several("Armor", _PASSED)),
        time=TIME,
    ),
    Frame(
        ("count as", "be", "become"),
        _kinship,
        "This card counts as a Giant.",
        who=Covering(UNIT),
        kin=Object(Several("a TAG", TAG)),
        also=Adverb("also", default=None),
        time=TIME,
    ),
    Frame(
        "lose",
        _lose_powers,
        "An enemy loses its Spells until your next turn.",
        who=Covering(HARM),
        lost=Object(
            Several("its Spells", lambda scope, phrase: phrase.head.value in _LOST and phrase.head.plural)
        ),
        time=TIME,
    ),
)
