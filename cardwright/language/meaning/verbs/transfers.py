"""Stats that go from one unit to another, or into another stat: stolen, sacrificed, copied and swapped."""

from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, adjective, det, link, noun, predet, pronoun, stat
from cardwright.language.meaning import loops
from cardwright.language.meaning.amounts import numbers, scaling
from cardwright.language.meaning.discourse import HARM, HELP, UNIT, Things, Want
from cardwright.language.meaning.frames import After, Filler, Frame, Lasting, Object, Several, Slot, Subject
from cardwright.language.meaning.nouns import owners, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.verbs import gain_lists, roles, stats
from cardwright.language.meaning.verbs.grants import Grant
from cardwright.language.meaning.verbs.roles import DOER, SUBJECT, Held, Holding, Recipient
from cardwright.language.syntax.rewriting import implied
from cardwright.language.syntax.tree import Argument, NounList, Phrase

_OWN = Want(intent="help", alive=True, side="you")


def _transfer(
    scope: Scope,
    held: Held,
    taker: Things,
    into: str | None,
    scaled: tuple[Argument, ...],
    lasting: Argument | None,
) -> None:
    dialect, scale, stated = scope.dialect, scaling.scale(scope, scaled), roles.lasts(scope, lasting)
    printed: ex.Amount | None = None
    for phrase in held.nouns.all():
        if phrase.head not in stat() or taker.plural:
            raise scope.misfit()
        name = phrase.head.value
        size, rest = numbers.quantity(scope, phrase)
        if size is None:
            size, rest = numbers.share(scope, rest, ex.Stat(name, held.holder.selector))
        rest.only()
        printed = size or printed or (ex.Everything() if held.is_owned and not scale.base else None)
        amount = scale.of(scope, printed, phrase)
        duration = stated or (st.PERMANENT if name == dialect.life else dialect.defaults.stat_duration)
        source, to = owners.holder_of(scope, held.holder, name), owners.holder_of(scope, taker, into or name)
        moved = scope.outcome("steal", name, amount)
        step = st.TransferStat(source.selector, to.selector, name, amount, into or name, duration, moved)
        scope.emit(loops.on_each(scope, step, source))


def _steal(scope: Scope, **slots: Any) -> None:
    _transfer(scope, **slots)
    then, drained = scope.following, scope.steps[-1]
    mends = then and then.clause.action == "heal" and then.joined_by in ("to", "and")
    if scope.clause.action == "drain" and mends and isinstance(drained, st.TransferStat):
        # In "Drain 2 health from it to heal this minion for 3", the healing is what the drainer gets.
        scope.discourse.outcomes[-1] = replace(scope.discourse.outcomes[-1], verb="lose")
        scope.steps[-1] = st.ChangeStat(
            drained.source, drained.stat, "lose", drained.amount, drained.duration, drained.result
        )


def _give_up(
    scope: Scope,
    held: Held,
    taker: Things | None,
    into: str | None,
    scaled: tuple[Argument, ...],
    lasting: Argument | None,
) -> None:
    """With no taker, another unit's stat comes to this card, and this card's own is just lost."""
    if taker or into or held.holder.selector != scope.me().selector:
        _transfer(scope, held, taker or (held.holder if into else scope.me()), into, scaled, lasting)
        return
    holder = roles.read_subject(scope, None, HELP)
    lost = Grant(
        held.nouns, "lose", scope.clause.action, lasting, scaled, holder=holder, is_owned=held.is_owned
    )
    gain_lists.emit(scope, lost)


def _copy(scope: Scope, copied: NounList, subject: NounList | None, lasting: Argument | None) -> None:
    model, members = stats.owner_of(scope, copied, UNIT)
    copier = roles.read_subject(scope, subject, HELP)
    if model is None or model.plural:
        raise scope.misfit()
    duration = roles.lasts(scope, lasting) or scope.dialect.defaults.stat_duration
    for name in map(stats.name_of, members):
        scope.emit(st.ChangeStat(copier.selector, name, "set", ex.Stat(name, model.selector), duration))


def _swapped(
    scope: Scope, one: Things, first: str, other: Things, second: str, lasting: Argument | None
) -> st.Step:
    if (one.selector, first) == (other.selector, second) or one.plural or other.plural:
        raise scope.misfit()
    usual = st.PERMANENT if first == second == scope.dialect.life else scope.dialect.defaults.stat_duration
    return st.SwapStats(one.selector, first, other.selector, second, roles.lasts(scope, lasting) or usual)


def _counterpart(scope: Scope, phrase: Phrase, owner: Things, name: str) -> tuple[Things, str]:
    """What a stat is swapped with: "its Armor", "an enemy's", "that of an ally", "an enemy"."""
    if phrase.head in stat() | noun("same"):
        other, rest = owners.possessor(scope, phrase, UNIT)
        return other or owner, rest.only(
            adjective("current")
        ).value if phrase.head in stat() else rest.only() and name
    if phrase.head in pronoun("that") and (inner := phrase.linked(link("of"))):
        phrase.only(phrase.qualifier(link("of")))
        phrase = inner
    return targets.target(scope, phrase, UNIT), name


def _two_owners(swapped: NounList) -> tuple[Phrase, Phrase] | None:
    """Of "the Attack of two allies", and of "the Attack of this card and an enemy"."""
    first, *others = swapped.all()
    if (owner := first.linked(link("of"))) is None:
        return None
    if others:
        return (
            (owner, others[0]) if len(others) == 1 and others[0].head not in stat() | noun("same") else None
        )
    if owner.head in noun("hero") and owner.find(det("both")):
        hero = owner.only(det("both"))._replace(form="")
        return Phrase(hero, (implied("det", "your", owner),)), Phrase(
            hero, (implied("adjective", "enemy", owner),)
        )
    two = owner.find(NUMBER)
    if two is None or (two.number, two.form) != (2, "") or owner.leads:
        return None
    rest = replace(owner.without(two, det("any")), head=owner.head._replace(form=""))
    one, another = (
        replace(rest, words=(implied("det", which, two), *rest.words)) for which in ("a", "another")
    )
    return one, another


