"""A duel's effects in its own words: "Guard. On death: Give your units +1/+1."."""

import re
from dataclasses import replace

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import rules as ru
from cardwright.effects import steps as st
from cardwright.effects.node import Node
from cardwright.effects.walk import all_nodes, rewrite
from cardwright.language.games.duel.fighting import CLEAVING
from cardwright.language.games.duel.finishing import THIS_PLAYED
from cardwright.language.games.duel.notation import PLAYED
from cardwright.language.games.duel.stats import DOUBLE_HEALING
from cardwright.language.saying import abilities, amounts, nouns, rules
from cardwright.language.saying.games import duel_cards, duel_events
from cardwright.language.saying.steps import body
from cardwright.language.saying.voice import Held, Manner, Voice, article, sentence

_SPELL, _RELIC = ex.Has("type", "visitation"), ex.Has("type", "relic")
_PERMISSIONS = {
    "attack at once": "can attack at once",
    "attack twice": "can attack twice each turn",
    "attack units at once": "can attack {units} at once",
    "ignore taunt": "can ignore {guard}",
}
_OTHER = ex.Fails(ex.Among(ex.This()))
_ENDS = {"lowest": "left-most", "highest": "right-most"}


def _as_read(effect: ab.Ability) -> ab.Ability:
    """Undoes the dialect's last changes."""

    def undone(node: Node) -> Node:
        match node:
            case ab.Triggered(events=(event,), keyword=None) if event == THIS_PLAYED:
                return replace(node, events=(PLAYED,))
            case ex.Event("damage" | "death", ex.Cards("hand", str(side), (f,))) if f == _SPELL:
                return replace(node, actor=None if side == "both" else ex.Units(side), causes=("visitation",))
            case ex.Event("damage", ex.Cards("hand", str(side), ()), causes=("card effect",)):
                return replace(node, actor=ex.Units(side))
            case ex.Event("enter" | "leave" | "death", target=ex.Cards() | ex.Together() as cards):
                return replace(node, target=_as_relics(cards))
            case ru.Restriction(detail="spell"):
                return replace(node, detail="visitation")
        return node

    return rewrite(effect, undone)


def _as_relics(things: ex.Selector) -> ex.Selector:
    if isinstance(things, ex.Together):
        return ex.Together(tuple(map(_as_relics, things.parts)))
    if isinstance(things, ex.Cards) and _RELIC in things.where:
        return ex.Cards("relics", things.player, tuple(f for f in things.where if f != _RELIC))
    return things


def _line(voice: Voice, effect: ab.Ability) -> str:
    said: list[str] = []
    is_open = False
    for part in ab.parts_of(effect):
        if (
            isinstance(part, ab.Continuous)
            and part.condition is None
            and not isinstance(part.rules[0], ru.PlayTerms)
        ):
            said += [_printed(voice, rule) for rule in part.rules]
            is_open = False
            continue
        if isinstance(part, ab.Triggered) and part.steps == (CLEAVING,) and (who := part.events[0].actor):
            victims = f"the {voice.word('minion', True)} next to whatever it attacks"
            said.append(sentence(f"{nouns.things(voice, who)} also damages {victims}"))
            continue
        if part == ab.Replacement(None, DOUBLE_HEALING):
            said.append(_printed(voice, DOUBLE_HEALING))
            continue
        voice.events = ()
        label = voice.dialect.notation.say_prefix(getattr(part, "prefix", None), True)
        if isinstance(part, ab.Triggered) and part.events == (PLAYED,):
            if isinstance(named := part.condition, ex.Named):
                label = f"{amounts.with_amount(voice, named.keyword, named.amount)}:"
                part = replace(part, condition=None)
            elif is_open:
                part = replace(part, events=(THIS_PLAYED,))
        first, *rest = abilities.sentences(voice, part)
        if getattr(part, "keyword", None):
            label, _, first = first.replace(": ", ":|", 1).partition("|")
        said += [label, first[:1].upper() + first[1:], *rest]
        is_open = not isinstance(part, ab.Continuous)
    return " ".join(filter(None, said))


def _printed(voice: Voice, rule: ru.Rule) -> str:
    if isinstance(rule, ru.Bestow) and rule.who == ex.This() and isinstance(rule.amount, ex.Number | None):
        return sentence(amounts.with_amount(voice, rule.keyword, rule.amount))
    return sentence(rules.rule(voice, rule))


