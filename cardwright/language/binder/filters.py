"""The words of a noun phrase that narrow it down: "Burning", "in this Row", "with 4 or less Life"."""

from collections.abc import Iterable
from typing import cast

from cardwright.effects import expressions as ex
from cardwright.effects.steps import Damage, Heal, Inflict, RemoveStatus
from cardwright.language.binder import amounts, comparing, references, things
from cardwright.language.binder.scope import ANYTHING, NONE, ONE, UNIT, Scope, other_side
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Group, Phrase, Qualifier, Word

RARITIES = ("common", "rare", "ultra rare", "epic", "legendary", "mythic")
RELATIONS = ("ahead", "behind", "beside", "adjacent", "opposing", "blocking", "blocked by")
_ORDER = ("state", "status", "line", "rarity", "color", "kingdom", "tag", "card", "type")
_DAMAGED = ex.State("damaged")
_ADJECTIVES: dict[str, ex.Filter] = {
    "damaged": _DAMAGED,
    "undamaged": ex.Fails(_DAMAGED),
    "dead": ex.State("dead"),
    **dict.fromkeys(("alive", "surviving"), ex.Fails(ex.State("dead"))),
    "attacking": ex.State("attacking"),
    "blocking": ex.State("blocking"),
    "unblocked": ex.State("unblocked"),
    "unique": ex.State("unique"),
    "armed": ex.State("armed"),
    "unarmed": ex.Fails(ex.State("armed")),
}
PARTICIPLES: dict[str, ex.Filter] = {
    "damage": _DAMAGED,
    "equip": ex.State("equipped"),
    "block": ex.State("blocked"),
    "destroy": ex.State("dead"),
    "pick up": ex.State("picked up"),
}
_DID: dict[str, tuple[ex.EventKind, ex.Role]] = {
    "attack": ("attack", "actor"),
    "block": ("block", "actor"),
    "cast": ("cast", "actor"),
    "enter": ("enter", "target"),
}
UNDERGONE: dict[str, ex.EventKind] = {
    kind: kind
    for kind in cast(
        tuple[ex.EventKind, ...], ("attack", "block", "damage", "heal", "play", "summon", "swap", "cleanse")
    )
}


def negated(filter: ex.Filter) -> ex.Filter:
    return filter.filter if isinstance(filter, ex.Fails) else ex.Fails(filter)


def _rank(filter: ex.Filter) -> tuple[int, str]:
    name = filter.aspect if isinstance(filter, ex.Has) else filter.op
    return (_ORDER.index(name) if name in _ORDER else len(_ORDER), repr(filter))


def ordered(filters: Iterable[ex.Filter]) -> tuple[ex.Filter, ...]:
    """One order for any wording."""
    found = tuple(filters)
    return tuple(sorted(set(found), key=_rank)) if len(found) > 1 else found


def either(options: Iterable[ex.Filter]) -> ex.Filter:
    flat = ordered(
        f for option in options for f in (option.filters if isinstance(option, ex.Either) else (option,))
    )
    return flat[0] if len(flat) == 1 else ex.Either(flat)


def of_word(scope: Scope, word: Word) -> ex.Filter | None:
    """The filter of one adjective, or of a noun that is a tag or a name."""
    if word.cls in ("tag", "color", "kingdom", "material"):
        return ex.Has(cast(ex.Aspect, word.cls), word.value)
    if word.cls == "afflicted":
        return ex.Has("status", word.value)
    if word.cls == "name":
        scope.names.append((word.value, word.start, word.end))
        return ex.Has("card", word.value)
    if word.cls == "rarity":
        at = RARITIES.index(word.value)
        allowed = (
            RARITIES[: at + 1] if word.form == "<=" else RARITIES[at:] if word.form == ">=" else [word.value]
        )
        return either(ex.Has("rarity", rarity) for rarity in allowed)
    if word.means("noun", "front", "back") and word.type == "MODIFIER":
        return ex.Has("line", word.value)
    if word.means("adjective", "adjacent", "facing"):
        return ex.Near("adjacent" if word.value == "adjacent" else "opposing", _unstated_anchor(scope, word))
    if word.means("adjective", "dying"):
        return ex.Measures(scope.dialect.life, "<=", ex.Number(0))
    if word.cls == "participle":
        return PARTICIPLES.get(word.value)
    return _ADJECTIVES.get(word.value) if word.cls == "adjective" else None


