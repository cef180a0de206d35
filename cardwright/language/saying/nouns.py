"""Selectors and filters as noun phrases."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.names import plural_name
from cardwright.language.meaning.discourse import MANY
from cardwright.language.saying import amounts, events
from cardwright.language.saying.voice import Held, Voice, article

_RELATIONS = {
    "ahead": "in front of",
    "behind": "behind",
    "beside": "beside",
    "adjacent": "adjacent to",
    "opposing": "opposite",
    "blocking": "blocking",
    "blocked by": "blocked by",
}
_DID = {"attack": "attacked", "block": "blocked", "cast": "cast a Spell", "enter": "entered play"}
_UNDERWENT = {
    "death": "that died",
    "attack": "attacked",
    "block": "blocked",
    "damage": "damaged",
    "heal": "healed",
    "play": "played",
}
_UNDERWENT |= {"summon": "summoned", "swap": "swapped", "cleanse": "cleansed"}
_ROLE_NOUNS = {
    ("attack", "actor"): "the attacker",
    ("attack", "target"): "the defender",
    ("block", "actor"): "the blocker",
    ("block", "target"): "the attacker",
    ("blocked", "target"): "the attacker",
    ("death", "actor"): "the killer",
    ("death", "target"): "the victim",
    ("damage", "target"): "the victim",
    ("cast", "actor"): "the caster",
}
_CULPRITS = {"death": "destroyed", "damage": "damaged", "attack": "attacked", "block": "blocked"}
_BLOCKING = ex.State("blocking")
Pool = ex.Units | ex.Cards | ex.Attached | ex.Subset | ex.Column


def player(voice: Voice, who: ex.Player) -> str:
    if isinstance(who, ex.Owner):
        return possessive(voice, who.of, "owner")
    return {"you": "you", "opponent": "your opponent", "both": "each player"}[who]


def player_has(voice: Voice, who: ex.Player) -> str:
    return f"{player(voice, who)} {'have' if who == 'you' else 'has'}"


def belonging_to(voice: Voice, who: ex.Player, noun: str) -> str:
    return f"your {noun}" if who == "you" else f"{player(voice, who)}'s {noun}"


def possessive(voice: Voice, owner: ex.Selector, noun: str) -> str:
    words = things(voice, owner)
    if words in ("it", "them"):
        return f"{'its' if words == 'it' else 'their'} {noun}"
    is_short = (
        isinstance(owner, ex.This | ex.Bearer | ex.Participant)
        or len(words.split()) <= 2
        or leader(voice, owner)
    )
    return f"{words}'s {noun}" if is_short and not words.endswith("s") else f"the {noun} of {words}"


def leader(voice: Voice, selector: ex.Selector) -> str | None:
    if (
        isinstance(selector, ex.Units)
        and selector.where == (ex.Has("type", voice.dialect.leader),)
        and selector.side != "both"
    ):
        return f"{'your' if selector.side == 'you' else 'the enemy'} {voice.word(voice.dialect.leader)}"
    match selector:
        case ex.Units("both", (ex.Has("type", voice.dialect.leader), ex.Shares("side", other))):
            return possessive(voice, other, voice.word(voice.dialect.leader))
    return None


def is_plural(voice: Voice, selector: ex.Selector) -> bool:
    if isinstance(selector, ex.Ref):
        return voice.held.get(selector.var, Held("")).plural
    if isinstance(selector, ex.Cards) and selector.top == ex.Number(1):
        return False
    if isinstance(selector, ex.Subset) and isinstance(selector.of, ex.Participant):
        return False
    return (
        isinstance(selector, Pool | ex.Together)
        and not leader(voice, selector)
        and not _is_one(voice, selector)
    )


def _is_badass(selector: ex.Selector) -> bool:
    """A deck has one."""
    return (
        isinstance(selector, ex.Units)
        and selector.side != "both"
        and selector.where == (ex.Has("type", "badass"),)
    )


def _is_one(voice: Voice, selector: ex.Selector) -> bool:
    if _is_badass(selector):
        return True
    if isinstance(selector, ex.Attached):
        return (
            selector.what == "equipment"
            and voice.dialect.defaults.carrier == voice.dialect.leader
            and not is_plural(voice, selector.to)
        )
    where = selector.where if isinstance(selector, ex.Units) else ()
    return any(
        isinstance(f, ex.Near)
        and f.relation in ("ahead", "behind", "opposing", "column")
        and not is_plural(voice, f.to)
        for f in where
    )


def things(voice: Voice, selector: ex.Selector, quantifier: str = "all") -> str:
    """All of a selector's things; or, with another quantifier ("a", "2 random", ""), some of them."""
    if own := voice.manner.things(voice, selector, quantifier):
        return own
    if isinstance(selector, ex.This):
        card_type, dialect = voice.bearer.type, voice.dialect
        is_fighter = card_type in dialect.unit_types and card_type != dialect.leader
        return f"this {voice.word(dialect.fighter if is_fighter else card_type)}"
    if isinstance(selector, ex.Bearer):
        return (
            f"your {voice.word(voice.dialect.leader)}"
            if voice.dialect.defaults.carrier == voice.dialect.leader
            else f"the equipped {voice.dialect.fighter}"
        )
    if isinstance(selector, ex.Participant):
        named = {_ROLE_NOUNS.get((event.kind, selector.role)) for event in voice.events}
        role = named.pop() if len(named) == 1 else None
        if role is None and voice.uses_pronoun():
            return "it"
        return (
            role
            if role and voice.style != "labels"
            else "the source"
            if selector.role == "actor"
            else "the subject"
        )
    if isinstance(selector, ex.Together):
        joiner = " and " if quantifier == "all" else " or "
        # A closing "in your hand" would be read as said of the units too.
        has_cards = any(isinstance(part, ex.Cards) for part in selector.parts)
        return joiner.join(
            things(voice, part, quantifier if isinstance(part, Pool) else "all")
            + " in play" * (has_cards and isinstance(part, ex.Units))
            for part in selector.parts
        )
    if isinstance(selector, ex.Ref):
        return _part(quantifier, voice.reference(selector.var))
    if isinstance(selector, ex.Subset):
        return _subset(voice, selector, quantifier)
    return leader(voice, selector) or _pool(voice, selector, quantifier)


