"""The cards that a duel's text makes: described in place, named, or drawn at random from the set."""

import re

from cardwright.effects import abilities as ab
from cardwright.effects import expressions as ex
from cardwright.effects import steps as st
from cardwright.language.games.duel.marks import DESCRIBED
from cardwright.language.lexing.lexicon import pieces
from cardwright.language.lexing.words import (
    KEYWORD,
    LABEL,
    NAME,
    NUMBER,
    TAG,
    Span,
    Word,
    adjective,
    det,
    link,
    noun,
    post,
    predet,
    pronoun,
    stat,
    term,
)
from cardwright.language.meaning import normal_form
from cardwright.language.meaning.amounts import numbers
from cardwright.language.meaning.discourse import ANYTHING
from cardwright.language.meaning.keywords import bestowing
from cardwright.language.meaning.nouns import anaphora, descriptions, kinds, models, players
from cardwright.language.meaning.nouns.models import Model
from cardwright.language.meaning.nouns.selectors import ordered
from cardwright.language.meaning.scope import Scope
from cardwright.language.problems import Leftover, Unreadable
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import as_list, implied, with_argument, with_first, with_verb
from cardwright.language.syntax.tree import Argument, Clause, Object, Phrase, Prepositional, Qualifier

SIZED = adjective("sized")
_FRESH = adjective("new", "extra", "more") | det("another") | predet("number of")
_COUNTS = _FRESH | NUMBER | LABEL | det("a", "that much") | numbers.FACTORS
_RANDOM = adjective("random") | post("random")
_TYPES = noun("minion", "visitation", "weapon", "relic")
_MAKES = (
    "summon",
    "create",
    "add",
    "put",
    "shuffle",
    "equip",
    "fill",
    "give",
    "transform",
    "convert",
    "become",
)
_ALREADY_THERE = (
    models.SIDE | det("your", "their", "this", "that") | post("yours", "theirs", "in play", "clause")
)
_SINGULARS = (
    ("ies", "y"),
    ("lves", "lf"),
    ("rves", "rf"),
    ("(?<=[sxz])es", ""),
    ("(?<=[cs]h)es", ""),
    ("(?<![su])s", ""),
)


def _card_named(scope: Scope, phrase: Phrase) -> str | None:
    """The card of "a Knight", even if Knight is a tag too."""
    cards, head = scope.line.cards, phrase.head
    if phrase.owner or not all(word in _COUNTS for word in (*phrase.leads, *phrase.words)):
        return None
    if phrase.find(post("yours", "theirs", "in play")) or any(map(players.is_zone, _places(phrase))):
        return None
    return head.value if head in NAME else cards.spelt(scope.written(head)) if cards and head in TAG else None


def _places(phrase: Phrase) -> list[Phrase]:
    return [q.phrase for q in phrase.qualifiers if q.phrase and q.word in link("in")]


def _is_random(scope: Scope, phrase: Phrase) -> bool:
    """With no place named, "a random Beast" is one of the set's."""
    is_kind = phrase.head in _TYPES | noun("card") | TAG | term("rarity")
    is_past = any(q.word.cls in ("relative", "done") or q.word in link("adjacent") for q in phrase.qualifiers)
    is_there = phrase.owner or phrase.find(_ALREADY_THERE) or _places(phrase) or is_past
    return is_kind and bool(phrase.find(_RANDOM)) and not is_there and not _is_transformed(scope, phrase)


def _is_transformed(scope: Scope, phrase: Phrase) -> bool:
    """The "random unit" that is transformed, or given something, is in play."""
    if scope.clause.action not in ("transform", "convert", "give"):
        return False
    named = scope.clause.find_object()
    return named is not None and named.nouns is not None and named.nouns.first.head == phrase.head


def type_made(scope: Scope, phrase: Phrase) -> str | None:
    """The type of card that a phrase makes, which is empty if that is open. None if it makes none."""
    if scope.clause.action not in _MAKES:
        return None
    if phrase.find(SIZED):
        is_weapon = phrase.head in noun("weapon") or scope.clause.action == "equip"
        return "" if phrase.head in noun("copy") else "weapon" if is_weapon else "minion"
    if card := _card_named(scope, phrase):
        outline = scope.line.cards and scope.line.cards.outlines.get(card)
        return scope.dialect.noun_of(outline.type) if outline else ""
    if _is_random(scope, phrase):
        return phrase.head.value if phrase.head in _TYPES else ""
    return None


