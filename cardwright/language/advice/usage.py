"""How a verb is written, and examples of it in a game's own words. Both come from its frames."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from cardwright.language.advice import thesaurus
from cardwright.language.advice.wording import Place, Token, Wording
from cardwright.language.lexing.lexicon import Lexicon, pieces
from cardwright.language.lexing.words import Located, Span
from cardwright.language.meaning.frames import After, Aux, Either, Frame, Slot
from cardwright.language.meaning.frames.slots import REQUIRED
from cardwright.language.problems import Leftover, Unreadable

Kind: TypeAlias = Literal["orders", "events", "conditions"]

_KINDS: dict[str, Kind] = {
    **dict.fromkeys(("when", "whenever", "after", "upon", "time"), "events"),
    **dict.fromkeys(("if", "unless", "while", "long"), "conditions"),
}
_HEADS = {
    "events": re.compile(r"\b(?:When|Whenever) ([^,.]+),"),
    "conditions": re.compile(r"\bIf ([^,.]+),"),
}
_OTHER_GAMES = {
    "fighter": "Troop|minion",
    "leader": "Hero|god",
    "equipment": "Weapon|magic item",
    "life": "Life|health",
}
_COMMON = frozenset({"det", "pronoun", "conj", "sub"})
_EVERYWHERE = frozenset(
    {"ally", "allied", "enemy", "troop", "minion", "card", "number", "be", "to", "of", "turn"}
)
_PLAINEST = {
    "orders": "deal 3 damage to an enemy",
    "events": "an ally dies",
    "conditions": "you control 3 allies",
}
_MOODS = frozenset({"can", "can't", "must"})
_UNITS = frozenset({"ally", "allies", "enemy", "enemies", "it", "minion", "troop"})
_MOST_TRIED = 4
_MOST_SHOWN = 2


class Site(NamedTuple):
    """The clause at fault."""

    where: Span
    """Of a trigger or a condition, what follows its "when" or "if"."""
    kind: Kind
    verb: Token | None
    frames: tuple[Frame[object], ...]
    """The verb's, the nearest first."""


def site_of(line: Wording, fault: Unreadable) -> Site:
    """Found from the words alone if no frame was tried, as in a line that doesn't parse."""
    dialect = line.place.language.dialect
    where = fault.clause or line.clause(fault.where)
    tokens = line.within(where)
    openers = [t for t in tokens if _opens(line, t) and t.start <= fault.where.start + len("the first ")]
    opener = next((t for t in reversed(openers) if t.start <= fault.where.start), next(iter(openers), None))
    kind = _KINDS[opener.key] if opener else "orders"
    if opener and kind != "orders":
        tokens = [t for t in tokens[tokens.index(opener) + 1 :] if t.start > opener.end + 1 or t.key != "as"]
        where = Span(tokens[0].start, where.end) if tokens else Span(where.end, where.end)
    tried = [frame for frame in fault.frames if isinstance(frame, Frame)]
    if tried and tried[0] not in getattr(dialect, kind):
        kinds: tuple[Kind, ...] = ("orders", "events", "conditions")
        kind = next((each for each in kinds if tried[0] in getattr(dialect, each)), kind)
    verbs = _verbs(line, tokens)
    for token, action in sorted(verbs, key=lambda verb: not all(verb[1] in frame.verbs for frame in tried)):
        if frames := [frame for frame in getattr(dialect, kind) if action in frame.verbs]:
            nearest = tried[0] if tried and isinstance(fault, Leftover) else None
            scores = {f: _nearness(line, where, action, f, kind) + 0.2 * (f is nearest) for f in frames}
            frames.sort(key=lambda frame: -scores[frame])
            # "Be" and "have" have too many uses for any but a near one to help.
            least = 0.45 if action in ("be", "have") else scores[frames[0]] - 0.3
            return Site(where, kind, token, tuple(frame for frame in frames if scores[frame] > least))
    return Site(where, kind, None, ())


def _opens(line: Wording, token: Token) -> bool:
    """Whether a word opens a trigger or a condition, as "long" does only in "as long as"."""
    if token.key in ("long", "time"):
        return bool(
            re.search(r"\b(?:as|so|each|every|any|first|next) $", line.text[: token.start], re.IGNORECASE)
        )
    return token.key in _KINDS