def _part(quantifier: str, whole: str) -> str:
    count, _, manner = quantifier.replace("a random", "1 random").partition(" random")
    if quantifier in ("all", ""):
        return whole
    count = "1" if count == "a" else count.removesuffix(" of")
    return f"{count} of {whole}{' at random' * ('random' in quantifier)}{manner}"


def _subset(voice: Voice, selector: ex.Subset, quantifier: str) -> str:
    if isinstance(selector.of, ex.Cards) and (spent := ex.State("spent")) in selector.where:
        colors = [words for each in selector.where if each != spent and (words := adjective(voice, each))]
        paid = "Gems spent on this Spell" if selector.of.zone == "gem deck" else "Skull Gem used"
        return (
            _part(quantifier, " ".join(["the", *colors, paid])) if quantifier else " ".join([*colors, paid])
        )
    if selector.where == (ex.State("picked up"),) and voice.style != "labels":
        return _part(quantifier, "the rest")
    if quantifier == "all" and (called := _called(voice, selector)):
        return called
    noun = held_by(voice, selector.of, True).noun
    if (
        noun in ("card", "gem")
        and quantifier not in ("all", "")
        and all(is_plain(f) or _mixed(f) for f in selector.where)
    ):
        as_cards = things(
            voice, ex.Cards("pond" if noun == "gem" else "hand", "you", selector.where), quantifier
        )
        place = f" in {belonging_to(voice, 'you', voice.word('pond' if noun == 'gem' else 'hand'))}"
        return f"{as_cards.replace(place, '')} from among {things(voice, selector.of)}"
    whole = things(voice, selector.of)
    quantifier = quantifier if is_plural(voice, selector.of) else "all"
    tails = [
        qualifier(voice, filter, quantifier == "all" and is_plural(voice, selector.of))
        for filter in selector.where
    ]
    if whole == "them" and quantifier == "all" and tails[0].startswith("that are"):
        whole = "those"
    return " ".join([_part(quantifier, whole), *tails])