def model(scope: Scope, phrase: Phrase) -> Model:
    card_type, size = type_made(scope, phrase) or None, phrase.find(SIZED)
    if size and phrase.head in noun("copy"):
        return replace(models.read(scope, phrase.without(size)), size=(size.number, size.high or 0))
    count, rest = numbers.quantity(scope, phrase.without(_FRESH))
    count = count or (ex.Number(1) if phrase.find(det("another")) else None)
    nouns = frozenset({phrase.head.value, "token"})
    if size:
        made, card_type = _described(scope, rest.without(size), size, card_type or "minion", count)
        return Model(made, count, card_type, nouns | {card_type})
    if card := _card_named(scope, phrase):
        rest.only()
        scope.findings.names.append((card, phrase.head.start, phrase.head.end))
        return Model(st.Printed(card), count, card_type, nouns)
    costing = rest.find(post("costing"))
    side, _, where, rest = descriptions.classify(scope, rest.without(_RANDOM, costing))
    where += [ex.Measures("cost", "=", _relative_cost(scope, costing))] if costing else []
    if side:
        raise Leftover(phrase)
    kinds.finish(rest)
    is_held = scope.clause.find_object(noun("hand"))
    if (
        card_type is None
        and not is_held
        and scope.clause.action in ("summon", "transform", "convert", "become", "fill")
    ):
        where.append(ex.Has("type", "minion"))
    return Model(st.RandomCard(ordered(where)), count, card_type, nouns)


def _relative_cost(scope: Scope, costing: Word) -> ex.Amount:
    """ "That costs (1) more", "of the same cost"; or "of that cost", after mana was spent."""
    spent = [outcome for outcome in scope.discourse.outcomes if outcome.noun == "mana"]
    if spent and not costing.form:
        return ex.Value(spent[-1].var)
    if (named := anaphora.by_noun(scope, costing, ANYTHING, lambda things: True)) is None:
        raise anaphora.unnamed(scope, costing)
    if named.plural and scope.clause.action not in ("transform", "convert", "become"):
        raise Unreadable(costing, "this doesn't say whose cost", 'start with "For each"')
    cost, change = ex.Stat("cost", named.selector), ex.Number(costing.number)
    return (
        ex.Sum((cost, change))
        if costing.form == "more"
        else ex.Difference(cost, change)
        if costing.form
        else cost
    )


def _described(
    scope: Scope, phrase: Phrase, size: Word, card_type: str, count: ex.Amount | None
) -> tuple[st.Printed | st.Described, str]:
    name = phrase.head if phrase.head.value == DESCRIBED else phrase.find(adjective("named"))
    borne = [q for inner in phrase.phrases() for q in inner.qualifiers if q.word in link("bearing")]
    keywords = [word for word in phrase.words if word in KEYWORD]
    tags = {word.value for word in phrase.words if word in TAG}
    for inner in (phrase, *(q.phrase for q in borne if q.phrase)):
        inner.only(*borne, name if name != phrase.head else None, KEYWORD, TAG)
    if name is None and phrase.head not in noun("minion", "weapon", "token"):
        raise Leftover(phrase.head)
    written = scope.written(name) if name else ""
    if name and (card := _set_card(scope, name, size)):
        return st.Printed(card[0]), card[1]
    if written and (tag := scope.line.lexicon.senses.get(pieces(written.split()[-1]), {}).get("tag")):
        tags.add(tag.value)
    quoted = [word._replace(number=0) for word in keywords] + [q.phrase.head for q in borne if q.phrase]
    own = [part for word in quoted for part in bestowing.quoted(scope, word, card_type)]
    token = st.Described(
        "weapon" if card_type == "weapon" else "unit",
        ex.Number(size.number),
        ex.Number(size.high or 0),
        (written if count == ex.Number(1) or name != phrase.head else _singular(written)) or None,
        tuple(sorted(tags)),
        ab.parts_of(normal_form.merged(own)) if own else (),
    )
    if not size.high:
        raise Unreadable(
            size, "this token would be gone as soon as it came", "give it a second number above 0"
        )
    return token, card_type


