"""Who a Troop can or must attack, and where its attacks carry on to."""

from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.language.lexing.words import Pattern, Word, adjective, det, noun, post, pronoun, stat
from cardwright.language.meaning.discourse import HARM, HELP, UNIT, Things
from cardwright.language.meaning.frames import Adverb, After, Aux, Filler, Frame, Object, Subject, Wording
from cardwright.language.meaning.nouns import targets
from cardwright.language.meaning.nouns.selectors import filters_of
from cardwright.language.meaning.rules import lasting, restrictions
from cardwright.language.meaning.rules.lasting import CAN, TIME, Covering, Time
from cardwright.language.meaning.rules.properties import DEALING, Dealing
from cardwright.language.meaning.rules.restrictions import UNITS
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences.subclauses import Under, says
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Leftover
from cardwright.language.syntax.tree import NounList, Phrase

_TROOP = ex.Has("type", "troop")


def _read_reach(scope: Scope, nouns: NounList) -> rules.Keyword:
    match targets.pool(scope, nouns, replace(HARM, side="opponent")).selector:
        case ex.Units("opponent", where) if set(where) - {_TROOP} == {ex.Has("line", "back")}:
            return "attack back-line"
        case ex.Units("opponent", (ex.Has("type", "hero"),)):
            return "attack hero"
    raise scope.misfit('write "can attack Back-Line Troops" or "can attack the enemy Hero"')


def _may_attack(
    scope: Scope,
    who: Things,
    from_back: Word | None,
    unhindered: Word | None,
    unbarred: Word | None,
    reach: rules.Keyword | None,
    time: Time,
) -> None:
    keywords: list[rules.Keyword | None] = [
        "attack from back-line" if from_back else None,
        "attack without empty column" if unhindered else None,
        "attack past barrier" if unbarred else None,
        reach,
    ]
    if not any(keywords) and ex.Has("line", "back") in filters_of(who.selector):
        # "Back-Line allies can attack".
        keywords = ["attack from back-line"]
    lasting.put(
        scope, who, [rules.Permission(who.selector, keyword) for keyword in keywords if keyword], time
    )


def _taunt(scope: Scope, attackers: Things, lure: Things, time: Time) -> None:
    if attackers.selector not in (ex.Units("opponent"), ex.Units("opponent", (_TROOP,))):
        raise scope.misfit('write "Enemies must attack this Troop"')
    # A plain "next turn" is the next in which the enemies attack.
    whose = attackers if lasting.bare_next_turn(scope.clause) else lure
    lasting.put(scope, whose, [rules.Permission(lure.selector, "taunt")], time)


def _carry_over(scope: Scope, dealing: Dealing, time: Time) -> None:
    if dealing.cause != "attack" or dealing.once:
        raise scope.misfit()
    lasting.put(scope, None, [rules.Permission(dealing.units, "carry-over")], time)


def _read_behind(scope: Scope, nouns: NounList) -> None:
    phrase: Phrase = nouns.one()
    if phrase.only(det("the"), post("behind")) in noun("troop") and not phrase.find(post("behind")):
        raise Leftover(phrase)


def _Columns(name: str, *needed: Pattern, side: Pattern | None = None) -> Filler:
    """Columns with all of these words."""
    return Filler(
        name,
        lambda scope, phrase: phrase.head in noun("column") and all(map(phrase.find, needed)),
        lambda scope, nouns: nouns.one().only(*needed, side),
    )


_REACH: dict[str, Any] = {
    "_can": CAN,
    "from_back": After("from", Wording("the Back-Line", noun("back"), det("the")), None),
    "unhindered": Adverb("no empty column", default=None),
    "unbarred": Adverb("past barrier", default=None),
    "reach": Object(
        Filler(
            "UNITS",
            UNITS.fits,
            lambda scope, nouns, past: _read_reach(scope, nouns),
            past=Adverb("past front line", default=None),
        ),
        None,
    ),
    "time": TIME,
}

FRAMES = (
    Frame("attack", _may_attack, "This Troop can attack Back-Line Troops.", who=Covering(HELP), **_REACH),
    Frame(
        ("damage", "reach"),
        _may_attack,
        "This Troop's attacks can hit the Back-Line.",
        who=Subject(Filler("ATTACKS", stat("attack"), restrictions.attackers)),
        **_REACH,
    ),
    Frame(
        "attack",
        _taunt,
        "Enemies must attack this Troop.",
        attackers=Subject(roles.Any(UNIT)),
        _must=Aux("must"),
        lure=Object(roles.Covered(HELP)),
        time=TIME,
    ),
    Frame(
        "carry over",
        _carry_over,
        "This Troop's attacks carry over.",
        dealing=DEALING,
        # These only say what carry-over is.
        _against=After("against", Wording("Troops", noun("troop")), None),
        _to=After("to", Filler("the Troop behind", noun("troop", "back"), _read_behind), None),
        time=TIME,
    ),
)

_EVEN_IF = Under("even if")
_NONE_EMPTY = (det("no"), adjective("empty"))
_NO_GAP = Object(_Columns("no empty Column", *_NONE_EMPTY, side=noun("enemy")))

SUBCLAUSES = (
    Frame(
        "have",
        says("no empty column"),
        "Your Hero can attack even if you have no empty Column.",
        _even=_EVEN_IF,
        _you=Subject(Wording("you", pronoun("you"))),
        _columns=Object(_Columns("no empty Column", *_NONE_EMPTY)),
    ),
    Frame(
        "have",
        says("past front line"),
        "This Troop can attack the enemy Hero even if your opponent has no empty Column.",
        _even=_EVEN_IF,
        _they=Subject(Wording("your opponent", noun("opponent") | pronoun("them"), det("your"))),
        _columns=_NO_GAP,
    ),
    Frame(
        "be",
        says("past front line"),
        "This Troop can attack the enemy Hero even if there is no empty Column.",
        _even=_EVEN_IF,
        _there=Subject(Wording("there", pronoun("there"))),
        _columns=_NO_GAP,
    ),
    Frame(
        "be",
        says("past front line"),
        "This Troop can attack the enemy Hero even if no Column is empty.",
        _even=_EVEN_IF,
        _columns=Subject(_Columns("no Column", det("no"), side=noun("enemy"))),
        _empty=Object(Wording("empty", adjective("empty"))),
    ),
    Frame(
        "be",
        says("past front line"),
        "This Troop can attack the enemy Hero even if every Column is full.",
        _even=_EVEN_IF,
        _columns=Subject(_Columns("every Column", det("all", "each"), side=noun("enemy"))),
        _full=Object(Wording("full", adjective("full", "occupied"))),
    ),
)