def _called(voice: Voice, selector: ex.Subset) -> str | None:
    """One who took part in the event, if it is of some kind: "the Dragon that killed it"."""
    match selector:
        case ex.Subset(ex.Participant(role), (ex.Has("type" | "tag" | "side" as aspect, value),)):
            sides = {"you": "ally", "opponent": "enemy"}
            noun = voice.term("tag", value) if aspect == "tag" else voice.word(sides.get(value, value))
        case _:
            return None
    kind = voice.events[0].kind
    if role == "target" or kind not in _CULPRITS or (not voice.uses_pronoun() and voice.style == "nouns"):
        return f"that {noun}"
    victim = voice.events[0].target
    named = things(voice, ex.This() if victim == ex.This() else ex.Participant("target"))
    return f"the {noun} that {_CULPRITS[kind]} {named}"


def is_plain(filter: ex.Filter) -> bool:
    """Whether a filter is said before the noun, or as the noun."""
    return isinstance(filter, ex.Has) or (isinstance(filter, ex.Either) and not _mixed(filter))


def _mixed(filter: ex.Filter) -> bool:
    """An "or" that can't be said with adjectives."""
    if not isinstance(filter, ex.Either):
        return False
    aspects = {f.aspect if isinstance(f, ex.Has) else f.op for f in filter.filters}
    return len(aspects) > 1 or not aspects <= {
        "rarity",
        "color",
        "status",
        "tag",
        "kingdom",
        "state",
        "material",
    }


def _pool(voice: Voice, selector: ex.Units | ex.Cards | ex.Attached | ex.Column, quantifier: str) -> str:
    if (mixed := next((f for f in selector.where if _mixed(f)), None)) and isinstance(mixed, ex.Either):
        rest = tuple(f for f in selector.where if f is not mixed)
        return " or ".join(
            _pool(voice, replace(selector, where=(*rest, option)), quantifier) for option in mixed.filters
        )
    if quantifier == "all" and _is_badass(selector):
        return belonging_to(voice, getattr(selector, "side", "you"), "badass")
    if quantifier == "all" and _is_one(voice, selector):
        quantifier = "the"
    if isinstance(selector, ex.Cards) and isinstance(selector.top, ex.Depth) and not selector.where:
        sought = events.one(voice, ex.Cards("deck", "both", selector.top.where))
        deck = belonging_to(voice, selector.player, voice.word("deck"))
        return _part(quantifier, f"the top cards of {deck} down to the first {sought.partition(' ')[2]}")
    if isinstance(selector, ex.Cards) and selector.top is not None:
        if selector.where or quantifier not in ("all", ""):
            return _part(quantifier, _pool(voice, replace(selector, where=()), "all"))
        quantifier = (
            "the top" if selector.top == ex.Number(1) else f"the top {amounts.count(voice, selector.top)}"
        )
    plural = not (
        quantifier in ("a", "the", "the top", "", "a random", "up to 1", "up to 1 random")
        or quantifier in ("the strongest", "the weakest")
    )
    adjectives, noun, tails = _described(voice, selector, plural)
    body = " ".join([*adjectives, noun, *tails])
    if quantifier in ("a", "a random"):
        return article(f"{quantifier[2:]} {body}".strip())
    return f"{quantifier} {body}".strip()