def _singular(name: str) -> str:
    noun, of, rest = name.partition(" of ")
    ending = next(((old, new) for old, new in _SINGULARS if re.search(f"{old}$", noun)), ("", ""))
    return re.sub(f"{ending[0]}$", ending[1], noun, count=1) + of + rest


def _set_card(scope: Scope, name: Word, size: Word) -> tuple[str, str] | None:
    """The id and type of the card that has a token's name, if the set has one."""
    cards = scope.line.cards
    card = cards.spelt(scope.written(name)) if cards else None
    outline = cards.outlines.get(card) if cards and card else None
    card_type = scope.dialect.noun_of(outline.type) if outline else "minion"
    if not (cards and card) or card_type not in ("minion", "weapon"):
        # The reading holds only until a card gets this name.
        scope.findings.names.append(("", name.start, name.start))
        return None
    scope.findings.names.append((card, name.start, name.end))
    if outline and outline.stats != f"{size.number}/{size.high}":
        message = (
            f"{cards.printed[card]} is {outline.stats}, not {scope.written(size)}, and this makes that card"
        )
        scope.warn(size, "token-stats", message, "change one of them, or give this token another name")
    return card, card_type


def _hand_of(player: Phrase) -> Phrase:
    hand = implied("noun", "hand", player)._replace(terminal="NOUN")
    if player.head in pronoun("you"):
        return Phrase(hand, (implied("det", "your", player),), player.leads, None, player.qualifiers)
    return Phrase(hand, owner=player)


def plainer(scope: Scope, clause: Clause) -> Clause:
    """A card that is put into a deck is shuffled in, and one that a player is given goes to their hand."""
    if clause.action in ("put", "add", "return") and clause.find_after("into", "to", "in", test=noun("deck")):
        return with_verb(clause, "shuffle")
    if clause.action in ("give", "get", "gain"):
        adding = replace(scope, clause=with_verb(clause, "add"))
        made = clause.find_object(lambda phrase: models.is_new(adding, phrase))
        named = clause.find_object(lambda phrase: players.is_player(scope, phrase)) or clause.find_after(
            "to", test=lambda phrase: players.is_player(scope, phrase)
        )
        player = (
            named.nouns if named else clause.subject or as_list(Phrase(implied("pronoun", "you", clause)))
        )
        if (
            made
            and player
            and players.is_player(scope, player.first)
            and bool(named) == (clause.action == "give")
        ):
            hand = Prepositional(implied("prep", "to", player), as_list(_hand_of(player.one())))
            rest = with_verb(clause, "add").without(named, None if named else clause.subject)
            return replace(rest, back=(*rest.back, hand))
    if (
        clause.action == "put"
        and scope.clause.find_adverb("instead")
        and not clause.find_after("into", "to", "on")
    ):
        clause = _to_the_same_place(scope, clause)
    if full := clause.find_adverb("until full"):
        return _as_filling(clause, full)
    return _with_source(_of_it(scope, _as_sought(scope, _one_of_each(clause))))


def _one_of_each(clause: Clause) -> Clause:
    """ "Copies of your units" is a copy of each."""
    made = (
        clause.find_object(noun("copy"))
        if clause.action in _MAKES and not clause.find_after("equal to")
        else None
    )
    of = made.nouns.first.qualifier(link("of")) if made and made.nouns else None
    if not (made and made.nouns and of and of.phrase and of.phrase.head.plural):
        return clause
    copies = made.nouns.first
    if not copies.head.plural or copies.leads or any(word not in SIZED for word in copies.words):
        return clause
    copy = replace(
        copies, head=copies.head._replace(form=""), words=(implied("det", "a", copies), *copies.words)
    )
    return with_argument(clause, made, with_first(made, copy))


