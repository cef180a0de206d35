"""A keyword that is an instruction: "Fortify 3", "Shatter an enemy". Its name gives its frames."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal, cast, get_args

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.node import Node
from cardwright.effects.rules import Bestow
from cardwright.effects.walk import field_names, rewrite, walk, with_field
from cardwright.language.lexing import meanings as word_meanings
from cardwright.language.lexing.words import Action, Preposition, det
from cardwright.language.meaning import loops
from cardwright.language.meaning.amounts import measures, scaling
from cardwright.language.meaning.discourse import Things, Want
from cardwright.language.meaning.frames import (
    After,
    Aux,
    Either,
    Filler,
    Frame,
    Object,
    Patient,
    Several,
    Slot,
    Subject,
)
from cardwright.language.meaning.keywords.meanings import meaning_of, own_variables
from cardwright.language.meaning.nouns import kinds, players, targets
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.variables import variables_read, variables_set
from cardwright.language.meaning.verbs import hits, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Argument, NounList
from cardwright.model.vocabulary import Keyword

_PREPOSITIONS = frozenset((*get_args(word_meanings.Prep), *get_args(word_meanings.Link)))


def _intent(scope: Scope, keyword: Keyword, card_type: str, is_doer: bool = False) -> Want:
    """Whose "a Troop" is follows from what the definition does to it."""
    meaning = meaning_of(scope, keyword, 2 if keyword.takes_amount else None, scope.clause, card_type)
    unit = ex.This() if is_doer else ex.Ref(-1 if meaning.target is None else meaning.target)
    harms, polarity = set(), scope.line.lexicon.polarity
    for step in walk(meaning.steps):
        holders = (getattr(step, name, None) for name in ("to", "what", "source", "of"))
        if isinstance(step, st.Step) and unit in holders:
            is_helpful = (
                isinstance(step, st.Heal)
                or getattr(step, "mode", "") == "gain"
                or polarity.get(getattr(step, "status", "")) == "positive"
                or getattr(step, "which", "") == "negative"
                or (isinstance(step, st.TransferStat) and step.to == unit)
            )
            harms.add(not is_helpful)
    intent: Literal["harm", "help", "neutral"] = (
        "neutral" if len(harms) != 1 else "harm" if True in harms else "help"
    )
    return Want(intent=intent, alive=True)


def _doer(scope: Scope, keyword: Keyword, subject: NounList | None) -> Things | None:
    """The units that are the definition's "this", unless that is this card."""
    if subject is None:
        return None
    if players.is_player(scope, subject.first) or subject.first.find(det("this")):
        roles.read_doer(scope, subject)
        return None
    who = roles.read_subject(scope, subject, _intent(scope, keyword, scope.dialect.fighter, is_doer=True))
    return None if who.selector == ex.This() else who


def _check_sides(scope: Scope, keyword: Keyword, steps: tuple[st.Step, ...], doer: Things) -> None:
    fields = (getattr(node, name) for node in walk(steps) for name in field_names(node))
    if doer.side != "you" and any(field in ("you", "opponent") for field in fields):
        message = f'"{keyword.stem}" speaks of a player or a side, which could be yours or that unit\'s'
        raise Unreadable(scope.clause, message, "name an ally, or write out what happens")


def _done_by(part: Any, doer: ex.Selector) -> Any:
    """With the doer as "this", except in the abilities that it gives, which have their own."""
    if isinstance(part, tuple):
        return tuple(_done_by(each, doer) for each in part)
    if not isinstance(part, Node):
        return part
    for name in field_names(part):
        if not (isinstance(part, Bestow) and name == "abilities"):
            part = with_field(part, name, _done_by(getattr(part, name), doer))
    if isinstance(part, st.Damage):
        return replace(part, source=part.source or doer)
    if isinstance(part, st.Perform):
        return replace(part, by=part.by or doer)
    return doer if part == ex.This() else part