def _unstated_anchor(scope: Scope, word: Word) -> ex.Selector:
    """Who "adjacent Troops" are next to: the unit just picked, and otherwise this card."""
    if word.value in ("facing", "opposing"):
        return scope.me(word).selector
    named = references.by_noun(scope, word, UNIT, lambda earlier: not references.is_self(earlier))
    if named and isinstance(named.selector, ex.Participant) and named.side != "opponent":
        message = f"{scope.quote(word)} doesn't say to which unit"
        raise Unreadable(word, message, 'add "to it" or "to this Troop"', "unclear-pronoun")
    return (named or scope.me(word)).selector


def placed(scope: Scope, side: ex.Side | None, where: list[ex.Filter], phrase: Phrase) -> ex.Side | None:
    """The side that a unit's place puts it on. An enemy "in front of" a Troop is the one that faces it."""
    for at, near in enumerate(where):
        if (
            not isinstance(near, ex.Near)
            or near.relation == "column"
            or (own := scope.side_of(near.to)) == "both"
        ):
            continue
        if near.relation == "ahead" and side == other_side(own):
            near = where[at] = ex.Near("opposing", near.to)
        implied = other_side(own) if near.relation in ("opposing", "blocking", "blocked by") else own
        if side not in (None, "both", implied):
            raise Unreadable(phrase, f"{scope.quote(phrase)} is nobody: that place is on the other side")
        side = implied
    return side


def of_words(scope: Scope, phrase: Phrase) -> list[ex.Filter]:
    """The filters of a phrase's adjectives, and of its head if that is one."""
    found: list[ex.Filter] = []
    joiner: Word | None = None
    negation: Word | None = None
    has_noun = phrase.head.type != "BARE" or phrase.head.plural
    own_head = phrase.head.type == "BARE" or phrase.head.cls in ("tag", "name")
    for word in (*phrase.words, phrase.head) if own_head else phrase.words:
        if word.type == "MOD_CONJ":
            joiner = word
        elif word.means("adjective", "non"):
            negation = word
        elif not word.used and (filter := of_word(scope, word)):
            word.use()
            if negation:
                filter, negation = negated(filter), negation.use() and None
            if (
                joiner
                and found
                and (
                    joiner.use().value != "and"
                    or (
                        has_noun and (phrase.head.plural or word.cls in ("tag", "color", "rarity", "kingdom"))
                    )
                )
            ):
                if isinstance(found[-1], ex.Fails) and phrase.find("adjective", "non"):
                    raise Unreadable(
                        phrase, 'it isn\'t clear how far "non-" reaches', 'write "that is not Red or Blue"'
                    )
                filter = either([found.pop(), filter])
            found.append(filter)
            joiner = None
    return found


def of_qualifiers(scope: Scope, phrase: Phrase) -> list[ex.Filter]:
    found: list[ex.Filter] = []
    for qualifier in phrase.qualifiers:
        if not qualifier.word.used and (filters := _of_qualifier(scope, qualifier)):
            qualifier.word.use()
            found += filters
    return found


