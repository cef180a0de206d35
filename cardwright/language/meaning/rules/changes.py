"""Changes to an amount, and to the very event being answered: "whenever you gain Gold, gain 1 more"."""

from typing import NamedTuple

from cardwright.effects import expressions as ex
from cardwright.effects.rules import Change, Modify
from cardwright.language.lexing.words import (
    COUNTER,
    MATERIAL,
    NUMBER,
    adjective,
    det,
    noun,
    predet,
    pronoun,
    stat,
)
from cardwright.language.meaning.amounts import numbers, scaling
from cardwright.language.meaning.amounts.scaling import SCALED
from cardwright.language.meaning.discourse import ONE, UNIT
from cardwright.language.meaning.events import causes
from cardwright.language.meaning.frames import Adverb, After, Either, Filler, Frame, Object, Subject, Wording
from cardwright.language.meaning.nouns import anaphora, selectors, targets
from cardwright.language.meaning.scope import THIS_EVENT, Scope
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Argument, NounList, Phrase

CHANGEABLE = ("damage", "heal", "gain stat", "gain resource", "draw", "pool")
INSTEAD = Adverb("instead", default=None)
_EVENTS_OF = {
    **dict.fromkeys(("deal", "take", "receive"), ("damage", "attack", "block", "cast")),
    **dict.fromkeys(("gain", "get", "give"), ("gain stat", "gain resource")),
    **{verb: (verb,) for verb in ("heal", "draw", "pool")},
}
_MULTIPLE = predet("half", "2", "3")
_NAMED = stat() | COUNTER | MATERIAL | noun("ap")


class Changed(NamedTuple):
    change: Change
    amount: ex.Amount | None = None
    rounding: ex.Rounding = "down"


def multiplied_by(factor: int) -> Changed:
    return Changed("multiply", ex.Number(factor, printed=False))


def is_relative(phrase: Phrase) -> bool:
    """Whether a phrase is a change to an amount: "2 more", "+1", "double", "half"."""
    number = phrase.find(NUMBER)
    is_signed = (
        number and number.form in ("+", "-") and (phrase.head in noun("damage") or phrase.head is number)
    )
    if is_signed or phrase.find(adjective("more", "extra", "less")):
        return True
    is_multiple = phrase.head in predet() or (bool(phrase.leads) and phrase.leads[0] in _MULTIPLE)
    is_share = phrase.owner or number or phrase.find(det("its", "their", "my", "your", "the", "that much"))
    return is_multiple and not is_share and phrase.head not in pronoun("that much")


def is_just_a_change(phrase: Phrase) -> bool:
    """ "2 more", with no word for what."""
    return phrase.head in NUMBER | predet() | adjective() | det()


def relative_change(scope: Scope, phrase: Phrase, scaled: tuple[Argument, ...]) -> tuple[Changed, Phrase]:
    if multiple := phrase.find(_MULTIPLE):
        if scaled:
            raise Unreadable(scaled[0], "only a number that is added or taken away can be scaled")
        is_half = multiple.value == "half"
        changed = (
            Changed("halve", None, numbers.rounding(scope, multiple))
            if is_half
            else multiplied_by(int(multiple.value))
        )
        return changed, phrase.without(multiple)
    number = phrase.find(NUMBER)
    is_less = phrase.find(adjective("less")) or (number and number.form == "-")
    printed, rest = numbers.printed_count(scope, phrase, ("", "+", "-"))
    amount = scaling.scale(scope, scaled).of(
        scope, printed or (ONE if phrase.find(det("a")) else None), phrase
    )
    return Changed("subtract" if is_less else "add", amount), rest.without(
        adjective("more", "extra", "less"), det("a")
    )


def _attack_is_apart(scope: Scope) -> bool:
    """Whether attackers are named, and then deal their damage in a later phase."""
    return "attacking" not in scope.dialect.lacks


def is_before_damage(scope: Scope) -> bool:
    kinds = {event.kind for event in scope.events}
    return bool(kinds) and kinds <= {"attack", "block", "unblocked"} and _attack_is_apart(scope)