def _described(
    voice: Voice, selector: ex.Units | ex.Cards | ex.Attached | ex.Column, plural: bool
) -> tuple[list[str], str, list[str]]:
    dialect, where = voice.dialect, list(selector.where)
    own = next((f for f in where if isinstance(f, ex.Has) and f.aspect == "card"), None)
    own = own or next((f for f in where if isinstance(f, ex.Has) and f.aspect == "type"), None)
    tag = next((f for f in where if isinstance(f, ex.Has) and f.aspect == "tag"), None)
    if own:
        where.remove(own)
    if (
        any(isinstance(filter, ex.Near) and filter.relation == "blocking" for filter in where)
        and own is None
        and _BLOCKING in where
    ):
        where.remove(_BLOCKING)
        own = ex.Has("type", "blocker")
    adjectives = [words for f in where if (words := adjective(voice, f))]
    tails = [qualifier(voice, f, plural) for f in where if not adjective(voice, f)]
    named = (
        voice.names.printed.get(own.value, own.value)
        if own and own.aspect == "card" and voice.names
        else None
    )
    if own and named and plural and voice.names and voice.names.is_token(own.value):
        named = plural_name(named)
    noun = named or (voice.word(own.value, plural) if own else None)
    if isinstance(selector, ex.Cards):
        is_gem = selector.zone in ("pond", "gem deck")
        noun = noun or voice.word("gem" if is_gem else "card", plural)
        zone = belonging_to(voice, selector.player, voice.word(selector.zone))
        if selector.player == "both" and not selector.top:
            zone = f"any player's {voice.word(selector.zone)}"
        return adjectives, noun, [f"{'of' if selector.top else 'in'} {zone}", *tails]
    if isinstance(selector, ex.Attached):
        noun = noun or voice.word("gem" if selector.what == "gems" else dialect.equipment, plural)
        if selector.what == "equipment" and isinstance(selector.to, ex.Units) and not selector.to.where:
            return (
                [*{"you": ["allied"], "opponent": ["enemy"], "both": []}[selector.to.side], *adjectives],
                noun,
                [*tails, "in play"],
            )
        return adjectives, noun, [*tails, f"attached to {things(voice, selector.to)}"]
    if isinstance(selector, ex.Column):
        tails.insert(0, f"in {possessive(voice, selector.of, 'Column')}")
    side = selector.side
    if noun is None:
        noun = voice.word({"you": "ally", "opponent": "enemy", "both": "unit"}[side], plural)
        is_clear = "unit" in dialect.capitals  # The game has a word of its own for both.
        if not (tag or is_clear or any(excludes_leader(filter) for filter in where)):
            tails.insert(0, f"({voice.word(dialect.fighter)} or {voice.word(dialect.leader)})")
    elif side != "both":
        adjectives.insert(0, "allied" if side == "you" else "enemy")
    if side == "both" and dialect.defaults.harmed == "opponent":
        tails.insert(0, "on any side")
    elif side == "both" and voice.style == "labels" and not tails:
        # After "Draw 3 cards", a bare "each minion" could be among those.
        tails.append("in play")
    return adjectives, noun, tails


def excludes_leader(filter: ex.Filter) -> bool:
    inner = filter.filter if isinstance(filter, ex.Fails) else filter
    in_combat = isinstance(filter, ex.State) and filter.state in (
        "attacking",
        "blocking",
        "blocked",
        "unblocked",
    )
    return (
        in_combat
        or filter == ex.State("token")
        or filter == ex.Has("line", "back")
        or (isinstance(inner, ex.Has) and inner.aspect in ("type", "rarity"))
    )


def adjective(voice: Voice, filter: ex.Filter) -> str | None:
    if own := voice.manner.adjective(voice, filter):
        return own
    if isinstance(filter, ex.Either):
        values = [f.value for f in filter.filters if isinstance(f, ex.Has) and f.aspect == "rarity"]
        ordered = [rarity for rarity in ex.RARITIES if rarity in values]
        if len(ordered) == len(filter.filters) > 2 and tuple(ordered) in (
            ex.RARITIES[: len(ordered)],
            ex.RARITIES[-len(ordered) :],
        ):
            return (
                f"{ordered[-1].title()} or lower"
                if ordered[0] == ex.RARITIES[0]
                else f"{ordered[0].title()} or higher"
            )
        options = [adjective(voice, option) for option in filter.filters]
        return " or ".join(o for o in options if o) if all(options) else None
    if isinstance(filter, ex.State):
        return filter.state if filter.state not in ("in play", "picked up", "dead") else None
    if not isinstance(filter, ex.Has):
        return None
    if filter.aspect in ("tag", "color", "kingdom"):
        return voice.term(filter.aspect, filter.value)
    if filter.aspect == "rarity":
        return filter.value.title()
    return (
        voice.word(filter.value)
        if filter.aspect == "line"
        else voice.lexicon.adjectives.get(filter.value)
        if filter.aspect == "status"
        else None
    )


