"""A whole ability as one line of card text."""

from dataclasses import replace
from typing import NamedTuple

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.rules import PlayTerms
from cardwright.effects.walk import all_nodes
from cardwright.language.lexing.lexicon import Lexicon
from cardwright.language.lexing.scanner import CardNames
from cardwright.language.meaning.dialect import Dialect
from cardwright.language.reading import Bearer
from cardwright.language.saying import amounts, events, nouns, rules, steps
from cardwright.language.saying.games import manner_of
from cardwright.language.saying.voice import Style, Voice, sentence


class Wording(NamedTuple):
    text: str
    voice: Voice
    """As it is once it has said the text."""
    effect: ab.Ability
    """In the terms that it was said in."""

    @property
    def is_plain(self) -> bool:
        """It has no back-reference, "that much" or list of choices, which a reader could take two ways."""
        return not self.voice.has_referred and not any(map(_is_doubtful, all_nodes(self.effect)))


def _is_doubtful(node: object) -> bool:
    if isinstance(node, ex.Together):
        return sum(isinstance(part, ex.Ref) for part in node.parts) > 1
    return isinstance(node, (ex.Value, ex.EventAmount))


def wording(
    dialect: Dialect,
    lexicon: Lexicon,
    bearer: Bearer,
    names: CardNames | None,
    style: Style,
    effect: ab.Ability,
) -> Wording:
    voice = Voice(dialect, lexicon, bearer, names, style, manner_of(dialect.id))
    effect = voice.manner.as_read(dialect.in_nouns(effect))
    return Wording(line(voice, effect), voice, effect)


def line(voice: Voice, effect: ab.Ability) -> str:
    parts = ab.parts_of(effect)
    if not parts:
        return "Resolved by hand."
    if own := voice.manner.line(voice, effect):
        return own
    prefix = next((part.prefix for part in parts if not isinstance(part, ab.Unique)), None)
    voice.needs_trigger = (
        isinstance(prefix, ab.Bonus)
        or sum(isinstance(part, ab.Triggered | ab.Replacement) for part in parts) > 1
    )
    heading = voice.dialect.notation.say_prefix(prefix, any(isinstance(part, ab.Activated) for part in parts))
    return " ".join([heading, *(said for part in parts for said in sentences(voice, part))]).strip()


def _usual_limit(voice: Voice, prefix: ab.Prefix | None) -> ab.Limit | None:
    if prefix == ab.Spell(0):
        return voice.dialect.defaults.free_spell_limit
    if isinstance(prefix, ab.Spell):
        return voice.dialect.defaults.spell_limit
    is_limited = isinstance(prefix, ab.Skill) or (isinstance(prefix, ab.Trait) and not prefix.advanced)
    return voice.dialect.defaults.usual_limit if is_limited else None


def limit_words(limit: ab.Limit) -> str:
    often = {1: "once", 2: "twice"}.get(limit.times, f"{limit.times} times")
    return f"{often} per {limit.per}" + " for each unit" * bool(limit.each)


def sentences(voice: Voice, part: ab.Part) -> list[str]:
    if isinstance(part, ab.Unique):
        return ["Unique."]
    if isinstance(part, ab.Continuous) and isinstance(terms := part.rules[0], PlayTerms):
        if terms.condition:
            return [f"Can only be played if {amounts.condition(voice, terms.condition)}."]
        return [sentence(f"to play this card, {steps.body(voice, terms.price)}")]
    if isinstance(part, ab.Continuous):
        opening = f"while {amounts.condition(voice, part.condition)}, " if part.condition else ""
        return [sentence(opening + rules.rule(voice, rule)) for rule in part.rules]
    limit = (
        [sentence(limit_words(part.limit))]
        if part.limit and part.limit != _usual_limit(voice, part.prefix)
        else []
    )
    if isinstance(part, ab.Activated):
        return [*steps.sentences(voice, part.steps), *_timing(voice, part), *limit]
    if isinstance(part, ab.Replacement):
        said, event = [sentence(steps.answered(voice, part.rule, "when"))], part.rule.event
    else:
        said, event = _triggered(voice, part), part.events[0]
    if part.limit and part.limit.each and not part.keyword:
        return [
            _first_for_each(said[0], events.one(voice, getattr(event, part.limit.each)), part.limit),
            *said[1:],
        ]
    return [*said, *limit]


