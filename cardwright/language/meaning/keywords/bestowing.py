"""A keyword that stands for abilities: printed, given, lost and watched for."""

from dataclasses import replace

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.walk import rewrite, walk
from cardwright.language.lexing.words import QUOTATION, Word
from cardwright.language.meaning import loops
from cardwright.language.meaning.amounts.scaling import Scale
from cardwright.language.meaning.discourse import UNIT, Things
from cardwright.language.meaning.frames import Frame, Object, One, Several, Subject
from cardwright.language.meaning.keywords import meanings, varying
from cardwright.language.meaning.nouns import kinds, targets
from cardwright.language.meaning.scope import ALWAYS, Scope
from cardwright.language.meaning.variables import uses_variables
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase
from cardwright.model.vocabulary import Keyword

_OF_OTHERS = (
    ex.Units,
    ex.Cards,
    ex.Resource,
    ex.TurnOf,
    rules.Reaction,
    rules.Instead,
    rules.PlayerRestriction,
    rules.Allowance,
)
_THEIRS = {
    "during your turn": st.Duration("during opponent's turn"),
    "during opponent's turn": st.Duration("during your turn"),
    "through your turn": st.Duration("through opponent's turn"),
    "through opponent's turn": st.Duration("through your turn"),
}


def _lasts(scope: Scope, who: Things, stated: st.Duration | None, is_state: bool) -> st.Duration:
    """As a stat change does."""
    is_held = is_state and not uses_variables(who.selector)
    return stated or (ALWAYS if is_held else scope.dialect.defaults.stat_duration)


def give(
    scope: Scope,
    keyword: Keyword,
    word: Word,
    who: Things,
    stated: st.Duration | None,
    is_state: bool,
    scale: Scale,
) -> None:
    if not keyword.has:
        raise _not_an_ability(scope, keyword, word)
    if not scale.base:
        meanings.check_numbered(scope, keyword, word)
    amount = scale.of(scope, varying.printed_amount(scope, word), word) if keyword.takes_amount else None
    duration = _lasts(scope, who, stated, is_state)
    steps: list[st.Step] = []
    held = amount
    if amount and duration is ALWAYS:
        held = _as_its_holder_reads(scope, amount, who, word)
    elif amount and not isinstance(amount, ex.Number | ex.Value):
        steps.append(st.Note(var := scope.new_var(), amount))
        held = amount = ex.Value(var)
    abilities = varying.meaning_with(scope, keyword, held, word).abilities
    if duration is ALWAYS and who.is_self:
        abilities = tuple(_under_heading(scope, part) for part in abilities)
    is_each = who.plural and loops.reads_each(tuple(steps), who.selector)
    steps.append(st.Apply(rules.Bestow(who.selector, keyword.key, abilities, amount), duration))
    scope.emit(*([loops.for_each(scope, who.selector, steps)] if is_each else steps))


def quoted(scope: Scope, word: Word, card_type: str) -> tuple[ab.Part, ...]:
    """The abilities between quotation marks, as a card of this type would print them."""
    text = scope.line.text
    start, end = word.start + word.number, word.end - (word.high or 0)
    # A quotation's form is the words that it leaves out.
    lead = word.form if word in QUOTATION else ""
    reading = scope.line.definitions.quoted((lead.rjust(start) + text[start:end]).ljust(len(text)), card_type)
    scope.findings.warnings += reading.problems
    scope.findings.names += reading.names
    assert reading.effect is not None
    return meanings.own_variables(scope, ab.parts_of(reading.effect))[0]


def give_quoted(scope: Scope, word: Word, who: Things, stated: st.Duration | None, is_state: bool) -> None:
    dialect = scope.dialect
    card_type = dialect.equipment if who.kind == "equipment" else dialect.fighter
    abilities = quoted(scope, word, dialect.leader if scope.is_leader(who.selector) else card_type)
    events = [event for part in abilities if isinstance(part, ab.Triggered) for event in part.events]
    is_played = who.kind != "card" and ex.Event("play", target=ex.This()) in events
    ends_itself = (is_played or "once" in word.value) and not (stated or is_state or "single" in word.value)
    if ends_itself and (steps := _used_up(scope, abilities, who)):
        scope.emit(*steps)
        return
    if "once" in word.value:
        raise Unreadable(
            word, "only a trigger of your own leader's can remove itself", "say how long it lasts"
        )
    if is_played:
        message = "a card that is in play won't be played again, so this would never happen"
        raise Unreadable(word, message, 'start with a trigger, such as "At the end of your turn,"')
    if word.value == "single" and is_state:
        raise Unreadable(word, "only what is given at one moment can be kept from stacking", 'write "give"')
    grant = rules.Grant(who.selector, abilities, word.value == "single")
    scope.emit(st.Apply(grant, _lasts(scope, who, stated, is_state)))


