"""Later words that change a step already made: "deal 6 instead", "this is True damage"."""

from cardwright.language.lexing.words import Word
from cardwright.language.meaning.amounts import times
from cardwright.language.meaning.frames import Frames
from cardwright.language.meaning.frames.slots import place_all, read_all
from cardwright.language.meaning.scope import Scope
from cardwright.language.meaning.sentences.amendments import comments, restatements
from cardwright.language.meaning.sentences.amendments.earlier import STEPS, Amendable, find, put_back
from cardwright.language.records import replace
from cardwright.language.syntax.tree import Adverbial, Clause

FRAMES: Frames[Amendable] = Frames("an amendment", (*restatements.FRAMES, *comments.FRAMES))


def amend(scope: Scope, clause: Clause, replaces: bool) -> bool:
    """Apply a clause that changes an earlier step, if it is one. `replaces` is an unspoken "instead"."""
    if clause.action not in STEPS or not any(block.steps for block in scope.blocks[-2:]):
        return False
    if replaces and not clause.find_adverb("instead"):
        instead = Adverbial(Word("adverb", "instead", clause.end, clause.end), None)
        clause = replace(clause, back=(*clause.back, instead))
    scope = replace(scope, clause=clause)
    if (
        clause.find_aux("can't", "don't", "can")
        or clause.find_object(times.is_time)
        or not (old := find(scope))
    ):
        return False
    for frame in FRAMES.of(clause):
        if (frame.when is None or frame.when(scope)) and (placed := place_all(scope, frame.slots, clause)):
            values = read_all(scope, placed[0])
            victims = values.pop("victims")
            new = frame.made(scope, {"old": old, **values})
            placed[1].only()
            put_back(scope, old, new, victims)
            return True
    return False
