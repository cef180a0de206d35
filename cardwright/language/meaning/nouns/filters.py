"""The words of a noun phrase that narrow it down: "Burning", "in this Row", "with 4 or less Life"."""

from typing import Any, cast

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing import words as w
from cardwright.language.lexing.words import Word, adjective, det, noun, post, pronoun
from cardwright.language.meaning.amounts import comparisons, measures
from cardwright.language.meaning.discourse import ANYTHING, NONE, ONE, UNIT
from cardwright.language.meaning.keywords import meanings
from cardwright.language.meaning.nouns import anaphora, areas, descriptions, kinds, owners, relatives, targets
from cardwright.language.meaning.nouns.participants import leaders_fight
from cardwright.language.meaning.nouns.selectors import either, negated, ordered, other_than
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.variables import uses_variables
from cardwright.language.problems import Unreadable
from cardwright.language.syntax.tree import NounList, Phrase, Qualifier, Relative

RELATIONS = ("ahead", "behind", "beside", "adjacent", "opposing", "blocking", "blocked by")
_CONVERSE: dict[Any, ex.Relation] = {
    "ahead": "behind",
    "behind": "ahead",
    "beside": "beside",
    "adjacent": "adjacent",
}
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
_DID: dict[str, ex.Role] = {"attack": "actor", "block": "actor", "cast": "actor", "enter": "target"}
_UNDERGONE: tuple[ex.EventKind, ...] = (
    "attack",
    "block",
    "damage",
    "heal",
    "play",
    "summon",
    "swap",
    "cleanse",
)
UNDERGONE: dict[str, ex.EventKind] = {kind: kind for kind in _UNDERGONE}
_ONE_OF_A_KIND = w.TAG | w.COLOR | w.term("rarity") | w.term("kingdom")


def of_word(scope: Scope, word: Word) -> ex.Filter | None:
    """The filter of one adjective, or of a noun that is a tag or a name."""
    if own := scope.dialect.quality(scope, word):
        return own
    if word.cls in ("tag", "color", "kingdom", "material"):
        return ex.Has(cast(ex.Aspect, word.cls), word.value)
    if word in w.AFFLICTED:
        return ex.Has("status", word.value)
    if word in w.KEYWORD:
        keyword = meanings.defined(scope, word)
        is_held = keyword and (keyword.has or keyword.when) and not word.form
        return ex.Has("keyword", word.value) if is_held else None
    if word in w.NAME:
        scope.findings.names.append((word.value, word.start, word.end))
        return ex.Has("card", word.value)
    if word.cls == "rarity":
        at = ex.RARITIES.index(word.value)
        allowed = {"<=": ex.RARITIES[: at + 1], ">=": ex.RARITIES[at:]}.get(word.form, (word.value,))
        return either(ex.Has("rarity", rarity) for rarity in allowed)
    if word in kinds.LINE and word.terminal == "MODIFIER":
        return ex.Has("line", word.value)
    if word in adjective("adjacent", "facing"):
        return ex.Near("adjacent" if word.value == "adjacent" else "opposing", _unstated_anchor(scope, word))
    if word in adjective("armed", "unarmed") and leaders_fight(scope):
        return ex.State("equipped") if word.value == "armed" else ex.Fails(ex.State("equipped"))
    if word in adjective("dying"):
        return ex.Measures(scope.dialect.life, "<=", ex.Number(0))
    if word in w.participle():
        return PARTICIPLES.get(word.value)
    return _ADJECTIVES.get(word.value) if word in adjective() else None


def _unstated_anchor(scope: Scope, word: Word) -> ex.Selector:
    """Who "adjacent Troops" are next to: the unit just picked, and otherwise this card."""
    if word.value in ("facing", "opposing"):
        return scope.me(word).selector
    named = anaphora.by_noun(scope, word, UNIT, lambda earlier: not earlier.is_self)
    if named and isinstance(anaphora.identity(named), ex.Participant) and named.side != "opponent":
        message = f"{scope.quote(word)} doesn't say to which unit"
        raise Unreadable(word, message, 'add "to it" or "to this Troop"', "unclear-pronoun")
    return (named or scope.me(word)).selector