def _swap(scope: Scope, swapped: NounList, subject: NounList | None, lasting: Argument | None) -> st.Step:
    other, last = swapped.members[-1].split(link("with"))
    if other is None and subject is None and (pair := _two_owners(swapped)):
        one, another = (targets.target(scope, phrase, UNIT) for phrase in pair)
        name = stats.name_of(swapped.first.split(link("of"))[1].without(det("the")))
        return _swapped(scope, one, name, another, name, lasting)
    if other is None and subject and len(subject.members) == 2 and len(swapped.members) == 1:
        # "This minion and an enemy minion exchange their health".
        one, another = (targets.target(scope, phrase, UNIT) for phrase in subject.all())
        name = stats.name_of(last.without(det("their", "the")))
        return _swapped(scope, one, name, another, name, lasting)
    if len(swapped.all()) != (1 if other else 2):
        raise scope.misfit('write, say, "Swap its Attack and Armor"')
    owner, first = owners.possessor(scope, last if other else swapped.first, UNIT)
    if owner is None and other is None:
        owner, last = owners.possessor(scope, last, UNIT)
    if owner and subject:
        roles.read_doer(scope, subject)
    owner = owner or roles.read_subject(scope, subject, UNIT)
    name = stats.name_of(first.without(det("the")))
    return _swapped(scope, owner, name, *_counterpart(scope, other or last, owner, name), lasting)


def _is_passed_on(scope: Scope) -> bool:
    """ "Take 3 health from it and give it to an ally"."""
    then = scope.following
    return bool(then and then.clause.action in ("give", "add") and scope.clause.find_after("from"))


def _is_part_of_own(scope: Scope, phrase: Phrase) -> bool:
    is_owned = phrase.owner or phrase.find(det("its", "my"))
    return phrase.head in stat() and bool(phrase.find(predet("some")) and is_owned)


def _robbed(scope: Scope) -> Things:
    """Only an enemy can be stolen from, so with none named it is one that you choose."""
    is_named = any(m.things.kind == "unit" and not m.things.is_self for m in scope.discourse.mentions)
    then = scope.following
    is_named = is_named or bool(then and then.clause.find_object(noun("enemy", scope.dialect.fighter)))
    if is_named or scope.events or scope.clause.action != "steal" or scope.line.heading.use != "activated":
        return roles.named_enemy(scope)
    message = "this doesn't say who is stolen from, so it is an enemy of your choice"
    scope.warn(scope.clause, "unclear-target", message, 'add "from an enemy"')
    return targets.target(
        scope, Phrase(implied("noun", "enemy", scope.clause), (implied("det", "a", scope.clause),)), HARM
    )


def _Given(want: Want) -> Slot:
    return Object(Holding("AMOUNT STAT", stat(), want, "from", default=Scope.me))


INTO = Filler("STAT", stat(), lambda scope, nouns: nouns.one().only().value)
_HOW: dict[str, Any] = {
    "into": After(("into", "as", "to"), INTO, default=None),
    "scaled": scaling.SCALED,
    "lasting": Lasting(),
}
_STOLEN = Object(Holding("AMOUNT STAT from UNITS", stat(), HARM, "from", default=_robbed))
_FOR = Recipient(HELP, "for", default=Scope.me)
_TO = Recipient(HELP, "to", default=None)
_THIEF = Subject(Filler("UNITS", roles.anything, lambda scope, nouns: roles.read_subject(scope, nouns, HELP)))
_STATS = Object(Several("STATS", stat()))

FRAMES = (
    Frame(("steal", "drain"), _steal, "Steal 2 Attack from an enemy.", held=_STOLEN, taker=_FOR, **_HOW),
    Frame(
        ("steal", "drain"),
        _steal,
        "An ally steals 2 Attack from an enemy.",
        taker=_THIEF,
        held=_STOLEN,
        **_HOW,
    ),
    Frame(
        "take",
        _transfer,
        "Take 2 Attack from an enemy and give it to an ally.",
        when=_is_passed_on,
        held=_STOLEN,
        taker=_FOR,
        **_HOW,
    ),
    Frame(
        "sacrifice",
        _give_up,
        "Sacrifice 2 Life to an ally.",
        _doer=DOER,
        held=_Given(_OWN),
        taker=_TO,
        **_HOW,
    ),
    Frame(
        ("move", "convert"),
        _give_up,
        "Move 2 Attack from an enemy to an ally.",
        _doer=DOER,
        held=_Given(UNIT),
        taker=_TO,
        **_HOW,
    ),
    Frame(
        "give",
        _transfer,
        "Give 2 of this card's Attack to an ally.",
        _doer=DOER,
        held=Object(Holding("AMOUNT of its STAT", _is_part_of_own, UNIT, "from", default=Scope.me)),
        taker=Recipient(HELP, "to"),
        **_HOW,
    ),
    Frame("copy", _copy, "Copy an enemy's Attack.", copied=_STATS, subject=SUBJECT, lasting=Lasting()),
    Frame(
        "swap", _swap, "Swap an enemy's Attack and Life.", swapped=_STATS, subject=SUBJECT, lasting=Lasting()
    ),
)
