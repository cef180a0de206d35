""" "Hex" and "bless": verbs that pick who gets the debuff or the buff that follows them."""

from dataclasses import replace

from cardwright.effects import abilities as ab
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.lexing.words import NUMBER, PAIR, det, link, noun, stat, verb
from cardwright.language.meaning.discourse import HARM, HELP, UNIT, Things
from cardwright.language.meaning.frames import After, Frame, Object, Wording
from cardwright.language.meaning.nouns import kinds
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs.roles import DOER, ActedOn, Recipient
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.rewriting import as_object, with_argument, with_verb
from cardwright.language.syntax.tree import Clause, Phrase

_SPELT_OUT_BY: dict[str, type[rules.Rule]] = {"restrain": rules.Restriction, "poison": rules.Reaction}
"""A reader knows roughly what "stun" and "poison" do, so the text that follows has to be such a thing."""


def _has_pair(phrase: Phrase) -> bool:
    return (phrase.linked(link("with")) or phrase).head in PAIR


def _as_gift(scope: Scope, clause: Clause) -> Clause:
    """ "Buff a minion with +2/+2" says at once what it gives."""
    by = clause.find_after(
        "by", "for", test=lambda p: p.head in PAIR or (p.head in stat() and p.find(NUMBER))
    )
    is_unit = by and clause.find_object(lambda phrase: kinds.is_thing(scope, phrase))
    if by and by.nouns and is_unit and clause.verb in verb("buff", "aid", "increase", "debuff", "afflict"):
        size = by.nouns.one()
        is_good, number = clause.verb in verb("buff", "aid", "increase"), size.find(NUMBER)
        if number and not number.form:
            size = replace(
                size,
                words=tuple(
                    w._replace(form="+" if is_good else "-") if w is number else w for w in size.words
                ),
            )
        return with_verb(with_argument(clause, by, as_object(size)), "give")
    if (
        clause.verb
        and clause.verb in verb("buff", "debuff", "aid", "afflict", "mark")
        and clause.find_object(_has_pair)
    ):
        return replace(clause, verb=clause.verb._replace(value="give"))
    return clause


def _promise(scope: Scope, who: Things, helpful: bool | None) -> None:
    if scope.findings.promise:
        raise Unreadable(scope.clause, "an ability can name one buff or debuff in this way")
    scope.findings.promise = (who.selector, helpful, scope.clause)


def check_kept(scope: Scope, ability: ab.Ability) -> ab.Ability:
    """The words alone do nothing, so the text has to go on to say what the buff or the debuff is."""
    if scope.findings.promise is None:
        return ability
    who, helpful, where = scope.findings.promise
    wanted = _SPELT_OUT_BY.get(getattr(where, "action", ""))
    contrary = {True: "lose", False: "gain", None: ""}[helpful]
    for node in walk(ability):
        if wanted and not (isinstance(node, st.Apply) and isinstance(node.rule, wanted)):
            continue
        is_change = isinstance(node, st.ChangeStat) and node.mode != contrary
        if (is_change or isinstance(node, st.Apply | ab.Continuous | ab.Replacement)) and who in walk(node):
            return ability
    example = "It gets +1/+1." if helpful else "It gets -1/-1."
    if wanted:
        example = (
            "It can't block this turn." if wanted is rules.Restriction else "It takes 1 damage each turn."
        )
    raise Unreadable(
        where, f"{scope.quote(where)} doesn't say what that does", f'go on with, say, "{example}"'
    )


REWORDINGS = (_as_gift,)
FRAMES = (
    Frame(
        ("buff", "aid"),
        _promise,
        "Bless a minion. It gets +1/+1.",
        _doer=DOER,
        who=ActedOn(HELP),
        helpful=True,
    ),
    Frame(
        ("debuff", "afflict"),
        _promise,
        "Hex an enemy minion. It gets -1/-1.",
        _doer=DOER,
        who=ActedOn(HARM),
        helpful=False,
    ),
    Frame(
        "put",
        _promise,
        "Put an enemy minion to sleep. It can't block this turn.",
        _doer=DOER,
        who=ActedOn(HARM),
        _sleep=After("to", Wording("sleep", noun("sleep"))),
        helpful=False,
    ),
    Frame(
        ("restrain", "poison"),
        _promise,
        "Stun an enemy minion. It can't block this turn.",
        when=lambda scope: scope.following is None,
        _doer=DOER,
        who=ActedOn(HARM),
        helpful=False,
    ),
    Frame(
        "mark",
        _promise,
        "Mark an enemy minion. It can't block this turn.",
        _doer=DOER,
        who=ActedOn(UNIT),
        helpful=None,
    ),
    Frame(
        "put",
        _promise,
        "Put a blessing on a minion. It gets +1/+1.",
        _doer=DOER,
        _buff=Object(Wording("a blessing", noun("buff"), det("a"))),
        who=Recipient(HELP, "on"),
        helpful=True,
    ),
    Frame(
        "put",
        _promise,
        "Put a hex on an enemy minion. It gets -1/-1.",
        _doer=DOER,
        _hex=Object(Wording("a hex", noun("debuff"), det("a"))),
        who=Recipient(HARM, "on"),
        helpful=False,
    ),
)