def quoted(voice: Voice, parts: tuple[ab.Part, ...], card_type: str) -> str:
    inner = Voice(
        voice.dialect,
        voice.lexicon,
        replace(voice.bearer, type=card_type),
        voice.names,
        voice.style,
        voice.manner,
    )
    said = _line(inner, parts[0] if len(parts) == 1 else ab.Compound(parts))
    voice.has_referred |= inner.has_referred
    return '"{}"'.format(said.replace('"', "'"))


def _granted(voice: Voice, grant: ru.Grant) -> str:
    is_weapon = nouns.held_by(voice, grant.who, False).noun == "weapon"
    return (
        quoted(
            voice,
            grant.abilities,
            "weapon" if is_weapon else "hero" if nouns.leader(voice, grant.who) else "minion",
        )
        + " (not stackable)" * grant.single
    )


def _signed(step: st.ChangeStat) -> str:
    return f"{'+' if step.mode == 'gain' else '-'}{getattr(step.amount, 'value', '')}"


def _merged(voice: Voice, steps: tuple[st.Step, ...]) -> tuple[str, int] | None:
    """Two changes of stats as "+1/+1", and a card from each deck."""
    match steps:
        case (
            st.Choose(_, ex.Cards("deck", "you", where), "random"),
            st.Choose(_, ex.Cards("deck", "opponent", same), "random"),
            st.Reveal(ex.Together()),
            *_,
        ) if where == same and voice.style != "labels":
            return f"reveal {article(duel_cards.kind(voice, where, ''))} in each deck", 3
        case (
            st.Create(result=int(var)) as made,
            st.ChangeStat(ex.Ref() as copy, "attack", "set", ex.Number(attack), st.PERMANENT),
            st.ChangeStat(same, "health", "set", ex.Number(health), st.PERMANENT),
            *later,
        ) if copy == same == ex.Ref(var) and copy not in all_nodes(tuple(later)):
            plain = duel_cards.step(voice, replace(made, result=None), quoted) or ""
            sized, found = re.subn(r"\bcop(?=y|ies)", f"{attack}/{health} cop", plain, count=1)
            return (sized, 3) if found else None
        case (st.ForEach() as loop, *_) if said := _step(voice, loop):
            return said, 1
        case (st.ChangeStat(to, "attack") as first, st.ChangeStat() as second, *_):
            life = "durability" if _is_weapon(voice, to) else "health"
            alike = replace(first, stat=life, mode=second.mode, amount=second.amount)
            is_printed = all(s.mode != "set" and isinstance(s.amount, ex.Number) for s in (first, second))
            if second == alike and is_printed and isinstance(to, ex.Ref | ex.This | ex.Participant):
                return _given(voice, to, f"{_signed(first)}/{_signed(second)}", "", first.duration), 2
    return None


def _is_weapon(voice: Voice, what: ex.Selector) -> bool:
    return (voice.bearer.type if what == ex.This() else nouns.held_by(voice, what, False).noun) == "weapon"


def _given(voice: Voice, to: ex.Selector, gift: str, after: str, lasts: st.Duration) -> str:
    whom, time = nouns.things(voice, to), amounts.duration(voice, lasts, st.PERMANENT)
    is_short = len(whom.split()) < 5 and " with " not in whom and whom not in "XYZWVUTS"
    return (f"give {whom} {gift}" if is_short else f"give {gift} to {whom}") + after + time


