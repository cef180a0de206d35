"""Verbs that give and take stats, statuses, counters and keywords."""

from __future__ import annotations

from typing import Literal

from cardwright.effects import steps as st
from cardwright.language.binder import amounts, players, things, times
from cardwright.language.binder.scope import Scope, Want
from cardwright.language.binder.verbs import damage, grants, modifiers, roles, standing
from cardwright.language.syntax import Clause, Group, Phrase, Word


def is_good(scope: Scope, phrase: Phrase) -> bool:
    return (
        phrase.head.cls in ("stat", "status", "afflicted", "pair", "keyword")
        or amounts.resource_named(scope, phrase) is not None
        or phrase.is_noun("status", "effect", "buff", "debuff")
        or phrase.head.means("adjective", "unblockable")
        or (phrase.is_noun("weapon") and phrase.find("material") is not None)
    )


def _is_harmful(scope: Scope, group: Group, mode: grants.Mode) -> bool:
    phrase = next((p for p in group.members if not amounts.resource_named(scope, p)), group.first)
    number = phrase.find("number")
    is_bad = (
        scope.lexicon.polarity.get(phrase.head.value) == "negative"
        or phrase.find("adjective", "negative")
        or phrase.is_noun("debuff")
        or (phrase.head.cls == "pair" and "-" in phrase.head.form)
        or (number and number.form == "-")
    )
    if (
        mode == "lose"
        and phrase.is_noun("status", "effect")
        and not phrase.find("adjective", "negative", "positive")
    ):
        return False
    return bool(is_bad) != (mode == "lose")


def _goods(scope: Scope, clause: Clause) -> Group | None:
    return clause.object(lambda phrase: is_good(scope, phrase))


def gain(scope: Scope, clause: Clause) -> None:
    if modifiers.modifies_event(scope, clause):
        return
    takes_it = clause.action == "take" and clause.peek_object(
        lambda phrase: phrase.head.means("pronoun", "it")
    )
    takes_none = clause.action == "take" and clause.peek_object(lambda phrase: phrase.head.means("det", "no"))
    if takes_it or takes_none or clause.peek_object(damage.is_damage):
        damage.take(scope, clause)
        return
    group = _goods(scope, clause)
    if group:
        grants.Grant(scope, clause, group, "gain", harmful=_is_harmful(scope, group, "gain")).run()
    if clause.peek("immune to") or group is None:
        standing.state(scope, clause)


def give(scope: Scope, clause: Clause) -> None:
    if clause.peek_object(damage.is_damage) and clause.action == "inflict":
        damage.deal(scope, clause)
        return
    if clause.take_aux("be"):
        holder = clause.subject
    else:
        roles.doer(scope, clause)
        clause.subject = None

        def is_holder(phrase: Phrase) -> bool:
            return things.is_thing(scope, phrase) or players.is_player(scope, phrase)

        holder = clause.object(is_holder) or clause.prep("to", "on", test=is_holder) or clause.shared_object
    group = _goods(scope, clause) or clause.prep("with", test=lambda phrase: is_good(scope, phrase))
    if group is None and holder and (carried := holder.members[-1].detach("with")):
        group = Group([carried])
    if group is None:
        clause.subject = holder
        standing.state(scope, clause)
        return
    harmful = _is_harmful(scope, group, "gain") or (
        clause.action == "inflict" and group.first.is_noun("status", "effect")
    )
    grants.Grant(scope, clause, group, "gain", holder, harmful).run()


def lose(scope: Scope, clause: Clause) -> None:
    group = _goods(scope, clause)
    if group is None:
        raise roles.misfit(scope, clause)
    grants.Grant(scope, clause, group, "lose", harmful=_is_harmful(scope, group, "lose")).run()


def take_away(scope: Scope, clause: Clause, group: Group) -> None:
    """ "Remove 2 Armor from an enemy", "Reduce its Attack by 1", "Cleanse Poison from an ally"."""
    holder = clause.prep("from", "on")
    grants.Grant(scope, clause, group, "lose", holder, _is_harmful(scope, group, "lose")).run()


def status_verb(scope: Scope, clause: Clause) -> None:
    status = clause.action.partition(":")[2]
    intent: Literal["harm", "help"] = "harm" if scope.lexicon.polarity[status] == "negative" else "help"
    roles.doer(scope, clause)
    who = roles.required(scope, clause, Want(intent=intent, alive=True))
    scope.emit(
        st.Inflict(
            who.selector, status, times.duration(scope, clause, who.side) or scope.duration or st.PERMANENT
        )
    )


def cleanse(scope: Scope, clause: Clause) -> None:
    roles.active(scope, clause)
    if group := _goods(scope, clause):
        if group.first.is_noun("status", "effect") and not group.first.find(
            "adjective", "negative", "positive"
        ):
            group.first.words.append(Word("adjective", "negative"))
        take_away(scope, clause, group)
        return
    if clause.subject and clause.has_aux("be") and (statuses := clause.prep("of")):
        clause.take_aux("be")
        grants.Grant(scope, clause, statuses, "lose", clause.subject).run()
        return
    patient = clause.peek_object(roles.is_thing(scope))
    if patient and patient.group and (only := patient.group.members[-1].detach("of")):
        grants.Grant(scope, clause, Group([only]), "lose", patient.take().group).run()
        return
    who = roles.required(scope, clause, Want(intent="help", alive=True))
    scope.emit(st.RemoveStatus(who.selector, "negative", None, scope.outcome("cleanse", "")))


VERBS: dict[str, roles.Handler] = {
    **dict.fromkeys(("gain", "get", "have", "receive", "take", "become"), gain),
    **dict.fromkeys(("give", "inflict"), give),
    "lose": lose,
    "status": status_verb,
    "cleanse": cleanse,
}
