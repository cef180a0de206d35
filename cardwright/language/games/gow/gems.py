"""Handing Gems to a Troop."""

from cardwright.language.lexing.words import noun
from cardwright.language.meaning.frames import After, Either, Frame, Object
from cardwright.language.meaning.verbs.attaching import CARRIER, SPLIT, attach
from cardwright.language.meaning.verbs.objects import ZONE, Cards
from cardwright.language.meaning.verbs.roles import DOER

FRAMES = (
    Frame(
        "give",
        attach,
        "Give an ally a Gem from your Mana Pond.",
        _doer=DOER,
        what=Object(Cards("GEMS", noun("gem"), After("from", ZONE))),
        to=Either(After("to", CARRIER), Object(CARRIER)),
        split=SPLIT,
    ),
)
