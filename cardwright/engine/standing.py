"""Standing rules: their index, and the questions that the games put to them.

The index changes only when a card enters or leaves play, or a rule is applied or ends. Whether an indexed
rule is on, and whom it covers, is read when someone asks, so it is never stale.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import Any

from cardwright.effects import rules as r
from cardwright.effects.abilities import Continuous, Part, Replacement, Triggered
from cardwright.effects.expressions import This
from cardwright.engine import keywords, reading
from cardwright.engine.cards import CardAbility
from cardwright.engine.match import Match
from cardwright.engine.state import Run, Standing, Unit

_SERIAL = attrgetter("serial")
_NO_TAGS: tuple[str, ...] = ()
_IMMUNITY_OF_CAUSE = {"spell": "spells", "skill": "skills", "visitation": "visitations"}


def key_of(rule: r.Rule) -> str:
    """A restriction's deed, a permission's keyword, `on`/`modify`/`instead` and an event, or else its op."""
    if isinstance(rule, r.Restriction):
        return rule.deed
    if isinstance(rule, r.PlayerRestriction):
        return f"no {rule.deed}"
    if isinstance(rule, r.Permission):
        return rule.keyword
    if isinstance(rule, r.Reaction):
        return f"on {rule.event.kind}"
    if isinstance(rule, r.Modify | r.Instead):
        return f"{rule.op} {rule.event.kind}"
    if isinstance(rule, r.StatBonus) and rule.stat == "cost":
        return "cost bonus"
    return "bestow" if isinstance(rule, r.Grant) else rule.op


def rules_of(part: Part) -> Sequence[r.Rule]:
    """A trigger is held as a reaction to each of its events."""
    if isinstance(part, Triggered):
        return [r.Reaction(event, part.steps, part.condition) for event in part.events]
    return (
        part.rules if isinstance(part, Continuous) else (part.rule,) if isinstance(part, Replacement) else ()
    )


def printed_rules(match: Match, thing: int, player: int) -> tuple[Standing, ...]:
    """A card's own rules and triggers."""
    return _entries(match, match.cards[thing].abilities, thing, player)


def status_rules(match: Match, unit: Unit, *statuses: str) -> tuple[Standing, ...]:
    """Those that statuses give their bearer."""
    given = [ability for status in statuses for ability in match.statuses.lines.get(status, ())]
    return _entries(match, given, unit.id, unit.player)


def _entries(match: Match, abilities: Sequence[CardAbility], thing: int, player: int) -> tuple[Standing, ...]:
    found = []
    for ability in abilities:
        if ability.keyed is None:
            ability.keyed = tuple((key_of(rule), rule) for rule in rules_of(ability.part))
        for key, rule in ability.keyed:
            match.serial += 1
            found.append(Standing(key, rule, Run(thing, player, ability), match.serial))
    return tuple(found)


def reindex(match: Match) -> None:
    index: dict[str, tuple[Standing, ...]] = {}
    entries = [entry for unit in match.units.values() for entry in unit.standing]
    if match.applied or match.dormant:
        entries = sorted((*entries, *match.applied, *match.dormant), key=_SERIAL)
    for entry in entries:
        index[entry.key] = index.get(entry.key, ()) + (entry,)
    for entry in keywords.bestowed(match, index["bestow"]) if "bestow" in index else ():
        index[entry.key] = index.get(entry.key, ()) + (entry,)
    match.rules = index


def index_newest(match: Match, entries: Sequence[Standing]) -> None:
    """As `reindex`, when all that has changed is that these have come."""
    if "bestow" in match.rules:
        reindex(match)
        return
    match.rules = index = match.rules.copy()
    for entry in entries:
        index[entry.key] = index.get(entry.key, ()) + (entry,)
    if "bestow" in index:
        reindex(match)


def end_rule(match: Match, serial: int) -> None:
    match.applied = tuple(entry for entry in match.applied if entry.serial != serial)
    reindex(match)


def is_on(match: Match, entry: Standing) -> bool:
    """Whether the ability behind a rule works: by its prefix, or by the keyword that gave it."""
    source, ability = entry.run.source, entry.run.ability
    if ability.label and "have keyword" in match.rules and keywords.is_lost(match, source, ability.label):
        return False
    return keywords.is_given(match, entry.giver, source) if entry.giver else match.is_on(source, ability)


def is_live(match: Match, entry: Standing, thing: int | None = None) -> bool:
    """Whether a rule is on just now, and covers the thing if one is given."""
    if thing is not None and thing != entry.run.source and type(entry.rule.who) is This:
        return False
    if entry.serial in match.consulting:
        # A rule that depends on itself doesn't hold itself up.
        return False
    run, before = entry.run, match.consulting
    match.consulting = (*before, entry.serial)
    live = thing is None or type(entry.rule.who) is This or reading.holds(match, run, entry.rule.who, thing)
    if live and not entry.applied:
        part = run.ability.part
        live = is_on(match, entry) and (
            type(part) is not Continuous or not part.condition or reading.is_true(match, run, part.condition)
        )
    match.consulting = before
    return live