def when(period: ex.Period | None) -> str:
    return "this turn" if period is None else f"on {period}" if period.startswith(("your", "its")) else period


def predicate(voice: Voice, filter: ex.Filter) -> tuple[str, str]:
    """A filter as a verb, `be` or `have`, and what follows it."""
    if isinstance(filter, ex.Among):
        return "be", f"among {things(voice, filter.things)}"
    if isinstance(filter, ex.Measures) and filter.stat == "percent":
        bound = {"<": "less than", "<=": "at most", ">": "more than", ">=": "at least", "=": "exactly"}
        return "have", f"{bound[filter.comparison]} half {voice.term('stat', voice.dialect.life)}"
    if isinstance(filter, ex.Measures):
        return "have", amounts.compared(
            voice, filter.comparison, filter.amount, amounts.stat(voice, filter.stat)
        )
    if isinstance(filter, ex.Has) and filter.aspect == "line":
        return "be", f"in the {voice.word(filter.value)}"
    if isinstance(filter, ex.Has) and filter.aspect == "tag":
        return "be", article(voice.term("tag", filter.value))
    if filter == ex.State("token"):
        return "be", "a token"
    if (words := adjective(voice, filter)) and not (
        isinstance(filter, ex.Either) and any(getattr(f, "aspect", "") == "line" for f in filter.filters)
    ):
        return "be", words
    if isinstance(filter, ex.Has):
        return _has(voice, filter)
    if isinstance(filter, ex.State):
        return "be", filter.state
    if isinstance(filter, ex.Either):
        options = [predicate(voice, option) for option in filter.filters]
        return options[0][0], " or ".join(words for _, words in options)
    if isinstance(filter, ex.Fails):
        verb, words = predicate(voice, filter.filter)
        return {"be": "be not", "have": "have not"}.get(verb, verb), words
    return "be", qualifier(voice, filter, False)


def _has(voice: Voice, filter: ex.Has) -> tuple[str, str]:
    if filter.aspect == "status":
        is_kind = filter.value in ("negative", "positive")
        return "have", f"a {filter.value} status effect" if is_kind else voice.term("status", filter.value)
    if filter.aspect == "keyword":
        return "have", voice.keyword(filter.value)
    if filter.aspect == "material":
        return "have", article(f"{voice.term('material', filter.value)} weapon")
    if filter.aspect == "side":
        return "be", "an ally" if filter.value == "you" else "an enemy"
    if filter.aspect == "card":
        return "be", voice.names.printed.get(filter.value, filter.value) if voice.names else filter.value
    return "be", article(voice.word(filter.value))