def _used_up(scope: Scope, abilities: tuple[ab.Part, ...], who: Things) -> list[st.Step]:
    """A gift that ends by itself, as "can't attack next turn" does, is a rule that is put on its bearer."""
    match abilities:
        case (ab.Triggered(None, (ex.Event("play", target=ex.This()),), steps, None, None, None),):
            pass
        case (ab.Triggered(None, (event,), answer, None, condition, None),):
            steps = (st.Apply(rules.Reaction(event, answer, condition), st.PERMANENT, True),)
        case _:
            return []
    applied = [
        step for step in steps if isinstance(step, st.Apply) and (step.once or step.duration != st.PERMANENT)
    ]
    is_own_leader = who.side == "you" and scope.is_leader(who.selector)
    speaks_of_others = any(isinstance(node, _OF_OTHERS) for node in walk(steps))
    if len(applied) < len(steps) or (speaks_of_others and not is_own_leader) or who.side == "both":
        return []
    if who.side == "opponent":
        applied = [replace(step, duration=_THEIRS.get(step.duration.span, step.duration)) for step in applied]
        if any(step.duration.span == "until your turn" for step in applied):
            return []
    bearer = ex.Ref(scope.new_var()) if who.plural else who.selector
    own: tuple[st.Step, ...] = rewrite(tuple(applied), lambda node: bearer if node == ex.This() else node)
    return (
        [st.ForEach(bearer.var, who.selector, own)] if who.plural and isinstance(bearer, ex.Ref) else [*own]
    )


def _as_its_holder_reads(scope: Scope, amount: ex.Amount, who: Things, word: Word) -> ex.Amount:
    """The amount of a lasting state is read whenever it is needed, by the unit that has the keyword."""
    selves = {node for node in walk(amount) if isinstance(node, ex.This | ex.Bearer)}
    is_shared = who.side == "you" and selves <= {who.selector} and not uses_variables(amount)
    if not isinstance(amount, ex.Number) and (
        not is_shared or (who.plural and loops.reads_each(amount, who.selector))
    ):
        message = f"the amount of {scope.quote(word)} can't be kept up to date for other units"
        raise Unreadable(word, message, "give it with a Spell or a trigger, or write a number")
    return rewrite(amount, lambda node: ex.This() if node in selves else node)


def _under_heading(scope: Scope, part: ab.Part) -> ab.Part:
    """A printed keyword works under its line's prefix."""
    heading = scope.line.heading
    if isinstance(part, ab.Triggered | ab.Replacement):
        return replace(part, prefix=heading.prefix, limit=part.limit or heading.limit)
    return replace(part, prefix=heading.prefix) if isinstance(part, ab.Continuous) else part


def take(
    scope: Scope, keyword: Keyword, word: Word, who: Things, stated: st.Duration | None, is_state: bool
) -> None:
    if not (keyword.has or keyword.when):
        raise _not_an_ability(scope, keyword, word)
    meanings.check_unnumbered(scope, word)
    rule = rules.Restriction(who.selector, "have keyword", None, keyword.key)
    scope.emit(
        st.Apply(rule, _lasts(scope, who, stated, is_state or (scope.states != "never" and not stated)))
    )


def _not_an_ability(scope: Scope, keyword: Keyword, word: Word) -> Unreadable:
    if keyword.does:
        return Unreadable(
            word, f"{scope.quote(word)} is an instruction", f'write "{keyword.written(2, "an enemy")}."'
        )
    kind = "a trigger" if keyword.when else "a condition"
    return Unreadable(
        word, f"{scope.quote(word)} is {kind}", f'write "{keyword.written(2)}:" and what happens'
    )


def _gained(scope: Scope, who: NounList | None, what: Phrase) -> list[ex.Event]:
    meanings.check_unnumbered(scope, word := what.only())
    units = targets.pool(scope, who, UNIT) if who else scope.mention(scope.me(), scope.clause)
    return [ex.Event("gain keyword", target=units.selector, detail=word.value)]


def _is_bestowed(scope: Scope, phrase: Phrase) -> bool:
    keyword = meanings.defined(scope, phrase.head)
    return keyword is not None and bool(keyword.has)


def events(keyword: Keyword) -> Frame[list[ex.Event]]:
    return Frame(
        ("gain", "get", "receive"),
        _gained,
        f"Whenever an ally gains {keyword.stem}, draw a card.",
        who=Subject(Several("UNITS", kinds.is_thing), None),
        what=Object(One("KEYWORD", _is_bestowed)),
    )