def _label(voice: Voice, keyword: str, condition: ex.Condition | None) -> tuple[str, ex.Condition | None]:
    """The words that stand for a trigger, and what is left of its condition."""
    match condition:
        case ex.Named(named, _, amount) if named == keyword:
            return amounts.with_amount(voice, keyword, amount), None
        case ex.AllOf((ex.Named(named, _, amount), rest)) if named == keyword:
            return amounts.with_amount(voice, keyword, amount), rest
    return voice.keyword(keyword), condition


def _first_for_each(said: str, one: str, limit: ab.Limit) -> str:
    trigger, _, answer = said.removeprefix("When ").partition(", ")
    period = "" if limit.per == "match" else f" each {limit.per}"
    return f"The first time {trigger.replace(one, 'each ' + one.partition(' ')[2])}{period}, {answer}"


def _timing(voice: Voice, part: ab.Activated) -> list[str]:
    said = ["Use during any spell phase."] * part.any_turn
    terms: tuple[ex.Condition | None, ...] = (
        part.condition.conditions if isinstance(part.condition, ex.AllOf) else (part.condition,)
    )
    if not any(isinstance(term, ex.InPhase) for term in terms):
        terms = (part.condition,)
    return said + [
        f"Use only {'if ' * (not isinstance(term, ex.InPhase))}{amounts.condition(voice, term)}."
        for term in terms
        if term
    ]


def trigger_words(voice: Voice, found: tuple[ex.Event, ...]) -> str | None:
    """The opening words of a trigger; None for one that goes without saying."""
    event = found[0]
    if event.kind == "status phase":
        return "in your Status Phase"
    if event.kind == "passive phase" and voice.needs_trigger:
        return "during your Passive Phase"
    if event.kind in ("directions", "passive phase"):
        return None
    if event.kind in ("turn start", "turn end") and len(found) == 1:
        whose = "each turn" if event.player == "both" else nouns.belonging_to(voice, event.player, "turn")
        return f"at the {event.kind.removeprefix('turn ')} of {whose}"
    return (
        f"{'after' if event.after else 'when'} {' or '.join(events.happens(voice, each) for each in found)}"
    )


def _enters_wounded(voice: Voice, part: ab.Triggered) -> str | None:
    """Damage that a unit comes with is no hit, so its step only sets what health is left."""
    if voice.dialect.defaults.stat_duration == st.PERMANENT:
        # Only a game whose changes fade has words of its own for what a unit enters with.
        return None
    who = part.events[0].target
    if not who or part.events != (ex.Event("enter", target=who),) or part.condition or part.keyword:
        return None
    newcomer, life = who if who == ex.This() else ex.Participant("target"), voice.dialect.life
    match part.steps:
        case (st.ChangeStat(amount=ex.Difference(_, ex.Number(size) as damage)) as step,):
            if step == st.ChangeStat(newcomer, life, "set", ex.Difference(ex.Stat(life, newcomer), damage)):
                return sentence(f"{events.one(voice, who)} comes into play with {size} damage on it")
    return None


def _triggered(voice: Voice, part: ab.Triggered) -> list[str]:
    if wounded := _enters_wounded(voice, part):
        return [wounded]
    voice.events = part.events
    opening = trigger_words(voice, part.events)
    lead = f"{opening}, " if opening else ""
    if part.keyword:
        label, condition = _label(voice, part.keyword, part.condition)
        lead, part = f"{label}: ", replace(part, condition=condition)
    if part.condition:
        return [
            sentence(f"{lead}if {amounts.condition(voice, part.condition)}, {steps.body(voice, part.steps)}")
        ]
    first, *rest = steps.clauses_of(voice, part.steps)
    return [sentence(clause) for clause in (lead + first, *rest)]