def of_words(scope: Scope, phrase: Phrase) -> tuple[list[ex.Filter], Phrase]:
    """The filters of a phrase's adjectives, and of its head if that is one."""
    head = phrase.head
    found: list[ex.Filter] = []
    read: list[Word | None] = []
    join = non = None
    describes = phrase.is_bare or head in w.TAG | w.NAME | w.KEYWORD
    for word in (*phrase.words, head) if describes else phrase.words:
        if word in w.conj():
            join = word
        elif word in adjective("non"):
            non = word
        elif filter := of_word(scope, word):
            filter = negated(filter) if non else filter
            read += [word, non, join if found else None]
            if join and found and _offers_choice(phrase, join, word, found[-1], non):
                filter = either([found.pop(), filter])
            found.append(filter)
            join = non = None
    return found, phrase.without(*read) if read else phrase


def _offers_choice(phrase: Phrase, join: Word, word: Word, before: ex.Filter, non: Word | None) -> bool:
    """ "Red and Blue Troops" are those of either colour, and "non-Red and non-Blue" ones are of neither."""
    is_kinds = phrase.head.plural or (not phrase.is_bare and word in _ONE_OF_A_KIND)
    if join in w.conj("and") and not is_kinds:
        return False
    if isinstance(before, ex.Fails) and phrase.find(adjective("non")):
        if non and not phrase.find(w.conj("or")):
            return False
        raise Unreadable(phrase, 'it isn\'t clear how far "non-" reaches', 'write "that is not Red or Blue"')
    return True


def of_qualifiers(scope: Scope, phrase: Phrase) -> tuple[list[ex.Filter], Phrase]:
    found: list[ex.Filter] = []
    for qualifier in phrase.qualifiers:
        if filters := _of_qualifier(scope, qualifier):
            found += filters
            phrase = phrase.without(qualifier)
    return found, phrase


def _of_qualifier(scope: Scope, qualifier: Qualifier) -> list[ex.Filter]:
    if isinstance(qualifier, Relative):
        return relatives.FRAMES.match(scope, qualifier.clause)[0]
    word, inner = qualifier.word, qualifier.phrase
    is_past = word.form == "past"
    if inner is None:
        if word in post("excluding self"):
            return [ex.Fails(ex.Among(ex.This()))]
        if word in post() and word.value in RELATIONS:
            return [ex.Near(cast(ex.Relation, word.value), _unstated_anchor(scope, word))]
        if word in w.relative() and is_past and word.value in _DID:
            return [ex.TookPart(cast(ex.EventKind, word.value), _DID[word.value])]
        if word in w.done() and word.number and word.value in UNDERGONE:
            return [ex.TookPart(UNDERGONE[word.value], "target", period_of(word))]
        return []
    if word in w.contact("control") and inner.head in noun("owner") and not inner.head.plural:
        unit, rest = owners.possessor(scope, inner, UNIT)
        rest.only()
        return [ex.Shares("side", unit.selector)] if unit else []
    if word in w.relative("block") and is_past:
        return of_link(scope, "blocking", inner)
    found = of_link(scope, word.value, inner) if word in w.link() else []
    changes = st.Inflict | st.RemoveStatus | st.Damage | st.Heal | st.Destroy
    is_stale = is_past and any(isinstance(step, changes) for step in scope.earlier_steps)
    if is_stale and not all(isinstance(filter, ex.Near) for filter in found):
        if not found or uses_variables(tuple(found)) or scope.pure:
            raise Unreadable(
                word, "units can't be picked by how they stood earlier", "put this sentence first"
            )
        scope.findings.first_picks.append(
            pick := st.Choose(scope.new_var(), ex.Units("both", ordered(found)), "all")
        )
        return [ex.Among(ex.Ref(pick.var))]
    return _denied(found) if word.form == "not" else found


def period_of(past: Word) -> ex.Period | None:
    return "this game" if past.number == w.THIS_GAME else None


def _denied(found: list[ex.Filter]) -> list[ex.Filter]:
    return [negated(found[0])] if len(found) == 1 else []