def _of_qualifier(scope: Scope, qualifier: Qualifier) -> list[ex.Filter]:
    word, inner = qualifier.word, qualifier.phrase
    if inner is None:
        if word.cls == "post" and word.value in RELATIONS:
            return [ex.Near(cast(ex.Relation, word.value), _unstated_anchor(scope, word))]
        if word.means("post", "not attacked"):
            return [ex.Fails(ex.TookPart("attack", "actor"))]
        if word.means("post", "was hurt"):
            return [ex.TookPart("damage", "target")]
        if word.means("post", "has damage"):
            return [ex.State("damaged")]
        if word.means("post", "you played"):
            return [ex.Has("side", "you"), ex.TookPart("play", "target")]
        if word.cls == "relative" and word.form == "past" and word.value in _DID:
            return [ex.TookPart(*_DID[word.value])]
        if word.cls == "done" and word.number and word.value in UNDERGONE:
            return [ex.TookPart(UNDERGONE[word.value], "target")]
        return []
    if word.means("relative", "block") and word.form == "past":
        return of_link(scope, "blocking", inner)
    found = of_link(scope, word.value, inner) if word.cls == "link" else []
    is_stale = word.form == "past" and any(
        isinstance(node, Inflict | RemoveStatus | Damage | Heal) for block in scope.blocks for node in block
    )
    if is_stale and not all(isinstance(filter, ex.Near) for filter in found):
        raise Unreadable(word, "the engine can't pick by how units stood earlier", "put this sentence first")
    return found if word.form != "not" else [negated(found[0])] if len(found) == 1 else []


def of_link(scope: Scope, link: str, inner: Phrase) -> list[ex.Filter]:
    """The filters of a link and its phrase, whether they follow a noun or "is"."""
    if link in RELATIONS:
        return [ex.Near(cast(ex.Relation, link), things.pool(scope, inner, UNIT, remember=False).selector)]
    if link in ("sharing color", "sharing tag"):
        other = things.pool(scope, inner, ANYTHING, remember=False).selector
        return [ex.Shares("color" if link == "sharing color" else "tag", other)]
    if link in ("with", "without"):
        had = possession(scope, inner)
        return [had if link == "with" else negated(had)]
    if link in ("that is", "that isn't"):
        found = predicate(scope, Group([inner]))
        if link == "that isn't" and len(found) != 1:
            return []
        return found if link == "that is" else [negated(found[0])]
    if (
        link == "other than"
        and inner.is_noun(scope.dialect.leader)
        and not inner.qualifiers
        and all(w.value == "the" for w in inner.words)
    ):
        inner.head.use()
        inner.take("det", "the")
        return [ex.Has("type", scope.dialect.fighter)]
    if link == "other than":
        return [ex.Fails(ex.Among(things.pool(scope, inner, ANYTHING, remember=False).selector))]
    if link == "in":
        return _place(scope, inner)
    if link == "at" and inner.head.means("stat", scope.dialect.life):
        return [possession(scope, inner)]
    if link == "of" and inner.is_noun("color", "type"):
        return _same(scope, inner)
    if link in ("from", "of", "named") and inner.head.cls in ("kingdom", "rarity", "name"):
        inner.take("det", "the")
        return of_words(scope, inner)
    return []


def _same(scope: Scope, inner: Phrase) -> list[ex.Filter]:
    """ "Of that color": the one chosen, or that of the thing last named."""
    chosen = [outcome for outcome in scope.outcomes if outcome.noun == "color"]
    if owner := things.possessor(scope, inner, ANYTHING):
        return [ex.Shares("color" if inner.head.use().value == "color" else "tag", owner.selector)]
    if not inner.find("det", "that", "the"):
        return []
    if inner.head.value == "color" and chosen:
        other: ex.Selector = ex.Ref(chosen[-1].var)
        inner.take("participle", "choose")
    elif found := references.by_noun(scope, inner, ANYTHING, lambda _: True):
        other = found.selector
    else:
        raise references.unnamed(scope, inner)
    inner.take("det")
    return [ex.Shares("color" if inner.head.use().value == "color" else "tag", other)]


def anchor(scope: Scope, area: Phrase) -> ex.Selector | None:
    """The unit whose Row or Column a phrase means: "this Row", "its Column"."""
    if area.take("det", "this") or area.take("adjective", "facing") or area.take_post("opposing", "ahead"):
        area.take("det", "the")
        return scope.me(area).selector
    if word := area.find("det", "that"):
        # "The same Column" is that of the unit last named, and otherwise this card's.
        word.use()
        found = references.by_noun(scope, area, UNIT, lambda named: not named.plural)
        return (found or scope.me(area)).selector
    if inner := area.detach("opposing", "ahead"):
        area.take("det", "the")
        return things.pool(scope, inner, UNIT, remember=False).selector
    owner = things.possessor(scope, area, UNIT)
    return owner and owner.selector


