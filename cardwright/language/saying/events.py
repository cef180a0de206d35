"""Events in words."""

import re
from collections.abc import Callable

from cardwright.effects import expressions as ex
from cardwright.effects.counters import counter_of
from cardwright.language.lexing.lexicon import plural_of
from cardwright.language.saying import nouns
from cardwright.language.saying.voice import Voice, article

# The verb as "attacks", "attacked" and "attack".
_VERBS = {
    "attack": ("attacks", "attacked", "attack"),
    "block": ("blocks", "blocked", "block"),
    "blocked": ("blocks", "blocked", "block"),
    "damage": ("damages", "damaged", "damage"),
    "death": ("destroys", "destroyed", "destroy"),
    "heal": ("heals", "healed", "heal"),
    "cleanse": ("cleanses", "cleansed", "cleanse"),
    "play": ("plays", "played", "play"),
    "summon": ("summons", "summoned", "summon"),
    "recycle": ("recycles", "recycled", "recycle"),
    "discard": ("discards", "discarded", "discard"),
    "draw": ("draws", "drawn", "draw"),
    "pool": ("pools", "pooled", "pool"),
    "swap": ("swaps", "swapped", "swap"),
}
_INTRANSITIVE = {
    "enter": "enters play",
    "leave": "leaves play",
    "step up": "steps up",
    "overflow": "overflows",
}


def one(voice: Voice, selector: ex.Selector | None, placed: bool = True) -> str:
    """Any one of a selector's things."""
    if selector is None:
        return article(f"{voice.word('unit')} on any side")
    if isinstance(selector, ex.Cards) and (selector.player == "both" or not placed):
        place = nouns.belonging_to(voice, selector.player, voice.word(selector.zone))
        anywhere = f" in any player's {voice.word(selector.zone)}"
        return nouns.things(voice, selector, "a").replace(f" in {place}", "").replace(anywhere, "")
    return nouns.things(voice, selector, "a" if isinstance(selector, nouns.Pool | ex.Together) else "all")


def damage_kind(voice: Voice, event: ex.Event) -> str:
    """ "Spell damage", "fire or iron damage"."""
    causes = [
        voice.term("status", cause) if cause in voice.lexicon.polarity else voice.word(cause)
        for cause in event.causes
    ]
    materials = [voice.term("material", material) for material in event.materials]
    materials = [f"non-{materials[0]}", *materials[1:]] if event.other_materials else materials
    return " ".join(filter(None, [" or ".join(materials), " or ".join(causes), "damage"]))


def power(voice: Voice, event: ex.Event) -> str:
    """ "Spell", "healing skill"."""
    return " ".join(
        [*event.causes, voice.word("spell" if event.kind == "cast" else voice.dialect.defaults.free_ability)]
    )


def happens(voice: Voice, event: ex.Event) -> str:
    """The event as a clause in the present tense."""
    if own := voice.manner.event(voice, event):
        return own
    kind, actor, target = event.kind, event.actor, event.target
    who = nouns.player(voice, event.player).replace("each", "a")
    s = "" if event.player == "you" else "s"
    if kind in ("turn start", "turn end"):
        whose = "a turn" if event.player == "both" else nouns.belonging_to(voice, event.player, "turn")
        return f"{whose} {kind.removeprefix('turn ')}s"
    if kind in ("passive phase", "status phase"):
        return f"{nouns.belonging_to(voice, event.player, kind.title())} starts"
    if kind in ("storm start", "storm end"):
        storm = article(f"{voice.term('color', event.detail).title()} Storm" if event.detail else "Storm")
        return (
            f"{storm} {kind.removeprefix('storm ')}s" if event.player == "both" else f"{who} start{s} {storm}"
        )
    if kind == "gain keyword":
        return f"{one(voice, target)} gains {voice.keyword(event.detail or '')}"
    if kind in ("keyword", "keyword target"):
        verb, whom = voice.keyword(event.detail or ""), f" {one(voice, target)}" if target else ""
        verb = verb if event.player == "you" else plural_of(verb)
        return f"{one(voice, actor) if actor else who} {verb}{whom}"
    if kind in ("gain resource", "spend resource"):
        return f"{who} {kind.split()[0]}{s} {voice.resource(event.detail or '')}"
    if kind in ("gain stat", "lose stat") and (name := counter_of(event.detail)):
        counters, holder = voice.resource(name), one(voice, target)
        if event.player == "both":
            return f"{holder} {kind.split()[0]}s {counters}"
        return (
            f"{who} put{s} {counters} on {holder}"
            if kind == "gain stat"
            else f"{who} remove{s} {counters} from {holder}"
        )
    if kind in ("gain stat", "lose stat"):
        return f"{one(voice, target)} {kind.split()[0]}s {voice.term('stat', event.detail or '')}"
    if kind in ("gain status", "lose status"):
        is_kind = event.detail in ("negative", "positive")
        status = f"a {event.detail} status effect" if is_kind else voice.term("status", event.detail or "")
        if actor is None:
            return f"{one(voice, target)} {kind.split()[0]}s {status}"
        return f"{one(voice, actor)} inflicts {status}" + (f" on {one(voice, target)}" if target else "")
    if kind in ("cast", "activate"):
        ability = article(power(voice, event))
        return (
            f"{one(voice, actor)} {'casts' if kind == 'cast' else 'uses'} {ability}"
            if actor
            else f"{ability} is {'cast' if kind == 'cast' else 'used'}"
        )
    if kind in ("attack over", "block over"):
        return f"{one(voice, actor)} finishes {kind.split()[0]}ing"
    if kind == "targeted":
        used = " or ".join(voice.word(cause, True) for cause in event.causes)
        by = (nouns.possessive(voice, actor, used) if used else one(voice, actor)) if actor else used
        return f"{one(voice, target)} is targeted" + (f" by {by}" if by else "")
    cards = actor if kind in ("attach", "equip") else target
    if isinstance(cards, ex.Cards) and kind != "overflow" and cards.player != "both" and kind != "recycle":
        verb = kind if cards.player == "you" else f"{kind}es" if kind == "attach" else f"{kind}s"
        holder = f" to {one(voice, target)}" if cards is actor and target else ""
        return f"{nouns.player(voice, cards.player)} {verb} {one(voice, cards, placed=False)}{holder}"
    if kind in ("attach", "equip"):
        what = (
            one(voice, actor)
            if actor
            else article(voice.word("gem" if kind == "attach" else voice.dialect.equipment))
        )
        return f"{what} is {kind}{'ed' if kind == 'attach' else 'ped'}" + (
            f" to {one(voice, target)}" if target else ""
        )
    if kind == "unblocked":
        return f"{one(voice, actor)} is unblocked"
    if kind in _INTRANSITIVE:
        return f"{one(voice, target)} {_INTRANSITIVE[kind]}"
    return _between(voice, event)