def is_about_event(scope: Scope) -> bool:
    """Whether the clause's verb is that of the event being answered."""
    clause, events = scope.clause, scope.events
    if not events or clause.duration or scope.duration:
        return False
    if is_before_damage(scope) and (
        clause.action != "deal" or events[0].kind != "attack" or len(scope.blocks) > 1
    ):
        return False
    return all(event.kind in _EVENTS_OF.get(clause.action, CHANGEABLE) for event in events)


def change_this_event(scope: Scope, changed: Changed) -> None:
    for event in scope.events:
        if event.kind == "attack" and event.actor and _attack_is_apart(scope):
            event = ex.Event(
                "damage", selectors.subset(event.actor, [ex.State("attacking")]), causes=("attack",)
            )
        elif event.kind == "attack":
            event = ex.Event("damage", event.actor, event.target, causes=("attack",))
        elif event.kind == "cast":
            event = ex.Event("damage", event.actor, causes=("spell",))
        if event.kind not in CHANGEABLE:
            raise Unreadable(scope.clause, "this changes an amount, and its trigger has none")
        scope.apply(Modify(event, *changed), THIS_EVENT)


def read_party(scope: Scope, subject: NounList, role: ex.Role = "target") -> None:
    """The subject of "it takes 1 less" must be the unit in the event."""
    phrase = subject.first
    is_that_deed = phrase.find(det("that", "the")) and (
        causes.is_deed(phrase) or phrase.head in stat("attack")
    )
    if is_that_deed or phrase.head in pronoun("it", "he", "them", "you"):
        subject.one().only(det("that", "the"))
        return
    meant = anaphora.participant(scope, role)
    if meant is None or targets.target(scope, subject, UNIT).selector != meant.selector:
        raise Unreadable(subject, f"{scope.quote(subject)} has no part in the event that this changes")


def _is_own_event(scope: Scope) -> bool:
    """In "When your opponent draws a card, draw another", it is you who draws."""
    clause = scope.clause
    if not is_about_event(scope):
        return False
    is_yours = clause.action != "heal" and (
        clause.subject is None or clause.subject.first.head in pronoun("you")
    )
    patterns = [node for event in scope.events for node in (event, event.target)]
    return not (
        is_yours
        and any(getattr(n, whose, None) == "opponent" for n in patterns for whose in ("player", "side"))
    )


def _changes_the_same(scope: Scope, phrase: Phrase) -> bool:
    if phrase.head in _NAMED:
        return is_relative(phrase) and all(
            event.detail in (phrase.head.value, None) for event in scope.events
        )
    return is_relative(phrase) and (
        is_just_a_change(phrase) or phrase.head in noun("card", "gem", "damage", "point")
    )


def _is_one_more(scope: Scope, phrase: Phrase) -> bool:
    is_any_card = not any(getattr(event.target, "where", ()) for event in scope.events)
    return is_any_card and bool(phrase.find(det("another"))) and phrase.head in det() | noun("card", "gem")


def read_change(scope: Scope, nouns: NounList, scaled: tuple[Argument, ...]) -> Changed:
    changed, rest = relative_change(scope, nouns.one(), scaled)
    rest.only()
    return changed


def _read_one_more(scope: Scope, nouns: NounList) -> Changed:
    nouns.one().only(det("another"))
    return Changed("add", ONE)


_PARTY = Subject(Filler("it", roles.anything, read_party), None)
_MORE = Filler("AMOUNT more", _changes_the_same, read_change, scaled=SCALED)

FRAMES = (
    Frame(
        ("draw", "pool"),
        change_this_event,
        "When you draw a card, draw another.",
        when=_is_own_event,
        _party=_PARTY,
        changed=Object(Filler("another", _is_one_more, _read_one_more)),
        _instead=INSTEAD,
    ),
    Frame(
        ("gain", "get", "have", "receive", "take", "draw", "pool"),
        change_this_event,
        "When you gain Gold, gain 1 more.",
        when=_is_own_event,
        _party=_PARTY,
        changed=Object(_MORE),
        _instead=INSTEAD,
    ),
    Frame(
        "heal",
        change_this_event,
        "When an ally is healed, heal it for 1 more.",
        when=_is_own_event,
        _party=_PARTY,
        _healed=Object(Wording("it", pronoun("it", "he", "them")), None),
        changed=Either(Object(_MORE), After("for", _MORE)),
        _instead=INSTEAD,
    ),
)