def _verbs(line: Wording, tokens: list[Token]) -> list[tuple[Token, str]]:
    """The words that may be the clause's verb, the likeliest first."""
    found = []
    for at, token in enumerate(tokens):
        pair = Span(token.start, tokens[min(at + 1, len(tokens) - 1)].end)
        if at + 1 < len(tokens) and "verb" in line.place.senses(line.written(pair)):
            token = Token(line.written(pair).lower(), *pair)
        senses, before = line.classes(token), line.classes(tokens[at - 1]) if at else {}
        is_a_noun = at and (tokens[at - 1].key.endswith("'s") or tokens[at - 1].key[-1].isdigit())
        is_described = before.keys() & {"det", "prep", "link", "adjective"} and "pronoun" not in before
        if is_a_noun or (is_described and tokens[at - 1].key != "to"):
            continue
        if sense := senses.get("verb"):
            is_helper = sense.value in ("be", "have") or "aux" in senses or ("noun" in senses and at > 0)
            is_passive = at and "verb" in before and before["verb"].value == "be"
            is_a_subject = (
                at == 0
                and len(tokens) > 1
                and (("noun" in senses and sense.form == "s") or line.classes(tokens[1]).keys() == {"verb"})
            )
            doubt = 2 * (is_helper or is_a_subject) + (sense.form in ("past", "ing") and not is_passive)
            found.append((doubt, token, sense.value.partition(":")[0]))
        elif not senses:
            verbs = [line.place.senses(verb).get("verb") for verb, _ in thesaurus.near_verbs(token.key)]
            found += [(1, token, sense.value) for sense in verbs if sense]
    return [(token, action) for _, token, action in sorted(found, key=lambda each: each[0])]


@lru_cache(maxsize=4096)
def meanings(lexicon: Lexicon, text: str) -> frozenset[str]:
    """What some words are about, whatever their order and form."""
    found = set()
    for word in re.findall(r"[^\W\d]+(?:'t)?|\d+|/", text.lower()):
        senses = lexicon.senses.get(pieces(word)) or lexicon.senses.get((word.removeprefix("re"),), {})
        if word.isdigit():
            found.add("number")
        elif word == "/" or ("stat" in senses and "verb" not in senses):
            found.add("stat")
        elif "aux" in senses and senses["aux"].value in _MOODS:
            found.add(senses["aux"].value)
        elif word == "attack" and re.search(r"(?:\d|'s|its|my) attack", text.lower()):
            found.add("stat")
        elif kind := senses.keys() & {"status", "afflicted", "tag", "color", "material"}:
            found.add("status" if "afflicted" in kind else min(kind))
        elif senses and not senses.keys() & _COMMON:
            found.add((senses.get("verb") or next(iter(senses.values()))).value)
    return frozenset(found)


def likeness(lexicon: Lexicon, one: str, other: str) -> float:
    """From 0 to 1. Words that are on most cards count for less."""
    first, second = meanings(lexicon, one), meanings(lexicon, other)
    shared, either = (
        sum(0.3 if m in _EVERYWHERE else 1 for m in ms) for ms in (first & second, first | second)
    )
    return shared / (either or 1)


def _nearness(line: Wording, where: Span, action: str, frame: Frame[object], kind: Kind) -> float:
    """A frame for "can't draw" is no help with "draw", nor is one that a verb only shares with another."""
    lexicon, clause, example = line.place.language.lexicon, line.written(where), head_of(frame.example, kind)
    own, its = meanings(lexicon, clause), meanings(lexicon, example)
    is_other_mood = (own & _MOODS) != (its & _MOODS)
    is_special = frame.when is not None or (kind == "orders" and example.startswith(("When", "If")))
    is_its_verb = action in its or action == "status" or action.split()[0] in example.lower()
    strays = 0.04 * len(its - own - _EVERYWHERE) + 0.6 * is_other_mood + 0.3 * is_special
    return likeness(lexicon, clause, example) + 0.2 * is_its_verb + 0.1 * (frame.verbs[0] == action) - strays


def in_game_words(place: Place, example: str) -> str:
    """A frame that every game has gives its example in the words of one of them."""
    own_words = {words: place.noun(role) for role, words in _OTHER_GAMES.items()}
    stand_ins = {
        "Armor": place.noun("life"),
        "Gold": min(place.language.dialect.resources, key=lambda name: (" " in name, name)),
    }
    own_words |= {word: own for word, own in stand_ins.items() if not place.senses(word)}
    for words, own in own_words.items():
        example = re.sub(rf"\b(?:{words})(?=s?\b)", own, example)
    for word in ("Attack", "Deck", "Spell"):
        own = place.printed(word.lower())
        example = re.sub(rf"(?<=\w ){word}(?=s?\b)", own, example)
    return example


def _whole_line(line: Wording, example: str) -> str | None:
    """An example as a line for this card, with the designer's prefix if it suits."""
    place = line.place
    for prefix in dict.fromkeys([line.written(line.prefix), *place.prefixes()]):
        if place.compiles(text := f"{prefix} {example}".strip()):
            return text
    return None


def head_of(example: str, kind: Kind) -> str:
    """The clause of an example that its frame reads, with no "when" or "if"."""
    found = _HEADS[kind].search(example) if kind in _HEADS else None
    return found[1] if found else example


