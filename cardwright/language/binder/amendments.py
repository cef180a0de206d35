"""Later words that change an earlier instruction: "deal 6 instead", "this is True damage"."""

from dataclasses import replace
from typing import Any

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import amounts, filters, scaling, targets, things
from cardwright.language.binder.scope import UNIT, Scope
from cardwright.language.binder.verbs import damage, modifiers, roles
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Located, Phrase

_STEPS: dict[str, tuple[type[st.Step], ...]] = {
    **dict.fromkeys(("deal", "take", "be", "ignore", "double", "triple"), (st.Damage,)),
    **dict.fromkeys(("gain", "get", "give", "lose", "remove"), (st.ChangeStat, st.ChangeResource)),
    "heal": (st.Heal,),
    "steal": (st.TransferStat, st.ChangeResource),
    "draw": (st.Draw,),
    "pool": (st.Pool,),
    "": (st.Damage, st.Heal, st.ChangeStat, st.ChangeResource),
}
_MODES = {"gain": "gain", "get": "gain", "give": "gain", "lose": "lose", "remove": "lose", "steal": "steal"}


def _earlier(scope: Scope, kinds: tuple[type[st.Step], ...]) -> tuple[list[st.Step], int] | None:
    """The latest step of a kind, in this block or, from a new branch, in the one around it."""
    in_new_branch = scope.branches and scope.branches[-1] is scope.steps and scope.amended is None
    for block in scope.blocks[:-3:-1] if in_new_branch else [scope.steps]:
        for at in range(len(block) - 1, -1, -1):
            if isinstance(block[at], kinds):
                return block, at
            if any(isinstance(node, kinds) for node in walk(block[at])):
                return None
    return None


def _put_back(scope: Scope, block: list[st.Step], at: int, step: st.Step) -> None:
    if block is scope.steps:
        block[at] = roles.one_at_a_time(scope, step, getattr(step, "to", None))
    else:
        scope.emit(step)
        scope.amended = (at, at + 1)


def _could_amend(clause: Clause) -> bool:
    """Whether it has any of the words that `_restated` and `_scaled` need."""
    return (
        clause.action in ("", "be", "ignore", "double", "triple")
        or clause.has_aux("be")
        or clause.replaces
        or clause.has_adverb("instead")
        or any(a.group and modifiers.is_relative(a.group.first) for a in clause.open())
    )


def _opens_with_then(scope: Scope, clause: Clause) -> bool:
    """The tagger drops a sentence's opening "Then", which elsewhere says only what the order does."""
    return scope.text[: clause.start].rpartition(".")[2].lstrip().lower().startswith("then")


def amend(scope: Scope, clause: Clause) -> bool:
    """Apply a clause that changes the amount or the kind of an earlier step, if it is one."""
    kinds = _STEPS.get(clause.action)
    found = _earlier(scope, kinds) if kinds and _could_amend(clause) else None
    if (
        found is None
        or clause.has_aux("can't", "don't", "can")
        or clause.peek_object(lambda p: not roles.not_time(p))
    ):
        return False
    block, at = found
    old: Any = block[at]
    if getattr(old, "mode", None) not in (None, _MODES.get(clause.action, getattr(old, "mode", None))):
        return False
    field = "count" if isinstance(old, st.Draw | st.Pool) else "amount"
    new = _restated(scope, clause, old, field) or _scaled(scope, clause, old, field)
    if new is None:
        return False
    if block is not scope.steps and _opens_with_then(scope, clause):
        raise Unreadable(clause, "this could change the instruction before it, or follow it", 'drop "Then"')
    if clause.verb:
        clause.verb.use()
    clause.adverb("instead")
    clause.take_aux("be")
    victims = clause.prep("to", "against", "for", test=roles.is_thing(scope))
    if victims and not isinstance(new, st.Damage | st.ChangeStat | st.Heal):
        raise Unreadable(victims, "this changes the instruction before it, and can't name a target")
    if victims and isinstance(new, st.Damage | st.ChangeStat | st.Heal):
        narrowing = _narrowing(scope, victims.first, new.to) if len(victims.members) == 1 else None
        if narrowing is None:
            raise Unreadable(victims, "this changes the hit before it, and can't name a new target")
        if narrowing:
            new = st.If(ex.Matches(new.to, filters.ordered(narrowing)), (new,), (old,))
            block[at] = roles.one_at_a_time(scope, new, old.to)
            if block is not scope.steps:
                raise Unreadable(clause, "this has two conditions", 'join them with "and"')
            return True
    _put_back(scope, block, at, new)
    return True


