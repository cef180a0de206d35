"""Standing rules in words."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import rules
from cardwright.effects.steps import Damage
from cardwright.language.saying import amounts, events, nouns
from cardwright.language.saying.voice import Voice, article, listed, sentence

_KEYWORDS = {
    "attack from back-line": "can attack from the Back-Line",
    "attack back-line": "can attack Back-Line Troops",
    "attack hero": "can attack the enemy Hero directly",
    "attack past barrier": "can attack ignoring Barrier",
    "attack without empty column": "can attack without an empty Column",
    "attack at once": "can attack on the turn it is played",
    "cast at once": "can cast spells on the turn it is played",
    "act at once": "can use skills on the turn it is played",
    "block two": "can block two attackers",
    "one blocker": "can only be blocked by one minion",
    "must attack": "must attack if able",
    "block any": "can block any number of attackers",
    "need not block": "need not block",
    "must be blocked": "must be blocked if able",
}


def does(voice: Voice, who: ex.Selector, verb: str, rest: str) -> str:
    """A subject and a verb that agrees with it."""
    plural = nouns.is_plural(voice, who)
    forms = {"be": ("is", "are"), "have": ("has", "have")}.get(verb, (f"{verb}s", verb))
    return f"{subject(voice, who)} {forms[plural]} {rest}".strip()


def subject(voice: Voice, who: ex.Selector) -> str:
    words = nouns.things(voice, who)
    return "they" if words == "them" else words


def rule(voice: Voice, standing: rules.Rule, once: bool = False) -> str:
    if own := voice.manner.rule(voice, standing, once):
        return own
    match standing:
        case rules.StatBonus(who, stat, _, amount, True):
            before, after = amounts.quantity(voice, amount)
            is_count = before == "1" and isinstance(amount, ex.Count)
            size = (
                f" equal to {amounts.measure(voice, amount)}"
                if is_count
                else f" equal to {before}" * bool(before) + after
            )
            return f"{nouns.possessive(voice, who, voice.term('stat', stat))} is{size}"
        case rules.Kinship(who, tags, also):
            return does(
                voice,
                who,
                "be",
                "also " * also + listed([article(voice.term("tag", tag)) for tag in tags], "and"),
            )
        case rules.AttackLimit(player, most):
            return f"{nouns.player(voice, player)} can't attack with more than {most.value} minions"
        case rules.Restriction(who, "attack") if once:
            return does(voice, who, "skip", "its next attack")
        case rules.StatBonus(who, stat, direction, amount):
            before, after = amounts.quantity(voice, amount)
            sign = "+" if direction == "more" else "-"
            size = f"{sign}{before}" if before.isdigit() else f"{before} {direction}".strip()
            return does(voice, who, "have", f"{size} {voice.term('stat', stat)}{after}")
        case rules.Immunity():
            return does(voice, standing.who, "be", f"immune to {_immunity(voice, standing)}")
        case rules.Restriction():
            return _restriction(voice, standing)
        case rules.FreePlay(player, where):
            cards = nouns.things(voice, ex.Cards("hand", player, where), "" if once else "many").replace(
                "many ", ""
            )
            cards = cards.replace(f" in {nouns.belonging_to(voice, player, 'hand')}", "")
            return f"{nouns.belonging_to(voice, player, 'next ' * once + cards)} cost{'s' * once} no AP"
        case rules.PlayerRestriction(player) if once:
            return (
                "skip your next draw"
                if player == "you"
                else f"{nouns.player(voice, player)} skips their next draw"
            )
        case rules.PlayerRestriction(player, deed, where):
            cards = (
                nouns.things(voice, ex.Cards("hand", player, where), "many").replace("many ", "")
                if where
                else ""
            )
            cards = cards.replace(f" in {nouns.belonging_to(voice, player, 'hand')}", "")
            return f"{nouns.player(voice, player)} can't {deed} {cards}".strip()
        case rules.Permission(who, keyword):
            return _permission(voice, who, keyword)
        case rules.Bestow(who, keyword, _, amount):
            return does(voice, who, "have", amounts.with_amount(voice, keyword, amount))
        case rules.Armament(who, ()):
            return does(voice, who, "lose", "their weapons" if nouns.is_plural(voice, who) else "its weapon")
        case rules.Armament(who, materials, also):
            made_of = listed([voice.term("material", material) for material in materials], "and")
            return f"{nouns.possessive(voice, who, 'weapon')} is {'also ' * also}{made_of}"
        case rules.CostChange(who, of, direction, amount, minimum, kind):
            before, after = amounts.quantity(voice, amount)
            least = f", to a minimum of {minimum.value}" if minimum else ""
            noun = " ".join(filter(None, ["next" * once, kind, voice.word(of, not once)]))
            size = "nothing" if isinstance(amount, ex.Everything) else f"{before} {direction}{after}"
            if kind == "this":
                return f"this {voice.word(of)} costs {size}{least}"
            return f"{nouns.possessive(voice, who, noun)} cost{'s' * once} {size}{least}"
        case rules.Allowance():
            return _allowance(voice, standing)
        case rules.EquipTo(who):
            if isinstance(who, ex.Units) and who.side == "both":
                return f"equip to any {events.one(voice, who).partition(' ')[2]}"
            return f"equip only to {events.one(voice, who)}"
        case rules.Modify(ex.Event("gain resource", player=side, detail=str(name)), "prevent"):
            barred = {"you": "you", "opponent": "your opponent", "both": "players"}[side]
            return f"{barred} can't gain {voice.resource(name)}"
        case rules.Modify(event, immunity=True) if event.target:
            source = f" from {nouns.things(voice, event.actor)}" if event.actor else ""
            spared = (
                listed([voice.term("material", m) for m in event.materials], "and")
                if event.other_materials
                else ""
            )
            against = f"all damage except {spared}" if spared else events.damage_kind(voice, event)
            return does(voice, event.target, "be", f"immune to {against}{source}")
        case rules.Modify(ex.Event(target=target), "spare", ex.Number(least)) if target:
            return (
                f"{subject(voice, target)} can't drop below {least} {voice.term('stat', voice.dialect.life)}"
            )
        case rules.Modify(ex.Event(target=target) as event, "cap", ex.Number(size), renews=True) if target:
            source = f" from {nouns.things(voice, event.actor)}" if event.actor else ""
            limit = f"more than {size} {events.damage_kind(voice, event)}{source}"
            return f"{subject(voice, target)} can't take {limit} each turn"
        case rules.Modify(event, amount=ex.Number(size), renews=True, per=per):
            return f"prevent {_damage_described(voice, event, f'the first {size}')} each {per}"
        case rules.Modify(
            ex.Event(actor=ex.Units() as casters, target=None),
            "add",
            ex.Number(size),
            condition=ex.Compare(ex.Tally(ex.Event("cast", ex.Participant()))),
        ):
            each = events.one(voice, casters).partition(" ")[2]
            return f"the first {voice.word('spell')} of each {each} each turn deals {size} extra damage"
        case rules.Modify(condition=ex.Chance(percent)):
            return f"there is a {percent.value}% chance to [{sentence(_modify(voice, standing, once))}]"
        case rules.Modify(ex.Event("heal", actor, causes=(cause,)), how, amount) if actor and amount:
            before, after = amounts.quantity(voice, amount)
            healers = nouns.possessive(voice, actor, f"{voice.word(cause)}s")
            return f"{healers} heal {before} {'more' if how == 'add' else 'less'}{after}"
        case rules.Modify():
            return _modify(voice, standing, once)
        case rules.Instead(event, (Damage(to),)):
            return f"{_damage_described(voice, event, 'all')} is dealt to {nouns.things(voice, to)} instead"
    raise ValueError(f"{standing.op} is said as a trigger")


def _permission(voice: Voice, who: ex.Selector, keyword: str) -> str:
    if keyword in _KEYWORDS:
        return f"{subject(voice, who)} {_KEYWORDS[keyword]}"
    if keyword == "carry-over":
        return f"{nouns.possessive(voice, who, 'attacks')} carry over"
    if keyword.startswith("ignore"):
        return does(voice, who, "ignore", "Barrier" if keyword == "ignore barrier" else "immunities")
    return does(voice, who, "have", keyword)


def _immunity(voice: Voice, immunity: rules.Immunity) -> str:
    value = immunity.value or ""
    if immunity.against == "status":
        return f"{value} status effects" if value in ("negative", "positive") else voice.term("status", value)
    source = f" from {nouns.things(voice, immunity.source)}" if immunity.source else ""
    if immunity.against == "material":
        return voice.term("material", value) + source
    spared = (
        listed([voice.term("material", m) for m in immunity.exceptions], "and") if immunity.exceptions else ""
    )
    return f"all weapons except {spared}{source}" if spared else f"all {immunity.against}{source}"


def _restriction(voice: Voice, restriction: rules.Restriction) -> str:
    deed, other, detail = restriction.deed, restriction.other, restriction.detail
    who = subject(voice, restriction.who)
    if deed in ("gain stat", "lose stat"):
        return f"{who} can't {deed.split()[0]} {voice.term('stat', detail or '')}"
    if (
        deed == "be destroyed"
        and not isinstance(restriction.who, ex.Attached)
        and not (restriction.who == ex.This() and voice.bearer.type == voice.dialect.equipment)
    ):
        return f"{who} can't be destroyed except by damage"
    if deed == "have text":
        return does(voice, restriction.who, "lose", "all passive abilities")
    if deed == "be immune" and detail:
        return does(voice, restriction.who, "lose", f"immunity to {voice.term('material', detail)}")
    if deed in ("be immune", "have keyword"):
        return does(voice, restriction.who, "lose", voice.keyword(detail) if detail else "all immunities")
    if deed in ("cast", "activate"):
        used = voice.word("spell" if deed == "cast" else voice.dialect.defaults.free_ability, True)
        return f"{who} can't {'cast' if deed == 'cast' else 'use'} {f'{detail} ' if detail else ''}{used}"
    if deed == "let pass":
        return f"{who} must block{f' {events.one(voice, other)}' if other else ''} if able"
    if deed == "attack alone" and isinstance(other, ex.Units):
        company = replace(other, where=(*other.where, ex.Fails(ex.Among(restriction.who))))
        return f"{who} can't attack unless {events.one(voice, company)} is attacking"
    if deed == "die" and restriction.exceptions:
        fatal = " or ".join(voice.term("material", material) for material in restriction.exceptions)
        return f"{who} can only be killed by {fatal}"
    if deed == "be cleansed" and detail:
        return f"{who} can't be cleansed by dice rolls"
    if deed == "be healed" and detail:
        used = voice.word(detail, True)
        return f"{who} can't be healed by {nouns.possessive(voice, other, used) if other else used}"
    if deed == "be targeted" and detail:
        used = voice.word(detail, True)
        whose = (
            used
            if other == ex.Units("both")
            else nouns.possessive(voice, other, used)
            if other
            else f"enemy {used}"
        )
        return f"{who} can't be targeted by {whose}"
    if deed == "be targeted" and other in (None, ex.Units("both")):
        return f"{who} can't be targeted by {'enemy ' * (other is None)}abilities"
    words = "gain Gems" if deed == "receive gems" else deed
    return f"{who} can't {words}" + (
        f" {'by ' * deed.startswith('be ')}{events.one(voice, other)}" if other else ""
    )


def _allowance(voice: Voice, allowance: rules.Allowance) -> str:
    before, after = amounts.quantity(voice, allowance.amount)
    player, more = allowance.player, allowance.direction
    s = "s" * (before != "1")
    is_all = isinstance(allowance.amount, ex.Everything)
    if allowance.of == "kept magic":
        unused = nouns.belonging_to(voice, player, "unused magic")
        return f"{unused if is_all else f'up to {before} of {unused}'} carries over"
    if is_all:
        return f"{nouns.player_has(voice, player)} no {voice.resource(allowance.of)} each turn"
    if allowance.of == "pond":
        return f"{nouns.belonging_to(voice, player, 'Mana Pond')} holds {before} {more} Gem{s}"
    if allowance.of == "storm":
        longer = "longer" if more == "more" else "shorter"
        return f"{nouns.belonging_to(voice, player, 'Storms')} last {before} turn{s} {longer}"
    return (
        f"{nouns.player_has(voice, player)} {before} {more} {voice.resource(allowance.of)}{after} each turn"
    )


def change(voice: Voice, modify: rules.Modify) -> str:
    """What a change does to an amount, as the end of a sentence about it."""
    before, after = amounts.quantity(voice, modify.amount) if modify.amount else ("", "")
    size = before + after if before else after.removeprefix(" equal to ")
    return {
        "add": f"is increased by {size}",
        "subtract": f"is reduced by {size}",
        "multiply": "is doubled" if before == "2" else "is tripled",
        "halve": f"is halved {amounts.rounded(voice, modify.rounding)}",
        "cap": f"is reduced to at most {before}",
        "prevent": "is prevented",
        "absorb": "is prevented",
        "true": f"is {voice.word('true')}",
        "lethal": "is lethal",
        "unpreventable": "can't be prevented",
        "unhealable": "can't be healed",
        "unhealable this turn": "can't be healed that turn",
    }[modify.change]


def _modify(voice: Voice, modify: rules.Modify, once: bool) -> str:
    which = "the next" if once else "all"
    if modify.change == "absorb" and modify.amount:
        which = f"the next {amounts.count(voice, modify.amount)}"
    return f"{_damage_described(voice, modify.event, which)} {change(voice, modify)}"


def _damage_described(voice: Voice, event: ex.Event, which: str) -> str:
    to = f" to {nouns.things(voice, event.target)}" if event.target else ""
    by = f" by {nouns.things(voice, event.actor)}" if event.actor else ""
    return f"{which} {events.damage_kind(voice, event)} dealt{to}{by}"
