"""Puts a trigger's words in the plain order: the event first, then its conditions, then what it does."""

from __future__ import annotations

from copy import deepcopy
from typing import TYPE_CHECKING

from cardwright.language.binder import players, references, things
from cardwright.language.binder.scope import Scope
from cardwright.language.binder.segments import Segment
from cardwright.language.problems import Unreadable
from cardwright.language.syntax import Argument, Clause, Group, Phrase, Qualifier, Word

if TYPE_CHECKING:
    from cardwright.language.binder.triggers import Trigger


def without_conditions(scope: Scope, trigger: Trigger) -> list[Clause]:
    """Move "and survives" or "on your turn" out of a trigger, to stand before its instructions."""
    clauses = list(trigger.segment.clauses)
    last = clauses[-1]
    if turn := last.peek(
        "on",
        "during",
        test=lambda p: (
            p.is_noun("turn", "storm") and not p.find("adjective", "next") and not p.find("det", "this")
        ),
    ):
        last.back.remove(turn) if turn in last.back else last.front.remove(turn)
        trigger.body.insert(0, Segment("front", [Clause(front=[turn], start=turn.start, end=turn.end)]))
    if alone := next(
        (argument for argument in last.back if argument.word and argument.word.value == "alone"), None
    ):
        last.back.remove(alone)
        trigger.body.insert(0, Segment("front", [Clause(front=[alone], start=alone.start, end=alone.end)]))
    sized = last.peek_object(lambda p: p.is_noun("damage") and p.find("number"))
    if sized and sized.group and (number := sized.group.first.find("number")) and number.form:
        # "Takes 3 or more damage" asks for the size of the hit.
        sized.group.first.words.remove(number)
        _ask_of_amount(trigger, number)
    _lift_lethal(scope, trigger, last)
    _lift_cost(trigger, last)
    _lift_blockers(trigger, last)
    is_after = (
        trigger.word is not None and scope.text[trigger.word.start : trigger.word.end].lower() == "after"
    )
    for clause in clauses if is_after and scope.dialect.has_blocks else []:
        # An attack lasts until its damage is dealt.
        if clause.verb and clause.action in ("attack", "block") and not clause.has_aux("be"):
            clause.verb.value = f"finish {clause.action}"
    if (
        last.action == "survive"
        and len(clauses) == 1
        and (ordeal := last.peek_object(lambda p: p.head.value in ("attack", "damage")))
        and ordeal.group
        and last.verb
    ):
        # "Survives an attack" is "is attacked and survives".
        noun = ordeal.take().group.first  # type: ignore[union-attr]
        noun.head.use()
        noun.take("det", "a")
        verb = Word("verb", noun.head.value, form="past")
        clauses.insert(
            0,
            Clause(aux=[Word("aux", "be")], verb=verb, subject=last.subject, start=last.start, end=last.end),
        )
        last.join = Word("conj", "and")
    states = last.action in ("survive", "have", "control") or (
        last.action == "be" and not last.peek_object(lambda p: p.head.value == "unblocked")
    )
    if len(clauses) > 1 and last.joined_by == "and" and states:
        if (
            last.subject is clauses[0].subject
            and last.subject
            and not references.is_pointing(last.subject.first)
        ):
            last.subject = Group([Phrase(Word("pronoun", "it", last.end, last.end))])
        last.sub = Word("sub", "if")
        trigger.body.insert(0, Segment("sub", [clauses.pop()]))
    return clauses


def share_subject(scope: Scope, main: Clause, trigger: Trigger) -> None:
    """ "Allies gain 1 Armor when attacked" is "… when they are attacked"."""
    action = "" if trigger.moment else trigger.segment.clause.action
    is_of_a_card = action in ("play", "summon", "enter", "equip", "destroy", "die")
    objects = [argument.group.first for argument in main.back if argument.group and not argument.word]
    bare = [p for p in objects if p.head.plural and not (p.find("det") or p.find("number") or p.leads)]
    other = main.subject.first if main.subject else bare[0] if bare and is_of_a_card else None
    if other is None or not things.is_thing(scope, other) or other.head.cls in ("pronoun", "name"):
        return
    if other.find("det", "this") or other.find("participle", "equip") or other.is_noun("bearer"):
        return
    if other.is_noun(scope.dialect.leader) and action in ("play", "summon", "enter", "equip"):
        return
    if is_of_a_card or trigger.moment:
        message = f"{scope.quote(trigger)} could be said of this card or of {scope.quote(other)}"
        raise Unreadable(trigger, message, 'write "when this is …" or "when they are …"', "unclear-target")
    they = Group([Phrase(Word("pronoun", "them", trigger.end, trigger.end))])
    for clause in (clause for clause in trigger.segment.clauses if clause.subject is None):
        clause.subject = they
        if clause.verb and clause.verb.form == "past" and not clause.aux:
            clause.aux = [Word("aux", "be")]


