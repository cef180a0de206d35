"""What a designer should know about an effect: when it happens, what it costs, who chooses, who is hit."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.saying import abilities, amounts, events, nouns
from cardwright.language.saying.voice import Voice, sentence

if TYPE_CHECKING:
    from cardwright.language.reader import Language

_ON_UNITS = (st.Damage, st.Heal, st.ChangeStat, st.Inflict, st.InflictRandom)


def notes(
    language: Language, said: abilities.Wording, say: Callable[[ab.Ability], str]
) -> list[tuple[str, str]]:
    """`said` is the effect in the style of nouns. `say` words it as a status would change it."""
    dialect, (_, voice, effect) = language.dialect, said
    parts = [part for part in ab.parts_of(effect) if not isinstance(part, ab.Unique)]
    if not parts:
        return []
    cost = dialect.notation.say_cost(next(filter(None, (part.prefix for part in parts)), None))
    for name in dialect.resources:
        cost = cost.replace(f" {name}.", f" {voice.resource(name, not cost.startswith('1 '))}.")
    found = [
        ("When", " ".join(dict.fromkeys(_when(voice, part) for part in parts))),
        ("Cost", cost),
        ("Choices", " ".join(_choices(voice, effect)) or "None."),
    ]
    if (reach := _reaches_leader(voice, effect)) is not None:
        leader = voice.word(dialect.leader)
        found.append(
            (leader.title(), f"A {leader} can be affected." if reach else f"No {leader} can be affected.")
        )
    afflictions = dialect.notation.afflictions(effect, language.rules, say)
    # They tell of the game's own statuses, and not of a project's that have taken their names.
    return found + [note for note in afflictions if note[0].lower() not in language.lexicon.in_card_text]


def _when(voice: Voice, part: ab.Activated | ab.Triggered | ab.Continuous | ab.Replacement) -> str:
    if isinstance(part, ab.Continuous):
        held = f", while {amounts.condition(voice, part.condition)}" if part.condition else ""
        return f"All the time, on both players' turns{held}."
    often = abilities.limit_words(part.limit) if part.limit else None
    if isinstance(part, ab.Activated):
        return f"{voice.dialect.notation.activation}; {often or 'as often as you can'}."
    if isinstance(part, ab.Replacement):
        return f"When {events.would_happen(voice, part.rule.event)}; {often or 'every time'}."
    if part.events[0].kind == "directions":
        return "When you play this card."
    opening = abilities.trigger_words(voice, part.events) or "in your Passive Phase, after you draw and pool"
    return sentence(f"{opening}; {often or 'every time'}")


def _choices(voice: Voice, effect: ab.Ability) -> list[str]:
    said = []
    for node in walk(effect):
        if (
            isinstance(node, st.Choose | st.ChooseArea)
            and node.pick != "all"
            and getattr(node, "by", "") != "position"
        ):
            words = nouns.choice(voice, node)[0].removesuffix(" of their choice")
            who = "Your opponent" if getattr(node, "chooser", "you") == "opponent" else "You"
            if node.pick == "random":
                said.append(f"Chance picks {words}.")
            elif node.pick == "chosen":
                said.append(f"{who} {'choose' if who == 'You' else 'chooses'} {words}.")
            else:
                said.append(f"{who} {'break' if who == 'You' else 'breaks'} a tie for {words}.")
        elif isinstance(node, st.Modes):
            who = {"you": "You choose", "opponent": "Your opponent chooses", "random": "Chance picks"}[
                node.pick
            ]
            said.append(f"{who} one of {len(node.options)} options.")
        elif isinstance(node, st.Attempt) and node.optional:
            said.append("You may decline." if node.player == "you" else "Your opponent may decline.")
        elif isinstance(node, st.ChooseColor | st.ChooseNumber):
            said.append(f"You choose a {node.op.split()[-1]}.")
        elif isinstance(node, st.Damage) and node.split == "chosen":
            said.append("You share out the damage.")
    return said


def _reaches_leader(voice: Voice, effect: ab.Ability) -> bool | None:
    """Whether an instruction can land on a Hero or a god; None if none acts on units."""
    picks = {
        node.var: node for node in walk(effect) if isinstance(node, st.Choose | st.ChooseArea | st.ForEach)
    }
    triggers = [node for node in walk(effect) if isinstance(node, ex.Event)]

    def reaches(selector: ex.Selector | None) -> bool:
        if isinstance(selector, ex.Ref) and (pick := picks.get(selector.var)):
            if isinstance(pick, st.ChooseArea):
                return pick.shape == "column" and reaches(ex.Units(pick.side, pick.where))
            return reaches(pick.among)
        if isinstance(selector, ex.Participant):
            return any(reaches(getattr(event, selector.role) or ex.Units("both")) for event in triggers)
        if isinstance(selector, ex.Together):
            return any(reaches(part) for part in selector.parts)
        if isinstance(selector, ex.Units | ex.Column | ex.Subset):
            allowed = all(_lets_leader_pass(voice, filter) for filter in selector.where)
            return allowed and (not isinstance(selector, ex.Subset) or reaches(selector.of))
        if isinstance(selector, ex.Bearer):
            return voice.dialect.defaults.carrier == voice.dialect.leader
        return isinstance(selector, ex.Ref) or (
            selector == ex.This() and voice.bearer.type == voice.dialect.leader
        )

    touched: list[ex.Selector] = []
    for node in walk(effect):
        if isinstance(node, st.RemoveStatus):
            touched.append(node.of)
        elif isinstance(node, st.TransferStat):
            touched += [node.source, node.to]
        elif isinstance(node, st.Destroy):
            touched.append(
                node.what if node.gods or voice.dialect.defaults.death == "at once" else ex.Together(())
            )
        elif isinstance(node, _ON_UNITS):
            touched.append(node.to)
        elif who := getattr(node, "who", None):
            touched.append(who)
    return any(reaches(selector) for selector in touched) if touched else None


def _lets_leader_pass(voice: Voice, filter: ex.Filter) -> bool:
    if isinstance(filter, ex.Either):
        return any(_lets_leader_pass(voice, option) for option in filter.filters)
    if isinstance(filter, ex.Has) and filter.aspect == "type":
        return filter.value == voice.dialect.leader
    if isinstance(filter, ex.Fails):
        return filter.filter != ex.Has("type", voice.dialect.leader)
    return not nouns.excludes_leader(filter) and not (
        isinstance(filter, ex.Near) and filter.relation != "opposing"
    )
