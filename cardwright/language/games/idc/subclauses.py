"""Clauses that do an adverb's work: "even if it is immune", "if it attacked last turn"."""

from cardwright.language.lexing.words import adjective, det, noun, pronoun
from cardwright.language.meaning.frames import After, Aux, Either, Frame, Object, Subject, Wording
from cardwright.language.meaning.sentences.subclauses import THIS, Under, says

_THEY = Wording("it", pronoun("it", "he", "them"))
_LAST_TURN = Wording("last turn", noun("last turn"), det("your"))

FRAMES = (
    Frame(
        "be",
        says("piercing"),
        "Deal 2 fire damage to a minion, even if it is immune.",
        _even=Under("even if"),
        _victim=Subject(_THEY),
        _immune=Object(Wording("immune", adjective("immune"))),
    ),
    Frame(
        "heal",
        says("despite healing"),
        "Any minion damaged by this minion dies, even if it is healed.",
        _even=Under("even if", "however much"),
        _victim=Subject(_THEY),
        _be=Aux("be"),
    ),
    Frame(
        "heal",
        says("despite healing"),
        "Any minion damaged by this minion dies, even if healed.",
        _even=Under("even if"),
    ),
    Frame(
        "attack",
        says("twice running"),
        "Can't attack if it attacked last turn.",
        _if=Under("if"),
        _who=Either(Subject(Wording("it", pronoun("it", "he")), active=True), Subject(THIS, active=True)),
        _when=Either(Object(_LAST_TURN), After("on", _LAST_TURN)),
    ),
)