def of_link(scope: Scope, link: str, inner: Phrase) -> list[ex.Filter]:
    """The filters of a link and all of its phrase, after a noun or "is". Empty if it is no filter."""
    if link in RELATIONS:
        return [ex.Near(cast(ex.Relation, link), targets.pool(scope, inner, UNIT, remember=False).selector)]
    if link == "fighting" and inner.head not in noun(scope.dialect.leader):
        foes = targets.pool(scope, inner, UNIT, remember=False).selector
        return [either([ex.Near("blocking", foes), ex.Near("blocked by", foes)])]
    if link in ("sharing color", "sharing tag"):
        other = targets.pool(scope, inner, ANYTHING, remember=False).selector
        return [ex.Shares("color" if link == "sharing color" else "tag", other)]
    if link in ("with", "having", "without") or (link == "at" and inner.head in w.stat()):
        had = possession(scope, inner)
        return [negated(had) if link == "without" else had]
    if link in ("that is", "that isn't"):
        found = predicate(scope, NounList((inner,)))
        return found if link == "that is" else _denied(found)
    if link == "other than":
        is_plain = not (inner.qualifiers or inner.owner) and all(word in det("the") for word in inner.words)
        if inner.head in noun(scope.dialect.leader) and is_plain:
            inner.only(det("the"))
            return [ex.Has("type", scope.dialect.fighter)]
        return [other_than(targets.pool(scope, inner, ANYTHING, remember=False).selector)]
    if link == "among":
        return [ex.Among(targets.pool(scope, inner, ANYTHING, remember=False).selector)]
    if link == "in":
        return areas.as_filters(scope, inner)
    if link == "of" and inner.head in noun("color", "type"):
        return _same(scope, inner)
    if link in ("from", "of", "named") and inner.head.cls in ("kingdom", "rarity", "name"):
        found, rest = of_words(scope, inner)
        kinds.finish(rest.without(det("the")))
        return found
    return []


def _same(scope: Scope, inner: Phrase) -> list[ex.Filter]:
    """ "Of that color": the one chosen, or that of the thing last named."""
    is_color = inner.head in noun("color")
    chosen = [outcome for outcome in scope.discourse.outcomes if outcome.noun == "color"]
    owner, rest = owners.possessor(scope, inner, ANYTHING)
    if owner:
        rest.only()
    elif (
        is_color
        and inner.find(det("a"))
        and (how := inner.find(w.participle("choose") | post("your choice")))
    ):
        inner.only(det("a"), how)
        if scope.pure or scope.states != "never":
            return []
        scope.emit(st.ChooseColor(var := scope.outcome("choose", "color")))
        return [ex.Shares("color", ex.Ref(var))]
    elif not inner.find(det("that", "the")):
        return []
    elif is_color and chosen:
        inner.only(det("that", "the"), w.participle("choose"))
        return [ex.Shares("color", ex.Ref(chosen[-1].var))]
    elif owner := anaphora.by_noun(scope, inner, ANYTHING, lambda _: True):
        inner.only(det("that", "the"))
    else:
        raise anaphora.unnamed(scope, inner)
    return [ex.Shares("color" if is_color else "tag", owner.selector)]


def possession(scope: Scope, phrase: Phrase) -> ex.Filter:
    """What follows "with" or "has"."""
    head, life = phrase.head, scope.dialect.life
    if head in w.STATUS | noun("weapon", "magic item"):
        no = phrase.find(det("no"))
        found = (_status if head in w.STATUS else _equipment)(scope, phrase.without(no))
        return negated(found) if no else found
    inflicted = [step.status for step in scope.earlier_steps if isinstance(step, st.Inflict)]
    if head in pronoun("it") and len(inflicted) == 1:
        # "Burn an enemy. If they already have it, …"
        phrase.only()
        return ex.Has("status", inflicted[0])
    if head in w.KEYWORD:
        keywords = (*phrase.words, phrase.only(w.KEYWORD, w.conj()))
        for keyword in keywords:
            meanings.check_unnumbered(scope, keyword)
        return either(ex.Has("keyword", word.value) for word in keywords if word in w.KEYWORD)
    # Only where deaths wait can health be negative.
    levels = (
        adjective("full")
        if scope.dialect.defaults.death == "at once"
        else adjective("full", "below zero", "negative")
    )
    asked = scope.clause.subject
    is_worn = head in w.stat(scope.dialect.wear) and asked and asked.first.head in noun("weapon")
    if (head in w.stat(life) or is_worn) and (level := phrase.find(levels)):
        phrase.only(level)
        return ex.Fails(_DAMAGED) if level.value == "full" else ex.Measures(life, "<", ex.Number(0))
    if head in w.stat(life) and (half := phrase.find(adjective("half"))):
        phrase.only(half, adjective("maximum"))
        return ex.Measures("percent", cast(ex.Comparison, half.form), ex.Number(50, printed=False))
    degree = phrase.find(adjective("more", "less")) if head in noun("rarity") else None
    doer = scope.clause.subject.first if scope.clause.subject else None
    is_alone = all(m.things.is_self for m in scope.discourse.mentions) and not scope.events
    is_own = doer is None or doer.find(det("this")) or doer.head in pronoun("self")
    if degree and not phrase.qualifiers and is_alone and is_own:
        # With no other card named, "a higher rarity" is higher than this one's.
        phrase.only(degree, det("a"))
        return ex.Measures("rarity", ">" if degree.value == "more" else "<", ex.Stat("rarity", ex.This()))
    if head in noun("rarity") and phrase.qualifier(w.link("than")):
        comparison, amount, rest = comparisons.comparison(scope, phrase, "rarity")
        if not (isinstance(amount, ex.Stat) and amount.stat == "rarity"):
            raise Unreadable(phrase, "a rarity can be compared only with another card's")
        rest.only()
        return ex.Measures("rarity", comparison, amount)
    if neighbor := _with_a_neighbor(scope, phrase):
        return neighbor
    stat, rest = measures.stat_named(scope, phrase)
    if stat is None and head in w.NUMBER and (stat := scope.discourse.last_counters):
        # "Put a Stone Counter on it. If it has 3 or more, …"
        comparison, amount, rest = comparisons.comparison(scope, phrase, stat)
        kinds.finish(rest)
        return ex.Measures(stat, comparison, amount)
    if stat and stat.endswith("counters"):
        scope.discourse.last_counters = stat
    if stat is None:
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a unit can have")
    bearer, lighter = rest.split(w.link("on"))
    if bearer and bearer.head in pronoun("it", "he", "them"):
        bearer.only()
        rest = lighter
    comparison, amount, rest = comparisons.comparison(scope, rest, stat)
    rest.only()
    polarity = stat.split()[0]
    if polarity in ("negative", "positive") and (comparison, amount) in ((">=", ONE), ("=", NONE)):
        return ex.Has("status", polarity) if amount == ONE else ex.Fails(ex.Has("status", polarity))
    return ex.Measures(stat, comparison, amount)


