"""A sentence that says how often the one before it is done, in all: "Do this 3 times"."""

from collections.abc import Sequence

from cardwright.language.lexing.words import noun
from cardwright.language.meaning.scope import Scope
from cardwright.language.records import replace
from cardwright.language.syntax.rewriting import implied, with_clause
from cardwright.language.syntax.tree import Block, Order, Part, Sentence


def _counts(scope: Scope, part: Part) -> bool:
    """ "Repeat this 3 times" may mean four in all, and is left to be refused."""
    clause = part.clause
    is_doing = (
        clause.verb and clause.action == "repeat" and scope.written(clause.verb).lower().startswith("do")
    )
    return bool(is_doing and (clause.find_adverb("times") or clause.find_object(noun("time"))))


def _counted(head: Part, body: Sequence[Part]) -> tuple[Part, ...]:
    colon, join = implied("colon", ":", head), body[0].join
    first = replace(with_clause(body[0], replace(body[0].clause, join=colon)), join=colon)
    return replace(with_clause(head, replace(head.clause, join=join)), join=join), first, *body[1:]


def in_all(scope: Scope, sentences: Sequence[Sentence]) -> list[Sentence]:
    """ "A. Do this 3 times" is "Do this 3 times: A"."""
    out: list[Sentence] = []
    for sentence in sentences:
        parts = tuple(
            replace(p, sentences=tuple(in_all(scope, p.sentences))) if isinstance(p, Block) else p
            for p in sentence.parts
        )
        earlier = out[-1].parts if out else ()
        start = next((at for at, part in enumerate(earlier) if type(part) is Order), len(earlier))
        body = earlier[start:]
        is_plain = body and all(type(part) is Order and not _counts(scope, part) for part in body)
        if len(parts) == 1 and _counts(scope, parts[0]) and is_plain:
            out[-1] = replace(out[-1], parts=(*earlier[:start], *_counted(parts[0], body)))
        else:
            out.append(replace(sentence, parts=parts))
    return out
