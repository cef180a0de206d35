"""Each frame's example is read by that frame, and a new verb is one frame."""

import re
from dataclasses import replace
from functools import cache
from types import SimpleNamespace

import pytest

from cardwright.effects import steps as st
from cardwright.language import Language
from cardwright.language.games import dialect_of
from cardwright.language.lexing import lexicon
from cardwright.language.meaning.discourse import HARM
from cardwright.language.meaning.frames import Frame, Frames
from cardwright.language.meaning.nouns import relatives
from cardwright.language.meaning.sentences import amendments
from cardwright.language.meaning.verbs import roles
from cardwright.language.problems import Unreadable
from cardwright.model.builtin import builtin_definition
from cardwright.model.vocabulary import Term
from tests.support.language import ROOT, Line, gow

PLACES = {
    "gow": [("-2: ", "troop"), ("=2 PASSIVE: ", "troop"), ("-2: ", "weapon")],
    "idc": [("Spell 2: ", "combatant"), ("", "combatant"), ("", "magic item")],
    "duel": [("", "unit"), ("", "spell"), ("", "weapon")],
}


def games_by_frame():
    games = {}
    for game in PLACES:
        dialect = dialect_of(game)
        own = (*dialect.orders, *dialect.events, *dialect.conditions, *dialect.subclauses)
        for frame in (*own, *amendments.FRAMES, *relatives.FRAMES):
            games.setdefault(frame, []).append(game)
    return games


@cache
def with_a_counter(game):
    """Some frames are only for a project's own counters."""
    words = builtin_definition(game).vocabulary
    return Language(game, words.model_copy(update={"counters": (*words.counters, Term(name="Stone"))}))


def effect_of(line):
    """Nothing, if the line has so much as a warning. No earlier reading is reused."""
    try:
        reading = with_a_counter(line.game).compile(line.text, line.bearer)
    except Unreadable:
        return None
    return None if reading.problems else reading.effect


def is_read_by(frame, line):
    """Whether the line compiles, and no longer means the same once the frame refuses it."""

    def refuse(scope, values):
        raise Unreadable(scope.clause, "refused")

    if (effect := effect_of(line)) is None:
        return False
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(frame, "made", refuse)
        return effect_of(line) != effect


def places_for(frame, games):
    return [Line(prefix + frame.example, game, kind) for game in games for prefix, kind in PLACES[game]]


def test_every_example_compiles_through_its_own_frame():
    frames = games_by_frame()
    assert len(frames) > 200
    assert [
        frame.example
        for frame, games in frames.items()
        if not any(is_read_by(frame, line) for line in places_for(frame, games))
    ] == []


@pytest.fixture
def with_the_new_verb(monkeypatch, tmp_path):
    """Gems of War with the two lines that docs/code.md adds."""
    shown = dict(re.findall(r"```(words|python)\n(.+)\n```", (ROOT / "docs" / "code.md").read_text("utf-8")))
    for file in (ROOT / "grammar").glob("*.words"):
        words = file.read_text("utf-8").replace("\n[verb]\n", f"\n[verb]\n{shown['words']}\n")
        (tmp_path / file.name).write_text(words, "utf-8")
    with monkeypatch.context() as patch:
        patch.setattr(lexicon, "resources", SimpleNamespace(files=lambda package: tmp_path))
        patch.setattr(lexicon, "_word_file", lexicon._word_file.__wrapped__)
        ours = Language("gow", builtin_definition("gow").vocabulary)
    frame = eval(shown["python"], {"Frame": Frame, "st": st, "roles": roles, "HARM": HARM})
    orders = ours.dialect.orders
    ours.dialect = replace(ours.dialect, orders=Frames(orders.what, (*orders, frame)))
    return lambda text: ours.read(text, Line(text).bearer)


@pytest.mark.parametrize(
    ("new", "old"),
    [
        ("-2: Repel an enemy Troop.", "-2: Put an enemy Troop on top of its owner's Deck."),
        ("-2: Drive off a Frozen Troop.", "-2: Put a Frozen enemy Troop on top of its owner's Deck."),
        (
            "=2: When an enemy Troop attacks, you may repel it.",
            "=2: When an enemy Troop attacks, you may put it on top of its owner's Deck.",
        ),
    ],
)
def test_a_new_verb_is_one_frame_and_one_line_of_words(with_the_new_verb, new, old):
    assert Line(new).read().effect is None
    assert with_the_new_verb(new).effect == gow(old)


def test_a_new_verb_refuses_what_its_frame_has_no_slot_for(with_the_new_verb):
    text = "-2: Repel an enemy Troop until your next turn."
    (problem,) = with_the_new_verb(text).problems
    assert (problem.severity, text[problem.start : problem.end]) == ("error", "until your next turn")
