"""Phrases that mean particular things: "it", "this Troop", "that enemy", "the rest".

Each reader gives those things and the rest of the phrase, or None if the phrase is not of its sort.
"""

from dataclasses import replace
from typing import TypeAlias

from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.lexing.words import (
    LABEL,
    NAME,
    NUMBER,
    TAG,
    Word,
    adjective,
    det,
    noun,
    participle,
    pronoun,
    relative,
)
from cardwright.language.meaning.discourse import ANYTHING, UNIT, Things, Want, other_side
from cardwright.language.meaning.nouns import (
    anaphora,
    areas,
    asides,
    filters,
    kinds,
    owners,
    players,
    results,
    targets,
)
from cardwright.language.meaning.nouns.participants import by_role, certain_of, leaders_fight, participant
from cardwright.language.meaning.nouns.selectors import filters_of, subset
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.syntax.tree import Phrase

Referent: TypeAlias = tuple[Things, Phrase] | None
_SIDE = noun("enemy", "ally") | adjective("allied")
_IN_A_ROLE = participle("attack", "damage", "block") | adjective("attacking", "blocking")
_ROLES = {
    "attack": "defender",
    "damage": "victim",
    "block": "attacker",
    "attacking": "attacker",
    "blocking": "blocker",
}
_LEFT = adjective("other", "current")
_DEEDS = {"destroy": "death", "deal": "damage", "damage": "damage", "attack": "attack", "block": "block"}


def referent(scope: Scope, phrase: Phrase, want: Want) -> Referent:
    head = phrase.head
    if own := scope.dialect.referent(scope, phrase):
        return own, phrase.without(head, *phrase.words)
    if head in pronoun():
        return _pronoun(scope, head, want), phrase.without(head)
    if head in LABEL:
        labelled = scope.discourse.labels.get(head.value)
        return (labelled, phrase.without(head)) if isinstance(labelled, Things) else None
    if head in NAME and head.value == scope.line.bearer.id and not phrase.words and not head.plural:
        scope.findings.names.append((head.value, head.start, head.end))
        return scope.this, phrase.without(head)
    if phrase.find(det("this")) and head not in kinds.AREA:
        return _this(scope, phrase), phrase.without(head, det("this"))
    for read in (
        _leader_of,
        _bearer,
        _both,
        results.survivors,
        results.as_they_were,
        results.acted_on,
        _culprit,
        areas.picked_before,
    ):
        if found := read(scope, phrase):
            return found
    if head in noun("one") and any(q.phrase and q.word.value in filters.RELATIONS for q in phrase.qualifiers):
        return None
    if head in adjective("other"):
        return results.the_rest(scope, head), phrase.without(head, det("the"))
    if _are_those_left(scope, phrase):
        return results.the_rest(scope, head), phrase.without(head, det("the"), _LEFT)
    if head in NUMBER | noun("one") | det("both"):
        return _one_of_those(scope, phrase, want)
    is_mine = len(phrase.words) == 1 and phrase.words[0] in det("its", "my")
    if is_mine and head in noun("killer", "attacker", "target") and (role := by_role(scope, head.value)):
        return role, phrase.without(head, *phrase.words)
    if (
        phrase.find(det("that", "these", "the"))
        and not phrase.is_bare
        and head not in kinds.AREA | kinds.LINE
    ):
        return _named_before(scope, phrase, want)
    return None


def _are_those_left(scope: Scope, phrase: Phrase) -> bool:
    """ "The other cards", when some have been picked up or shown."""
    is_said = phrase.find(det("the")) and phrase.find(_LEFT)
    if not is_said or phrase.qualifiers or len(phrase.words) != 2 or phrase.head not in noun("card", "gem"):
        return False
    return any(o.verb in ("pick up", "reveal") and o.things for o in scope.discourse.outcomes)


def _pronoun(scope: Scope, word: Word, want: Want) -> Things:
    if word in pronoun("self", "this"):
        return scope.this
    if word in pronoun("itself"):
        return scope.discourse.subject or scope.this
    if word in pronoun("you"):
        if not scope.leader("you").is_self:
            leader = scope.dialect.printed(scope.dialect.leader)
            raise Unreadable(
                word, f"{scope.quote(word)} is a player, and this needs a unit", f'write "your {leader}"'
            )
        return scope.leader("you")
    if word in pronoun("everyone") or (word in pronoun("anything") and scope.pure):
        return Things(ex.Units("both"), "unit", plural=True)
    if word in pronoun("the rest"):
        return results.the_rest(scope, word)
    if word in pronoun("it", "he", "them"):
        return anaphora.pronoun(scope, word, want)
    raise anaphora.unnamed(scope, word)


