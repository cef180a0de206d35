"""Stats that are gained and lost: "2 Armor", "-1 Attack", "+1/+1"."""

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.language.lexing.words import NUMBER, PAIR, Word, adjective, det
from cardwright.language.meaning import loops
from cardwright.language.meaning.amounts import measures
from cardwright.language.meaning.discourse import Things
from cardwright.language.meaning.nouns import owners
from cardwright.language.meaning.nouns.participants import leaders_fight
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.variables import uses_variables
from cardwright.language.meaning.verbs.grants import Grant, Mode
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import Phrase


def is_a_further_attack(phrase: Phrase) -> bool:
    """ "An attack", "another attack" and "2 extra attacks" are deeds, which are counted, and not the stat."""
    is_one = phrase.find(det("a", "another")) and not phrase.find(NUMBER)
    return phrase.head.value == "attack" and bool(is_one or phrase.head.plural)


def change_stat(scope: Scope, grant: Grant, phrase: Phrase) -> None:
    stat, number, less = phrase.head.value, phrase.find(NUMBER), phrase.find(adjective("less"))
    if grant.action == "have" and not (phrase.find(adjective()) or (number and number.form)):
        message = f"{scope.quote(phrase)} could be a total or an increase"
        raise Unreadable(phrase, message, 'write "+2" for an increase')
    if is_a_further_attack(phrase):
        message = f"{scope.quote(phrase)} is read as the stat, and not as attacking again"
        scope.warn(phrase, "ambiguous", message, 'write "+1" for the stat')
    holder = owners.holder_of(scope, grant.units, stat)
    raises_maximum = (stat, grant.mode) == (scope.dialect.life, "gain")
    rest = phrase.without(less, adjective("extra", "more"), adjective("maximum") if raises_maximum else None)
    amount = grant.amount(scope, rest, ex.Stat(stat, holder.selector))
    if grant.sign == "-" if grant.mode == "lose" else isinstance(amount, ex.Everything):
        raise scope.misfit()
    _change(scope, grant, holder, stat, "lose" if less or grant.sign == "-" else grant.mode, amount)


def change_pair(scope: Scope, grant: Grant, phrase: Phrase) -> None:
    dialect, pair = scope.dialect, phrase.only(det("a", "another"), adjective("extra"))
    if not dialect.stat_pairs:
        message = f"{scope.quote(pair)} is not how {dialect.title} writes stats"
        raise Unreadable(pair, message, 'write "+1 Attack and +1 Life"')
    if phrase is not grant.nouns.first and (another := phrase.find(det("another"))) and not grant.scaled:
        message = f"{scope.quote(another)} could mean another unit, or more for the same one"
        raise Unreadable(another, message, f'write "another {dialect.printed(dialect.fighter)}"')
    scale = grant.scale(scope)
    grant.is_kept = grant.is_kept or pair.value == "counter"
    halves = list(zip(dialect.stat_pairs, pair.form, (pair.number, pair.high or 0), strict=True))
    if pair.form == "==" and grant.action == "become" and not grant.scaled:
        duration = grant.duration(scope) or dialect.defaults.stat_duration
        scope.emit(
            *(st.ChangeStat(grant.units.selector, s, "set", ex.Number(n), duration) for s, _, n in halves)
        )
        return
    changes = [(stat, sign, size) for stat, sign, size in halves if size]
    if not changes or any(sign == "=" for _, sign, _ in changes) or grant.mode == "lose":
        message = f"{scope.quote(pair)} is not a change of stats"
        raise Unreadable(pair, message, 'write, say, "gets +1/+0" or "gets -1/-1"')
    letters = dict(zip(dialect.stat_pairs, pair.value.split("/"), strict=False))
    for stat, sign, size in changes:
        letter = Word("label", letters.get(stat, ""), pair.start, pair.end, terminal="BARE")
        printed = measures.measure(scope, Phrase(letter)) if letter.value.isupper() else ex.Number(size)
        amount = scale.of(scope, printed, pair)
        stat = (
            dialect.wear
            if stat == dialect.life and grant.units.kind == "equipment" and leaders_fight(scope)
            else stat
        )
        _change(scope, grant, grant.units, stat, "lose" if sign == "-" else "gain", amount)


def _change(scope: Scope, grant: Grant, holder: Things, stat: str, mode: Mode, amount: ex.Amount) -> None:
    if grant.is_state(scope) and not uses_variables((holder.selector, amount)):
        _hold(scope, holder, stat, mode, amount)
        return
    if grant.is_state(scope) and grant.action in ("have", ""):
        message = "a lasting state can't depend on a choice"
        raise Unreadable(scope.clause, message, 'write "gains" to make it an instruction')
    stated = grant.duration(scope)
    duration = stated or _usual_duration(scope, grant, stat, mode)
    if mode == "gain" and not stated and not _is_plainly_a_buff(scope, grant, holder):
        warn_if_fleeting(scope, stat, duration)
    step = st.ChangeStat(holder.selector, stat, mode, amount, duration, scope.outcome(mode, stat, amount))
    scope.emit(loops.on_each(scope, step, holder))


def _hold(scope: Scope, holder: Things, stat: str, mode: Mode, amount: ex.Amount) -> None:
    """A bonus that lasts while this card is in play."""
    is_uneven = holder.plural and loops.reads_each(amount, holder.selector)
    if isinstance(amount, ex.Everything | ex.Between) or stat == scope.dialect.wear or is_uneven:
        help = 'give it a trigger, such as "At the start of your turn"'
        raise Unreadable(scope.clause, "this can't be a lasting state", help)
    scope.apply(rules.StatBonus(holder.selector, stat, "more" if mode == "gain" else "less", amount), None)


def _usual_duration(scope: Scope, grant: Grant, stat: str, mode: Mode) -> st.Duration:
    # Life that is paid or lost is gone; only buffs and debuffs wear off.
    is_paid = (stat, mode) == (scope.dialect.life, "lose") and grant.action in ("lose", "spend", "sacrifice")
    duration = st.PERMANENT if is_paid else scope.dialect.defaults.stat_duration
    if scope.events and duration == st.PERMANENT and grant.action == "have":
        raise Unreadable(scope.clause, "this could last for good, or a while", 'write "gains" or "while"')
    return scope.outlasting(duration)


def _is_plainly_a_buff(scope: Scope, grant: Grant, holder: Things) -> bool:
    """ "+1/+1" and a minion's "+2 health" are, and so is life that comes with another stat."""
    heads = [phrase.head for phrase in grant.nouns.members]
    if any(head in PAIR or (head.cls == "stat" and head.value != scope.dialect.life) for head in heads):
        return True
    return grant.sign == "+" and not scope.is_leader(holder.selector)


def warn_if_fleeting(scope: Scope, stat: str, duration: st.Duration) -> None:
    """For a gain with no stated duration. Readers take gained life for healing, or for good."""
    if stat == scope.dialect.life and duration == st.THIS_TURN:
        life = scope.dialect.printed(stat)
        scope.warn(
            scope.clause,
            "fleeting-health",
            f"this doesn't say how long the {life} lasts, so it is lost again at the end of the turn",
            'to undo damage, write "heals"; to keep it, add "permanently"; for a buff, add "this turn"',
        )