def _narrowing(scope: Scope, phrase: Phrase, hit: ex.Selector) -> list[ex.Filter] | None:
    """The filters of "double damage to Undead"; none for "to it"."""
    if phrase.head.cls == "pronoun" or phrase.find("det", "that", "the"):
        return [] if targets.target_phrase(scope, phrase, UNIT).selector == hit else None
    if phrase.find("det", "a", "another", "all", "each") or phrase.find("number"):
        return None
    side, _, where = things.classify(scope, phrase)
    return where if where and side != "you" else None


def _names_new_target(scope: Scope, clause: Clause, amount: Argument) -> bool:
    argument = clause.peek("to", "from", test=roles.is_thing(scope)) or clause.peek_object(
        roles.is_thing(scope)
    )
    phrase = argument.group.first if argument and argument.group and argument is not amount else None
    return phrase is not None and bool(
        phrase.find("det", "a", "another", "all", "each", "your", "this")
        or phrase.find("number")
        or phrase.qualifiers
    )


def _restated(scope: Scope, clause: Clause, old: Any, field: str) -> st.Step | None:
    """ "Deal 6 instead", "deal double damage", "+2 for each Elf"."""
    argument = clause.peek_object(
        lambda p: not things.is_thing(scope, p) or p.is_noun("card", "gem")
    ) or clause.peek("for")
    if (
        argument is None
        or argument.group is None
        or len(argument.group.members) > 1
        or clause.action in ("be", "ignore", "double", "triple")
    ):
        return None
    phrase = argument.group.first
    noun = (
        getattr(old, "stat", None)
        or getattr(old, "name", None)
        or {st.Damage: "damage", st.Draw: "card", st.Pool: "gem"}[type(old)]
    )
    is_bare = phrase.head.type == "BARE"
    if not (is_bare or phrase.head.value == noun or (isinstance(old, st.Heal) and phrase.is_noun("damage"))):
        return None
    is_relative = modifiers.is_relative(phrase) and (isinstance(old, st.Damage) or is_bare or phrase.leads)
    instead = clause.replaces or clause.has_adverb("instead")
    keeps_target = (
        is_bare or isinstance(old, st.Damage | st.Heal) or (clause.action == "give" and not clause.peek("to"))
    )
    if not (is_relative or (instead and keeps_target)) or _names_new_target(scope, clause, argument):
        return None
    if not _same_party(scope, clause, old):
        return None
    if is_bare and _has_rival(scope, old):
        raise Unreadable(
            phrase,
            f"it isn't clear which amount {scope.quote(phrase)} changes",
            "name the stat or the counter",
        )
    argument.take()
    if not is_bare:
        phrase.head.use()
    before: ex.Amount = getattr(old, field)
    if (
        not is_relative
        and isinstance(before, ex.Per | ex.Sum | ex.Capped | ex.Difference)
        and not clause.peek("for each", "equal to", "plus", "boosted by")
    ):
        raise Unreadable(
            phrase,
            f"{scope.quote(phrase)} could be the new total, or the new rate",
            "write the whole amount again",
        )
    if is_relative:
        amount = _changed(scope, clause, before, modifiers.relative_change(scope, clause, phrase), phrase)
    else:
        amount = scaling.scale(scope, clause).of(
            scope,
            amounts.printed_count(scope, phrase) or (before if phrase.find("adjective", "true") else None),
            phrase,
        )
    new = replace(old, **{field: amount})
    if isinstance(new, st.Damage):
        new = replace(
            new,
            true=new.true or bool(phrase.take("adjective", "true")),
            materials=damage.materials(phrase) or new.materials,
        )
    return new  # type: ignore[no-any-return]


def _has_rival(scope: Scope, old: st.Step) -> bool:
    """Whether the last sentence had another amount of the same verb."""
    block, start, _ = scope.replaceable or (scope.blocks[0], 0, 0)
    kinds = (
        (st.ChangeStat, st.ChangeResource)
        if isinstance(old, st.ChangeStat | st.ChangeResource)
        else type(old)
    )
    return sum(isinstance(step, kinds) for step in block[start:]) > 1


def _same_party(scope: Scope, clause: Clause, old: Any) -> bool:
    """Accept a subject or an object that only repeats the earlier step's."""
    named = clause.peek_object(lambda p: p.head.means("pronoun", "it", "he", "them"))
    subject = clause.subject
    if subject and (
        subject.first.head.means("pronoun", "you")
        or (clause.action == "deal" and subject.first.head.means("pronoun", "it", "this"))
    ):
        subject.first.head.use()
    elif (
        subject
        and not (
            things.is_thing(scope, subject.first)
            and (subject.first.head.cls == "pronoun" or subject.first.find("det", "that", "this"))
        )
        or subject
        and targets.target(scope, subject, UNIT).selector
        != (ex.This() if clause.action == "deal" else getattr(old, "to", None))
    ):
        return False
    if named and named.group:
        if targets.target(scope, named.group, UNIT).selector != getattr(old, "to", None):
            return False
        named.take()
    return True


