"""Verbs are declared: a frame names a verb, its slots and what it makes, and one matcher fills them."""

from cardwright.language.meaning.frames.matcher import Frame, Frames
from cardwright.language.meaning.frames.slots import (
    Adverb,
    After,
    Aux,
    Either,
    Every,
    Filler,
    Lasting,
    Object,
    Of,
    One,
    Patient,
    Several,
    Slot,
    Subject,
    Wording,
)

__all__ = [
    "Adverb",
    "After",
    "Aux",
    "Either",
    "Every",
    "Filler",
    "Frame",
    "Frames",
    "Lasting",
    "Object",
    "Of",
    "One",
    "Patient",
    "Several",
    "Slot",
    "Subject",
    "Wording",
]
