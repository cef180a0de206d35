"""What a card can do just now: its text, what it was given and has lost, and Silence."""

from cardwright.effects import rules as r
from cardwright.engine import events, keywords, standing, statuses, timing, zones
from cardwright.engine.duel import changes, texts
from cardwright.engine.duel.state import DuelState, DuelUnit, Gift
from cardwright.engine.duel.texts import Clause, Text
from cardwright.engine.state import Run, Standing


def entries_of(match: DuelState, unit: DuelUnit, clauses: tuple[Clause, ...]) -> tuple[Standing, ...]:
    found = []
    for clause in clauses:
        ability = clause.ability
        run = Run(unit.bearer if ability.lent and unit.bearer is not None else unit.id, unit.player, ability)
        if ability.vars:
            run.vars.update(ability.vars)
        found.append(Standing(clause.key, clause.rule, run, match.next_serial()))
    return tuple(found)


def rewrite(match: DuelState, unit: DuelUnit) -> None:
    """Work out a card's text afresh, and put it in force if the card is in play."""
    printed = match.prints[unit.id].text
    clauses = () if unit.silenced else printed.clauses
    for gift in unit.gifts:
        clauses = texts.without(clauses, gift.lost) if gift.lost else texts.joined(clauses, gift.clauses)
    unit.text = printed if clauses is printed.clauses else Text(clauses)
    if match.units.get(unit.id) is unit:
        had = unit.standing
        unit.standing = entries_of(match, unit, unit.text.rules)
        unit.standing += standing.status_rules(match, unit, *unit.statuses)
        if had or unit.standing or "bestow" in match.rules:
            standing.reindex(match)


def _expire(match: DuelState, key: int) -> None:
    for unit in changes.holders(match, lambda unit: any(gift.key == key for gift in unit.gifts)):
        unit.gifts = tuple([gift for gift in unit.gifts if gift.key != key])
        rewrite(match, unit)


def give(match: DuelState, run: Run, thing: int, rule: r.Bestow | r.Grant, span: timing.Span) -> None:
    unit = changes.editable(match, thing)
    if unit is None:
        return
    known = tuple((var, value) for var, value in run.vars.items() if var >= 0)
    text = printed_name(match, rule.keyword) if isinstance(rule, r.Bestow) else run.ability.text
    clauses = texts.given(rule, text, unit.card.type, known)
    single = rule.abilities if isinstance(rule, r.Grant) and rule.single else None
    if single and any(gift.single == single and not gift.key for gift in unit.gifts):
        return
    # One that lasts for a time gives way to the later.
    others = tuple([gift for gift in unit.gifts if gift.single != single]) if single else unit.gifts
    unit.gifts = (*others, Gift(changes.key_for(match, span, _expire), clauses, None, single))
    # Writing out a text costs more with every gift, and a loop may give thousands.
    match.budget -= len(unit.gifts)
    rewrite(match, unit)
    if thing not in match.units:
        return
    if isinstance(rule, r.Grant):
        match.tell("{0} gained an ability from {1}.", thing, run.source, event="gain keyword")
        return
    if "have keyword" in match.rules:
        losses = [e for e in match.rules["have keyword"] if e.applied and e.rule.detail == rule.keyword]
        zones.release(match, thing, losses)
    match.tell(
        "{0} gained {keyword}.", thing, keyword=printed_name(match, rule.keyword), event="gain keyword"
    )
    events.announce(match, events.acting(match, "gain keyword", run.source, thing, rule.keyword))


def take(match: DuelState, thing: int, keyword: str, span: timing.Span) -> None:
    """Take away a keyword that a card prints or was given. A leader's may be its weapon's."""
    for part in (thing, *match.card_state(thing).gear):
        text = match.card_state(part).text
        if keyword not in text.keywords or (unit := changes.editable(match, part)) is None:
            continue
        loss = Gift(changes.key_for(match, span, _expire), lost=keyword)
        if not loss.key:
            left = (gift._replace(clauses=texts.without(gift.clauses, keyword)) for gift in unit.gifts)
            unit.gifts = tuple([gift for gift in left if gift.clauses or gift.lost not in (None, keyword)])
        unit.gifts += (loss,)
        rewrite(match, unit)
        if part in match.units:
            match.tell(
                "{0} lost {keyword}.", part, keyword=printed_name(match, keyword), event="lose keyword"
            )
            events.announce(match, events.acting(match, "lose keyword", None, thing, keyword))


def printed_name(match: DuelState, keyword: str) -> str:
    name = match.wording.name(keyword)
    return name.title() if name.islower() else name


def silence(match: DuelState, unit: DuelUnit, keeps_stats: bool = False) -> None:
    told = "{0} lost its abilities." if keeps_stats else "Silence took the text and changes of {0}."
    match.tell(told, unit.id, event="lose keyword")
    unit.silenced, unit.gifts, unit.counters, unit.scars = True, (), {}, ()
    unit.changes = unit.changes if keeps_stats else ()
    rewrite(match, unit)
    for status in unit.statuses:
        statuses.remove(match, unit, status)
    zones.release(match, unit.id, match.applied)
    changes.restate(match, unit)


def _texts(match: DuelState, unit: DuelUnit) -> tuple[DuelUnit, ...]:
    """A weapon's keywords are its leader's, on that player's turn."""
    return (unit, match.units[unit.gear[0]]) if unit.gear and unit.player == match.active else (unit,)


def has(match: DuelState, thing: int, keyword: str) -> bool:
    unit = match.card_state(thing)
    if thing not in match.units:
        is_own = keyword in unit.text.keywords or keyword in unit.text.permissions
        return is_own or ("bestow" in match.rules and keywords.is_bestowed(match, thing, keyword))
    for part in _texts(match, unit):
        if keyword in part.text.keywords and not _is_barred(match, part.id, (keyword,)):
            return True
        if "bestow" in match.rules and keywords.is_bestowed(match, part.id, keyword):
            return True
    return keyword in keywords.BUILT_IN and may(match, unit, keyword)


def keywords_of(match: DuelState, thing: int) -> list[str]:
    """All that a card has just now, in the duel's own words."""
    unit = match.card_state(thing)
    parts = _texts(match, unit) if thing in match.units else (unit,)
    named = {keyword for part in parts for keyword in part.text.keywords}
    named |= {e.rule.keyword for e in match.rules.get("bestow", ()) if isinstance(e.rule, r.Bestow)}
    return sorted(keyword for keyword in named if has(match, thing, keyword))


def may(match: DuelState, unit: DuelUnit, permission: str) -> bool:
    """Whether a character in play has a permission."""
    under = unit.text.permissions.get(permission)
    if under is not None and not _is_barred(match, unit.id, under):
        return True
    if permission in match.rules and standing.permitted(match, unit.id, permission):
        return True
    return (
        bool(unit.gear) and unit.player == match.active and may(match, match.units[unit.gear[0]], permission)
    )


def _is_barred(match: DuelState, thing: int, names: tuple[str, ...]) -> bool:
    return "have keyword" in match.rules and any(keywords.is_lost(match, thing, name) for name in names)