def _pattern(place: Place, frame: Frame[object], kind: Kind, example: str) -> tuple[str, str] | None:
    """The verb of a frame's example, and the frame with the slots that the example fills."""
    line = Wording(place, f"{place.prefixes()[0]} {head_of(example, kind)}")
    found = [token for token, action in _verbs(line, line.tokens) if action in frame.verbs]
    if not found:
        return None
    verb = min(found, key=lambda token: line.classes(token)["verb"].value == "be")
    clause = line.within(line.clause(verb))
    before, after = (
        [t.key for t in clause if t.end <= verb.start],
        [t.key for t in clause if t.start >= verb.end],
    )

    says_on = "on" in after and "to" not in after
    after += ["to"] * says_on

    def is_filled(slot: Slot) -> bool:
        first = slot.usage.partition(" ")[0]
        if slot.default is REQUIRED:
            return True
        if isinstance(slot, Aux):
            return slot.usage == "be" and bool({"is", "are", "be"} & set(before))
        if slot.position == 0:
            return bool(before) and before != ["fully"]
        return first in after if slot.position == 4 else slot.position == 3 and callable(slot.default)

    slots = [slot for slot in frame.slots.values() if is_filled(slot)]
    if _UNITS & set(after) and not any(
        re.search("UNIT|CARD", slot.usage) and slot.position for slot in slots
    ):
        # The example names a unit where it could have left one out.
        unused = [slot for slot in frame.slots.values() if slot not in slots]
        options = [o for slot in unused for o in (slot.options if isinstance(slot, Either) else (slot,))]
        spare = [
            o for o in options if "UNITS" in o.usage and (o.position != 4 or o.usage.split()[0] in after)
        ]
        taken = [slot.usage.split()[0] for slot in slots if slot.position == 4]
        slots += sorted((o for o in spare if o.usage.split()[0] not in taken), key=lambda o: -o.position)[:1]
    if not slots:
        return None
    written = line.written(verb) if "status" in frame.verbs else verb.key
    pattern = frame.usage(lambda form: written if form == "past" else place.verb(written, form), slots)
    pattern = pattern.replace(" to ", " on ") if says_on else pattern
    pattern = {"orders": "", "events": "when ", "conditions": "if "}[kind] + in_game_words(place, pattern)
    return place.verb(written, ""), pattern[:1].upper() + pattern[1:]


def how_written(line: Wording, site: Site, has_offer: bool) -> str:
    """The nearest ways to use the clause's verb, with an example. With no such verb, just an example."""
    place, shown = line.place, dict[str, tuple[str, str]]()
    written = line.written(site.verb) if site.verb else ""
    for frame in site.frames[:_MOST_TRIED]:
        example = in_game_words(place, frame.example)
        if "status" in frame.verbs and site.kind == "orders":
            example = f"{place.verb(written, '')} {example.partition(' ')[2]}"
        # A frame whose example doesn't compile is for another game, or another kind of card.
        found = _pattern(place, frame, site.kind, example) if len(shown) < _MOST_SHOWN - has_offer else None
        if found and found[1] not in shown and (whole := _whole_line(line, example)):
            shown[found[1]] = found[0], whole
    if not shown:
        return "" if has_offer and site.kind == "orders" else _nearest_example(line, site)
    verb, whole = next(iter(shown.values()))
    own = place.verb(written if verb[0].isupper() else written.lower(), "")
    like = "" if pieces(own) == pieces(verb) else f' like "{verb}"'
    where = {"orders": "", "events": "in a trigger, ", "conditions": "in a condition, "}[site.kind]
    return f'{where}"{own}" is written{like}: {", or ".join(shown)}, as in "{whole}"'


def slots_after(frames: Iterable[Frame[object]]) -> Iterator[After]:
    """Their slots that a preposition opens."""
    for frame in frames:
        for slot in frame.slots.values():
            options = slot.options if isinstance(slot, Either) else (slot,)
            yield from (option for option in options if isinstance(option, After))


def nearest_frames(line: Wording, where: Located, kind: Kind) -> Iterator[Frame[object]]:
    """Of any verb, those whose examples have most in common with some words."""
    language, words = line.place.language, line.written(where)
    words = words if meanings(language.lexicon, words) else _PLAINEST[kind]
    frames: list[Frame[object]] = list(getattr(language.dialect, kind))
    scores = [likeness(language.lexicon, words, head_of(frame.example, kind)) for frame in frames]
    return (frames[at] for at in sorted(range(len(frames)), key=lambda at: -scores[at]))


def _nearest_example(line: Wording, site: Site) -> str:
    where = line.sentence(site.where) if site.kind == "orders" else site.where
    for frame, _ in zip(nearest_frames(line, where, site.kind), range(_MOST_TRIED), strict=False):
        if example := _whole_line(line, in_game_words(line.place, frame.example)):
            what = {"orders": "line", "events": "trigger", "conditions": "condition"}[site.kind]
            return f'a {what} can be written as in "{example}"'
    return ""
