"""Clauses about the amount itself: "that damage is doubled", "prevent the next 2 damage"."""

from __future__ import annotations

from cardwright.effects import expressions as ex
from cardwright.effects.rules import Change, Modify
from cardwright.language.binder import amounts, causes, scaling, things, times
from cardwright.language.binder.scope import Scope
from cardwright.language.binder.verbs import modifiers, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Clause, Group, Located, Phrase, Word

_BY_VERB: dict[str, tuple[Change, int | None]] = {
    "double": ("multiply", 2),
    "triple": ("multiply", 3),
    "halve": ("halve", None),
    "prevent": ("prevent", None),
    "ignore": ("prevent", None),
}


def _means_this_event(scope: Scope, phrase: Phrase) -> bool:
    is_it = phrase.head.means("pronoun", "it", "that", "that much") or (
        phrase.is_noun("damage", "healing", "amount")
        and phrase.find("det", "that", "the")
        and not phrase.find("adjective", "next")
    )
    if (
        is_it
        and scope.events
        and all(event.kind in (*modifiers.CHANGEABLE, "attack") for event in scope.events)
    ):
        phrase.head.use()
        phrase.take("det", "that", "the")
        for qualifier in phrase.qualifiers:
            if qualifier.word.means("done", "deal", "take"):
                qualifier.word.use()
        return True
    return False


def changes_amount(scope: Scope, clause: Clause) -> bool:
    """ "Reduce damage from Spells by 1", "that damage is doubled", "Prevent the next 2 damage to an ally"."""
    passive = clause.has_aux("be") or clause.action == "be"
    argument = None if passive else clause.peek_object(roles.not_time)
    group = clause.subject if passive else argument and argument.group
    if group is None:
        return False
    phrase = group.first
    is_event = not times.has_duration(clause) and _means_this_event(scope, phrase)
    if (
        not is_event
        and phrase.head.cls == "material"
        and clause.peek_object(lambda p: p.head.value == "lethal")
    ):
        # "Iron is lethal to this minion".
        made_of = [word for member in group.each() for word in (*member.words, member.head)]
        phrase = Phrase(Word("noun", "damage", group.start, group.end), made_of)
    if not is_event and phrase.is_noun("healing") and passive:
        _changes_healing(scope, clause, phrase)
        return True
    if not is_event and not phrase.is_noun("damage"):
        return False
    clause.take_aux("be")
    if argument:
        argument.take()
        roles.doer(scope, clause)
    changed = _named_change(scope, clause, phrase)
    if is_event:
        modifiers.change_this_event(scope, clause, changed)
    else:
        once = bool(phrase.take("adjective", "next")) and changed.change != "absorb"
        if (
            clause.action == "prevent"
            and changed.amount
            and scope.each_period == "turn"
            and phrase.take("adjective", "first")
        ):
            # "The first 2 damage each turn" may come in several hits.
            scope.each_period = None
            shield = Modify(
                modifiers.damage_described(scope, clause, phrase), "absorb", changed.amount, renews=True
            )
            scope.apply(shield, times.duration(scope, clause), clause)
        else:
            modifiers.emit(scope, clause, modifiers.damage_described(scope, clause, phrase), changed, once)
    return True


def _changes_healing(scope: Scope, clause: Clause, phrase: Phrase) -> None:
    """ "All healing on this minion is doubled"."""
    clause.take_aux("be")
    phrase.head.use()
    patients = clause.prep("on", "to", test=roles.is_thing(scope))
    if not (phrase.take("det", "all") or patients):
        raise Unreadable(
            phrase, f"this doesn't say whose {scope.quote(phrase)}", 'write "all healing"', "unclear-target"
        )
    changed = _named_change(scope, clause, phrase)
    if changed.change in ("true", "lethal", "absorb"):
        raise roles.misfit(scope, clause)
    modifiers.emit(
        scope,
        clause,
        ex.Event("heal", target=modifiers.any_of(scope, patients) if patients else ex.Units("both")),
        changed,
    )


def _named_change(scope: Scope, clause: Clause, phrase: Phrase) -> modifiers.Changed:
    action = clause.action
    if action in ("reduce", "increase"):
        if half := clause.prep("by", test=lambda p: p.head.means("predet", "half") and action == "reduce"):
            return modifiers.Changed("halve", None, amounts.rounding(scope, half.first.head.use()))
        by = clause.prep("by", test=lambda p: not things.is_thing(scope, p) and not causes.is_deed(p))
        if (
            by is None
            and action == "reduce"
            and (most := clause.prep("to", test=lambda p: p.head.cls == "number"))
        ):
            return (
                modifiers.Changed("cap", amounts.constant(most.first.head, ("", "<=")))
                if most.first.head.number
                else _prevented(most)
            )
        amount = scaling.scale(scope, clause).of(scope, by and amounts.measure_group(scope, by), clause)
        return modifiers.Changed("subtract" if action == "reduce" else "add", amount)
    if action == "prevent" and (
        number := phrase.find("number") or next((w for w in phrase.leads if w.value == "some"), None)
    ):
        is_budget = phrase.find("adjective", "next") or not _is_of_each_hit(scope, clause)
        return modifiers.Changed("absorb" if is_budget else "subtract", amounts.constant(number))
    if action in _BY_VERB:
        change, factor = _BY_VERB[action]
        rounding = amounts.rounding(scope, clause.verb or clause) if change == "halve" else "down"
        return modifiers.Changed(change, ex.Number(factor, printed=False) if factor else None, rounding)
    return _predicated_change(scope, clause, phrase)


def _is_of_each_hit(scope: Scope, clause: Clause) -> bool:
    """As an instruction, "prevent 2 damage" is that much in all, unless it says "from each attacker"."""
    kinds = {event.kind for event in scope.events}
    if scope.states != "never" or (
        kinds and kinds <= {"damage", "attack"} and not times.has_duration(clause)
    ):
        return True
    return bool(clause.peek("from", "by", test=lambda p: p.find("det", "each")) or clause.adverb("per hit"))


def _prevented(zero: Group) -> modifiers.Changed:
    zero.first.head.use()
    return modifiers.Changed("prevent")


def _predicated_change(scope: Scope, clause: Clause, where: Located) -> modifiers.Changed:
    if boost := clause.prep("boosted by"):
        return modifiers.Changed(
            "add", scaling.scale(scope, clause).of(scope, amounts.measure_group(scope, boost), boost)
        )
    if word := clause.adverb("doubled", "tripled", "halved"):
        if word.value == "halved":
            return modifiers.Changed("halve", None, amounts.rounding(scope, word))
        return modifiers.Changed("multiply", ex.Number(2 if word.value == "doubled" else 3, printed=False))
    group = clause.object(lambda phrase: phrase.find("adjective", "lethal", "true"))
    word = group and group.first.take("adjective", "lethal", "true")
    if group is None or word is None:
        raise roles.misfit(scope, clause)
    if group.first.is_noun("damage"):
        group.first.head.use()
    return modifiers.Changed("true" if word.value == "true" else "lethal")


def prevent(scope: Scope, clause: Clause) -> None:
    has_no_amount = scope.would and all(event.kind not in modifiers.CHANGEABLE for event in scope.events)
    if has_no_amount and (group := clause.object(lambda phrase: phrase.head.means("pronoun", "it", "that"))):
        group.first.head.use()
        clause.adverb("instead")
        scope.cancels = True
        return
    if not changes_amount(scope, clause):
        raise roles.misfit(scope, clause, 'write, say, "Prevent the next 2 damage to an ally this turn"')