def _changed(
    scope: Scope, clause: Clause, before: ex.Amount, changed: modifiers.Changed | None, where: Located
) -> ex.Amount:
    if (
        changed
        and changed.change == "add"
        and changed.amount
        and not isinstance(before, ex.Capped | ex.Everything | ex.Difference)
    ):
        return amounts.added(before, changed.amount)
    if changed and changed.change == "multiply" and isinstance(changed.amount, ex.Number):
        return amounts.times(changed.amount.value, before, where)
    if (
        changed
        and changed.change == "halve"
        and not isinstance(before, ex.Sum | ex.Per | ex.Capped | ex.Everything | ex.Difference)
    ):
        return ex.Half(before, changed.rounding)
    raise Unreadable(
        where, "an earlier amount can be raised, doubled or halved", 'give the new amount, with "instead"'
    )


def _scaled(scope: Scope, clause: Clause, old: Any, field: str) -> st.Step | None:
    """ "Doubled if …", "this damage is True", "double the damage", "Boosted by …"."""
    action = clause.action
    about = clause.subject if action in ("be", "ignore") or clause.has_aux("be") else None
    named = clause.peek_object(roles.not_time) if action in ("double", "triple") and not about else None
    about = about or (named and named.group)
    if about:
        phrase = about.first
        is_it = phrase.head.means("pronoun", "this") or (
            phrase.head.means("pronoun", "it", "that")
            and not clause.peek_object(lambda p: p.head.cls == "afflicted")
        )
        if not (
            is_it
            or (
                phrase.is_noun("damage")
                and phrase.find("det", "this", "that", "the")
                and len(phrase.words) == 1
            )
        ):
            return None
    elif action not in ("", "double", "triple"):
        return None
    before: ex.Amount = getattr(old, field)
    new: Any
    if multiple := clause.object(lambda phrase: phrase.head.means("predet", "2", "3")):
        return replace(old, **{field: amounts.times(int(multiple.first.head.use().value), before, multiple)})  # type: ignore[no-any-return]
    if word := clause.adverb("doubled", "tripled") or (
        clause.verb if action in ("double", "triple") else None
    ):
        new = replace(
            old, **{field: amounts.times(2 if word.value.startswith("double") else 3, before, word)}
        )
    elif word := clause.adverb("halved"):
        new = replace(old, **{field: amounts.halved(scope, before, word)})
    elif clause.peek("boosted by", "plus"):
        new = replace(old, **{field: scaling.scale(scope, clause).of(scope, before, clause)})
    elif isinstance(old, st.Damage) and (
        kind := clause.object(
            lambda p: p.find("adjective", "true") or (action == "ignore" and p.head.value == "armor")
        )
    ):
        kind.first.take("adjective", "true")
        kind.first.head.use()
        new = replace(old, true=True)
    else:
        return None
    if about:
        about.first.head.use()
        about.first.take("det", "this", "that", "the")
        if named:
            named.take()
    return new  # type: ignore[no-any-return]


def replaced_by(scope: Scope, new: list[st.Step], where: Located) -> tuple[int, int]:
    """The steps of the enclosing block that an "instead" with whole new instructions stands in for."""
    outer = scope.blocks[-2] if len(scope.blocks) > 1 else []
    if (
        getattr(where, "replaces", False)
        and scope.last_action
        and scope.last_action[0] is outer
        and len(new) > 1
    ):
        # "+1/+0, or +3/+1 if …" is several steps for one change.
        actions = [
            at for at in range(scope.last_action[1], len(outer)) if not isinstance(outer[at], st.Choose)
        ]
        if actions and all(type(outer[at]) is type(new[0]) for at in actions):
            return actions[0], len(outer)
    if scope.replaceable and scope.replaceable[0] is outer:
        _, start, clauses = scope.replaceable
        actions = [
            at for at in range(start, len(outer)) if not isinstance(outer[at], st.Choose | st.ChooseArea)
        ]
        if clauses == 1 and actions:
            return actions[0], len(outer)
    alike = [at for at, old in enumerate(outer) if len(new) > 0 and _alike(old, new[-1])]
    if len(alike) != 1:
        raise Unreadable(
            where, 'it isn\'t clear what this "instead" replaces', 'write "If …, …. Otherwise, …"'
        )
    return alike[0], alike[0] + 1


def _alike(old: st.Step, new: st.Step) -> bool:
    return type(old) is type(new) and all(
        getattr(old, name, None) == getattr(new, name, None) for name in ("stat", "name", "mode")
    )