def _this(scope: Scope, phrase: Phrase) -> Things:
    head, dialect, is_unit = phrase.head, scope.dialect, scope.this.kind == "unit"
    own_noun = dialect.fighter if is_unit and not scope.is_leader_card else scope.line.bearer.type
    if (
        head in TAG
        or head.value in (scope.line.bearer.type, own_noun, "card")
        or (is_unit and head in noun("unit"))
    ):
        return scope.this
    if scope.is_equipment and head in noun(dialect.leader, dialect.fighter):
        return scope.me(phrase)
    message = f"{scope.quote(phrase)} is not what this card is"
    raise Unreadable(phrase, message, f'write "this {dialect.printed(own_noun)}"')


def _bearer(scope: Scope, phrase: Phrase) -> Referent:
    head = phrase.head
    if not scope.is_equipment or head.plural or phrase.find(det("a", "each", "any")):
        return None
    is_equipped = phrase.find(participle("equip")) and head in noun(*scope.dialect.unit_types, "unit") | TAG
    if not (is_equipped or head in noun("bearer")):
        return None
    selector = subset(ex.Bearer(), [ex.Has("tag", head.value)] if head in TAG else [])
    return replace(scope.me(phrase), selector=selector), phrase.without(
        head, det("the", "its"), participle("equip")
    )


def _leader_of(scope: Scope, phrase: Phrase) -> Referent:
    """ "Its god", "that minion's god", "its controller's god"."""
    if phrase.head not in noun(scope.dialect.leader) or phrase.head.plural:
        return None
    holder = phrase.owner if phrase.owner and phrase.owner.head in noun("owner") else phrase
    owner = holder.owner
    is_units = owner is not None and not players.is_player(scope, owner) and owner.head not in noun("enemy")
    unit, rest = (
        owners.possessor(scope, holder, UNIT) if is_units or holder.find(det("its")) else (None, holder)
    )
    if unit is None:
        return None
    if holder is not phrase:
        rest.only()
        rest = phrase.without(holder)
    players.check_whose_bearer(scope, phrase, unit)
    leader = scope.leader(unit.side)
    if unit.side == "both":
        leader = replace(
            leader, selector=subset(leader.selector, [ex.Shares("side", unit.selector)]), plural=False
        )
    return leader, rest.without(phrase.head)


def _both(scope: Scope, phrase: Phrase) -> Referent:
    """ "Both minions" are the two just named, or the two in the event."""
    if phrase.head not in noun(scope.dialect.fighter, "unit") or not phrase.head.plural or phrase.qualifiers:
        return None
    if [word.value for word in phrase.words] != ["both"]:
        return None
    rest = phrase.without(phrase.head, det("both"))
    if named := anaphora.by_noun(
        scope,
        phrase,
        UNIT,
        lambda things: things.plural and isinstance(things.selector, ex.Ref | ex.Together),
    ):
        return named, rest
    singles = [
        m.things
        for m in scope.discourse.mentions
        if m.things.kind == "unit" and not (m.things.plural or m.closed)
    ]
    singles += filter(None, (participant(scope, "actor"), participant(scope, "target")))
    pair = {anaphora.identity(one): one for one in singles if not scope.is_leader(one.selector)}
    if len(pair) == 2:
        return Things(ex.Together(tuple(pair)), "unit", plural=True), rest
    message = f"{scope.quote(phrase)} doesn't say which two, and is read as all of them"
    scope.warn(phrase, "ambiguous", message, "name each of them")
    return None


def _culprit(scope: Scope, phrase: Phrase) -> Referent:
    """ "The Troop that destroyed this one", in answer to that very event."""
    did = next((q for q in phrase.qualifiers if q.word in relative() and q.word.form == "past"), None)
    if did is None or not phrase.find(det("the", "any")) or phrase.head not in noun() | TAG:
        return None
    victim, actor = participant(scope, "target"), participant(scope, "actor")
    if (
        actor is None
        or victim is None
        or {event.kind for event in scope.events} != {_DEEDS.get(did.word.value)}
    ):
        return None
    if did.word in relative("deal", "destroy") and did.phrase and did.phrase.head in pronoun("it"):
        did.phrase.only()
    elif did.phrase and targets.pool(scope, did.phrase, ANYTHING).selector != victim.selector:
        return None
    return _called(scope, phrase.without(did, det("any")), actor)


