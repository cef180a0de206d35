"""Whole lines of card text, each with the effect that the guide gives it.

Nothing in this folder imports the compiler: it is written from docs/language*.md and docs/effects.md.
"""

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as x
from cardwright.effects import rules
from tests.support.generator import orders, phrases, sentences
from tests.support.generator.phrases import Target
from tests.support.generator.writer import Writer, a

_ONCE = ab.Limit(1, "turn")


def _body(w, *others):
    return w.any(*sentences.ANYWHERE, *others)(w)


def activated(w):
    cost, body = w.any(1, 2, 3), _body(w, *sentences.REFERRING, sentences.later)
    text, prefix, limit = w.any(
        *[(f"-{cost}:" if w.is_gow else f"Spell {cost}:", ab.Spell(cost), None)] * 2,
        (f"={cost} ACTIVE:", ab.Trait(cost), _ONCE) if w.is_gow else ("Skill:", ab.Skill(), _ONCE),
        (f"={cost} ADVANCED ACTIVE:", ab.Trait(cost, advanced=True), None)
        if w.is_gow
        else ("Spell 0:", ab.Spell(0), _ONCE),
    )
    return text, body.text, ab.Activated(prefix, body.steps, limit)


def _passive(w):
    """The prefix of an ability that works by itself, and its limit."""
    if not w.is_gow:
        return "", None, None
    gems = w.any(1, 2, 3)
    return w.any(
        (w.any(f"={gems} PASSIVE:", f"={gems}:"), ab.Trait(gems), _ONCE),
        (f"={gems} ADVANCED PASSIVE:", ab.Trait(gems, advanced=True), None),
    )


def _watched(w, side):
    found = phrases.kind(w, side, False, either=True)
    if side == "you" and w.often(0.4):
        return f"another {found.one}", phrases.narrowed(found.units, phrases.NOT_THIS)
    return a(found.one), found.units


def _unit_event(w, units):
    """What follows the subject, the event, and the subject's role in it."""
    text, kind, role = w.any(
        (w.any("dies", "is destroyed", "is killed"), "death", "target"),
        ("attacks", "attack", "actor"),
        (w.any("takes damage", "is dealt damage"), "damage", "target"),
        ("deals damage", "damage", "actor"),
        ("is healed", "heal", "target"),
        ("casts a Spell", "cast", "actor"),
        ("is attacked", "attack", "target") if w.is_gow else ("blocks", "block", "actor"),
    )
    return text, x.Event(kind, **{role: units}), role


def _trigger(w):
    """Its words, its event, and what it does."""
    side, when = w.any("you", "opponent"), w.any("when", "whenever")
    if w.often(0.2):
        edge, whose = w.any("start", "end"), "your" if side == "you" else "your opponent's"
        event = x.Event(f"turn {edge}", player=side)
        return f"at the {edge} of {whose} turn", event, _body(w, *sentences.REFERRING)
    is_this = w.often(0.3)
    subject, units = (w.this, x.This()) if is_this else _watched(w, side)
    happens, event, role = _unit_event(w, units)
    w.has_named = not is_this
    if not is_this and event.kind != "death" and w.often(0.4):
        it = Target(w.any("it", f"that {w.game.fighter}"), x.Participant(role))
        body = orders.on(w, it, side, False)
    elif event.kind in ("damage", "heal") and w.often(0.4):
        body = sentences.using(w, x.EventAmount())
    else:
        body = _body(w)
    return f"{when} {subject} {happens}", event, body


def triggered(w):
    (text, prefix, limit), (cue, event, body) = _passive(w), _trigger(w)
    is_one_order = not any(mark in body.text for mark in (",", ".", ";", ":", " and ", " if ", " unless "))
    can_close = is_one_order and not {"it", "that"} & set(body.text.split())
    words = f"{body.text} {cue}" if can_close and w.often(0.3) else f"{cue}, {body.text}"
    return text, words, ab.Triggered(prefix, (event,), body.steps, limit)


def _rule(w):
    side = w.any("you", "opponent")
    who = orders.myself(w) if w.often(0.3) else phrases.every(w, side, False)
    s, has = ("", "have") if who.plural else ("s", "has")
    (n, number), stat, (thing, _, count) = w.number(), w.stat(), phrases.counted(w)
    (sign, direction), units = w.any(("+", "more"), ("-", "less")), who.selector
    bonus, taken = f"{has} {sign}{number.value} {stat}", x.Event("damage", target=units)
    immune = w.any("Poison", "Freeze", "Web") if w.is_gow else w.any("fire", "iron")
    text, rule = w.any(
        (bonus, rules.StatBonus(units, stat.lower(), direction, number)),
        (f"{bonus} for each {thing}", rules.StatBonus(units, stat.lower(), direction, x.Per(number, count))),
        (f"take{s} {n} less damage", rules.Modify(taken, "subtract", number)),
        (f"take{s} {n} {w.any('more', 'extra')} damage", rules.Modify(taken, "add", number)),
        (f"deal{s} {n} more damage", rules.Modify(x.Event("damage", actor=units), "add", number)),
        ("can't attack", rules.Restriction(units, "attack")),
        ("can't be healed", rules.Restriction(units, "be healed")),
        (
            f"{'are' if who.plural else 'is'} immune to {immune}",
            rules.Immunity(units, "status" if w.is_gow else "material", immune.lower()),
        ),
    )
    return f"{who.text} {text}", rule


def continuous(w):
    (text, prefix, _), (stated, rule), (asked, condition) = _passive(w), _rule(w), phrases.condition(w)
    if w.is_gow and w.often(0.2):
        text, prefix = "2-4:", ab.Bonus(((2, 4),))
    if "can't attack" in stated and "attacking" in asked:
        # That is a rule about attacking together.
        return continuous(w)
    words, condition = w.any(
        *[(stated, None)] * 3,
        (f"{w.any('while', 'as long as')} {asked}, {stated}", condition),
        (f"{stated} while {asked}", condition),
        (f"{stated} unless {asked}", x.Not(condition)),
    )
    return text, words, ab.Continuous(prefix, (rule,), condition)


def replacement(w):
    (text, prefix, limit), (subject, units) = _passive(w), _watched(w, "you")
    (fate, kind), other = w.any(("take damage", "damage"), ("be healed", "heal")), orders.draw(w)
    rule = rules.Instead(x.Event(kind, target=units), other.steps)
    return (
        text,
        f"{w.any('when', 'if')} {subject} would {fate}, {other.text} instead",
        ab.Replacement(prefix, rule, limit),
    )


def generated(game, seed):
    """A line for a Troop or a combatant, and its effect."""
    w = Writer(game, f"{game} {seed}")
    prefix, text, effect = w.any(*[activated] * 10, *[triggered] * 6, *[continuous] * 3, replacement)(w)
    return f"{prefix} {text[0].upper()}{text[1:]}.".strip(), effect