def covering(match: Match, key: str, thing: int) -> Iterator[Standing]:
    """The live rules under a key whose `who` holds the thing, oldest first."""
    return (entry for entry in match.rules.get(key, ()) if is_live(match, entry, thing))


def used(match: Match, entry: Standing) -> None:
    """Note that a rule has made a difference. One that was for a single use ends."""
    if entry.giver:
        used(match, entry.giver)
    elif not entry.applied:
        if entry.run.ability.number:
            match.count_use(entry.run.source, entry.run.ability.number)
    elif entry.once:
        end_rule(match, entry.serial)


def count_those_in_force(match: Match) -> None:
    """For the statistics, a continuous ability is used in each turn that ends with it on."""
    luck = match.chance.state
    for unit in match.units.values():
        counted = 0
        for entry in unit.standing:
            ability = entry.run.ability
            if type(ability.part) is not Continuous or ability.number in (0, counted):
                continue
            if match.is_on(unit.id, ability) if ability.part.condition is None else is_live(match, entry):
                counted = ability.number
                match.count_use(unit.id, counted)
    # Counting must not change the match, though a condition may hold a chance.
    match.chance.state = luck


def use_up(match: Match, thing: int, *keys: str) -> None:
    """End the single-use rules under these keys that cover a unit: call it after "its next attack"."""
    for entry in match.applied:
        if entry.once and entry.key in keys and is_live(match, entry, thing):
            end_rule(match, entry.serial)


def permitted(match: Match, thing: int, keyword: str) -> bool:
    return permission(match, thing, keyword) is not None


def permission(match: Match, thing: int, keyword: str) -> Standing | None:
    """The rule that gives a unit a keyword, unless it has lost that keyword."""
    entry = next(covering(match, keyword, thing), None) if keyword in match.rules else None
    return None if entry is None or stopped(match, thing, "have keyword", None, keyword) else entry


def restriction(
    match: Match, thing: int, deed: str, other: int | None = None, detail: str | None = None
) -> Standing | None:
    """The rule that stops a unit's deed, if any. One that names an `other` needs that to be given."""
    for entry in match.rules.get(deed, ()):
        rule = entry.rule
        if type(rule.who) is This and thing != entry.run.source:
            continue
        if rule.detail not in (None, detail) or not is_live(match, entry, thing):
            continue
        if rule.other is None or (other is not None and holds_user(match, entry, rule.other, other)):
            return entry
    return None


def stopped(match: Match, thing: int, deed: str, other: int | None = None, detail: str | None = None) -> bool:
    """As `restriction`, for a deed that is really being tried: the rule counts as used."""
    entry = restriction(match, thing, deed, other, detail) if deed in match.rules else None
    if entry is not None:
        used(match, entry)
        sentence = "{0} was held back by {cause}: it can't {deed}."
        match.tell(sentence, thing, cause=origin(match, entry.run), deed=deed)
    return entry is not None


def holds_user(match: Match, entry: Standing, selector: Any, thing: int) -> bool:
    """Whether one of a rule's selectors holds a card, or the unit that uses it."""
    run, user = entry.run, match.user_of(thing)
    if user is not None and reading.holds(match, run, selector, user):
        return True
    return reading.holds(match, run, selector, thing)


def player_restriction(match: Match, player: int, deed: str, card: int | None = None) -> Standing | None:
    for entry in match.rules.get("no " + deed, ()):
        if (
            reading.is_side(entry.run, entry.rule.player, player)
            and is_live(match, entry)
            and (card is None or reading.passes(match, entry.run, entry.rule.where, card))
        ):
            return entry
    return None


def origin(match: Match, run: Run) -> str:
    """What an ability is printed on: a card, or a status."""
    name, status = match.name(run.source), run.ability.status
    return f"the {match.statuses.printed(status)} on {name}" if status else name


def blame(match: Match, entry: Standing) -> str:
    """The card and the words behind a rule, for a refusal."""
    return f'{origin(match, entry.run)} says "{entry.run.ability.text}"'


def materials(match: Match, thing: int) -> tuple[str, ...]:
    """What a unit's weapon is made of. The newest rule wins."""
    own = match.cards[thing].materials
    if "armament" not in match.rules:
        return own
    extra: tuple[str, ...] = ()
    for entry in sorted(covering(match, "armament", thing), key=lambda entry: entry.serial):
        if entry.rule.also:
            extra += entry.rule.materials
        else:
            own = entry.rule.materials
    return tuple(dict.fromkeys(own + extra))