def _with_a_neighbor(scope: Scope, phrase: Phrase) -> ex.Filter | None:
    """A unit "with a Troop behind it" is ahead of one."""
    place = phrase.qualifier(w.link(*_CONVERSE) | post("ahead", "behind", "beside"))
    some = phrase.find(det("a", "another", "no"))
    if not (place and some and kinds.is_thing(scope, phrase)):
        return None
    if place.phrase and place.phrase.only() not in pronoun("it", "them"):
        return None
    side, _, where, rest = descriptions.classify(scope, phrase.without(place, some))
    rest.only()
    if side == "opponent" and place.word.value == "ahead":
        return None
    near = ex.Near(_CONVERSE[place.word.value], ex.Units(side or "both", ordered(where)))
    return negated(near) if some in det("no") else near


def _status(scope: Scope, phrase: Phrase) -> ex.Filter:
    phrase.only(det("a"), w.STATUS, w.conj())
    return either(ex.Has("status", word.value) for word in (*phrase.words, phrase.head) if word in w.STATUS)


def _equipment(scope: Scope, phrase: Phrase) -> ex.Filter:
    rest = phrase.without(det("a", "any"), w.done("equip"), post("attached"), w.participle("equip"))
    is_carried = phrase.head in noun(scope.dialect.equipment)
    found: list[ex.Filter] = [ex.State("equipped" if is_carried else "armed")]
    if phrase.find(w.MATERIAL) and not is_carried:
        found, rest = of_words(scope, rest)
    if len(found) > 1:
        raise Unreadable(phrase, f"{scope.quote(phrase)} asks for more than one thing", 'join them with "or"')
    rest.only()
    return found[0]


def predicate(scope: Scope, nouns: NounList) -> list[ex.Filter]:
    """What follows "is": "Burning", "a Weapon or a Skull Gem"."""
    options = []
    for phrase in nouns.each():
        side, _, found, rest = descriptions.read_words(scope, phrase)
        if side in ("you", "opponent"):
            found.append(ex.Has("side", side))
        if not found:
            raise Unreadable(phrase, f"{scope.quote(phrase)} is not something that a unit or a card can be")
        kinds.finish(rest.without(det("a")))
        options.append(found)
    if not nouns.is_choice:
        return [filter for option in options for filter in option]
    if any(len(option) > 1 for option in options):
        raise Unreadable(nouns, 'each side of this "or" must be a single word')
    return [either(option[0] for option in options)]


def statuses_named(scope: Scope, phrase: Phrase) -> tuple[list[str], Phrase]:
    """The statuses, or the whole kinds of them, that a phrase names."""
    if phrase.head in noun("status", "effect") and scope.line.lexicon.polarity:
        word = phrase.find(w.STATUS) or phrase.find(adjective("negative", "positive"))
        return [word.value] if word else ["negative", "positive"], phrase.without(word)
    status = w.STATUS | w.AFFLICTED
    if phrase.head not in status:
        return [], phrase
    return [word.value for word in (*phrase.words, phrase.head) if word in status], phrase.without(
        status, w.conj()
    )
