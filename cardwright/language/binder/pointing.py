"""Phrases that point at particular things: "it", "this Troop", "that enemy", "the rest"."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.effects.walk import walk
from cardwright.language.binder import filters, players, references, things
from cardwright.language.binder.scope import ANYTHING, UNIT, Scope, Things, Want
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Phrase, Word

ROLES = ("attacker", "blocker", "defender", "killer", "caster", "victim", "target", "source", "subject")
_SAME_ACT = {"remove": ("lose", "banish"), "spend": ("spend", "recycle"), "destroy": ("destroy", "sacrifice")}


def pointed_at(scope: Scope, phrase: Phrase, want: Want) -> Things | None:
    head = phrase.head
    if head.cls == "pronoun":
        return _pronoun(scope, head, want)
    if head.cls == "label":
        labelled = scope.labels.get(head.use().value)
        return labelled if isinstance(labelled, Things) else None
    if head.cls == "name" and head.value == scope.bearer.id and not phrase.words and not head.plural:
        scope.names.append((head.use().value, head.start, head.end))
        return scope.this
    if phrase.find("det", "this") and not phrase.is_noun("row", "column"):
        return _this(scope, phrase)
    if (leader := _leader_of(scope, phrase)) is not None:
        return leader
    if (bearer := _bearer(scope, phrase)) is not None:
        return bearer
    if (acted_on := _survivors(scope, phrase) or _acted_on(scope, phrase)) is not None:
        return acted_on
    if (culprit := _culprit(scope, phrase)) is not None or (culprit := _in_area(scope, phrase)) is not None:
        return culprit
    if phrase.is_noun("one") and phrase.qualifier("link", *filters.RELATIONS):
        # "The one behind it" is a unit, and not one of some named before.
        head.value = "unit"
        return None
    if head.means("adjective", "other") and phrase.take("det", "the"):
        return _the_rest(scope, head)
    if head.cls == "number" or phrase.is_noun("one") or head.means("det", "both"):
        return _one_of_those(scope, phrase, want)
    if (
        phrase.is_noun("killer", "attacker", "target")
        and phrase.find("det", "its", "my")
        and len(phrase.words) == 1
    ) and (role := references.by_role(scope, head.value)):
        return _use_up(phrase, role, phrase.words[0])
    if (
        phrase.find("det", "that", "these", "the")
        and head.type != "BARE"
        and not phrase.is_noun("row", "column", "front", "back")
    ):
        return _named_before(scope, phrase, want)
    return None


def _pronoun(scope: Scope, word: Word, want: Want) -> Things:
    if word.value in ("self", "this"):
        word.use()
        return scope.this
    if word.value == "itself":
        word.use()
        return scope.subject or scope.this
    if word.value == "you":
        if scope.bearer.type != scope.dialect.leader and scope.leader("you").selector != ex.Bearer():
            leader = scope.printed(scope.dialect.leader)
            raise Unreadable(
                word, f"{scope.quote(word)} is a player, and this needs a unit", f'write "your {leader}"'
            )
        word.use()
        return scope.leader("you")
    if word.value == "everyone" or (word.value == "anything" and scope.pure):
        word.use()
        return Things(ex.Units("both"), "unit", plural=True)
    if word.value == "the rest":
        return _the_rest(scope, word)
    if word.value in ("it", "he", "them"):
        return references.pronoun(scope, word, want)
    raise references.unnamed(scope, word)


def _the_rest(scope: Scope, word: Word) -> Things:
    shown = next((o for o in reversed(scope.outcomes) if o.verb in ("pick up", "reveal") and o.things), None)
    picked = [
        step for step in scope.steps if isinstance(step, st.Choose) and isinstance(step.among, ex.Units)
    ]
    if shown is None and len(picked) == 1 and picked[0].pick != "all":
        word.use()
        others = things.subset(picked[0].among, [ex.Fails(ex.Among(ex.Ref(picked[0].var)))])
        return Things(others, "unit", scope.side_of(picked[0].among), plural=True)
    if shown is None or shown.things is None:
        raise references.unnamed(scope, word)
    word.use()
    if shown.verb == "pick up":
        return replace(shown.things, selector=ex.Subset(shown.things.selector, (ex.State("picked up"),)))
    later = scope.outcomes[scope.outcomes.index(shown) + 1 :]
    taken = tuple(_not_among(o.things.selector) for o in later if o.things and o.verb == "choose")
    if not taken:
        raise references.unnamed(scope, word)
    return replace(shown.things, selector=ex.Subset(shown.things.selector, taken))


def _not_among(taken: ex.Selector) -> ex.Filter:
    if isinstance(taken, ex.Subset) and len(taken.where) == 1:
        return filters.negated(taken.where[0])
    return ex.Fails(ex.Among(taken))


def _this(scope: Scope, phrase: Phrase) -> Things:
    head, card_type, dialect = phrase.head, scope.bearer.type, scope.dialect
    is_fighter = card_type in dialect.unit_types and card_type != dialect.leader
    fits = (
        head.cls == "tag"
        or head.value in (card_type, "card")
        or (head.value == "unit" and scope.this.kind == "unit")
    )
    if not (fits or (head.value == dialect.fighter and is_fighter)):
        if scope.is_equipment and head.value in (dialect.leader, dialect.fighter):
            phrase.take("det", "this")
            head.use()
            return scope.me(phrase)
        printed = scope.printed(dialect.fighter if is_fighter else card_type)
        raise Unreadable(phrase, f"{scope.quote(phrase)} is not what this card is", f'write "this {printed}"')
    phrase.take("det", "this")
    head.use()
    return scope.this


def _bearer(scope: Scope, phrase: Phrase) -> Things | None:
    equipped = phrase.find("participle", "equip")
    named = phrase.is_noun("bearer") or (
        equipped and (phrase.is_noun(*scope.dialect.unit_types, "unit") or phrase.head.cls == "tag")
    )
    if not (scope.is_equipment and named) or phrase.head.plural or phrase.find("det", "a", "each", "any"):
        return None
    phrase.take("det", "the", "its")
    phrase.take("participle", "equip")
    phrase.head.use()
    carrier = scope.me(phrase)
    if phrase.head.cls == "tag":
        return replace(carrier, selector=ex.Subset(carrier.selector, (ex.Has("tag", phrase.head.value),)))
    return carrier


def _leader_of(scope: Scope, phrase: Phrase) -> Things | None:
    """ "Its god", "that minion's god", "its controller's god"."""
    if not phrase.is_noun(scope.dialect.leader) or phrase.head.plural:
        return None
    holder = phrase.owner if phrase.owner and phrase.owner.is_noun("owner") else phrase
    owner = holder.owner
    is_units = owner is not None and not players.is_player(scope, owner) and not owner.is_noun("enemy")
    if not (holder.find("det", "its") or is_units) or (unit := things.possessor(scope, holder, UNIT)) is None:
        return None
    phrase.head.use()
    holder.head.use()
    if unit.side != "both":
        return scope.leader(unit.side)
    sharing = things.subset(scope.leader("both").selector, [ex.Shares("side", unit.selector)])
    return replace(scope.leader("both"), selector=sharing, plural=False)


def _survivors(scope: Scope, phrase: Phrase) -> Things | None:
    """After damage to several units, "every Troop that survives" is among those."""
    lives = phrase.qualifier("relative", "survive")
    word = lives.word if lives and not lives.phrase else phrase.find("adjective", "surviving")
    if word is None:
        return None
    hit = [step.to for block in scope.blocks for step in block if isinstance(step, st.Damage)]
    is_ours = phrase.is_noun("ally") or phrase.find("adjective", "allied") or phrase.find("det", "your")
    is_theirs = phrase.is_noun("enemy") or phrase.find("noun", "enemy")
    other_side = "opponent" if is_ours else "you" if is_theirs else None
    if (
        len(hit) != 1
        or not (isinstance(hit[0], ex.Ref) and hit[0].var in scope.plural_vars)
        or (side_hit := scope.side_of(hit[0])) == other_side
        or scope.dialect.deaths_wait
    ):
        if phrase.is_noun("one"):
            raise references.unnamed(scope, phrase)
        return None
    word.use()
    if phrase.head.plural or not phrase.find("det", "any"):
        phrase.take("det", "the", "each", "all", "any", "these")
    if phrase.is_noun("one"):
        phrase.head.use()
    side, _, where = things.classify(scope, phrase)
    where += [ex.Has("side", side)] if side and side != side_hit else []
    return Things(things.subset(hit[0], [*where, ex.Fails(ex.State("dead"))]), "unit", side_hit, plural=True)


def _casualties(scope: Scope) -> Things | None:
    """The units that this ability has hit or destroyed, and that are now dead."""
    hit = [
        s.to if isinstance(s, st.Damage) else s.what
        for s in walk(tuple(map(tuple, scope.blocks)))
        if isinstance(s, st.Damage | st.Destroy)
    ]
    looped = {s.var for s in walk(tuple(map(tuple, scope.blocks))) if isinstance(s, st.ForEach)}
    victims = tuple(
        dict.fromkeys(
            selector
            for selector in hit
            if not any(isinstance(n, ex.Ref) and n.var in looped for n in walk(selector))
        )
    )
    if (
        not victims
        or len(victims) < len(set(hit))
        or (scope.dialect.deaths_wait and any(isinstance(s, st.Damage) for s in walk(tuple(scope.steps))))
    ):
        return None
    whole = victims[0] if len(victims) == 1 else ex.Together(victims)
    return Things(things.subset(whole, [ex.State("dead")]), "unit", plural=True)


def _destroyed(scope: Scope) -> Things | None:
    """ "The sacrificed minion", if just one thing was picked for that."""
    gone = [s.what for s in walk(tuple(map(tuple, scope.blocks))) if isinstance(s, st.Destroy)]
    named = [m.things for m in scope.mentions if [m.things.selector] == gone and not m.closed]
    return named[-1] if named else None


def _acted_on(scope: Scope, phrase: Phrase) -> Things | None:
    """ "The summoned Troop", "each Gem recycled this way"."""
    word = phrase.find("participle") or next(
        (q.word for q in phrase.qualifiers if q.word.cls in ("done", "contact")), None
    )
    word = word or next((q.word for q in phrase.qualifiers if q.word.means("relative", "die")), None)
    if word is None or word.number or phrase.find("det", "a") and word.cls == "participle":
        return None
    verbs = _SAME_ACT.get(word.value, (word.value,))
    outcomes = [o for o in scope.outcomes if o.verb in verbs and o.things]
    found = _casualties(scope) if word.value in ("destroy", "die") and word.cls != "participle" else None
    found = found or (outcomes[-1].things if outcomes else None)
    if found is None and word.value in ("destroy", "sacrifice") and phrase.find("det", "the"):
        found = _destroyed(scope)
    if found is None:
        return None
    word.use()
    for qualifier in phrase.qualifiers:
        if qualifier.word is word and qualifier.phrase and qualifier.phrase.head.means("pronoun", "you"):
            qualifier.phrase.head.use()
    phrase.take("det", "the", "each", "all", "that", "these")
    phrase.take("noun", "one")
    if phrase.is_noun("one"):
        phrase.head.use()
    side, _, where = things.classify(scope, phrase)
    where = [
        f for f in where if not (isinstance(f, ex.Has) and (f.value in found.nouns or f.value == found.kind))
    ]
    if side and side != found.side:
        where.append(ex.Has("side", side))
    return replace(found, selector=things.subset(found.selector, where))


def _culprit(scope: Scope, phrase: Phrase) -> Things | None:
    """ "The Troop that destroyed this one", in answer to that very event."""
    kinds = {"destroy": "death", "deal": "damage", "damage": "damage", "attack": "attack", "block": "block"}
    did = next((q for q in phrase.qualifiers if q.word.cls == "relative" and q.word.form == "past"), None)
    if (
        did is None
        or not phrase.find("det", "the", "any")
        or {e.kind for e in scope.events} != {kinds.get(did.word.value)}
    ):
        return None
    victim, actor = references.participant(scope, "target"), references.participant(scope, "actor")
    if actor is None or victim is None or phrase.head.cls != "noun":
        return None
    if did.word.value == "deal" and did.phrase and did.phrase.head.means("pronoun", "it"):
        did.phrase.head.use()
    elif did.phrase and things.pool(scope, did.phrase, ANYTHING).selector != victim.selector:
        return None
    sides = [word for word in phrase.words if word.means("noun", "enemy")]
    phrase.take("det", "any")
    return _use_up(phrase, actor, did.word, *sides)


def _points_back(place: Phrase) -> bool:
    is_area = place.head.value in ("row", "column") and place.find("det", "that", "the") is not None
    return is_area and len(place.words) == 1 or place.head.cls == "pronoun"


def _in_area(scope: Scope, phrase: Phrase) -> Things | None:
    """ "That Column" or "every Troop in it", once a Row or a Column has been picked."""
    place = phrase.qualifier("link", "in")
    if not any(p and _points_back(p) for p in (phrase, place and place.phrase)):
        return None
    area = next(
        (m for m in reversed(scope.mentions) if m.things.nouns & {"row", "column"} and not m.closed), None
    )
    if area is None:
        return None

    def is_that_area(place: Phrase) -> bool:
        return (
            place.head.value in area.things.nouns
            and place.find("det", "that", "the") is not None
            and len(place.words) == 1
        )

    if is_that_area(phrase) and not phrase.qualifiers:
        return _use_up(phrase, area.things)
    if (
        place is None
        or place.phrase is None
        or not (place.phrase.head.means("pronoun", "it") or is_that_area(place.phrase))
    ):
        return None
    if not (phrase.head.plural or phrase.find("det", "each", "all")):
        return None
    _use_up(place.phrase, area.things)
    phrase.detach("in")
    phrase.take("det", "each", "all", "the")
    side, _, where = things.classify(scope, phrase)
    if side not in (None, area.things.side):
        raise Unreadable(phrase, f"{scope.quote(phrase)} is nobody: that place is on the other side")
    return replace(area.things, selector=things.subset(area.things.selector, where))


def _one_of_those(scope: Scope, phrase: Phrase, want: Want) -> Things:
    """ "Keep one", "each one that is Red"."""
    found = references.by_noun(scope, phrase, want, lambda named: named.plural)
    if found is None:
        raise references.unnamed(scope, phrase)
    if phrase.head.cls != "number":
        phrase.head.use()
        if phrase.head.plural or not phrase.find("det", "any", "a"):
            phrase.take("det", "each", "the", "all", "any", "these")
    return replace(found, selector=things.subset(found.selector, filters.of_words(scope, phrase)))


def _named_before(scope: Scope, phrase: Phrase, want: Want) -> Things | None:
    head = phrase.head
    is_the = phrase.find("det", "the") is not None
    sides = [
        w for w in (*phrase.words, head) if w.means("noun", "enemy", "ally") or w.means("adjective", "allied")
    ]
    described = [
        w for w in phrase.words if w.cls != "det" and w not in sides and not w.means("noun", "target")
    ]
    attacked = phrase.find("participle", "attack", "damage", "block") or phrase.find(
        "adjective", "attacking", "blocking"
    )
    if is_the and attacked and len(described) == 1 and not head.plural:
        nouns = {
            "attack": "defender",
            "damage": "victim",
            "block": "attacker",
            "attacking": "attacker",
            "blocking": "blocker",
        }
        if role := references.by_role(scope, nouns[attacked.value]):
            return _use_up(phrase, role, attacked, *sides)
    if is_the and (described or phrase.qualifiers or head.means("noun", scope.dialect.leader) and sides):
        return None
    if (
        head.value in ROLES
        and not (head.value == "target" and any(o.verb == "choose" for o in scope.outcomes))
        and (role := references.by_role(scope, head.value))
    ):
        return _use_up(phrase, role, *sides)
    side = "opponent" if any(w.value == "enemy" for w in sides) else "you" if sides else None
    kinds = {"card": ("card", "gem"), "gem": ("gem",), scope.dialect.equipment: ("equipment", "card")}.get(
        head.value
    )

    def test(named: Things) -> bool:
        if side and named.side not in (side, "both") or (named.plural and not (head.plural or named.each)):
            return False
        if head.cls == "tag" or head.value in (scope.dialect.leader, "skull gem", "attacker", "blocker"):
            return head.value in named.nouns
        if references.is_self(named) and (is_the or head.value == "target"):
            return False
        return (
            named.kind in kinds or (head.value == "card" and named.dead)
            if kinds
            else named.kind in ("unit", "card") and scope.dialect.leader not in named.nouns
        )

    found = references.by_noun(
        scope, phrase, ANYTHING if kinds else replace(want, kinds=("unit", "card")), test
    )
    if found is None and not is_the:
        raise references.unnamed(scope, phrase)
    return found and _use_up(phrase, found, *sides)


def _use_up(phrase: Phrase, found: Things, *words: Word) -> Things:
    for word in (phrase.head, *words):
        word.use()
    phrase.take("det", "the", "that", "these")
    phrase.take("noun", "target")
    return found
