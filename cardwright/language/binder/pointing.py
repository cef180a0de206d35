"""Phrases that point at particular things: "it", "this Troop", "that enemy", "the rest"."""

from dataclasses import replace

from cardwright.effects import expressions as ex
from cardwright.language.binder import filters, references, things
from cardwright.language.binder.scope import ANYTHING, Scope, Things, Want
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Phrase, Word

ROLES = ("attacker", "blocker", "defender", "killer", "caster", "victim", "target", "source", "subject")
_SAME_ACT = {"remove": ("lose", "remove"), "spend": ("spend", "recycle"), "destroy": ("destroy", "sacrifice")}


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
    if (bearer := _bearer(scope, phrase)) is not None:
        return bearer
    if (acted_on := _acted_on(scope, phrase)) is not None:
        return acted_on
    if head.cls == "number" or phrase.is_noun("one") or head.means("det", "both"):
        return _one_of_those(scope, phrase, want)
    if phrase.find("det", "that", "these", "the") and not phrase.is_noun("row", "column", "front", "back"):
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
            raise Unreadable(word, f"{scope.quote(word)} is a player, and this needs a unit", f'write "your {leader}"')
        word.use()
        return scope.leader("you")
    if word.value == "everyone":
        word.use()
        return Things(ex.Units("both"), "unit", plural=True)
    if word.value == "the rest":
        return _the_rest(scope, word)
    if word.value in ("it", "them"):
        return references.pronoun(scope, word, want)
    raise references.unnamed(scope, word)


def _the_rest(scope: Scope, word: Word) -> Things:
    shown = next((o for o in reversed(scope.outcomes) if o.verb in ("pick up", "reveal") and o.things), None)
    if shown is None or shown.things is None:
        raise references.unnamed(scope, word)
    word.use()
    if shown.verb == "pick up":
        return replace(shown.things, selector=ex.Subset(shown.things.selector, (ex.State("picked up"),)))
    later = scope.outcomes[scope.outcomes.index(shown) + 1 :]
    taken = tuple(ex.Fails(ex.Among(o.things.selector)) for o in later if o.things and o.verb == "choose")
    if not taken:
        raise references.unnamed(scope, word)
    return replace(shown.things, selector=ex.Subset(shown.things.selector, taken))


def _this(scope: Scope, phrase: Phrase) -> Things:
    head, card_type, dialect = phrase.head, scope.bearer.type, scope.dialect
    is_fighter = card_type in dialect.unit_types and card_type != dialect.leader
    fits = head.cls == "tag" or head.value in (card_type, "card") or (head.value == "unit" and scope.this.kind == "unit")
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
    named = phrase.is_noun("bearer") or (equipped and phrase.is_noun(*scope.dialect.unit_types, "unit"))
    if not (scope.is_equipment and named) or phrase.head.plural or phrase.find("det", "a", "each", "any"):
        return None
    _ = phrase.take("det", "the", "its"), phrase.take("participle", "equip"), phrase.head.use()
    return scope.me(phrase)


def _acted_on(scope: Scope, phrase: Phrase) -> Things | None:
    """ "The summoned Troop", "each Gem recycled this way"."""
    word = phrase.find("participle") or next((q.word for q in phrase.qualifiers if q.word.cls in ("done", "contact")), None)
    if word is None or word.number or phrase.find("det", "a") and word.cls == "participle":
        return None
    verbs = _SAME_ACT.get(word.value, (word.value,))
    outcomes = [o for o in scope.outcomes if o.verb in verbs and o.things]
    if not outcomes or outcomes[-1].things is None:
        return None
    found = outcomes[-1].things
    word.use()
    for qualifier in phrase.qualifiers:
        if qualifier.word is word and qualifier.phrase and qualifier.phrase.head.means("pronoun", "you"):
            qualifier.phrase.head.use()
    _ = phrase.take("det", "the", "each", "all", "that", "these"), phrase.take("noun", "one")
    if phrase.is_noun("one"):
        phrase.head.use()
    side, _, where = things.classify(scope, phrase)
    where = [f for f in where if not (isinstance(f, ex.Has) and (f.value in found.nouns or f.value == found.kind))]
    if side and side != found.side:
        where.append(ex.Has("side", side))
    return replace(found, selector=things.subset(found.selector, where))


def _one_of_those(scope: Scope, phrase: Phrase, want: Want) -> Things:
    """ "Keep one", "each one that is Red"."""
    found = references.by_noun(scope, phrase, want, lambda named: named.plural)
    if found is None:
        raise references.unnamed(scope, phrase)
    if phrase.head.cls != "number":
        phrase.head.use()
        phrase.take("det", "each", "the", "all")
    return replace(found, selector=things.subset(found.selector, filters.of_words(scope, phrase)))


def _named_before(scope: Scope, phrase: Phrase, want: Want) -> Things | None:
    head = phrase.head
    is_the = phrase.find("det", "the") is not None
    sides = [w for w in (*phrase.words, head) if w.means("noun", "enemy", "ally") or w.means("adjective", "allied")]
    described = [w for w in phrase.words if w.cls != "det" and w not in sides and not w.means("noun", "target")]
    attacked = phrase.find("participle", "attack", "damage", "block") or phrase.find("adjective", "attacking", "blocking")
    if is_the and attacked and len(described) == 1 and not head.plural:
        nouns = {"attack": "defender", "damage": "victim", "block": "attacker", "attacking": "attacker", "blocking": "blocker"}
        if role := references.by_role(scope, nouns[attacked.value]):
            return _use_up(phrase, role, attacked, *sides)
    if is_the and (described or phrase.qualifiers or head.means("noun", scope.dialect.leader) and sides):
        return None
    if head.value in ROLES and not (head.value == "target" and any(o.verb == "choose" for o in scope.outcomes)):
        if role := references.by_role(scope, head.value):
            return _use_up(phrase, role, *sides)
    side = "opponent" if any(w.value == "enemy" for w in sides) else "you" if sides else None
    kinds = {"card": ("card", "gem"), "gem": ("gem",), scope.dialect.equipment: ("equipment", "card")}.get(head.value)

    def test(named: Things) -> bool:
        if side and named.side not in (side, "both") or (named.plural and not (head.plural or named.each)):
            return False
        if head.cls == "tag" or head.value in (scope.dialect.leader, "skull gem", "attacker", "blocker"):
            return head.value in named.nouns
        if references.is_self(named) and (is_the or head.value == "target"):
            return False
        return named.kind in kinds if kinds else named.kind in ("unit", "card") and scope.dialect.leader not in named.nouns

    found = references.by_noun(scope, phrase, ANYTHING if kinds else replace(want, kinds=("unit", "card")), test)
    if found is None and not is_the:
        raise references.unnamed(scope, phrase)
    return found and _use_up(phrase, found, *sides)


def _use_up(phrase: Phrase, found: Things, *words: Word) -> Things:
    for word in (phrase.head, *words):
        word.use()
    _ = phrase.take("det", "the", "that", "these"), phrase.take("noun", "target")
    return found
