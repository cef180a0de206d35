"""Groups a sentence's clauses into what they do: triggers, conditions, labels and instructions."""

from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Literal

from cardwright.language.binder import chances, things, times
from cardwright.language.binder.scope import Scope
from cardwright.language.syntax import Argument, Clause, Group, Located, Sentence, Word

TRIGGER_WORDS = ("when", "whenever", "first time", "next time")
_TRANSITIVE = ("status", "heal", "cleanse", "destroy", "summon", "recycle", "reveal", "discard")


@dataclass(slots=True, eq=False)
class Segment:
    kind: Literal["main", "sub", "front", "label"]
    """`front` is an opening phrase with no verb, and `label` a result of a coin or a die."""
    clauses: list[Clause]

    @property
    def clause(self) -> Clause:
        return self.clauses[0]

    @property
    def sub(self) -> str:
        return self.clause.sub.value if self.clause.sub else ""

    @property
    def joined_by(self) -> str:
        return self.clause.joined_by

    @property
    def start(self) -> int:
        return self.clause.start

    @property
    def end(self) -> int:
        return self.clauses[-1].end

    def follow(self, opening: Located) -> None:
        """Take the comma after a trigger or a condition, but not the "to" of "when you pay to draw"."""
        if self.start < opening.start or self.joined_by in (",", ":", "then", "\u2022"):
            self.take_join()

    def take_join(self) -> None:
        if self.clause.join:
            self.clause.join.use()


def segments_of(scope: Scope, sentence: Sentence) -> list[Segment]:
    found: list[Segment] = []
    for at, clause in enumerate(sentence):
        following = sentence[at + 1] if at + 1 < len(sentence) else None
        clause.next = following
        _find_subject(clause)
        _only_if(clause, following)
        last = found[-1] if found else None
        if clause.sub and clause.sub.value == "where" and _defines(scope, clause):
            continue
        if clause.sub:
            found.append(Segment("sub", [clause]))
        elif last and last.kind == "sub" and _continues(last, clause):
            _share(last.clauses[-1], clause)
            _share_event_object(last.clauses[-1], clause)
            last.clauses.append(clause)
        elif following and _is_label(clause, following):
            found.append(Segment("label", [clause]))
        elif following and following.joined_by in (",", ":") and _is_opening(clause):
            found.append(Segment("front", [clause]))
        else:
            mains = [segment.clause for segment in found if segment.kind == "main"]
            if mains and clause.joined_by in ("and", "or", ",", "then", "but"):
                _share(mains[-1], clause)
            found.append(Segment("main", [clause]))
    _share_objects(scope, [segment.clause for segment in found if segment.kind == "main"])
    return found


def _only_if(clause: Clause, following: Clause | None) -> None:
    """ "Can only attack if …" is "Can't attack unless …"."""
    test = following.sub if following and not following.join else None
    can = next((word for word in clause.aux if word.value == "can"), None)
    is_bare = clause.action in ("attack", "block") and all(
        a.word and a.word.value == "only" for a in clause.back
    )
    if (
        test
        and test.value in ("if", "while")
        and can
        and is_bare
        and (clause.drop_aux("only") or clause.adverb("only"))
    ):
        can.value, test.value = "can't", "unless"


def _defines(scope: Scope, clause: Clause) -> bool:
    """ "Where X is the number of Elves you control"."""
    letter = clause.subject.first.head if clause.subject else None
    if letter is None or letter.cls != "label" or clause.action != "be":
        return False
    meaning = clause.prep("equal to") or clause.object()
    if meaning:
        scope.definitions[letter.value] = meaning
        for word in (letter, clause.sub, clause.verb, clause.join):
            if word:
                word.use()
    return meaning is not None


def _find_subject(clause: Clause) -> None:
    if clause.verb is None and not clause.aux:
        immune = clause.peek("immune to")
        first = clause.front[0] if clause.front else None
        if not (immune and first and first.group and not first.word):
            return
    subjects = [
        a
        for a in clause.front
        if a.word is None
        and a.group
        and (not times.is_time(a.group.first) or len(clause.front) == 1 and clause.sub)
    ]
    if subjects:
        clause.subject = subjects[0].take().group


def _continues(subordinate: Segment, clause: Clause) -> bool:
    """Whether "or is attacked" or "and you have 3 Gold" still belongs to the "if" or "when"."""
    if clause.joined_by not in ("and", "or") or (clause.join and clause.join.form):
        return False
    before = subordinate.clauses[-1]
    if clause.verb is None:
        return False
    same_form = (
        before.verb is not None
        and clause.verb.form == before.verb.form
        and (
            clause.verb.form != ""
            or subordinate.clause.join is None
            and subordinate.start == before.start
            and clause.next is not None
        )
    )
    return bool(clause.subject or clause.aux or clause.verb.form in ("s", "past") or same_form)


