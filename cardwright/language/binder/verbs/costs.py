"""Rules on what abilities cost, and on what a player is handed."""

from __future__ import annotations

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects import steps as st
from cardwright.effects.abilities import Spell
from cardwright.language.binder import amounts, causes, players, targets, times
from cardwright.language.binder.scope import NONE, UNIT, Scope
from cardwright.language.binder.verbs import modifiers, roles, standing
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Phrase, Word


def keeps_magic(scope: Scope, clause: Clause) -> bool:
    """ "Up to 2 of your unused magic carries over to the next round"."""
    phrase = clause.subject.first if clause.subject else None
    if phrase is None or amounts.resource_named(scope, phrase) != "magic":
        return False
    phrase.head.use()
    phrase.take("adjective", "current")
    phrase.take("det", "all", "any")
    side = players.possessor(scope, phrase) or "you"
    most = phrase.find("number") or next((word for word in phrase.leads if word.value == "some"), None)
    if later := clause.prep("to", "into", test=lambda p: times.is_period(p) and p.take("adjective", "next")):
        later.first.head.use()
        later.first.take("det", "the", "your", "their")
    if isinstance(side, ex.Owner):
        raise roles.misfit(scope, clause)
    kept = rules.Allowance(
        side, "kept magic", "more", amounts.constant(most, ("", "up to")) if most else ex.Everything()
    )
    once = st.Duration("during opponent's turn" if side == "opponent" else "during your turn")
    scope.apply(kept, times.duration(scope, clause) or (once if scope.states == "never" else None), clause)
    return True


def _is_nothing(phrase: Phrase) -> bool:
    number = phrase.find("number")
    is_zero = (
        number is not None
        and (number.number, number.form, number.high) == (0, "", None)
        and not phrase.find("adjective")
    )
    return phrase.head.means("pronoun", "nothing") or phrase.find("det", "no") is not None or is_zero


def cost(scope: Scope, clause: Clause) -> None:
    """ "Its Spells cost 1 less", "enemy Traits need 1 more Gem"."""
    subject, change = clause.subject, clause.object(lambda p: modifiers.is_relative(p) or _is_nothing(p))
    if change is None and (free := clause.adverb("free")):
        change = Group([Phrase(Word("pronoun", "nothing", free.start, free.end))])
    if subject and change and (purpose := clause.adverb("to use spells", "to use traits")):
        # "Elves need 1 fewer Gem to cast Spells" is about their Spells.
        used = Word("noun", purpose.value.split()[-1][:-1], purpose.start, purpose.end, "plural")
        subject = Group([Phrase(used, owner=subject.first)]) if len(subject.members) == 1 else subject
    if subject is None and change and isinstance(scope.heading.prefix, Spell):
        subject = Group([Phrase(Word("noun", "spell", clause.start, clause.start), [Word("det", "this")])])
    if subject is None or change is None or not subject.first.is_noun("spell", "trait"):
        raise roles.misfit(scope, clause, 'write, say, "Its Spells cost 1 less"')
    if change.first.is_noun("gem") or amounts.resource_named(
        scope, change.first
    ) in scope.dialect.resources - {"ap"}:
        change.first.head.use()
    changed = modifiers.relative_change(scope, clause, change.first)
    if _is_nothing(change.first):
        if change.first.head.cls in ("pronoun", "number"):
            change.first.head.use()
        change.first.take("det", "no")
        change.first.take("number")
        changed = modifiers.Changed("subtract", ex.Everything())
    if changed is None or changed.amount is None or changed.change not in ("add", "subtract"):
        raise roles.misfit(scope, clause)
    clause.adverb("to use")
    least = clause.prep("min")
    minimum = (
        amounts.constant(least.first.head)
        if least and least.first.head.cls == "number" and changed.change == "subtract"
        else None
    )
    once = any(phrase.take("adjective", "next") for phrase in subject.members)
    by = clause.prep("by") if subject.first.qualifier("done", "cast") else None
    found: list[rules.Rule] = []
    first = None
    for phrase in subject.each():
        is_own = causes.is_unowned(scope, phrase) and not phrase.qualifiers
        narrowed = causes.spell_kind(scope, phrase)
        kind, owner = causes.deed(scope, phrase)
        if (
            scope.states == "always"
            and isinstance(scope.heading.prefix, Spell)
            and phrase.take("det", "this")
        ):
            narrowed, owner = "this", scope.me(phrase).selector
        if (
            scope.each_period == "turn"
            and isinstance(owner, ex.Units)
            and not narrowed
            and phrase.take("adjective", "first")
        ):
            first = ex.Compare(ex.Tally(ex.Event("cast", owner)), "=", NONE)
        if is_own and changed.change == "add":
            raise Unreadable(
                phrase, f"this doesn't say whose {scope.quote(phrase)}", 'add "enemy", "all" or "its"'
            )
        owner = scope.me(phrase).selector if is_own else owner
        if by and (done := phrase.qualifier("done", "cast")):
            owner = done.word.use() and targets.live(scope, by, UNIT).selector
        if kind not in ("spell", "trait"):
            raise roles.misfit(scope, clause)
        direction: rules.Direction = "more" if changed.change == "add" else "less"
        found.append(
            rules.CostChange(
                owner or ex.Units("both"),
                "spell" if kind == "spell" else "trait",
                direction,
                changed.amount,
                minimum,
                narrowed,
            )
        )
    if first and (scope.states == "never" or len(found) > 1):
        raise roles.misfit(scope, clause)
    with scope.block() as steps:
        standing.put(scope, clause, None, found, once)
    scope.steps.extend([st.If(first, tuple(steps))] if first else steps)


def allowance(scope: Scope, clause: Clause) -> None:
    """ "Your Mana Pond holds 1 more Gem", "your Storms last 2 turns longer"."""
    subject = clause.subject
    change = clause.object(lambda phrase: phrase.find("number"))
    if (
        subject is None
        or change is None
        or not subject.first.is_noun("pond" if clause.action == "hold" else "storm")
    ):
        raise roles.misfit(scope, clause)
    clause.take_aux("can")
    holder, phrase = subject.first, change.first
    holder.head.use()
    started = holder.qualifier("contact", "start")
    if started and started.phrase:
        owner: ex.Player | None = started.word.use() and players.side(scope, Group([started.phrase]))
    else:
        owner = players.possessor(scope, holder)
    longer = clause.adverb("longer", "shorter") or phrase.take("adjective", "more", "extra", "less")
    if (
        longer is None
        or isinstance(owner, ex.Owner)
        or not (phrase.head.type == "BARE" or phrase.is_noun("gem", "turn"))
    ):
        raise roles.misfit(scope, clause)
    phrase.head.use()
    amount = amounts.printed_count(scope, phrase)
    assert amount is not None
    direction: rules.Direction = "less" if longer.value in ("less", "shorter") else "more"
    standing.put(
        scope,
        clause,
        None,
        [rules.Allowance(owner or "both", "pond" if clause.action == "hold" else "storm", direction, amount)],
    )