def resolve_ahead(scope: Scope, trigger: Trigger) -> None:
    """In "Enemies take 1 damage when they cast a Spell", the trigger's pronoun is the sentence's subject."""
    main = next((s.clause for s in trigger.body if s.kind == "main" and s.start < trigger.start), None)
    clause = trigger.segment.clause
    if main and clause.subject is None:
        share_subject(scope, main, trigger)
    opens_line = main is None and not scope.mentions and scope.this.kind == "unit"
    if opens_line and clause.subject and clause.subject.first.head.means("pronoun", "it"):
        # In "When it dies, …" nothing else has been named.
        scope.mention(scope.this, clause)
    if main and main.subject is None and main.verb and main.verb.form == "s":
        _check_later_pronoun(scope, trigger)
    if (
        main is None
        or clause.subject is None
        or not clause.subject.first.head.means("pronoun", "it", "he", "them")
    ):
        return
    named = [a for a in main.back if a.group and things.is_thing(scope, a.group.first)]
    if (
        main.subject is None
        and len(named) == 1
        and named[0].group
        and clause.subject.first.head.value == "them"
    ):
        # "Web an enemy when they attack me".
        named[0].group, clause.subject = clause.subject, named[0].group
        named[0].group.first.head.start = trigger.end
        return
    if main.subject is None:
        if not named:
            scope.mention(scope.me(main), main)
        return
    main.subject, clause.subject = clause.subject, main.subject
    for later in trigger.segment.clauses[1:]:
        later.subject = clause.subject if later.subject is main.subject else later.subject
    for segment in trigger.body:
        segment.clause.subject = (
            main.subject if segment.clause.subject is clause.subject else segment.clause.subject
        )


def _ask_of_amount(trigger: Trigger, number: Word, *than: Qualifier) -> None:
    number.type = "BARE"
    amount = Group([Phrase(Word("pronoun", "event amount", number.start, number.end))])
    test = Clause(
        verb=Word("verb", "be"),
        back=[Argument(None, Group([Phrase(number, qualifiers=[*than])]))],
        sub=Word("sub", "if"),
        subject=amount,
        start=number.start,
        end=number.end,
    )
    trigger.body.insert(0, Segment("sub", [test]))


def _lift_lethal(scope: Scope, trigger: Trigger, clause: Clause) -> None:
    """ "Would take lethal damage" asks whether the hit is at least the health that is left."""
    hit = clause.peek_object(lambda p: p.is_noun("damage") and p.find("adjective", "lethal"))
    is_taken = clause.action in ("take", "receive") or (clause.action == "deal" and clause.has_aux("be"))
    if not (hit and hit.group and is_taken and clause.has_aux("would") and scope.dialect.deaths_wait):
        return
    hit.group.first.take("adjective", "lethal")
    start = end = clause.end
    victim = Phrase(Word("noun", "victim", start, end), [Word("det", "the", start, end)])
    health = Phrase(Word("stat", scope.dialect.life, start, end), owner=victim)
    than = Qualifier(Word("link", "than", start, end), health)
    _ask_of_amount(trigger, Word("adjective", "at least", start, end), than)


def _lift_cost(trigger: Trigger, clause: Clause) -> None:
    """ "Casts a spell that costs 3 or more"."""
    spell = clause.peek_object(
        lambda phrase: phrase.is_noun("spell") and phrase.qualifier("relative", "cost")
    )
    price = clause.peek_object(
        lambda p: p.find("number") and (p.head.cls == "number" or p.head.value == "magic")
    )
    if not (spell and spell.group and price and price.group):
        return
    costs, number = spell.group.first.qualifier("relative", "cost"), price.group.first.find("number")
    assert costs and number
    costs.word.use()
    price.take()
    price.group.first.head.use()
    _ask_of_amount(trigger, number)


def _lift_blockers(trigger: Trigger, clause: Clause) -> None:
    """ "Is blocked by two or more minions" is "is blocked", and asks by how many."""
    if clause.action == "block" and not clause.aux and clause.subject and clause.subject.first.find("number"):
        blockers, clause.subject = clause.subject, clause.object()
        clause.aux, clause.back = [Word("aux", "be")], [*clause.back, Argument(Word("prep", "by"), blockers)]
    by = clause.peek("by", test=lambda phrase: phrase.find("number"))
    is_several = clause.action == "double block" or (clause.action == "block" and by)
    if not (is_several and clause.verb and clause.has_aux("be")):
        return
    it = Group([Phrase(Word("pronoun", "it", clause.end, clause.end))])
    test = Clause(
        aux=[Word("aux", "be")],
        verb=deepcopy(clause.verb),
        back=[by] if by else [],
        sub=Word("sub", "if"),
        subject=it,
        start=clause.start,
        end=clause.end,
    )
    clause.verb.value, clause.back = "block", [argument for argument in clause.back if argument is not by]
    trigger.body.insert(0, Segment("sub", [test]))