def _share(before: Clause, clause: Clause) -> None:
    """Fill in what a clause leaves out because the one before it has said so."""
    if clause.subject is not None or clause.block:
        return
    if clause.verb is None and not clause.aux:
        is_state = clause.peek("immune to") and before.action not in ("give", "gain", "have", "get")
        only_scales = (
            clause.has_adverb("doubled", "tripled", "halved")
            or clause.peek("boosted by", "plus") in clause.front[:1]
        )
        if (
            before.verb
            and not is_state
            and not only_scales
            and (clause.joined_by != "but" or clause.peek("to"))
        ):
            clause.verb, clause.aux = (
                replace(before.verb, used=True),
                [replace(w, used=True) for w in before.aux if w.value in ("be", "can't")],
            )
            clause.subject = before.subject
            if (
                before.action == "give"
                and not clause.peek_object(
                    lambda phrase: (
                        phrase.head.type != "BARE" and phrase.head.cls in ("noun", "pronoun", "tag")
                    )
                )
                and not clause.peek("to")
            ):
                clause.shared_object = _recipient(before)
        elif is_state:
            clause.subject = before.subject
        return
    is_finite = clause.aux or (clause.verb and clause.verb.form in ("s", "past"))
    subject = before.subject
    is_plural = subject is not None and (
        subject.first.head.plural or subject.first.head.value in ("them", "you") or len(subject.members) > 1
    )
    under_modal = before.has_aux("can't", "can", "must", "may", "don't", "would")
    if not clause.aux and clause.verb and clause.verb.form == "past" and before.has_aux("be"):
        clause.aux = [replace(word, used=True) for word in before.aux]
    elif (
        clause.verb
        and (clause.verb.form == "" or _is_bare_passive(clause))
        and not clause.has_aux("can't", "can", "must", "may", "chance")
    ):
        negated = (
            clause.joined_by in ("or", ",")
            and before.has_aux("can't", "don't", "would")
            or (clause.joined_by == "and" and before.has_aux("can"))
            or (clause.joined_by == "and" and before.has_aux("may") and before.action == "attack")
        )
        if negated:
            clause.aux = [
                replace(w, used=True) for w in before.aux if w.value not in ("be", "only")
            ] + clause.aux
    # In "Your opponent must discard a card or lose 2 magic", both are theirs to do.
    is_obliged = (
        subject is not None and subject.first.is_noun("opponent", "player") and before.has_aux("must", "may")
    )
    if (
        is_finite
        or (is_obliged and clause.joined_by in ("and", "or", ","))
        or (is_plural and clause.joined_by != "then" and _agrees(before, clause))
        or (under_modal and clause.aux)
    ):
        clause.subject = subject


def _is_bare_passive(clause: Clause) -> bool:
    """ "Be attacked", in "can't attack or be attacked"."""
    return len(clause.aux) == 1 and clause.aux[0].means("aux", "be") and not clause.aux[0].form


def _agrees(before: Clause, clause: Clause) -> bool:
    """Whether "All allies gain 1 Armor and heal 2" goes on about the allies, or gives a new order."""
    if before.subject and before.subject.first.head.value == "you":
        return True
    has_target = clause.peek("to", "from") is not None or clause.action.startswith("status:")
    return (
        clause.action
        in (
            "gain",
            "get",
            "have",
            "lose",
            "take",
            "cost",
            "heal",
            "become",
            "be",
            "deal",
            "draw",
            "discard",
            "recycle",
            "pool",
        )
        and not has_target
    )


def _share_event_object(before: Clause, clause: Clause) -> None:
    """In "you summon or play a Centaur", both verbs have the object."""
    needs_object = before.action in ("summon", "play", "draw", "pool", "discard", "recycle", "gain", "spend")
    if needs_object and not before.back and not before.aux and clause.back and clause.joined_by == "or":
        before.back = [Argument(argument.word, argument.group) for argument in clause.back]
    by = clause.peek("by")
    if before.action == clause.action and not before.back and not before.aux and by and by.group:
        before.back = [Argument(None, by.group)]


def _recipient(clause: Clause) -> Group | None:
    for argument in (*clause.back, *clause.front):
        phrase = argument.group.first if argument.group else None
        link = argument.word.value if argument.word else ""
        if (
            (
                phrase
                and link in ("", "to", "on", "from")
                and phrase.head.cls in ("noun", "pronoun", "tag", "name")
            )
            and not times.is_time(phrase)
            and not phrase.is_noun("damage", "status", "effect")
        ):
            return argument.group
    return None


def _share_objects(scope: Scope, mains: list[Clause]) -> None:
    for clause, following in reversed(list(zip(mains, mains[1:], strict=False))):
        is_bare = (
            clause.verb
            and not clause.back
            and clause.action.partition(":")[0] in _TRANSITIVE
            and not clause.has_aux("be")
        )
        if (
            {clause.action, following.action} == {"deal", "take"}
            and not clause.back
            and following.joined_by == "or"
        ):
            # "Can't deal or take damage".
            clause.back = deepcopy(following.back)
        if is_bare and clause.next is following and following.joined_by in ("and", ",", "or"):
            shared = following.shared_object or _recipient(following)
            clause.shared_object = shared if shared and things.is_thing(scope, shared.first) else None


def _is_label(clause: Clause, following: Clause) -> bool:
    if clause.verb or clause.aux or len(clause.front) != 1 or following.joined_by not in (":", ","):
        return False
    argument = clause.front[0]
    link = argument.word.value if argument.word else ""
    if argument.group is None or not chances.is_chance_result(argument.group.first):
        return False
    return link == "on" or (
        link == "" and (following.joined_by == ":" or argument.group.first.head.cls == "noun")
    )


def _is_opening(clause: Clause) -> bool:
    def opens(argument: Argument) -> bool:
        return (
            argument.word.value not in ("immune to", "nothing happens")
            if argument.word
            else argument.group is not None and times.is_time(argument.group.first)
        )

    return (
        not clause.verb
        and not clause.aux
        and not clause.block
        and all(opens(argument) for argument in clause.front)
    )


def limit_word(sentence: Sentence) -> Word | None:
    for clause in sentence:
        if word := clause.adverb("limit"):
            return word
    return None