def _one_of_those(scope: Scope, phrase: Phrase, want: Want) -> Referent:
    """ "Keep one", "each one that is Red"."""
    head = phrase.head
    found = anaphora.by_noun(scope, phrase, want, lambda named: named.plural)
    if found is None and (counted := asides.within_reach(scope, phrase, want, False)):
        # "If your opponent has 4 or more units, destroy one".
        found = replace(counted, plural=True)
    if found is None:
        raise anaphora.unnamed(scope, phrase)
    where, rest = filters.of_words(scope, phrase)
    if head not in NUMBER:
        is_all = head.plural or not phrase.find(det("any", "a"))
        rest = rest.without(head, det("each", "the", "all", "any", "these") if is_all else None)
    return replace(found, selector=subset(found.selector, where)), rest


def _named_before(scope: Scope, phrase: Phrase, want: Want) -> Referent:
    head, leader = phrase.head, scope.dialect.leader
    is_the, side = phrase.find(det("the")) is not None, _stated_side(phrase)
    described = [word for word in phrase.words if word not in det() | _SIDE | noun("target")]
    has_role = is_the and len(described) == 1 and described[0] in _IN_A_ROLE and not head.plural
    if has_role and head in noun(leader) and described[0].value in ("blocking", "attack"):
        # "The defending god".
        attacks = [event for event in scope.events if event.kind in ("attack", "unblocked") and event.actor]
        sides = {scope.discourse.side_of(event.actor) for event in attacks if event.actor}
        if (
            len(attacks) == len(scope.events)
            and not leaders_fight(scope)
            and sides in ({"you"}, {"opponent"})
        ):
            return scope.leader(other_side(sides.pop())), phrase.without(head, described[0], det("the"))
    if has_role and (role := by_role(scope, _ROLES[described[0].value])):
        return _called(scope, phrase.without(described[0]), role)
    if is_the and (described or phrase.qualifiers or (head in noun(leader) and side)):
        return None
    is_picked = head in noun("target") and any(o.verb == "choose" for o in scope.discourse.outcomes)
    if head in kinds.ROLE and not is_picked and (role := by_role(scope, head.value)):
        return _called(scope, phrase, role)
    of_kinds = {"card": ("card", "gem"), "gem": ("gem",), scope.dialect.equipment: ("equipment", "card")}.get(
        head.value
    )

    is_any_made = any("token" in m.things.nouns for m in scope.discourse.mentions)

    def test(named: Things) -> bool:
        may_be_many = head.plural or named.each or head in NAME
        if (side and named.side not in (side, "both")) or (named.plural and not may_be_many):
            return False
        if head in noun("copy") or (head in NAME | noun("token") and is_any_made):
            return head.value in named.nouns
        if head in TAG | noun(leader, "skull gem", "attacker", "blocker"):
            return head.value in named.nouns
        if named.is_self and (is_the or head in noun("target") or _follows_another(scope, head)):
            return False
        if of_kinds:
            return named.kind in of_kinds or (head in noun("card") and named.dead)
        return named.kind in ("unit", "card") and leader not in named.nouns

    spoken_of = [m.things for m in scope.discourse.mentions if m.sentence == scope.discourse.sentence]

    def is_surely_one(named: Things) -> bool:
        """After "Draw a card", "that Troop" looks past the card, which may be no Troop."""
        is_any_card = named.kind == "card" and named.nouns <= {"card"} and named not in spoken_of
        return test(named) and not (is_any_card or named.is_self)

    wanted = ANYTHING if of_kinds else replace(want, kinds=("unit", "card"))
    found = (
        anaphora.by_noun(scope, phrase, wanted, is_surely_one)
        if "unit" in want.kinds and not of_kinds
        else None
    )
    found = found or anaphora.by_noun(scope, phrase, wanted, test)
    if found is None and is_the and _can_only_be_the_bearer(scope, head):
        found = scope.me(phrase)
    aside = asides.within_reach(scope, phrase, wanted, not head.plural)
    if aside and test(aside) and not is_the:
        found = asides.settled(scope, phrase, want, aside, found, not head.plural)
    if found is None and is_the and head in TAG and head.plural and not side:
        found = _of_the_side_named(scope, phrase, want)
    if found is None and not is_the:
        raise anaphora.unnamed(scope, phrase)
    return _called(scope, phrase, found) if found else None