def _perform(
    scope: Scope,
    keyword: Keyword,
    subject: NounList | None = None,
    whom: NounList | None = None,
    size: NounList | None = None,
    scaled: tuple[Argument, ...] = (),
    randomly: object = None,
) -> st.Step:
    target = amount = None
    doer = _doer(scope, keyword, subject)
    card_type = scope.dialect.fighter if doer else ""
    by = doer and (ex.Ref(scope.new_var()) if doer.plural else doer.selector)
    notes: list[st.Step] = []
    if keyword.takes_target:
        want = _intent(scope, keyword, card_type)
        unnamed = roles.named_enemy if want.intent == "harm" else roles.no_target
        target = targets.target(scope, whom, want, randomly=bool(randomly)) if whom else unnamed(scope)
    if keyword.takes_amount:
        printed = measures.measure(scope, size) if size else None
        amount = scaling.scale(scope, scaled).of(scope, printed, scope.clause)
        if target and target.plural and loops.reads_each(amount, target.selector):
            raise scope.misfit('start with "For each enemy," or "For each ally,"')
        if doer and doer.plural and loops.reads_each(amount, doer.selector):
            own = rewrite(amount, lambda node: by if by and node == doer.selector else node)
            notes.append(st.Note(var := scope.new_var(), own))
            amount = ex.Value(var)
        elif not isinstance(amount, ex.Number | ex.Value):
            scope.emit(st.Note(var := scope.outcome("note", "", amount), amount))
            amount = ex.Value(var)
    meaning = meaning_of(
        scope, keyword, amount.value if isinstance(amount, ex.Number) else None, scope.clause, card_type
    )
    steps, numbers = own_variables(scope, meaning.steps)
    if doer and by:
        _check_sides(scope, keyword, steps, doer)
        steps = _done_by(steps, by)
    given: dict[Node, Any] = {}
    if target and meaning.target is not None:
        given[ex.Ref(numbers[meaning.target])] = target.selector
    if meaning.amount is not None:
        given[ex.Value(numbers[meaning.amount])] = amount
    steps = rewrite(
        steps, lambda node: given.get(node, node) if isinstance(node, ex.Ref | ex.Value) else node
    )
    done = st.Perform(
        keyword.key, _each(scope, steps, target), amount, target.selector if target else None, by
    )
    return (
        st.ForEach(by.var, doer.selector, (*notes, done))
        if doer and doer.plural and isinstance(by, ex.Ref)
        else done
    )


def _each(scope: Scope, steps: tuple[st.Step, ...], target: Things | None) -> tuple[st.Step, ...]:
    """Of several targets, "equal to its Attack" reads each one's own."""
    if not (target and target.plural and loops.reads_each(steps, target.selector)):
        return steps
    naming = [at for at, step in enumerate(steps) if target.selector in walk(step)]
    start, end = naming[0], naming[-1] + 1
    while any(variables_read(steps[end:]) & variables_set(step) for step in steps[start:end]):
        end += 1
    return (*steps[:start], loops.for_each(scope, target.selector, steps[start:end]), *steps[end:])


def _after(keyword: Keyword, blank: str, filler: Filler, *usual: Preposition) -> Slot:
    """A blank stands after the word that the name has before it, or after a usual one."""
    word = "".join(keyword.pattern.partition(blank)[0].split()[-1:]).lower()
    return After((cast(Preposition, word),) if word in _PREPOSITIONS else usual, filler)


def _verb(keyword: Keyword) -> Action:
    return cast(Action, f"keyword:{keyword.key}")


def orders(keyword: Keyword) -> Iterator[Frame[st.Step | None]]:
    slots: dict[str, Any] = {"subject": Subject(Several("UNITS", roles.anything), None, active=True)}
    if keyword.takes_target:
        units = Several("UNITS", kinds.is_thing)
        slots["whom"] = Either(Patient(units), _after(keyword, "TARGET", units, "to", "on"), default=None)
        slots["randomly"] = roles.RANDOMLY
    if keyword.takes_amount:
        amount = Several("AMOUNT", hits.is_amount)
        slots["size"] = Either(Object(amount), _after(keyword, "N", amount, "for", "by"), default=None)
        slots["scaled"] = scaling.SCALED
    yield Frame(_verb(keyword), _perform, f"{keyword.written(2, 'an enemy')}.", keyword=keyword, **slots)


def _performed(
    scope: Scope, keyword: Keyword, doer: NounList | None, whom: NounList | None = None
) -> list[ex.Event]:
    event = ex.Event("keyword", detail=keyword.key)
    if whom:
        event = replace(event, kind="keyword target", target=targets.pool(scope, whom, Want()).selector)
    if doer and players.is_player(scope, doer.first):
        return [replace(event, player=players.side(scope, doer))]
    if doer:
        return [replace(event, actor=targets.pool(scope, doer, Want(("unit", "equipment"))).selector)]
    if scope.clause.find_aux("be") and not whom and keyword.takes_target:
        return [
            replace(event, kind="keyword target", target=scope.mention(scope.me(), scope.clause).selector)
        ]
    return [
        event
        if scope.clause.find_aux("be")
        else replace(event, actor=scope.mention(scope.this, scope.clause).selector)
    ]


def events(keyword: Keyword) -> Iterator[Frame[list[ex.Event]]]:
    anyone, units = Several("PLAYER", roles.anything), Several("UNITS", kinds.is_thing)
    example = f"Whenever you {keyword.stem}, draw a card."
    whom = {"whom": Object(units, None)} if keyword.takes_target else {}
    yield Frame(
        _verb(keyword),
        _performed,
        example,
        when=lambda scope: not scope.clause.find_aux("be"),
        keyword=keyword,
        doer=Subject(anyone, None),
        **whom,
    )
    if keyword.takes_target:
        passive = {"_be": Aux("be"), "whom": Subject(units, None), "doer": After("by", anyone, None)}
        yield Frame(_verb(keyword), _performed, example, None, keyword=keyword, **passive)
