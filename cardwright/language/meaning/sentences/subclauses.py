"""Clauses that do an adverb's work. Each is read by its own frame, and the main verb is given that adverb."""

from collections.abc import Callable
from dataclasses import replace

from cardwright.language.lexing import meanings
from cardwright.language.lexing.words import Word, det, noun, pronoun
from cardwright.language.meaning.frames import Adverb, Aux, Filler, Frame, Object, Subject, Wording
from cardwright.language.meaning.scope import Scope
from cardwright.language.syntax.tree import Adverbial, Argument, Duration, Part, Phrase, Subclause


class Under(Adverb):
    """The word that opens the clause."""

    position = -1

    def __init__(self, *values: meanings.Sub) -> None:
        super().__init__(*values)  # type: ignore[arg-type]


def says(adverb: meanings.Adverb) -> Callable[[Scope], meanings.Adverb]:
    return lambda scope: adverb


def as_adverbs(scope: Scope, part: Part) -> Part:
    if not any(type(argument) is Subclause for clause in part.clauses for argument in clause.arguments):
        return part
    clauses = (
        replace(clause, front=_read_all(scope, clause.front), back=_read_all(scope, clause.back))
        for clause in part.clauses
    )
    return replace(part, clauses=tuple(clauses))


def _read_all(scope: Scope, arguments: tuple[Argument, ...]) -> tuple[Argument, ...]:
    return tuple(_read(scope, each) if isinstance(each, Subclause) else each for each in arguments)


def _read(scope: Scope, subclause: Subclause) -> Argument:
    clause = replace(subclause.clause, front=(Adverbial(subclause.word, None), *subclause.clause.front))
    adverb, _ = scope.dialect.subclauses.match(scope, clause)
    kind = Duration if adverb == "while in play" else Adverbial
    return kind(Word("adverb", adverb, subclause.start, subclause.end), None)


def _is_this(scope: Scope, phrase: Phrase) -> bool:
    is_named = phrase.head in noun(scope.dialect.fighter) and phrase.find(det("this")) is not None
    return is_named or phrase.head in pronoun("self")


THIS = Filler("this card", _is_this, lambda scope, nouns: nouns.one().only(det("this")))

FRAMES = (
    Frame(
        ("die", "leave"),
        says("while in play"),
        "An enemy loses 1 Attack until this card leaves play.",
        _until=Under("until"),
        _this=Subject(THIS),
    ),
    Frame(
        "destroy",
        says("while in play"),
        "An enemy loses 1 Attack until this card is destroyed.",
        _until=Under("until"),
        _this=Subject(THIS),
        _be=Aux("be"),
    ),
    Frame(
        "be",
        says("on a tie"),
        "Destroy the enemy with the lowest Attack. You choose if there is a tie.",
        _if=Under("if"),
        _there=Subject(Wording("there", pronoun("there"))),
        _tie=Object(Wording("a tie", noun("tie"), det("a"))),
    ),
)