def whole_attack(scope: Scope, trigger: Trigger) -> bool:
    """ "You attack with two or more Witches" comes with the turn's first attacker, and counts them all."""
    clause = trigger.segment.clause
    player = clause.subject.first if clause.subject and len(clause.subject.members) == 1 else None
    is_plain = clause.action == "attack" and not clause.aux and len(trigger.segment.clauses) == 1
    if not (player and is_plain and trigger.word and scope.dialect.has_blocks):
        return False
    if not (player.head.means("pronoun", "you") or player.is_noun("opponent")):
        return False
    if one := clause.peek(
        "with", test=lambda phrase: phrase.find("det", "this", "a") and player.head.value == "you"
    ):
        # "You attack with a Witch" is "a Witch of yours attacks".
        player.head.use()
        clause.subject = one.take().group
        if clause.subject and not clause.subject.first.find("det", "this"):
            clause.subject.first.words.append(Word("adjective", "allied", player.start, player.end))
        return False
    start, end = player.start, player.end
    whose = "allied" if players.player(scope, player) == "you" else "enemy"
    if party := clause.peek("with", test=lambda phrase: (n := phrase.find("number")) and n.form):
        group = party.take().group
        assert group is not None
        group.first.words += [Word("adjective", value, start, end) for value in (whose, "attacking")]
        there = Group([Phrase(Word("pronoun", "there", start, end))])
        test = Clause(
            verb=Word("verb", "be"),
            back=[Argument(None, group)],
            sub=Word("sub", "if"),
            subject=there,
            start=start,
            end=end,
        )
        trigger.body.insert(0, Segment("sub", [test]))
    words = [Word("det", "a", start, end), Word("adjective", whose, start, end)]
    clause.subject = Group([Phrase(Word("noun", "minion", start, end), words)])
    return True


def survival(scope: Scope, trigger: Trigger) -> bool:
    """Where deaths wait, "when it survives combat" is "at the end of each turn, if it fought this turn"."""
    *ordeals, last = trigger.segment.clauses
    if not scope.dialect.deaths_wait or last.action != "survive" or last.verb is None:
        return False
    phrase = last.subject.first if last.subject else None
    is_own = (
        phrase is None
        or phrase.head.value == "self"
        or phrase.find("det", "this")
        or phrase.find("participle", "equip")
    )
    ordeal = None if ordeals else last.object(lambda p: p.is_noun("combat", "damage"))
    if not is_own or not (
        ordeal or (ordeals and last.joined_by == "and" and last.subject is ordeals[0].subject)
    ):
        raise Unreadable(
            last,
            "only this card's own survival can be watched for",
            'write "survives combat" or "survives damage"',
        )
    for word in (last.verb, last.join if ordeals else None, ordeal and ordeal.first.head):
        if word:
            word.use()
    if ordeal:
        verbs = ("attack", "block") if ordeal.first.is_noun("combat") else ("damage",)
        ordeals = [
            Clause(
                aux=[Word("aux", "be")] * (verb == "damage"),
                verb=Word("verb", verb),
                join=Word("conj", "or"),
                subject=last.subject,
                start=last.start,
                end=last.end,
            )
            for verb in verbs
        ]
    for clause in ordeals:
        clause.aux.append(Word("aux", "did"))
    ordeals[0].sub, ordeals[0].join = Word("sub", "if"), None
    trigger.body.insert(0, Segment("sub", ordeals))
    return True


def _check_later_pronoun(scope: Scope, trigger: Trigger) -> None:
    """In "Heals 2 whenever a minion dies, unless it took damage", "it" could be either."""
    watched = trigger.segment.clause.subject
    for segment in trigger.body:
        subject = segment.clause.subject
        is_it = segment.start > trigger.start and subject and subject.first.head.means("pronoun", "it", "he")
        if subject and is_it and watched and not references.is_pointing(watched.first):
            message = f"{scope.quote(subject)} could mean this card or the other unit"
            fighter = scope.printed(scope.dialect.fighter)
            raise Unreadable(
                subject, message, f'write "this {fighter}" or "that {fighter}"', "unclear-pronoun"
            )