def _between(voice: Voice, event: ex.Event) -> str:
    actor, target = event.actor, event.target
    does, done, _ = _VERBS[event.kind]
    narrowed = event.causes or event.materials
    if event.kind == "damage" and actor is None:
        return f"{one(voice, target)} takes {damage_kind(voice, event)}"
    if event.kind == "damage":
        return f"{one(voice, actor)} deals {damage_kind(voice, event)}" + (
            f" to {one(voice, target)}" if target else ""
        )
    how = f" {'with' if actor else 'by'} {damage_kind(voice, event)}" if narrowed else ""
    if actor is None:
        return (
            f"{one(voice, target)} dies"
            if event.kind == "death" and not how
            else f"{one(voice, target)} is {done}{how}"
        )
    return f"{one(voice, actor)} {does}" + (f" {one(voice, target)}" if target else "") + how


def would_happen(voice: Voice, event: ex.Event) -> str:
    return _with_auxiliary(happens(voice, event), "would", "would be")


def happened(voice: Voice, event: ex.Event, negative: bool) -> str:
    present = happens(voice, event)
    if event.kind.startswith("keyword"):
        verb = voice.keyword(event.detail or "")
        return (
            re.sub(
                rf"\b(?:{re.escape(plural_of(verb))}|{re.escape(verb)})\b",
                f"did {'not ' * negative}{verb}",
                present,
                count=1,
            )
            + " this turn"
        )
    if negative and present.split()[0] in ("a", "an"):
        return f"no {_with_auxiliary(present, 'did', 'was', _PAST).partition(' ')[2]} this turn"
    if negative:
        return f"{_with_auxiliary(present, 'did not', 'was not')} this turn"
    return f"{_with_auxiliary(present, 'did', 'was', _PAST)} this turn"


_PAST = {
    "draws": "drew",
    "equips": "equipped",
    "takes": "took",
    "deals": "dealt",
    "dies": "died",
    "loses": "lost",
    "casts": "cast",
    "leaves": "left",
    "spends": "spent",
}
_FINITE = {verb[0]: verb for verb in _VERBS.values()}
_FINITE_WORDS = (
    *_FINITE,
    *_PAST,
    "gains",
    "inflicts",
    "uses",
    "enters",
    "steps",
    "overflows",
    "starts",
    "ends",
    "gain",
    "spend",
    "start",
    "draw",
    "pool",
    "play",
    "discard",
    "attach",
    "equip",
    "attaches",
    "equips",
)


def _with_auxiliary(clause: str, auxiliary: str, passive: str, past: dict[str, str] | None = None) -> str:
    words = clause.split()
    for at, word in enumerate(words):
        if word == "is" and words[at - 1] != "that":
            words[at] = passive
        elif word in _FINITE_WORDS and at:
            base = "attach" if word == "attaches" else word.removesuffix("s")
            regular = (
                _FINITE[word][1]
                if word in _FINITE
                else "stepped"
                if base == "step"
                else f"{base.removesuffix('e')}ed"
            )
            words[at] = past.get(base + "s", regular) if past else f"{auxiliary} {base}"
        else:
            continue
        break
    return " ".join(words)


def happened_to(voice: Voice, event: ex.Event, bound: Callable[[str], str]) -> str | None:
    """ "You inflicted Burn on 2 or more enemies this turn", for an event that has no participle."""
    if event.kind in _VERBS or not isinstance(event.target, ex.Units):
        return None
    before, found, after = happened(voice, event, False).rpartition(one(voice, event.target))
    several = nouns.things(voice, event.target, "many").replace("many ", "")
    return before + bound(several) + after if found else None


def tallied(voice: Voice, event: ex.Event, plural: bool) -> str:
    """ "Ally that died this turn"."""
    if own := voice.manner.tallied(voice, event, plural):
        return own
    if event.kind == "cast":
        side = {"you": "allied ", "opponent": "enemy "}.get(getattr(event.actor, "side", ""), "")
        return f"{side}{voice.word('spell', plural)} cast this turn"
    if event.kind not in _VERBS:
        return f"time{'s' * plural} that {happened(voice, event, False)}"
    target = event.target or ex.Units("both")
    named = nouns.things(voice, target, "many" if plural else "").replace("many ", "")
    return f"{named} {'that died' if event.kind == 'death' else _VERBS[event.kind][1]} this turn"