def tags(match: Match, thing: int) -> tuple[str, ...]:
    """A card's tags. The newest rule that replaces them wins."""
    own, extra = match.cards[thing].tags, _NO_TAGS
    for entry in covering(match, "kinship", thing):
        if entry.rule.also:
            extra += entry.rule.tags
        else:
            own = entry.rule.tags
    return own + extra


def is_proof(match: Match, thing: int, source: int, helpful: bool) -> bool:
    """Whether a unit can't be buffed, or can't be debuffed, by another card."""
    deed = "be buffed" if helpful else "be debuffed"
    return deed in match.rules and thing != source and restriction(match, thing, deed, source) is not None


def cheats_death(match: Match, thing: int, made_of: tuple[str, ...]) -> bool:
    """Whether a rule keeps a unit from dying of something made of these materials."""
    for entry in covering(match, "die", thing):
        if set(made_of).isdisjoint(entry.rule.exceptions):
            used(match, entry)
            match.tell("{0} was kept from dying by {1}.", thing, entry.run.source)
            return True
    return False


def signed_amount(match: Match, entry: Standing) -> int:
    before = match.consulting
    match.consulting = (*before, entry.serial)
    size = reading.amount(match, entry.run, entry.rule.amount)
    match.consulting = before
    return size if entry.rule.direction == "more" else -size


def cost(
    match: Match,
    thing: int,
    of: str,
    printed: int,
    kinds: tuple[str, ...] = (),
    line: str = "",
    *,
    paying: bool = False,
) -> int:
    """What a unit's `spell` costs or its `trait` needs: increases first, then discounts.

    `kinds` and `line` are what other cards call the Spell, and its printed text.
    """
    if "cost change" not in match.rules:
        return printed
    entries = [
        e
        for e in match.rules["cost change"]
        if e.rule.of == of
        and (e.run.ability.text == line if e.rule.kind == "this" else e.rule.kind in (None, *kinds))
        and is_live(match, e, thing)
    ]
    total = printed
    for entry in sorted(entries, key=lambda entry: entry.rule.direction == "less"):
        floor = 0 if entry.rule.minimum is None else reading.amount(match, entry.run, entry.rule.minimum)
        total = max(total + signed_amount(match, entry), min(total, floor))
        if paying:
            used(match, entry)
    return total


def allowance(match: Match, player: int, of: str) -> int:
    """How much more (or less) a player is handed. The rules count as used."""
    total = 0
    for entry in match.rules.get("allowance", ()):
        rule = entry.rule
        if rule.of == of and reading.is_side(entry.run, rule.player, player) and is_live(match, entry):
            total += signed_amount(match, entry)
            used(match, entry)
    return total


def is_exposed(match: Match, thing: int, source: int | None) -> bool:
    """Whether a unit has lost its immunities, or what hurts it ignores them."""
    if source is not None and permitted(match, source, "ignore immunity"):
        return True
    return "be immune" in match.rules and stopped(match, thing, "be immune")


def has_lost_immunity(match: Match, thing: int, made_of: tuple[str, ...]) -> bool:
    return "be immune" in match.rules and any(
        restriction(match, thing, "be immune", None, m) for m in made_of
    )


def is_immune(
    match: Match, thing: int, source: int | None, causes: tuple[str, ...], made_of: tuple[str, ...]
) -> bool:
    """Whether damage or a hostile effect does nothing to a unit. Any one material may get through."""
    if not made_of and "immunity" not in match.rules:
        return False
    if "piercing" in causes or is_exposed(match, thing, source):
        return False
    if has_lost_immunity(match, thing, made_of):
        # Only an immunity to the kind of ability is left to stop it.
        made_of = ()
    through = [material for material in made_of if material not in match.cards[thing].immunities]
    if made_of and not through:
        return True
    for entry in covering(match, "immunity", thing):
        rule = entry.rule
        if rule.source is not None and (source is None or not holds_user(match, entry, rule.source, source)):
            continue
        if rule.against == "material":
            through = [material for material in through if material != rule.value]
        elif rule.against == "weapons" and "weapon" in causes:
            through = [material for material in through if material in rule.exceptions]
        if (made_of and not through) or any(_IMMUNITY_OF_CAUSE.get(c) == rule.against for c in causes):
            used(match, entry)
            return True
    return False


def vulnerable(match: Match, run: Run, things: Sequence[int]) -> list[int]:
    """Those of some things that a hostile effect of this ability can touch."""
    found = []
    for thing in things:
        if thing in match.units and is_immune(
            match, thing, run.source, (run.ability.cause,), run.ability.materials
        ):
            match.tell("{0} was immune.", thing)
        else:
            found.append(thing)
    return found