def _to_the_same_place(scope: Scope, clause: Clause) -> Clause:
    """ "Put a Spark into your hand. If …, put 2 instead"."""
    made = [step for step in scope.earlier_steps if isinstance(step, st.Create)]
    if not made or (made[-1].to, made[-1].player) != ("hand", "you"):
        return clause
    hand = _hand_of(Phrase(implied("pronoun", "you", clause)))
    return replace(clause, back=(*clause.back, Prepositional(implied("prep", "into", clause), as_list(hand))))


def _with_source(clause: Clause) -> Clause:
    """In "a copy of a random card from your deck", it is the original that comes from there."""
    made = clause.find_object(lambda phrase: phrase.head in noun("copy") and phrase.qualifier(link("of")))
    source = clause.find_after("from", test=players.ZONE) if clause.action in _MAKES else None
    if not (made and made.nouns and source and source.nouns):
        return clause
    copy = models.with_source(made.nouns.first, source.nouns.one())
    return with_argument(clause, made, with_first(made, copy)).without(source)


def _as_filling(clause: Clause, full: Argument) -> Clause:
    """ "Summon 1/1 Rats until your board is full"."""
    made, hand = clause.find_object(), clause.find_after("to", "into", test=noun("hand"))
    if made is None or clause.action not in (("add", "put") if hand else ("summon",)):
        return clause
    side = as_list(Phrase(implied("noun", "team", full), (implied("det", "your", full),)))
    back = (
        Object(None, hand.nouns if hand else side),
        Prepositional(implied("prep", "with", made), made.nouns),
    )
    rest = with_verb(clause, "fill").without(made, hand, full)
    return replace(rest, back=(*back, *rest.back))


def _with_its_measure(card: Phrase, clause: Clause) -> tuple[Phrase, Clause]:
    """In "a random unit with cost equal to …", that is no number of units."""
    had, size = card.qualifier(link("with")), clause.find_after("equal to")
    if not (had and had.phrase and had.phrase.head in stat() and size and size.nouns) or had.phrase.find(
        NUMBER
    ):
        return card, clause
    than = Qualifier(implied("link", "than", size), size.nouns.one())
    measure = replace(
        had.phrase, words=(*had.phrase.words, implied("adjective", "exactly", size)), qualifiers=(than,)
    )
    qualifiers = tuple(replace(had, phrase=measure) if each is had else each for each in card.qualifiers)
    return replace(card, qualifiers=qualifiers), clause.without(size)


def _as_sought(scope: Scope, clause: Clause) -> Clause:
    """A random unit "with Guard" has it already, and is not given it."""
    for argument in clause.back if clause.action in _MAKES and not clause.find_after("from") else ():
        if argument.nouns and _is_random(scope, phrase := argument.nouns.first):
            phrase, clause = _with_its_measure(phrase, clause)
            links = (
                replace(q, word=q.word._replace(value="having")) if q.word in link("with") else q
                for q in phrase.qualifiers
            )
            clause = with_argument(
                clause, argument, with_first(argument, replace(phrase, qualifiers=tuple(links)))
            )
    return clause


def _of_it(scope: Scope, clause: Clause) -> Clause:
    """ "A copy", with no more said, is of the card just named."""
    made = clause.find_object(noun("copy")) if clause.action in _MAKES else None
    if not (made and made.nouns):
        return clause
    copy = made.nouns.first
    if original := copy.linked(link("of")):
        # "Copies of 2 units" are one of each.
        is_one_each = copy.head.plural and not (copy.words or copy.leads) and original.head.plural
        one = replace(copy, head=copy.head._replace(form=""), words=(implied("det", "a", copy),))
        is_filling = clause.action == "fill" or clause.find_after("equal to", "for each")
        return (
            with_argument(clause, made, with_first(made, one)) if is_one_each and not is_filling else clause
        )
    if copy.find(det("the", "that", "each", "all", "these")):
        return clause
    where = Span(copy.start, copy.start)
    of = Qualifier(implied("link", "of", where), Phrase(implied("pronoun", "it", copy)))
    return with_argument(clause, made, with_first(made, replace(copy, qualifiers=(of, *copy.qualifiers))))