def _step(voice: Voice, step: st.Step) -> str | None:
    match step:
        case st.Apply(rule, lasts, False) if rule == DOUBLE_HEALING:
            return f"double your healing{amounts.duration(voice, lasts, None)}"
        case st.ChangeStat(to, "cost", mode, amount, lasts):
            whose, (before, after) = (
                nouns.possessive(voice, to, voice.term("stat", "cost")),
                amounts.quantity(voice, amount),
            )
            size = f"({before})" if before.isdigit() else before or after.removeprefix(" equal to ")
            verb, link = {"gain": ("increase", "by"), "lose": ("reduce", "by"), "set": ("set", "to")}[mode]
            time = amounts.duration(voice, lasts, st.PERMANENT)
            return f"{verb} {whose} {link} {size}{after * bool(before)}{time}"
        case st.ChangeStat(to, "remaining health", "set", amount):
            health = nouns.possessive(voice, to, f"remaining {voice.term('stat', 'health')}")
            return f"set {health} to {amounts.measure(voice, amount)}"
        case st.ChangeStat(to, stat, "gain" | "lose", ex.Number(), lasts) if stat in ("attack", "health"):
            return _given(voice, to, f"{_signed(step)} {voice.term('stat', stat)}", "", lasts)
        case st.Apply(ru.Bestow(who, keyword, _, ex.Number() | None as amount), lasts) if not isinstance(
            who, ex.Units
        ) or nouns.leader(voice, who):
            return _given(voice, who, amounts.with_amount(voice, keyword, amount), "", lasts)
        case st.Apply(ru.Bestow(who, keyword, _, ex.Number() | None as amount), lasts):
            had = rules.does(voice, who, "have", amounts.with_amount(voice, keyword, amount))
            return had + amounts.duration(voice, lasts, None)
        case st.ForEach(_, among, (st.SwapStats(one, "attack", other, "health"),)) if one == other:
            both = f"{voice.term('stat', 'attack')} and {voice.term('stat', 'health')}"
            return f"swap the {both} of {nouns.things(voice, among)}"
        case st.ChangeStat(to, "maximum", mode, amount, lasts):
            verb, link = {"gain": ("increase", "by"), "lose": ("reduce", "by"), "set": ("set", "to")}[mode]
            most = nouns.possessive(voice, to, f"maximum {voice.term('stat', 'health')}")
            time = amounts.duration(voice, lasts, st.PERMANENT)
            return f"{verb} {most} {link} {amounts.measure(voice, amount)}{time}"
        case st.Silence(what, keeps_stats):
            verb = "remove all abilities from" if keeps_stats else voice.word("silence")
            return f"{verb} {nouns.things(voice, what)}"
        case st.Strike(attacker, _, target):
            return rules.does(voice, attacker, "attack", nouns.things(voice, target) if target else "again")
        case st.Apply(ru.Grant(who) as grant, lasts):
            whom = nouns.things(voice, who)
            return f"give {whom} {_granted(voice, grant)}{amounts.duration(voice, lasts, st.PERMANENT)}"
        case st.Apply(
            ru.Reaction(ex.Event("turn start" | "turn end") as event, steps, None), lasts, True
        ) if lasts == st.PERMANENT:
            opening = abilities.trigger_words(voice, (event,)) or ""
            opening = opening.replace("each turn", "the turn")
            if event.kind == "turn start":
                opening = opening.replace("your turn", "your next turn")
            return f"{opening}, {body(voice, steps)}"
        case st.ChangeResource(player, "spent mana", _, amount):
            size, after = amounts.of(voice, amount, voice.word("mana"))
            whole = f"your {voice.word('mana slot', True)}" if amount == ex.Everything() else size
            refreshes = "refresh" if player == "you" else f"{nouns.player(voice, player)} refreshes"
            return f"{refreshes} {whole}{after}"
        case st.ChangeResource(
            player, "mana slot" | "empty mana slot" as name, "gain" | "lose" as mode, amount
        ):
            empty = "empty " * name.startswith("empty")
            slots, after = amounts.of(
                voice, amount, empty + voice.word("mana slot"), empty + voice.word("mana slot", True)
            )
            return f"{mode if player == 'you' else f'{nouns.player(voice, player)} {mode}s'} {slots}{after}"
    return duel_cards.step(voice, step, quoted)


def _cost_rule(voice: Voice, bonus: ru.StatBonus, once: bool) -> str:
    before, after = amounts.quantity(voice, bonus.amount)
    size = f"({before})" if before.isdigit() else before
    change = " ".join(filter(None, [size, "" if bonus.base else bonus.direction])) + after
    change += f", but not less than ({bonus.minimum.value})" if bonus.minimum else ""
    if not isinstance(cards := bonus.who, ex.Cards):
        return rules.does(voice, cards, "cost", change)
    kind = duel_cards.kind(voice, cards.where, "" if once else "many")
    if once:
        player = nouns.player(voice, cards.player).replace("each", "a")
        return f"the next {kind} {player} play{'s' * (player != 'you')} costs {change}"
    whose = f"all {kind}" if cards.player == "both" else nouns.belonging_to(voice, cards.player, kind)
    return f"{whose} cost {change}"