def qualifier(voice: Voice, filter: ex.Filter, plural: bool) -> str:
    """A filter as words that follow the noun."""
    if isinstance(filter, ex.Near):
        if filter.relation in ("row", "column"):
            return f"in {possessive(voice, filter.to, filter.relation.title())}"
        anchor = things(voice, filter.to, "a" if isinstance(filter.to, Pool) else "all")
        return f"{_RELATIONS[filter.relation]} {anchor}"
    if isinstance(filter, ex.Fails) and isinstance(filter.filter, ex.Among):
        left_out = filter.filter.things
        return " ".join(
            f"other than {things(voice, part)}" for part in getattr(left_out, "parts", (left_out,))
        )
    if isinstance(filter, ex.TookPart) and filter.this_way:
        return f"{_UNDERWENT[filter.kind]} this way"
    if isinstance(filter, ex.TookPart):
        that_was = "that was " * (bool(filter.period) and filter.kind != "death")
        return (
            f"that {_DID[filter.kind]} {when(filter.period)}"
            if filter.role == "actor" or filter.kind == "enter"
            else f"{that_was}{_UNDERWENT[filter.kind]} {when(filter.period)}"
        )
    if isinstance(filter, ex.Fails) and isinstance(filter.filter, ex.TookPart):
        kind, is_actor = filter.filter.kind, filter.filter.role == "actor"
        deed = _DID[kind] if is_actor else f"been {_UNDERWENT[kind]}"
        return f"that {'have' if plural else 'has'} not {deed} {when(filter.filter.period)}"
    match filter:
        case ex.Fails(ex.Shares("color" | "tag", ex.This() | ex.Bearer() | ex.Participant()) as unshared):
            noun = "color" if unshared.aspect == "color" else "type"
            return f"that {'share' if plural else 'shares'} no {noun} with {things(voice, unshared.other)}"
    if isinstance(filter, ex.Shares) and filter.aspect == "card":
        return f"{'that are' if plural else 'that is'} a copy of {things(voice, filter.other)}"
    if isinstance(filter, ex.Shares) and filter.aspect == "side":
        return f"{possessive(voice, filter.other, 'owner')} controls"
    if isinstance(filter, ex.Shares):
        is_chosen = (
            isinstance(filter.other, ex.Ref) and voice.held.get(filter.other.var, Held("")).noun == "color"
        )
        noun = "color" if filter.aspect == "color" else "type"
        sharing = f"that {'share' if plural else 'shares'} a {noun} with {things(voice, filter.other)}"
        return "of the chosen color" if is_chosen else sharing
    verb, words = predicate(voice, filter)
    if isinstance(filter, ex.Has) and filter.aspect == "material" and not plural:
        # "Kills a minion with a silver weapon" could say how.
        return f"that has {words}"
    be = "that are" if plural else "that is"
    return f"{ {'be': be, 'be not': be + ' not', 'have': 'with', 'have not': 'without'}[verb] } {words}"


def held_by(voice: Voice, among: ex.Selector, plural: bool) -> Held:
    if isinstance(among, ex.Ref):
        return Held(voice.held.get(among.var, Held("target")).noun, plural)
    if isinstance(among, ex.Subset):
        return held_by(voice, among.of, plural)
    if isinstance(among, ex.Cards):
        return Held("gem" if among.zone in ("pond", "gem deck") else "card", plural)
    if isinstance(among, ex.Attached):
        return Held("gem" if among.what == "gems" else voice.dialect.equipment, plural)
    return Held({"you": "ally", "opponent": "enemy"}.get(getattr(among, "side", ""), "unit"), plural)


def choice(voice: Voice, step: st.Choose | st.ChooseArea) -> tuple[str, Held]:
    """What a step picks, as a noun phrase."""
    if isinstance(step, st.ChooseArea):
        side = {"you": "allied", "opponent": "enemy"}.get(step.side, "")
        area = article(f"{'random ' * (step.pick == 'random')}{side} {step.shape.title()}".strip())
        units = things(voice, ex.Units(step.side, step.where)) if step.where else ""
        return f"{units} in {area}" if units else area, held_by(voice, ex.Units(step.side), True)
    if own := voice.manner.choice(voice, step):
        return own
    if step.pick == "all":
        return things(voice, step.among), held_by(voice, step.among, is_plural(voice, step.among))
    count = (
        "any number of"
        if step.count == MANY
        else f"{'up to ' * step.up_to}{amounts.count(voice, step.count)}"
    )
    tail = " of their choice" if step.chooser == "opponent" else ""
    if step.by == "strength":
        rank = "strongest" if step.pick == "highest" else "weakest"
        quantifier = f"the {rank}" if count == "1" else f"the {count} {rank}"
    elif step.by:
        quantifier = "a" if count == "1" else count
        tail = f" with the {step.pick} {amounts.stat(voice, step.by)}{tail}"
    else:
        quantifier = ("a" if count == "1" else count) + " random" * (step.pick == "random")
    return things(voice, step.among, quantifier) + tail, held_by(
        voice, step.among, count not in ("1", "up to 1")
    )