def _place(scope: Scope, inner: Phrase) -> list[ex.Filter]:
    if inner.is_noun("front", "back"):
        inner.take("det", "the")
        side = things.side_of(scope, inner)
        line = ex.Has("line", inner.head.use().value)
        return [line, ex.Has("side", side)] if side in ("you", "opponent") else [line]
    if inner.is_noun("row", "column") and (unit := anchor(scope, inner)):
        return [ex.Near(cast(ex.Relation, inner.head.use().value), unit)]
    return []


def possession(scope: Scope, phrase: Phrase) -> ex.Filter:
    """What follows "with" or "has"."""
    head = phrase.head
    if head.cls == "status":
        phrase.take("det", "a")
        statuses = [word.use() for word in (*phrase.words, head) if word.cls in ("status", "conj")]
        found = either(ex.Has("status", word.value) for word in statuses if word.cls == "status")
        return negated(found) if phrase.take("det", "no") else found
    statuses_so_far = (step.status for block in scope.blocks for step in block if isinstance(step, Inflict))
    if head.means("pronoun", "it") and len(inflicted := list(statuses_so_far)) == 1:
        # "Burn an enemy. If they already have it, …"
        head.use()
        return ex.Has("status", inflicted[0])
    if head.cls == "keyword":
        return ex.Has("keyword", head.use().value)
    if phrase.is_noun("weapon", "magic item"):
        return _equipment(scope, phrase)
    if head.cls == "stat" and phrase.take("adjective", "full") and head.value == scope.dialect.life:
        head.use()
        return ex.Fails(_DAMAGED)
    if head.means("stat", scope.dialect.life) and phrase.take("adjective", "below zero"):
        return ex.Measures(head.use().value, "<", ex.Number(0))
    stat = amounts.stat_named(scope, phrase)
    if stat is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a unit can have")
    if (
        (link := phrase.qualifier("link", "on"))
        and link.phrase
        and link.phrase.head.value in ("it", "he", "them")
    ):
        link.phrase.head.use()
        phrase.detach("on")
    comparison, amount = comparing.comparison(scope, phrase, stat)
    polarity = stat.split()[0]
    if polarity in ("negative", "positive") and (comparison, amount) in ((">=", ONE), ("=", NONE)):
        return ex.Has("status", polarity) if amount == ONE else ex.Fails(ex.Has("status", polarity))
    return ex.Measures(stat, comparison, amount)


def _equipment(scope: Scope, phrase: Phrase) -> ex.Filter:
    head = phrase.head.use()
    phrase.take("det", "a", "any")
    if equipped := phrase.qualifier("done", "equip") or phrase.qualifier("post", "attached"):
        equipped.word.use()
    phrase.take("participle", "equip")
    found: ex.Filter = ex.State("equipped" if head.value == scope.dialect.equipment else "armed")
    if head.value != scope.dialect.equipment and phrase.find("material"):
        found = of_words(scope, phrase)[0]
    return negated(found) if phrase.take("det", "no") else found


def predicate(scope: Scope, group: Group) -> list[ex.Filter]:
    """What follows "is": "Burning", "a Weapon or a Skull Gem"."""
    options = []
    for phrase in group.each():
        phrase.take("det", "a")
        side, _, found = things.classify(scope, phrase)
        if side in ("you", "opponent"):
            found.append(ex.Has("side", side))
        if not found:
            raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a unit or a card can be")
        options.append(found)
    if not group.is_choice:
        return [filter for option in options for filter in option]
    if any(len(option) > 1 for option in options):
        raise Unreadable(group, 'each side of this "or" must be a single word')
    return [either(option[0] for option in options)]