def _rule(voice: Voice, rule: ru.Rule, once: bool) -> str | None:
    if rule == DOUBLE_HEALING and not once:
        return "your healing is doubled"
    match rule:
        case ru.StatBonus(stat="cost"):
            return _cost_rule(voice, rule, once)
        case ru.Grant(who):
            return rules.does(voice, who, "have", _granted(voice, rule))
        case ru.Restriction(who, "be destroyed" | "be banished" as deed, ex.Cards() | None as by):
            whose = {"you": "your ", "opponent": "enemy "}.get(str(by and by.player), "")
            means = voice.word("visitation", True) if by and by.where else "effects"
            return f"{rules.subject(voice, who)} can't {deed} by {whose}{means}"
        case ru.Modify(ex.Event("damage", by, whom, causes=("card effect",))) if whom:
            whose = {"you": "your ", "opponent": "enemy "}.get(getattr(by, "side", ""), "")
            hits = f"{'the next' if once else 'all'} damage dealt to {nouns.things(voice, whom)}"
            return f"{hits} by {whose}effects {rules.change(voice, rule)}"
        case ru.Permission(who, "taunt"):
            return f"enemies must attack {nouns.things(voice, who)} first"
        case ru.Permission(who, keyword) if keyword in _PERMISSIONS:
            words = _PERMISSIONS[keyword].format(
                units=voice.word("minion", True), guard=voice.keyword("guard")
            )
            return f"{rules.subject(voice, who)} {words}"
        case ru.Modify(
            ex.Event("damage", ex.Units(side, ()), None, causes=("visitation",)), "add", ex.Number(n)
        ) if not once:
            return f"{nouns.belonging_to(voice, side, voice.word('visitation', True))} deal {n} more damage"
    return None


def _is_own_attack(voice: Voice) -> bool:
    return bool(voice.events) and all(e.kind == "attack" and e.actor == ex.This() for e in voice.events)


def _things(voice: Voice, selector: ex.Selector, quantifier: str) -> str | None:
    match selector:
        case ex.Attached("equipment", ex.Units(side, (ex.Has("type", "hero"),)), ()) if (
            side != "both" and quantifier == "all"
        ):
            return nouns.belonging_to(voice, side, voice.word("weapon"))
        case ex.Units(side, (*where, last)) if (
            last == _OTHER and quantifier == "all" and voice.uses_pronoun()
        ):
            every = nouns.things(voice, ex.Units(side, tuple(where)), quantifier)
            return every.replace("all ", "all other ", 1) if every.startswith("all ") else None
        case ex.Together(
            (ex.Units(side), ex.Attached("equipment", _, where), ex.Cards("relics", _, same))
        ) if same == where:
            cards = duel_cards.kind(voice, where, quantifier)
            return f"{cards} in play" + {"you": " you control", "opponent": " your opponent controls"}.get(
                side, ""
            )
        case ex.Subset(ex.Together((ex.Participant(), ex.Participant())), (_, ex.Has("side", "opponent"))):
            return f"the enemy {voice.word('minion')}"
        case ex.Subset(ex.Participant("target"), (ex.Has("type", "minion"),)) if _is_own_attack(voice):
            return f"the enemy {voice.word('minion')}"
        case ex.Cards("relics", str(side), where):
            return nouns.things(voice, ex.Units(side, (ex.Has("type", "relic"), *where)), quantifier)
        case ex.Cards("discard", str(side), (*where, ex.TookPart("death") as died)):
            return nouns.things(voice, ex.Units(side, (*where, died)), quantifier)
    return None


def _adjective(voice: Voice, filter: ex.Filter) -> str | None:
    match filter:
        case ex.Parity(stat, odd):
            return f"{'odd' if odd else 'even'}-{voice.term('stat', stat)}"
        case ex.FieldIs(field, value):
            return voice.term("kingdom", f"{field}={value}")
        case ex.Measures("cost", "=", ex.Number(size)):
            return f"{size}-{voice.term('stat', 'cost')}"
    return None


def _choice(voice: Voice, step: st.Choose) -> tuple[str, Held] | None:
    if step.by != "position" or step.count != ex.Number(1):
        return None
    return f"the {_ENDS[step.pick]} {nouns.things(voice, step.among, '')}", nouns.held_by(
        voice, step.among, False
    )


MANNER = Manner(
    _as_read,
    _line,
    _merged,
    _step,
    _rule,
    duel_events.happening,
    duel_events.tallied,
    duel_events.condition,
    _things,
    _adjective,
    _choice,
)