def _of_the_side_named(scope: Scope, phrase: Phrase, want: Want) -> Things | None:
    """After "all your minions", "the Werewolves" are among those."""
    groups = [m.things for m in scope.discourse.mentions if m.things.plural and m.position < phrase.start]
    is_open = owners.default_side(scope, phrase, want) == "both"
    return groups[-1] if groups and groups[-1].kind == "unit" and is_open else None


def _follows_another(scope: Scope, head: Word) -> bool:
    """After "a rogue", "that rogue" is not this card."""
    clauses = (clause for part in scope.sentence for clause in part.clauses)
    lists = (n for c in clauses for n in (c.subject, *(a.nouns for a in c.arguments)) if n)
    return any(
        phrase.head[:2] == head[:2] and phrase.start < head.start and phrase.find(det("a", "another"))
        for nouns in lists
        for phrase in nouns.members
    )


def _can_only_be_the_bearer(scope: Scope, head: Word) -> bool:
    """On an item, "the minion" is, if nothing that is going on has another in it."""
    is_quiet = all(event.kind in ("equip", "play", "turn start", "turn end") for event in scope.events)
    is_quiet |= scope.would and all(
        event.kind == "death" and event.target == ex.Bearer() for event in scope.events
    )
    is_alone = is_quiet and all(mention.things.is_self for mention in scope.discourse.mentions)
    is_carrier = head in noun(scope.dialect.fighter) and head.value == scope.dialect.defaults.carrier
    return scope.is_equipment and is_carrier and not head.plural and is_alone


def _stated_side(phrase: Phrase) -> ex.Side | None:
    sides = {word in noun("enemy") for word in (*phrase.words, phrase.head) if word in _SIDE}
    if len(sides) > 1:
        raise Leftover(phrase)
    return None if not sides else "opponent" if sides.pop() else "you"


def _called(scope: Scope, phrase: Phrase, found: Things) -> Referent:
    """Things named again. A noun or side that may not hold narrows them: a Hero is not "that Troop"."""
    head, side = phrase.head, _stated_side(phrase)
    stated: list[ex.Filter] = [ex.Has("side", side)] if side and side != found.side else []
    if head.value not in found.nouns:
        if head in kinds.CARD_TYPE and found.kind == "unit" and isinstance(found.selector, ex.Participant):
            raise Unreadable(
                phrase, f"{scope.quote(phrase)} is not the unit that took part", 'write "the source"'
            )
        if head in noun(*scope.dialect.unit_types) or (head in kinds.CARD_TYPE and found.kind == "card"):
            stated.append(ex.Has("type", head.value))
        elif head in TAG | NAME:
            stated += filter(None, [filters.of_word(scope, head)])
    doubtful = [filter for filter in stated if not _is_certain(scope, found, filter)]
    if doubtful:
        found = replace(found, selector=subset(found.selector, doubtful))
    return found, phrase.without(head, _SIDE, det("the", "that", "these"), noun("target"))


def _is_certain(scope: Scope, found: Things, filter: ex.Filter) -> bool:
    selector = anaphora.identity(found)
    if isinstance(selector, ex.Participant):
        return all(_implies(scope, certain_of(scope, event, selector.role), filter) for event in scope.events)
    picks = [s for s in scope.earlier_steps if isinstance(s, st.Choose) and ex.Ref(s.var) == selector]
    if not found.plural or not picks or isinstance(picks[0].among, ex.Ref | ex.Together):
        # The noun is only the designer's name for what was picked.
        return True
    return _implies(scope, set(filters_of(picks[0].among)), filter)


def _implies(scope: Scope, known: set[ex.Filter], filter: ex.Filter) -> bool:
    if filter != ex.Has("type", scope.dialect.fighter):
        return filter in known
    # Only fighters have tags, rarities and the other types, or stand in a row.
    marks = [f for each in known for f in (each.filters if isinstance(each, ex.Either) else (each,))]
    return any(
        (
            isinstance(f, ex.Has)
            and f.aspect in ("type", "tag", "rarity", "kingdom")
            and f.value != scope.dialect.leader
        )
        or (isinstance(f, ex.Near) and f.relation != "opposing")
        for f in marks
    )
